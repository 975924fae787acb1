//! Turns new and wrong blocks into edits, each once, however many findings ask for it.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use smol_str::SmolStr;
use stayput_terraform::config::Block;
use stayput_terraform::{Address, source};

use super::placer::Placer;
use super::{Remedy, hcl};
use crate::Edit;
use crate::context::Context;
use crate::words::grouped;

pub struct NewBlock<'a> {
    pub kind: &'static str,
    /// `None` where the source is not at hand.
    pub directory: Option<&'a str>,
    /// The label of the block that it belongs beside.
    pub neighbour: Option<SmolStr>,
    pub text: String,
}

/// One finding's share of the edits.
pub struct Work<'w> {
    pub finding: usize,
    pub blocks: Vec<NewBlock<'w>>,
    pub remedy: &'w Remedy<'w>,
}

/// Positions among the findings.
type Owners = Vec<usize>;

impl<'a> NewBlock<'a> {
    pub fn moved(directory: Option<&'a str>, from: &Address, to: &Address) -> Self {
        Self::other("moved", directory, Some(to), hcl::moved(from, to))
    }

    pub fn other(
        kind: &'static str,
        directory: Option<&'a str>,
        beside: Option<&Address>,
        text: String,
    ) -> Self {
        NewBlock {
            kind,
            directory,
            neighbour: beside.and_then(|it| it.first()).map(|step| step.label.clone()),
            text,
        }
    }
}

/// Each edit once, with the findings that it cures.
pub fn edits(context: &Context, works: &[Work]) -> Vec<(Arc<Edit>, Owners)> {
    let Some(tree) = context.input.head else { return Vec::new() };
    let mut placer = Placer::new(context, tree);
    let can_edit = |block: &Block| tree.file(&block.file).is_some_and(|file| file.editable);
    let works = works.iter().filter(|work| {
        let remedy = work.remedy;
        remedy.replaces.iter().copied().chain(remedy.rewrites.iter().map(|it| it.0)).all(can_edit)
            && work.blocks.iter().all(|block| block.directory.is_some())
    });
    let owned =
        works.clone().flat_map(|work| work.blocks.iter().map(|block| (block, work.finding)));
    let mut blocks: Vec<Option<(&NewBlock, Owners)>> =
        grouped(owned, |(block, _)| (block.directory, &block.text))
            .into_iter()
            .map(|same| Some((same[0].0, same.iter().map(|it| it.1).collect())))
            .collect();
    let mut edits = Vec::new();

    let rewrites = works
        .clone()
        .flat_map(|work| work.remedy.rewrites.iter().map(|rewrite| (rewrite, work.finding)));
    for same in grouped(rewrites, |((block, range, _), _)| (&block.file, range)) {
        let (block, range, text) = same[0].0;
        edits.push((
            placer.edit(&block.file, range.clone(), text, None),
            same.iter().map(|it| it.1).collect(),
        ));
    }

    let wrong = grouped(
        works.flat_map(|work| work.remedy.replaces.iter().map(|&it| (it, work.finding))),
        |it| std::ptr::from_ref(it.0),
    );
    let mut heirs = Heirs::new(&blocks, !wrong.is_empty());
    let direct: Vec<_> = wrong.iter().map(|same| heirs.direct(same[0].0, &mut blocks)).collect();
    for (same, direct) in wrong.iter().zip(direct) {
        let (block, mut owners): (&Block, Owners) =
            (same[0].0, same.iter().map(|it| it.1).collect());
        let others = if block.file.ends_with(".json") && direct.is_some() {
            Vec::new()
        } else {
            heirs.rest(block, &owners, &mut blocks)
        };
        let taken: Vec<_> = direct.into_iter().chain(others).collect();
        owners.extend(taken.iter().flat_map(|(_, owners)| owners));
        owners.sort_unstable();
        owners.dedup();
        edits.push((
            placer
                .replacement(block, &taken.iter().map(|it| it.0.text.as_str()).collect::<Vec<_>>()),
            owners,
        ));
    }

    let placed: Vec<_> = blocks
        .into_iter()
        .flatten()
        .filter_map(|(block, owners)| Some((placer.place(block)?, block, owners)))
        .collect();
    for group in grouped(&placed, |(place, _, owners)| (place, owners)) {
        let ((file, offset), _, owners) = group[0];
        let text = group.iter().map(|it| it.1.text.as_str()).collect::<Vec<_>>().join("\n");
        let is_in_line = tree
            .text(file)
            .is_some_and(|it| !it[..*offset].is_empty() && !it[..*offset].ends_with('\n'));
        let spaced =
            if is_in_line { format!("\n\n{}", text.trim_end()) } else { format!("\n{text}") };
        edits.push((placer.edit(file, *offset..*offset, &spaced, Some(text)), owners.clone()));
    }
    edits
}

/// Finds the new `moved` blocks that take a wrong one's place.
#[derive(Default)]
struct Heirs<'w> {
    by_line: HashMap<(&'w str, &'w str), usize>,
    by_owner: BTreeMap<(&'w str, usize), Vec<usize>>,
}

type Pool<'w> = [Option<(&'w NewBlock<'w>, Owners)>];

impl<'w> Heirs<'w> {
    fn new(pool: &Pool<'w>, is_needed: bool) -> Self {
        let mut heirs = Heirs::default();
        for (at, (block, owners)) in
            pool.iter().flatten().enumerate().filter(|(_, it)| is_needed && it.0.kind == "moved")
        {
            let directory = block.directory.unwrap_or_default();
            heirs
                .by_line
                .extend(block.text.lines().skip(1).take(2).map(|line| ((directory, line), at)));
            heirs.by_owner.entry((directory, owners[0])).or_default().push(at);
        }
        heirs
    }

    /// The one that keeps its `from`, or else its `to`.
    fn direct(&self, wrong: &Block, pool: &mut Pool<'w>) -> Option<(&'w NewBlock<'w>, Owners)> {
        let text = hcl::moved(&wrong.address("from")?, &wrong.address("to")?);
        let directory = source::split(&wrong.file).0;
        text.lines().find_map(|line| pool[*self.by_line.get(&(directory, line))?].take())
    }

    fn rest(
        &mut self,
        wrong: &'w Block,
        owners: &Owners,
        pool: &mut Pool<'w>,
    ) -> Vec<(&'w NewBlock<'w>, Owners)> {
        let directory = source::split(&wrong.file).0;
        let numbers =
            owners.iter().filter_map(|&owner| self.by_owner.remove(&(directory, owner))).flatten();
        numbers
            .filter_map(|at| pool[at].take())
            .take(if wrong.file.ends_with(".json") { 1 } else { usize::MAX })
            .collect()
    }
}
