use foldhash::{HashMap, HashSet};
use stayput_terraform::Address;
use stayput_terraform::plan::Action;

use super::Rule;
use crate::context::Context;
use crate::fix::{Literal, Remedy};
use crate::history::{Written, written};
use crate::ledger::{Draft, Ledger, code};
use crate::model::{self, Statement};
use crate::source_change::ChangedModule;
use crate::stack::{ObjectId, Stack};
use crate::words::{agree, grouped, list, subject};
use crate::{Location, Severity};

pub static RULE: Rule = Rule {
    name: "move-history-removed",
    summary: "The change deletes a `moved` block, or breaks a chain of them.",
    default_severity: "error if a plan then destroys, else warning",
    documentation: "\
### Why it matters

A `moved` block is needed until every state that uses the module has been applied with it. A state
that is behind, or another team's, loses its object when the block goes.

### Example

```diff
-moved {
-  from = aws_iam_policy.this
-  to   = aws_iam_policy.read
-}
```

### Fix

Restore the block; `stayput fix` does so where a plan destroys. If every state is known to be past it,
the warning can stand.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let deleted: HashMap<&str, Vec<Written>> = (context.changed_modules.iter())
        .map(|module| (module.directory, still_needed(module)))
        .filter(|(_, blocks)| !blocks.is_empty())
        .collect();
    if deleted.is_empty() {
        return;
    }
    let mut blamed = HashSet::default();
    let deletes = ledger.open_deletes(context);
    for deletes in deletes.chunk_by(|a, b| a.stack == b.stack) {
        for group in grouped(rescues(context, deletes, &deleted), |rescue| {
            rescue.blocks.iter().map(|it| it.1.place()).collect::<Vec<_>>()
        }) {
            blamed.extend(group[0].blocks.iter().map(|(_, written)| written.place()));
            let ids: Vec<_> = group.iter().map(|rescue| rescue.old).collect();
            let (subject, is) = (subject(context, &ids), agree(ids.len(), "is", "are"));
            let message = format!(
                "{subject} {is} destroyed because the change deletes a `moved` block that this state needs"
            );
            let moves =
                group.iter().map(|it| (it.old, Some(context.target(it.new).clone()))).collect();
            let remedy = Some(Remedy { moves, ..restore(group[0].blocks.iter().copied()) });
            let explains = ids.into_iter().chain(group.iter().map(|rescue| rescue.new)).collect();
            ledger.file(Draft {
                remedy,
                ..Draft::new(&RULE, Severity::Error, message).about(context, explains, group[0].new)
            });
        }
    }
    for module in &context.changed_modules {
        let blocks: Vec<_> = deleted
            .get(module.directory)
            .into_iter()
            .flatten()
            .filter(|it| !blamed.contains(&it.place()))
            .collect();
        let Some(first) = blocks.first() else { continue };
        let sources: Vec<Address> =
            blocks.iter().map(|written| written.statement.from.clone()).collect();
        let message = format!(
            "The change deletes the `moved` {} for {}",
            agree(blocks.len(), "block", "blocks"),
            list(&sources)
        );
        let location = module.head.get(&first.statement.to[0].label).map(Location::of);
        ledger.file(Draft {
            details: vec![format!("Any state that still has {} would lose it", code(&sources[0]))],
            remedy: Some(Remedy {
                is_choice: true,
                ..restore(blocks.iter().map(|&it| (module.directory, it)))
            }),
            ..Draft::new(&RULE, Severity::Warning, message).in_source(
                module.directory,
                sources,
                location,
            )
        });
    }
}

/// The deleted blocks whose object the head still declares, and for which it has no other block.
fn still_needed<'a>(module: &ChangedModule<'a>) -> Vec<Written<'a>> {
    let Some((base, head)) = module.sides() else { return Vec::new() };
    let old = written("moved", &Address::default(), base, Some(head));
    let next: HashMap<&str, &str> = (old.iter().chain(&module.moved))
        .map(|written| {
            (written.statement.from[0].label.as_str(), written.statement.to[0].label.as_str())
        })
        .filter(|(from, to)| from != to)
        .collect();
    let is_alive = |label: &str| {
        std::iter::successors(Some(label), |it| next.get(it).copied())
            .take(64)
            .any(|it| head.get(it).is_some())
    };
    let handled: HashSet<&Address> =
        module.moved.iter().map(|written| &written.statement.from).collect();
    let is_needed = |Statement { from, to, .. }: &Statement| {
        let is_renamed_back =
            from.len() == 1 && from.label() != to[0].label && head.get(from.label()).is_some();
        !handled.contains(from) && !is_renamed_back && is_alive(&to[0].label)
    };
    // Seen from the head, a block that only the base has counts as added.
    old.iter()
        .filter(|written| written.is_added && is_needed(&written.statement))
        .cloned()
        .collect()
}

/// A destroyed object that the deleted blocks would have taken to an address that is being created.
struct Rescue<'d, 'a> {
    old: ObjectId,
    new: ObjectId,
    blocks: Vec<(&'d str, &'d Written<'a>)>,
}

fn rescues<'d, 'a>(
    context: &Context<'a>,
    deletes: &[ObjectId],
    deleted: &'d HashMap<&str, Vec<Written<'a>>>,
) -> Vec<Rescue<'d, 'a>> {
    let stack: &Stack = &context.stacks[deletes[0].stack];
    let (mut statements, mut blocks) = (Vec::new(), Vec::new());
    for (module, source) in stack.head.iter().flat_map(|head| head.walk()) {
        let Some((directory, gone)) = deleted.get_key_value(&*source.directory) else { continue };
        statements.extend(
            gone.iter().map(|it| Statement { module: module.clone(), ..it.statement.clone() }),
        );
        blocks.extend(gone.iter().map(|written| (*directory, written)));
    }
    statements.extend(
        context.histories[stack.index].moved.iter().map(|written| written.statement.clone()),
    );
    let stored: Vec<_> = deletes.iter().map(|&id| context.address(id)).collect();
    let declared = crate::history::declared(
        stack,
        stack.plan.changes.iter().filter(|it| it.action == Action::Create),
    );
    let landings =
        model::simulate(&statements, &stored, &declared, stack.plan.tool).unwrap_or_default();
    let rescues = deletes.iter().zip(landings).filter_map(|(&old, landing)| {
        let new = stack
            .at(&landing.address)
            .filter(|&new| context.change(new).action == Action::Create)?;
        let blocks: Vec<_> = landing.via.iter().filter_map(|&at| blocks.get(at).copied()).collect();
        (!blocks.is_empty()).then_some(Rescue { old, new, blocks })
    });
    rescues.collect()
}

fn restore<'d, 'a: 'd>(blocks: impl Iterator<Item = (&'d str, &'d Written<'a>)>) -> Remedy<'a> {
    let literal = |(directory, written): (&str, &Written)| {
        let Statement { from, to, .. } = written.statement.clone();
        Literal { directory: directory.to_owned(), from, to }
    };
    Remedy {
        statements: blocks.map(literal).collect(),
        ..Remedy::titled("restore the `moved` block")
    }
}
