//! A fix as operations on the states.

use foldhash::HashMap;
use stayput_terraform::Address;
use stayput_terraform::plan::Action;

use super::{Remedy, forget};
use crate::context::Context;
use crate::providers::imports::ImportId;
use crate::stack::ObjectId;
use crate::{Command, Move, StateOperation};

pub fn of(context: &Context, remedy: &Remedy) -> Vec<Command> {
    if remedy.imports.iter().any(|(_, id)| matches!(id, ImportId::Unsupported)) {
        return Vec::new();
    }
    let command = |id: ObjectId, operation| Command { plan: id.stack, operation };
    let import = |(id, what): &(ObjectId, ImportId)| {
        let text = if let ImportId::Id(text) = what { Some(text.clone()) } else { None };
        command(*id, StateOperation::Import { to: context.target(*id).clone(), id: text })
    };
    let moves = in_safe_order(context, &remedy.moves)
        .into_iter()
        .map(|(id, step)| command(id, StateOperation::Move(step)));
    // Importing first means that no object is ever in no state.
    let removals = remedy
        .forgets
        .iter()
        .map(|&id| command(id, StateOperation::Remove(context.address(id).clone())));
    moves.chain(remedy.imports.iter().map(import)).chain(removals).collect()
}

/// `state mv` refuses an occupied address, so each object leaves before another takes its place.
fn in_safe_order(
    context: &Context,
    moves: &[(ObjectId, Option<Address>)],
) -> Vec<(ObjectId, Move)> {
    let is_contested = moves.iter().any(|(id, _)| context.change(*id).action != Action::Delete);
    let mut occupants: HashMap<&Address, usize> = HashMap::default();
    if is_contested {
        occupants.extend(moves.iter().enumerate().map(|(at, (id, _))| (context.address(*id), at)));
    }
    let mut ordered = Vec::with_capacity(moves.len());
    let mut is_done = vec![false; moves.len()];
    for start in (0..moves.len()).filter(|&start| moves[start].1.is_some()) {
        let mut chain = Vec::new();
        let mut next = Some(start);
        while let Some(at) = next.filter(|&at| !std::mem::replace(&mut is_done[at], true)) {
            chain.push(at);
            next = moves[at].1.as_ref().and_then(|to| occupants.get(to)).copied();
        }
        let from = |at: usize| context.address(moves[at].0).clone();
        let aside = |at: usize| forget::parking(&from(at), 0);
        let mut step = |at: usize, from, to| ordered.push((moves[at].0, Move { from, to }));
        let is_cycle = !chain.is_empty() && next == Some(start);
        if is_cycle {
            step(start, from(start), aside(start));
        }
        for &at in chain.iter().rev() {
            // What belongs nowhere waits at an undeclared address, where the next plan destroys it.
            step(
                at,
                if is_cycle && at == start { aside(at) } else { from(at) },
                moves[at].1.clone().unwrap_or_else(|| aside(at)),
            );
        }
    }
    ordered
}
