//! Sets of files, and the archives that GitHub packs them in.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Contents by path, with `/` between directories.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn files<const N: usize>(entries: [(&str, impl AsRef<[u8]>); N]) -> Files {
    entries.into_iter().map(|(path, bytes)| (path.to_owned(), bytes.as_ref().to_vec())).collect()
}

/// Zips as `upload-artifact` does: as a stream, with each size after its file.
pub fn zip(files: &Files) -> Vec<u8> {
    let mut archive = ZipWriter::new_stream(Vec::new());
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// `first`, then this many MiB of spaces, as gzip. It is cheap to make, as one member repeats.
pub fn padded_gzip(first: &[u8], mebibytes: usize) -> Vec<u8> {
    let gzip = |bytes: &[u8]| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes).unwrap();
        encoder.finish().unwrap()
    };
    [gzip(first), gzip(&vec![b' '; 1 << 20]).repeat(mebibytes)].concat()
}

pub(crate) fn tarball(top: &str, files: &Files) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o664);
        archive.append_data(&mut header, format!("{top}/{path}"), &bytes[..]).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

pub(crate) fn read_tree(root: &Path) -> Files {
    let entries = WalkDir::new(root).into_iter().map(Result::unwrap);
    let read = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(root).unwrap();
        (path.to_str().unwrap().replace('\\', "/"), fs::read(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

pub fn write_tree(root: &Path, files: &Files) {
    for (path, bytes) in files {
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}
