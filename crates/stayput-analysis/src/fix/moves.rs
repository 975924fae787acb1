//! Plans the `moved` blocks for all findings together, and proves them on the model of Terraform
//! against every state that shares a module. What cannot be proved is left out.

use std::cell::RefCell;

use foldhash::{HashMap, HashSet};
use stayput_terraform::config::Block;

use super::Remedy;
use super::forget::Removal;
use super::placement::NewBlock;
use super::proof::State;
use super::requests::Requests;
use super::statements::{Chooser, Chosen, Home};
use crate::context::Context;
use crate::roots;
use crate::stack::{ObjectId, SourceModule, Stack};

/// Each failed proof rules statements out, which leaves finer ones. There are few degrees of fineness.
const MAX_ATTEMPTS: usize = 12;

#[derive(Default)]
pub struct Routes<'a> {
    chosen: Vec<Chosen<'a>>,
    /// For each object that lands where it should, the statements that take it there.
    landed: HashMap<ObjectId, Vec<usize>>,
    /// For each block that gives way, the objects that it moved rightly.
    displaced: HashMap<*const Block, Vec<ObjectId>>,
}

impl<'a> Routes<'a> {
    pub fn of(&self, id: ObjectId) -> Option<&Vec<usize>> {
        self.landed.get(&id)
    }

    pub fn displaced_by(&self, block: &Block) -> impl Iterator<Item = ObjectId> {
        self.displaced.get(&std::ptr::from_ref(block)).into_iter().flatten().copied()
    }

    pub fn block(&self, number: usize) -> NewBlock<'a> {
        let Chosen { home, from, to, .. } = &self.chosen[number];
        NewBlock::moved(
            if let Home::Directory(directory) = home { Some(directory) } else { None },
            from,
            to,
        )
    }
}

pub fn plan<'r>(
    context: &'r Context<'r>,
    remedies: impl Iterator<Item = &'r Remedy<'r>>,
    removals: &'r HashMap<ObjectId, Removal<'r>>,
) -> Routes<'r> {
    let mut requests = Requests::default();
    for remedy in remedies.filter(|remedy| !remedy.is_choice) {
        requests
            .targets
            .extend(remedy.moves.iter().map(|(id, to)| (*id, (to.as_ref(), remedy.corrects))));
        requests.dropped.extend(remedy.replaces.iter().map(|&block| std::ptr::from_ref(block)));
        requests.literals.extend(&remedy.statements);
    }
    requests.targets.extend(
        removals.iter().filter_map(|(id, it)| Some((*id, (Some(it.parking.as_ref()?), false)))),
    );
    requests.targets.retain(|id, _| has_moved_blocks(&context.stacks[id.stack]));
    let mut routes = Routes { displaced: requests.keep_displaced(context), ..Routes::default() };
    if requests.targets.is_empty() {
        return routes;
    }
    let labels = requests.labels(context);
    let mut rows = Vec::new();
    let mut states: Vec<_> = context
        .stacks
        .iter()
        .map(|stack| State::new(context, stack, &requests, &labels, &mut rows))
        .collect();

    let admitted = RefCell::new(HashMap::default());
    let admits = |directory: &str, has_keys: bool| {
        *admitted
            .borrow_mut()
            .entry((directory.to_owned(), has_keys))
            .or_insert_with(|| admits(context, directory, has_keys))
    };
    let mut banned = HashSet::default();
    for _ in 0..MAX_ATTEMPTS {
        let mut moved = rows.clone();
        let chosen = Chooser { banned: &banned, admits: &admits }.choose(&mut moved);
        let verdicts: Vec<_> =
            states.iter_mut().map(|state| state.prove(&chosen, &moved)).collect();
        if verdicts.iter().any(Result::is_err) {
            banned.extend(
                verdicts
                    .into_iter()
                    .filter_map(Result::err)
                    .flatten()
                    .map(|number| chosen[number].id),
            );
            continue;
        }
        for object in
            states.iter().flat_map(|state| &state.objects).filter(|object| object.is_requested)
        {
            let row = &mut moved[object.row];
            if row.wanted.is_none_or(|wanted| *wanted == *row.at) {
                routes.landed.insert(object.id, std::mem::take(&mut row.via));
            }
        }
        routes.chosen = chosen;
        break;
    }
    routes
}

pub fn has_moved_blocks(stack: &Stack) -> bool {
    stack.plan.is_at_least((1, 1), (1, 6))
}

/// A called module takes a block only if the change edits it. One with keys also needs a plan of every
/// caller, since a key can mean something else to each.
fn admits(context: &Context, directory: &str, has_keys: bool) -> bool {
    let Some(head) = context.input.head else { return false };
    let is_edited = context.input.base.is_none_or(|base| !head.same_directory(base, directory));
    let all_callers_are_planned = || {
        let modules =
            context.stacks.iter().flat_map(|stack| stack.head.iter().flat_map(SourceModule::walk));
        let planned: HashSet<&str> = modules.map(|(_, module)| module.directory.as_str()).collect();
        context.input.base.is_some()
            && roots::callers(directory, head).iter().all(|it| planned.contains(&**it))
    };
    is_edited
        && head.files_in(directory).any(|file| file.editable)
        && (!has_keys || all_callers_are_planned())
}
