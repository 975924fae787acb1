//! What is known about providers' resource types.

mod path;
mod security_groups;
mod table;

pub mod equivalents;
pub mod guards;
pub mod handles;
pub mod imports;
pub mod normalise;
pub mod roles;
pub mod schema;
pub mod splits;
pub mod stakes;
