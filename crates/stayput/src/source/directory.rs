//! The Terraform files under a directory.

use std::fs::{self, DirEntry};
use std::io;
use std::path::Path;

use anyhow::{Context, ensure};
use rayon::prelude::*;
use stayput_terraform::Tree;

use super::checkout::marks_work_tree;
use crate::terminal;

/// Build tools and Python put these at the top of the large directories that they own.
const CACHE_MARKERS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];

struct Found {
    path: String,
    bytes: Vec<u8>,
    linked: bool,
}

struct Walk<'w> {
    top: &'w Path,
    left_out: Option<&'w Path>,
}

pub fn read_directory(repo: &Path) -> anyhow::Result<Tree> {
    read_directory_without(repo, None)
}

/// Fails if the directory holds neither a module nor a Terragrunt unit.
pub fn read_modules(repo: &Path) -> anyhow::Result<Tree> {
    let tree = read_directory(repo)?;
    ensure!(
        tree.module_directories().next().is_some()
            || tree.files().any(|file| file.path.ends_with("terragrunt.hcl")),
        "{} has no Terraform files: name the source with `--repo`",
        repo.display()
    );
    Ok(tree)
}

/// Leaves out another tree that may have been checked out inside this one.
pub fn read_directory_without(repo: &Path, other: Option<&Path>) -> anyhow::Result<Tree> {
    let unreadable = || format!("cannot read the directory {}", repo.display());
    let top = repo.canonicalize().with_context(unreadable)?;
    let entries = list(&top).with_context(unreadable)?;
    let other = other.and_then(|other| other.canonicalize().ok());
    let walk = Walk { top: &top, left_out: other.as_deref() };
    let mut tree = Tree::default();
    for Found { path, bytes, linked } in walk.entries(entries, "", false)? {
        if linked { tree.insert_linked(&path, bytes) } else { tree.insert(&path, bytes) }
    }
    Ok(tree)
}

impl Walk<'_> {
    fn entries(
        &self,
        entries: Vec<DirEntry>,
        prefix: &str,
        linked: bool,
    ) -> anyhow::Result<Vec<Found>> {
        let found = entries.par_iter().map(|entry| self.entry(entry, prefix, linked));
        Ok(found.collect::<anyhow::Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    fn entry(
        &self,
        entry: &DirEntry,
        prefix: &str,
        was_linked: bool,
    ) -> anyhow::Result<Vec<Found>> {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let path = format!("{prefix}{name}");
        let is_link = entry.file_type()?.is_symlink();
        let kind = if is_link {
            fs::metadata(entry.path()).map(|it| it.file_type())
        } else {
            entry.file_type()
        };
        // A link may dangle, as an editor's lock does.
        let Ok(kind) = kind else { return Ok(Vec::new()) };
        let linked = was_linked || is_link;
        if kind.is_file() && Tree::wants(&path) {
            let bytes = fs::read(entry.path()).with_context(|| format!("cannot read {path}"))?;
            return Ok(vec![Found { path, bytes, linked }]);
        }
        if !kind.is_dir() || Tree::skips_directory(&name) {
            return Ok(Vec::new());
        }
        let place = if is_link { entry.path().canonicalize()? } else { entry.path() };
        // One link to a directory on a path, and none upwards or out, keeps the walk finite.
        let strays =
            || was_linked || !place.starts_with(self.top) || entry.path().starts_with(&place);
        if (is_link && strays()) || self.left_out == Some(&place) {
            return Ok(Vec::new());
        }
        let entries = list(&place).unwrap_or_else(|error| {
            terminal::warn(format_args!("left out the directory {path}: {error}"));
            Vec::new()
        });
        if entries.iter().any(marks_copy) {
            return Ok(Vec::new());
        }
        self.entries(entries, &format!("{path}/"), linked)
    }
}

/// Whether an entry shows that its directory holds copies, which would pass for more root modules.
fn marks_copy(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    CACHE_MARKERS.iter().any(|it| name == *it) || (name == ".git" && marks_work_tree(&entry.path()))
}

fn list(directory: &Path) -> io::Result<Vec<DirEntry>> {
    fs::read_dir(directory)?.collect()
}
