//! Weighs what one old and one new object say of themselves: their values and their parents.

use super::assign::Matcher;
use super::labels;
use super::links::{Link, Reference};
use super::population::{NEW, OLD};
use super::profile::{Leaf, Shape, runs};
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Silent,
    Pending,
    Differs,
    Agrees(Agreement),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Agreement {
    /// The reference can lead to no other object.
    is_exact: bool,
    weight: i32,
    parent: usize,
    /// The old value is the parent's ID and nothing else.
    whole: bool,
}

/// What two parents' own values say about their being one.
#[derive(Clone, Copy)]
pub enum Plausibility {
    None,
    ButForLabels,
    Full,
}

/// A comparison under way.
#[derive(Default)]
struct Tally<'a> {
    result: Comparison<'a>,
    /// What words, numbers and flags are worth, all together.
    small_values: i32,
    has_key: bool,
    identity_is_open: bool,
    has_name_tag: bool,
    is_changed: bool,
}

impl Comparison<'_> {
    pub fn is_ruled_out(&self) -> bool {
        self.differing.iter().any(|(_, effect)| *effect == Effect::RulesOut)
    }
}

impl<'a> Matcher<'a> {
    pub fn compare(&self, old: usize, new: usize) -> Comparison<'a> {
        let mut tally = self.values(old, new);
        for reference in &self.links.references[new] {
            self.reference(old, new, reference, &mut tally);
        }
        tally.finish()
    }

    fn values(&self, old: usize, new: usize) -> Tally<'a> {
        let (before, after) = (&self.population.olds[old], &self.population.news[new]);
        let kind = &self.population.kinds[after.kind];
        let mut tally = Tally::default();
        tally
            .result
            .differing
            .extend(self.places.difference(before.id, after.id).map(|it| (it, Effect::RulesOut)));
        // Once the names are known, how rare the other values are does not matter, and is not looked up.
        let weighs = !(before.is_named() && after.is_named());
        for (olds, news) in runs(&before.leaves, &after.leaves, |leaf| leaf.attribute) {
            let attribute = kind.attribute(olds.first().unwrap_or_else(|| &news[0]).attribute);
            let has_unknown = news.iter().any(|leaf| leaf.shape == Shape::Unknown);
            tally.identity_is_open |= has_unknown && attribute.role == Role::Name;
            let (mut weight, mut loss) = (0, None::<(i32, Role)>);
            for (olds, news) in runs(olds, news, |leaf| leaf.path) {
                let leaf = olds.first().unwrap_or_else(|| &news[0]);
                let on_both_sides = !olds.is_empty() && !news.is_empty();
                let is_silent = (has_unknown && news.iter().all(|it| it.shape == Shape::Unknown))
                    || (olds.is_empty()
                        && before.is_converted()
                        && before.values.get(attribute.name).is_none())
                    || (!on_both_sides
                        && (leaf.shape == Shape::Qualifier || leaf.role == Role::Scope));
                let is_partial = news.iter().any(|it| it.shape == Shape::Unknown);
                let agrees = match is_partial {
                    true => stated(news)
                        .all(|value| olds.binary_search_by_key(&value, |it| it.value).is_ok()),
                    false => stated(olds).eq(stated(news)),
                };
                if is_silent || (leaf.shape == Shape::Combination && !agrees) {
                    continue;
                }
                if agrees {
                    for leaf in
                        news.iter().filter(|it| it.is_set() && (weighs || it.role == Role::Name))
                    {
                        weight += self.agreement(after.kind, leaf, attribute.role, &mut tally);
                    }
                } else {
                    let penalty = tally.differ(attribute.name, leaf.role, on_both_sides, || {
                        labels::penalty(attribute, before, after)
                    });
                    loss = loss.into_iter().chain([(penalty, leaf.role)]).min();
                }
            }
            tally.agree(attribute.name, weight.min(cap(attribute.role, news)));
            if let Some((penalty, role)) = loss {
                tally.result.score += penalty;
                if matches!(role, Role::Label | Role::Description) {
                    tally.result.label_penalty += penalty;
                }
            }
        }
        tally.result.score += if kind.has_ignored && !tally.is_changed { IDENTICAL } else { 0 };
        tally
    }

    fn agreement(&self, kind: usize, leaf: &Leaf, outer: Role, tally: &mut Tally) -> i32 {
        if leaf.role == Role::Name {
            tally.result.is_named = true;
            return NAME;
        }
        let sharers = self.population.sharers(kind, leaf.value);
        tally.has_key |= leaf.role == Role::Key;
        tally.has_name_tag |= leaf.role == Role::Label && outer == Role::Tag && sharers == 1;
        // A value can only be seen to set an object apart where there are others to differ from.
        let open = &self.population.kinds[kind].open;
        let sets_apart = sharers == 1 && open[OLD].len().min(open[NEW].len()) > 1;
        tally.result.is_set_apart |= sets_apart && leaf.role <= Role::Fixed;
        tally.result.is_defined |= leaf.role == Role::Defining
            && (sets_apart || (sharers == 1 && leaf.shape == Shape::Identifying));
        match (leaf.role, leaf.shape) {
            (Role::Defining, Shape::Word | Shape::Combination) if sets_apart => DEFINING,
            (_, Shape::Combination) => 0,
            (Role::Defining, Shape::Identifying) => DEFINING / sharers.min(2),
            (Role::Label, _) => LABEL / sharers,
            (Role::Key | Role::Defining | Role::Description, _) => TELLING / sharers,
            (Role::Scope | Role::Fixed | Role::Setting, Shape::Identifying) => TELLING / sharers,
            _ => {
                tally.small_values =
                    tally.small_values.max(if sets_apart { TELLING } else { DEFAULTS / sharers });
                0
            }
        }
    }

    fn reference(&self, old: usize, new: usize, reference: &Reference, tally: &mut Tally<'a>) {
        let before = &self.population.olds[old];
        let kind = &self.population.kinds[self.population.news[new].kind];
        let (name, role) =
            (kind.attribute(reference.attribute).name, kind.attribute(reference.attribute).role);
        let Some(value) = before.values.get(name) else { return };
        let contains = |fragment: &str| {
            let fragment = kind.spelling.fold(fragment);
            value.any_leaf(&mut |leaf| {
                leaf.expose().is_some_and(|it| kind.spelling.fold(it).contains(&*fragment))
            })
        };
        // Only where a difference decides, since providers reformat documents and scripts.
        let keeps_text =
            role > Role::Defining || reference.fragments.iter().all(|fragment| contains(fragment));
        let verdicts = reference.links.iter().map(|link| self.link(old, link, reference));
        let verdict = match reference.verbatim {
            _ if !keeps_text => Verdict::Differs,
            // The links may be alternatives, so one that agrees outweighs the others.
            false => verdicts.max().unwrap_or(Verdict::Silent),
            true => verdicts
                .max_by_key(|verdict| (!matches!(verdict, Verdict::Agrees(_)), *verdict))
                .unwrap_or(Verdict::Silent),
        };
        match verdict {
            Verdict::Agrees(Agreement { is_exact, weight, parent, whole }) => {
                let is_whole_name =
                    role == Role::Name && (whole || !reference.fragments.is_empty());
                tally.result.is_named |= is_whole_name;
                tally.result.is_set_apart |= weight == TELLING && role <= Role::Fixed;
                tally.has_key |= role == Role::Key;
                tally.identity_is_open |= role == Role::Key && !is_exact;
                tally.result.score += if is_whole_name { NAME } else { weight };
                tally.result.parents.push(parent);
            }
            Verdict::Silent => tally.identity_is_open |= role == Role::Key,
            Verdict::Pending => {
                tally.identity_is_open = true;
                tally.result.is_pending |= role <= Role::Defining;
            }
            Verdict::Differs if role <= Role::Fixed => {
                tally.result.score += tally.differ(name, role, true, || 0)
            }
            Verdict::Differs => {
                tally.differ(name, Role::Setting, true, || 0);
                tally.result.score += OTHER_REFERENCE;
            }
        }
    }

    fn link(&self, old: usize, link: &Link, reference: &Reference) -> Verdict {
        let mentions = self.links.parents(link.channel, old);
        let is_target =
            |new: usize| link.targets.is_empty() || link.targets.binary_search(&new).is_ok();
        let kept = mentions.iter().find_map(|mention| {
            let parent = self.partner_of_old[mention.parent]
                .filter(|&new| is_target(new) && !self.is_renewed[new])?;
            let siblings = self.links.channels[link.channel].children[&mention.parent].len();
            let doubt =
                siblings.max(link.targets.len()).max(if link.targets.is_empty() { 2 } else { 1 });
            Some(Verdict::Agrees(Agreement {
                is_exact: link.targets.len() == 1,
                weight: TELLING / doubt.min(100) as i32,
                parent,
                whole: mention.whole,
            }))
        });
        let is_free = |&new: &usize| self.partner_of_new[new].is_none();
        let could_be = |parent: usize| match &link.targets[..] {
            _ if !self.is_available(parent) => false,
            [only] => is_free(only) && self.is_plausible(parent, *only),
            _ => true,
        };
        match (kept, &link.targets[..]) {
            (Some(agrees), _) => agrees,
            _ if mentions.iter().any(|mention| could_be(mention.parent)) => Verdict::Pending,
            _ if !mentions.is_empty() => Verdict::Differs,
            // The old value does not show where it came from, but the new one comes from something new.
            (_, [only]) if reference.verbatim && self.population.news[*only].is_open => {
                Verdict::Differs
            }
            (_, [only]) if self.is_renewed[*only] => Verdict::Differs,
            (_, [first, ..])
                if link.targets.iter().take(8).all(is_free)
                    && self.population.news[*first].is_open =>
            {
                Verdict::Pending
            }
            _ => Verdict::Silent,
        }
    }

    /// Whether nothing in their own values speaks against two parents being one.
    fn is_plausible(&self, old: usize, new: usize) -> bool {
        let own = *self.plausible.borrow_mut().entry((old, new)).or_insert_with(|| {
            let comparison = self.values(old, new).finish();
            let score = comparison.score + if comparison.is_defined { DECISIVE } else { 0 };
            if !self.may_pair(old, new) || comparison.is_ruled_out() {
                Plausibility::None
            } else if score > LABEL_FOLLOWS_NAME {
                Plausibility::Full
            } else if score - comparison.label_penalty > LABEL_FOLLOWS_NAME {
                Plausibility::ButForLabels
            } else {
                Plausibility::None
            }
        });
        match own {
            Plausibility::None => false,
            Plausibility::ButForLabels => self.pattern.relabels(&self.population, old, new),
            Plausibility::Full => true,
        }
    }
}

impl<'a> Tally<'a> {
    fn agree(&mut self, attribute: &'a str, weight: i32) {
        self.result.score += weight;
        if weight >= TELLING / 2 {
            self.result.agreeing.push((attribute, weight));
        }
    }

    /// Notes a difference and gives its penalty.
    fn differ(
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

    fn finish(mut self) -> Comparison<'a> {
        let result = &mut self.result;
        result.score += self.small_values;
        result.score += if self.is_changed { 0 } else { IDENTICAL };
        result.is_identified = self.has_key && !self.identity_is_open;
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
        if result.is_named {
            result.score = result.score.max(ENOUGH);
        }
        self.result
    }
}

fn stated(leaves: &[Leaf]) -> impl Iterator<Item = u64> {
    leaves.iter().filter(|leaf| leaf.shape > Shape::Zero).map(|leaf| leaf.value)
}

/// A long document must not outvote everything else by its number of leaves.
fn cap(role: Role, leaves: &[Leaf]) -> i32 {
    match leaves.iter().map(|leaf| leaf.role).min().unwrap_or(role) {
        Role::Name => NAME,
        Role::Label => LABEL + TELLING,
        Role::Defining => DEFINING,
        _ => TELLING,
    }
}
