//! The root modules that a change can alter the plan of.

use std::collections::BTreeSet;

use foldhash::HashMap;
use stayput_terraform::source::{self, is_var_file};
use stayput_terraform::{Tree, config};

use super::layout::{Layout, Role};
use super::paths::ancestors;
use super::{reads, terragrunt};
use crate::Settings;

const LOCK_FILE: &str = ".terraform.lock.hcl";
/// Prose, pictures, and the files of tools that run beside Terraform.
const NEVER_INPUT: &[&str] = &[
    ".md",
    ".mdx",
    ".rst",
    ".adoc",
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".svg",
    ".pdf",
    ".drawio",
    ".gitignore",
    ".gitattributes",
    ".editorconfig",
    "LICENSE",
    "CODEOWNERS",
    ".tflint.hcl",
    ".tftest.hcl",
    ".tofutest.hcl",
    ".tfmock.hcl",
    ".pkr.hcl",
];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Affected {
    /// Whether any changed file is an input of Terraform's.
    pub touches_terraform: bool,
    /// The roots that need a plan, in order.
    pub roots: Vec<String>,
    /// Changed modules that no root of the repository uses, in order.
    pub libraries: Vec<String>,
}

/// False if the path alone shows that Terraform does not read the file.
pub fn may_touch_terraform(path: &str) -> bool {
    let is_other = path.starts_with(".github/") && !Tree::wants(path)
        || path == source::SETTINGS_PATH
        || path.split('/').any(Tree::skips_directory)
        || NEVER_INPUT.iter().any(|ending| path.ends_with(ending));
    !is_other
}

pub fn affected(
    head: &Tree,
    base: Option<&Tree>,
    changed_paths: &[String],
    settings: &Settings,
) -> Affected {
    // A link changes with its target, though no diff lists it.
    let differs = |file: &&source::File| {
        base.and_then(|base| base.text(&file.path)).is_some_and(|before| before != file.text)
    };
    let paths = changed_paths.iter().chain(head.files().filter(differs).map(|file| &file.path));
    let paths: BTreeSet<_> =
        paths.map(String::as_str).filter(|it| may_touch_terraform(it)).collect();
    if paths.is_empty() {
        return Affected::default();
    }
    let layout = Layout::new(head, settings);
    let mut changed = BTreeSet::new();
    let mut others = Vec::new();
    for &path in &paths {
        let (directory, name) = source::split(path);
        if source::is_configuration(name) || [LOCK_FILE, terragrunt::UNIT_FILE].contains(&name) {
            changed.insert(directory);
        } else if is_var_file(name) && !layout.is_aside(directory) {
            changed.extend(takers(path, &layout, base));
        }
        others.extend((!source::is_configuration(name)).then_some(path));
    }
    changed.extend(readers(&others, &layout));

    let touches_terraform = !changed.is_empty() || paths.iter().any(|path| is_var_file(path));
    let (roots, used) = roots_using(&changed, &layout);
    let is_library = |directory: &&str| {
        !used.contains(directory)
            && super::holds_module(head, directory)
            && layout.role(directory) == Role::Module
    };
    Affected {
        touches_terraform,
        roots: roots.into_iter().map(str::to_owned).collect(),
        libraries: changed.into_iter().filter(is_library).map(str::to_owned).collect(),
    }
}

/// The directories that a `.tfvars` file is for: the one that holds it, or else the roots that
/// declare all its variables.
fn takers<'t>(path: &'t str, layout: &Layout<'t>, base: Option<&Tree>) -> Vec<&'t str> {
    let directory = source::split(path).0;
    let was_module =
        |directory: &&str| base.is_some_and(|base| super::holds_module(base, directory));
    if let Some(owner) = ancestors(directory).find(|it| layout.is_configured(it) || was_module(it))
    {
        return vec![owner];
    }
    let text = layout.tree.text(path).or_else(|| base?.text(path)).unwrap_or_default();
    let names = Vec::from_iter(config::assignments(path, text).into_iter().map(|it| it.name));
    let declares = |root: &str, name: &str| {
        super::mentions(layout.tree, root, name)
            && super::readings(layout.tree, root).any(|it| it.get(&format!("var.{name}")).is_some())
    };
    let takes = |root: &&str| {
        !names.is_empty()
            && names.iter().all(|name| declares(root, name))
            && layout.role(root) == Role::Root
    };
    layout.tree.module_directories().filter(takes).collect()
}

/// The modules and units that read any of these files.
fn readers<'t>(paths: &[&str], layout: &Layout<'t>) -> Vec<&'t str> {
    if paths.is_empty() {
        return Vec::new();
    }
    let holders: BTreeSet<_> = paths.iter().flat_map(|it| ancestors(source::split(it).0)).collect();
    let modules = layout.tree.module_directories().filter(|directory| {
        reads::may_read(layout.tree, directory, !holders.contains(directory)) && {
            let read = reads::files(layout.tree, directory);
            paths.iter().any(|path| read.is_match(path))
        }
    });
    let units = layout.units.iter().filter(|(_, unit, _)| paths.iter().any(|it| unit.reads(it)));
    modules.chain(units.map(|&(directory, ..)| directory)).collect()
}

/// The roots that are, or call, the changed directories; and every directory that those roots use.
fn roots_using<'t>(
    changed: &BTreeSet<&'t str>,
    layout: &Layout<'t>,
) -> (BTreeSet<&'t str>, BTreeSet<&'t str>) {
    let mut units = HashMap::<&str, Vec<&str>>::default();
    for (directory, _, module) in &layout.units {
        units.entry(module.as_deref().unwrap_or(directory)).or_default().push(directory);
    }
    let mut callees = HashMap::<&str, Vec<&str>>::default();
    let reached = closure(changed, |directory| {
        let units = units.get(directory).into_iter().flatten().copied();
        let users: Vec<_> = layout.calls.callers(directory).chain(units).collect();
        users.iter().for_each(|user| callees.entry(user).or_default().push(directory));
        users
    });
    let is_root = |it: &&str| layout.is_configured(it) && layout.role(it) == Role::Root;
    let roots = reached.into_iter().filter(is_root).collect();
    let used = closure(&roots, |directory| callees.remove(directory).unwrap_or_default());
    (roots, used)
}

fn closure<'t>(
    start: &BTreeSet<&'t str>,
    mut next: impl FnMut(&'t str) -> Vec<&'t str>,
) -> BTreeSet<&'t str> {
    let mut reached = start.clone();
    let mut pending = Vec::from_iter(start.iter().copied());
    while let Some(directory) = pending.pop() {
        pending.extend(next(directory).into_iter().filter(|it| reached.insert(it)));
    }
    reached
}
