use super::Rule;
use super::shared::counted;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Ledger, code};
use crate::matching::Pair;
use crate::providers::equivalents;
use crate::words::grouped;

pub static RULE: Rule = Rule {
    name: "type-change",
    summary: "A destroy and a create are one object under another resource type.",
    default_severity: "error",
    documentation: "\
### Why it matters

Providers rename and replace their types. The new block describes the same real object, so the create
collides with it, or the destroy removes what the create has just written.

### Example

```diff
-resource \"aws_s3_bucket_object\" \"robots\" {
+resource \"aws_s3_object\" \"robots\" {
```

### Fix

Run `stayput fix`. It writes a `moved` block where the provider and the plan's version of Terraform or
OpenTofu accept one, and otherwise a `removed` block and an `import` block. An ID that is a secret is
never written; the finding says what to run instead.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let is_converted = |pair: &&Pair| {
        pair.old.stack == pair.new.stack
            && pair.converted.is_some()
            && context.is_recreation(pair)
            && !ledger.is_explained(pair.old)
    };
    // By old block, since one `removed` block lets go of all its instances, wherever they go.
    let pairs = context.matching.pairs.iter().filter(is_converted);
    for pairs in grouped(pairs, |pair| (pair.old.stack, context.address(pair.old).block())) {
        let (from, to) = (context.address(pairs[0].old), context.target(pairs[0].new));
        let mut olds: Vec<_> = pairs.iter().map(|pair| pair.old).collect();
        olds.sort_unstable();
        olds.dedup();
        let message = format!(
            "{} destroyed and created again as {}",
            counted(olds.len(), from),
            code(to.block())
        );
        let remedy = match equivalents::can_move(
            from.kind(),
            to.kind(),
            context.stacks[pairs[0].old.stack].plan,
        ) {
            true => context.moves(&pairs),
            false => Remedy {
                forgets: olds,
                imports: context.imports(&pairs),
                ..Remedy::titled("add `removed` and `import` blocks")
            },
        };
        ledger.file(context.draft(&RULE, message, &pairs, remedy));
    }
}
