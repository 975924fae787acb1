//! Tells a plan that went wrong from the other files that travel with plans.

use foldhash::{HashMap, HashSet};

use super::Problem;
use crate::source::split;

/// Whether a directory of this name may hold plans. Terragrunt saves them in its cache.
pub fn searches_directory(name: &str) -> bool {
    !matches!(name, ".git" | ".terraform" | "node_modules" | "__MACOSX")
}

pub(super) fn is_searched(path: &str) -> bool {
    split(path).0.split('/').all(searches_directory)
}

/// Whether the name promises JSON, and does not say that it is something other than a plan.
pub(super) fn is_json_name(path: &str) -> bool {
    const OTHERS: [&str; 12] = [
        "diagnostics",
        "errors",
        "events",
        "log",
        "logs",
        "outputs",
        "state",
        "stderr",
        "stream",
        "tfstate",
        "tfvars",
        "validate",
    ];
    let name = split(path).1.to_ascii_lowercase();
    let name = name.trim_end_matches(".age").trim_end_matches(".gz");
    name.strip_suffix(".json").is_some_and(|stem| {
        let mut words = stem.split(|c: char| !c.is_alphanumeric());
        !stem.ends_with(".tf") && !words.any(|word| OTHERS.contains(&word))
    })
}

/// Keeps the members that should have been plans. With no plan at all, it keeps at least one.
pub(super) fn worth_reporting<'p>(
    plans: &[&str],
    others: Vec<(&'p str, Problem)>,
) -> Vec<(&'p str, Problem)> {
    let plan_names: HashSet<_> = plans.iter().map(|path| split(path).1).collect();
    let unconverted = unconverted(plans, &others);
    let (mut reported, rest): (Vec<_>, Vec<_>) = others.into_iter().partition(|(path, problem)| {
        let is_namesake = plan_names.contains(split(path).1);
        match problem {
            Problem::NoPlan | Problem::Validation => is_namesake,
            Problem::BinaryPlan | Problem::EncryptedPlan => unconverted.contains(path),
            Problem::NotJson
            | Problem::Empty
            | Problem::State
            | Problem::PlanText
            | Problem::EventStream => is_namesake || is_json_name(path),
            _ => true,
        }
    });
    if plans.is_empty() && reported.is_empty() {
        let is_attempt = |(path, problem): &(&str, Problem)| {
            let is_hollow =
                *problem == Problem::Empty || (*problem == Problem::NoPlan && is_json_name(path));
            problem.is_other_form() || (is_hollow && stem(path).ends_with("plan"))
        };
        reported.push(rest.into_iter().find(is_attempt).unwrap_or(("", Problem::NoPlan)));
    }
    reported
}

/// The saved plans for which there is no JSON.
fn unconverted<'p>(plans: &[&str], others: &[(&'p str, Problem)]) -> HashSet<&'p str> {
    let saved = others.iter().filter(|(path, it)| it.is_saved_plan() && !path.ends_with("state"));
    let saved: Vec<_> = saved.map(|(path, _)| *path).collect();
    if saved.len() <= plans.len() {
        return HashSet::default();
    }
    let mut surplus = HashMap::<_, isize>::default();
    saved.iter().for_each(|path| *surplus.entry(split(path).0).or_default() += 1);
    plans.iter().for_each(|path| *surplus.entry(split(path).0).or_default() -= 1);
    let converted: HashSet<_> = plans.iter().map(|path| stem(path)).collect();
    let lacks_json = |path: &&str| {
        surplus[split(path).0] > 0 && !converted.contains(stem(path)) && !converted.contains(path)
    };
    saved.into_iter().filter(lacks_json).collect()
}

/// The path without its last extension.
fn stem(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')).map_or(path, |it| it.0)
}
