//! The rules, a file each. A rule reads the [`Context`] and files its findings in the [`Ledger`].

mod ambiguous_move;
mod broken_move;
mod cross_state_move;
mod exposed_plan;
mod failed_check;
mod foreign_destroy;
mod guard_removed;
mod import_mismatch;
mod import_without_remove;
mod index_shift;
mod key_change;
mod missed_import;
mod missed_move;
mod missed_removed;
mod missing_plan;
mod move_history_removed;
mod remove_without_import;
mod shared;
mod type_change;
mod unguarded_destroy;
mod unreviewable_plan;
mod wrong_move;

use crate::context::Context;
use crate::ledger::Ledger;

/// A rule's check, and what `explain`, the docs and SARIF say about it.
pub struct Rule {
    pub name: &'static str,
    /// One sentence: when it fires.
    pub summary: &'static str,
    /// In words, since most rules weigh what is at stake.
    pub default_severity: &'static str,
    /// Markdown under the headings `### Why it matters`, `### Example` and `### Fix`.
    pub documentation: &'static str,
    pub(crate) check: for<'a> fn(&Context<'a>, &mut Ledger<'a>),
}

/// In the order in which they are offered each destroy: the first that fits explains it.
pub static ALL: &[&Rule] = &[
    &broken_move::RULE,
    &wrong_move::RULE,
    &move_history_removed::RULE,
    &index_shift::RULE,
    &key_change::RULE,
    &missed_move::RULE,
    &type_change::RULE,
    &import_without_remove::RULE,
    &cross_state_move::RULE,
    &import_mismatch::RULE,
    &missed_removed::RULE,
    &ambiguous_move::RULE,
    &foreign_destroy::RULE,
    &unguarded_destroy::RULE,
    &guard_removed::RULE,
    &remove_without_import::RULE,
    &missed_import::RULE,
    &failed_check::RULE,
    &unreviewable_plan::RULE,
    &missing_plan::RULE,
    &exposed_plan::RULE,
];

pub fn named(name: &str) -> Option<&'static Rule> {
    ALL.iter().copied().find(|rule| rule.name == name)
}

impl std::fmt::Debug for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
