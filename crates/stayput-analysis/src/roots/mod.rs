//! Root modules: which one a plan is of, and which ones a change affects.
//! Directories are relative to the top of the repository, which is `.`.

mod affected;
mod calls;
mod hints;
mod layout;
mod paths;
mod reads;
mod search;
mod signature;
mod terragrunt;
mod var_files;

use std::collections::{BTreeMap, BTreeSet};

use stayput_terraform::config::Module;
use stayput_terraform::plan::Tool;
use stayput_terraform::{Tree, source};

pub use affected::{Affected, affected, may_touch_terraform};
pub use hints::telling_words;
pub(crate) use paths::ancestors;
pub use var_files::unplanned_var_files;

use crate::{PlanInput, Settings};
pub(crate) use layout::Layout;

#[derive(Debug, PartialEq, Eq)]
pub struct Root {
    pub directory: String,
    pub terragrunt: bool,
    /// Those that Terraform does not load by itself, relative to the root.
    pub var_files: Vec<String>,
}

/// A plan's root module, or its Terragrunt unit: the one given, the one that the settings map it to,
/// or the only one that fits.
pub fn locate(plan: &PlanInput, head: &Tree, settings: &Settings) -> Option<String> {
    let only = || <[&str; 1]>::try_from(search::candidates(plan, head)).ok().map(|[only]| only);
    plan.root
        .as_deref()
        .or_else(|| settings.mapped_root(&plan.name))
        .or_else(only)
        .map(str::to_owned)
}

/// Where a root's `.tf` files are. `None` if they are not in the tree, as with a unit's remote `source`.
pub fn module_directory(root: &str, head: &Tree) -> Option<String> {
    match terragrunt::Unit::read(root, head) {
        Some(unit) => unit.module_directory(),
        None => holds_module(head, root).then(|| root.to_owned()),
    }
}

/// The affected roots that have no plan, given each plan with its root where that is known.
/// Roots that cannot be told apart are all planned if they have a plan each, and else all named.
pub fn unplanned(
    affected: &Affected,
    planned: &[(&PlanInput, Option<&str>)],
    head: &Tree,
) -> Vec<String> {
    let mut missing: BTreeSet<&str> = affected.roots.iter().map(String::as_str).collect();
    for root in planned.iter().filter_map(|(_, root)| *root) {
        missing.remove(root);
    }
    let is_only_root = || Layout::new(head, &Settings::default()).roots().nth(1).is_none();
    let mut plans_for = BTreeMap::<Vec<&str>, usize>::new();
    for (plan, _) in planned.iter().filter(|(_, root)| root.is_none() && !missing.is_empty()) {
        let mut roots = search::candidates(plan, head);
        if roots.is_empty() {
            // A plan that fits nothing may be of a root that there is no way, or no need, to recognise.
            let may_be = |root: &&str| module_directory(root, head).is_none();
            let any = missing.len() == 1 && is_only_root();
            roots = missing.iter().copied().filter(|root| any || may_be(root)).collect();
        }
        *plans_for.entry(roots).or_default() += 1;
    }
    let mut groups = Vec::from_iter(plans_for);
    groups.sort_by_key(|(roots, _)| roots.len());
    for (mut roots, plans) in groups {
        roots.retain(|root| missing.contains(root));
        if roots.len() <= plans {
            roots.iter().for_each(|root| _ = missing.remove(root));
        }
    }
    missing.into_iter().map(str::to_owned).collect()
}

/// The directories whose modules call this one directly, in order.
pub fn callers(directory: &str, head: &Tree) -> Vec<String> {
    calls::Calls::new(head).callers(directory).map(str::to_owned).collect()
}

/// Every root that needs plans, in order.
pub fn all(head: &Tree, settings: &Settings) -> Vec<Root> {
    let layout = Layout::new(head, settings);
    let root = |directory: &str| {
        let var_files = var_files::passed_by_hand(&layout, directory);
        Root {
            directory: directory.to_owned(),
            terragrunt: layout.is_unit(directory),
            var_files: var_files.map(|path| paths::relative(directory, path)).collect(),
        }
    };
    layout.roots().map(root).collect()
}

fn configuration_texts<'t>(tree: &'t Tree, directory: &str) -> impl Iterator<Item = &'t str> {
    let is_read = |file: &&source::File| source::is_configuration(source::split(&file.path).1);
    tree.files_in(directory).filter(is_read).map(|file| file.text.as_str())
}

fn holds_module(tree: &Tree, directory: &str) -> bool {
    configuration_texts(tree, directory).next().is_some()
}

fn mentions(tree: &Tree, directory: &str, word: &str) -> bool {
    configuration_texts(tree, directory).any(|text| text.contains(word))
}

/// A directory's module as Terraform reads it and, if that differs, as OpenTofu does.
fn readings<'t>(tree: &'t Tree, directory: &str) -> impl Iterator<Item = &'t Module> {
    let [terraform, tofu] = [Tool::Terraform, Tool::OpenTofu].map(|it| tree.module(directory, it));
    let differs =
        |tofu: &&Module| terraform.is_none_or(|terraform| !std::ptr::eq(terraform, *tofu));
    terraform.into_iter().chain(tofu.filter(differs))
}
