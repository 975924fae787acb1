//! What each directory of a repository is for.

use std::collections::BTreeSet;

use stayput_terraform::config::Module;
use stayput_terraform::{Tree, source};

use super::calls::Calls;
use super::paths::ancestors;
use super::terragrunt::{self, Unit};
use crate::Settings;

const FIXTURES: &[&str] = &[
    "example",
    "examples",
    "_example",
    "_examples",
    "sample",
    "samples",
    "fixture",
    "fixtures",
    "test-fixtures",
    "test_fixtures",
    "testdata",
    "tests",
];
/// Names that a fixture and a deployed environment may both have.
const TESTS: &[&str] = &["test", "testing", "e2e"];
const ENVIRONMENTS: &[&str] = &[
    "dev",
    "development",
    "qa",
    "uat",
    "stage",
    "staging",
    "stg",
    "prod",
    "production",
    "prd",
    "live",
];
const HOMES_OF_ENVIRONMENTS: &[&str] =
    &["env", "envs", "environment", "environments", "accounts", "stages", "stacks", "live"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Root,
    /// A module for others to call, here or elsewhere.
    Module,
    /// An example, a test fixture, or what the settings ignore.
    Aside,
}

pub(crate) struct Layout<'t> {
    pub tree: &'t Tree,
    pub(super) calls: Calls<'t>,
    pub(super) units: Vec<(&'t str, Unit<'t>, Option<String>)>,
    settings: &'t Settings,
    unit_directories: BTreeSet<&'t str>,
    unit_sources: BTreeSet<String>,
    /// Directories in which `test` is an environment among others.
    environment_homes: BTreeSet<&'t str>,
    with_examples: BTreeSet<&'t str>,
}

impl<'t> Layout<'t> {
    pub fn new(tree: &'t Tree, settings: &'t Settings) -> Self {
        let unit_directories = terragrunt::directories(tree);
        let read = |&directory| {
            let unit = Unit::read(directory, tree)?;
            let module = unit.module_directory();
            Some((directory, unit, module))
        };
        let units: Vec<_> = unit_directories.iter().filter_map(read).collect();
        let directories: BTreeSet<_> =
            tree.files().flat_map(|file| ancestors(source::split(&file.path).0)).collect();
        let parents_of = |names: &[&str]| {
            let children = directories.iter().map(|directory| source::split(directory));
            children.filter(|(_, name)| names.contains(name)).map(|(parent, _)| parent).collect()
        };
        Layout {
            tree,
            calls: Calls::new(tree),
            unit_sources: units.iter().filter_map(|(_, _, module)| module.clone()).collect(),
            units,
            settings,
            unit_directories,
            environment_homes: parents_of(ENVIRONMENTS),
            with_examples: parents_of(&["example", "examples"]),
        }
    }

    pub fn is_unit(&self, directory: &str) -> bool {
        self.unit_directories.contains(directory)
    }

    /// Whether a module or a unit is there.
    pub fn is_configured(&self, directory: &str) -> bool {
        self.is_unit(directory) || super::holds_module(self.tree, directory)
    }

    pub fn is_aside(&self, directory: &str) -> bool {
        let is_fixture = |directory| {
            let (parent, name) = source::split(directory);
            let among_environments = || {
                self.environment_homes.contains(parent)
                    || HOMES_OF_ENVIRONMENTS.contains(&source::split(parent).1)
            };
            FIXTURES.contains(&name) || (TESTS.contains(&name) && !among_environments())
        };
        self.settings.ignores_directory(directory)
            || (ancestors(directory).any(is_fixture) && !self.settings.maps_to(directory))
    }

    /// In doubt a directory is a root: the mistake then shows as a missing plan, not as a green check.
    pub fn role(&self, directory: &str) -> Role {
        if self.is_aside(directory) {
            return Role::Aside;
        }
        let is_root = self.settings.maps_to(directory)
            || !self.settings.is_library(directory)
                && (self.is_unit(directory) || self.is_planned_directly(directory));
        if is_root { Role::Root } else { Role::Module }
    }

    fn is_planned_directly(&self, directory: &str) -> bool {
        let has = |test: fn(&Module) -> bool| super::readings(self.tree, directory).any(test);
        // Terragrunt's modules have an empty `backend` block, for it to fill.
        if self.unit_sources.contains(directory) {
            return false;
        }
        if has(has_backend) {
            return true;
        }
        let in_modules = directory.split('/').any(|name| matches!(name, "module" | "modules"));
        if in_modules || self.calls.callers(directory).any(|caller| caller != directory) {
            return false;
        }
        let is_for_others = || self.with_examples.contains(directory) || has(has_required_variable);
        has(has_provider) || self.var_files(directory).next().is_some() || !is_for_others()
    }

    /// The `.tfvars` files in a directory, and below it short of another module.
    pub fn var_files(&self, directory: &str) -> impl Iterator<Item = &'t str> {
        let paths = self.tree.files_below(directory).map(|file| file.path.as_str());
        paths.filter(move |path| {
            let home = source::split(path).0;
            source::is_var_file(path) && !self.is_aside(home) && self.owner(home) == Some(directory)
        })
    }

    /// The nearest directory with a module or a unit, from this one up.
    pub fn owner<'d>(&self, directory: &'d str) -> Option<&'d str> {
        ancestors(directory).find(|ancestor| self.is_configured(ancestor))
    }

    pub fn roots(&self) -> impl Iterator<Item = &'t str> {
        let mut directories = self.unit_directories.clone();
        directories.extend(self.tree.module_directories());
        directories.into_iter().filter(|directory| self.role(directory) == Role::Root)
    }
}

fn has_backend(module: &Module) -> bool {
    let mut nested = module.blocks("terraform").flat_map(|block| &block.body.blocks);
    nested.any(|block| matches!(block.kind.as_str(), "backend" | "cloud" | "state_store"))
}

/// A block with only an `alias` is how older modules declared the providers that they expect.
pub(super) fn has_provider(module: &Module) -> bool {
    module.blocks("provider").any(|provider| {
        let body = &provider.body;
        body.attribute("alias").is_none() || body.attributes.len() + body.blocks.len() > 1
    })
}

fn has_required_variable(module: &Module) -> bool {
    module
        .declared()
        .any(|(label, it)| label.starts_with("var.") && it.body.get("default").is_none())
}
