//! Source trees, from a directory or from git.

mod directory;
mod git;

use std::path::{MAIN_SEPARATOR, Path};

pub use directory::{read_directory, read_directory_without};
pub use git::{fork_point, read_revision};

/// A relative path as trees and reports spell it.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
