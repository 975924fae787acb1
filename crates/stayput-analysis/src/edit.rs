//! Changes to source files.

use std::collections::BTreeMap;
use std::ops::Range;

use stayput_terraform::Tree;

/// Replaces a range of a file in the head tree. Edits never overlap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// Relative to the top of the repository. It may not exist yet.
    pub file: String,
    /// Bytes of the file's text; empty for an insertion.
    pub range: Range<usize>,
    /// In the file's own line endings. Where `range` is empty, it goes at a line's end or in a new file.
    pub text: String,
    /// Set when the edit only adds top-level blocks in native syntax: those blocks, with `\n` after
    /// every line. They work as well between any two blocks of the module's other native files.
    pub blocks: Option<String>,
}

/// The new text of every file that the edits touch. Insertions at one place keep their order.
pub fn apply_edits<'e>(
    tree: &Tree,
    edits: impl IntoIterator<Item = &'e Edit>,
) -> BTreeMap<String, String> {
    let mut by_file: BTreeMap<&str, Vec<&Edit>> = BTreeMap::new();
    for edit in edits {
        by_file.entry(&edit.file).or_default().push(edit);
    }
    let rewritten = by_file.into_iter().map(|(path, mut edits)| {
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let old = tree.text(path).unwrap_or_default();
        let mut new = String::with_capacity(old.len());
        let mut copied = 0;
        for edit in edits {
            new.push_str(&old[copied..edit.range.start]);
            // The blank line that sets added blocks apart has no place at the top of a file.
            new.push_str(if new.is_empty() {
                edit.text.trim_start_matches(['\r', '\n'])
            } else {
                &edit.text
            });
            copied = edit.range.end;
        }
        let is_at_top = new.is_empty() && copied > 0;
        new.push_str(if is_at_top { old[copied..].trim_start() } else { &old[copied..] });
        (path.to_owned(), new)
    });
    rewritten.collect()
}
