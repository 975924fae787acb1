//! The model of `moved` and `removed`: known cases, and generated ones against the real tools.

mod cases;
mod generate;
mod real_tools;
