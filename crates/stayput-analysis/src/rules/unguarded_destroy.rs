use foldhash::HashMap;
use stayput_terraform::plan::{Action, Change, Reason};
use stayput_terraform::{Address, Value};

use super::Rule;
use crate::Severity;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::providers::stakes::Stake;
use crate::stack::ObjectId;
use crate::words::{agree, grouped, list, pair_command, subject};

pub static RULE: Rule = Rule {
    name: "unguarded-destroy",
    summary: "An object is destroyed or replaced, and no other rule explains it.",
    default_severity: "error if the object holds data or an identity, or had a guard; note for replacing a type known to hold neither; else warning",
    documentation: "\
### Why it matters

Some destroys are meant, and someone should say so. The finding tells what would be lost, what forces
a replacement, and what else is replaced as a result.

### Example

```diff
 resource \"aws_db_instance\" \"orders\" {
-  storage_encrypted = false
+  storage_encrypted = true
```

### Fix

If the loss is intended, waive it with `/stayput allow ADDRESS REASON` or `--allow ADDRESS`, or put a
`removed` block with `destroy = true` in the source. To keep the object but stop managing it, run
`stayput fix --forget ADDRESS`. To stop such a plan in future, add `prevent_destroy` or the
provider's own deletion protection.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let drift: HashMap<(usize, &Address), &Change> = context
        .stacks
        .iter()
        .flat_map(|stack| stack.plan.drift.iter().map(|it| ((stack.index, &it.address), it)))
        .collect();
    // First causes first, so that a cascade becomes one finding. What is left has a cause that explains nothing.
    for takes_followers in [false, true] {
        let losses = ledger.open_losses(context);
        let is_follower = |id: &ObjectId| {
            let cause = context.causes.get(id).filter(|cause| cause.is_only);
            cause.is_some_and(|cause| {
                cause
                    .objects
                    .iter()
                    .all(|&it| context.change(it).action.destroys() || ledger.is_explained(it))
            })
        };
        let groups =
            grouped(losses.into_iter().filter(|id| takes_followers || !is_follower(id)), |id| {
                let change = context.change(*id);
                let choice = (context.acknowledged.contains(id), context.forgotten.contains(id));
                (
                    id.stack,
                    change.stored_address().block(),
                    verb(change),
                    change.forcing_attributes(),
                    context.gravity(*id),
                    choice,
                )
            });
        for ids in groups {
            let (first, change) = (ids[0], context.change(ids[0]));
            let message = format!(
                "{} {} {}",
                subject(context, &ids),
                agree(ids.len(), "is", "are"),
                verb(change)
            );
            let mut details = match change.action {
                Action::Replace { create_first } => why_replaced(
                    context,
                    first,
                    create_first,
                    drift.get(&(first.stack, &change.address)),
                ),
                _ => why_deleted(context, &ids),
            };
            details.extend(why_it_matters(context, first));
            let remedy = let_go(context, &ids);
            ledger.file(Draft {
                details,
                remedy,
                ..Draft::new(&RULE, context.gravity(first), message).about(context, ids, first)
            });
        }
        ledger.adopt_followers(context);
    }
    if context.stacks.is_empty() {
        in_source(context, ledger);
    }
}

/// Only a plan can show that a state has the object, so this is a warning.
fn in_source<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let accounted = ledger.accounted_for(context);
    for module in context.unplanned_modules() {
        for (address, _) in module.deleted().filter(|(it, _)| !accounted.contains(it.label())) {
            let Stake::Holds(what) = context.stake_of(address.kind(), &Value::Null) else {
                continue;
            };
            let message =
                format!("{} is deleted with no `moved` or `removed` block", code(&address));
            let draft = Draft::new(&RULE, Severity::Warning, message);
            ledger.file(Draft {
                details: vec![format!("Any state that has it would lose {what}")],
                ..draft.in_source(module.directory, vec![address], None)
            });
        }
    }
}

fn verb(change: &Change) -> &'static str {
    match change.action {
        _ if change.deposed => "left over from a failed replacement, and destroyed",
        Action::Delete => "destroyed",
        _ => "replaced",
    }
}

/// The `removed` block that the author has asked for, or could ask for.
pub(super) fn let_go<'a>(context: &Context, ids: &[ObjectId]) -> Option<Remedy<'a>> {
    let (change, is_chosen) = (context.change(ids[0]), context.forgotten.contains(&ids[0]));
    let is_worth_offering = change.action == Action::Delete
        && !change.deposed
        && context.gravity(ids[0]) == Severity::Error;
    let title = if is_chosen {
        "add a `removed` block"
    } else {
        "to keep it but stop managing it, add a `removed` block with `stayput fix --forget`"
    };
    (is_chosen || (is_worth_offering && !context.acknowledged.contains(&ids[0]))).then(|| Remedy {
        is_choice: !is_chosen,
        forgets: ids.to_vec(),
        ..Remedy::titled(title)
    })
}

fn why_deleted(context: &Context, ids: &[ObjectId]) -> Vec<String> {
    let cause = match context.change(ids[0]).reason {
        Some(Reason::NoResourceConfig | Reason::NoMoveTarget) => {
            Some("Its block is gone from the configuration")
        }
        Some(Reason::NoModule) => Some("Its module instance is gone"),
        Some(Reason::EachKey) => Some("Its key is gone from `for_each`"),
        Some(Reason::CountIndex) => Some("`count` no longer reaches its index"),
        Some(Reason::WrongRepetition) => Some("Its block now has another kind of key"),
        Some(Reason::Disabled) => Some("Its block is no longer enabled"),
        _ => None,
    };
    let near_miss = ids.iter().find_map(|&id| near_miss(context, id));
    cause.map(str::to_owned).into_iter().chain(near_miss).collect()
}

fn near_miss(context: &Context, id: ObjectId) -> Option<String> {
    let miss = context.matching.near_misses.get(&id)?;
    let (old, new) = (context.address(id), context.target(miss.new));
    let (name, differ) = (code(new), agree(miss.differing.len(), "differs", "differ"));
    let differences = format!("{} {differ}", list(&miss.differing));
    Some(if miss.is_ruled_out && old.same_block(new) {
        format!("{name} is another object, since {differences}: no `moved` block will save it")
    } else if miss.is_ruled_out {
        format!("The closest create is {name}, but {differences}")
    } else if miss.has_rival {
        let command = pair_command(old, "NEW_ADDRESS");
        format!(
            "{name} and others look alike, but too little shows that any is the same object. If one is, run {command}"
        )
    } else {
        let despite =
            if miss.differing.is_empty() { String::new() } else { format!(", and {differences}") };
        let command = pair_command(old, new);
        format!(
            "{name} looks alike, but too little shows that it is the same object{despite}. If it is, run {command}"
        )
    })
}

fn why_replaced(
    context: &Context,
    id: ObjectId,
    create_first: bool,
    drift: Option<&&Change>,
) -> Vec<String> {
    let (change, cause) = (context.change(id), &context.causes[&id]);
    let (forcing, sources) =
        (change.forcing_attributes(), list(cause.objects.iter().map(|&it| context.target(it))));
    let mut details = vec![match change.reason {
        Some(Reason::Tainted) => "It is tainted in the state".to_owned(),
        Some(Reason::Requested) => "The plan was made with `-replace`".to_owned(),
        Some(Reason::Triggered) if cause.objects.is_empty() => {
            "Its `replace_triggered_by` fires".to_owned()
        }
        Some(Reason::Triggered) => format!("Its `replace_triggered_by` fires for {sources}"),
        _ if forcing.is_empty() => "The provider cannot make this change in place".to_owned(),
        _ => format!("{} cannot change in place", list(&forcing)),
    }];
    if let Some(read) = cause.deferred_read {
        let is_waiting = context.change(read).reason == Some(Reason::DependencyPending);
        let why = if is_waiting { ", as it waits for a `depends_on`" } else { "" };
        details.push(format!(
            "The new value is unknown because {} is read only during the apply{why}",
            code(context.target(read))
        ));
    } else if !cause.objects.is_empty() && !forcing.is_empty() {
        details.push(format!("The new value comes from {sources}"));
    }
    let has_drifted = |name: &&String| {
        let sides = drift.map(|drift| [drift.before(), drift.after()]).into_iter().flatten();
        let values: Vec<_> = sides.map(|side| side.get(name).filter(|it| !it.is_empty())).collect();
        values.first() != values.last()
    };
    let drifted: Vec<_> = forcing.iter().filter(has_drifted).collect();
    if !drifted.is_empty() {
        details.push(format!(
            "{} {} changed outside Terraform",
            list(&drifted),
            agree(drifted.len(), "was", "were")
        ));
    }
    details.push(
        if create_first {
            "The new object is created before the old one goes"
        } else {
            "The old object goes before the new one is created"
        }
        .to_owned(),
    );
    details
}

fn why_it_matters(context: &Context, id: ObjectId) -> Option<String> {
    let guards = context.guards(id);
    if context.is_protected(id) {
        Some("The settings protect this address".to_owned())
    } else if context.outlives_destroy(id) {
        Some("The real object outlives the destroy".to_owned())
    } else {
        (!guards.is_empty()).then(|| format!("It was guarded by {}", list(guards)))
    }
}
