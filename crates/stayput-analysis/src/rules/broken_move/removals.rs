//! `removed` blocks that miss the object that they were written for.

use stayput_terraform::Address;

use super::{RULE, rewrite};
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::matching::is_misspelling;
use crate::stack::{ObjectId, Stack};
use crate::words::{agree, subject};
use crate::{Location, Severity};

pub fn check<'a>(context: &Context<'a>, deletes: &[ObjectId], ledger: &mut Ledger<'a>) {
    let stack = &context.stacks[deletes[0].stack];
    for written in context.histories[stack.index].removed.iter().filter(|written| written.is_added)
    {
        let (from, depth) = (written.from_block(), written.statement.module.len());
        let exists =
            |stack: &Stack| stack.objects().any(|(_, change)| from.contains_block(&change.address));
        if stack.base().and_then(|base| base.declares(&from)) == Some(true)
            || context.stacks.iter().any(exists)
        {
            continue;
        }
        let is_open = |id: &&ObjectId| {
            !ledger.is_explained(**id)
                && context.pair_of(**id).is_none_or(|it| it.new.stack != id.stack)
        };
        let prefixes = deletes.iter().filter(is_open).flat_map(|&id| {
            let block = context.target(id).block();
            (depth + 1..=block.len()).map(move |end| Address::from(&block[..end]))
        });
        let mut gone: Vec<_> = prefixes
            .filter(|it| it.starts_with(&written.statement.module))
            .filter(|it| stack.declares(it) == Some(false))
            .collect();
        gone.sort_unstable();
        gone.dedup();
        // However it is spelt, a block that can only have meant one thing meant that.
        let only_of_its_kind = || {
            let mut alike =
                gone.iter().filter(|it| it.len() == from.len() && it.kind() == from.kind());
            alike.next().filter(|_| alike.next().is_none())
        };
        let misspelt = gone.iter().find(|it| is_misspelling(&from, it));
        let Some(meant) = misspelt.or_else(only_of_its_kind) else { continue };
        let ids: Vec<_> = deletes
            .iter()
            .filter(is_open)
            .copied()
            .filter(|&id| meant.contains_block(context.target(id)))
            .collect();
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
