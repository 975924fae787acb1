//! The kinds of text that settings hold. Each is checked as it is read, so that an error has its line.

use std::borrow::Cow;
use std::str::FromStr;

use globset::{GlobBuilder, GlobMatcher};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};
use stayput_terraform::{Plan, Value, source};

use crate::rules;
use crate::waiver::{Pattern, Wildcard};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct EntryError(String);

fn expected(what: &str) -> EntryError {
    EntryError(format!("expected {what}"))
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RuleName(pub &'static str);

impl FromStr for RuleName {
    type Err = EntryError;

    fn from_str(name: &str) -> Result<Self, EntryError> {
        rules::named(name).map(|rule| RuleName(rule.name)).ok_or_else(|| {
            EntryError(format!(
                "unknown rule `{name}`, expected one of {}",
                rule_names().join(", ")
            ))
        })
    }
}

fn rule_names() -> Vec<&'static str> {
    rules::ALL.iter().map(|rule| rule.name).collect()
}

/// The name of a workflow, an artifact or a plan, in any letter case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name(Wildcard);

impl Name {
    pub fn specificity(&self) -> usize {
        self.0.literal_length()
    }

    pub fn matches(&self, name: &str) -> bool {
        self.0.matches(&name.to_lowercase())
    }
}

impl FromStr for Name {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let name = || Name(Wildcard::new(&text.to_lowercase()));
        (!text.is_empty()).then(name).ok_or_else(|| expected("a name"))
    }
}

/// A resource type or an attribute.
#[derive(Clone, Debug)]
pub(super) struct Identifier(pub Wildcard);

impl FromStr for Identifier {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let fits = |c: char| c.is_alphanumeric() || "_-*".contains(c);
        (!text.is_empty() && text.chars().all(fits))
            .then(|| Identifier(Wildcard::new(text)))
            .ok_or_else(|| expected("a resource type, such as `aws_sqs_queue`"))
    }
}

/// `TYPE.ATTRIBUTE`, either of which may hold `*`.
#[derive(Clone, Debug)]
pub struct IgnoredAttribute {
    pub text: String,
    kind: Identifier,
    attribute: Identifier,
}

impl IgnoredAttribute {
    pub(super) fn matches(&self, kind: &str, attribute: &str) -> bool {
        self.kind.0.matches(kind) && self.attribute.0.matches(attribute)
    }

    /// Whether any object of the plan has such an attribute.
    pub fn occurs_in(&self, plan: &Plan) -> bool {
        let changes = plan.changes.iter().filter(|it| self.kind.0.matches(it.address.kind()));
        let mut members = changes.flat_map(|it| [it.before(), it.after()]).flat_map(Value::members);
        members.any(|(name, _)| self.attribute.0.matches(name))
    }
}

impl FromStr for IgnoredAttribute {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let parts = text.split_once('.').map(|(kind, attribute)| (kind.parse(), attribute.parse()));
        match parts {
            Some((Ok(kind), Ok(attribute))) => {
                Ok(IgnoredAttribute { text: text.to_owned(), kind, attribute })
            }
            _ => Err(expected("a type and a top-level attribute, such as `aws_instance.ami`")),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Directory(pub String);

impl FromStr for Directory {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        (source::join(".", text).filter(|_| !text.is_empty()).map(Directory))
            .ok_or_else(|| expected("a directory of the repository"))
    }
}

/// The directories that a glob matches, and all below them.
#[derive(Clone, Debug)]
pub(super) struct Directories(GlobMatcher);

impl Directories {
    pub fn contain(&self, directory: &str) -> bool {
        crate::roots::ancestors(directory).any(|ancestor| {
            // Only `.` itself names the top: `*` must not reach everything through it.
            if ancestor == "." { self.0.glob().glob() == "." } else { self.0.is_match(ancestor) }
        })
    }
}

impl FromStr for Directories {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let Directory(path) = text.parse()?;
        let glob = GlobBuilder::new(path.trim_end_matches("/**")).literal_separator(true).build();
        Ok(Directories(glob.map_err(|error| EntryError(error.to_string()))?.compile_matcher()))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Protected(pub Pattern);

impl FromStr for Protected {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        (text.parse::<Pattern>().ok().filter(|pattern| pattern.id().is_none()).map(Protected))
            .ok_or_else(|| expected("an address, which may hold `*` and start with `ROOT:`"))
    }
}

/// Reads each type from a string, and gives its JSON Schema.
macro_rules! entries {
    ($($entry:ident: $schema:tt,)*) => {$(
        impl<'de> Deserialize<'de> for $entry {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }

        impl JsonSchema for $entry {
            fn schema_name() -> Cow<'static, str> {
                stringify!($entry).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

entries! {
    RuleName: { "type": "string", "enum": rule_names() },
    Name: { "type": "string", "minLength": 1 },
    Identifier: { "type": "string", "pattern": "^[^.\\s]+$" },
    IgnoredAttribute: { "type": "string", "pattern": "^[^.\\s]+\\.[^.\\s]+$" },
    Directory: { "type": "string", "minLength": 1 },
    Directories: { "type": "string", "minLength": 1 },
    Protected: { "type": "string", "pattern": "[.*]" },
}
