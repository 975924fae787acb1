//! Signs, read from text alone, of which among look-alike roots a plan is of.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use stayput_terraform::{Plan, Tree};

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty())
}

/// The words of a plan's name that tell it from others, and stay the same from run to run.
pub fn telling_words(name: &str) -> BTreeSet<String> {
    const COMMON: [&str; 24] = [
        "age",
        "artifact",
        "bin",
        "binary",
        "enc",
        "encrypted",
        "file",
        "human",
        "json",
        "log",
        "md",
        "opentofu",
        "out",
        "output",
        "pr",
        "raw",
        "saved",
        "summary",
        "terraform",
        "terragrunt",
        "text",
        "tf",
        "tofu",
        "txt",
    ];
    let is_id = |word: &str| {
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        digits == word.len()
            || (digits > 0 && word.len() >= 7 && word.bytes().all(|it| it.is_ascii_hexdigit()))
    };
    let name = name.to_lowercase();
    let telling =
        tokens(&name).filter(|it| !it.contains("plan") && !COMMON.contains(it) && !is_id(it));
    telling.map(str::to_owned).collect()
}

/// The words of a plan's path, which often repeat its root's.
pub(super) struct PlanName(Vec<String>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Affinity {
    /// The words in those parts of the directory's path that the name holds whole.
    words: usize,
    /// How many parts at the end of the path are among them.
    pub last_parts: usize,
}

impl PlanName {
    pub fn new(name: &str) -> Self {
        PlanName(tokens(name).map(str::to_lowercase).collect())
    }

    pub fn affinity(&self, directory: &str) -> Affinity {
        let words_held = |part: &str| {
            let length = tokens(part).count();
            let is_part = |run: &[String]| {
                run.iter().zip(tokens(part)).all(|(word, token)| word.eq_ignore_ascii_case(token))
            };
            if length > 0 && self.0.windows(length).any(is_part) { length } else { 0 }
        };
        let held = || directory.rsplit('/').map(words_held);
        Affinity { words: held().sum(), last_parts: held().take_while(|&it| it > 0).count() }
    }
}

/// How many of the words, each in quotes, any file of the directory holds.
pub(super) fn quoted_words(tree: &Tree, directory: &str, words: &HashSet<&str>) -> usize {
    if words.is_empty() {
        return 0;
    }
    let pieces = tree.files_in(directory).flat_map(|file| file.text.split('"'));
    pieces.filter(|piece| words.contains(piece)).collect::<HashSet<_>>().len()
}

/// The one directory with the most literals of its own among the plan's values. This tells roots
/// apart that differ only in `locals`, which a plan's configuration lacks.
pub(super) fn by_own_literals<'d>(
    plan: &Plan,
    tree: &Tree,
    directories: &[&'d str],
) -> Option<&'d str> {
    let mut owners = HashMap::<&str, Option<&str>>::default();
    for &directory in directories {
        let lines = tree.files_in(directory).flat_map(|file| file.text.lines());
        let assigned = lines.filter_map(|line| line.split_once('=')?.1.trim().strip_prefix('"'));
        for literal in assigned.filter_map(|rest| Some(rest.split_once('"')?.0)) {
            let owner = owners.entry(literal).or_insert(Some(directory));
            *owner = owner.filter(|&owner| owner == directory);
        }
    }
    owners.retain(|literal, owner| owner.is_some() && literal.len() > 1);
    let mut votes = HashMap::<&str, usize>::default();
    for change in plan.changes.iter().filter(|change| change.action.is_declared()) {
        if owners.is_empty() {
            break;
        }
        change.after().any_leaf(&mut |leaf| {
            let words = leaf.expose().into_iter().flat_map(|text| tokens(text).chain([text]));
            for owner in words.filter_map(|word| owners.remove(word)?) {
                *votes.entry(owner).or_default() += 1;
            }
            false
        });
    }
    let (&winner, &most) = votes.iter().max_by_key(|&(_, votes)| votes)?;
    let others = votes.values().sum::<usize>() - most;
    (most > 2 * others).then_some(winner)
}
