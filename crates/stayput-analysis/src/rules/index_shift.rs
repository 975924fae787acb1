use foldhash::HashMap;
use stayput_terraform::Address;

use super::Rule;
use crate::Severity;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Ledger, code};
use crate::matching::Pair;
use crate::stack::ObjectId;
use crate::words::{grouped, list};

pub static RULE: Rule = Rule {
    name: "index-shift",
    summary: "An item entered or left a list, so its neighbours take on each other's values.",
    default_severity: "error if it replaces or destroys, else warning",
    documentation: "\
### Why it matters

`count`, and a `for_each` keyed by position, know an instance by its place. When an item leaves the
middle, every later instance is changed or replaced to look like its neighbour, and the destroy lands
on the last one instead of the one that left.

### Example

```diff
-databases = [\"accounts\", \"forum\", \"orders\"]
+databases = [\"accounts\", \"orders\"]
```

### Fix

Terraform refuses `moved` blocks within one `count`. Switch to `for_each` in the same change, and
stayput will write the blocks for that; or back up the state and run the `state mv` commands that the
finding shows.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    // The block whose instances shift: a resource, or the module call around it.
    let list_of = |pair: &Pair| {
        let (from, to) = (context.target(pair.old), context.target(pair.new));
        let shared = from.iter().zip(to.iter()).take_while(|(a, b)| a == b).count();
        (pair.old.stack, Address::from(&from[..from.len().min(shared + 1)]).with_key(None))
    };
    let is_local = |pair: &&Pair| {
        pair.old.stack == pair.new.stack
            && context.target(pair.old).same_block(context.target(pair.new))
    };
    let open = || {
        context.matching.pairs.iter().filter(|pair| !ledger.is_explained(pair.old)).filter(is_local)
    };
    let mut shifted: HashMap<(usize, Address), Vec<ObjectId>> = open()
        .filter(|pair| !context.is_recreation(pair))
        .map(|pair| (list_of(pair), Vec::new()))
        .collect();
    if shifted.is_empty() {
        return;
    }
    let groups =
        grouped(open().filter(|pair| shifted.contains_key(&list_of(pair))), |pair| list_of(pair));
    for id in ledger.open_losses(context).into_iter().filter(|&id| context.pair_of(id).is_none()) {
        let address = context.target(id);
        let lists = (1..=address.len())
            .map(|end| (id.stack, Address::from(&address[..end]).with_key(None)));
        if let Some(list) = lists.into_iter().find(|list| shifted.contains_key(list)) {
            shifted.entry(list).or_default().push(id);
        }
    }
    for pairs in groups {
        let key = list_of(pairs[0]);
        let title = "use `for_each`, or move the instances in the state";
        let remedy = Remedy { is_choice: true, ..context.reshuffle(title, &pairs) };
        let leaving: Vec<_> =
            remedy.moves.iter().filter(|(_, to)| to.is_none()).map(|(id, _)| *id).collect();
        let message =
            format!("The instances of {} shift, so they take on each other's values", code(&key.1));
        let mut draft = context.draft(&RULE, message, &pairs, remedy);
        let (from, to) = (code(context.address(pairs[0].old)), code(context.target(pairs[0].new)));
        draft.details.insert(0, format!("What was {from} is now {to}"));
        if !leaving.is_empty() {
            let names = list(leaving.iter().map(|&id| context.address(id)));
            draft.details.push(format!("What really leaves is {names}"));
        }
        let known: foldhash::HashSet<_> = draft.explains.iter().copied().collect();
        draft.explains.extend(shifted[&key].iter().filter(|id| !known.contains(id)));
        if !draft.explains.iter().any(|&id| context.change(id).action.destroys()) {
            draft.severity = Severity::Warning;
        }
        ledger.file(draft);
    }
}
