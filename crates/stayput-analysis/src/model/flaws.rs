//! The sets of statements that Terraform refuses, whatever the state holds.

use std::collections::BTreeSet;

use foldhash::HashMap;
use stayput_terraform::Address;

use super::Declared;
use super::selector::Selector;
use super::statement::{self, Statement};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Invalid {
    /// Positions among the statements given, in order.
    pub statements: Vec<usize>,
    pub reason: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Flaw {
    /// One end is a resource and the other a module.
    MixedKinds,
    SameEnds,
    /// `from` is still in the configuration.
    StillDeclared,
    /// One `from` has two `to`.
    SharedSource,
    /// One `to` has two `from`.
    SharedTarget,
    Cycle,
}

/// Every flaw, in order. Implied statements follow the `written` ones: they can clash, but are not named.
pub(super) fn list(
    statements: &[&Statement],
    written: usize,
    cycles: Vec<Vec<usize>>,
    declared: &Declared,
) -> Vec<Invalid> {
    let mut flaws = Vec::new();
    for (at, statement) in statements[..written].iter().enumerate() {
        let still_declared = || declared.has(&statement.source()).then_some(Flaw::StillDeclared);
        let flaw = statement.own_flaw().or_else(still_declared);
        flaws.extend(flaw.map(|reason| Invalid { statements: vec![at], reason }));
    }
    let sets = [
        (Flaw::SharedSource, sharing(statements, declared, Statement::source, Statement::target)),
        (Flaw::SharedTarget, sharing(statements, declared, Statement::target, Statement::source)),
        (Flaw::Cycle, cycles),
    ];
    for (reason, sets) in sets {
        flaws.extend(sets.into_iter().map(|mut set| {
            set.retain(|&at| at < written);
            Invalid { statements: set, reason }
        }));
    }
    flaws.sort();
    flaws
}

/// The sets of statements that agree on one end and not on the other.
fn sharing(
    statements: &[&Statement],
    declared: &Declared,
    shared: fn(&Statement) -> Selector,
    other: fn(&Statement) -> Selector,
) -> Vec<Vec<usize>> {
    let mut groups = HashMap::<Selector, Vec<usize>>::default();
    for (at, statement) in statement::sound(statements.iter().copied()) {
        groups.entry(shared(statement)).or_default().push(at);
    }
    let depths: BTreeSet<usize> = groups.keys().map(|end| end.shape.depth).collect();
    let other_end = |at: usize| other(statements[at]).steps;
    let mut sets = Vec::new();
    for (end, group) in &groups {
        let first = group[0];
        if group[1..].iter().any(|&at| other_end(at) != other_end(first)) {
            sets.push(group.clone());
        }
        // A module on the way down may say something else of the same end, in its own terms.
        for &depth in depths.range(end.shape.depth + 1..end.shape.length) {
            let Some(&[inner, ..]) = groups.get(&end.at_depth(depth)).map(Vec::as_slice) else {
                continue;
            };
            let instance = &end.steps[..depth];
            if declared.has_instance(instance, end.shape.depth)
                && Address::join(instance, &other_end(inner)[depth..]) != other_end(first)
            {
                sets.push(vec![first.min(inner), first.max(inner)]);
            }
        }
    }
    sets
}
