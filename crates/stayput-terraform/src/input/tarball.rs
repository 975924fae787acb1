//! A repository's source, as GitHub packs it.

use std::io::{self, Read};

use flate2::read::GzDecoder;

use super::MAX_INFLATED_BYTES;

#[derive(Debug, thiserror::Error)]
pub enum TarballError {
    #[error("the source unpacks to more than the limit of {} GiB", MAX_INFLATED_BYTES >> 30)]
    TooLarge,
    #[error("the source archive is truncated or damaged")]
    Damaged(#[from] io::Error),
}

/// The wanted regular files of a gzipped tar archive, without the directory that holds them all.
pub fn read_tarball(
    gzipped: impl Read,
    wanted: impl Fn(&str) -> bool,
) -> Result<Vec<(String, Vec<u8>)>, TarballError> {
    // The cap lies beneath tar, which buffers long names.
    let mut inflated = GzDecoder::new(gzipped).take(MAX_INFLATED_BYTES + 1);
    let files = extract(&mut inflated, wanted);
    if inflated.limit() == 0 { Err(TarballError::TooLarge) } else { files }
}

fn extract(
    inflated: &mut impl Read,
    wanted: impl Fn(&str) -> bool,
) -> Result<Vec<(String, Vec<u8>)>, TarballError> {
    let mut files = Vec::new();
    for entry in tar::Archive::new(&mut *inflated).entries()? {
        let mut entry = entry?;
        if entry.raw_file_position().saturating_add(entry.size()) > MAX_INFLATED_BYTES {
            return Err(TarballError::TooLarge);
        }
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        if let Some((_, path)) = name.split_once('/')
            && entry.header().entry_type().is_file()
            && wanted(path)
        {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes)?;
            files.push((path.to_owned(), bytes));
        }
    }
    // The checksum comes last.
    io::copy(inflated, &mut io::sink())?;
    Ok(files)
}
