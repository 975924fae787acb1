//! What the source says: the same block under another label, the same value under another key, or
//! references that were renamed in step.

use std::rc::Rc;

use foldhash::HashMap;
use stayput_terraform::config::Module;
use stayput_terraform::{Address, Key, Step};

use super::candidates::FEW;
use super::evidence::Circumstances;
use super::matcher::Matcher;
use super::population::{Node, OLD};
use super::weights::{MEANT_BY_A_BLOCK, SAME_SOURCE};
use super::{Reason, Renames, block_fingerprint, is_misspelling};
use crate::eval::{Evaluator, Sym};
use crate::hash;
use crate::stack::Stack;

#[derive(Default)]
pub struct Lineage<'a> {
    /// By stack, counted from the first of this matching.
    heads: Vec<Evaluator<'a>>,
    bases: HashMap<usize, Option<Evaluator<'a>>>,
    other_ends: HashMap<Address, Address>,
    /// By stack and directory.
    renames: HashMap<(usize, &'a str), Rc<Renames>>,
    /// By type: the open old nodes by what their source has.
    by_trace: HashMap<usize, HashMap<u64, Vec<usize>>>,
}

impl<'a> Lineage<'a> {
    pub fn new(heads: Vec<Evaluator<'a>>, other_ends: HashMap<Address, Address>) -> Self {
        Lineage { heads, other_ends, ..Lineage::default() }
    }

    /// A fingerprint of `each.value` at one level of an address, where it says more than the key does.
    fn entry(
        &mut self,
        stack: &'a Stack<'a>,
        first: usize,
        is_old: bool,
        address: &[Step],
    ) -> Option<u64> {
        let Some(Key::Name(key)) = &address.last()?.key else { return None };
        let base = || Some(Evaluator::for_source(stack.base()?, stack.trees.base?));
        let evaluator = match is_old {
            true => self.bases.entry(stack.index).or_insert_with(base).as_mut()?,
            false => &mut self.heads[stack.index - first],
        };
        let value = evaluator.each_value(address)?;
        (value.size() > 0 || matches!(&value, Sym::Text(text) if text != key))
            .then(|| value.fingerprint())?
    }
}

impl<'a> Matcher<'a> {
    pub fn weigh_source(&mut self, old: usize, new: usize, circumstances: &mut Circumstances) {
        let (old, new) = (&self.population.olds[old], &self.population.news[new]);
        let is_meant = |end: &Address, other: &Address| {
            self.lineage
                .other_ends
                .get(&end.block())
                .is_some_and(|written| is_misspelling(written, &other.block()))
        };
        if !self.lineage.other_ends.is_empty()
            && (is_meant(old.address, new.address) || is_meant(new.address, old.address))
        {
            circumstances.add(MEANT_BY_A_BLOCK, Reason::MeantByBlock);
        }
        let stacks = [old.id, new.id].map(|id| self.population.stack(id));
        if stacks[0].trees.base.is_none() {
            return;
        }
        let (from, to) = (old.address, new.address);
        // The first level at which the two addresses part.
        let level = from.iter().zip(to.iter()).take_while(|(a, b)| a == b).count();
        let first = self.population.stacks[0].index;
        let reason = if old.id.stack == new.id.stack && from.same_block(to) && level < from.len() {
            let before = self.lineage.entry(stacks[0], first, true, &from[..=level]);
            let is_same = before.is_some()
                && before == self.lineage.entry(stacks[1], first, false, &to[..=level]);
            is_same.then_some(Reason::SameEntry)
        } else if from.len() == to.len()
            && level + 1 < from.len()
            && from[level + 1..] == to[level + 1..]
        {
            self.lineage.relation(stacks, &from[..=level], &to[..=level]).map(|_| Reason::SameCall)
        } else {
            self.lineage.relation(stacks, from, to)
        };
        let Some(reason) = reason else { return };
        circumstances.add(SAME_SOURCE, reason);
        // The labels in references do not say which instance is meant.
        if reason == Reason::SameBlock
            || (reason == Reason::ReferencesRenamed && to.key().is_some())
        {
            circumstances.for_any_twin += SAME_SOURCE;
        }
    }

    /// The old objects whose `each.value` or renamed references are this one's.
    pub fn suggested_by_source(&mut self, new: usize) -> Vec<usize> {
        let (population, lineage) = (&self.population, &mut self.lineage);
        let (node, first) = (&population.news[new], population.stacks[0].index);
        if population.stacks[0].trees.base.is_none() {
            return Vec::new();
        }
        let traces = |lineage: &mut Lineage<'a>, node: &Node<'a>, is_old: bool| -> Vec<u64> {
            let stack = population.stack(node.id);
            let levels = 1..=node.address.len();
            let mut traces: Vec<_> = levels
                .filter_map(|end| lineage.entry(stack, first, is_old, &node.address[..end]))
                .collect();
            match is_old {
                true => traces.push(hash::of(node.address.label())),
                false => traces.extend(lineage.renamed_to(stack, node.address)),
            }
            traces
        };
        if !lineage.by_trace.contains_key(&node.kind) {
            let mut index: HashMap<u64, Vec<usize>> = HashMap::default();
            for &old in &population.kinds[node.kind].open[OLD] {
                traces(lineage, &population.olds[old], true)
                    .into_iter()
                    .for_each(|it| index.entry(it).or_default().push(old));
            }
            lineage.by_trace.insert(node.kind, index);
        }
        let own = traces(lineage, node, false);
        let holders = own.iter().filter_map(|trace| lineage.by_trace[&node.kind].get(trace));
        holders.filter(|olds| olds.len() <= FEW).flatten().copied().collect()
    }
}

impl<'a> Lineage<'a> {
    /// What ties a block that the change deletes to one that it adds.
    fn relation(
        &mut self,
        [before, after]: [&'a Stack<'a>; 2],
        from: &[Step],
        to: &[Step],
    ) -> Option<Reason> {
        let ((old, old_calls), (new, new_calls)) = (from.split_last()?, to.split_last()?);
        let (base, head) =
            (before.base()?.descend(old_calls)?, after.head.as_ref()?.descend(new_calls)?);
        let blocks = [base.module.get(&old.label)?, head.module.get(&new.label)?];
        let has =
            |module: Option<&Module>, label: &str| module.is_some_and(|it| it.get(label).is_some());
        let is_in_place =
            before.index == after.index && Address::from(old_calls).same_block(new_calls);
        // A module that is merely called from elsewhere has neither lost a block nor gained one.
        let [now, formerly] = match is_in_place {
            true => [Some(head.module), Some(base.module)],
            false => [
                before.trees.head?.module(&base.directory, before.plan.tool),
                after.trees.base_module(&head.directory, after.plan.tool),
            ],
        };
        if has(now, &old.label) || has(formerly, &new.label) {
            return None;
        }
        if is_in_place || base.directory == head.directory {
            let renames = self.renames(after, new_calls)?;
            if renames.in_step.contains(&(old.label.clone(), new.label.clone())) {
                return Some(Reason::ReferencesRenamed);
            }
            // Equal blocks with different users, such as two passwords, are not shown to be one.
            if renames.used[0].contains(&old.label) && renames.used[1].contains(&new.label) {
                return None;
            }
        }
        (block_fingerprint(blocks[0]) == block_fingerprint(blocks[1])).then_some(Reason::SameBlock)
    }

    fn renames(&mut self, stack: &'a Stack<'a>, calls: &[Step]) -> Option<Rc<Renames>> {
        let head = stack.head.as_ref()?.descend(calls)?;
        let called = stack.base().and_then(|base| base.descend(calls)).map(|base| base.module);
        let base = called.or_else(|| stack.trees.base_module(&head.directory, stack.plan.tool))?;
        let renames = self.renames.entry((stack.index, &head.directory));
        Some(renames.or_insert_with(|| Rc::new(Renames::between(base, head.module))).clone())
    }

    fn renamed_to(&mut self, stack: &'a Stack<'a>, address: &Address) -> Option<u64> {
        self.renames(stack, address.parent())?
            .former
            .get(address.label())
            .map(|label| hash::of(label.as_str()))
    }
}
