//! Tells twins apart by what refers to them.

use super::Reason;
use super::assign::Matcher;
use super::evidence::Circumstances;
use super::weights::{OTHER_USERS, REFERRER, REFERRER_LEADS_ELSEWHERE};

/// A network has thousands of referrers, and this many say all that the rest would.
const HEARD: usize = 64;

impl Matcher<'_> {
    pub fn weigh_referrers(&self, old: usize, new: usize, circumstances: &mut Circumstances) {
        let referrers = &self.links.referrers[new];
        let (mut best, mut leads_elsewhere, mut may_be_kept) =
            (None, false, referrers.len() > HEARD);
        for &(child, channel) in referrers.iter().take(HEARD) {
            let Some(old_child) = self.partner_of_new[child] else {
                may_be_kept |= self.offers[child].iter().any(|offer| self.is_available(offer.old));
                continue;
            };
            let mentions = self.links.parents(channel, old_child);
            if mentions.iter().any(|mention| mention.parent == old) {
                best = best.max(Some((REFERRER / mentions.len().min(100) as i32, child)));
            } else {
                // A list that gains an object still mentions the ones that it had.
                leads_elsewhere |= mentions.iter().any(|mention| self.is_available(mention.parent));
                may_be_kept |= mentions.is_empty() && !self.links.is_mentioned[old];
            }
        }
        match best {
            Some((weight, child)) => {
                circumstances.add(weight, Reason::Referrer(self.population.news[child].id))
            }
            None if leads_elsewhere => circumstances.object(REFERRER_LEADS_ELSEWHERE),
            None if !referrers.is_empty() && !may_be_kept && self.links.is_mentioned[old] => {
                circumstances.object(OTHER_USERS);
            }
            None => {}
        }
    }

    /// The old objects that this one's referrers used to mention.
    pub fn suggested_by_referrers(&self, new: usize) -> impl Iterator<Item = usize> {
        let referrers = self.links.referrers[new].iter().take(HEARD);
        let mentions = referrers
            .filter_map(|&(child, it)| Some(self.links.parents(it, self.partner_of_new[child]?)));
        mentions
            .filter(|it| it.len() <= super::candidates::FEW)
            .flatten()
            .map(|mention| mention.parent)
    }
}
