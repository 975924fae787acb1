//! GitHub's API, below anything that stayput means by it.

pub(crate) mod auth;
mod client;
pub(crate) mod transport;

pub(crate) use client::Client;
