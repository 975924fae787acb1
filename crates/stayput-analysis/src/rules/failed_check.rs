use stayput_terraform::config::Block;
use stayput_terraform::plan::FailedCheck;

use super::Rule;
use crate::context::Context;
use crate::ledger::{Draft, Ledger, code};
use crate::{Location, Severity};

pub static RULE: Rule = Rule {
    name: "failed-check",
    summary: "A precondition, postcondition or `check` block fails in the plan.",
    default_severity: "warning",
    documentation: "\
### Why it matters

A failed `check` block is only a warning in a long log, so it is easy to merge. The finding shows the
message as the source has it, since the plan's copy can hold values.

### Example

```hcl
check \"replicas\" {
  assert {
    condition     = var.replicas >= 2
    error_message = \"Production needs two replicas.\"
  }
}
```

### Fix

Meet the condition, or change it.
",
    check,
};

const MAX_MESSAGE: usize = 300;

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    for stack in context.stacks {
        for failed in &stack.plan.failed_checks {
            let name = if failed.module.is_empty() {
                failed.label.clone()
            } else {
                format!("{}.{}", failed.module, failed.label)
            };
            let block = stack
                .head
                .as_ref()
                .and_then(|head| head.descend(&failed.module)?.module.get(&failed.label));
            let condition = block.and_then(|block| failing_condition(block, failed));
            let message = condition.and_then(|condition| {
                let text = context
                    .input
                    .head?
                    .text(&condition.file)?
                    .get(condition.body.attribute("error_message")?.span.clone())?;
                let line: String = text
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ")
                    .chars()
                    .take(MAX_MESSAGE)
                    .collect();
                Some(format!("Its message is {}", code(line)))
            });
            let is_resource = !["output.", "check.", "var."]
                .iter()
                .any(|prefix| failed.label.starts_with(prefix));
            let instances = failed
                .instances
                .iter()
                .filter(|_| is_resource)
                .filter_map(|instance| instance.parse().ok());
            ledger.file(Draft {
                stack: Some(stack.index),
                mentions: instances.collect(),
                details: Vec::from_iter(message),
                location: condition.or(block).map(Location::of),
                ..Draft::new(
                    &RULE,
                    Severity::Warning,
                    format!("A condition of {} fails", code(name)),
                )
            });
        }
    }
}

/// The one whose literal message the plan gives, or else the only one that it could be.
fn failing_condition<'b>(block: &'b Block, failed: &FailedCheck) -> Option<&'b Block> {
    let nested = block
        .body
        .blocks
        .iter()
        .chain(block.body.blocks("lifecycle").flat_map(|it| &it.body.blocks));
    let conditions: Vec<_> =
        nested.filter_map(|it| Some((it, it.body.get("error_message")?.as_text()))).collect();
    let said =
        conditions.iter().find(|(_, literal)| literal.is_some_and(|message| failed.says(message)));
    let computed: Vec<_> = conditions
        .iter()
        .filter(|(_, literal)| literal.is_none() || conditions.len() == 1)
        .collect();
    said.or(computed.first().copied().filter(|_| computed.len() == 1))
        .map(|(condition, _)| *condition)
}
