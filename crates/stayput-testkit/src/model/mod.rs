//! What GitHub remembers, and which webhook it sends for each change.

mod check;
pub mod diff;
mod pull;
mod repo;
mod run;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::body::Bytes;
use jiff::Timestamp;
use serde_json::Value;

pub use check::{Check, CheckRun, State};
pub use pull::{Comment, Pull, Suggestion, Thread};
pub use repo::{Branch, Repo};
pub use run::{Artifact, Run};

use crate::people::User;

#[derive(Default)]
pub struct World {
    pub repos: Vec<Repo>,
    pub tokens: HashMap<String, Token>,
    /// What the storage host serves, each at an address that works once.
    pub downloads: HashMap<u64, Bytes>,
    /// The manifest that a browser posted.
    pub manifest: Option<Value>,
    /// The code that the manifest flow handed out, until it is used.
    pub manifest_code: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub holder: User,
    pub installation: u64,
    pub writes: Writes,
    pub is_expired: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Writes {
    Nothing,
    ChecksAndComments,
    Contents,
}

impl World {
    pub fn issue_token(&mut self, holder: User, installation: u64, writes: Writes) -> String {
        let text = format!("ghs_{:060}", new_id());
        self.tokens.insert(text.clone(), Token { holder, installation, writes, is_expired: false });
        text
    }
}

/// Past 32 bits, as GitHub's are, and never the same for two objects.
pub fn new_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(5_000_000_000);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// GitHub's times have no fraction of a second.
pub fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap()
}

fn git_hash(kind: &str, bytes: &[u8]) -> String {
    use aws_lc_rs::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
    let header = format!("{kind} {}\0", bytes.len());
    hex::encode(digest(&SHA1_FOR_LEGACY_USE_ONLY, &[header.as_bytes(), bytes].concat()))
}

pub fn blob_sha(bytes: &[u8]) -> String {
    git_hash("blob", bytes)
}
