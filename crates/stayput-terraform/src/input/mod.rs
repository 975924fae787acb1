//! Plans and source as people hand them over: files, directories and archives. Nothing is written
//! to disk.

mod links;
mod problem;
mod relevance;
mod tarball;
mod text;
mod unpack;

use std::borrow::Cow;
use std::io::{self, Read};
use std::sync::OnceLock;

use rayon::prelude::*;

pub use links::{Listing, Wanted};
pub use problem::{InputError, Problem};
pub use relevance::searches_directory;
pub use tarball::{TarballError, read_tarball};
use unpack::{Place, Unpacker};

use crate::Plan;

pub const MAX_PLAN_BYTES: u64 = 512 << 20;
/// For everything in one archive or directory.
pub const MAX_INFLATED_BYTES: u64 = 2 << 30;

/// Opens an age file. Its error is a sentence that holds none of the content.
pub type Unseal<'u> = &'u (dyn Fn(&[u8]) -> Result<Vec<u8>, String> + Sync);

/// One file, archive or directory, told apart by content. It owns the text that its plans borrow.
pub struct Bundle {
    name: String,
    members: Vec<Member>,
}

struct Member {
    /// Empty for a bare file.
    path: String,
    sealed: bool,
    content: Result<Vec<u8>, Problem>,
    /// The text, where the bytes are not UTF-8 already.
    decoded: OnceLock<String>,
}

/// Never both empty. A problem beside plans is one more plan that could not be read.
#[derive(Default)]
pub struct Reading<'a> {
    pub plans: Vec<NamedPlan<'a>>,
    pub problems: Vec<InputError>,
}

pub struct NamedPlan<'a> {
    /// `NAME` or `NAME/MEMBER`, and then `#2` for the second plan in one file.
    pub name: String,
    pub plan: Plan<'a>,
    pub sealed: bool,
}

impl Bundle {
    pub fn open(name: &str, bytes: Vec<u8>) -> Bundle {
        Bundle::gather(name, None, |unpacker| unpacker.bytes(Place::default(), bytes))
    }

    /// Also opens age files, bare or in an archive. What it inflates comes out of `room`.
    pub fn open_sealed(name: &str, bytes: Vec<u8>, unseal: Unseal, room: &mut u64) -> Bundle {
        Bundle::gather(name, Some(unseal), |unpacker| {
            unpacker.room = *room;
            unpacker.bytes(Place::default(), bytes);
            *room = unpacker.room;
        })
    }

    /// Whether more room would have opened more.
    pub fn lacked_room(&self) -> bool {
        self.members.iter().any(|member| matches!(member.content, Err(Problem::InflatesTooFar)))
    }

    /// Takes each file's path and, if it could be opened, its size (or 0) and a reader. A lone file
    /// has the empty path. Nothing past a limit is read.
    pub fn from_files<R: Read>(
        name: &str,
        files: impl IntoIterator<Item = (String, io::Result<(u64, R)>)>,
    ) -> Bundle {
        Bundle::gather(name, None, |unpacker| {
            for (path, opened) in files {
                let place = Place::default().member(&path);
                match opened {
                    Ok((size, mut reader)) => unpacker.stream(place, size, &mut reader),
                    Err(error) => unpacker.keep(place, Err(Problem::Io(error.kind()))),
                }
            }
        })
    }

    /// How many bytes opening an input is expected to take beyond its own, by what it declares.
    pub fn inflated_size(bytes: &[u8]) -> u64 {
        unpack::declared_size(bytes).min(MAX_INFLATED_BYTES)
    }

    fn gather(name: &str, unseal: Option<Unseal>, fill: impl FnOnce(&mut Unpacker)) -> Bundle {
        let mut unpacker = Unpacker::new(unseal);
        fill(&mut unpacker);
        let mut members = unpacker.members;
        members.sort_by(|a, b| a.path.cmp(&b.path));
        Bundle { name: name.to_owned(), members }
    }

    pub fn read(&self) -> Reading<'_> {
        let results: Vec<_> = self.members.par_iter().map(Member::plans).collect();
        let (mut plans, mut plan_paths, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for (Member { path, sealed, .. }, result) in self.members.iter().zip(results) {
            let found = result.map_err(|problem| others.push((path.as_str(), problem)));
            for (number, plan) in (1..).zip(found.into_iter().flatten()) {
                let name = self.name_of(path);
                let name = if number == 1 { name } else { format!("{name}#{number}") };
                plans.push(NamedPlan { name, plan, sealed: *sealed });
                plan_paths.push(path.as_str());
            }
        }
        let problems = match others.as_slice() {
            [("", Problem::NotJson)] if !relevance::is_json_name(&self.name) => {
                vec![("", Problem::NoPlan)]
            }
            [("", _)] => others,
            _ => relevance::worth_reporting(&plan_paths, others),
        };
        let named = |(path, problem)| InputError { name: self.name_of(path), problem };
        Reading { plans, problems: problems.into_iter().map(named).collect() }
    }

    fn name_of(&self, path: &str) -> String {
        match path {
            "" => self.name.clone(),
            _ => format!("{}/{path}", self.name.trim_end_matches(['/', '\\'])),
        }
    }
}

impl Member {
    fn plans(&self) -> Result<Vec<Plan<'_>>, Problem> {
        let bytes = self.content.as_ref().map_err(Problem::clone)?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let plans = text::plans(match text {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.decoded.get_or_init(|| text),
        })?;
        // Replacement characters would make different names equal.
        if is_malformed { Err(Problem::Encoding) } else { Ok(plans) }
    }
}

#[cfg(test)]
mod tests;
