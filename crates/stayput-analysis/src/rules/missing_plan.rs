use super::Rule;
use crate::context::Context;
use crate::ledger::{Draft, Ledger, code};
use crate::{Severity, roots};

pub static RULE: Rule = Rule {
    name: "missing-plan",
    summary: "The workflows have ended, and a root module that the change affects has no plan.",
    default_severity: "error",
    documentation: "\
### Why it matters

The check is never green on a plan that was not read. A failed job, a path filter or a forgotten
environment would otherwise let a change through unseen. Only the App raises this.

### Example

A shared module changes, and the workflow plans `envs/dev` but not `envs/prod`. Or `prod.tfvars`
changes, and the only plan was made with `dev.tfvars`.

### Fix

Upload the output of `terraform show -json` for the root as an artifact with `plan` in its name. If
the directory is no root, list it under `roots` in `.github/stayput.yml`.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let input = context.input;
    let (Some(head), Some(paths)) = (input.head, &input.gate.settled_paths) else { return };
    let planned: Vec<_> = input
        .plans
        .iter()
        .zip(context.stacks)
        .map(|(plan, stack)| (plan, stack.root.as_deref()))
        .collect();
    for (file, root) in roots::unplanned_var_files(paths, &planned, head, input.settings) {
        let message = format!("{} changes, but no uploaded plan was made with it", code(file));
        let advice = "Plan with it too, or list it under `roots.ignore` in `.github/stayput.yml`";
        let draft = Draft::new(&RULE, Severity::Error, message).in_source(root, Vec::new(), None);
        ledger.file(Draft { details: vec![advice.to_owned()], ..draft });
    }
    for root in
        roots::unplanned(&roots::affected(head, input.base, paths, input.settings), &planned, head)
    {
        let name = if root == "." { "the root module".to_owned() } else { code(&root).to_string() };
        let draft = Draft::new(
            &RULE,
            Severity::Error,
            format!("The change affects {name}, but no workflow uploaded its plan"),
        );
        let advice =
            "Upload the output of `terraform show -json` as an artifact with `plan` in its name";
        ledger.file(Draft {
            details: vec![advice.to_owned()],
            ..draft.in_source(&root, Vec::new(), None)
        });
    }
}
