//! Compares two objects' values, leaf by leaf.

use super::comparison::{Comparison, Effect, Tally};
use super::labels;
use super::matcher::Matcher;
use super::population::{Attribute, NEW, OLD};
use super::profile::{Leaf, Shape, runs};
use super::weights::{
    DEFAULTS, DEFINING, IDENTICAL, LABEL, NAME, OTHER_ID, SETTING_ADDED_OR_DROPPED, TELLING,
};
use crate::providers::roles::{Role, is_place};

impl<'a> Matcher<'a> {
    pub fn compare(&self, old: usize, new: usize) -> Comparison<'a> {
        let mut tally = self.values(old, new);
        for reference in &self.links.references[new] {
            self.weigh_reference(old, new, reference, &mut tally);
        }
        tally.finish()
    }

    pub fn values(&self, old: usize, new: usize) -> Tally<'a> {
        let (before, after) = (&self.population.olds[old], &self.population.news[new]);
        let kind = &self.population.kinds[after.kind];
        let mut tally = Tally { has_same_id: kind.id_parts.are_whole(), ..Tally::default() };
        tally
            .result
            .differing
            .extend(self.places.difference(before.id, after.id).map(|it| (it, Effect::RulesOut)));
        // Once the names are known, how rare the other values are does not matter, and is not looked up.
        let weighs = !(before.is_named() && after.is_named());
        let mut lone = Lone::default();
        for (olds, news) in runs(&before.leaves, &after.leaves, |leaf| leaf.attribute) {
            let attribute = kind.attribute(olds.first().unwrap_or_else(|| &news[0]).attribute);
            lone.note(attribute, [olds, news]);
            let has_unknown = news.iter().any(|leaf| leaf.shape == Shape::Unknown);
            tally.identity_is_open |= has_unknown && attribute.role == Role::Name;
            if kind.id_parts.are_known() {
                // The old objects cannot show that a word which they all lack is no part of their `id`.
                let is_added = olds.is_empty()
                    && attribute.role == Role::Setting
                    && news.iter().any(|leaf| leaf.shape >= Shape::Word);
                let is_hidden = has_unknown
                    && attribute.holds_id_part
                    && !self.links.references[new].iter().any(|it| {
                        it.attribute == news[0].attribute
                            && kind.id_parts.include(attribute.name, 0)
                    });
                tally.has_same_id &= !is_added && !is_hidden;
            }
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
                    tally.result.is_claimed_elsewhere |= weighs
                        && matches!(leaf.role, Role::Label | Role::Description)
                        && self.is_held_across(after.kind, [olds, news]);
                    let penalty = tally.differ(attribute.name, leaf.role, on_both_sides, || {
                        labels::penalty(attribute, before, after)
                    });
                    let is_first_set = leaf.role == Role::Setting && stated(olds).next().is_none();
                    let is_in_id = kind.id_parts.include(attribute.name, leaf.path);
                    tally.has_same_id &= !is_in_id;
                    let penalty = match (is_in_id, is_first_set) {
                        (true, _) => OTHER_ID,
                        (false, true) => SETTING_ADDED_OR_DROPPED,
                        (false, false) => penalty,
                    };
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
        if !before.is_converted() {
            lone.weigh(&mut tally);
        }
        tally.result.score += if kind.has_ignored && !tally.is_changed { IDENTICAL } else { 0 };
        tally
    }

    /// Whether a value that only one side has here is that of just one object on the other.
    fn is_held_across(&self, kind: usize, sides: [&[Leaf]; 2]) -> bool {
        [(OLD, NEW), (NEW, OLD)].into_iter().any(|(own, other)| {
            let is_unshared =
                |value: &u64| sides[other].binary_search_by_key(value, |it| it.value).is_err();
            stated(sides[own]).filter(is_unshared).any(|value| {
                self.population.holders(kind, other, value).len() == 1
                    && self.population.sharers(kind, value) == 1
            })
        })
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
}

/// For each side, the last attribute that only it sets. One that takes another's place is no mere default.
#[derive(Default)]
struct Lone<'a> {
    parents: [Option<&'a str>; 2],
    settings: [Option<&'a str>; 2],
}

impl<'a> Lone<'a> {
    fn note(&mut self, attribute: &Attribute<'a>, leaves: [&[Leaf]; 2]) {
        let side = match leaves {
            [_, []] => OLD,
            [[], _] => NEW,
            _ => return,
        };
        let least = [Shape::Word, Shape::Identifying][side];
        match attribute.role {
            Role::Scope if leaves[side].iter().any(Leaf::is_set) && !is_place(attribute.name) => {
                self.parents[side] = Some(attribute.name);
            }
            Role::Setting if leaves[side].iter().any(|leaf| leaf.shape >= least) => {
                self.settings[side] = Some(attribute.name);
            }
            _ => {}
        }
    }

    fn weigh(self, tally: &mut Tally<'a>) {
        for (role, names) in [(Role::Scope, self.parents), (Role::Setting, self.settings)] {
            // One thing can be given by name or by ID.
            if let [Some(dropped), Some(added)] = names
                && dropped.split('_').next() != added.split('_').next()
            {
                tally.result.score += tally.differ(dropped, role, true, || 0);
            }
        }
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
