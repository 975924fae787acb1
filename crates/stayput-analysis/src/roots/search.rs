//! Finds the roots that a plan could be of. Text narrows them down and ranks them; only the best are
//! parsed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashSet;
use stayput_terraform::Tree;

use super::hints::{self, PlanName};
use super::signature::{Fit, Signature};
use super::terragrunt::{self, Unit};
use super::{layout, mentions};
use crate::PlanInput;

/// The roots that fit the plan best. There are several when nothing tells them apart.
pub(super) fn candidates<'t>(input: &PlanInput, tree: &'t Tree) -> Vec<&'t str> {
    let signature = Signature::new(&input.plan);
    let search = Search { input, tree, name: PlanName::new(&input.name), signature: &signature };
    let units = terragrunt::directories(tree);
    let found = [Tolerance::Exact, Tolerance::Near].into_iter().find_map(|tolerance| {
        let modules = search.modules(tolerance);
        (search.among_units(&units, &modules, tolerance))
            .or_else(|| search.among_modules(&units, &modules, tolerance))
    });
    found.unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
enum Tolerance {
    Exact,
    Near,
}

impl Tolerance {
    fn accepts(self, fit: Fit) -> bool {
        fit.differ == 0 || (self == Tolerance::Near && fit.is_near())
    }
}

struct Search<'s, 'p, 't> {
    input: &'s PlanInput<'p>,
    tree: &'t Tree,
    name: PlanName,
    signature: &'s Signature<'s>,
}

impl<'t> Search<'_, '_, 't> {
    /// The module directories whose text holds the plan's words, with how many each lacks.
    fn modules(&self, tolerance: Tolerance) -> BTreeMap<&'t str, usize> {
        let mut words = self.signature.words();
        let allowed = if tolerance == Tolerance::Exact { 0 } else { words.len() / 2 };
        let mut count_missing = |directory| {
            let mut missing = 0;
            for at in 0..words.len() {
                if !mentions(self.tree, directory, words[at]) {
                    // What one directory lacks the next probably does, so it is tried first there.
                    words.swap(missing, at);
                    missing += 1;
                    if missing > allowed {
                        return None;
                    }
                }
            }
            Some(missing)
        };
        self.tree.module_directories().filter_map(|it| Some((it, count_missing(it)?))).collect()
    }

    fn fit_module(&self, directory: &str) -> Option<Fit> {
        Some(self.signature.fit_module(self.tree.module(directory, self.signature.tool)?))
    }

    fn among_units(
        &self,
        units: &BTreeSet<&'t str>,
        modules: &BTreeMap<&str, usize>,
        tolerance: Tolerance,
    ) -> Option<Vec<&'t str>> {
        if tolerance == Tolerance::Exact && modules.is_empty() {
            return None;
        }
        self.best(units.iter().map(|&unit| (unit, 0)), tolerance, |directory| {
            let unit = Unit::read(directory, self.tree)?;
            let module = unit.module_directory();
            let inputs = self.signature.fit_inputs(&unit, module.is_some());
            let Some(module) = module else {
                // A remote module cannot be compared, so the inputs or the name have to speak for it.
                let is_named = self.name.affinity(directory).last_parts > 0;
                let is_evident = inputs.agree > 1 || is_named;
                return (tolerance == Tolerance::Near && is_evident).then_some(inputs);
            };
            modules
                .contains_key(module.as_str())
                .then(|| self.fit_module(&module))?
                .map(|it| it + inputs)
        })
    }

    fn among_modules(
        &self,
        units: &BTreeSet<&str>,
        modules: &BTreeMap<&'t str, usize>,
        tolerance: Tolerance,
    ) -> Option<Vec<&'t str>> {
        self.best(modules.iter().map(|(&it, &missing)| (it, missing)), tolerance, |directory| {
            // Beside Terragrunt, a module that cannot run alone is some unit's, and no root.
            let runs_alone = || super::readings(self.tree, directory).any(layout::has_provider);
            (units.is_empty() || runs_alone()).then(|| self.fit_module(directory))?
        })
    }

    /// Judges candidates from the most promising down, and stops at the first rank in which any fits.
    fn best(
        &self,
        candidates: impl Iterator<Item = (&'t str, usize)>,
        tolerance: Tolerance,
        judge: impl Fn(&str) -> Option<Fit>,
    ) -> Option<Vec<&'t str>> {
        let mut by_name: Vec<_> = candidates
            .map(|(it, missing)| (Reverse((self.name.affinity(it), Reverse(missing))), it))
            .collect();
        by_name.sort_unstable();
        let likely_words = HashSet::from_iter(self.signature.likely_words());
        by_name.chunk_by(|a, b| a.0 == b.0).find_map(|equals| {
            let held = |it| hints::quoted_words(self.tree, it, &likely_words);
            let mut by_words =
                Vec::from_iter(equals.iter().map(|&(_, it)| (Reverse(held(it)), it)));
            by_words.sort_unstable();
            by_words.chunk_by(|a, b| a.0 == b.0).find_map(|equals| {
                self.closest(&Vec::from_iter(equals.iter().map(|it| it.1)), tolerance, &judge)
            })
        })
    }

    fn closest(
        &self,
        equals: &[&'t str],
        tolerance: Tolerance,
        judge: impl Fn(&str) -> Option<Fit>,
    ) -> Option<Vec<&'t str>> {
        let differences =
            |it| judge(it).filter(|&fit| tolerance.accepts(fit)).map(|fit| fit.differ);
        if equals.len() > 1
            && let Some(likely) = hints::by_own_literals(&self.input.plan, self.tree, equals)
            && differences(likely) == Some(0)
        {
            return Some(vec![likely]);
        }
        let fitting = Vec::from_iter(equals.iter().filter_map(|&it| Some((differences(it)?, it))));
        let &(fewest, _) = fitting.iter().min()?;
        Some(fitting.into_iter().filter(|it| it.0 == fewest).map(|it| it.1).collect())
    }
}
