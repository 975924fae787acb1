//! Tells twins apart by what refers to them.

use super::Reason;
use super::candidates::FEW;
use super::comparison::Comparison;
use super::evidence::Circumstances;
use super::links::Referrer;
use super::matcher::Matcher;
use super::mentions::Mention;
use super::offers::Offer;
use super::weights::{ANOTHER_USER, OTHER_USERS, REFERRER, REFERRER_LEADS_ELSEWHERE};

/// A network has thousands of referrers, and this many say all that the rest would.
const HEARD: usize = 64;

impl Matcher<'_> {
    pub fn weigh_referrers(
        &self,
        (old, new): (usize, usize),
        comparison: &Comparison,
        circumstances: &mut Circumstances,
    ) {
        let referrers = &self.links.referrers[new];
        let is_hopeful = |&Referrer { child, .. }: &Referrer| {
            let is_promising = |Offer { old, comparison, .. }: &Offer| {
                self.is_available(*old) && comparison.score > comparison.label_penalty
            };
            self.partner_of_new[child].is_none()
                && (self.weighed_at[child].is_none()
                    || self.crowds[child].is_some()
                    || self.offers[child].iter().any(is_promising))
        };
        let is_exchanged = |referrer @ &Referrer { child, channel, .. }: &Referrer| {
            self.partner_of_new[child].is_none()
                && !is_hopeful(referrer)
                && self.links.channels[channel].children.contains_key(&old)
        };
        let is_refuted = |mention: &Mention| {
            let mut offers = self.offers[new].iter();
            offers.any(|it| it.old == mention.parent && it.comparison.is_claimed_elsewhere)
        };
        let mut may_be_kept =
            comparison.is_defined || referrers.len() > HEARD || referrers.iter().any(is_hopeful);
        let (mut best, mut leads_elsewhere) = (None, false);
        for (reason, mentions) in self.witnesses(new) {
            if mentions.iter().any(|mention| mention.parent == old) {
                let weight = REFERRER / mentions.len().min(100) as i32;
                best = best.filter(|&(top, _)| top >= weight).or(Some((weight, reason)));
            } else if mentions.iter().any(is_refuted) {
                may_be_kept = true;
            } else {
                // A list that gains an object still mentions the ones that it had.
                leads_elsewhere |= mentions.iter().any(|mention| self.is_available(mention.parent));
                may_be_kept |= mentions.is_empty() && !self.links.is_mentioned[old];
            }
        }
        match best {
            Some((weight, reason)) => {
                circumstances.is_decisive = weight == REFERRER && !leads_elsewhere;
                circumstances.add(weight, reason);
                circumstances.for_any_twin += if weight < REFERRER { weight } else { 0 };
            }
            None if leads_elsewhere => circumstances.object(REFERRER_LEADS_ELSEWHERE),
            None if !referrers.is_empty() && !may_be_kept && self.links.is_mentioned[old] => {
                circumstances.object(OTHER_USERS);
            }
            None if !comparison.is_defined && referrers.iter().take(HEARD).any(is_exchanged) => {
                circumstances.score += ANOTHER_USER;
            }
            None => {}
        }
    }

    /// The old objects that this one's referrers used to mention.
    pub fn suggested_by_referrers(&self, new: usize) -> impl Iterator<Item = usize> {
        let mentions = self.witnesses(new).map(|(_, mentions)| mentions);
        mentions.filter(|it| it.len() <= FEW).flatten().map(|mention| mention.parent)
    }

    /// The paired objects and the outputs that refer to a new object, each with what it mentioned before.
    fn witnesses(&self, new: usize) -> impl Iterator<Item = (Reason, &[Mention])> {
        let objects = self.links.referrers[new].iter().take(HEARD).filter_map(|referrer| {
            let old_self = self.partner_of_new[referrer.child]?;
            let reason = Reason::Referrer(self.population.news[referrer.child].id);
            Some((reason, self.links.mentioned_before(referrer, old_self)))
        });
        let outputs = self.links.outputs.get(&new).into_iter().flatten().take(HEARD);
        objects.chain(outputs.map(|mentions| (Reason::Output, &mentions[..])))
    }
}
