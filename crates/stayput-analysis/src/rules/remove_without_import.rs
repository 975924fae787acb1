use stayput_terraform::plan::Action;

use super::Rule;
use super::shared::counted;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::matching::Pair;
use crate::words::state;

pub static RULE: Rule = Rule {
    name: "remove-without-import",
    summary: "One state forgets an object that another creates anew.",
    default_severity: "error",
    documentation: "\
### Why it matters

Neither plan destroys anything, so both look safe. But the create collides with the object's name, or
quietly makes a second key or identity while the real one is left with no owner.

### Example

`stacks/monolith` gains a `removed` block for a key, and `stacks/billing` gains the key's resource
block but no `import` block.

### Fix

Run `stayput fix` with both plans to add the `import` block.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let is_dropped = |pair: &Pair| {
        pair.old.stack != pair.new.stack && context.change(pair.old).action == Action::Forget
    };
    for pairs in context.pair_groups(ledger, is_dropped) {
        let ((from, to), first) = (context.ends(&pairs), pairs[0]);
        let other = state(context, first.old.stack);
        let message = format!(
            "{} created anew, while {other} lets go of {}",
            counted(pairs.len(), &to),
            code(from)
        );
        let runbook = context.runbook(first.old.stack, first.new.stack);
        let remedy = Remedy { runbook, ..Remedy::importing(context.imports(&pairs)) };
        ledger.file(Draft {
            stack: Some(first.new.stack),
            ..context.draft(&RULE, message, &pairs, remedy)
        });
    }
}
