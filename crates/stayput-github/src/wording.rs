//! What the gate says around the findings.

use stayput_analysis::{Finding, Severity};
use stayput_report::markdown::{self, Delivery, Options, escape};
use stayput_report::review::{Annotation, annotations};
use stayput_terraform::source::SETTINGS_PATH;

use crate::State;
use crate::case::Case;
use crate::check::{CHECK_NAME, Check};
use crate::commit;
use crate::configuration::Broken;
use crate::gate::Awaited;
use crate::judge::{Judgement, lacks_a_plan};

pub(crate) const WITHDRAWN: &str = "This suggestion no longer applies, and has been withdrawn.";
const MAX_CHECK_BYTES: usize = 60_000;
const MAX_AWAITED_NAMED: usize = 5;
const MAX_NAME_CHARS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Surface {
    /// Beside the suggestions.
    Comment,
    /// The check or a job's summary, which show every fix in full.
    Page,
}

pub(crate) fn check(case: &Case, judgement: &Judgement) -> Check {
    let broken = case.configuration.broken.as_ref().map(|Broken { error, .. }| {
        Annotation::new(SETTINGS_PATH, error.line, Severity::Error, "settings", &error.message)
    });
    Check {
        name: (case.reviewer.name()).map_or(CHECK_NAME.into(), |it| format!("{CHECK_NAME} ({it})")),
        state: judgement.state,
        is_advisory: case.configuration.settings.advisory,
        title: title(case, judgement),
        summary: summary(case, judgement, Surface::Page, MAX_CHECK_BYTES),
        annotations: annotations(broken, &judgement.analysis),
        offers_fix: case.can_commit() && commit::is_ready(case, judgement),
        stamp: None,
    }
}

fn title(case: &Case, Judgement { analysis, state, .. }: &Judgement) -> String {
    match (&case.configuration.broken, case.awaited.first()) {
        (Some(broken), _) => format!("{SETTINGS_PATH} is broken at line {}", broken.error.line),
        (None, Some(awaited)) if *state == State::Waiting => match awaited {
            Awaited::Run { workflow, .. } | Awaited::Start { workflow } => {
                format!("Waiting for the plans of {workflow}")
            }
            Awaited::AnyPlan => "Waiting for a plan".to_owned(),
        },
        _ if analysis.plans.is_empty() && analysis.findings.is_empty() => {
            "No plan is needed".into()
        }
        _ => stayput_report::headline(analysis),
    }
}

pub(crate) fn summary(
    case: &Case,
    judgement: &Judgement,
    surface: Surface,
    budget: usize,
) -> String {
    let Judgement { analysis, state, review, .. } = judgement;
    let mut opening: Vec<_> = case.configuration.broken.iter().map(broken).collect();
    let mut notices: Vec<_> =
        case.reviewer.name().map(|it| format!("For {}.", name(it))).into_iter().collect();
    match state {
        State::Waiting => opening.push(format!("⏳ {}", waiting(&case.awaited))),
        _ if !case.is_settled() => notices.push(waiting(&case.awaited)),
        _ if lacks_a_plan(analysis) && analysis.plans.is_empty() && !judgement.has_unreadable => {
            notices.push(where_plans_come_from(case))
        }
        _ => {}
    }
    if analysis.findings.is_empty() && !opening.is_empty() {
        return opening.join("\n\n");
    }
    if analysis.findings.is_empty() && analysis.plans.is_empty() {
        return "✅ **This change affects no root module, so no plan is needed.**".to_owned();
    }
    let lead = opening.join("\n\n");
    let delivery = |finding: &Finding| match surface == Surface::Comment && review.offers(finding) {
        true => Delivery::Suggested,
        false => Delivery::Blocks,
    };
    let blob_url = format!("{}/blob/{}", case.remote.web_url, case.target.head);
    let options = Options {
        budget,
        lead: Some(lead.as_str()).filter(|lead| !lead.is_empty()),
        on_pull_request: true,
        can_commit: case.can_commit() && commit::is_ready(case, judgement),
        blob_url: Some(&blob_url),
        delivery: &delivery,
        advisory: case.configuration.settings.advisory,
        notices: &notices,
    };
    markdown::summary(analysis, &options)
}

fn broken(Broken { error, in_change }: &Broken) -> String {
    let remedy = match in_change {
        true => "Correct it before merging, or it will fail every other pull request.",
        false => "It is read from the base branch. A pull request that repairs it can pass.",
    };
    let cause = escape::ticked(&error.message.chars().take(500).collect::<String>());
    format!("🛑 **`{SETTINGS_PATH}` is broken at line {}:** {cause}\n\n{remedy}", error.line)
}

fn waiting(awaited: &[Awaited]) -> String {
    let item = |awaited: &Awaited| match awaited {
        Awaited::Run { workflow, url, needs_approval, .. } => {
            let state = if *needs_approval { "waits for an approval" } else { "is running" };
            format!("\n- {} [{state}]({url})", name(workflow))
        }
        Awaited::Start { workflow } => format!("\n- {} has not started", name(workflow)),
        Awaited::AnyPlan => "\n- No workflow has uploaded one yet".to_owned(),
    };
    let mut text = String::from("**Waiting for plans.**\n");
    text.extend(awaited.iter().take(MAX_AWAITED_NAMED).map(item));
    if awaited.len() > MAX_AWAITED_NAMED {
        text += &format!("\n- and {} more", awaited.len() - MAX_AWAITED_NAMED);
    }
    if awaited.iter().any(|it| matches!(it, Awaited::Run { is_known_to_plan: false, .. })) {
        text += &format!(
            "\n\nTo wait only for the workflows that plan, list them under `plans.workflows` in \
             `{SETTINGS_PATH}`."
        );
    }
    text
}

fn where_plans_come_from(case: &Case) -> String {
    let why_none = match case.target.conversation {
        Some(_) => {
            "If no workflow ran, the cause may be a conflict or a new base branch: push, or close \
             and reopen."
        }
        None => "In a merge queue, the workflow that plans needs `merge_group` among its triggers.",
    };
    format!("No plan arrived. {why_none}")
}

pub(crate) fn review(case: &Case, suggestions: usize) -> String {
    let what = if suggestions == 1 { "this suggestion" } else { "these suggestions" };
    let otherwise = if case.can_commit() { ", or comment `/stayput fix`," } else { "" };
    format!("Commit {what}{otherwise} to keep the existing objects.")
}

/// The check while newer evidence is being read.
pub(crate) fn reading() -> Check {
    let summary = "The plans or the settings have changed since the last result.".to_owned();
    Check::plain(State::Waiting, "Reading the plans", summary)
}

pub(crate) fn gave_up(cause: &str) -> Check {
    let cause = escape::text(&cause.chars().take(1000).collect::<String>());
    let summary = format!(
        "🛑 **stayput could not review this commit:** {cause}\n\nRe-run this check to try again."
    );
    Check::plain(State::Fail, "The review could not be done", summary)
}

/// A check belongs to a commit, so it passes only if every pull request with that head does.
pub(crate) fn held_by(check: &mut Check, pull: u64, state: State) {
    check.state = state;
    check.title = format!("#{pull} has the same head, and has not passed");
    check.summary.insert_str(0, &format!("**{}.** For this one alone:\n\n", check.title));
}

fn name(text: &str) -> String {
    escape::code(&text.chars().take(MAX_NAME_CHARS).collect::<String>())
}
