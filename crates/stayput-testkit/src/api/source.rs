//! Commits, trees and files.

use axum::body::Bytes;
use axum::response::IntoResponse;
use serde_json::{Value, json};

use super::call::{Answer, Refusal, found, ok};
use crate::files;
use crate::model::diff::{FileDiff, changed};
use crate::model::{Branch, Repo, blob_sha};

const FILES_IN_A_COMPARISON: usize = 300;

pub fn compare(repo: &Repo, range: &str) -> Answer {
    let (base, head) = found(range.split_once("..."))?;
    let (base, head) = (resolve(repo, base)?, resolve(repo, head)?);
    let fork = repo.merge_base(base, head);
    let commit = |sha: &str| json!({"sha": sha, "commit": {"message": repo.commits[sha].message}});
    let mut commits: Vec<_> =
        repo.history(head).take_while(|sha| *sha != fork).map(commit).collect();
    commits.reverse();
    let files = changed(repo.files(fork), repo.files(head));
    ok(json!({
        "base_commit": commit(base),
        "merge_base_commit": commit(fork),
        "commits": commits,
        "files": files.iter().take(FILES_IN_A_COMPARISON).map(FileDiff::json).collect::<Value>(),
    }))
}

pub fn tree(repo: &Repo, commit: &str) -> Answer {
    let entries = repo.files(resolve(repo, commit)?).iter().map(|(path, bytes)| {
        let (sha, size) = (blob_sha(bytes), bytes.len());
        json!({"path": path, "mode": "100644", "type": "blob", "sha": sha, "size": size})
    });
    ok(json!({"truncated": false, "tree": entries.collect::<Value>()}))
}

pub fn blob(repo: &Repo, sha: &str) -> Answer {
    Ok(found(repo.blobs.get(sha))?.clone().into_response())
}

/// Like any git archive, it leaves out what `.gitattributes` marks as `PATH export-ignore`.
pub fn tarball(repo: &Repo, commit: &str) -> Result<Bytes, Refusal> {
    let sha = resolve(repo, commit)?;
    let top = format!("{}-{sha}", repo.name.replace('/', "-"));
    let mut files = repo.files(sha).clone();
    let attributes = files.get(".gitattributes").cloned().unwrap_or_default();
    for line in str::from_utf8(&attributes).unwrap().lines() {
        line.strip_suffix(" export-ignore").and_then(|path| files.remove(path));
    }
    Ok(files::tarball(&top, &files).into())
}

fn resolve<'a>(repo: &'a Repo, name: &'a str) -> Result<&'a str, Refusal> {
    let branch = repo.branches.get(&Branch::own(name.trim_start_matches("refs/heads/")));
    found(branch.map(String::as_str).or(repo.commits.contains_key(name).then_some(name)))
}
