//! Turns drafts into findings: their addresses, identity, severity under the settings, and waivers.

use std::fmt::Write;

use foldhash::HashSet;
use sha2::{Digest, Sha256};
use stayput_terraform::Address;
use stayput_terraform::plan::Action;

use crate::context::Context;
use crate::ledger::Draft;
use crate::providers::stakes::Stake;
use crate::roots::telling_words;
use crate::settings::Level;
use crate::stack::ObjectId;
use crate::words::{agree, list};
use crate::{Finding, Prose, Severity, Waiver};

pub fn finding(context: &Context, draft: &Draft) -> Finding {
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
        id: identify(context, draft, &lost, &addresses),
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

fn identify(context: &Context, draft: &Draft, lost: &[ObjectId], addresses: &[Address]) -> String {
    let mut text = format!("{}\n", draft.rule.name);
    match draft.stack {
        Some(stack) => text += &state_name(context, stack),
        None => text += draft.directory.as_deref().unwrap_or_default(),
    }
    // A waiver for a destroy covers that destroy, whichever creates come and go around it.
    let mut subjects: Vec<_> = lost
        .iter()
        .map(|&id| (context.address(id), context.change(id).action == Action::Delete))
        .collect();
    if lost.is_empty() {
        subjects
            .extend(addresses.iter().map(|address| (address, draft.severity == Severity::Error)));
        text += &draft.message;
    }
    subjects.sort_unstable();
    subjects.into_iter().for_each(|(address, flag)| _ = write!(text, "\n{address} {flag}"));
    Sha256::digest(text).iter().take(6).fold(String::new(), |mut hex, byte| {
        _ = write!(hex, "{byte:02x}");
        hex
    })
}

/// The root, and as much of the plan's name as tells the root's states apart from one run to the next.
fn state_name(context: &Context, stack: usize) -> String {
    let own = &context.stacks[stack];
    let siblings: Vec<_> = context.stacks.iter().filter(|other| other.root == own.root).collect();
    let root = own.root.as_deref().unwrap_or_default();
    let label = |index: usize| {
        let label = context.input.gate.state_labels.get(index)?;
        Some(&telling_words(label) - &telling_words(root))
    };
    if let Some(words) = label(stack)
        && siblings.iter().all(|it| it.index == stack || label(it.index).as_ref() != Some(&words))
    {
        return words.iter().fold(root.to_owned(), |name, word| name + " " + word);
    }
    if own.root.is_some() && siblings.len() == 1 {
        return own.root.clone().unwrap_or_default();
    }
    let shared = own.name.rmatch_indices('/').map(|(at, _)| &own.name[..=at]);
    let prefix = shared
        .into_iter()
        .find(|prefix| siblings.iter().all(|other| other.name.starts_with(prefix)));
    let words = own.name[prefix.map_or(0, str::len)..].split(|c: char| !c.is_alphanumeric());
    let is_run_number =
        |word: &&str| word.len() >= 7 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let stable = words.filter(|word| !is_run_number(word)).collect::<Vec<_>>().join(" ");
    // Names that differ only in such numbers, as account IDs do, still have to be told apart.
    let shape = |name: &str| name.replace(|c: char| c.is_ascii_hexdigit(), "");
    let has_twin =
        siblings.iter().any(|other| other.index != stack && shape(other.name) == shape(own.name));
    format!(
        "{:?} {}",
        own.root,
        if has_twin { &own.name[prefix.map_or(0, str::len)..] } else { &stable }
    )
}
