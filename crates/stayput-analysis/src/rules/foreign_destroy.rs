use stayput_terraform::plan::Action;

use super::Rule;
use super::unguarded_destroy::let_go;
use crate::context::Context;
use crate::history::written;
use crate::ledger::{Draft, Ledger};
use crate::stack::SourceModule;
use crate::words::{agree, grouped, subject};

pub static RULE: Rule = Rule {
    name: "foreign-destroy",
    summary: "Neither the base nor the head declares the destroyed object.",
    default_severity: "as `unguarded-destroy`",
    documentation: "\
### Why it matters

The destroy is not this change's doing, so nobody looks for it in the diff. The branch is stale,
another branch was applied to this state, or a merged deletion has not been applied yet.

### Example

A one-line change to a variable plans to destroy a database that no file mentions.

### Fix

Bring the branch up to date and plan again. If the destroy is still there, find out who made the
object before you waive it.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let mut deletes = ledger.open_losses(context);
    deletes.retain(|id| {
        context.change(*id).action == Action::Delete && !context.acknowledged.contains(id)
    });
    for deletes in deletes.chunk_by(|a, b| a.stack == b.stack) {
        let stack = &context.stacks[deletes[0].stack];
        let (Some(head), Some(base), Some(root)) = (&stack.head, stack.base(), &stack.root) else {
            continue;
        };
        let tip = context
            .input
            .base_tip
            .and_then(|tip| SourceModule::of_root(tip, root, stack.plan.tool));
        let sources: Vec<_> = [head, base].into_iter().chain(&tip).collect();
        // A former name is known to the source too.
        let modules = sources.iter().flat_map(|source| source.walk());
        let former: foldhash::HashSet<_> = modules
            .flat_map(|(path, it)| written("moved", &path, it.module, None))
            .map(|it| it.from_block())
            .collect();
        let is_foreign = |id: &&_| {
            let (stored, block) = (context.address(**id), context.address(**id).block());
            sources.iter().all(|it| {
                it.declares(stored) == Some(false)
                    && it.declares(context.target(**id)) == Some(false)
            }) && !(1..=block.len()).any(|end| former.contains(&block[..end]))
        };
        for ids in grouped(deletes.iter().filter(is_foreign).copied(), |&id| {
            (context.address(id).block(), context.gravity(id))
        }) {
            let (is, it) = (agree(ids.len(), "is", "are"), agree(ids.len(), "it", "them"));
            let message = format!(
                "{} {is} destroyed, but neither side of this change declares {it}",
                subject(context, &ids)
            );
            let advice = "The branch is stale, another branch was applied, or a merged deletion is not applied yet. Update the branch and plan again";
            let (first, remedy) =
                (ids[0], let_go(context, &ids).filter(|remedy| !remedy.is_choice));
            let draft =
                Draft::new(&RULE, context.gravity(first), message).about(context, ids, first);
            ledger.file(Draft { details: vec![advice.to_owned()], remedy, ..draft });
        }
    }
}
