//! The lines of a pull request's head that can take a comment.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use diffy::{Line, Patch};

#[derive(Default)]
pub struct Diff {
    files: HashMap<String, HashMap<usize, Row>>,
}

struct Row {
    text: String,
    /// Equal for lines that no deletion and no hunk's edge separates.
    stretch: usize,
}

impl Diff {
    /// Takes a file's hunks as GitHub gives them, without headers. If they do not parse, the file
    /// gets no comments.
    pub fn add(&mut self, path: &str, hunks: &str) {
        let Ok(patch) = Patch::from_str(hunks) else { return };
        let (rows, mut stretch) = (self.files.entry(path.to_owned()).or_default(), 0);
        for hunk in patch.hunks() {
            let mut number = hunk.new_range().start();
            stretch += 1;
            for line in hunk.lines() {
                let (Line::Context(text) | Line::Insert(text)) = line else {
                    stretch += 1;
                    continue;
                };
                rows.insert(number, Row { text: text.trim_end().to_owned(), stretch });
                number += 1;
            }
        }
    }

    pub(super) fn has_file(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// Whether a suggestion may replace these lines, the first of which reads `first_text`.
    /// The text differs for a symbolic link, whose diff shows where it leads.
    pub(super) fn admits(
        &self,
        path: &str,
        lines: RangeInclusive<usize>,
        first_text: &str,
    ) -> bool {
        let row = |number| self.files.get(path)?.get(number);
        row(lines.start()).zip(row(lines.end())).is_some_and(|(first, last)| {
            first.stretch == last.stretch && first.text == first_text.trim_end()
        })
    }
}
