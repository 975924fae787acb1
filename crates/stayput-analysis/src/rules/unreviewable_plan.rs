use stayput_terraform::Address;
use stayput_terraform::plan::Action;

use super::Rule;
use crate::Severity;
use crate::context::Context;
use crate::ledger::{Draft, Ledger, code};
use crate::stack::Stack;
use crate::words::list;

pub static RULE: Rule = Rule {
    name: "unreviewable-plan",
    summary: "A plan is errored, is partial, holds an unknown action, or cannot be read.",
    default_severity: "error",
    documentation: "\
### Why it matters

Such a plan leaves changes out, so it cannot show that nothing is lost. OpenTofu and older versions of
Terraform do not flag a partial plan; there the sign is an object in the state with no planned action.

### Example

```sh
terraform plan -target=aws_route53_record.www -out=tfplan
```

### Fix

Fix the error, and plan the whole configuration without `-target`, `-exclude` or `-refresh-only`.
For an unknown action, upgrade stayput.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    for unreadable in &context.input.gate.unreadable {
        let draft = Draft::new(
            &RULE,
            Severity::Error,
            format!("{} could not be read", code(&unreadable.name)),
        );
        ledger.file(Draft { details: vec![format!("Cause: {}", unreadable.cause)], ..draft });
    }
    for stack in context.stacks {
        let mut file = |message: &str, details, mentions| {
            ledger.file(Draft {
                stack: Some(stack.index),
                details,
                mentions,
                ..Draft::new(&RULE, Severity::Error, message.to_owned())
            });
        };
        let omitted = if stack.plan.errored { Vec::new() } else { omitted(stack) };
        if stack.plan.errored {
            file(
                "Planning failed, so the plan may leave changes out",
                vec!["The log of the plan has the error".to_owned()],
                Vec::new(),
            );
        } else if stack.plan.complete == Some(false) || !omitted.is_empty() {
            let details = Vec::from_iter(
                (!omitted.is_empty()).then(|| format!("It says nothing about {}", list(&omitted))),
            );
            file(
                "The plan is partial, as after `-target`, so it may leave changes out",
                details,
                omitted,
            );
        }
        let unknown = stack.objects().filter(|(_, change)| change.action == Action::Unknown);
        let unknown: Vec<Address> =
            unknown.map(|(_, change)| change.stored_address().clone()).collect();
        if !unknown.is_empty() {
            let details = vec![format!("It concerns {}", list(&unknown))];
            file("The plan holds an action that this release does not know", details, unknown);
        }
    }
}

/// The managed objects in the state that have no entry, where the plan does not vouch for itself.
fn omitted(stack: &Stack) -> Vec<Address> {
    let is_vouched_for = stack.plan.complete == Some(true) && !stack.plan.changes.is_empty();
    let objects = if is_vouched_for { &[] } else { stack.plan.state() };
    let managed =
        objects.iter().filter(|object| object.address.last().is_some_and(|step| step.is_managed()));
    let deposed: Vec<_> = stack
        .plan
        .changes
        .iter()
        .filter(|change| change.deposed)
        .map(|change| &change.address)
        .collect();
    managed
        .filter(|it| stack.at(&it.address).is_none() && !deposed.contains(&&it.address))
        .map(|it| it.address.clone())
        .collect()
}
