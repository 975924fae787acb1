//! A root's `.tfvars` files, and whether a plan was made with one.

use foldhash::HashMap;
use stayput_terraform::config::{self, Attribute};
use stayput_terraform::{Tree, source};

use super::layout::Layout;
use super::signature::Variables;
use super::telling_words;
use crate::{PlanInput, Settings};

/// A file so named lies under each environment's, or is never used.
const NO_ENVIRONMENT: [&str; 9] =
    ["base", "common", "default", "defaults", "example", "global", "sample", "shared", "template"];

/// Those that Terraform does not load by itself.
pub(super) fn passed_by_hand<'t>(layout: &Layout<'t>, root: &str) -> impl Iterator<Item = &'t str> {
    layout.var_files(root).filter(move |path| {
        let (directory, name) = source::split(path);
        directory != root || source::load_order(name).is_none()
    })
}

/// The changed files in whose place every plan of their root was given another, each with that root.
pub fn unplanned_var_files<'p>(
    changed_paths: &'p [String],
    planned: &[(&PlanInput, Option<&str>)],
    head: &Tree,
    settings: &Settings,
) -> Vec<(&'p str, &'p str)> {
    let is_of_an_environment = |path: &&String| {
        let words = telling_words(source::split(path).1);
        source::is_var_file(path)
            && !settings.ignores_directory(path)
            && !NO_ENVIRONMENT.iter().any(|&word| words.contains(word))
    };
    let changed = Vec::from_iter(changed_paths.iter().filter(is_of_an_environment));
    if changed.is_empty() {
        return Vec::new();
    }
    let layout = Layout::new(head, settings);
    let plans = Vec::from_iter(planned.iter().map(|(it, root)| (Variables::of(&it.plan), *root)));
    let mut files_by_root = HashMap::<&str, HashMap<&str, Vec<Attribute>>>::default();
    let unplanned = |path: &'p String| {
        let root = layout.owner(source::split(path).0)?;
        let files = files_by_root.entry(root).or_insert_with(|| {
            let read = |path| Some((path, config::assignments(path, head.text(path)?)));
            passed_by_hand(&layout, root).filter_map(read).collect()
        });
        let own = files.get(path.as_str())?;
        // A plan of an unknown root may be of this one.
        let mut plans = plans.iter().filter(|(_, of)| of.is_none_or(|it| it == root)).peekable();
        plans.peek()?;
        plans
            .all(|(variables, _)| files.values().any(|other| stands_in(other, own, variables)))
            .then_some((path.as_str(), root))
    };
    changed.into_iter().filter_map(unplanned).collect()
}

/// Whether the plan has the values of `other` in place of those in `own`, rather than laid over them.
fn stands_in(other: &[Attribute], own: &[Attribute], planned: &Variables) -> bool {
    let other: HashMap<_, _> = other.iter().map(|it| (&it.name, it)).collect();
    let (shared, rest): (Vec<_>, Vec<_>) = own.iter().partition(|it| other.contains_key(&it.name));
    let takes = |it: &Attribute| planned.equals(&it.name, &it.expr);
    let prefers = |a, b| takes(a) == Some(true) && takes(b) == Some(false);
    let ignores_the_rest = rest.iter().filter_map(|it| takes(it)).max() == Some(false);
    (shared.len() > rest.len() || ignores_the_rest)
        && shared.iter().any(|own| prefers(other[&own.name], own))
        && !shared.iter().any(|own| prefers(own, other[&own.name]))
}
