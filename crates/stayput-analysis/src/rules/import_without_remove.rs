use stayput_terraform::plan::Action;

use super::Rule;
use crate::Severity;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::words::{agree, grouped, state, subject};

pub static RULE: Rule = Rule {
    name: "import-without-remove",
    summary: "One state imports an object that another destroys or keeps managing.",
    default_severity: "error",
    documentation: "\
### Why it matters

Terraform never asks who else owns an object. If the importing state is applied first, the other
apply deletes the object and nothing creates it again. If both keep it, each undoes the other.

### Example

`stacks/shared` gains an `import` block for a bucket, and the bucket's block is deleted from
`stacks/ci`, which gains no `removed` block.

### Fix

Delete the resource block from the old root, if it is still there, and run `stayput fix` to add:

```hcl
removed {
  from = aws_s3_bucket.artifacts

  lifecycle {
    destroy = false
  }
}
```
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let is_open = |&&(holder, _): &&_| {
        context.change(holder).action != Action::Forget && !ledger.is_explained(holder)
    };
    let handovers: Vec<_> = context.handovers.iter().filter(is_open).copied().collect();
    for group in grouped(handovers, |&(holder, import)| {
        (
            holder.stack,
            import.stack,
            context.address(holder).block(),
            context.change(holder).action == Action::Delete,
        )
    }) {
        let (holders, (holder, import)) =
            (group.iter().map(|it| it.0).collect::<Vec<_>>(), group[0]);
        let is_deleted = context.change(holder).action == Action::Delete;
        let (subject, is) = (subject(context, &holders), agree(holders.len(), "is", "are"));
        let fate =
            if context.change(holder).action.destroys() { "destroyed" } else { "still managed" };
        let importer = match holder.stack == import.stack {
            true => format!("the same plan imports {}", code(context.target(import))),
            false => format!(
                "{} imports the same {}",
                state(context, import.stack),
                agree(holders.len(), "object", "objects")
            ),
        };
        let is_asked_for = context.acknowledged.contains(&holder);
        let title = if is_asked_for {
            "make the `removed` block say `destroy = false`"
        } else if is_deleted {
            "add a `removed` block"
        } else {
            "replace the block with a `removed` block"
        };
        let runbook = if holder.stack == import.stack {
            Vec::new()
        } else {
            context.runbook(holder.stack, import.stack)
        };
        let draft = Draft::new(
            &RULE,
            Severity::Error,
            format!("{subject} {is} {fate} here, while {importer}"),
        );
        ledger.file(Draft {
            details: vec![format!("Evidence: {} has the same ID", code(context.target(import)))],
            mentions: group.iter().map(|&(_, import)| context.target(import).clone()).collect(),
            remedy: Some(Remedy {
                is_choice: !is_deleted || is_asked_for,
                forgets: holders.clone(),
                runbook,
                ..Remedy::titled(title)
            }),
            ..draft.about(context, holders, if is_deleted { import } else { holder })
        });
    }
}
