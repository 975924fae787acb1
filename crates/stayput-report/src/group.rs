//! Tells the same finding in several states once.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use stayput_analysis::{Analysis, Edit, Finding, Fix, Prose};

use crate::words::settled_fix;

/// One finding for each state in which it stands. Never empty.
pub struct Group<'a> {
    pub findings: Vec<&'a Finding>,
}

/// Worst first: by severity, then those with no fix, then those that lose something. Waived ones
/// come last.
pub fn groups<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Vec<Group<'a>> {
    let mut groups: Vec<Group> = Vec::new();
    let mut positions = HashMap::default();
    for finding in findings {
        let waiver = finding.waiver.as_ref().map(|waiver| (&waiver.who, &waiver.reason));
        let Finding { rule, severity, message, location, .. } = finding;
        // Within one state, or without a plan, equal words are about different places.
        let place = finding.plan.is_none().then(|| location.as_ref().map(|it| (&it.file, it.line)));
        let key = (rule.name, severity, message, waiver, place);
        let position = *positions.entry(key).or_insert(groups.len());
        match groups.get_mut(position) {
            Some(group) if group.findings.last().is_some_and(|it| it.plan != finding.plan) => {
                group.findings.push(finding);
            }
            _ => groups.push(Group { findings: vec![finding] }),
        }
    }
    groups.sort_by_key(|group| {
        let first = group.first();
        // Where nothing holds data, the shortest type tends to be what the others belong to.
        let kind = first.addresses.first().filter(|_| first.at_stake.is_none());
        let kind = kind.map(|address| address.kind().len());
        (first.waiver.is_some(), Reverse(first.severity), settled_fix(first).is_some(), kind)
    });
    groups
}

impl<'a> Group<'a> {
    pub fn first(&self) -> &'a Finding {
        self.findings[0]
    }

    pub fn fixes(&self) -> impl Iterator<Item = &'a Fix> {
        self.findings.iter().filter_map(|finding| finding.fix.as_ref())
    }

    /// What any of the states gives as evidence, each sentence once.
    pub fn details(&self) -> Vec<&'a Prose> {
        let mut seen = HashSet::default();
        let all = self.findings.iter().flat_map(|finding| &finding.details);
        all.filter(|detail| self.findings.len() == 1 || seen.insert(*detail)).collect()
    }
}

/// Names a state by its root module, or by its plan where that does not tell it from the others.
pub struct States<'a> {
    plans_of_root: HashMap<&'a str, usize>,
}

impl<'a> States<'a> {
    pub fn of(analysis: &'a Analysis) -> Self {
        let mut plans_of_root = HashMap::default();
        for root in analysis.plans.iter().filter_map(|plan| plan.root.as_deref()) {
            *plans_of_root.entry(root).or_default() += 1;
        }
        States { plans_of_root }
    }

    pub fn name(&self, plan: Option<&'a str>, root: Option<&'a str>) -> Option<&'a str> {
        let is_telling = |root: &&str| *root != "." && self.plans_of_root.get(root) <= Some(&1);
        root.filter(is_telling).or(plan)
    }

    pub fn names(&self, group: &Group<'a>) -> Vec<&'a str> {
        let name = |it: &&'a Finding| self.name(it.plan.as_deref(), it.root.as_deref());
        group.findings.iter().filter_map(name).collect()
    }
}

/// Remembers the edits that have been shown, since many findings can share a large one.
#[derive(Default)]
pub struct Shown<'a> {
    addresses: HashSet<*const Edit>,
    edits: HashSet<&'a Edit>,
}

impl<'a> Shown<'a> {
    pub fn is_new(&mut self, edit: &'a Edit) -> bool {
        self.addresses.insert(edit) && self.edits.insert(edit)
    }
}
