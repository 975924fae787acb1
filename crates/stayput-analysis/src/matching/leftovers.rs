//! Draws the conclusions: the pairs, and for each destroy that is left its tie or its near miss.

use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;
use stayput_terraform::plan::Action;

use super::candidates::FEW;
use super::comparison::{Comparison, Effect};
use super::matcher::Matcher;
use super::offers::Offer;
use super::population::NEW;
use super::weights::{ENOUGH, MARGIN};
use super::{Matching, NearMiss, Pair};
use crate::stack::ObjectId;
use crate::words::grouped;

impl<'a> Matcher<'a> {
    pub fn conclude(mut self) -> Matching<'a> {
        let mut matching = Matching::default();
        let left = self.unpaired();
        self.weigh(&left);
        left.iter().for_each(|&new| self.merge_into(new));
        self.crowd_ties(&left, &mut matching.ties);
        for (old, node) in self.population.olds.iter().enumerate() {
            if node.change.action != Action::Delete
                || !self.is_available(old)
                || matching.ties.contains_key(&node.id)
            {
                continue;
            }
            match self.tie(old) {
                Some(candidates) => drop(matching.ties.insert(node.id, candidates)),
                None => {
                    matching.near_misses.extend(self.near_miss(old).map(|miss| (node.id, miss)))
                }
            }
        }
        for new in (0..self.offers.len()).filter(|&new| self.partner_of_new[new].is_some()) {
            for mut offer in std::mem::take(&mut self.offers[new]) {
                // A reference may have seemed to change only because its target was not paired yet.
                if !offer.comparison.differing.is_empty() && !self.links.references[new].is_empty()
                {
                    offer.comparison = self.compare(offer.old, new);
                }
                let (old, new) = (&self.population.olds[offer.old], self.population.news[new].id);
                let converted = old.is_converted().then(|| old.values.clone().into_owned());
                if old.id != new {
                    let evidence = self.evidence(offer);
                    matching.pairs.push(Pair { old: old.id, new, converted, evidence });
                }
            }
        }
        matching
    }

    /// Several objects of another type can all be one new one, as members are a binding.
    fn merge_into(&mut self, new: usize) {
        let is_part = |Offer { old, comparison, .. }: &Offer| {
            let is_same = comparison.is_identified && !comparison.is_pending;
            is_same && self.population.olds[*old].is_converted() && self.is_available(*old)
        };
        let parts: Vec<_> =
            self.offers[new].iter().filter(|it| is_part(it)).map(|it| it.old).collect();
        if parts.len() > 1 && parts.iter().all(|&old| self.offers_for(old).all(|it| it.0 == new)) {
            self.offers[new].retain(|offer| parts.contains(&offer.old));
            parts.iter().for_each(|&old| self.partner_of_old[old] = Some(new));
            self.partner_of_new[new] = Some(parts[0]);
        }
    }

    fn is_created(&self, new: usize) -> bool {
        self.partner_of_new[new].is_none()
            && self.population.news[new].change.action == Action::Create
    }

    fn tie(&self, old: usize) -> Option<Arc<[ObjectId]>> {
        let could_be = |offer: &Offer| {
            let Offer { comparison, circumstances, .. } = offer;
            offer.score(true) >= ENOUGH || !(comparison.is_unlike || circumstances.is_adverse)
        };
        let offers: Vec<_> = self
            .offers_for(old)
            .filter(|(new, it)| self.is_created(*new) && could_be(it))
            .collect();
        let top = offers.iter().map(|(_, offer)| offer.rank(true)).max()?;
        let mut best: Vec<usize> = offers
            .iter()
            .filter(|(_, it)| top - it.rank(true) < MARGIN)
            .map(|(new, _)| *new)
            .collect();
        best.sort_unstable();
        best.dedup();
        let has_rival = |&new: &usize| {
            let close = self.offers[new]
                .iter()
                .filter(|it| could_be(it) && (top - it.rank(true)).abs() < MARGIN);
            close.count() > 1
        };
        (best.len() > 1 || best.iter().any(has_rival))
            .then(|| best.iter().map(|&it| self.population.news[it].id).collect())
    }

    /// Each crowd shares one list of candidates, so that N twins cost N and not N squared.
    fn crowd_ties(&self, left: &[usize], ties: &mut HashMap<ObjectId, Arc<[ObjectId]>>) {
        let created = left.iter().filter(|&&new| self.is_created(new));
        let crowded = created.filter_map(|&new| Some((self.crowds[new].as_ref()?, new)));
        for group in grouped(crowded, |(crowd, _)| Rc::as_ptr(crowd)) {
            let (olds, news) = (group[0].0, Vec::from_iter(group.iter().map(|&(_, new)| new)));
            let candidates: Arc<[ObjectId]> =
                news.iter().map(|&new| self.population.news[new].id).collect();
            let is_alike = |old: usize, new: usize| {
                self.may_pair(old, new) && !self.compare(old, new).is_unlike
            };
            let tied = olds.iter().filter(|&&old| {
                self.is_available(old) && news.iter().take(2).any(|&new| is_alike(old, new))
            });
            ties.extend(tied.map(|&old| (self.population.olds[old].id, candidates.clone())));
        }
    }

    fn near_miss(&self, old: usize) -> Option<NearMiss<'a>> {
        let node = &self.population.olds[old];
        let all = &self.population.kinds[node.kind].open[NEW];
        let sharing_rare_values = || {
            let holders =
                node.leaves.iter().map(|leaf| self.population.holders(node.kind, NEW, leaf.value));
            holders.filter(|it| it.len() <= FEW).flatten().take(FEW).collect()
        };
        let news: Vec<usize> = if all.len() <= FEW { all.clone() } else { sharing_rare_values() };
        let compared =
            news.into_iter().filter(|&new| self.is_created(new) && self.may_pair(old, new));
        let mut compared: Vec<_> = compared.map(|new| (new, self.compare(old, new))).collect();
        let distance = |it: &Comparison| (it.is_ruled_out(), it.differing.len(), -it.score);
        compared.sort_by_key(|(new, it)| (distance(it), self.population.news[*new].address));
        let mut nearest = compared.into_iter();
        let (new, mut closest) = nearest.next()?;
        let has_rival = nearest.any(|(other, it)| other != new && !it.is_ruled_out());
        closest.differing.retain(|(_, effect)| *effect > Effect::Slight);
        // Further off than this, it is just another object of the type.
        (closest.differing.len() <= 3).then_some(())?;
        if closest.is_ruled_out() {
            closest.differing.retain(|(_, effect)| *effect == Effect::RulesOut);
        }
        let differing = closest.differing.iter().map(|&(name, _)| name).collect();
        Some(NearMiss {
            new: self.population.news[new].id,
            differing,
            is_ruled_out: closest.is_ruled_out(),
            has_rival,
        })
    }
}
