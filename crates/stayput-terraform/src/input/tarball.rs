//! A repository's source, as GitHub packs it.

use std::io::{self, Read};

use flate2::read::GzDecoder;
use tar::EntryType;

use super::{Listing, MAX_INFLATED_BYTES};
use crate::Tree;
use crate::source::split;

const MAX_LINK_TARGET_BYTES: u64 = 256 << 10;

#[derive(Debug, thiserror::Error)]
pub enum TarballError {
    #[error("the source unpacks to more than the limit of {} GiB", MAX_INFLATED_BYTES >> 30)]
    TooLarge,
    #[error("the source archive is truncated or damaged")]
    Damaged(#[from] io::Error),
}

/// Reads a gzipped tar archive whose paths all start with one directory.
pub fn read_tarball(gzipped: impl Read) -> Result<Tree, TarballError> {
    // The cap lies beneath tar, which buffers long names.
    let mut inflated = GzDecoder::new(gzipped).take(MAX_INFLATED_BYTES + 1);
    let listing = list(&mut inflated);
    if inflated.limit() == 0 {
        return Err(TarballError::TooLarge);
    }
    let listing = listing?;
    // Links multiply files, so the limit is applied again before any is copied.
    let mut room = MAX_INFLATED_BYTES;
    for file in listing.wanted() {
        let cost = file.content.len() + file.path.len() + size_of::<crate::source::File>();
        room = room.checked_sub(cost as u64).ok_or(TarballError::TooLarge)?;
    }
    let mut tree = Tree::default();
    listing.wanted().for_each(|file| file.add_to(&mut tree, file.content.clone()));
    Ok(tree)
}

fn list(inflated: &mut impl Read) -> Result<Listing<Vec<u8>>, TarballError> {
    let mut listing = Listing::default();
    for entry in tar::Archive::new(&mut *inflated).entries()? {
        let mut entry = entry?;
        if entry.raw_file_position().saturating_add(entry.size()) > MAX_INFLATED_BYTES {
            return Err(TarballError::TooLarge);
        }
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let Some((_, path)) = name.split_once('/') else { continue };
        match entry.header().entry_type() {
            EntryType::Symlink => {
                let target = entry.link_name_bytes().unwrap_or_default();
                listing.links.insert(path.into(), String::from_utf8_lossy(&target).into());
            }
            EntryType::Regular if Tree::wants(path) || may_be_linked_to(path, entry.size()) => {
                let mut bytes = Vec::new();
                entry.read_to_end(&mut bytes)?;
                listing.files.insert(path.into(), bytes);
            }
            _ => {}
        }
    }
    // The checksum comes last.
    io::copy(inflated, &mut io::sink())?;
    Ok(listing)
}

/// A link can come after its target, which may be named so that Terraform does not read it in place.
fn may_be_linked_to(path: &str, size: u64) -> bool {
    let name = split(path).1;
    let is_likely = [".tf", ".tofu", ".hcl", "stayput"].iter().any(|part| name.contains(part));
    size <= MAX_LINK_TARGET_BYTES && (is_likely || !name.contains('.'))
}
