//! The output of `terraform show -json`, borrowed from its text.

mod change;
mod configuration;
mod state;
mod wire;

use std::sync::OnceLock;

use serde_json::value::RawValue;

pub use change::{Action, Change, Reason};
pub use configuration::{Configuration, PlannedModule, ProviderConfig};
pub use state::StateObject;

use crate::value::{MAX_DEPTH, Value};

pub struct Plan<'a> {
    pub tool: Tool,
    /// Major and minor version of the tool.
    pub version: Option<(u32, u32)>,
    pub errored: bool,
    /// Absent before Terraform 1.8, and in OpenTofu.
    pub complete: Option<bool>,
    /// Managed objects and deferred reads of data sources.
    pub changes: Vec<Change<'a>>,
    /// What changed outside Terraform.
    pub drift: Vec<Change<'a>>,
    pub failed_checks: Vec<FailedCheck>,
    variables: Option<&'a RawValue>,
    outputs: Option<&'a RawValue>,
    raw_configuration: Option<&'a RawValue>,
    state: Box<dyn state::Objects + 'a>,
    configuration: OnceLock<Configuration>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tool {
    #[default]
    Terraform,
    OpenTofu,
}

/// A condition that failed while planning. Its message is not kept, since it can hold values.
#[derive(Debug)]
pub struct FailedCheck {
    /// The module calls that lead to it, without keys.
    pub module: crate::Address,
    /// `TYPE.NAME`, `data.TYPE.NAME`, `output.NAME`, `check.NAME` or `var.NAME`.
    pub label: String,
    pub instances: Vec<String>,
    /// Hashes of the messages, to find the condition in the source by [`FailedCheck::says`].
    messages: Vec<u64>,
}

/// No variant quotes the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    #[error("the JSON is truncated")]
    Truncated,
    #[error("it is not valid JSON (line {line}, column {column})")]
    Syntax { line: usize, column: usize },
    #[error("it has neither `planned_values` nor `resource_changes`")]
    NotAPlan,
    #[error("a field has a shape that no plan has (line {line}, column {column})")]
    Shape { line: usize, column: usize },
    #[error("its `format_version` is newer than the 1.x that this release reads")]
    NewerFormat,
    #[error("change {0} has no valid address")]
    Address(usize),
    #[error("change {0} has a value that is malformed or nested more than {MAX_DEPTH} levels deep")]
    Value(usize),
}

impl<'a> Plan<'a> {
    /// Reads one JSON document. The values of unchanged objects are parsed only when asked for.
    pub fn parse(json: &'a str) -> Result<Self, PlanError> {
        wire::read(json)
    }

    /// The state after refresh, moves and imports, with the data sources read while planning.
    pub fn state(&self) -> &[StateObject<'_>] {
        self.state.get()
    }

    pub fn configuration(&self) -> &Configuration {
        self.configuration.get_or_init(|| {
            self.raw_configuration.and_then(configuration::read).unwrap_or_default()
        })
    }

    /// Equal for plans of one root module, whatever their variables. `None` without a `configuration`.
    pub fn configuration_digest(&self) -> Option<u64> {
        self.raw_configuration.map(|raw| wire::digest(raw.get()))
    }

    /// The root module's variables, as an object of `{"value": …}` members.
    pub fn variables(&self) -> Value<'a> {
        self.variables.and_then(Value::from_raw).unwrap_or_default()
    }

    /// The root module's outputs, as an object of `{"before": …, "after": …}` members.
    pub fn outputs(&self) -> Value<'a> {
        self.outputs.and_then(Value::from_raw).unwrap_or_default()
    }

    /// Whether the tool is at least the given version of Terraform or of OpenTofu.
    pub fn is_at_least(&self, terraform: (u32, u32), opentofu: (u32, u32)) -> bool {
        let needed = if self.tool == Tool::OpenTofu { opentofu } else { terraform };
        self.version.is_none_or(|version| version >= needed)
    }
}

impl FailedCheck {
    /// Whether the plan gives exactly this message for the failure.
    pub fn says(&self, message: &str) -> bool {
        self.messages.contains(&wire::digest(message))
    }
}
