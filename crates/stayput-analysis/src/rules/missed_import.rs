use foldhash::HashMap;
use stayput_terraform::plan::{Action, Change};
use stayput_terraform::{Address, Step};

use super::Rule;
use super::shared::counted;
use crate::Severity;
use crate::context::Context;
use crate::eval::Evaluator;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::matching::Pair;
use crate::providers::imports::{self, ImportId};
use crate::providers::roles::{Role, Roles};
use crate::providers::splits;
use crate::stack::{ObjectId, Stack};
use crate::words::{agree, grouped, subject};

pub static RULE: Rule = Rule {
    name: "missed-import",
    summary: "A create's object already exists, as part of its parent or as a former data source.",
    default_severity: "warning",
    documentation: "\
### Why it matters

When a provider splits a resource, the new blocks describe settings that are already there. Creating
them fails, or overwrites what is there without showing a difference. The same goes for a `data`
source that becomes a `resource`.

### Example

`versioning` leaves `aws_s3_bucket` for an `aws_s3_bucket_versioning` of its own.

### Fix

Run `stayput fix` to add the `import` blocks. `stayput rewrite` does the source half of some splits.
",
    check,
};

struct Existing {
    id: ObjectId,
    /// The parent or the data source that shows it.
    witness: Address,
    import: ImportId,
}

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let_go_and_created(context, ledger);
    for stack in context.stacks {
        let is_new = |(id, change): &(ObjectId, &Change)| {
            change.action == Action::Create
                && !context.is_paired_new(*id)
                && !ledger.is_explained(*id)
        };
        let creates: Vec<_> = stack.objects().filter(is_new).collect();
        let existing =
            in_parents(stack, &creates).into_iter().chain(formerly_read(stack, &creates));
        for group in grouped(existing, |existing| context.target(existing.id).block()) {
            let ids: Vec<_> = group.iter().map(|existing| existing.id).collect();
            let (is, exists) = (agree(ids.len(), "is", "are"), agree(ids.len(), "exists", "exist"));
            let message = format!("{} {is} created, but already {exists}", subject(context, &ids));
            let evidence = match group[0].witness.label().starts_with("data.") {
                true => format!("Evidence: {} read it before this change", code(&group[0].witness)),
                false => format!("Evidence: the state of {} holds it", code(&group[0].witness)),
            };
            let (first, imports) = (
                ids[0],
                group.into_iter().map(|existing| (existing.id, existing.import)).collect(),
            );
            let remedy = Some(Remedy::importing(imports));
            ledger.file(Draft {
                details: vec![evidence],
                remedy,
                ..Draft::new(&RULE, Severity::Warning, message).about(context, ids, first)
            });
        }
    }
}

/// Within one state. An object that has nothing of its own may be let go of just to get a fresh one.
fn let_go_and_created<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let is_dropped = |pair: &Pair| {
        context.change(pair.old).action == Action::Forget && !pair.evidence.same.is_empty()
    };
    for pairs in context.pair_groups(ledger, is_dropped) {
        let (from, to) = context.ends(&pairs);
        let message = format!(
            "{} created, while the plan lets go of {}",
            counted(pairs.len(), &to),
            code(from)
        );
        let remedy = Remedy::importing(context.imports(&pairs));
        let draft = context.draft(&RULE, message, &pairs, remedy);
        ledger.file(Draft { severity: Severity::Warning, ..draft });
    }
}

fn in_parents(stack: &Stack, creates: &[(ObjectId, &Change)]) -> Vec<Existing> {
    let mut parents: HashMap<(&str, &str), HashMap<&str, Vec<&Change>>> = HashMap::default();
    let found = creates.iter().filter_map(|&(id, child)| {
        let split = splits::of(child.address.kind())?;
        let by_handle =
            parents.entry((split.parent, split.parent_attribute)).or_insert_with(|| {
                let mut by_handle: HashMap<_, Vec<_>> = HashMap::default();
                let staying = stack
                    .objects()
                    .map(|(_, it)| it)
                    .filter(|it| matches!(it.action, Action::NoOp | Action::Update));
                for parent in staying.filter(|parent| parent.address.kind() == split.parent) {
                    parent
                        .before()
                        .expose_member(split.parent_attribute)
                        .into_iter()
                        .for_each(|it| by_handle.entry(it).or_default().push(parent));
                }
                by_handle
            });
        by_handle.get(child.after().expose_member(split.child_attribute)?)?.iter().find_map(
            |parent| {
                let import = match stack.base().and_then(|base| base.block(parent.stored_address()))
                {
                    Some(old) => split.existing_given(child.after(), parent.before(), &old.body),
                    None => split.existing(child.after(), parent.before()),
                };
                Some(Existing {
                    id,
                    witness: parent.address.clone(),
                    import: import?.unless_sensitive(parent).unless_sensitive(child),
                })
            },
        )
    });
    found.collect()
}

/// Creates that have the name which a deleted data source of their type looked up.
fn formerly_read<'a>(stack: &'a Stack<'a>, creates: &[(ObjectId, &Change)]) -> Vec<Existing> {
    let sources = (!creates.is_empty())
        .then(|| stack.base().zip(stack.head.as_ref()).zip(stack.trees.base))
        .flatten();
    let Some(((base, head), tree)) = sources else { return Vec::new() };
    let mut evaluator = std::cell::LazyCell::new(|| Evaluator::for_source(base, tree));
    let mut found = Vec::new();
    for (path, source) in base.walk() {
        for (label, block) in source.module.declared().filter(|(_, block)| block.kind == "data") {
            let witness = Address::join(&path, &[Step { label: label.clone(), key: None }]);
            if head.declares(&witness) != Some(false) {
                continue;
            }
            let roles = Roles::of(witness.kind(), true);
            let arguments =
                block.body.attributes.iter().map(|it| (it.name.as_str(), roles.role(&it.name)));
            let known: Vec<_> = arguments
                .filter_map(|(name, role)| {
                    Some((name, role, evaluator.argument_text(&witness, name)?))
                })
                .collect();
            let is_same = |(_, change): &&(ObjectId, &Change)| {
                let mut identifying = known.iter().filter(|(_, role, _)| *role <= Role::Scope);
                change.address.kind() == witness.kind()
                    && identifying
                        .all(|(name, _, text)| change.after().expose_member(name) == Some(text))
            };
            if let Some(&(id, change)) = known
                .iter()
                .any(|it| it.1 == Role::Name)
                .then(|| creates.iter().find(is_same))
                .flatten()
            {
                found.push(Existing {
                    id,
                    import: imports::id(witness.kind(), change.after(), change),
                    witness,
                });
            }
        }
    }
    found
}
