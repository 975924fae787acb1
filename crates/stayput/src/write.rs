//! Changes files inside the repository: each one whole, and none unless all can be prepared.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use stayput_report::text::{Style, printable};
use stayput_terraform::Tree;
use stayput_terraform::source::split;
use tempfile::NamedTempFile;

use crate::terminal::{self, Stdout};

/// `files` holds each path's new text, and `tree` what it was made from.
pub fn replace_files(
    repo: &Path,
    tree: &Tree,
    files: &BTreeMap<String, String>,
) -> anyhow::Result<()> {
    let top = repo.canonicalize()?;
    let mut prepared = BTreeMap::new();
    for (path, text) in files {
        let failed = || format!("cannot write {path}, so no file was changed");
        let target = destination(&top, path).with_context(failed)?;
        let draft = prepare(&target, tree.text(path), text).with_context(failed)?;
        if let Some((other, _)) = prepared.insert(target, (path, draft)) {
            ensure!(
                files[other] == *text,
                "{other} and {path} are one file, and need different edits"
            );
        }
    }
    for (target, (path, draft)) in prepared {
        let placed = match tree.file(path) {
            Some(_) => draft.persist(target),
            None => draft.persist_noclobber(target),
        };
        placed.map_err(|failure| failure.error).with_context(|| format!("cannot write {path}"))?;
    }
    Ok(())
}

pub fn list_written(
    files: &BTreeMap<String, String>,
    dry_run: bool,
    out: &mut Stdout,
) -> io::Result<()> {
    let verb = Style::Good.paint(terminal::colour(), if dry_run { "would write" } else { "wrote" });
    files.keys().try_for_each(|path| writeln!(out, "{verb} {}", printable(path)))
}

/// Where a path really leads. Its directories are made as they are found to lie inside `top`.
fn destination(top: &Path, path: &str) -> anyhow::Result<PathBuf> {
    let mut place = top.to_owned();
    let (directory, name) = split(path);
    for (part, is_directory) in directory.split('/').map(|part| (part, true)).chain([(name, false)])
    {
        place.push(part);
        match place.symlink_metadata() {
            Ok(_) => place = place.canonicalize()?,
            Err(_) if is_directory => fs::create_dir(&place)?,
            Err(_) => {}
        }
        ensure!(place.starts_with(top), "it leads outside the repository");
    }
    Ok(place)
}

fn prepare(target: &Path, old: Option<&str>, new: &str) -> anyhow::Result<NamedTempFile> {
    let permissions = match (fs::read(target), old) {
        (Ok(bytes), Some(old)) if bytes == old.as_bytes() => Some(target.metadata()?.permissions()),
        (Ok(_), _) => bail!("it has changed since it was read, or is not UTF-8"),
        (Err(error), None) if error.kind() == ErrorKind::NotFound => None,
        (Err(error), _) => return Err(error.into()),
    };
    ensure!(!permissions.as_ref().is_some_and(fs::Permissions::readonly), "it is read-only");
    // Created as any other file is, so that a new one follows the umask.
    let directory = target.parent().unwrap_or(target);
    let mut draft =
        tempfile::Builder::new().make_in(directory, |path| fs::File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.write_all(new.as_bytes())?;
    draft.as_file().sync_data()?;
    Ok(draft)
}
