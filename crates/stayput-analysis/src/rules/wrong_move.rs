use foldhash::{HashMap, HashSet};
use stayput_terraform::Address;

use super::Rule;
use crate::Location;
use crate::context::Context;
use crate::fix::Remedy;
use crate::history::{History, Written};
use crate::ledger::{Draft, Ledger, code};
use crate::matching::Pair;
use crate::stack::ObjectId;
use crate::words::grouped;

pub static RULE: Rule = Rule {
    name: "wrong-move",
    summary: "A `moved` block files an object under another object's address.",
    default_severity: "error",
    documentation: "\
### Why it matters

Terraform does as it is told, and then changes or replaces each object until it fits the address that
it was given. The plan may show nothing but updates, while two objects trade places.

### Example

The list began with `reindex`, but the blocks follow the alphabet:

```hcl
moved {
  from = aws_glue_job.job[0]
  to   = aws_glue_job.job[\"backup\"]
}
```

### Fix

Correct the blocks as the finding shows, or run `stayput fix`.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let is_misfiled = |id: ObjectId| {
        context.change(id).previous_address.is_some() && context.change(id).action.is_declared()
    };
    let pairs =
        context.matching.pairs.iter().filter(|it| {
            !ledger.is_explained(it.old) && (is_misfiled(it.old) || is_misfiled(it.new))
        });
    let pairs: Vec<&Pair> = pairs.filter(|pair| pair.old.stack == pair.new.stack).collect();
    let mut by_target = HashMap::default();
    for pairs in grouped(pairs, |pair| (pair.old.stack, &context.target(pair.new)[0].label)) {
        let (stack, history) =
            (&context.stacks[pairs[0].old.stack], &context.histories[pairs[0].old.stack]);
        let mut once = HashSet::default();
        let misfiled: Vec<_> = pairs
            .iter()
            .flat_map(|it| [it.old, it.new])
            .filter(|&id| is_misfiled(id) && once.insert(id))
            .collect();
        let mut once = HashSet::default();
        let blocks = misfiled
            .iter()
            .filter_map(|&id| Some(history.moved[*history.route(stack, id)?.last()?].block));
        // A block that matches nothing can still claim an address that is needed.
        let by_target = by_target.entry(stack.index).or_insert_with(|| added_by_target(history));
        let rivals = pairs.iter().filter_map(|pair| {
            let written = by_target.get(context.target(pair.new))?;
            written.statement.moves(context.address(pair.old)).is_none().then_some(written)
        });
        let replaces: Vec<_> = blocks
            .chain(rivals.map(|written| written.block))
            .filter(|&block| once.insert(std::ptr::from_ref(block)))
            .collect();
        let location = replaces.first().map(|block| Location::of(block));

        let remedy = Remedy {
            corrects: true,
            replaces,
            ..context.reshuffle("correct the `moved` blocks", &pairs)
        };
        let (from, filed) = (code(context.address(misfiled[0])), code(context.target(misfiled[0])));
        let message = match context.pair_of(misfiled[0]) {
            Some(pair) => {
                format!("{from} is moved to {filed}, but it is {}", code(context.target(pair.new)))
            }
            None => format!("{from} is moved to {filed}, which is the address of another object"),
        };
        let draft = context.draft(&RULE, message, &pairs, remedy);
        ledger.file(Draft { location: location.or(draft.location.clone()), ..draft });
    }
}

fn added_by_target<'h, 'a>(history: &'h History<'a>) -> HashMap<Address, &'h Written<'a>> {
    let added = history.moved.iter().filter(|written| written.is_added);
    added.map(|it| (Address::join(&it.statement.module, &it.statement.to), it)).collect()
}
