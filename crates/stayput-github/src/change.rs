//! What a head changes, measured from its merge base.

use serde::Deserialize;
use stayput_report::review::Diff;
use stayput_terraform::Tree;

use crate::Error;
use crate::api::transport::encode;
use crate::remote::Remote;

/// GitHub lists no more files than these.
const MAX_COMPARED_FILES: usize = 300;
const MAX_PULL_FILES: usize = 3000;

pub(crate) struct Change {
    pub head: String,
    pub merge_base: String,
    /// The base branch as it is today.
    pub tip: String,
    /// Sorted. A renamed file is here under both names.
    pub paths: Vec<String>,
    pub diff: Diff,
    pub commits: Vec<Commit>,
}

#[derive(Deserialize)]
pub(crate) struct Commit {
    pub sha: String,
    #[serde(default)]
    pub commit: CommitText,
}

#[derive(Default, Deserialize)]
pub(crate) struct CommitText {
    pub message: String,
}

#[derive(Deserialize)]
struct Comparison {
    base_commit: Commit,
    merge_base_commit: Commit,
    commits: Vec<Commit>,
    #[serde(default)]
    files: Vec<File>,
}

#[derive(Deserialize)]
struct File {
    filename: String,
    previous_filename: Option<String>,
    patch: Option<String>,
}

impl Change {
    /// `base` is a full ref or a commit.
    pub async fn read(
        remote: &Remote,
        base: &str,
        head: &str,
        pull: Option<u64>,
    ) -> Result<Change, Error> {
        let path = format!("/compare/{}...{head}", encode(base));
        let Comparison { base_commit, merge_base_commit, commits, mut files } =
            remote.client.get(&path).await?;
        let mut is_cut_short = files.len() >= MAX_COMPARED_FILES;
        if is_cut_short && let Some(number) = pull {
            files = remote.client.list(&format!("/pulls/{number}/files"), None).await?;
            is_cut_short = files.len() >= MAX_PULL_FILES;
        }
        let (mut diff, mut paths) = (Diff::default(), Vec::new());
        for File { filename, previous_filename, patch } in files {
            if let Some(patch) = patch.filter(|_| Tree::wants(&filename)) {
                diff.add(&filename, &patch);
            }
            paths.push(filename);
            paths.extend(previous_filename);
        }
        if is_cut_short {
            let before = remote.snapshot(&merge_base_commit.sha).await?;
            paths.extend(before.differences(&*remote.snapshot(head).await?));
        }
        paths.sort();
        paths.dedup();
        let (merge_base, tip) = (merge_base_commit.sha, base_commit.sha);
        Ok(Change { head: head.to_owned(), merge_base, tip, paths, diff, commits })
    }

    pub fn touches(&self, path: &str) -> bool {
        self.paths.binary_search_by(|changed| changed.as_str().cmp(path)).is_ok()
    }
}
