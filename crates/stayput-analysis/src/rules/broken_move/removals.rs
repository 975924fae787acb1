//! `removed` blocks that miss the object that they were written for.

use std::collections::BTreeMap;

use foldhash::HashSet;
use stayput_terraform::Address;

use super::{RULE, rewrite};
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::matching::is_misspelling;
use crate::stack::ObjectId;
use crate::words::{agree, subject};
use crate::{Location, Severity};

pub fn check<'a>(context: &Context<'a>, deletes: &[ObjectId], ledger: &mut Ledger<'a>) {
    let stack = &context.stacks[deletes[0].stack];
    let added = || context.histories[stack.index].removed.iter().filter(|written| written.is_added);
    if added().next().is_none() {
        return;
    }
    let existing: HashSet<_> =
        context.objects().flat_map(|(_, it)| enclosing(&it.address)).collect();
    let mut gone: BTreeMap<Address, Vec<ObjectId>> = BTreeMap::new();
    for &id in
        deletes.iter().filter(|&&id| context.pair_of(id).is_none_or(|it| it.new.stack != id.stack))
    {
        enclosing(context.target(id))
            .filter(|block| !ledger.is_explained(id) && stack.declares(block) == Some(false))
            .for_each(|block| gone.entry(block).or_default().push(id));
    }
    for written in added() {
        let (from, module) = (written.from_block(), &written.statement.module);
        if existing.contains(&from)
            || stack.base().and_then(|base| base.declares(&from)) == Some(true)
        {
            continue;
        }
        let depth = module.len();
        let in_reach = || gone.keys().filter(|it| it.len() > depth && it.starts_with(module));
        // However it is spelt, a block that can only have meant one thing meant that.
        let only_of_its_kind = || {
            let mut alike =
                in_reach().filter(|it| it.len() == from.len() && it.kind() == from.kind());
            alike.next().filter(|_| alike.next().is_none())
        };
        let meant = in_reach().find(|it| is_misspelling(&from, it)).or_else(only_of_its_kind);
        let Some((meant, mut ids)) = meant.cloned().and_then(|it| gone.remove_entry(&it)) else {
            continue;
        };
        ids.retain(|&id| !ledger.is_explained(id));
        if ids.is_empty() {
            continue;
        }
        let (subject, it_is) = (subject(context, &ids), agree(ids.len(), "it is", "they are"));
        let message = format!(
            "A `removed` block names {} and misses {subject}, so {it_is} destroyed",
            code(&written.statement.from)
        );
        let rewrites = Vec::from_iter(rewrite(written.block, "from", &meant[depth..].into()));
        let (first, remedy) =
            (ids[0], Some(Remedy { rewrites, ..Remedy::titled("correct the `removed` block") }));
        let draft = Draft::new(&RULE, Severity::Error, message).about(context, ids, first);
        ledger.file(Draft { location: Some(Location::of(written.block)), remedy, ..draft });
    }
}

/// The blocks that hold an object: each module call on the way to it, and its resource.
fn enclosing(address: &Address) -> impl Iterator<Item = Address> {
    (1..=address.len()).map(|end| Address::from(&address[..end]).block())
}
