//! The summary's first line: what would be lost, and what to do.

use stayput_analysis::{Analysis, Finding, Severity};

use super::{Delivery, Options, code, icon, prose};
use crate::group::Group;
use crate::words::{Tally, count, headline, needs_commands, settled_fix};

/// A longer name or phrase is left to the findings below.
const MAX_QUOTED_BYTES: usize = 120;

pub(super) fn opening(analysis: &Analysis, groups: &[Group], options: &Options) -> String {
    let errors: Vec<_> =
        groups.iter().flat_map(|it| &it.findings).copied().filter(|it| it.blocks_merge()).collect();
    let Some(worst) = errors.first() else {
        let warning = groups.first().map(Group::first).filter(|it| it.waiver.is_none());
        let warning = warning.filter(|it| it.severity == Severity::Warning);
        return match warning {
            Some(finding) => {
                format!("{} **{}.** Nothing blocks the merge.", icon(finding), headline(analysis))
            }
            None => format!("✅ **{}.**", headline(analysis)),
        };
    };
    format!("{} **{}.** {}", icon(worst), loss(analysis, &errors), advice(&errors, options))
}

fn loss(analysis: &Analysis, errors: &[&Finding]) -> String {
    let Tally { destroyed, avoidable, .. } = Tally::of(analysis);
    let Some(worst) = errors.iter().find(|finding| finding.destroys > 0) else {
        return headline(analysis);
    };
    let is_short = |text: &String| text.len() <= MAX_QUOTED_BYTES;
    let name = worst.addresses.first().map(|address| code(&address.to_string())).filter(is_short);
    let lost = worst.at_stake.as_ref().map(prose).filter(is_short);
    let lost = lost.map(|lost| format!(" along with {lost}")).unwrap_or_default();
    let objects = match name {
        Some(name) if destroyed == 1 => format!("{name}{lost}"),
        Some(name) => format!("{destroyed} objects, including {name}{lost}"),
        None => count(destroyed, "object").to_string(),
    };
    format!(
        "This would{} destroy {objects}",
        if avoidable == destroyed { " needlessly" } else { "" }
    )
}

fn advice(errors: &[&Finding], options: &Options) -> String {
    let (fixable, undecided): (Vec<&Finding>, Vec<_>) =
        errors.iter().partition(|finding| settled_fix(finding).is_some());
    let decision = match undecided.as_slice() {
        [] => None,
        all if all.iter().all(|finding| !is_about_objects(finding)) => {
            Some("Get a complete plan for each root module below".to_owned())
        }
        [one] if fixable.is_empty() => Some(format!(
            "See below for the cause or, if it is intended, {}",
            options.waiving(&one.id)
        )),
        _ => {
            let scope = if fixable.is_empty() { "the causes" } else { "the rest" };
            let waiving = options.waiving("ADDRESS");
            Some(format!("See below for {scope} or, for each that is intended, {waiving}"))
        }
    };
    let remedy = remedy(&fixable, options).map(|remedy| match decision {
        Some(_) => {
            format!("To settle {} of {}, {remedy}", fixable.len(), count(errors.len(), "finding"))
        }
        None => format!("To fix it, {remedy}"),
    });
    remedy.into_iter().chain(decision).collect::<Vec<_>>().join(". ") + "."
}

pub(super) fn is_about_objects(finding: &Finding) -> bool {
    !matches!(finding.rule.name, "unreviewable-plan" | "missing-plan")
}

fn remedy(fixable: &[&Finding], options: &Options) -> Option<String> {
    let fixes = || fixable.iter().filter_map(|finding| finding.fix.as_ref());
    let by_hand = fixes().filter(|fix| needs_commands(fix)).count();
    let is_suggested = |finding: &&Finding| (options.delivery)(finding) == Delivery::Suggested;
    let action = match fixable.iter().copied().filter(is_suggested).count() {
        _ if fixable.is_empty() => return None,
        _ if by_hand == fixable.len() => return Some("run the commands below".into()),
        _ if by_hand > 0 => return Some("make the changes and run the commands below".into()),
        0 => "make the changes below",
        1 if fixable.len() == 1 => "commit the suggestion",
        suggested if suggested == fixable.len() => "commit the suggestions",
        _ => "commit the suggestions and make the changes below",
    };
    let shortcut = match fixes().all(|fix| !fix.edits.is_empty()) {
        true if options.can_commit => " or comment `/stayput fix`",
        true if !options.on_pull_request => " or run `stayput fix`",
        _ => "",
    };
    let has_order = fixes().any(|fix| !fix.runbook.is_empty());
    Some(format!(
        "{action}{shortcut}{}",
        if has_order { ", and apply in the order given" } else { "" }
    ))
}
