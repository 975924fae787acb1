//! Accepts the surest pairs first, lets them feed the rest, and repeats until nothing changes.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use stayput_terraform::plan::Action;

use super::candidates::{FEW, Projections};
use super::compare::{Comparison, Plausibility};
use super::evidence::Circumstances;
use super::lineage::Lineage;
use super::links::Links;
use super::pattern::Pattern;
use super::population::{Entry, Population};
use super::weights::{DECISIVE, ENOUGH, MARGIN, STAYS};
use super::{Intent, Matching, Places, Reason, are_separate};
use crate::Settings;
use crate::eval::Evaluator;
use crate::providers::roles::Role;
use crate::stack::Stack;

#[derive(Clone, Copy)]
struct Stage {
    bar: i32,
    /// Whether it takes pairs whose parents are still unpaired.
    takes_pending: bool,
    /// Whether the addresses count. They come last, since a kept index is often a coincidence.
    reads_addresses: bool,
}

const SURE: i32 = 90;
const LIKELY: i32 = 60;

/// Surest first.
const STAGES: [Stage; 8] = {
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
        stage(ENOUGH, true, true),
    ]
};

pub struct Matcher<'a> {
    pub population: Population<'a>,
    pub links: Links,
    pub places: Places<'a>,
    pub lineage: Lineage<'a>,
    pub pattern: Pattern,
    pub projections: Projections,
    pub partner_of_old: Vec<Option<usize>>,
    pub partner_of_new: Vec<Option<usize>>,
    /// By new node: it replaces the object at its address by one of another name, so its children are new.
    pub is_renewed: Vec<bool>,
    pub plausible: RefCell<HashMap<(usize, usize), Plausibility>>,
    /// By new node: the old ones that it could be. For a paired node, the one that it is.
    pub offers: Vec<Vec<Offer<'a>>>,
    /// By old node: the new ones that have had it among their offers.
    pub suitors: Vec<Vec<usize>>,
    pub crowds: Vec<Option<Rc<Vec<usize>>>>,
    /// By new node: the `revision` at which its offers were made. `None` until they are.
    pub weighed_at: Vec<Option<usize>>,
    /// Counts the pairs made and unmade.
    revision: usize,
}

pub struct Offer<'a> {
    pub old: usize,
    pub comparison: Comparison<'a>,
    pub circumstances: Circumstances,
    /// It stands for a crowd, as a rival only.
    is_sample: bool,
}

impl Offer<'_> {
    pub fn score(&self, reads_addresses: bool) -> i32 {
        let sum = self.sum(reads_addresses);
        sum.max(ENOUGH.min(sum + self.decisiveness()))
    }

    pub fn rank(&self, reads_addresses: bool) -> i32 {
        self.sum(reads_addresses) + self.circumstances.tie_break + self.decisiveness()
    }

    fn sum(&self, reads_addresses: bool) -> i32 {
        let Circumstances { score, by_address, .. } = self.circumstances;
        self.comparison.score + score + if reads_addresses { by_address } else { 0 }
    }

    /// Adopting a module changes tags and defaults all at once, which must not outvote what identifies.
    fn decisiveness(&self) -> i32 {
        let (own, around) = (&self.comparison, &self.circumstances);
        let identifies = own.is_named || own.is_defined || around.is_decisive;
        if identifies && !around.is_adverse { DECISIVE } else { 0 }
    }
}

impl<'a> Matcher<'a> {
    pub fn new(
        stacks: &'a [Stack<'a>],
        entries: Vec<Entry>,
        settings: &Settings,
        intent: &Intent,
    ) -> Self {
        let population = Population::new(stacks, &entries, settings);
        let mut evaluators: Vec<_> = stacks.iter().map(Evaluator::for_plan).collect();
        let (olds, news) = (population.olds.len(), population.news.len());
        let mut matcher = Matcher {
            links: Links::new(&population, &mut evaluators),
            places: Places::new(stacks),
            lineage: Lineage::new(evaluators, intent.other_ends.clone()),
            pattern: Pattern::new(&population),
            projections: Projections::default(),
            partner_of_old: vec![None; olds],
            partner_of_new: vec![None; news],
            is_renewed: vec![false; news],
            plausible: RefCell::default(),
            offers: (0..news).map(|_| Vec::new()).collect(),
            suitors: vec![Vec::new(); olds],
            crowds: vec![None; news],
            weighed_at: vec![None; news],
            revision: 0,
            population,
        };
        for (old, new) in matcher.population.settled.clone() {
            matcher.settle(old, new);
        }
        for (old, new) in &intent.pairs {
            let new = matcher.population.new_by_id[new];
            let own_kind = |old: &usize| {
                matcher.population.olds[*old].kind == matcher.population.news[new].kind
            };
            let Some(old) = matcher.population.olds_by_id[old].clone().find(own_kind) else {
                continue;
            };
            let comparison = Comparison { is_pending: false, ..matcher.compare(old, new) };
            let circumstances =
                Circumstances { reasons: vec![Reason::Chosen], ..Circumstances::default() };
            matcher.offers[new].push(Offer { old, comparison, circumstances, is_sample: false });
            matcher.accept(old, new);
        }
        matcher
    }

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

    pub fn unpaired(&self) -> Vec<usize> {
        (0..self.partner_of_new.len()).filter(|&new| self.partner_of_new[new].is_none()).collect()
    }

    /// Whether an old node is unpaired, and its object has not become one of another type either.
    pub fn is_available(&self, old: usize) -> bool {
        let olds = &self.population.olds;
        let is_kin = |other: &usize| olds.get(*other).is_some_and(|it| it.id == olds[old].id);
        let mut kin = (0..old).rev().take_while(is_kin).chain((old..).take_while(is_kin));
        !kin.any(|other| {
            self.partner_of_old[other].is_some()
                && (other == old || olds[other].kind != olds[old].kind)
        })
    }

    pub fn may_pair(&self, old: usize, new: usize) -> bool {
        let (old, new) = (&self.population.olds[old], &self.population.news[new]);
        let is_moved = |node: &super::population::Node| {
            node.is_occupied() && node.change.previous_address.is_some()
        };
        match self.population.stacks {
            _ if old.kind != new.kind => false,
            [_] if old.is_occupied() || new.is_occupied() => {
                !old.is_converted()
                    && (old.change.address.same_block(new.address)
                        || is_moved(old)
                        || is_moved(new))
            }
            [_] => true,
            _ => are_separate(self.population.stack(old.id), self.population.stack(new.id)),
        }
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
                && (stage.takes_pending || !offer.comparison.is_pending);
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

    /// Brings the offers of these nodes up to date with the pairs so far.
    pub fn weigh(&mut self, news: &[usize]) {
        let now = Some(self.revision);
        let stale: Vec<_> =
            news.iter().copied().filter(|&new| self.weighed_at[new] != now).collect();
        stale.iter().for_each(|&new| self.refresh_offers(new));
        stale.iter().for_each(|&new| self.weigh_circumstances(new));
    }

    /// The unpaired new nodes that an old one could be.
    pub fn offers_for(&self, old: usize) -> impl Iterator<Item = (usize, &Offer<'a>)> {
        let unpaired = self.suitors[old].iter().filter(|&&new| self.partner_of_new[new].is_none());
        unpaired.filter_map(move |&new| {
            Some((new, self.offers[new].iter().find(|offer| offer.old == old)?))
        })
    }

    fn refresh_offers(&mut self, new: usize) {
        self.weighed_at[new] = Some(self.revision);
        let candidates = self.candidates(new);
        let is_possible = |old: &usize| self.is_available(*old) && self.may_pair(*old, new);
        let offer = |old: usize, is_sample| {
            let comparison = self.compare(old, new);
            let circumstances = Circumstances::default();
            (!comparison.is_ruled_out()).then_some(Offer {
                old,
                comparison,
                circumstances,
                is_sample,
            })
        };
        let mut offers: Vec<_> = candidates
            .olds
            .iter()
            .copied()
            .filter(is_possible)
            .filter_map(|it| offer(it, false))
            .collect();
        if let Some(crowd) = candidates.crowd.as_ref().filter(|_| !offers.is_empty()) {
            let others =
                crowd.iter().copied().take(FEW * FEW).filter(|old| !candidates.olds.contains(old));
            offers.extend(others.filter(is_possible).filter_map(|old| offer(old, true)).take(1));
        }
        for offer in offers.iter().filter(|offer| !offer.is_sample) {
            if !self.offers[new].iter().any(|known| known.old == offer.old && !known.is_sample) {
                self.suitors[offer.old].push(new);
            }
        }
        self.offers[new] = offers;
        self.crowds[new] = candidates.crowd;
    }

    fn weigh_circumstances(&mut self, new: usize) {
        for position in 0..self.offers[new].len() {
            let Offer { old, ref comparison, .. } = self.offers[new][position];
            let mut circumstances = Circumstances::default();
            let is_unrivalled = self.offers[new].len() == 1 && self.suitors[old].len() == 1;
            if self.population.olds[old].id == self.population.news[new].id {
                circumstances.score = STAYS;
            } else if !(is_unrivalled && comparison.is_named) {
                self.weigh_referrers((old, new), comparison, &mut circumstances);
                self.pattern.weigh(&self.population, (old, new), comparison, &mut circumstances);
                // The source is the dearest evidence, so it is read only where it could matter.
                if !is_unrivalled || comparison.score + circumstances.score < SURE {
                    self.weigh_source(old, new, &mut circumstances);
                }
            }
            self.offers[new][position].circumstances = circumstances;
        }
    }

    fn settle(&mut self, old: usize, new: usize) {
        self.offers[new].clear();
        self.accept(old, new);
    }

    fn accept(&mut self, old: usize, new: usize) {
        (self.partner_of_old[old], self.partner_of_new[new]) = (Some(new), Some(old));
        self.revision += 1;
        self.offers[new].retain(|offer| offer.old == old);
        self.offers[new].shrink_to_fit();
        let (before, after) = (&self.population.olds[old], &self.population.news[new]);
        if before.id != after.id
            && self.offers[new].iter().all(|offer| !offer.comparison.is_pending)
        {
            let is_relabelled = self.offers[new].iter().any(|it| it.comparison.label_penalty < 0);
            self.pattern.learn(before, after, is_relabelled);
        }
        if before.id == after.id && matches!(after.change.action, Action::Replace { .. }) {
            let kind = &self.population.kinds[after.kind];
            self.is_renewed[new] = after.change.forcing_attributes().iter().any(|name| {
                let role = kind.attribute_ids.get(&**name).map(|&id| kind.attribute(id).role);
                role == Some(Role::Name)
                    && after.values.get(name).is_some_and(|value| !value.has_unknown())
            });
        }
    }

    /// The unpaired new nodes about which these pairs say something.
    fn affected_by(&self, accepted: &[usize]) -> Vec<usize> {
        let mut affected = Vec::new();
        for &new in accepted {
            affected.extend(self.links.referrers[new].iter().map(|&(child, _)| child));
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
                doubted.extend(self.links.referrers[new].iter().map(|&(child, _)| child));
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
