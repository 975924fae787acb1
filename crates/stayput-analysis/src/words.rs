//! Phrases that several rules share.

use std::fmt::Display;

use stayput_terraform::Address;

use crate::context::Context;
use crate::ledger::code;
use crate::matching::{Pair, Reason};
use crate::stack::{ObjectId, Stack};

/// "`a`, `b` and `c`", or the first few and how many more.
pub fn list<T: Display>(names: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>) -> String {
    crate::prose::list(names.into_iter().map(code), 3)
}

/// The form for one, or the form for several.
pub fn agree<'w>(count: usize, one: &'w str, several: &'w str) -> &'w str {
    if count == 1 { one } else { several }
}

/// One object by its address, or several by their number and the block that holds them.
pub fn subject(context: &Context, ids: &[ObjectId]) -> String {
    let first = context.address(ids[0]);
    match ids {
        [_] => code(first).to_string(),
        _ if ids.iter().all(|&id| first.same_block(context.address(id))) => {
            format!("{} instances of {}", ids.len(), code(first.block()))
        }
        _ => list(ids.iter().map(|&id| context.address(id))),
    }
}

/// A state by its root module where that tells it from the others, else by its plan.
pub fn state(context: &Context, stack: usize) -> String {
    let Stack { root, name, .. } = &context.stacks[stack];
    let is_alone = context.stacks.iter().filter(|other| other.root == *root).count() == 1;
    code(root.as_deref().filter(|_| is_alone).unwrap_or(name)).to_string()
}

/// The command that settles a pair, as a shell would take it.
pub fn pair_command(from: &Address, to: impl Display) -> String {
    code(format!("stayput fix --pair '{}'", format!("{from}={to}").replace('\'', r"'\''")))
        .to_string()
}

/// What decided a group of pairs, and what remains once they have moved.
pub fn evidence(context: &Context, pairs: &[&Pair]) -> Vec<String> {
    let Some(first) = pairs
        .iter()
        .max_by_key(|pair| (!pair.evidence.same.is_empty(), std::cmp::Reverse(pair.old)))
    else {
        return Vec::new();
    };
    let mut clauses = Vec::new();
    let (partly, wholly): (Vec<&&str>, _) =
        first.evidence.same.iter().partition(|it| first.evidence.updated.contains(it));
    match (&wholly[..], &partly[..]) {
        ([], []) => {}
        ([], _) => clauses.push(format!("much the same {}", list(partly))),
        _ => clauses.push(format!("same {}", list(wholly.iter().take(3)))),
    }
    let parents: Vec<&Address> = (first.evidence.reasons.iter())
        .filter_map(
            |reason| if let Reason::Parent(id) = reason { Some(context.target(*id)) } else { None },
        )
        .collect();
    if !parents.is_empty() {
        clauses.push(format!("it still refers to {}", list(parents)));
    }
    clauses.extend(first.evidence.reasons.iter().filter_map(|reason| clause(context, *reason)));
    clauses.truncate(3);
    let example = if pairs.len() > 1 {
        format!(" for {}", code(context.address(first.old)))
    } else {
        String::new()
    };
    let mut sentences = vec![format!("Evidence{example}: {}", clauses.join("; "))];
    let remaining = |names: for<'p> fn(&'p Pair<'p>) -> &'p [&'p str]| {
        std::collections::BTreeSet::from_iter(pairs.iter().flat_map(|pair| names(pair)))
    };
    let (replacing, updated) =
        (remaining(|it| &it.evidence.replacing), remaining(|it| &it.evidence.updated));
    if !replacing.is_empty() {
        let verb = agree(replacing.len(), "changes", "change");
        sentences.push(format!(
            "After the move it is still replaced, because {} {verb}",
            list(replacing)
        ));
    } else if !updated.is_empty() {
        sentences.push(format!(
            "After the move, {} still {}",
            list(&updated),
            agree(updated.len(), "changes", "change")
        ));
    }
    sentences
}

fn clause(context: &Context, reason: Reason) -> Option<String> {
    let fixed = match reason {
        Reason::Parent(_) => return None,
        Reason::Referrer(id) => {
            return Some(format!(
                "{} used the old one and now uses the new one",
                code(context.target(id))
            ));
        }
        Reason::Output => "an output gave the old one and now gives the new one",
        Reason::Chosen => "you paired them",
        Reason::Identical => "no known value differs",
        Reason::SameBlock => "the source has the same block under the new name",
        Reason::SameCall => "the source has the same module call under the new name",
        Reason::SameEntry => "the source has the same value under the new key",
        Reason::ReferencesRenamed => "the references to it were renamed too",
        Reason::MeantByBlock => "a new `moved` block nearly names it",
        Reason::Pattern => "other objects move the same way",
        Reason::NameKept => "a word of its name or key is in the new address",
        Reason::Counterpart => "no other instance is in the same place",
        Reason::OnlyInstance => "it is the only instance before and after",
    };
    Some(fixed.to_owned())
}

/// Groups items by a key, in the order in which the keys first appear.
pub fn grouped<K: std::hash::Hash + Eq, T>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let mut positions = foldhash::HashMap::default();
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        let position = *positions.entry(key(&item)).or_insert(groups.len());
        match groups.get_mut(position) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
