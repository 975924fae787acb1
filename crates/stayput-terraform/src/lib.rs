//! What Terraform's plans and source files say. This crate knows no rule.

pub mod address;
pub mod config;
pub mod input;
pub mod plan;
pub mod source;
pub mod value;

pub use address::{Address, Key, Step};
pub use plan::Plan;
pub use source::Tree;
pub use value::Value;
