//! Terragrunt's units: a directory each, which names a module and gives it inputs.

use std::collections::{BTreeMap, BTreeSet};

use stayput_terraform::config::{self, Access, Body, Expr};
use stayput_terraform::{Tree, source};

use super::paths::{self, Scope, ancestors};

pub(super) const UNIT_FILE: &str = "terragrunt.hcl";

/// The directories of the units. A `terragrunt.hcl` that is only there for those below it makes none.
pub(super) fn directories(tree: &Tree) -> BTreeSet<&str> {
    let files = tree.files().map(|file| source::split(&file.path));
    let all: BTreeSet<_> = files.filter(|(_, name)| *name == UNIT_FILE).map(|it| it.0).collect();
    let parents: BTreeSet<_> = all.iter().flat_map(|it| ancestors(it).skip(1)).collect();
    let stands_alone = |directory: &str| {
        super::holds_module(tree, directory)
            || Unit::read(directory, tree).is_some_and(|unit| !unit.includes.is_empty())
    };
    all.into_iter().filter(|it| !parents.contains(it) || stands_alone(it)).collect()
}

pub(super) struct Unit<'t> {
    tree: &'t Tree,
    directory: &'t str,
    own: Config<'t>,
    includes: Vec<Config<'t>>,
}

struct Config<'t> {
    /// The label of the `include` block that brought it in.
    label: String,
    file: &'t source::File,
    body: Body,
}

impl<'t> Config<'t> {
    fn read(label: &str, path: &str, tree: &'t Tree) -> Option<Self> {
        let file = tree.file(path)?;
        let body = config::parse(path, &file.text).unwrap_or_default();
        Some(Config { label: label.to_owned(), file, body })
    }

    fn directory(&self) -> &'t str {
        source::split(&self.file.path).0
    }

    fn inputs(&self) -> Vec<(&str, &Expr)> {
        let maps = match self.body.get("inputs") {
            Some(Expr::Call(name, maps, _)) if name == "merge" => maps.as_slice(),
            other => other.map_or(&[][..], std::slice::from_ref),
        };
        let members = maps.iter().flat_map(|map| match map {
            Expr::Object(members) => members.as_slice(),
            _ => &[],
        });
        members.filter_map(|(name, value)| Some((name.as_text()?, value))).collect()
    }
}

impl<'t> Unit<'t> {
    pub fn read(directory: &str, tree: &'t Tree) -> Option<Self> {
        let own = Config::read("", &source::join(directory, UNIT_FILE)?, tree)?;
        let mut unit = Unit { tree, directory: own.directory(), own, includes: Vec::new() };
        let includes = unit.own.body.blocks("include").filter_map(|block| {
            let path = unit.path(&unit.own, block.body.get("path")?)?;
            Config::read(block.labels.first().map_or("", |label| label), &path, tree)
        });
        unit.includes = includes.collect();
        Some(unit)
    }

    /// The unit's own file, then the included ones, in the order in which they prevail.
    fn configs(&self) -> impl DoubleEndedIterator<Item = &Config<'t>> {
        [&self.own].into_iter().chain(self.includes.iter().rev())
    }

    fn path(&self, config: &Config<'t>, expr: &Expr) -> Option<String> {
        paths::resolve(self.directory, &paths::spell(expr, &InConfig { unit: self, config }))
    }

    /// Where its `.tf` files are, if they are in the repository.
    pub fn module_directory(&self) -> Option<String> {
        let named = self.configs().find_map(|config| {
            let source = config.body.blocks("terraform").find_map(|it| it.body.get("source"))?;
            Some(self.path(config, source))
        });
        let directory = named.unwrap_or_else(|| Some(self.directory.to_owned()));
        directory.filter(|directory| super::holds_module(self.tree, directory))
    }

    /// Each input that is written out, and whether the unit's own file has it.
    pub fn inputs(&self) -> BTreeMap<&str, (&Expr, bool)> {
        let inputs = self.configs().rev().flat_map(|config| {
            let is_own = std::ptr::eq(config, &self.own);
            config.inputs().into_iter().map(move |(name, value)| (name, (value, is_own)))
        });
        inputs.collect()
    }

    /// Whether it includes a file, or names one that it can find above itself or by its directory.
    pub fn reads(&self, path: &str) -> bool {
        let (directory, name) = source::split(path);
        let is_above = ancestors(self.directory).any(|ancestor| ancestor == directory);
        let with_parent = format!("{}/{name}", source::split(directory).1);
        let ending = if is_above { name } else { &with_parent };
        let mentions = [format!("\"{ending}\""), format!("/{ending}\"")];
        self.configs().any(|Config { file, .. }| {
            file.path == path || mentions.iter().any(|mention| file.text.contains(mention))
        })
    }
}

struct InConfig<'u, 't> {
    unit: &'u Unit<'t>,
    config: &'u Config<'t>,
}

impl InConfig<'_, '_> {
    fn included(&self, label: Option<&str>) -> Option<&Config<'_>> {
        self.unit.includes.iter().find(|config| label.is_none_or(|label| config.label == label))
    }

    fn call(&self, name: &str, argument: Option<&str>) -> Option<String> {
        let Unit { tree, directory, .. } = *self.unit;
        let is_own = std::ptr::eq(self.config, &self.unit.own);
        let parent = if is_own { self.included(argument) } else { None };
        let parent = parent.unwrap_or(self.config).directory();
        Some(match name {
            "get_repo_root" => paths::absolute("."),
            "get_terragrunt_dir" | "get_original_terragrunt_dir" => paths::absolute(directory),
            "get_parent_terragrunt_dir" => paths::absolute(parent),
            "get_path_to_repo_root" => paths::relative(directory, "."),
            "get_path_from_repo_root" => directory.to_owned(),
            "path_relative_to_include" => paths::relative(parent, directory),
            "path_relative_from_include" => paths::relative(directory, parent),
            "find_in_parent_folders" => {
                let is_directory = |path: &String| {
                    tree.module_directories().any(|it| ancestors(it).any(|above| above == path))
                };
                let name = argument.unwrap_or(UNIT_FILE);
                let places =
                    || ancestors(directory).skip(1).filter_map(|it| source::join(it, name));
                let file = places().find(|path| tree.file(path).is_some());
                paths::absolute(&file.or_else(|| places().find(is_directory))?)
            }
            _ => return None,
        })
    }
}

impl Scope for InConfig<'_, '_> {
    fn local(&self, name: &str) -> Option<&Expr> {
        self.config.body.blocks("locals").find_map(|locals| locals.body.get(name))
    }

    fn place(&self, expr: &Expr) -> Option<String> {
        use Access::Attribute;
        match expr {
            Expr::Call(name, arguments, _) => {
                self.call(name, arguments.first().and_then(Expr::as_text))
            }
            Expr::Reference(root, path)
                if root == "include" && std::ptr::eq(self.config, &self.unit.own) =>
            {
                let (label, name) = match path.as_slice() {
                    [Attribute(label), Attribute(_), Attribute(name)] => (label.as_str(), name),
                    [Attribute(_), Attribute(name)] => ("", name),
                    _ => return None,
                };
                let config = self.unit.includes.iter().find(|config| config.label == label)?;
                let scope = InConfig { unit: self.unit, config };
                Some(paths::spell(scope.local(name)?, &scope))
            }
            _ => None,
        }
    }
}
