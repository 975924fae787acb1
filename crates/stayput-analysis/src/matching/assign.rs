//! Accepts the surest pairs first, lets them feed the rest, and repeats until nothing changes.

use foldhash::HashMap;

use super::matcher::Matcher;
use super::offers::Offer;
use super::population::{Node, OLD};
use super::weights::{ENOUGH, LIKELY, MARGIN, SURE};
use super::{Matching, Reason};
use crate::providers::roles::Role;

/// Among more objects that are this alike, one is taken to be a twin.
const MAX_TWINS: usize = 144;

#[derive(Clone, Copy)]
struct Stage {
    bar: i32,
    /// Whether it takes pairs whose parents are still unpaired.
    takes_pending: bool,
    /// Whether the addresses count. They come last, since a kept index is often a coincidence.
    reads_addresses: bool,
}

/// Surest first. No pending pair rests on addresses, since it would then vouch for its own parent.
const STAGES: [Stage; 7] = {
    const fn stage(bar: i32, takes_pending: bool, reads_addresses: bool) -> Stage {
        Stage { bar, takes_pending, reads_addresses }
    }
    [
        stage(SURE, false, false),
        stage(LIKELY, false, false),
        stage(LIKELY, true, false),
        stage(ENOUGH, false, false),
        stage(ENOUGH, true, false),
        stage(LIKELY, false, true),
        stage(ENOUGH, false, true),
    ]
};

impl<'a> Matcher<'a> {
    pub fn run(mut self) -> Matching<'a> {
        self.reach_fixed_point();
        // What is not shown to be another object is what the plan says it is.
        let staying: Vec<_> = (self.unpaired().into_iter())
            .filter_map(|new| {
                Some((self.population.olds_by_id.get(&self.population.news[new].id)?.start, new))
            })
            .filter(|&(old, _)| self.partner_of_old[old].is_none())
            .collect();
        if !staying.is_empty() {
            staying.into_iter().for_each(|(old, new)| self.settle(old, new));
            self.reach_fixed_point();
        }
        self.retract_orphans();
        self.conclude()
    }

    fn reach_fixed_point(&mut self) {
        let mut known = None;
        while known.replace(self.revision) != Some(self.revision) {
            for stage in STAGES {
                let mut dirty = self.unpaired();
                while !dirty.is_empty() {
                    // Where the parent is undecided every offer would be pending, so none is made.
                    dirty.retain(|&new| stage.takes_pending || !self.awaits_parent(new));
                    let accepted = self.round(&dirty, stage);
                    dirty = self.affected_by(&accepted);
                }
            }
        }
    }

    fn awaits_parent(&self, new: usize) -> bool {
        let kind = &self.population.kinds[self.population.news[new].kind];
        self.links.references[new].iter().any(|reference| {
            let [link] = &reference.links[..] else { return false };
            let is_undecided =
                matches!(link.targets[..], [parent] if self.partner_of_new[parent].is_none());
            let has_old_parents = || !self.links.channels[link.channel].parents.is_empty();
            is_undecided
                && kind.attribute(reference.attribute).role <= Role::Scope
                && has_old_parents()
        })
    }

    /// Decides from one state of knowledge and only then accepts, so that the input's order does not matter.
    fn round(&mut self, dirty: &[usize], stage: Stage) -> Vec<usize> {
        self.weigh(dirty);
        let rank = |offer: &Offer| offer.rank(stage.reads_addresses);
        let mut best_suitors: HashMap<usize, Option<usize>> = HashMap::default();
        let mut winners = Vec::new();
        for &new in dirty {
            let Some(offer) = clear_best(self.offers[new].iter().map(|it| (it, rank(it)))) else {
                continue;
            };
            let is_sure = offer.score(stage.reads_addresses) >= stage.bar
                && !offer.is_sample
                && (stage.takes_pending || !offer.comparison.is_pending)
                && (offer.is_singled_out(stage.reads_addresses)
                    || !self.has_paired_twin(new, offer.old));
            let best_suitor =
                || clear_best(self.offers_for(offer.old).map(|(new, it)| (new, rank(it))));
            let mut is_best = || {
                self.suitors[offer.old].len() == 1
                    || *best_suitors.entry(offer.old).or_insert_with(best_suitor) == Some(new)
            };
            if is_sure && is_best() {
                winners.push((offer.old, new));
            }
        }
        // Two types can claim one object at once, and then the first has it.
        winners
            .retain(|&(old, new)| self.is_available(old).then(|| self.accept(old, new)).is_some());
        winners.into_iter().map(|(_, new)| new).collect()
    }

    /// Whether another old object, paired since, fits as well, so that this one is merely left over.
    fn has_paired_twin(&self, new: usize, old: usize) -> bool {
        let Node { kind, leaves, .. } = &self.population.news[new];
        let fit = |old: usize| {
            Some(self.values(old, new).finish()).filter(|it| !it.is_ruled_out()).map(|it| it.score)
        };
        // A twin has the rarest of the values that the two share.
        let own = &self.population.olds[old].leaves;
        let shared = leaves.iter().filter(|leaf| leaf.is_set() && own.binary_search(leaf).is_ok());
        let holders = shared.map(|leaf| self.population.holders(*kind, OLD, leaf.value));
        let alike: Vec<usize> = match holders.min_by_key(ExactSizeIterator::len) {
            Some(holders) => holders.take(MAX_TWINS + 1).collect(),
            None => {
                self.population.kinds[*kind].open[OLD].iter().copied().take(MAX_TWINS + 1).collect()
            }
        };
        let taken = alike.iter().copied().filter(|&other| self.partner_of_old[other].is_some());
        let twins = taken.filter(|&other| self.shares_parents(other, old, new));
        alike.len() > MAX_TWINS
            || twins.filter_map(fit).max().is_some_and(|it| Some(it) >= fit(old))
    }

    /// Whether two old objects mention the same parents, as far as the new one's are paired.
    fn shares_parents(&self, a: usize, b: usize, new: usize) -> bool {
        let links = self.links.references[new].iter().flat_map(|reference| &reference.links);
        let mut decided =
            links.filter(|link| link.targets.iter().all(|&it| self.partner_of_new[it].is_some()));
        decided
            .all(|link| self.links.parents(link.channel, a) == self.links.parents(link.channel, b))
    }

    /// The unpaired new nodes about which these pairs say something.
    fn affected_by(&self, accepted: &[usize]) -> Vec<usize> {
        let mut affected = Vec::new();
        for &new in accepted {
            affected.extend(self.links.referrers[new].iter().map(|it| it.child));
            let links = self.links.references[new].iter().flat_map(|reference| &reference.links);
            affected
                .extend(links.filter(|link| link.targets.len() == 1).map(|link| link.targets[0]));
            affected.extend(self.partner_of_new[new].iter().flat_map(|&old| &self.suitors[old]));
        }
        affected.retain(|&new| self.partner_of_new[new].is_none());
        affected.sort_unstable();
        affected.dedup();
        affected
    }

    /// The child of a parent that is really new is new too, however well it matches.
    fn retract_orphans(&mut self) {
        let is_pending =
            |new: &usize| self.offers[*new].iter().any(|offer| offer.comparison.is_pending);
        let mut doubted: Vec<usize> = (0..self.offers.len()).filter(is_pending).collect();
        while let Some(new) = doubted.pop() {
            let Some(old) = self.partner_of_new[new] else { continue };
            let (before, after) = (&self.population.olds[old], &self.population.news[new]);
            let is_chosen = |offer: &Offer| offer.circumstances.reasons.contains(&Reason::Chosen);
            if before.id == after.id || self.offers[new].iter().all(is_chosen) {
                continue;
            }
            let comparison = self.compare(old, new);
            if comparison.is_pending || comparison.is_ruled_out() {
                (self.partner_of_old[old], self.partner_of_new[new]) = (None, None);
                self.revision += 1;
                doubted.extend(self.links.referrers[new].iter().map(|it| it.child));
            }
            self.offers[new][0].comparison = comparison;
        }
    }
}

/// The best, if it beats every other by the margin.
fn clear_best<T>(ranked: impl Iterator<Item = (T, i32)>) -> Option<T> {
    let (mut best, mut runner_up): (Option<(T, i32)>, i32) = (None, i32::MIN / 2);
    for (item, rank) in ranked {
        match &best {
            Some((_, top)) if *top >= rank => runner_up = runner_up.max(rank),
            _ => runner_up = best.replace((item, rank)).map_or(runner_up, |(_, top)| top),
        }
    }
    best.filter(|(_, top)| top - runner_up >= MARGIN).map(|(item, _)| item)
}
