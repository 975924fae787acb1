//! Root modules in the layouts that people have.

mod affected;
mod locate;

use stayput_terraform::Tree;

fn tree(files: &[(&str, &str)]) -> Tree {
    files.iter().copied().collect()
}
