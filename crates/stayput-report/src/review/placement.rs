//! Turns edits into suggestions that can be committed singly or all at once.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use stayput_analysis::{Edit, Finding};
use stayput_terraform::Tree;
use stayput_terraform::source::split;

use super::anchor::{self, Anchor};
use super::{Diff, Suggestion, key};
use crate::markdown::{self, escape};
use crate::words::count;

/// Up to this many edits each go beside their own block. More are gathered by file or by module.
const FEW: usize = 12;
/// Leaves room in a comment for the explanation and the edits' keys.
const MAX_BLOCKS_BYTES: usize = 40_000;
const MAX_EXPLANATION_BYTES: usize = 6_000;
const MAX_FINDINGS_NAMED: usize = 3;

/// An edit, with the first finding that it cures.
#[derive(Clone, Copy)]
pub(super) struct Cure<'a> {
    pub edit: &'a Edit,
    pub finding: &'a Finding,
}

pub(super) struct Placer<'a> {
    head: &'a Tree,
    diff: &'a Diff,
    /// A batch takes one suggestion for each line.
    taken: HashSet<(&'a str, usize)>,
    anchors: HashMap<(&'a str, &'a str), Vec<Anchor<'a>>>,
}

impl<'a> Placer<'a> {
    pub fn new(head: &'a Tree, diff: &'a Diff, taken: HashSet<(&'a str, usize)>) -> Self {
        Placer { head, diff, taken, anchors: HashMap::new() }
    }

    pub fn can_place(&mut self, edit: &'a Edit) -> bool {
        match &edit.blocks {
            Some(blocks) => blocks.len() <= MAX_BLOCKS_BYTES && !self.anchors(edit).is_empty(),
            None => self.replacement(edit).is_some(),
        }
    }

    /// At most `room` suggestions. Edits in place come first, having no choice of lines.
    pub fn place(&mut self, cures: Vec<Cure<'a>>, room: usize) -> Vec<Suggestion> {
        let (additions, in_place): (Vec<_>, Vec<_>) =
            cures.into_iter().partition(|cure| cure.edit.blocks.is_some());
        let replace = |cure: Cure<'a>| {
            let (lines, text) = self.replacement(cure.edit)?;
            Some(self.suggest(&cure.edit.file, lines, &text, &[cure]))
        };
        let mut suggestions: Vec<_> = in_place.into_iter().filter_map(replace).take(room).collect();
        let groups = self.gather(additions);
        let add = |cures: &[Cure<'a>]| {
            let anchor = self.nearest(cures[0])?;
            let blocks: Vec<_> = cures.iter().filter_map(|it| it.edit.blocks.as_deref()).collect();
            let text = anchor.with(&blocks.join("\n"));
            Some(self.suggest(anchor.file, anchor.line..=anchor.line, &text, cures))
        };
        let room = room - suggestions.len();
        suggestions.extend(groups.iter().flat_map(|it| within_size(it)).filter_map(add).take(room));
        suggestions
    }

    /// Groups of additions, each for one module, in the order of their first findings.
    fn gather(&mut self, additions: Vec<Cure<'a>>) -> Vec<Vec<Cure<'a>>> {
        let files: HashSet<_> = additions.iter().map(|cure| home(*cure)).collect();
        let (mut groups, mut positions) = (Vec::<Vec<_>>::new(), HashMap::new());
        for &cure in &additions {
            let place = match (additions.len(), files.len()) {
                (..=FEW, _) => self.nearest(cure).map(|anchor| (anchor.file, anchor.line)),
                (_, ..=FEW) => Some((home(cure), 0)),
                _ => None,
            };
            let position = *positions.entry((module_of(cure.edit), place)).or_insert(groups.len());
            groups.resize_with(groups.len().max(position + 1), Vec::new);
            groups[position].push(cure);
        }
        groups
    }

    fn anchors(&mut self, edit: &'a Edit) -> &[Anchor<'a>] {
        let find = || anchor::anchors(&edit.file, self.head, self.diff);
        self.anchors.entry(module_of(edit)).or_insert_with(find)
    }

    fn nearest(&mut self, cure: Cure<'a>) -> Option<Anchor<'a>> {
        let file = home(cure);
        let line = match &cure.finding.location {
            Some(place) if place.file == file => place.line,
            _ => anchor::line_at(self.head.text(file).unwrap_or_default(), cure.edit.range.start),
        };
        let anchors = self.anchors(cure.edit).to_vec();
        let free = anchors.into_iter().filter(|it| !self.taken.contains(&(it.file, it.line)));
        free.min_by_key(|anchor| anchor.distance(file, line))
    }

    fn replacement(&self, edit: &'a Edit) -> Option<(RangeInclusive<usize>, String)> {
        anchor::replacement(edit, self.head, self.diff).filter(|(lines, text)| {
            let is_free = |line| !self.taken.contains(&(edit.file.as_str(), line));
            text.len() <= MAX_BLOCKS_BYTES && lines.clone().all(is_free)
        })
    }

    fn suggest(
        &mut self,
        path: &'a str,
        lines: RangeInclusive<usize>,
        text: &str,
        cures: &[Cure],
    ) -> Suggestion {
        self.taken.extend(lines.clone().map(|line| (path, line)));
        Suggestion {
            path: path.to_owned(),
            lines,
            body: format!("{}\n\n{}", explain(cures), escape::fence("suggestion", text)),
            keys: cures.iter().map(|cure| key(cure.edit)).collect(),
        }
    }
}

fn module_of(edit: &Edit) -> (&str, &str) {
    (split(&edit.file).0, anchor::extension(&edit.file))
}

/// The file in which the blocks are best offered: that of the changed block, if it is in their module.
fn home(Cure { edit, finding }: Cure<'_>) -> &str {
    let changed = finding.location.as_ref().map(|place| place.file.as_str());
    changed.filter(|file| split(file).0 == split(&edit.file).0).unwrap_or(&edit.file)
}

fn within_size<'c, 'a>(mut cures: &'c [Cure<'a>]) -> impl Iterator<Item = &'c [Cure<'a>]> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let fitting = cures.iter().take_while(|cure| {
            bytes += cure.edit.blocks.as_ref().map_or(0, String::len);
            bytes <= MAX_BLOCKS_BYTES
        });
        cures.split_off(..fitting.count().max(1))
    })
}

fn explain(cures: &[Cure]) -> String {
    let mut seen = HashSet::new();
    let findings: Vec<_> =
        cures.iter().map(|cure| cure.finding).filter(|it| seen.insert(&it.message)).collect();
    let text = match findings[..] {
        [finding] => Some(markdown::explanation(finding)),
        _ => (findings.len() <= MAX_FINDINGS_NAMED).then(|| {
            findings.iter().map(|it| format!("- {}.\n", escape::prose(&it.message))).collect()
        }),
    };
    match text.filter(|text| text.len() <= MAX_EXPLANATION_BYTES) {
        Some(text) => text.trim_end().to_owned(),
        None => {
            format!("Commit this to settle {} in the summary.", count(findings.len(), "finding"))
        }
    }
}
