use foldhash::{HashMap, HashSet};
use stayput_terraform::Address;
use stayput_terraform::plan::{Action, Change};

use super::Rule;
use crate::Severity;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::matching::{Pair, is_positional};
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
    whole_objects(context, ledger);
    single_attributes(context, ledger);
}

fn message(list: &Address) -> String {
    format!("The instances of {} shift, so they take on each other's values", code(list))
}

/// An instance can take one value from the list and another from its position, as a subnet does its
/// zone and its range. Then no old object is any new one, and no move would help.
fn single_attributes<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let changed = context.objects().filter(|(id, change)| {
        let is_open = || !ledger.is_explained(*id) && context.pair_of(*id).is_none();
        let is_changed = change.action != Action::NoOp && !change.deposed && !change.importing;
        is_changed && is_positional(&change.address) && is_open()
    });
    for list in
        grouped(changed, |(id, change)| (id.stack, change.address.parent(), change.address.label()))
    {
        let Some(attribute) = shifted_attribute(&list) else { continue };
        let ids: Vec<_> = list.iter().map(|(id, _)| *id).collect();
        let draft = Draft::new(&RULE, Severity::Error, message(&list[0].1.address.with_key(None)));
        ledger.file(Draft {
            details: vec![format!("Each takes over the {} of a neighbour", code(attribute))],
            remedy: Some(Remedy {
                is_choice: true,
                ..Remedy::titled(
                    "keep the other items in their places, or key the instances by name",
                )
            }),
            ..draft.about(context, ids, list[0].0)
        });
    }
}

/// The attribute that replaces instances by giving them others' values, as the list grows or shrinks.
fn shifted_attribute(list: &[(ObjectId, &Change)]) -> Option<String> {
    let with =
        |test: fn(Action) -> bool| list.iter().map(|it| it.1).filter(move |it| test(it.action));
    let stays = |action| matches!(action, Action::Update | Action::Replace { .. });
    let (first, added) = (with(stays).next()?, with(|it| it == Action::Create).count());
    (added != with(|it| it == Action::Delete).count()).then_some(())?;
    let is_shifted = |name: &String| {
        let olds: Vec<_> =
            with(|it| it != Action::Create).map(|it| it.before().expose_member(name)).collect();
        let distinct: HashSet<&str> = olds.iter().flatten().copied().collect();
        let takes_over = |change: &&Change| {
            let value = change.after().expose_member(name);
            value != change.before().expose_member(name)
                && value.is_some_and(|it| distinct.contains(it))
        };
        distinct.len() == olds.len()
            && with(Action::is_declared).filter(takes_over).count() >= with(stays).count()
    };
    first.forcing_attributes().into_iter().find(is_shifted)
}

fn whole_objects<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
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
        let title = "key the instances by name, or move them in the state";
        let remedy = Remedy { is_choice: true, ..context.reshuffle(title, &pairs) };
        let leaving: Vec<_> =
            remedy.moves.iter().filter(|(_, to)| to.is_none()).map(|(id, _)| *id).collect();
        let mut draft = context.draft(&RULE, message(&key.1), &pairs, remedy);
        let (from, to) = (code(context.address(pairs[0].old)), code(context.target(pairs[0].new)));
        draft.details.insert(0, format!("What was {from} is now {to}"));
        if !leaving.is_empty() {
            let names = list(leaving.iter().map(|&id| context.address(id)));
            draft.details.push(format!("What really leaves is {names}"));
        }
        let known: HashSet<_> = draft.explains.iter().copied().collect();
        draft.explains.extend(shifted[&key].iter().filter(|id| !known.contains(id)));
        if !draft.explains.iter().any(|&id| context.change(id).action.destroys()) {
            draft.severity = Severity::Warning;
        }
        ledger.file(draft);
    }
}
