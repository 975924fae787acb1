//! The old objects that each new one could be, with the evidence for each.

use super::candidates::FEW;
use super::comparison::Comparison;
use super::evidence::Circumstances;
use super::matcher::Matcher;
use super::weights::{CLAIMED_ELSEWHERE, DECISIVE, ENOUGH, NAME, STAYS, SURE};

pub struct Offer<'a> {
    pub old: usize,
    pub comparison: Comparison<'a>,
    pub circumstances: Circumstances,
    /// It stands for a crowd, as a rival only.
    pub is_sample: bool,
}

impl Offer<'_> {
    pub fn score(&self, reads_addresses: bool) -> i32 {
        let sum = self.sum(reads_addresses);
        sum.max(ENOUGH.min(sum + self.decisiveness()))
    }

    pub fn rank(&self, reads_addresses: bool) -> i32 {
        let Circumstances { tie_break, by_name, doubts_names, .. } = self.circumstances;
        let doubted = if reads_addresses && doubts_names { by_name } else { 0 };
        self.sum(reads_addresses) - doubted + tie_break + self.decisiveness()
    }

    /// Whether something speaks for this old object that would not speak for its twin.
    pub fn is_singled_out(&self, reads_addresses: bool) -> bool {
        let (own, around) = (&self.comparison, &self.circumstances);
        own.is_named
            || own.is_identified
            || own.is_defined
            || own.is_set_apart
            || around.score > around.for_any_twin
            || (reads_addresses && around.by_address > 0)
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
            let doubts_names = self.links.are_unread(self.population.news[new].kind);
            let mut circumstances = Circumstances { doubts_names, ..Circumstances::default() };
            let is_unrivalled = self.offers[new].len() == 1 && self.suitors[old].len() == 1;
            if self.population.olds[old].id == self.population.news[new].id {
                circumstances.score = STAYS;
            } else if !(is_unrivalled && (comparison.is_named || comparison.score >= NAME)) {
                if comparison.is_claimed_elsewhere && !comparison.is_defined {
                    circumstances.object(CLAIMED_ELSEWHERE);
                }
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
}
