//! What one old and one new object say of themselves, and how that adds up.

use super::weights::*;
use crate::providers::roles::Role;

#[derive(Clone, Default)]
pub struct Comparison<'a> {
    pub score: i32,
    /// The names agree, which settles it unless another has the name too.
    pub is_named: bool,
    /// Every key agrees, and together they are the whole identity.
    pub is_identified: bool,
    /// A value that defines the object agrees, and no other has it.
    pub is_defined: bool,
    /// A parent or a place agrees that the other objects of the type do not have.
    pub is_set_apart: bool,
    /// The label or description of one is found on another object of the other side, and on no third.
    pub is_claimed_elsewhere: bool,
    /// What differing labels and descriptions have cost the score.
    pub label_penalty: i32,
    /// It holds only if parents that are still unpaired turn out to be pairs as well.
    pub is_pending: bool,
    /// A label, description or setting differs in a way that the new address does not explain.
    pub is_unlike: bool,
    /// The attributes that agree and count, with their weight.
    pub agreeing: Vec<(&'a str, i32)>,
    /// New nodes that are paired with the old object's parents.
    pub parents: Vec<usize>,
    pub differing: Vec<(&'a str, Effect)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Set on one side only, which is mostly a default that the provider fills in.
    Slight,
    Updates,
    Replaces,
    RulesOut,
}

/// A comparison under way.
#[derive(Default)]
pub struct Tally<'a> {
    pub result: Comparison<'a>,
    /// What words, numbers and flags are worth, all together.
    pub small_values: i32,
    pub has_key: bool,
    pub identity_is_open: bool,
    /// The type's identity is learnt from its `id`s, and all parts of it so far agree.
    pub has_same_id: bool,
    pub has_name_tag: bool,
    pub is_changed: bool,
}

impl Comparison<'_> {
    pub fn is_ruled_out(&self) -> bool {
        self.differing.iter().any(|(_, effect)| *effect == Effect::RulesOut)
    }
}

impl<'a> Tally<'a> {
    pub fn agree(&mut self, attribute: &'a str, weight: i32) {
        self.result.score += weight;
        if weight >= TELLING / 2 {
            self.result.agreeing.push((attribute, weight));
        }
    }

    /// Notes a difference and gives its penalty.
    pub fn differ(
        &mut self,
        attribute: &'a str,
        role: Role,
        on_both_sides: bool,
        label: impl Fn() -> i32,
    ) -> i32 {
        let (effect, penalty) = match role {
            Role::Name | Role::Key | Role::Scope => (Effect::RulesOut, 0),
            Role::Defining | Role::Fixed => (Effect::Replaces, 0),
            Role::Tag | Role::Ignored => {
                (Effect::Updates, if on_both_sides { SETTING_ADDED_OR_DROPPED } else { 0 })
            }
            _ if !on_both_sides => (Effect::Slight, SETTING_ADDED_OR_DROPPED),
            Role::Label => (Effect::Updates, label()),
            Role::Description => (Effect::Updates, label().max(OTHER_DESCRIPTION)),
            Role::Setting => (Effect::Updates, OTHER_SETTING),
        };
        self.is_changed |= on_both_sides && role != Role::Ignored;
        self.result.is_unlike |= effect > Effect::Updates || penalty <= OTHER_SETTING;
        match self.result.differing.iter_mut().rfind(|(name, _)| *name == attribute) {
            Some((_, noted)) => *noted = effect.max(*noted),
            None => self.result.differing.push((attribute, effect)),
        }
        penalty
    }

    pub fn finish(mut self) -> Comparison<'a> {
        let result = &mut self.result;
        result.score += self.small_values;
        result.score += if self.is_changed { 0 } else { IDENTICAL };
        result.is_identified = (self.has_key || self.has_same_id) && !self.identity_is_open;
        result.score += if result.is_identified { WHOLE_IDENTITY } else { 0 };
        for (_, effect) in
            result.differing.iter_mut().filter(|(_, effect)| *effect == Effect::Replaces)
        {
            match (result.is_named, self.has_name_tag) {
                (true, _) => result.score += OTHER_SETTING,
                (false, true) => result.score += REPLACED_ANYWAY,
                (false, false) => *effect = Effect::RulesOut,
            }
        }
        if result.is_named || (result.is_identified && self.has_same_id) {
            result.score = result.score.max(ENOUGH);
        }
        self.result
    }
}
