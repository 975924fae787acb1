//! Every output format, on analyses that are written out by hand.

mod commands;
mod machines;
mod markdown;
mod sample;
mod text;
