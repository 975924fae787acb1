use super::Rule;
use super::shared::counted;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Ledger, code};
use crate::words::state;

pub static RULE: Rule = Rule {
    name: "cross-state-move",
    summary: "One plan destroys what another creates, and their accounts, projects and regions are not seen to differ.",
    default_severity: "error",
    documentation: "\
### Why it matters

A `moved` block cannot leave its state. Cut a block from one root and paste it into another, and each
plan looks ordinary alone: one deletes the object, the other makes an empty one.

### Example

`aws_dynamodb_table.carts` is deleted from `stacks/platform` and added to `stacks/checkout`.

### Fix

Run `stayput fix` with both plans. It writes a `removed` block in the old root and an `import` block
in the new one. Back up both states, apply the importing root first, and apply nothing from other
branches until both are done.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    for pairs in context
        .pair_groups(ledger, |pair| pair.old.stack != pair.new.stack && context.is_recreation(pair))
    {
        let ((from, to), first) = (context.ends(&pairs), pairs[0]);
        let other = state(context, first.new.stack);
        let message = format!(
            "{} destroyed here and created again in {other} as {}",
            counted(pairs.len(), &from),
            code(to)
        );
        let mut forgets: Vec<_> = pairs.iter().map(|pair| pair.old).collect();
        forgets.dedup();
        let remedy = Remedy {
            forgets,
            imports: context.imports(&pairs),
            runbook: context.runbook(first.old.stack, first.new.stack),
            ..Remedy::titled("add `removed` and `import` blocks")
        };
        ledger.file(context.draft(&RULE, message, &pairs, remedy));
    }
}
