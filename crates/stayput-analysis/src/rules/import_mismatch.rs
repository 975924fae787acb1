use stayput_terraform::plan::Action;

use super::Rule;
use crate::context::Context;
use crate::ledger::{Draft, Ledger, code};
use crate::words::{agree, list};
use crate::{Severity, matching};

pub static RULE: Rule = Rule {
    name: "import-mismatch",
    summary: "An import goes on to replace its object, or to change it as if it were the wrong one.",
    default_severity: "error if replaced, else warning",
    documentation: "\
### Why it matters

Terraform imports whatever the ID names, and then makes it fit the block. With an ID pasted from
staging, it replaces staging's object, or points it at production.

### Example

```hcl
import {
  to = aws_dynamodb_table.sessions # name = \"sessions-prod\"
  id = \"sessions-staging\"
}
```

### Fix

Check the ID. If it is right, make the block describe the object as it is, and change it in a later
pull request.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    // What another state lets go of in the same change is the right object.
    let handed_over: foldhash::HashSet<_> =
        context.handovers.iter().map(|&(_, import)| import).collect();
    for stack in context.stacks {
        let mut updated = Vec::new();
        for (id, change) in stack.objects().filter(|(_, change)| change.importing) {
            if change.action == Action::Update && !handed_over.contains(&id) {
                updated.push(id);
            } else if change.action.destroys() && !ledger.is_explained(id) {
                let forcing = change.forcing_attributes();
                let message = format!("{} is imported and then replaced", code(&change.address));
                let cause = format!(
                    "Its {} {} from the block's",
                    list(&forcing),
                    agree(forcing.len(), "differs", "differ")
                );
                let details = Vec::from_iter((!forcing.is_empty()).then_some(cause));
                ledger.file(Draft {
                    details,
                    ..Draft::new(&RULE, Severity::Error, message).about(context, vec![id], id)
                });
            }
        }
        if updated.is_empty() {
            continue;
        }
        let doubts = matching::import_doubts(stack, &updated, context.input.settings);
        for (&id, doubts) in updated.iter().zip(doubts).filter(|(_, doubts)| !doubts.is_empty()) {
            let message = format!(
                "{} is imported and then changed as if it were another object",
                code(context.target(id))
            );
            let details = vec![format!(
                "Its {} {} to another object, account or environment",
                list(&doubts),
                agree(doubts.len(), "points", "point")
            )];
            ledger.file(Draft {
                details,
                ..Draft::new(&RULE, Severity::Warning, message).about(context, vec![id], id)
            });
        }
    }
}
