//! The state of one matching: the two sides, what is known of them, and the pairs so far.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use stayput_terraform::plan::Action;

use super::candidates::Projections;
use super::comparison::Comparison;
use super::evidence::Circumstances;
use super::lineage::Lineage;
use super::links::Links;
use super::offers::Offer;
use super::parents::Plausibility;
use super::pattern::Pattern;
use super::population::{Entry, Node, Population};
use super::{Intent, Places, Reason, are_separate};
use crate::Settings;
use crate::eval::Evaluator;
use crate::providers::roles::Role;
use crate::stack::Stack;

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
    pub revision: usize,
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
        let is_moved = |node: &Node| node.is_occupied() && node.change.previous_address.is_some();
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

    pub fn settle(&mut self, old: usize, new: usize) {
        self.offers[new].clear();
        self.accept(old, new);
    }

    pub fn accept(&mut self, old: usize, new: usize) {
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
}
