//! Which files a commit has. Git's own listing is the authority, since an archive leaves out
//! whatever a pull request marks `export-ignore`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;
use stayput_terraform::Tree;
use stayput_terraform::input::Listing;
use stayput_terraform::source::{is_configuration, split};

use super::Blob;
use crate::Error;
use crate::remote::Remote;

const WORKFLOW_DIRECTORY: &str = ".github/workflows";
const LINK_MODE: &str = "120000";
/// Requests for a repository that is too large to be listed in one.
const MAX_LISTINGS: usize = 200;
/// A link has to be fetched to learn whether it leads to a directory of modules.
const MAX_DIRECTORY_LINKS: usize = 100;

/// The files of one commit that stayput reads: Terraform's, the settings and the workflows.
pub(crate) struct Snapshot {
    pub commit: String,
    pub files: BTreeMap<String, File>,
    /// The size of every file in the commit, read or not.
    pub repository_bytes: u64,
}

pub(crate) struct File {
    pub blob: Blob,
    pub linked: bool,
}

#[derive(Deserialize)]
struct GitTree {
    truncated: bool,
    tree: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    path: String,
    mode: String,
    #[serde(rename = "type")]
    kind: String,
    sha: String,
    #[serde(default)]
    size: u64,
}

impl Snapshot {
    pub fn has_terraform(&self) -> bool {
        let is_terraform = |name| is_configuration(name) || name == "terragrunt.hcl";
        self.files.keys().any(|path| is_terraform(split(path).1))
    }

    /// The paths whose contents are not the same in both.
    pub fn differences(&self, other: &Snapshot) -> Vec<String> {
        let id = |snapshot: &Snapshot, path| snapshot.files.get(path).map(|it| it.blob.id.clone());
        let paths = self.files.keys().chain(other.files.keys());
        paths.filter(|path| id(self, *path) != id(other, *path)).cloned().collect()
    }
}

pub(crate) fn is_workflow(path: &str) -> bool {
    split(path).0 == WORKFLOW_DIRECTORY && (path.ends_with(".yml") || path.ends_with(".yaml"))
}

impl Remote {
    pub async fn snapshot(&self, commit: &str) -> Result<Arc<Snapshot>, Error> {
        let key = (self.id, commit.to_owned());
        if let Some(known) = self.memory.snapshots.get(&key) {
            return Ok(known);
        }
        let (mut listing, mut links, mut repository_bytes) = (Listing::default(), Vec::new(), 0);
        for Entry { path, mode, sha, size, .. } in self.list_files(commit).await? {
            repository_bytes += size;
            let blob = Blob { id: sha.into(), path: path.as_str().into(), size };
            if mode == LINK_MODE {
                links.push(blob);
            } else {
                listing.files.insert(path, blob);
            }
        }
        let links = worth_following(links, listing.files.keys().any(|path| Tree::wants(path)));
        let targets = self.fetch_each(links.iter()).await?;
        listing.links.extend(links.iter().map(|link| {
            (link.path.to_string(), String::from_utf8_lossy(&targets[&link.id]).into_owned())
        }));

        let workflows = listing.files.iter().filter(|(path, _)| is_workflow(path));
        let workflows = workflows.map(|(path, blob)| (path.clone(), blob, false));
        let wanted = listing.wanted().map(|file| (file.path, file.content, file.linked));
        let files: BTreeMap<_, _> = (workflows.chain(wanted))
            .map(|(path, blob, linked)| (path, File { blob: blob.clone(), linked }))
            .collect();
        let bytes = files.keys().map(|path| 2 * path.len() + 2 * size_of::<File>() + 64).sum();
        let snapshot = Arc::new(Snapshot { commit: commit.to_owned(), files, repository_bytes });
        self.memory.snapshots.insert(key, snapshot.clone(), bytes);
        Ok(snapshot)
    }

    /// Every file and link. A directory that GitHub cuts short is listed child by child.
    async fn list_files(&self, commit: &str) -> Result<Vec<Entry>, Error> {
        let (mut files, mut pending) = (Vec::new(), vec![(String::new(), commit.to_owned())]);
        for _ in 0..MAX_LISTINGS {
            let Some((prefix, sha)) = pending.pop() else { return Ok(files) };
            let path = format!("/git/trees/{sha}");
            let mut listed: GitTree = self.client.get(&format!("{path}?recursive=1")).await?;
            let is_shallow = listed.truncated;
            if is_shallow {
                listed = self.client.get(&path).await?;
            }
            if listed.truncated {
                break;
            }
            for entry in listed.tree {
                let path = format!("{prefix}{}", entry.path);
                match entry.kind.as_str() {
                    "blob" => files.push(Entry { path, ..entry }),
                    "tree" if is_shallow && !Tree::skips_directory(&entry.path) => {
                        pending.push((format!("{path}/"), entry.sha));
                    }
                    _ => {}
                }
            }
        }
        Err(Error::Limit(format!("the repository cannot be listed in {MAX_LISTINGS} parts")))
    }
}

/// The links that are Terraform's files by name, and the shallowest that may be directories.
fn worth_following(mut links: Vec<Blob>, has_terraform: bool) -> Vec<Blob> {
    links.sort_by_key(|link| link.path.matches('/').count());
    let mut targets = BTreeSet::new();
    links.retain(|link| {
        let may_be_directory = has_terraform
            && !split(&link.path).1.contains('.')
            && !link.path.split('/').any(Tree::skips_directory);
        let mut has_room = || {
            targets.contains(&link.id)
                || (targets.len() < MAX_DIRECTORY_LINKS && targets.insert(link.id.clone()))
        };
        Tree::wants(&link.path) || (may_be_directory && has_room())
    });
    links
}
