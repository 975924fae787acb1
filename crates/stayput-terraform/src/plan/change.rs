//! What a plan does to one object.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{Address, Value};

pub struct Change<'a> {
    /// Where the plan has the object, after all moves.
    pub address: Address,
    /// Where the stored state has it, if elsewhere.
    pub previous_address: Option<Address>,
    pub action: Action,
    pub reason: Option<Reason>,
    /// The leftover of a failed create-before-destroy, which shares the live object's address.
    pub deposed: bool,
    pub importing: bool,
    /// The provider's source address, such as `registry.terraform.io/hashicorp/aws`.
    pub provider: Cow<'a, str>,
    pub(super) is_managed: bool,
    pub(super) raw: RawParts<'a>,
    pub(super) values: Box<dyn Sides + 'a>,
}

/// The values before and after. Behind a trait, a lazy cell leaves [`Change`] covariant in its lifetime.
pub(super) trait Sides: Send + Sync {
    fn get(&self) -> &[Value<'_>; 2];
}

impl<'a> Sides for [Value<'a>; 2] {
    fn get(&self) -> &[Value<'_>; 2] {
        self
    }
}

impl<'a, F: FnOnce() -> [Value<'a>; 2] + Send> Sides for LazyLock<[Value<'a>; 2], F> {
    fn get(&self) -> &[Value<'_>; 2] {
        self
    }
}

#[derive(Clone, Copy)]
pub(super) struct RawParts<'a> {
    pub before: Option<&'a RawValue>,
    pub after: Option<&'a RawValue>,
    pub after_unknown: Option<&'a RawValue>,
    pub before_sensitive: Option<&'a RawValue>,
    pub after_sensitive: Option<&'a RawValue>,
    pub before_identity: Option<&'a RawValue>,
    pub replace_paths: Option<&'a RawValue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NoOp,
    Create,
    Read,
    Update,
    Delete,
    Forget,
    Replace {
        create_first: bool,
    },
    /// A new object takes the address, and the old one is left running.
    CreateAndForget,
    Unknown,
}

/// The values of `action_reason` that matter here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Reason {
    #[serde(rename = "delete_because_no_resource_config")]
    NoResourceConfig,
    #[serde(rename = "delete_because_no_module")]
    NoModule,
    #[serde(rename = "delete_because_wrong_repetition")]
    WrongRepetition,
    #[serde(rename = "delete_because_count_index")]
    CountIndex,
    #[serde(rename = "delete_because_each_key")]
    EachKey,
    #[serde(rename = "delete_because_no_move_target")]
    NoMoveTarget,
    #[serde(rename = "delete_because_enabled_false")]
    Disabled,
    #[serde(rename = "replace_because_tainted")]
    Tainted,
    #[serde(rename = "replace_by_triggers")]
    Triggered,
    #[serde(rename = "replace_by_request")]
    Requested,
    #[serde(rename = "read_because_dependency_pending")]
    DependencyPending,
    #[serde(other)]
    Other,
}

impl Action {
    /// Whether the existing object is destroyed, with or without a successor.
    pub fn destroys(self) -> bool {
        matches!(self, Action::Delete | Action::Replace { .. })
    }

    /// Whether the configuration declares an instance at the address.
    pub fn is_declared(self) -> bool {
        !matches!(self, Action::Delete | Action::Forget)
    }
}

impl<'a> Change<'a> {
    /// The object's address in the stored state.
    pub fn stored_address(&self) -> &Address {
        self.previous_address.as_ref().unwrap_or(&self.address)
    }

    pub fn is_managed(&self) -> bool {
        self.is_managed
    }

    /// Whether the stored state holds the object.
    pub fn is_stored(&self) -> bool {
        self.is_managed() && self.action != Action::Create && !self.importing
    }

    pub fn before(&self) -> &Value<'_> {
        &self.values.get()[0]
    }

    /// The planned values, with [`Value::Unknown`] where they are not known yet.
    pub fn after(&self) -> &Value<'_> {
        &self.values.get()[1]
    }

    /// Mirrors [`Change::before`] with `true` at the values marked sensitive. Marks are incomplete.
    pub fn before_sensitive(&self) -> Value<'a> {
        lenient(self.raw.before_sensitive)
    }

    pub fn after_sensitive(&self) -> Value<'a> {
        lenient(self.raw.after_sensitive)
    }

    pub fn before_identity(&self) -> Value<'a> {
        lenient(self.raw.before_identity)
    }

    /// The top-level attributes that force a replacement. Deeper steps can be keys, which are values.
    pub fn forcing_attributes(&self) -> Vec<String> {
        let paths = lenient(self.raw.replace_paths);
        let mut names: Vec<_> = paths
            .items()
            .iter()
            .filter_map(|path| Some(path.items().first()?.expose()?.to_owned()))
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// Whether each path that forces a replacement within this attribute ends at an unknown value.
    pub fn has_unknown_forcing_value(&self, attribute: &str) -> bool {
        let paths = lenient(self.raw.replace_paths);
        let is_within =
            |path: &&Value| path.items().first().and_then(Value::expose) == Some(attribute);
        paths.items().iter().filter(is_within).all(|path| {
            let mut value = self.after();
            for step in path.items().iter().map_while(Value::expose) {
                let item = || value.items().get(step.parse::<usize>().ok()?);
                let Some(inner) = value.get(step).or_else(item) else { break };
                value = inner;
            }
            value.has_unknown()
        })
    }
}

impl<'a> RawParts<'a> {
    pub fn parse_values(&self) -> Option<[Value<'a>; 2]> {
        let parse = |raw: Option<&'a RawValue>| raw.map_or(Some(Value::Null), Value::from_raw);
        let after = self.after.unwrap_or(RawValue::NULL);
        let after = Value::with_unknowns(after, parse(self.after_unknown)?)?;
        Some([parse(self.before)?, after])
    }
}

fn lenient(raw: Option<&RawValue>) -> Value<'_> {
    raw.and_then(Value::from_raw).unwrap_or_default()
}
