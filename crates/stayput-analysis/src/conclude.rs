//! Turns drafts into findings: their addresses, identity, severity under the settings, and waivers.

use foldhash::HashSet;
use stayput_terraform::Address;

use crate::context::Context;
use crate::identity::Identities;
use crate::ledger::Draft;
use crate::providers::stakes::Stake;
use crate::settings::Level;
use crate::stack::ObjectId;
use crate::words::{agree, list};
use crate::{Finding, Prose, Severity, Waiver};

pub fn finding(context: &Context, identities: &Identities, draft: &Draft) -> Finding {
    let mut followers = draft.followers.clone();
    followers.sort_unstable();
    let (mut lost, others): (Vec<ObjectId>, Vec<ObjectId>) =
        draft.explains.iter().partition(|&&id| context.change(id).action.destroys());
    let (grave, slight): (Vec<ObjectId>, Vec<ObjectId>) =
        followers.iter().partition(|&&id| context.gravity(id) == Severity::Error);
    lost.extend(grave);
    let stake = first_at_stake(context, &lost);
    if let Some((position, _)) = stake {
        lost[..=position].rotate_right(1);
    }
    let to_allow = if lost.is_empty() { slight.len() } else { lost.len() };
    lost.extend(slight);
    let mut addresses: Vec<Address> = lost.iter().map(|&id| context.address(id).clone()).collect();
    let mut seen: HashSet<&Address> = lost.iter().map(|&id| context.address(id)).collect();
    let rest = others.iter().map(|&id| context.address(id)).chain(&draft.mentions);
    addresses.extend(rest.filter(|address| seen.insert(address)).cloned());

    let mut details = draft.details.clone();
    if !followers.is_empty() {
        let names = list(followers.iter().map(|&id| context.address(id)));
        details.push(format!(
            "{names} {} replaced only as a result",
            agree(followers.len(), "is", "are")
        ));
    }
    let stack = draft.stack.map(|stack| &context.stacks[stack]);
    let mut finding = Finding {
        id: identities.of(draft, &lost, &addresses),
        rule: draft.rule,
        severity: match context.input.settings.level(draft.rule.name) {
            Some(Level::Error) => Severity::Error,
            Some(Level::Warning) => Severity::Warning,
            Some(Level::Note) => Severity::Note,
            Some(Level::Off) | None => draft.severity,
        },
        waiver: None,
        plan: stack.map(|stack| stack.name.to_owned()),
        root: stack.map_or(draft.directory.clone(), |stack| stack.root.clone()),
        addresses,
        destroys: lost.len(),
        incidental: lost.len() - to_allow,
        message: Prose::authored(&draft.message),
        at_stake: stake.map(|(_, what)| what),
        details: details.iter().map(|detail| Prose::authored(detail)).collect(),
        location: draft.location.clone(),
        moves: Vec::new(),
        fix: None,
    };
    // Nobody means to destroy what another state is importing.
    let is_meant =
        |id: &ObjectId| context.acknowledged.contains(id) && !context.handed_over.contains(id);
    if !lost.is_empty() && lost.iter().all(is_meant) {
        let reason = "a removed block says destroy = true".to_owned();
        finding.waiver = finding.id.parse().ok().map(|pattern| Waiver {
            pattern,
            who: None,
            reason,
            only: None,
        });
    }
    finding
}

/// The position of the first object that holds something, and what all of them hold.
fn first_at_stake(context: &Context, lost: &[ObjectId]) -> Option<(usize, Prose)> {
    let mut kinds = HashSet::default();
    let one_of_each =
        lost.iter().enumerate().filter(|(_, id)| kinds.insert(context.address(**id).kind()));
    let mut held = one_of_each.filter_map(|(position, &id)| match context.stake(id) {
        Stake::Holds(what) if !context.outlives_destroy(id) => Some((position, what)),
        _ => None,
    });
    let (position, first) = held.next()?;
    let more = if held.any(|(_, other)| other != first) { ", among other things" } else { "" };
    Some((position, format!("{first}{more}").into()))
}
