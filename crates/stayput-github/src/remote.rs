//! One repository on GitHub, as one job sees it.

use std::sync::Arc;

use crate::api::Client;
use crate::cache::Cache;
use crate::source::{BlobId, Snapshot};

#[derive(Clone)]
pub(crate) struct Remote {
    pub client: Client,
    pub id: u64,
    pub full_name: String,
    /// The repository's page.
    pub web_url: String,
    pub memory: Arc<Memory>,
}

/// What jobs remember for each other. Every key starts with the repository's id, so that nothing
/// fetched for one repository can answer for another. No plan is ever here.
pub(crate) struct Memory {
    pub snapshots: Cache<(u64, String), Arc<Snapshot>>,
    pub blobs: Cache<(u64, BlobId), Arc<[u8]>>,
    /// By run and attempt, for those that have ended.
    pub artifact_names: Cache<(u64, u64, u64), Arc<[String]>>,
}

impl Memory {
    pub fn new(bytes: usize) -> Arc<Memory> {
        Arc::new(Memory {
            snapshots: Cache::new(bytes / 4),
            blobs: Cache::new(bytes / 16 * 11),
            artifact_names: Cache::new(bytes / 16),
        })
    }
}
