//! A repository's source, read through the API.

mod blobs;
mod snapshot;

use std::collections::BTreeMap;
use std::sync::Arc;

use stayput_terraform::Tree;

use blobs::{Blob, Contents};
pub(crate) use blobs::{BlobId, blob_id};
pub(crate) use snapshot::{Snapshot, is_workflow};

use crate::Error;
use crate::budget::Reservation;
use crate::change::Change;
use crate::remote::Remote;

const MAX_SOURCE_BYTES: u64 = 256 << 20;
/// A file is held as bytes, as text in up to three trees, and parsed.
const MEMORY_PER_BYTE: u64 = 10;

#[derive(Default)]
pub(crate) struct Source {
    pub head: Tree,
    pub base: Tree,
    /// The base branch as it is today, where its Terraform differs from the merge base's.
    pub tip: Option<Tree>,
}

impl Source {
    pub async fn load(
        remote: &Remote,
        change: &Change,
        reservation: &mut Reservation,
    ) -> Result<Arc<Source>, Error> {
        let head = remote.snapshot(&change.head).await?;
        let base = remote.snapshot(&change.merge_base).await?;
        let tip = remote.snapshot(&change.tip).await?;
        let size = |it: &Snapshot| it.files.values().map(|file| file.blob.size).sum::<u64>();
        let bytes = size(&head).max(size(&base)).max(size(&tip));
        if bytes > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 20;
            return Err(Error::Limit(format!("the Terraform source is larger than {limit} MiB")));
        }
        reservation.grow_to(bytes * MEMORY_PER_BYTE).await;

        let mut contents = Contents::new();
        let has_moved = base.differences(&tip).iter().any(|path| Tree::wants(path));
        Ok(Arc::new(Source {
            head: tree(remote, &head, &mut contents).await?,
            base: tree(remote, &base, &mut contents).await?,
            tip: if has_moved { Some(tree(remote, &tip, &mut contents).await?) } else { None },
        }))
    }
}

async fn tree(
    remote: &Remote,
    snapshot: &Snapshot,
    contents: &mut Contents,
) -> Result<Tree, Error> {
    remote.fetch(snapshot, Tree::wants, contents).await?;
    let mut tree = Tree::default();
    for (path, file) in snapshot.files.iter().filter(|(path, _)| Tree::wants(path)) {
        let bytes = contents[&file.blob.id].to_vec();
        if file.linked { tree.insert_linked(path, bytes) } else { tree.insert(path, bytes) }
    }
    Ok(tree)
}

/// The text of the files at a commit whose paths are `wanted`.
pub(crate) async fn texts(
    remote: &Remote,
    commit: &str,
    wanted: impl Fn(&str) -> bool,
) -> Result<BTreeMap<String, String>, Error> {
    let (snapshot, mut contents) = (remote.snapshot(commit).await?, Contents::new());
    remote.fetch(&snapshot, &wanted, &mut contents).await?;
    let text = |blob: &Blob| String::from_utf8_lossy(&contents[&blob.id]).into_owned();
    let files = snapshot.files.iter().filter(|(path, _)| wanted(path));
    Ok(files.map(|(path, file)| (path.clone(), text(&file.blob))).collect())
}
