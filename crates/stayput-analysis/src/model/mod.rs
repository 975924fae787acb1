//! What Terraform does with `moved` and `removed` blocks, in time near linear in statements and objects.

mod declared;
mod flaws;
mod implied;
mod order;
mod run;
mod selector;
mod statement;

use stayput_terraform::Address;
use stayput_terraform::plan::Tool;

pub use declared::Declared;
pub use flaws::{Flaw, Invalid};
pub use run::Landing;
pub use statement::Statement;

/// Where each stored object ends up, in the order given, or every reason why planning would fail.
/// An object whose target is occupied stays where it is. Where Terraform runs statements in no fixed
/// order, this is one of its possible results.
pub fn simulate(
    statements: &[Statement],
    stored: &[&Address],
    declared: &Declared,
    tool: Tool,
) -> Result<Vec<Landing>, Vec<Invalid>> {
    let implied = implied::statements(statements, stored, declared, tool);
    let all: Vec<_> = statements.iter().chain(&implied).collect();
    let order = order::order(&all);
    let flaws = flaws::list(&all, statements.len(), order.cycles, declared);
    if !flaws.is_empty() {
        return Err(flaws);
    }
    let numbered = |at: usize| ((at < statements.len()).then_some(at), all[at]);
    Ok(run::run(&Vec::from_iter(order.sequence.into_iter().map(numbered)), stored))
}

/// Every reason why Terraform would refuse these statements, whatever the state holds.
pub fn validate(statements: &[Statement], declared: &Declared) -> Vec<Invalid> {
    let all = Vec::from_iter(statements);
    flaws::list(&all, all.len(), order::order(&all).cycles, declared)
}
