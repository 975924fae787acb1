//! Accepts the surest pairs first, lets them feed the rest, and repeats until nothing changes.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use stayput_terraform::plan::Action;

use super::candidates::{FEW, Projections};
use super::compare::Comparison;
use super::evidence::Circumstances;
use super::lineage::Lineage;
use super::links::Links;
use super::pattern::Pattern;
use super::population::{Entry, Population};
use super::weights::{ENOUGH, MARGIN, STAYS};
use super::{Intent, Matching, Places, Reason, are_separate};
use crate::Settings;
use crate::eval::Evaluator;
use crate::providers::roles::Role;
use crate::stack::Stack;

/// The score that each stage asks for, and whether it takes pairs whose parents are still unpaired.
const STAGES: [(i32, bool); 5] =
    [(90, false), (60, false), (60, true), (ENOUGH, false), (ENOUGH, true)];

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
    pub plausible: RefCell<HashMap<(usize, usize), bool>>,
    /// By new node: the old ones that it could be. For a paired node, the one that it is.
    pub offers: Vec<Vec<Offer<'a>>>,
    /// By old node: the new ones that have had it among their offers.
    pub suitors: Vec<Vec<usize>>,
    pub crowds: Vec<Option<Rc<Vec<usize>>>>,
}

pub struct Offer<'a> {
    pub old: usize,
    pub comparison: Comparison<'a>,
    pub circumstances: Circumstances,
    /// It stands for a crowd, as a rival only.
    is_sample: bool,
}

impl Offer<'_> {
    pub fn score(&self) -> i32 {
        self.comparison.score + self.circumstances.score
    }

    pub fn rank(&self) -> i32 {
        self.score() + self.circumstances.tie_break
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
        'stages: loop {
            let mut progressed = false;
            for stage in STAGES {
                let mut dirty = self.unpaired();
                let mut is_first = true;
                while !dirty.is_empty() {
                    let accepted = self.round(&dirty, stage);
                    if is_first && accepted.is_empty() && !self.has_hope(&dirty) {
                        break 'stages;
                    }
                    (progressed, is_first) = (progressed || !accepted.is_empty(), false);
                    dirty = self.affected_by(&accepted);
                }
            }
            if !progressed {
                break;
            }
        }
    }

    /// Whether a later stage could accept anything of what was just weighed.
    fn has_hope(&self, news: &[usize]) -> bool {
        news.iter().flat_map(|&new| &self.offers[new]).any(|offer| offer.score() >= ENOUGH)
    }

    /// Decides from one state of knowledge and only then accepts, so that the input's order does not matter.
    fn round(&mut self, dirty: &[usize], (bar, takes_pending): (i32, bool)) -> Vec<usize> {
        dirty.iter().for_each(|&new| self.refresh_offers(new));
        dirty.iter().for_each(|&new| self.weigh_circumstances(new));
        let mut best_suitors: HashMap<usize, Option<usize>> = HashMap::default();
        let mut winners = Vec::new();
        for &new in dirty {
            let Some(offer) =
                clear_best(self.offers[new].iter().map(|offer| (offer, offer.rank())))
            else {
                continue;
            };
            let is_sure = offer.score() >= bar
                && !offer.is_sample
                && (takes_pending || !offer.comparison.is_pending);
            let best_suitor =
                || clear_best(self.offers_for(offer.old).map(|(new, offer)| (new, offer.rank())));
            if is_sure && *best_suitors.entry(offer.old).or_insert_with(best_suitor) == Some(new) {
                winners.push((offer.old, new));
            }
        }
        // Two types can claim one object at once, and then the first has it.
        winners
            .retain(|&(old, new)| self.is_available(old).then(|| self.accept(old, new)).is_some());
        winners.into_iter().map(|(_, new)| new).collect()
    }

    /// The unpaired new nodes that an old one could be.
    pub fn offers_for(&self, old: usize) -> impl Iterator<Item = (usize, &Offer<'a>)> {
        let unpaired = self.suitors[old].iter().filter(|&&new| self.partner_of_new[new].is_none());
        unpaired.filter_map(move |&new| {
            Some((new, self.offers[new].iter().find(|offer| offer.old == old)?))
        })
    }

    pub fn refresh_offers(&mut self, new: usize) {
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

    pub fn weigh_circumstances(&mut self, new: usize) {
        for position in 0..self.offers[new].len() {
            let Offer { old, ref comparison, .. } = self.offers[new][position];
            let mut circumstances = Circumstances::default();
            let is_unrivalled = self.offers[new].len() == 1 && self.suitors[old].len() == 1;
            if self.population.olds[old].id == self.population.news[new].id {
                circumstances.score = STAYS;
            } else if !(is_unrivalled && comparison.is_named) {
                self.weigh_referrers(old, new, &mut circumstances);
                self.pattern.weigh(&self.population, old, new, &mut circumstances);
                // The source is the dearest evidence, so it is read only where it could matter.
                if !is_unrivalled
                    || self.offers[new][position].comparison.score + circumstances.score
                        < STAGES[0].0
                {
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
        self.offers[new].retain(|offer| offer.old == old);
        self.offers[new].shrink_to_fit();
        let (before, after) = (&self.population.olds[old], &self.population.news[new]);
        if before.id != after.id
            && self.offers[new].iter().all(|offer| !offer.comparison.is_pending)
        {
            self.pattern.learn(before, after);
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
