//! A repository's settings. The doc comments on fields are the descriptions in the JSON Schema.

mod entries;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Deserializer};
use serde_saphyr::{MessageFormatter, UserMessageFormatter};
use stayput_terraform::source::{self, SETTINGS_PATH};
use stayput_terraform::{Address, Tree};

use entries::{Directories, Directory, Identifier, Name, Protected, RuleName};
pub use entries::{EntryError, IgnoredAttribute};

use crate::Prose;

const MAX_BYTES: usize = 256 * 1024;

/// The settings of stayput, in `.github/stayput.yml`. Every key is optional.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "stayput")]
pub struct Settings {
    /// Report everything and block nothing.
    pub advisory: bool,
    /// A rule's severity, in place of its default.
    #[serde(deserialize_with = "or_empty")]
    rules: BTreeMap<RuleName, Level>,
    #[serde(deserialize_with = "or_empty")]
    plans: Plans,
    #[serde(deserialize_with = "or_empty")]
    roots: Roots,
    #[serde(deserialize_with = "or_empty")]
    pairing: Pairing,
    #[serde(deserialize_with = "or_empty")]
    at_stake: AtStake,
    /// Addresses whose destruction is always an error. Each may hold `*` and start with `ROOT:`.
    #[serde(deserialize_with = "or_empty")]
    protect: Vec<Protected>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
    Note,
    Off,
}

/// Where the App finds plans. Names may hold `*`, and match in any letter case.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Plans {
    /// The workflows that plan, by name or file name. The check waits for no other.
    #[serde(deserialize_with = "or_empty")]
    workflows: Vec<Name>,
    /// The artifacts that hold plans. By default, those with `plan` in their name.
    #[serde(deserialize_with = "or_empty")]
    artifacts: Vec<Name>,
}

/// Corrections to the root modules that stayput works out.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Roots {
    /// The root module of each plan, by the name of its file or artifact, which may hold `*`.
    #[serde(deserialize_with = "or_empty")]
    map: BTreeMap<Name, Directory>,
    /// Globs of directories and `.tfvars` files that need no plan.
    #[serde(deserialize_with = "or_empty")]
    ignore: Vec<Directories>,
    /// Globs of directories that hold modules for others to call, and no root.
    #[serde(deserialize_with = "or_empty")]
    libraries: Vec<Directories>,
}

/// How destroys are paired with creates.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Pairing {
    /// Attributes that count neither for nor against a pair, as `TYPE.ATTRIBUTE`. Either may hold `*`.
    #[serde(deserialize_with = "or_empty")]
    ignore: Vec<IgnoredAttribute>,
}

/// Corrections to the resource types that hold data or an identity. Each may hold `*`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct AtStake {
    /// Types whose destruction is an error.
    #[serde(deserialize_with = "or_empty")]
    add: Vec<Identifier>,
    /// Types that hold nothing worth keeping.
    #[serde(deserialize_with = "or_empty")]
    remove: Vec<Identifier>,
}

/// A key whose entries are all commented out is null to YAML.
fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    input: D,
) -> Result<T, D::Error> {
    Option::deserialize(input).map(Option::unwrap_or_default)
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{SETTINGS_PATH}:{line}: {message}")]
pub struct SettingsError {
    pub line: usize,
    /// One line, which may quote the file.
    pub message: String,
}

impl Settings {
    pub fn parse(yaml: &str) -> Result<Settings, SettingsError> {
        if yaml.len() > MAX_BYTES {
            let message = format!("the file is larger than {} KiB", MAX_BYTES / 1024);
            return Err(SettingsError { line: 1, message });
        }
        let settings = serde_saphyr::from_str::<Option<Settings>>(yaml).map_err(|error| {
            let message = match error.original_error() {
                serde_saphyr::Error::UnknownAnchor { .. } => {
                    "a value that starts with `*` needs quotes".into()
                }
                cause => UserMessageFormatter.format_message(cause),
            };
            SettingsError {
                line: error.location().map_or(1, |place| place.line() as usize),
                message: Prose::from(&*message).to_string(),
            }
        })?;
        Ok(settings.unwrap_or_default())
    }

    /// The settings in a tree, or the defaults if it has none.
    pub fn read(tree: &Tree) -> Result<Settings, SettingsError> {
        tree.text(SETTINGS_PATH).map_or_else(|| Ok(Settings::default()), Settings::parse)
    }

    /// The JSON Schema of the file.
    pub fn schema() -> String {
        let draft = SchemaSettings::draft07().with(|it| it.inline_subschemas = true);
        format!("{:#}\n", draft.into_generator().into_root_schema_for::<Settings>().as_value())
    }

    pub fn level(&self, rule: &str) -> Option<Level> {
        self.rules.iter().find(|(name, _)| name.0 == rule).map(|(_, &level)| level)
    }

    /// Whether pairing leaves a top-level attribute of a type out.
    pub fn ignores(&self, kind: &str, attribute: &str) -> bool {
        self.pairing.ignore.iter().any(|ignored| ignored.matches(kind, attribute))
    }

    pub fn ignore(&mut self, attribute: IgnoredAttribute) {
        self.pairing.ignore.push(attribute);
    }

    /// The settings' word on a type. One that is spelt out beats a `*`; otherwise `add` beats `remove`.
    pub fn holds_data(&self, kind: &str) -> Option<bool> {
        let AtStake { add, remove } = &self.at_stake;
        (add.iter().map(|it| (&it.0, true)).chain(remove.iter().map(|it| (&it.0, false))))
            .filter(|(listed, _)| listed.matches(kind))
            .map(|(listed, holds)| (listed.literal().is_some(), holds))
            .max()
            .map(|(_, holds)| holds)
    }

    /// A plan whose root is not known could be of any, so every pattern applies to it.
    pub fn protects(&self, root: Option<&str>, address: &Address) -> bool {
        self.protect.iter().any(|Protected(pattern)| match root {
            Some(_) => pattern.covers(root, address),
            None => pattern.covers_in_any_root(address),
        })
    }

    pub fn artifact_holds_plans(&self, name: &str) -> bool {
        if !self.plans.artifacts.is_empty() {
            return self.plans.artifacts.iter().any(|listed| listed.matches(name));
        }
        // A capital starts another word, as in `PlanEurope`, unless all are capitals.
        name.to_ascii_lowercase().match_indices("plan").any(|(at, _)| {
            let (plan, rest) = name[at..].split_at(4);
            !(rest.starts_with('e') || rest.starts_with('E') && plan == "PLAN")
        })
    }

    /// Whether a workflow is one of those that plan. `None` if the settings name none.
    pub fn workflow_plans(&self, name: &str, path: &str) -> Option<bool> {
        let names = [name, path, source::split(path).1];
        let is_it = |listed: &Name| names.iter().any(|name| listed.matches(name));
        (!self.plans.workflows.is_empty()).then(|| self.plans.workflows.iter().any(is_it))
    }

    /// The root of the most specific key that matches a plan's path, or one part of it.
    pub(crate) fn mapped_root(&self, plan: &str) -> Option<&str> {
        let names = || plan.split(['/', '\\']).chain([plan]);
        (self.roots.map.iter())
            .filter(|(listed, _)| names().any(|name| listed.matches(name)))
            .max_by_key(|(listed, _)| listed.specificity())
            .map(|(_, root)| root.0.as_str())
    }

    pub(crate) fn maps_to(&self, directory: &str) -> bool {
        self.roots.map.values().any(|root| root.0 == directory)
    }

    pub(crate) fn ignores_directory(&self, directory: &str) -> bool {
        self.roots.ignore.iter().any(|listed| listed.contain(directory))
    }

    pub(crate) fn is_library(&self, directory: &str) -> bool {
        self.roots.libraries.iter().any(|listed| listed.contain(directory))
    }
}
