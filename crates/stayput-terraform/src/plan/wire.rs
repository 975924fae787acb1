//! The JSON layout of a plan, and its conversion into [`Plan`].

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::change::{RawParts, Sides};
use super::{Action, Change, FailedCheck, Plan, PlanError, Reason, Tool};
use crate::{Address, Step, Value};

#[derive(Deserialize)]
struct Document<'a> {
    format_version: Option<String>,
    terraform_version: Option<String>,
    planned_values: Option<IgnoredAny>,
    #[serde(borrow)]
    resource_changes: Option<Vec<Entry<'a>>>,
    resource_drift: Option<Vec<Entry<'a>>>,
    deferred_changes: Option<Vec<IgnoredAny>>,
    variables: Option<&'a RawValue>,
    output_changes: Option<&'a RawValue>,
    prior_state: Option<&'a RawValue>,
    configuration: Option<&'a RawValue>,
    checks: Option<Vec<Check>>,
    errored: Option<bool>,
    complete: Option<bool>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    #[serde(borrow)]
    address: Cow<'a, str>,
    previous_address: Option<String>,
    #[serde(borrow, default)]
    provider_name: Cow<'a, str>,
    deposed: Option<String>,
    action_reason: Option<Reason>,
    change: Difference<'a>,
}

#[derive(Deserialize)]
struct Difference<'a> {
    actions: Vec<Verb>,
    #[serde(borrow)]
    before: Option<&'a RawValue>,
    after: Option<&'a RawValue>,
    after_unknown: Option<&'a RawValue>,
    before_sensitive: Option<&'a RawValue>,
    after_sensitive: Option<&'a RawValue>,
    before_identity: Option<&'a RawValue>,
    replace_paths: Option<&'a RawValue>,
    importing: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Verb {
    NoOp,
    Create,
    Read,
    Update,
    Delete,
    Forget,
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Check {
    address: CheckAddress,
    status: String,
    instances: Vec<Check>,
    problems: Vec<Problem>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CheckAddress {
    to_display: String,
    module: String,
}

#[derive(Deserialize)]
struct Problem {
    message: String,
}

pub(super) fn read(json: &str) -> Result<Plan<'_>, PlanError> {
    let document: Document = serde_json::from_str(json).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        match error.classify() {
            Category::Eof => PlanError::Truncated,
            Category::Data if json.trim_start().starts_with('{') => {
                PlanError::Shape { line, column }
            }
            Category::Data => PlanError::NotAPlan,
            Category::Syntax | Category::Io => PlanError::Syntax { line, column },
        }
    })?;
    if document.planned_values.is_none() && document.resource_changes.is_none() {
        return Err(PlanError::NotAPlan);
    }
    if document.format_version.as_deref().and_then(version).is_some_and(|(major, _)| major > 1) {
        return Err(PlanError::NewerFormat);
    }
    let changes = convert(document.resource_changes)?;
    let version = document.terraform_version.as_deref().and_then(version);
    // OpenTofu has a registry of its own, and never took up `complete`.
    let is_opentofu = changes
        .iter()
        .any(|change| change.provider.starts_with("registry.opentofu.org/"))
        || (document.complete.is_none() && document.errored.is_some() && version >= Some((1, 8)));
    let deferred = document.deferred_changes.is_some_and(|deferred| !deferred.is_empty());
    Ok(Plan {
        tool: if is_opentofu { Tool::OpenTofu } else { Tool::Terraform },
        version,
        errored: document.errored.unwrap_or(false),
        complete: if deferred { Some(false) } else { document.complete },
        changes,
        drift: convert(document.resource_drift)?,
        failed_checks: document
            .checks
            .into_iter()
            .flatten()
            .filter(Check::failed)
            .map(FailedCheck::from)
            .collect(),
        variables: document.variables,
        outputs: document.output_changes,
        raw_configuration: document.configuration,
        state: super::state::deferred(document.prior_state),
        configuration: OnceLock::new(),
    })
}

fn version(text: &str) -> Option<(u32, u32)> {
    let mut parts = text.split('.').map(str::parse);
    Some((parts.next()?.ok()?, parts.next()?.ok()?))
}

fn convert(entries: Option<Vec<Entry>>) -> Result<Vec<Change>, PlanError> {
    let entries = entries.unwrap_or_default();
    let mut changes = Vec::with_capacity(entries.len());
    for (number, entry) in (1..).zip(entries) {
        let parse = |text: &str| {
            text.parse::<Address>()
                .ok()
                .filter(|address| !address.is_module())
                .ok_or(PlanError::Address(number))
        };
        let address = parse(&entry.address)?;
        if address.label().starts_with("ephemeral.") {
            continue;
        }
        let Difference { before, after, after_unknown, before_sensitive, after_sensitive, .. } =
            entry.change;
        let Difference { before_identity, replace_paths, .. } = entry.change;
        let raw = RawParts {
            before,
            after,
            after_unknown,
            before_sensitive,
            after_sensitive,
            before_identity,
            replace_paths,
        };
        let action = action(&entry.change.actions);
        let values: Box<dyn Sides> = match action {
            Action::NoOp => Box::new(LazyLock::new(move || {
                raw.parse_values().unwrap_or([Value::Unknown, Value::Unknown])
            })),
            _ => Box::new(raw.parse_values().ok_or(PlanError::Value(number))?),
        };
        changes.push(Change {
            previous_address: entry
                .previous_address
                .as_deref()
                .map(parse)
                .transpose()?
                .filter(|old| *old != address),
            is_managed: address.last().is_some_and(Step::is_managed),
            address,
            action,
            reason: entry.action_reason,
            deposed: entry.deposed.is_some_and(|key| !key.is_empty()),
            importing: entry.change.importing.is_some(),
            provider: entry.provider_name,
            raw,
            values,
        });
    }
    Ok(changes)
}

fn action(verbs: &[Verb]) -> Action {
    match verbs {
        [Verb::NoOp] => Action::NoOp,
        [Verb::Create] => Action::Create,
        [Verb::Read] => Action::Read,
        [Verb::Update] => Action::Update,
        [Verb::Delete] => Action::Delete,
        [Verb::Forget] => Action::Forget,
        [Verb::Delete, Verb::Create] => Action::Replace { create_first: false },
        [Verb::Create, Verb::Delete] => Action::Replace { create_first: true },
        [Verb::Create, Verb::Forget] | [Verb::Forget, Verb::Create] => Action::CreateAndForget,
        _ => Action::Unknown,
    }
}

impl Check {
    fn failed(&self) -> bool {
        matches!(self.status.as_str(), "fail" | "error")
    }
}

impl From<Check> for FailedCheck {
    fn from(check: Check) -> Self {
        let CheckAddress { to_display, module } = check.address;
        let label = to_display.strip_prefix(&module).unwrap_or(&to_display).trim_start_matches('.');
        let failed = || check.instances.iter().filter(|instance| instance.failed());
        FailedCheck {
            module: module.parse().unwrap_or_default(),
            label: label.to_owned(),
            instances: failed().map(|instance| instance.address.to_display.clone()).collect(),
            messages: failed()
                .flat_map(|instance| &instance.problems)
                .map(|it| digest(&it.message))
                .collect(),
        }
    }
}

pub(super) fn digest(message: &str) -> u64 {
    foldhash::quality::FixedState::default().hash_one(message.trim())
}
