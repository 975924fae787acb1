//! A stateful fake GitHub on loopback, recorded pull requests, and a harness for the real
//! `stayput serve`. It uses no other crate of stayput's, so it shares none of their mistakes.
//!
//! Everything here is synchronous and panics on failure, so that a test reads as a story:
//! see `crates/stayput/tests/app`.

mod api;
mod credentials;
mod files;
mod github;
mod jitter;
mod model;
mod play;
mod recording;
mod server;
mod traffic;
mod webhook;

pub mod demo;
pub mod people;

pub use files::{Files, files, padded_gzip, write_tree, zip};
pub use github::GitHub;
pub use model::{Check, State, Suggestion};
pub use play::{Head, Pull, Repo, Run, Step};
pub use recording::Recording;
pub use server::Server;
pub use traffic::{Fault, Pause, Request};
pub use webhook::Webhook;
