//! The summary's first line: what would be lost, and what to do.

use stayput_analysis::{Analysis, Finding};

use super::{Delivery, FIXABLE, Options, STOP, WARNING, code, prose};
use crate::group::Group;
use crate::words::{Tally, count, headline, is_about_objects, sentence, settled_fix, warnings};

/// A longer name or phrase is left to the findings below.
const MAX_QUOTED_BYTES: usize = 160;

pub(super) fn opening(analysis: &Analysis, groups: &[Group], options: &Options) -> String {
    let errors = groups.iter().flat_map(|it| &it.findings).copied().filter(|it| it.blocks_merge());
    let (fixable, undecided): (Vec<_>, Vec<_>) = errors.partition(|it| settled_fix(it).is_some());
    if fixable.is_empty() && undecided.is_empty() {
        return passed(analysis);
    }
    // What no fix saves matters most.
    let errors = [undecided.as_slice(), &fixable].concat();
    format!("{STOP} {} {}", harm(analysis, &errors), advice(&fixable, &undecided, options))
}

fn passed(analysis: &Analysis) -> String {
    let headline = headline(analysis);
    if warnings(analysis).next().is_none() {
        return format!("✅ **{headline}.**");
    }
    let loss = match warnings(analysis).map(|finding| finding.destroys).sum() {
        0 => String::new(),
        objects => format!(", but this would destroy {}", count(objects, "object")),
    };
    format!("{WARNING} **{headline}.** Nothing blocks the merge{loss}.")
}

fn harm(analysis: &Analysis, errors: &[&Finding]) -> String {
    let is_short = |text: &String| text.len() <= MAX_QUOTED_BYTES;
    let Some(worst) = errors.iter().find(|finding| finding.destroys > 0) else {
        let message = match errors {
            [only] if is_about_objects(only) => Some(prose(&only.message)).filter(is_short),
            _ => None,
        };
        return sentence(message.unwrap_or_else(|| headline(analysis)));
    };
    let Tally { destroyed, avoidable, .. } = Tally::of(analysis);
    let name = worst.addresses.first().map(|address| code(&address.to_string())).filter(is_short);
    // A finding about a whole module may owe its stake to another object than its first.
    let is_of_one_type = worst.addresses.chunk_by(|a, b| a.kind() == b.kind()).count() == 1;
    let lost = worst.at_stake.as_ref().filter(|_| is_of_one_type || worst.moves.len() <= 1);
    let lost = lost.map(prose).filter(is_short).map(|lost| format!(" and {lost}"));
    let lost = lost.unwrap_or_default();
    let objects = match name {
        Some(name) if destroyed == 1 => format!("{name}{lost}"),
        Some(name) => format!("**{destroyed} objects**, including {name}{lost}"),
        None => format!("**{}**", count(destroyed, "object")),
    };
    let needlessly = if avoidable == destroyed { " needlessly" } else { "" };
    format!("This would{needlessly} destroy {objects}.")
}

fn advice(fixable: &[&Finding], undecided: &[&Finding], options: &Options) -> String {
    let has_only_bad_plans = !undecided.iter().any(|finding| is_about_objects(finding));
    let decision = match undecided {
        [] => return format!("**To fix it, {}.**", remedy(fixable, options)),
        _ if has_only_bad_plans => "Remove the cause below, and plan again.".into(),
        [one] if fixable.is_empty() => {
            format!("If that is intended, {}.", options.waiving([one.id.as_str()]))
        }
        _ => format!("For each {STOP} that is intended, {}.", options.waiving(["ADDRESS"])),
    };
    match fixable {
        [] => format!("**{decision}**"),
        _ => format!("**To fix each {FIXABLE}, {}.** {decision}", remedy(fixable, options)),
    }
}

fn remedy(fixable: &[&Finding], options: &Options) -> String {
    let fixes = || fixable.iter().filter_map(|finding| finding.fix.as_ref());
    let by_hand = fixes().filter(|fix| !fix.by_hand.is_empty()).count();
    let has_blocks = fixes().any(|fix| !fix.blocks.is_empty());
    let is_suggested = |finding: &&Finding| (options.delivery)(finding) == Delivery::Suggested;
    let action = match fixable.iter().copied().filter(is_suggested).count() {
        _ if by_hand > 0 && !has_blocks => return "run the commands below".into(),
        _ if by_hand > 0 => return "make the changes and run the commands below".into(),
        0 => "make the changes below",
        1 if fixable.len() == 1 => "commit the suggestion",
        suggested if suggested == fixable.len() => "commit the suggestions",
        _ => "take the suggestions and the changes below,",
    };
    let action = match fixes().all(|fix| !fix.edits.is_empty()) {
        true if options.can_commit => format!("{action} or comment `/stayput fix`"),
        true if !options.on_pull_request => format!("{action} or run `stayput fix`"),
        _ => action.trim_end_matches(',').to_owned(),
    };
    let has_order = fixes().any(|fix| !fix.runbook.is_empty());
    action + if has_order { ", and apply in the order given" } else { "" }
}
