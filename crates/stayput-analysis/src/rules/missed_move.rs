use super::Rule;
use super::shared::counted;
use crate::context::Context;
use crate::fix::{Literal, Remedy, Title};
use crate::ledger::{Draft, Ledger, code};
use crate::{Location, Severity};

pub static RULE: Rule = Rule {
    name: "missed-move",
    summary: "A destroy and a create are one object under a new resource or module name.",
    default_severity: "error",
    documentation: "\
### Why it matters

Terraform knows an object only by its address. Rename a block, or move it into a module, and the plan
destroys the object and creates an empty one. Whatever refers to it may be replaced as well.

### Example

```diff
-resource \"aws_s3_bucket\" \"b\" {
+resource \"aws_s3_bucket\" \"invoices\" {
```

### Fix

Add the `moved` block that the finding shows, or run `stayput fix`.

```hcl
moved {
  from = aws_s3_bucket.b
  to   = aws_s3_bucket.invoices
}
```
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let is_renamed = |pair: &crate::matching::Pair| {
        let is_local = pair.old.stack == pair.new.stack && pair.converted.is_none();
        is_local
            && context.is_recreation(pair)
            && !context.target(pair.old).same_block(context.target(pair.new))
    };
    for pairs in context.pair_groups(ledger, is_renamed) {
        let (from, to) = context.ends(&pairs);
        let message =
            format!("{} destroyed and created again as {}", counted(pairs.len(), &from), code(to));
        ledger.file(context.draft(&RULE, message, &pairs, context.moves(&pairs)));
    }
    if context.unplanned_modules().next().is_some() {
        in_source(context, ledger);
    }
}

fn in_source<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let accounted = ledger.accounted_for(context);
    for module in context.unplanned_modules() {
        for rename in
            module.renames().into_iter().filter(|rename| !accounted.contains(rename.from.label()))
        {
            let (from, to) = (rename.from, rename.to);
            let message =
                format!("{} is renamed to {} without a `moved` block", code(&from), code(&to));
            let statement = Literal {
                directory: module.directory.to_owned(),
                from: from.clone(),
                to: to.clone(),
            };
            ledger.file(Draft {
                details: vec![
                    "Evidence: the source has the same block under the new name".to_owned(),
                ],
                remedy: Some(Remedy {
                    statements: vec![statement],
                    title: Title::AddMoved,
                    ..Remedy::default()
                }),
                ..Draft::new(&RULE, Severity::Error, message).in_source(
                    module.directory,
                    vec![from, to],
                    Some(Location::of(rename.block)),
                )
            });
        }
    }
}
