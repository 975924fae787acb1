//! Puts one finding's fix together, and says why where no block can be written.

use foldhash::{HashMap, HashSet};

use super::forget::Removal;
use super::imports::Importer;
use super::moves::{Routes, has_moved_blocks};
use super::placement::NewBlock;
use super::{Remedy, commands};
use crate::context::Context;
use crate::providers::imports::ImportId;
use crate::stack::ObjectId;
use crate::words::list;
use crate::{Finding, Fix, Move, Prose};

pub struct Writer<'w> {
    pub context: &'w Context<'w>,
    pub routes: &'w Routes<'w>,
    pub removals: &'w HashMap<ObjectId, Removal<'w>>,
    pub importer: Importer<'w>,
}

impl<'w> Writer<'w> {
    /// Sets the finding's fix and moves. Returns the new blocks if there is anything to edit.
    pub fn describe(
        &self,
        remedy: &'w Remedy<'w>,
        finding: &mut Finding,
    ) -> Option<Vec<NewBlock<'w>>> {
        let context = self.context;
        let blocks = self.blocks(remedy);
        let lands = |id: ObjectId| blocks.is_some() && self.routes.of(id).is_some();
        let unplaced: Vec<ObjectId> =
            remedy.moves.iter().map(|(id, _)| *id).filter(|&id| !lands(id)).collect();
        let edits_blocks = !(remedy.rewrites.is_empty() && remedy.replaces.is_empty());
        let has_edits = blocks.as_ref().is_some_and(|blocks| edits_blocks || !blocks.is_empty());
        let mut commands = commands::of(context, remedy);
        let mut title = remedy.title.for_blocks(blocks.as_ref().map_or(0, Vec::len));
        if !has_edits && !remedy.is_choice && blocks.is_some() && unplaced.is_empty() {
            finding.details.push(
                "The source has the blocks for this already, so the plan is out of date".into(),
            );
            (title, commands) = ("plan again", Vec::new());
        } else if !remedy.is_choice && (!has_edits || !unplaced.is_empty()) {
            finding.details.push(Prose::authored(&self.why_no_block(remedy, &unplaced)));
            title = if has_edits { title } else { "change the state by hand" };
        }
        // Where Terraform is too old for any block, the commands are the fix.
        let is_offered = |id: ObjectId| {
            lands(id) || !(remedy.is_choice || has_moved_blocks(&context.stacks[id.stack]))
        };
        let offered = remedy.moves.iter().filter(|(id, _)| is_offered(*id));
        finding.moves = offered
            .filter_map(|(id, to)| {
                Some(Move { from: context.address(*id).clone(), to: to.clone()? })
            })
            .collect();
        let by_hand = if has_edits {
            let left = remedy.moves.iter().filter(|(id, _)| !lands(*id));
            commands::of(context, &Remedy { moves: left.cloned().collect(), ..Remedy::default() })
        } else if remedy.is_choice && !remedy.forgets.is_empty() {
            // Once it is chosen, it does get its blocks.
            Vec::new()
        } else {
            commands.clone()
        };
        // Commands leave nothing to apply, and come with their own backup.
        let runbook = remedy.runbook.iter().filter(|_| blocks.is_some());
        let kept = remedy.moves.iter().map(|(id, _)| id).chain(&remedy.forgets);
        let is_replaced_anyway = |id: &&ObjectId| {
            context.change(**id).action.destroys()
                && context.pair_of(**id).is_some_and(|pair| !pair.evidence.replacing.is_empty())
        };
        finding.fix = Some(Fix {
            title: Prose::authored(title),
            is_choice: remedy.is_choice,
            saves: finding.destroys.saturating_sub(kept.filter(is_replaced_anyway).count()),
            edits: Vec::new(),
            blocks: blocks
                .iter()
                .flatten()
                .map(|block| block.text.as_str())
                .collect::<Vec<_>>()
                .join("\n"),
            commands,
            by_hand,
            runbook: runbook.map(|step| Prose::authored(step)).collect(),
        });
        blocks.filter(|_| has_edits)
    }

    /// `None` where part of a correction or of a handover cannot be written, since half is worse than none.
    fn blocks(&self, remedy: &'w Remedy<'w>) -> Option<Vec<NewBlock<'w>>> {
        let routes = self.routes;
        let removals: Vec<_> = remedy
            .forgets
            .iter()
            .map(|id| Some((*id, self.removals.get(id)?)))
            .collect::<Option<_>>()?;
        let own = remedy
            .moves
            .iter()
            .map(|(id, _)| *id)
            .filter(|&id| remedy.corrects || routes.of(id).is_some());
        let displaced = remedy.replaces.iter().flat_map(|&block| routes.displaced_by(block));
        let parked =
            removals.iter().filter(|(_, removal)| removal.parking.is_some()).map(|(id, _)| *id);
        let mut numbers: Vec<usize> = Vec::new();
        for id in own.chain(displaced).chain(parked) {
            numbers.extend(routes.of(id)?);
        }
        numbers.sort_unstable();
        numbers.dedup();

        let literals = remedy
            .statements
            .iter()
            .map(|it| NewBlock::moved(Some(it.directory.as_str()), &it.from, &it.to));
        let mut once = HashSet::default();
        let removed = removals
            .iter()
            .map(|(_, it)| *it)
            .filter(|it| !it.is_written && once.insert((it.directory, &it.from)));
        let blocks = literals
            .chain(numbers.into_iter().map(|number| routes.block(number)))
            .chain(removed.map(Removal::block));
        Some(blocks.chain(self.importer.blocks(&remedy.imports)?).collect())
    }

    fn why_no_block(&self, remedy: &Remedy, unplaced: &[ObjectId]) -> String {
        let any_import =
            |test: fn(&ImportId) -> bool| remedy.imports.iter().any(|(_, id)| test(id));
        let reason = match unplaced.first() {
            Some(first) if has_moved_blocks(&self.context.stacks[first.stack]) => {
                let names = list(unplaced.iter().map(|&id| self.context.address(id)));
                return format!(
                    "No `moved` block is right for {names}: the address is still declared, or means something \
                     else in another state. Back the state up and use `state mv`"
                );
            }
            Some(_) => "This version of Terraform has no `moved` blocks, so use `state mv`",
            None if any_import(|id| matches!(id, ImportId::Unsupported)) => {
                "No import ID is known for this type"
            }
            None if any_import(|id| matches!(id, ImportId::Secret)) => {
                "The import's ID is a secret, so no block is written: run the import yourself"
            }
            None => "No block can do this safely with this version and these states",
        };
        reason.to_owned()
    }
}
