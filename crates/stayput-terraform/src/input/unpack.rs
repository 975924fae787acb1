//! Opens archives, compression and seals, in memory and within the limits.

use std::io::{self, Cursor, Read};
use std::sync::OnceLock;

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::{MAX_INFLATED_BYTES, MAX_PLAN_BYTES, Member, Problem, Unseal, relevance};

/// Enough for a sealed archive inside a compressed one inside an artifact.
const MAX_LAYERS: usize = 5;
const SNIFFED_BYTES: u64 = 1024;
const DOUBLED_BYTES: u64 = 4 << 20;

pub(super) struct Unpacker<'u> {
    pub members: Vec<Member>,
    unseal: Option<Unseal<'u>>,
    /// The bytes that may yet be inflated.
    pub room: u64,
}

#[derive(Clone, Default)]
pub(super) struct Place {
    /// Empty for the input itself.
    path: String,
    layers: usize,
    sealed: bool,
}

enum Form {
    Zip,
    Gzip,
    Tar,
    Sealed,
    Text,
    Binary,
}

impl Place {
    pub fn member(&self, name: &str) -> Place {
        let name = name.replace('\\', "/");
        let name = name.trim_start_matches("./");
        let path = if self.path.is_empty() { name.into() } else { format!("{}/{name}", self.path) };
        Place { path, ..self.clone() }
    }
}

impl<'u> Unpacker<'u> {
    pub fn new(unseal: Option<Unseal<'u>>) -> Self {
        Unpacker { members: Vec::new(), unseal, room: MAX_INFLATED_BYTES }
    }

    /// `size` is what the stream claims to hold, or 0. It only makes a refusal quicker.
    pub fn stream(&mut self, place: Place, size: u64, reader: &mut dyn Read) {
        match self.take(&place, size, reader) {
            Ok(bytes) => self.bytes(place, bytes),
            Err(problem) => self.keep(place, Err(problem)),
        }
    }

    pub fn bytes(&mut self, place: Place, bytes: Vec<u8>) {
        let inner = Place { layers: place.layers + 1, ..place.clone() };
        let opened = match form(&bytes) {
            Form::Text | Form::Binary if bytes.len() as u64 > MAX_PLAN_BYTES => {
                Err(Problem::TooLarge)
            }
            Form::Text | Form::Binary => return self.keep(place, Ok(bytes)),
            _ if place.layers == MAX_LAYERS => Err(Problem::TooDeep),
            Form::Zip => self.zip(&inner, &bytes),
            Form::Tar => self.tar(&inner, &bytes).map_err(|_| Problem::Damaged),
            Form::Gzip => return self.stream(inner, 0, &mut MultiGzDecoder::new(&*bytes)),
            Form::Sealed => self
                .unseal
                .map_or(Err(Problem::Sealed), |unseal| unseal(&bytes).map_err(Problem::Unsealing))
                .map(|opened| self.bytes(Place { sealed: true, ..inner }, opened)),
        };
        if let Err(problem) = opened {
            self.keep(place, Err(problem));
        }
    }

    pub fn keep(&mut self, place: Place, content: Result<Vec<u8>, Problem>) {
        let Place { path, sealed, .. } = place;
        self.members.push(Member { path, sealed, content, decoded: OnceLock::new() });
    }

    fn take(
        &mut self,
        place: &Place,
        size: u64,
        reader: &mut dyn Read,
    ) -> Result<Vec<u8>, Problem> {
        let failed = |error: io::Error| match (place.layers, error.kind()) {
            (0, kind) | (_, kind @ io::ErrorKind::OutOfMemory) => Problem::Io(kind),
            _ => Problem::Damaged,
        };
        let mut bytes = Vec::new();
        reader.take(SNIFFED_BYTES).read_to_end(&mut bytes).map_err(failed)?;
        let (limit, refusal) = match form(&bytes) {
            // Programs and images travel with plans, and need not be unpacked.
            Form::Binary if !place.path.is_empty() && !relevance::is_json_name(&place.path) => {
                return Err(Problem::NoPlan);
            }
            Form::Text | Form::Binary if self.room > MAX_PLAN_BYTES => {
                (MAX_PLAN_BYTES, Problem::TooLarge)
            }
            _ => (self.room, Problem::InflatesTooFar),
        };
        if size > limit {
            return Err(refusal);
        }
        let read = read_rest(reader, &mut bytes, size, limit + 1);
        self.room = self.room.saturating_sub(bytes.len() as u64);
        read.map_err(failed)?;
        if bytes.len() as u64 > limit { Err(refusal) } else { Ok(bytes) }
    }

    fn zip(&mut self, place: &Place, bytes: &[u8]) -> Result<(), Problem> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Problem::Damaged)?;
        if ["tfplan", "tfstate"].iter().all(|name| archive.index_for_name(name).is_some()) {
            return Err(Problem::BinaryPlan);
        }
        // The second of two members with one name hides the first.
        if archive.has_duplicate_names() {
            return Err(Problem::Damaged);
        }
        if listed_size(&archive) > self.room {
            return Err(Problem::InflatesTooFar);
        }
        for index in 0..archive.len() {
            let mut file = archive.by_index(index).map_err(|_| Problem::Damaged)?;
            let member = place.member(&file.name().map_err(|_| Problem::Damaged)?);
            if file.is_file() && relevance::is_searched(&member.path) {
                self.stream(member, file.size(), &mut file);
            }
            if self.room == 0 {
                return Err(Problem::InflatesTooFar);
            }
        }
        Ok(())
    }

    fn tar(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        for entry in tar::Archive::new(bytes).entries()? {
            let mut entry = entry?;
            let member = place.member(&String::from_utf8_lossy(&entry.path_bytes()));
            if entry.header().entry_type().is_file() && relevance::is_searched(&member.path) {
                self.stream(member, entry.size(), &mut entry);
            }
        }
        Ok(())
    }
}

/// Reads until `bytes` has `most`. A buffer that kept doubling would leave as much again with the
/// allocator, so one that outgrows its declared `size` takes the most at once: unused pages are free.
fn read_rest(reader: &mut dyn Read, bytes: &mut Vec<u8>, size: u64, most: u64) -> io::Result<()> {
    let lacking = |bytes: &Vec<u8>, goal: u64| goal.saturating_sub(bytes.len() as u64);
    bytes.try_reserve_exact(lacking(bytes, size) as usize)?;
    let expected = most.min(size + DOUBLED_BYTES);
    reader.take(lacking(bytes, expected)).read_to_end(bytes)?;
    if lacking(bytes, expected) == 0 {
        // Where that much cannot be had, doubling may still do.
        let _ = bytes.try_reserve_exact(lacking(bytes, most) as usize);
        reader.take(lacking(bytes, most)).read_to_end(bytes)?;
        bytes.shrink_to_fit();
    }
    Ok(())
}

pub(super) fn declared_size(bytes: &[u8]) -> u64 {
    match form(bytes) {
        Form::Zip => ZipArchive::new(Cursor::new(bytes)).map_or(0, |it| listed_size(&it)),
        Form::Gzip => bytes.last_chunk().map_or(0, |size| u32::from_le_bytes(*size).into()),
        Form::Tar | Form::Sealed => bytes.len() as u64,
        Form::Text | Form::Binary => 0,
    }
}

/// The library's own total is unknown for an archive that was written as a stream, as artifacts are.
fn listed_size(archive: &ZipArchive<Cursor<&[u8]>>) -> u64 {
    let entries = (0..archive.len()).filter_map(|index| archive.by_index_data(index).ok());
    entries.fold(0, |total, entry| total.saturating_add(entry.size()))
}

fn form(bytes: &[u8]) -> Form {
    let head = &bytes[..bytes.len().min(SNIFFED_BYTES as usize)];
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| head.starts_with(mark));
    if starts(&[b"PK\x03\x04", b"PK\x05\x06"]) {
        Form::Zip
    } else if starts(&[b"\x1f\x8b"]) {
        Form::Gzip
    } else if starts(&[b"age-encryption.org/", b"-----BEGIN AGE ENCRYPTED FILE-----"]) {
        Form::Sealed
    } else if !head.contains(&0) || encoding_rs::Encoding::for_bom(head).is_some() {
        Form::Text
    } else if head.get(257..262) == Some(b"ustar") {
        Form::Tar
    } else {
        Form::Binary
    }
}
