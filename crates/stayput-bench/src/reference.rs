//! The work that stayput cannot avoid, done with its libraries on one thread, to measure it against.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::Result;
use hcl_edit::structure::Body;
use walkdir::WalkDir;
use zip::ZipArchive;

pub fn parse_tree(tree: &Path, mut visit: impl FnMut(Body)) -> Result<()> {
    for entry in WalkDir::new(tree).into_iter().filter_entry(|entry| entry.file_name() != ".git") {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "tf") {
            visit(hcl_edit::parser::parse_body(&fs::read_to_string(path)?)?);
        }
    }
    Ok(())
}

pub fn unzip(archive: &Path) -> Result<()> {
    let mut archive = ZipArchive::new(File::open(archive)?)?;
    for index in 0..archive.len() {
        io::copy(&mut archive.by_index(index)?, &mut io::sink())?;
    }
    Ok(())
}
