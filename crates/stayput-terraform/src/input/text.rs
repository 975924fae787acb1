//! Finds the plans in a text, or says what the text is instead.

use std::collections::BTreeMap;

use foldhash::HashSet;
use memchr::memmem;
use serde::de::IgnoredAny;

use super::Problem;
use crate::Plan;
use crate::plan::PlanError;

/// How Terraform and OpenTofu start a plan.
const OPENING: &str = "{\"format_version\"";

/// At least one plan. Wrappers print lines of their own around it, and Terragrunt prints several.
pub(super) fn plans(text: &str) -> Result<Vec<Plan<'_>>, Problem> {
    let mut found: Vec<_> = documents(text).filter(|(_, json)| claims_plan(json)).collect();
    if found.len() > 1 {
        let mut seen = HashSet::default();
        found.retain(|(_, json)| seen.insert(*json));
    }
    let mut plans = Vec::new();
    for (start, json) in found {
        match Plan::parse(json) {
            Ok(plan) => plans.push(plan),
            Err(PlanError::NotAPlan) => {}
            Err(PlanError::Shape { .. }) if !has_plan_keys(json) => {}
            Err(error) => return Err(Problem::Plan(relocate(error, &text[..start]))),
        }
    }
    if plans.is_empty() { Err(diagnose(text)) } else { Ok(plans) }
}

/// The JSON objects among a text's lines, each with its offset, found without parsing them.
fn documents(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut position = 0;
    let mut lines =
        memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).map(move |end| {
            let start = std::mem::replace(&mut position, end + 1);
            (start, &text[start..end])
        });
    std::iter::from_fn(move || {
        let (start, first) =
            lines.by_ref().find_map(|(at, line)| Some((at + opening(line)?, (at, line))))?;
        // No string holds a line break, and only `,`, `]` or `}` can follow an inner object.
        let end = std::iter::once(first).chain(lines.by_ref()).find_map(|(at, line)| {
            let end = at + line.len();
            let closes = line.trim_end().ends_with('}')
                && !text[end..].trim_start().starts_with([',', ']', '}']);
            closes.then_some(end)
        });
        Some((start, text[start..end.unwrap_or(text.len())].trim_end()))
    })
}

/// Where an object starts: first on the line, or after a log's prefix.
fn opening(line: &str) -> Option<usize> {
    let content = line.trim_start();
    if content.starts_with('{') {
        return Some(line.len() - content.len());
    }
    // A workflow command repeats the plan with some characters escaped.
    memmem::find(line.as_bytes(), OPENING.as_bytes()).filter(|_| !content.starts_with("::"))
}

fn holds(text: &str, needle: &str) -> bool {
    memmem::find(text.as_bytes(), needle.as_bytes()).is_some()
}

fn has_plan_keys(json: &str) -> bool {
    holds(json, "\"planned_values\"") || holds(json, "\"resource_changes\"")
}

fn claims_plan(json: &str) -> bool {
    holds(json, "\"format_version\"") || has_plan_keys(json) || OPENING.starts_with(json)
}

/// Counts an error's line from the top of the file.
fn relocate(mut error: PlanError, before: &str) -> PlanError {
    if let PlanError::Syntax { line, .. } | PlanError::Shape { line, .. } = &mut error {
        *line += before.matches('\n').count();
    }
    error
}

fn diagnose(text: &str) -> Problem {
    const PLAN_PHRASES: [&str; 5] = [
        "will perform the following actions",
        "Your infrastructure matches the configuration",
        "Infrastructure is up-to-date",
        "Changes to Outputs:",
        " to change, ",
    ];
    let content = text.trim_start();
    if content.is_empty() {
        return Problem::Empty;
    }
    let first = documents(text).next().map_or("", |(_, json)| json);
    let is_json = content.starts_with('{') || serde_json::from_str::<IgnoredAny>(text).is_ok();
    let keys: BTreeMap<String, IgnoredAny> = match serde_json::from_str(first) {
        Err(error) if error.is_eof() && content.starts_with('{') => {
            return Problem::Plan(PlanError::Truncated);
        }
        parsed => parsed.unwrap_or_default(),
    };
    let has = |key: &str| keys.contains_key(key);
    if has("encrypted_data") {
        Problem::EncryptedPlan
    } else if has("@level") && has("type") {
        Problem::EventStream
    } else if has("valid") && has("diagnostics") {
        Problem::Validation
    } else if has("lineage") || (has("format_version") && (has("values") || keys.len() == 1)) {
        Problem::State
    } else if is_json {
        Problem::NoPlan
    } else if PLAN_PHRASES.iter().any(|phrase| holds(text, phrase)) {
        Problem::PlanText
    } else {
        Problem::NotJson
    }
}
