//! A pull request's diff, as far as the API shows it and comments depend on it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use diffy::{DiffOptions, Line};
use serde_json::{Value, json};

use crate::Files;

/// Line numbers, counted from 1.
pub type Lines = RangeInclusive<usize>;

pub struct FileDiff<'a> {
    path: &'a str,
    old: Option<&'a str>,
    new: Option<&'a str>,
}

pub fn changed<'a>(old: &'a Files, new: &'a Files) -> Vec<FileDiff<'a>> {
    let paths: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let differing = paths.into_iter().filter(|path| old.get(*path) != new.get(*path));
    differing.map(|path| FileDiff::of(path, old, new)).collect()
}

impl<'a> FileDiff<'a> {
    pub fn of(path: &'a str, old: &'a Files, new: &'a Files) -> Self {
        let text = |files: &'a Files| files.get(path).map(|bytes| str::from_utf8(bytes).unwrap());
        FileDiff { path, old: text(old), new: text(new) }
    }

    pub fn json(&self) -> Value {
        let status = match (self.old, self.new) {
            (None, _) => "added",
            (_, None) => "removed",
            _ => "modified",
        };
        let patch = self.patch(3).to_string();
        let hunks = patch.find("@@").map(|start| patch[start..].trim_end_matches('\n'));
        json!({"filename": self.path, "status": status, "patch": hunks})
    }

    /// Whether these lines of the new text lie within one hunk, context included.
    pub fn shows(&self, lines: &Lines) -> bool {
        let patch = self.patch(3);
        let mut hunks = patch.hunks().iter().map(|hunk| hunk.new_range().range());
        hunks.any(|hunk| hunk.contains(lines.start()) && hunk.contains(lines.end()))
    }

    /// Whether the diff has deleted lines among these lines of the new text.
    pub fn deletes_within(&self, lines: &Lines) -> bool {
        let rows = self.rows();
        let row = |line: usize| rows.iter().position(|(_, new)| *new == Some(line)).unwrap();
        row(*lines.end()) - row(*lines.start()) != lines.end() - lines.start()
    }

    /// Where these lines of the old text are in the new one, unless they were touched.
    pub fn follow(&self, lines: &Lines) -> Option<Lines> {
        if self.old == self.new {
            return Some(lines.clone());
        }
        let rows = self.rows();
        let first = rows.iter().position(|(old, _)| *old == Some(*lines.start()))?;
        let spanned = rows.get(first..first + lines.clone().count())?;
        let is_untouched = spanned.iter().all(|(old, new)| old.is_some() && new.is_some());
        is_untouched.then_some(spanned.first()?.1?..=spanned.last()?.1?)
    }

    /// Every line's number in the old text and in the new.
    fn rows(&self) -> Vec<(Option<usize>, Option<usize>)> {
        let patch = self.patch(u32::MAX as usize);
        let (mut old, mut new) = (1.., 1..);
        let number = |line: &Line<str>| match line {
            Line::Context(_) => (old.next(), new.next()),
            Line::Delete(_) => (old.next(), None),
            Line::Insert(_) => (None, new.next()),
        };
        patch.hunks().iter().flat_map(|hunk| hunk.lines()).map(number).collect()
    }

    fn patch(&self, context: usize) -> diffy::Patch<'a, str> {
        let (old, new) = (self.old.unwrap_or_default(), self.new.unwrap_or_default());
        DiffOptions::new().set_context_len(context).create_patch(old, new)
    }
}
