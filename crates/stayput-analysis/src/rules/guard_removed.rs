use foldhash::{HashMap, HashSet};
use stayput_terraform::config::{Block, Expr};
use stayput_terraform::plan::{Action, Change};
use stayput_terraform::{Address, Step};

use super::Rule;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::providers::guards;
use crate::source_change::ChangedModule;
use crate::stack::{ObjectId, Stack};
use crate::stakes::prevents_destroy;
use crate::words::{agree, grouped, list, subject};
use crate::{Location, Severity};

pub static RULE: Rule = Rule {
    name: "guard-removed",
    summary: "The change drops or sidesteps `prevent_destroy`, deletion protection, a final snapshot or the like.",
    default_severity: "error if the object is destroyed too, else warning",
    documentation: "\
### Why it matters

A guard is dropped to get past an error, and the error was the point. `prevent_destroy` also vanishes
without a trace when its block is deleted or renamed, and no plan shows it. A guard that moves with
its object is not dropped.

### Example

```diff
-  deletion_protection = true
+  deletion_protection = false
```

### Fix

Restore the guard. If the object is meant to go, drop its guard in a pull request of its own, and
waive the destroy in the next.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let had_guards = context
        .changed_modules
        .iter()
        .flat_map(|it| it.base)
        .any(|base| base.declared().any(|(_, it)| prevents_destroy(it)));
    let has_deletes =
        |stack: &Stack| stack.objects().any(|(_, change)| change.action == Action::Delete);
    for stack in context.stacks {
        // Deleting a module call sidesteps the guards in a module that is itself unchanged.
        let reads_source =
            had_guards || (!context.changed_modules.is_empty() && has_deletes(stack));
        let drift: HashMap<&Address, &Change> =
            stack.plan.drift.iter().map(|change| (&change.address, change)).collect();
        let dropped = stack
            .objects()
            .filter(|(id, it)| it.is_stored() && !it.deposed && !context.acknowledged.contains(id))
            .filter_map(|(id, change)| {
                let mut dropped = in_plan(change, drift.get(&change.address).copied());
                dropped.extend(
                    (reads_source && loses_prevent_destroy(context, stack, id))
                        .then(|| "prevent_destroy".to_owned()),
                );
                (!dropped.is_empty()).then_some((id, dropped))
            });
        let is_lost =
            |id: ObjectId| context.change(id).action.destroys() && context.pair_of(id).is_none();
        for group in grouped(dropped, |(id, dropped)| {
            (context.address(*id).block(), dropped.clone(), is_lost(*id))
        }) {
            let (ids, (first, dropped)): (Vec<_>, _) =
                (group.iter().map(|it| it.0).collect(), &group[0]);
            let (loses, is) = (agree(ids.len(), "loses", "lose"), agree(ids.len(), "is", "are"));
            let fate = if is_lost(*first) {
                format!(", and {is} destroyed in the same change")
            } else {
                String::new()
            };
            let message = format!(
                "{} {loses} the protection of {}{fate}",
                subject(context, &ids),
                list(dropped)
            );
            let draft = Draft::new(
                &RULE,
                if is_lost(*first) { Severity::Error } else { Severity::Warning },
                message,
            );
            let mentions = ids.iter().map(|&id| context.address(id).clone()).collect();
            ledger.file(Draft {
                mentions,
                remedy: Some(restore(dropped)),
                ..draft.about(context, Vec::new(), *first)
            });
        }
    }
    deleted_locks(context, ledger);
    context.changed_modules.iter().for_each(|module| in_providers(module, ledger));
    context.unplanned_modules().for_each(|module| in_source(context, module, ledger));
}

/// A provider's settings guard all its objects, and no plan shows what they were.
fn in_providers<'a>(module: &ChangedModule<'a>, ledger: &mut Ledger<'a>) {
    let Some((base, head)) = module.sides() else { return };
    for new in head.blocks("provider") {
        let is_same = |old: &&Block| {
            old.labels == new.labels && old.body.get("alias") == new.body.get("alias")
        };
        let Some(old) = base.blocks("provider").find(is_same) else { continue };
        let mut dropped = guards::switched_off_in_provider(&new.body);
        dropped.retain(|guard| !guards::switched_off_in_provider(&old.body).contains(guard));
        if !dropped.is_empty() {
            let message = format!("A provider loses the protection of {}", list(&dropped));
            let draft = Draft::new(&RULE, Severity::Warning, message);
            let draft = draft.in_source(module.directory, Vec::new(), Some(Location::of(new)));
            ledger.file(Draft { remedy: Some(restore(&dropped)), ..draft });
        }
    }
}

fn deleted_locks<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let locks = context.objects().filter(|(id, change)| {
        change.action == Action::Delete
            && guards::is_guard_resource(change.address.kind())
            && context.pair_of(*id).is_none()
            && !context.acknowledged.contains(id)
    });
    for ids in grouped(locks.map(|(id, _)| id), |&id| (id.stack, context.address(id).block())) {
        let (subject, guards) = (subject(context, &ids), agree(ids.len(), "guards", "guard"));
        let message = format!("{subject} no longer {guards} other objects against deletion");
        ledger.file(Draft {
            mentions: ids.iter().map(|&id| context.address(id).clone()).collect(),
            ..Draft::new(&RULE, Severity::Warning, message).about(context, Vec::new(), ids[0])
        });
    }
}

fn restore<'a>(guards: &[String]) -> Remedy<'a> {
    Remedy { is_choice: true, ..Remedy::titled(format!("restore {}", list(guards))) }
}

fn in_plan(change: &Change, drift: Option<&Change>) -> Vec<String> {
    if !matches!(change.action, Action::Update | Action::Replace { .. }) {
        return Vec::new();
    }
    let kind = change.address.kind();
    let mut dropped = guards::dropped(kind, change.before(), change.after());
    // A guard that someone set by hand is undone by every plan, not by this change.
    let set_by_hand =
        drift.map(|drift| guards::dropped(kind, drift.after(), drift.before())).unwrap_or_default();
    dropped.retain(|guard| !set_by_hand.contains(guard));
    dropped
}

fn loses_prevent_destroy(context: &Context, stack: &Stack, id: ObjectId) -> bool {
    let change = context.change(id);
    let was_guarded = stack
        .base()
        .and_then(|base| base.block(change.stored_address()).or(base.block(&change.address)))
        .is_some_and(prevents_destroy);
    let home = context.pair_of(id).map_or(id, |pair| pair.new);
    let is_handed_over = || context.forgotten.contains(&id) || context.handed_over.contains(&id);
    let is_guarded = |head: &crate::stack::SourceModule| {
        let address: &[Step] = context.target(home);
        let is_unreadable = head
            .descend(&address[..address.len() - 1])
            .is_some_and(|it| !it.module.problems.is_empty());
        head.block(address).map_or(is_unreadable, prevents_destroy)
    };
    was_guarded
        && change.action != Action::Forget
        && !is_handed_over()
        && !context.stacks[home.stack].head.as_ref().is_none_or(is_guarded)
}

fn in_source<'a>(context: &Context<'a>, module: &ChangedModule<'a>, ledger: &mut Ledger<'a>) {
    let mut file = |address: Address, message: String, dropped: &[String], location| {
        let draft = Draft::new(&RULE, Severity::Warning, message).in_source(
            module.directory,
            vec![address],
            location,
        );
        ledger.file(Draft { remedy: Some(restore(dropped)), ..draft });
    };
    for (address, old, new) in module.kept().filter(|(address, ..)| !address.is_module()) {
        let protects = |block: &Block, name: &str| {
            guards::protects(name, block.body.get(name).unwrap_or(&Expr::Null))
        };
        let names = std::collections::BTreeSet::from_iter(
            old.body.attributes.iter().chain(&new.body.attributes).map(|it| it.name.as_str()),
        );
        let weakened = names
            .into_iter()
            .filter(|name| protects(old, name) == Some(true) && protects(new, name) == Some(false));
        let lifecycle =
            (prevents_destroy(old) && !prevents_destroy(new)).then_some("prevent_destroy");
        let dropped: Vec<String> = weakened.chain(lifecycle).map(str::to_owned).collect();
        if !dropped.is_empty() {
            let message = format!("{} loses the protection of {}", code(&address), list(&dropped));
            file(address, message, &dropped, Some(Location::of(new)));
        }
    }
    let guarded: Vec<_> = module.deleted().filter(|(_, block)| prevents_destroy(block)).collect();
    if guarded.is_empty() {
        return;
    }
    let renames = module.renames();
    let renamed = HashSet::from_iter(renames.iter().map(|rename| rename.from.label()));
    let is_accounted_for =
        |label| context.accounted_for().contains(label) || renamed.contains(label);
    for (address, _) in guarded.iter().filter(|(address, _)| !is_accounted_for(address.label())) {
        let message = format!("{} is deleted, and its `prevent_destroy` with it", code(&address));
        file(address.clone(), message, &["prevent_destroy".to_owned()], None);
    }
}
