//! What the rules about pairs have in common.

use foldhash::{HashMap, HashSet};
use stayput_terraform::plan::Action;
use stayput_terraform::{Address, Step};

use crate::context::Context;
use crate::fix::{Remedy, Title, differing_part};
use crate::ledger::{Draft, Ledger, code};
use crate::matching::Pair;
use crate::providers::imports::{self, ImportId};
use crate::stack::ObjectId;
use crate::words::{evidence, grouped, state};
use crate::{Rule, Severity};

impl<'a> Context<'a> {
    /// Whether a pair is a plain destroy and a plain create.
    pub(super) fn is_recreation(&self, pair: &Pair) -> bool {
        self.change(pair.old).action == Action::Delete
            && self.change(pair.new).action == Action::Create
    }

    /// The unexplained pairs that pass a test, grouped by the blocks or module calls that they move between.
    pub(super) fn pair_groups(
        &self,
        ledger: &Ledger,
        test: impl Fn(&Pair) -> bool,
    ) -> Vec<Vec<&Pair<'a>>> {
        let pairs =
            self.matching.pairs.iter().filter(|pair| !ledger.is_explained(pair.old) && test(pair));
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort_by_key(|pair| (pair.old, pair.new));
        grouped(pairs, |pair| {
            let (from, to) = differing_part(self.address(pair.old), self.target(pair.new));
            let block =
                |steps: &[Step]| steps.iter().fold(0, |sum, it| crate::hash::of((sum, &it.label)));
            (pair.old.stack, pair.new.stack, block(from), block(to))
        })
    }

    /// The two ends of a group, as precisely as one address each can name them.
    pub(super) fn ends(&self, pairs: &[&Pair]) -> (Address, Address) {
        let part = |pair: &&Pair| differing_part(self.address(pair.old), self.target(pair.new));
        let (from, to) = part(&pairs[0]);
        match pairs.iter().all(|pair| part(pair) == (from, to)) {
            true => (from.into(), to.into()),
            false => (Address::from(from).block(), Address::from(to).block()),
        }
    }

    /// An error about a group of pairs, with their evidence.
    pub(super) fn draft(
        &self,
        rule: &'static Rule,
        message: String,
        pairs: &[&Pair],
        remedy: Remedy<'a>,
    ) -> Draft<'a> {
        let explains = pairs.iter().map(|pair| pair.old).chain(pairs.iter().map(|pair| pair.new));
        let mut once = HashSet::default();
        let draft = Draft {
            details: evidence(self, pairs),
            remedy: Some(remedy),
            ..Draft::new(rule, Severity::Error, message)
        };
        let shown = differing_part(self.address(pairs[0].old), self.target(pairs[0].new)).1;
        let location = self.stacks[pairs[0].new.stack].locate(shown);
        Draft {
            location,
            ..draft.about(self, explains.filter(|id| once.insert(*id)).collect(), pairs[0].new)
        }
    }

    pub(super) fn moves(&self, pairs: &[&Pair]) -> Remedy<'a> {
        let moves = pairs.iter().map(|pair| (pair.old, Some(self.target(pair.new).clone())));
        Remedy { title: Title::AddMoved, moves: moves.collect(), ..Remedy::default() }
    }

    /// The moves that put displaced objects right. A module instance takes its unchanged objects along,
    /// and an object that is in the way and belongs nowhere has `None` for a target.
    pub(super) fn reshuffle(&self, title: &str, pairs: &[&Pair]) -> Remedy<'a> {
        let mut remedy = Remedy { title: Title::Text(title.into()), ..self.moves(pairs) };
        let stack = &self.stacks[pairs[0].old.stack];
        let parts =
            pairs.iter().map(|pair| differing_part(self.target(pair.old), self.target(pair.new)));
        let modules: HashMap<&[Step], &[Step]> =
            parts.filter(|(from, _)| from.iter().all(Step::is_module)).collect();
        let mut moving: HashSet<ObjectId> = pairs.iter().map(|pair| pair.old).collect();
        for (id, change) in stack
            .objects()
            .filter(|(id, it)| !modules.is_empty() && it.is_stored() && self.pair_of(*id).is_none())
        {
            let address = &change.address;
            let along = (1..address.len()).find_map(|end| {
                Some(Address::join(modules.get(&address[..end])?, &address[end..]))
            });
            if let Some(to) =
                along.filter(|to| stack.at(to).is_some_and(|new| !self.is_paired_new(new)))
            {
                moving.insert(id);
                remedy.moves.push((id, Some(to)));
            }
        }
        let occupants = remedy.moves.iter().filter_map(|(_, to)| stack.at(to.as_ref()?));
        let in_the_way: Vec<_> = occupants
            .filter(|id| {
                self.change(*id).is_stored() && !moving.contains(id) && self.pair_of(*id).is_none()
            })
            .collect();
        remedy.moves.extend(in_the_way.into_iter().map(|id| (id, None)));
        remedy
    }

    pub(super) fn imports(&self, pairs: &[&Pair]) -> Vec<(ObjectId, ImportId)> {
        let import = |pair: &&Pair| {
            let old = self.change(pair.old);
            let values = pair.converted.as_ref().unwrap_or(old.before());
            (pair.new, imports::id(self.target(pair.new).kind(), values, old))
        };
        let mut once = HashSet::default();
        pairs.iter().filter(|pair| once.insert(pair.new)).map(import).collect()
    }

    /// How to hand objects from one state to another without losing them on the way.
    pub(super) fn runbook(&self, from: usize, to: usize) -> Vec<String> {
        let goes_both_ways = self.hands_over(to, from);
        let [from, to] = (if goes_both_ways { [from.max(to), from.min(to)] } else { [from, to] })
            .map(|stack| state(self, stack));
        let [first, second] = match goes_both_ways {
            true => ["imports and forgets them, and creates and destroys none", "does the same"],
            false => ["imports them and creates none", "forgets them and destroys none"],
        };
        vec![
            format!("Back up both states with `state pull`, in {from} and in {to}"),
            format!("Apply {to} first, and see that it {first}"),
            format!("Apply {from}, and see that it {second}"),
            "Apply nothing from other branches to either state in between".to_owned(),
        ]
    }
}

/// "`a.b` is" or "3 objects in `module.m` are", to start a sentence about a group.
pub(super) fn counted(count: usize, address: &Address) -> String {
    match (count, address.is_module()) {
        (1, false) => format!("{} is", code(address)),
        (1, true) => format!("1 object in {} is", code(address)),
        (_, true) => format!("{count} objects in {} are", code(address)),
        (_, false) => format!("{count} instances of {} are", code(address.block())),
    }
}
