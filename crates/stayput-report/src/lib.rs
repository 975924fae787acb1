//! The output formats of stayput.

pub mod commands;
pub mod explain;
mod group;
pub mod json;
pub mod markdown;
pub mod review;
pub mod sarif;
pub mod text;
mod words;

pub use words::{count, headline, is_exposure, settled_fix};
