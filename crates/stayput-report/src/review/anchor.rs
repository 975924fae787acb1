//! Where an edit can be offered. A suggestion repeats the lines that it replaces, so only lines
//! that hold no value will do.

use std::ops::RangeInclusive;

use stayput_analysis::Edit;
use stayput_terraform::Tree;
use stayput_terraform::config::{self, Block};
use stayput_terraform::source::{self, File};

use super::Diff;

/// A line of the diff beside which top-level blocks can be added.
#[derive(Clone, Copy)]
pub(super) struct Anchor<'t> {
    pub file: &'t str,
    pub line: usize,
    text: &'t str,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    BlockEnd {
        start: usize,
    },
    Blank,
    BlockStart,
    /// Blocks added here would come between a comment and what it is about.
    CommentedBlockStart,
}

impl Anchor<'_> {
    /// What replaces the line: itself, and the blocks on its outer side.
    pub fn with(&self, blocks: &str) -> String {
        match self.kind {
            Kind::BlockEnd { .. } => format!("{}\n\n{blocks}", self.text),
            Kind::Blank => format!("\n{blocks}\n"),
            Kind::BlockStart | Kind::CommentedBlockStart => format!("{blocks}\n{}\n", self.text),
        }
    }

    /// Lower is better for blocks that belong with the block at this line. Its own end is best.
    pub fn distance(&self, file: &str, line: usize) -> impl Ord + use<> {
        let lines = match self.kind {
            _ if self.file != file => usize::MAX,
            Kind::BlockEnd { start } if (start..=self.line).contains(&line) => 0,
            _ => 1 + self.line.abs_diff(line),
        };
        (self.kind == Kind::CommentedBlockStart, lines)
    }
}

/// The anchors in the files that could stand in for `edited`: those of its module and syntax.
pub(super) fn anchors<'t>(edited: &str, head: &'t Tree, diff: &Diff) -> Vec<Anchor<'t>> {
    let is_hidden_from_tofu =
        |path: &str| path.ends_with(".tf") && head.file(&source::tofu_twin(path)).is_some();
    let is_peer = |path: &str| {
        extension(path) == extension(edited)
            && source::is_configuration(source::split(path).1)
            && !source::is_override(path)
            && is_hidden_from_tofu(path) == is_hidden_from_tofu(edited)
    };
    (head.files_in(source::split(edited).0))
        .filter(|file| file.editable && diff.has_file(&file.path) && is_peer(&file.path))
        .flat_map(between_blocks)
        .filter(|anchor| diff.admits(anchor.file, anchor.line..=anchor.line, anchor.text))
        .collect()
}

pub(super) fn extension(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or_default()
}

fn between_blocks(file: &File) -> Vec<Anchor<'_>> {
    let Ok(body) = config::parse(&file.path, &file.text) else { return Vec::new() };
    let mut blocks = body.blocks.iter().peekable();
    let (mut anchors, mut start, mut previous) = (Vec::new(), 0, "");
    let mut may_be_in_comment = false;
    for (line, whole) in (1..).zip(file.text.split_inclusive('\n')) {
        let (text, verbatim) = (whole.trim_end(), whole.trim_end_matches(['\r', '\n']));
        while blocks.next_if(|block| block.span.end <= start).is_some() {}
        let end = start + text.len();
        let kind = match blocks.peek().filter(|block| block.span.start <= end) {
            Some(Block { span, line: first, .. })
                if span.end == end && is_bare_end(text, span.start == start) =>
            {
                Some(Kind::BlockEnd { start: *first })
            }
            Some(Block { span, .. })
                if span.start == start && text.strip_suffix('{').is_some_and(is_header) =>
            {
                let is_commented = !matches!(previous, "" | "}");
                Some(if is_commented { Kind::CommentedBlockStart } else { Kind::BlockStart })
            }
            None if text.is_empty() && !may_be_in_comment => Some(Kind::Blank),
            _ => None,
        };
        may_be_in_comment = kind.is_none() && (may_be_in_comment || text.contains("/*"));
        anchors.extend(kind.map(|kind| Anchor { file: &file.path, line, text: verbatim, kind }));
        (start, previous) = (start + whole.len(), text);
    }
    anchors
}

fn is_bare_end(text: &str, is_whole_block: bool) -> bool {
    text == "}" || (is_whole_block && text.strip_suffix("{}").is_some_and(is_header))
}

/// Whether it is a block's type and labels, and nothing else.
fn is_header(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || "_- \"".contains(c))
}

/// The lines that an edit in place touches and what they become, if they can be suggested.
pub(super) fn replacement(
    edit: &Edit,
    head: &Tree,
    diff: &Diff,
) -> Option<(RangeInclusive<usize>, String)> {
    let text = &head.file(&edit.file).filter(|file| file.editable)?.text;
    let (before, after) = (text.get(..edit.range.start)?, text.get(edit.range.end..)?);
    let replaced = &text[edit.range.clone()];
    let lead = before.rsplit('\n').next()?;
    let tail = match replaced.ends_with('\n') && lead.is_empty() {
        true => "",
        false => after.split_inclusive('\n').next().unwrap_or_default(),
    };
    if !holds_no_value(lead) || !tail.trim().is_empty() {
        return None;
    }
    let old = format!("{lead}{replaced}{tail}");
    let first = line_at(text, edit.range.start);
    let lines = first..=first + old.lines().count().checked_sub(1)?;
    let new = format!("{lead}{}{tail}", edit.text).lines().flat_map(|line| [line, "\n"]).collect();
    diff.admits(&edit.file, lines.clone(), old.lines().next()?).then_some((lines, new))
}

/// Whether the start of a line is punctuation, an argument's name, or part of an address.
fn holds_no_value(lead: &str) -> bool {
    match lead.split_once('=') {
        Some((name, value)) => {
            matches!(name.trim(), "from" | "to") || (is_header(name) && value.trim().is_empty())
        }
        None => matches!(lead.trim(), "" | "}"),
    }
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
