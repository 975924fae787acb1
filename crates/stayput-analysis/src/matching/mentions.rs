//! Finds where a value mentions an old object's ID.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashMap;
use stayput_terraform::Value;

use super::texts::each_text;
use crate::hash;
use crate::providers::normalise::Spelling;

/// A value that more objects than this hold points at none of them.
const MAX_HOLDERS: usize = 8;
const MIN_EMBEDDED: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Mention {
    pub parent: usize,
    /// The value is the parent's ID and nothing else.
    pub whole: bool,
}

/// The old objects that each string stands for.
#[derive(Default)]
pub struct Handles {
    holders: HashMap<u64, Vec<usize>>,
    lengths: BTreeSet<usize>,
}

impl Handles {
    pub fn insert(&mut self, stack: usize, text: &str, old: usize) {
        if !text.is_empty() {
            let holders = self.holders.entry(hash::of((stack, text))).or_default();
            if holders.last() != Some(&old) {
                holders.push(old);
            }
            self.lengths.insert(text.len());
        }
    }

    /// Whether some are too short to be found inside a text, as a small number is.
    pub fn has_short(&self) -> bool {
        self.lengths.first().is_some_and(|&length| length < MIN_EMBEDDED)
    }

    fn get(&self, stack: usize, text: &str) -> Option<&[usize]> {
        self.holders
            .get(&hash::of((stack, text)))
            .map(Vec::as_slice)
            .filter(|it| it.len() <= MAX_HOLDERS)
    }

    /// The holders of the longest handles that stand in a text as whole words.
    fn within(&self, stack: usize, text: &str) -> Vec<usize> {
        let is_edge = |at: usize| {
            let is_word = |at: Option<usize>| {
                at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_alphanumeric)
            };
            !(is_word(at.checked_sub(1)) && is_word(Some(at)))
        };
        let (mut found, mut start) = (Vec::new(), 0);
        while start < text.len() {
            // A random suffix is often glued to a name.
            let is_suffix = |length: usize| start + length == text.len() && length >= 4;
            let at_edge = is_edge(start);
            let rest = text.len() - start;
            let mut fitting = self
                .lengths
                .range(if at_edge { MIN_EMBEDDED.min(rest + 1)..rest + 1 } else { rest..rest + 1 })
                .rev();
            let longest = fitting.find_map(|&length| {
                let fits = is_suffix(length) || (at_edge && is_edge(start + length));
                Some((length, self.get(stack, text.get(start..start + length).filter(|_| fits)?)?))
            });
            found.extend_from_slice(longest.map_or(&[], |(_, holders)| holders));
            start += longest.map_or(1, |(length, _)| length);
        }
        found
    }
}

/// Where to look for which handles.
#[derive(Clone, Copy)]
pub struct Search<'s> {
    /// Tried in order: the attribute that is referred to, then the usual ones.
    pub handles: &'s [Rc<Handles>; 2],
    pub stack: usize,
    pub spelling: Spelling,
}

impl Search<'_> {
    pub fn all(self, value: &Value) -> Vec<Mention> {
        distinct(value.texts().into_iter().flat_map(|text| self.in_text(text)).collect())
    }

    /// By the hash of the innermost key that each stands under, in a JSON document too.
    pub fn by_key(self, value: &Value) -> HashMap<u64, Vec<Mention>> {
        let mut found = HashMap::<u64, Vec<Mention>>::default();
        each_text(
            value,
            hash::of(""),
            |_, key| hash::of(key),
            |key, text| {
                self.in_text(text).for_each(|mention| found.entry(key).or_default().push(mention));
            },
        );
        found.into_iter().map(|(key, mentions)| (key, distinct(mentions))).collect()
    }

    fn in_text(self, text: &str) -> impl Iterator<Item = Mention> + use<> {
        let Search { handles, stack, spelling } = self;
        let text = spelling.fold(text);
        let within = || handles.iter().map(|it| it.within(stack, &text)).find(|it| !it.is_empty());
        let (parents, whole) = match handles.iter().find_map(|handles| handles.get(stack, &text)) {
            Some(holders) => (holders.to_vec(), true),
            None => (within().unwrap_or_default(), false),
        };
        parents.into_iter().map(move |parent| Mention { parent, whole })
    }
}

fn distinct(mut mentions: Vec<Mention>) -> Vec<Mention> {
    mentions.sort_by_key(|mention| mention.parent);
    mentions.dedup_by_key(|mention| mention.parent);
    mentions
}
