//! Turns what the rules want done into blocks, edits and commands that Terraform accepts.

mod commands;
mod forget;
mod hcl;
mod imports;
mod moves;
mod placement;
mod statements;

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use stayput_terraform::config::Block;
use stayput_terraform::{Address, Step};

use crate::context::Context;
use crate::ledger::Draft;
use crate::providers::imports::ImportId;
use crate::stack::ObjectId;
use crate::{Edit, Finding, Fix, Move, Prose};
use placement::{NewBlock, Work};

/// What a rule wants done, without saying how it is written.
#[derive(Default)]
pub struct Remedy<'a> {
    pub title: String,
    pub is_choice: bool,
    /// Where each object belongs. `None` leaves it where the state has it.
    pub moves: Vec<(ObjectId, Option<Address>)>,
    /// The moves undo what existing blocks do, so they start from the stored state.
    pub corrects: bool,
    /// The wrong `moved` blocks, which give way to the new ones.
    pub replaces: Vec<&'a Block>,
    /// `moved` blocks to write just as they are.
    pub statements: Vec<Literal>,
    /// New text for expressions in existing blocks.
    pub rewrites: Vec<(&'a Block, Range<usize>, String)>,
    pub forgets: Vec<ObjectId>,
    pub imports: Vec<(ObjectId, ImportId)>,
    pub runbook: Vec<String>,
}

#[derive(Clone)]
pub struct Literal {
    pub directory: String,
    pub from: Address,
    pub to: Address,
}

impl Remedy<'_> {
    pub fn titled(title: impl Into<String>) -> Self {
        Remedy { title: title.into(), ..Remedy::default() }
    }
}

/// Two addresses without the steps that they end in alike, as long as a module is left on both sides.
pub fn differing_part<'s>(from: &'s [Step], to: &'s [Step]) -> (&'s [Step], &'s [Step]) {
    let shared = from.iter().rev().zip(to.iter().rev()).take_while(|(a, b)| a == b).count();
    let parted = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let shared = shared.min(from.len().min(to.len()).saturating_sub(parted + 1));
    (&from[..from.len() - shared], &to[..to.len() - shared])
}

/// Gives each finding its fix, and returns the edits that `fix` writes.
pub fn attach<'a>(
    context: &'a Context<'a>,
    drafts: Vec<Draft<'a>>,
    findings: &mut [Finding],
) -> Vec<Edit> {
    let remedies: Vec<(usize, Remedy)> =
        drafts.into_iter().enumerate().filter_map(|(at, it)| Some((at, it.remedy?))).collect();
    let removals = forget::plan(context, remedies.iter().map(|(_, remedy)| remedy));
    let routes = moves::plan(context, remedies.iter().map(|(_, remedy)| remedy), &removals);
    let mut gates = imports::Gates::default();
    let mut works = Vec::new();
    for (position, remedy) in &remedies {
        let finding = &mut findings[*position];
        let landed = |id: &ObjectId| routes.of(*id).is_some();
        let moved = remedy.moves.iter().filter(|(id, _)| landed(id));
        let displaced = remedy.replaces.iter().flat_map(|&block| routes.displaced_by(block));
        let parked = remedy
            .forgets
            .iter()
            .filter(|id| removals.get(id).is_some_and(|it| it.parking.is_some()));
        let needed: Vec<ObjectId> = displaced.chain(parked.copied()).collect();
        let removed: Option<Vec<_>> = remedy.forgets.iter().map(|id| removals.get(id)).collect();
        let imported = imports::blocks(context, &remedy.imports, &mut gates);
        // Half of a correction or of a handover is worse than none.
        let is_whole = needed.iter().all(landed)
            && (!remedy.corrects || moved.clone().count() == remedy.moves.len());
        let mut blocks: Vec<NewBlock> = Vec::new();
        if let (true, Some(removed), Some(imported)) = (is_whole, removed, imported) {
            let mut numbers: Vec<usize> = moved
                .clone()
                .map(|it| &it.0)
                .chain(&needed)
                .flat_map(|id| routes.of(*id))
                .flatten()
                .copied()
                .collect();
            numbers.sort_unstable();
            numbers.dedup();
            blocks.extend(
                remedy
                    .statements
                    .iter()
                    .map(|it| NewBlock::moved(Some(it.directory.as_str()), &it.from, &it.to)),
            );
            blocks.extend(numbers.into_iter().map(|number| routes.block(number)));
            let mut once = HashSet::default();
            blocks.extend(
                removed
                    .iter()
                    .filter(|it| once.insert((it.directory, &it.from)))
                    .map(|it| it.block()),
            );
            blocks.extend(imported);
            let as_move = |(id, to): &(ObjectId, Option<Address>)| {
                Some(Move { from: context.address(*id).clone(), to: to.clone()? })
            };
            finding.moves = moved.filter_map(as_move).collect();
        }
        let has_blocks = !blocks.is_empty()
            || (is_whole && !(remedy.rewrites.is_empty() && remedy.replaces.is_empty()));
        let unplaced: Vec<_> =
            remedy.moves.iter().filter(|(id, _)| !has_blocks || !landed(id)).collect();
        finding.details.extend(
            commands::why_no_block(context, remedy, has_blocks, &unplaced)
                .map(|it| Prose::authored(&it)),
        );
        let commands = commands::of(context, remedy);
        let title = if has_blocks || commands.is_empty() {
            &remedy.title
        } else {
            "change the state by hand"
        };
        finding.fix = Some(Fix {
            title: Prose::authored(title),
            is_choice: remedy.is_choice,
            edits: Vec::new(),
            blocks: blocks.iter().map(|block| block.text.as_str()).collect::<Vec<_>>().join("\n"),
            commands,
            runbook: remedy.runbook.iter().map(|step| Prose::authored(step)).collect(),
        });
        let is_written = !remedy.is_choice && finding.waiver.is_none();
        works.extend(has_blocks.then_some(Work { finding: *position, is_written, blocks, remedy }));
    }
    let mut written = Vec::new();
    let is_written: HashMap<usize, bool> =
        works.iter().map(|work| (work.finding, work.is_written)).collect();
    for (edit, owners) in placement::edits(context, &works) {
        written.extend(owners.iter().any(|owner| is_written[owner]).then(|| Edit::clone(&edit)));
        owners.iter().for_each(|&owner| {
            findings[owner].fix.iter_mut().for_each(|fix| fix.edits.push(edit.clone()))
        });
    }
    written
}
