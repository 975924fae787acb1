//! The arguments that a nameless type's `id` is made of, as its old objects show them.
//!
//! No schema says that a row is known by one value in its document, but its `id` repeats that value.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use stayput_terraform::Value;

use super::profile::step;
use super::texts::{are_edges, each_text};
use crate::providers::roles::{Role, Roles, nested_role};

/// A shorter text, or a number, can be in an `id` by chance.
const MIN_PART: usize = 2;

/// An attribute, and a path in it.
type Place<'a> = (&'a str, u32);

#[derive(Default)]
pub struct IdParts<'a> {
    places: HashMap<Place<'a>, Sightings>,
    roles: HashMap<&'a str, Role>,
    ids: HashSet<&'a str>,
    /// Some object has a name, keys, or an `id` that repeats no setting.
    is_void: bool,
    /// The parts may not be all that tells two objects apart.
    is_partial: bool,
}

/// What the values in one place were.
#[derive(Default)]
struct Sightings {
    some_in_id: bool,
    some_doubtful: bool,
}

impl<'a> IdParts<'a> {
    pub fn learn(&mut self, kind: &str, object: &'a Value<'a>) {
        if !self.is_void && self.read(kind, object).is_none() {
            *self = IdParts { is_void: true, ..IdParts::default() };
        }
    }

    pub fn are_known(&self) -> bool {
        !self.ids.is_empty()
    }

    pub fn include(&self, attribute: &str, path: u32) -> bool {
        self.are_known() && self.places.get(&(attribute, path)).is_some_and(|it| !it.some_doubtful)
    }

    pub fn lie_within(&self, attribute: &str) -> bool {
        self.places.iter().any(|(&(name, _), seen)| name == attribute && !seen.some_doubtful)
    }

    /// Whether objects that agree in these parts, and in their parents, would have one `id`.
    pub fn are_whole(&self) -> bool {
        self.are_known() && !self.is_partial
    }

    fn note(&mut self, place: Place<'a>, text: &str, is_in_id: bool) -> bool {
        let is_part = is_in_id && text.len() >= MIN_PART && text.contains(char::is_alphabetic);
        let seen = self.places.entry(place).or_default();
        seen.some_in_id |= is_in_id;
        seen.some_doubtful |= !is_part;
        self.is_partial |= seen.some_in_id && seen.some_doubtful;
        is_part
    }

    fn read(&mut self, kind: &str, object: &'a Value<'a>) -> Option<()> {
        let id = object.expose_member("id")?;
        let (mut candidates, roles) = (Vec::new(), Roles::of(kind, false));
        for (name, value) in object.members().iter().filter(|(_, value)| !value.is_empty()) {
            match *self.roles.entry(name).or_insert_with(|| roles.role(name)) {
                Role::Name | Role::Key => return None,
                role if nested_role(name, role, "name") == Role::Name => return None,
                Role::Ignored | Role::Tag => {}
                role => each_text(value, 0, step, |path, text| {
                    let place = (role == Role::Setting).then_some((&**name, path));
                    if id.contains(text) {
                        candidates.push((text.to_owned(), place));
                    } else if let Some(place) = place {
                        self.note(place, text, false);
                    }
                }),
            }
        }
        // The longest go first, so that a word of the parent's name is not taken for a setting.
        candidates.sort_by(|(a, _), (b, _)| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        let (mut rest, mut has_part) = (id.to_owned(), false);
        for alike in candidates.chunk_by(|a, b| a.0 == b.0) {
            let is_in_id = cut(&mut rest, &alike[0].0);
            for place in alike.iter().filter_map(|(_, place)| *place) {
                has_part |= self.note(place, &alike[0].0, is_in_id);
            }
        }
        // Digits that no argument explains were assigned by the cloud.
        self.is_partial |= rest.contains(|c: char| c.is_ascii_digit()) || !self.ids.insert(id);
        has_part.then_some(())
    }
}

/// Takes a part out of an `id`, if it stands there as whole words.
fn cut(id: &mut String, part: &str) -> bool {
    let mut spans = id.match_indices(part).map(|(at, _)| at..at + part.len());
    let found = spans.find(|span| are_edges(&id[..span.start], &id[span.end..]));
    found.map(|span| id.replace_range(span, " ")).is_some()
}
