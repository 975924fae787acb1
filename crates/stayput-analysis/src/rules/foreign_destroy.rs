use foldhash::{HashMap, HashSet};
use stayput_terraform::source::{is_configuration, split};
use stayput_terraform::{Address, Key, Tree};

use super::Rule;
use super::unguarded_destroy::let_go;
use crate::context::Context;
use crate::eval::Evaluator;
use crate::history::written;
use crate::ledger::{Draft, Ledger};
use crate::stack::{ObjectId, SourceModule, Stack};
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
    let deletes = ledger.open_deletes(context);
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
        let former: HashSet<_> = modules
            .flat_map(|(path, it)| written("moved", &path, it.module, None))
            .map(|it| it.from_block())
            .collect();
        let mut keys = BaseKeys::of(stack).filter(|_| tip.is_none());
        let is_foreign = |id: &&ObjectId| {
            let (stored, block) = (context.address(**id), context.address(**id).block());
            let has_no_block = sources.iter().all(|it| {
                it.declares(stored) == Some(false)
                    && it.declares(context.target(**id)) == Some(false)
            });
            let is_undeclared = has_no_block || keys.as_mut().is_some_and(|it| it.lack(stored));
            is_undeclared && !(1..=block.len()).any(|end| former.contains(&block[..end]))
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

/// The instances that the base declared. The values that it was applied with are not known, so its
/// keys count only where they come out as just the ones that the head is planned with.
struct BaseKeys<'a> {
    evaluators: [Evaluator<'a>; 2],
    by_block: HashMap<Address, Option<HashSet<Key>>>,
}

impl<'a> BaseKeys<'a> {
    fn of(stack: &'a Stack<'a>) -> Option<Self> {
        let (base, head) = stack.trees.base.zip(stack.trees.head)?;
        let values =
            |tree: &'a Tree| tree.files().filter(|it| !is_configuration(split(&it.path).1));
        values(base).eq(values(head)).then_some(())?;
        let evaluators = [Evaluator::for_source(stack.base()?, base), Evaluator::for_plan(stack)];
        Some(BaseKeys { evaluators, by_block: HashMap::default() })
    }

    fn lack(&mut self, address: &Address) -> bool {
        address.iter().enumerate().any(|(depth, step)| {
            let Some(key) = &step.key else { return false };
            let block = Address::from(&address[..=depth]).with_key(None);
            let keys = self.by_block.entry(block).or_insert_with_key(|block| {
                let [before, after] = self.evaluators.each_mut().map(|evaluator| {
                    Some(HashSet::from_iter(
                        evaluator.repetition(block)?.into_iter().map(|it| it.0),
                    ))
                });
                before.filter(|before| Some(before) == after.as_ref())
            });
            keys.as_ref().is_some_and(|keys| !keys.contains(key))
        })
    }
}
