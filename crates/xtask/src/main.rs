//! Development tasks, run as `cargo xtask`.

mod providers;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Regenerate the table of each provider in the output of `terraform providers schema -json`
    Providers { file: PathBuf },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Providers { file } => providers::generate(&file),
    }
}
