//! Files' contents, by their Git object id: from memory, from the commit's archive, or one by one.

use std::collections::{HashMap, HashSet};
use std::io::{self, Cursor, Read};
use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use sha1::{Digest, Sha1};
use stayput_terraform::input::{TarballError, read_tarball};
use tokio::runtime::Handle;

use super::Snapshot;
use crate::Error;
use crate::api::transport;
use crate::error::blocking;
use crate::remote::Remote;

const PARALLEL_FETCHES: usize = 4;
/// Up to this many files are fetched singly. An archive is one request, but holds everything.
const FEW: usize = 3;
const FEW_IN_A_LARGE_REPOSITORY: usize = 100;
const LARGE_REPOSITORY_BYTES: u64 = 200 << 20;
const MAX_SINGLE_FETCHES: usize = 1000;

pub(crate) type BlobId = Arc<str>;
pub(crate) type Contents = HashMap<BlobId, Arc<[u8]>>;

#[derive(Clone)]
pub(crate) struct Blob {
    pub id: BlobId,
    /// Where the content really is, after any links.
    pub path: Arc<str>,
    pub size: u64,
}

pub(crate) fn blob_id(bytes: &[u8]) -> BlobId {
    let hash = Sha1::new().chain_update(format!("blob {}\0", bytes.len())).chain_update(bytes);
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>().into()
}

impl Remote {
    /// Adds the contents of the snapshot's files that are `wanted`.
    pub async fn fetch(
        &self,
        snapshot: &Snapshot,
        wanted: impl Fn(&str) -> bool,
        contents: &mut Contents,
    ) -> Result<(), Error> {
        let mut lacking = HashMap::new();
        for (_, file) in snapshot.files.iter().filter(|(path, _)| wanted(path)) {
            let id = &file.blob.id;
            if let Some(known) = contents.get(id).cloned().or_else(|| self.recall(id)) {
                contents.insert(id.clone(), known);
            } else {
                lacking.insert(id.clone(), &file.blob);
            }
        }
        let is_large = snapshot.repository_bytes > LARGE_REPOSITORY_BYTES;
        if lacking.len() > if is_large { FEW_IN_A_LARGE_REPOSITORY } else { FEW } {
            for (id, content) in self.unpack(snapshot).await? {
                self.remember(id.clone(), content.clone());
                if lacking.remove(&id).is_some() {
                    contents.insert(id, content);
                }
            }
        }
        contents.extend(self.fetch_each(lacking.into_values()).await?);
        Ok(())
    }

    pub(super) async fn fetch_each<'b>(
        &self,
        blobs: impl Iterator<Item = &'b Blob>,
    ) -> Result<Contents, Error> {
        let distinct: HashMap<_, _> = blobs.map(|blob| (blob.id.clone(), blob.size)).collect();
        if distinct.len() > MAX_SINGLE_FETCHES {
            return Err(Error::Limit(format!(
                "more than {MAX_SINGLE_FETCHES} Terraform files are links or are missing from the \
                 repository's archive; see whether `.gitattributes` marks them `export-ignore`"
            )));
        }
        let fetches: Vec<_> = distinct.into_iter().map(|(id, size)| self.blob(id, size)).collect();
        stream::iter(fetches).buffer_unordered(PARALLEL_FETCHES).try_collect().await
    }

    async fn blob(&self, id: BlobId, size: u64) -> Result<(BlobId, Arc<[u8]>), Error> {
        if let Some(known) = self.recall(&id) {
            return Ok((id, known));
        }
        let path = format!("/git/blobs/{id}");
        let bytes = transport::bytes(self.client.download(&path).await?, size).await?;
        let bytes = bytes.filter(|bytes| blob_id(bytes) == id).ok_or(Error::Shape(path))?;
        let content = Arc::<[u8]>::from(bytes);
        self.remember(id.clone(), content.clone());
        Ok((id, content))
    }

    /// The snapshot's files that its archive holds unaltered. The archive is never held whole.
    async fn unpack(&self, snapshot: &Snapshot) -> Result<Contents, Error> {
        let blobs = || snapshot.files.values().map(|file| &file.blob);
        let paths: HashSet<_> = blobs().map(|blob| blob.path.clone()).collect();
        let ids: HashSet<_> = blobs().map(|blob| blob.id.clone()).collect();
        let response = self.client.download(&format!("/tarball/{}", snapshot.commit)).await?;
        let download = Download { response, chunk: Cursor::default(), runtime: Handle::current() };
        let identified = move |bytes: Vec<u8>| {
            let id = blob_id(&bytes);
            ids.contains(&id).then(|| (id, Arc::from(bytes)))
        };
        let unpack = move || {
            let files = read_tarball(download, |path| paths.contains(path))?;
            // An archive applies `eol=crlf` too.
            let identify = |(_, bytes): (String, Vec<u8>)| {
                let as_stored = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
                identified(bytes).or_else(|| identified(as_stored.into_bytes()))
            };
            Ok(files.into_iter().filter_map(identify).collect())
        };
        blocking(unpack).await?.map_err(|error: TarballError| match error {
            TarballError::TooLarge => Error::Limit(error.to_string()),
            TarballError::Damaged(cause) => Error::network(&cause),
        })
    }

    fn recall(&self, id: &BlobId) -> Option<Arc<[u8]>> {
        self.memory.blobs.get(&(self.id, id.clone()))
    }

    pub fn remember(&self, id: BlobId, content: Arc<[u8]>) {
        let bytes = content.len();
        self.memory.blobs.insert((self.id, id), content, bytes);
    }
}

/// A response's body, for a thread that may block.
struct Download {
    response: reqwest::Response,
    chunk: Cursor<Vec<u8>>,
    runtime: Handle,
}

impl Read for Download {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let next = self.runtime.block_on(self.response.chunk());
            match next.map_err(|error| io::Error::other(error.without_url()))? {
                Some(chunk) => self.chunk = Cursor::new(chunk.into()),
                None => break,
            }
        }
        self.chunk.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn ids_are_those_of_git() {
        assert_eq!(&*super::blob_id(b"hello\n"), "ce013625030ba8dba906f756967f9e9ca394464a");
    }
}
