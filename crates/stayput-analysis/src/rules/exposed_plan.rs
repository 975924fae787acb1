use stayput_terraform::plan::Change;
use stayput_terraform::{Plan, Value};

use super::Rule;
use crate::Severity;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger};
use crate::words::list;

pub static RULE: Rule = Rule {
    name: "exposed-plan",
    summary: "An unsealed artifact holds secrets, which every reader of the repository can download.",
    default_severity: "warning",
    documentation: "\
### Why it matters

Plan JSON holds sensitive values in clear text, and workflow artifacts are open to everyone who can
read the repository. Only the App raises this, and only for values that are marked sensitive; many
secrets are not.

### Example

A workflow uploads `plan.json` for a root that manages a `random_password`.

### Fix

Seal the plan to the App's public key with `age` before uploading it, as the example workflows do, or
run `stayput review` in the workflow and upload nothing. Rotate what was exposed.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    for (stack, _) in
        context.stacks.iter().zip(context.input.plans).filter(|(_, plan)| plan.exposed)
    {
        let objects = stack
            .plan
            .changes
            .iter()
            .filter(|change| holds_secret(change))
            .map(|change| change.address.block().to_string());
        let holders =
            std::collections::BTreeSet::from_iter(objects.chain(sensitive_variables(stack.plan)));
        if !holders.is_empty() {
            let message =
                "The plan holds secrets, and everyone who can read the repository can download it";
            ledger.file(Draft {
                stack: Some(stack.index),
                details: vec![format!("They are in {}", list(&holders))],
                remedy: Some(Remedy {
                    is_choice: true,
                    ..Remedy::titled("seal the plan with `age` before uploading it")
                }),
                ..Draft::new(&RULE, Severity::Warning, message.to_owned())
            });
        }
    }
}

fn holds_secret(change: &Change) -> bool {
    let has_marks = |marks: &Value| marks.any_leaf(&mut |mark| *mark == Value::Bool(true));
    let (before, after) = (change.before_sensitive(), change.after_sensitive());
    (has_marks(&before) && is_marked(change.before(), &before))
        || (has_marks(&after) && is_marked(change.after(), &after))
}

/// Providers mark an attribute whether or not it is set.
fn is_marked(value: &Value, marks: &Value) -> bool {
    match marks {
        Value::Bool(true) => {
            value.any_leaf(&mut |leaf| leaf.expose().is_some_and(|text| !text.is_empty()))
        }
        Value::List(marks) => {
            value.items().iter().zip(marks).any(|(item, marks)| is_marked(item, marks))
        }
        _ => marks
            .members()
            .iter()
            .any(|(name, marks)| value.get(name).is_some_and(|member| is_marked(member, marks))),
    }
}

fn sensitive_variables(plan: &Plan) -> Vec<String> {
    let variables = plan.variables();
    let set =
        variables.members().iter().filter(|(_, variable)| is_marked(variable, &Value::Bool(true)));
    let is_sensitive = |label: &String| {
        plan.configuration()
            .root
            .module
            .get(label)
            .is_some_and(|it| it.body.get("sensitive").is_some())
    };
    set.map(|(name, _)| format!("var.{name}")).filter(is_sensitive).collect()
}
