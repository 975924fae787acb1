//! Why a pair was made, in terms that a reviewer can check. Attribute names only, never values.

use super::comparison::Effect;
use super::matcher::Matcher;
use super::offers::Offer;
use crate::stack::ObjectId;

#[derive(Default)]
pub struct Evidence<'a> {
    /// The attributes whose agreement counted, weightiest first.
    pub same: Vec<&'a str>,
    pub reasons: Vec<Reason>,
    /// What still differs after the move, and can change in place.
    pub updated: Vec<&'a str>,
    /// What still differs after the move, and forces a replacement.
    pub replacing: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Chosen,
    /// It refers to this new object, whose old self the old object referred to.
    Parent(ObjectId),
    /// This object referred to the old one, and now refers to the new one.
    Referrer(ObjectId),
    Output,
    Identical,
    SameBlock,
    SameCall,
    SameEntry,
    ReferencesRenamed,
    MeantByBlock,
    Pattern,
    NameKept,
    OnlyInstance,
    Counterpart,
}

/// The evidence that lies outside the two objects themselves.
#[derive(Default)]
pub struct Circumstances {
    pub score: i32,
    /// The part of that which would hold for the old object's twin too.
    pub for_any_twin: i32,
    /// What the two addresses suggest, which counts only once all else is exhausted.
    pub by_address: i32,
    /// The part of that which comes from a kept name or key.
    pub by_name: i32,
    /// Names choose no rival, since references that could contradict them were not read.
    pub doubts_names: bool,
    /// Tells rivals apart, but does not count towards being enough.
    pub tie_break: i32,
    pub is_adverse: bool,
    pub is_decisive: bool,
    pub reasons: Vec<Reason>,
}

impl Circumstances {
    pub fn add(&mut self, weight: i32, reason: Reason) {
        self.score += weight;
        self.reasons.push(reason);
    }

    pub fn keep_name(&mut self, weight: i32) {
        self.by_name = weight;
        self.suggest(weight, Reason::NameKept);
    }

    pub fn suggest(&mut self, weight: i32, reason: Reason) {
        self.by_address += weight;
        self.reasons.push(reason);
    }

    pub fn object(&mut self, penalty: i32) {
        self.score += penalty;
        self.is_adverse = true;
    }
}

impl<'a> Matcher<'a> {
    pub fn evidence(&self, offer: Offer<'a>) -> Evidence<'a> {
        let Offer { mut comparison, circumstances, .. } = offer;
        comparison.agreeing.sort_by_key(|&(_, weight)| -weight);
        let differing = |effects: std::ops::RangeInclusive<Effect>| {
            let differing =
                comparison.differing.iter().filter(|(_, effect)| effects.contains(effect));
            differing.map(|&(name, _)| name).collect::<Vec<_>>()
        };
        let parents = comparison
            .parents
            .iter()
            .map(|&parent| Reason::Parent(self.population.news[parent].id));
        let identical = (differing(Effect::Updates..=Effect::RulesOut).is_empty()
            && comparison.agreeing.is_empty())
        .then_some(Reason::Identical);
        Evidence {
            same: comparison.agreeing.iter().map(|&(name, _)| name).collect(),
            reasons: parents.chain(identical).chain(circumstances.reasons).collect(),
            updated: differing(Effect::Updates..=Effect::Updates),
            replacing: differing(Effect::Replaces..=Effect::RulesOut),
        }
    }
}
