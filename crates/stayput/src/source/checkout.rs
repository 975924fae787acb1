//! Where a directory stands in its git checkout.

use std::fs;
use std::path::{Path, PathBuf};

use stayput_terraform::Tree;
use stayput_terraform::config::Block;
use stayput_terraform::plan::Tool;
use stayput_terraform::source::SETTINGS_PATH;

use super::slashed;
use crate::terminal;

/// The path to the top of the checkout, from a directory below it.
pub fn top_above(directory: &Path) -> Option<PathBuf> {
    let real = directory.canonicalize().ok()?;
    let depth = real.ancestors().position(|ancestor| ancestor.join(".git").exists())?;
    let start = directory.strip_prefix(".").unwrap_or(directory);
    (depth > 0).then(|| start.join(PathBuf::from_iter(vec![".."; depth])))
}

/// People run stayput where they run Terraform, and the rest of the repository is then out of sight.
pub fn warn_if_below_top(repo: &Path, head: Option<&Tree>) {
    let (Some(head), Some(top)) = (head, top_above(repo)) else { return };
    let leaves = |call: &Block| {
        let source = call.body.get("source").and_then(|source| source.as_text());
        source.is_some_and(|source| source.starts_with("../"))
    };
    let calls_above = || {
        let module = head.module(".", Tool::OpenTofu);
        module.is_some_and(|module| module.calls().any(|(_, call)| leaves(call)))
    };
    let unread = if top.join(SETTINGS_PATH).exists() {
        "settings"
    } else if calls_above() {
        "other modules"
    } else {
        return;
    };
    let top = slashed(&top);
    terminal::warn(format_args!("the repository's {unread} were not read: add `--repo {top}`"));
}

/// Whether a `.git` file marks another work tree of a repository, and not a submodule.
pub(super) fn marks_work_tree(git_file: &Path) -> bool {
    let pointer = fs::read_to_string(git_file).unwrap_or_default();
    Path::new(pointer.trim_end()).parent().is_some_and(|parent| parent.ends_with("worktrees"))
}
