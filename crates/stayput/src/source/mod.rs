//! Source trees, from a directory or from git.

mod checkout;
mod directory;
mod git;

use std::path::{MAIN_SEPARATOR, Path};

use stayput_terraform::config::SyntaxError;

pub use checkout::{top_above, warn_if_below_top};
pub use directory::{read_directory, read_directory_without, read_modules};
pub use git::{fork_point, read_revision};

/// Names each file that does not parse, and then what follows from that.
pub fn unparsed(errors: &[SyntaxError], consequence: &str) -> anyhow::Error {
    let errors: String = errors.iter().map(|error| format!("{error}\n")).collect();
    anyhow::anyhow!("{errors}the source does not parse, so {consequence}")
}

/// A relative path as trees and reports spell it.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
