//! Weighs what a new object refers to against what the old one mentioned.

use super::comparison::Tally;
use super::links::{Link, Reference};
use super::matcher::Matcher;
use super::population::Attribute;
use super::weights::{DECISIVE, LABEL_FOLLOWS_NAME, NAME, OTHER_REFERENCE, TELLING};
use crate::providers::roles::Role;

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

impl<'a> Matcher<'a> {
    pub fn weigh_reference(
        &self,
        old: usize,
        new: usize,
        reference: &Reference,
        tally: &mut Tally<'a>,
    ) {
        let before = &self.population.olds[old];
        let kind = &self.population.kinds[self.population.news[new].kind];
        let Attribute { name, role, .. } = *kind.attribute(reference.attribute);
        let role = if kind.id_parts.include(name, 0) { Role::Key } else { role };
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
        let is_one_word = value.expose().is_some_and(|it| it.chars().all(char::is_alphanumeric));
        let verdicts = reference.links.iter().map(|link| {
            let could_hide = self.links.channels[link.channel].is_blind && !is_one_word;
            self.link(old, link, reference.verbatim && !could_hide)
        });
        let verdict = match reference.verbatim {
            _ if !keeps_text => Verdict::Differs,
            // The links may be alternatives, so one that agrees outweighs the others.
            false => verdicts.max().unwrap_or(Verdict::Silent),
            true => verdicts
                .max_by_key(|verdict| (!matches!(verdict, Verdict::Agrees(_)), *verdict))
                .unwrap_or(Verdict::Silent),
        };
        let is_sure = matches!(verdict, Verdict::Agrees(Agreement { is_exact: true, .. }));
        tally.has_same_id &= is_sure || role > Role::Fixed;
        match verdict {
            Verdict::Agrees(Agreement { is_exact, weight, parent, whole }) => {
                let is_whole_name =
                    role == Role::Name && (whole || !reference.fragments.is_empty());
                tally.result.is_named |= is_whole_name;
                tally.result.is_set_apart |= weight == TELLING && role <= Role::Fixed;
                tally.has_key |= role == Role::Key && !kind.id_parts.are_known();
                tally.identity_is_open |= role == Role::Key && !is_exact;
                tally.result.score += if is_whole_name { NAME } else { weight };
                tally.result.parents.push(parent);
                // With no source, it may as well have gone to another of the parents that it can name.
                tally.result.is_pending |= !is_exact
                    && role <= Role::Scope
                    && reference.links.iter().any(|link| link.targets.len() > 1)
                    && self.population.stack(before.id).head.is_none();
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

    /// `would_show` says that the old value would mention its parent, if it had such a one.
    fn link(&self, old: usize, link: &Link, would_show: bool) -> Verdict {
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
            (_, [only]) if would_show && self.population.news[*only].is_open => Verdict::Differs,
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
