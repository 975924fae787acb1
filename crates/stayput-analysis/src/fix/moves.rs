//! Plans the `moved` blocks for all findings together, and proves them on the model of Terraform
//! against every state that shares a module. What cannot be proved is left out.

use std::borrow::Cow;
use std::cell::RefCell;

use foldhash::{HashMap, HashSet};
use stayput_terraform::Address;
use stayput_terraform::config::Block;
use stayput_terraform::plan::Action;

use super::forget::Removal;
use super::placement::NewBlock;
use super::statements::{Chooser, Chosen, Home, Row, home};
use super::{Literal, Remedy, differing_part};
use crate::context::Context;
use crate::model::{self, Declared, Statement};
use crate::stack::{ObjectId, SourceModule, Stack};
use crate::{history, roots};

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

/// One state, reduced to the objects that the moves could touch.
struct State<'r> {
    stack: &'r Stack<'r>,
    /// Its modules by home, as the calls that lead to each.
    homes: HashMap<Home<'r>, Vec<Address>>,
    kept: Vec<Statement>,
    declared: Declared,
    objects: Vec<Object<'r>>,
}

struct Object<'r> {
    id: ObjectId,
    origin: &'r Address,
    row: usize,
    is_requested: bool,
}

#[derive(Default)]
struct Requests<'r> {
    targets: HashMap<ObjectId, (Option<&'r Address>, bool)>,
    dropped: HashSet<*const Block>,
    literals: Vec<&'r Literal>,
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

impl<'r> Requests<'r> {
    /// What a wrong block moves rightly has to get to the same place without it.
    fn keep_displaced(&mut self, context: &'r Context<'r>) -> HashMap<*const Block, Vec<ObjectId>> {
        let mut displaced: HashMap<_, Vec<_>> = HashMap::default();
        for (id, change) in context
            .objects()
            .filter(|(_, it)| !self.dropped.is_empty() && it.previous_address.is_some())
        {
            let history = &context.histories[id.stack];
            let blocks = history
                .route(&context.stacks[id.stack], id)
                .into_iter()
                .flatten()
                .map(|&at| history.moved[at].place());
            for block in blocks.filter(|block| self.dropped.contains(block)) {
                self.targets.entry(id).or_insert((
                    (change.action != Action::Delete).then_some(&change.address),
                    true,
                ));
                displaced.entry(block).or_default().push(id);
            }
        }
        displaced
    }

    /// An object with none of these labels in its address is out of every new statement's reach.
    fn labels(&self, context: &'r Context<'r>) -> HashSet<&'r str> {
        let mut labels = HashSet::default();
        for (&id, (to, _)) in &self.targets {
            let (stored, planned) = (context.address(id), context.target(id));
            for from in std::iter::once(stored).chain((stored != planned).then_some(planned)) {
                let (from, to) = differing_part(from, to.unwrap_or(planned));
                let shared =
                    from.iter().zip(to).take_while(|(a, b)| a == b).count().min(from.len() - 1);
                labels.extend(
                    from[shared..]
                        .iter()
                        .chain(to.iter().skip(shared))
                        .map(|step| step.label.as_str()),
                );
            }
        }
        labels
    }
}

impl<'r> State<'r> {
    fn new(
        context: &'r Context<'r>,
        stack: &'r Stack<'r>,
        requests: &Requests<'r>,
        labels: &HashSet<&str>,
        rows: &mut Vec<Row<'r>>,
    ) -> Self {
        let mut homes: HashMap<Home, Vec<Address>> = HashMap::default();
        let paths = stack
            .head
            .as_ref()
            .map_or(vec![Address::default()], |it| it.walk().into_iter().map(|it| it.0).collect());
        for path in paths {
            homes
                .entry(home(stack, &path).unwrap_or(Home::Root(stack.family)))
                .or_default()
                .push(path);
        }
        let history = &context.histories[stack.index];
        let kept = history.moved.iter().filter(|it| !requests.dropped.contains(&it.place()));
        let mut kept: Vec<_> = kept.map(|written| written.statement.clone()).collect();
        for Literal { directory, from, to } in &requests.literals {
            let paths = homes
                .iter()
                .filter(|(home, _)| **home == Home::Directory(directory))
                .flat_map(|(_, paths)| paths);
            kept.extend(paths.map(|module| Statement {
                module: module.clone(),
                from: from.clone(),
                to: to.clone(),
            }));
        }
        let in_reach =
            |address: &Address| address.iter().any(|step| labels.contains(step.label.as_str()));
        let entries: Vec<_> = (stack.objects())
            .filter(|(_, change)| {
                !change.deposed
                    && (in_reach(&change.address)
                        || change.previous_address.as_ref().is_some_and(in_reach))
            })
            .collect();
        let declared = history::declared(stack, entries.iter().map(|(_, change)| *change));
        let mut objects = Vec::new();
        for &(id, change) in &entries {
            let request = requests.targets.get(&id);
            let pinned =
                Row { stack, at: Cow::Borrowed(&change.address), wanted: None, via: Vec::new() };
            if !change.is_stored() {
                rows.push(pinned);
                continue;
            }
            // Where blocks that cannot be seen have moved an object, new ones carry on from there.
            let is_accounted_for = history.route(stack, id).is_some()
                || request.is_some_and(|(_, corrects)| {
                    *corrects || kept.iter().any(|it| it.moves(change.stored_address()).is_some())
                });
            let origin = if is_accounted_for { change.stored_address() } else { &change.address };
            objects.push(Object { id, origin, row: rows.len(), is_requested: request.is_some() });
            let start = request.map(|(wanted, _)| Row {
                at: Cow::Borrowed(origin),
                wanted: *wanted,
                ..pinned.clone()
            });
            let is_vacated = start.is_some() && change.action.is_declared();
            rows.extend(
                start.into_iter().chain((request.is_none() || is_vacated).then_some(pinned)),
            );
        }
        let state = State { stack, homes, kept, declared, objects };
        state.apply_kept(rows);
        state
    }

    /// Starts the requested objects from where the remaining blocks leave them.
    fn apply_kept(&self, rows: &mut [Row<'r>]) {
        if self.kept.is_empty() {
            return;
        }
        let origins: Vec<_> = self.objects.iter().map(|object| object.origin).collect();
        let landings = model::simulate(&self.kept, &origins, &self.declared, self.stack.plan.tool)
            .unwrap_or_default();
        for (object, landing) in self
            .objects
            .iter()
            .zip(landings)
            .filter(|(it, landing)| it.is_requested && !landing.via.is_empty())
        {
            rows[object.row].at = Cow::Owned(landing.address);
        }
    }

    /// On failure, gives the chosen statements that are to blame.
    fn prove(&mut self, chosen: &[Chosen], rows: &[Row]) -> Result<(), Vec<usize>> {
        let (mut statements, mut numbers) = (self.kept.clone(), Vec::new());
        for (number, Chosen { home, from, to, .. }) in chosen.iter().enumerate() {
            for module in self.homes.get(home).into_iter().flatten() {
                statements.push(Statement {
                    module: module.clone(),
                    from: from.clone(),
                    to: to.clone(),
                });
                numbers.push(number);
            }
        }
        if numbers.is_empty() {
            return Ok(());
        }
        let known = self.kept.len();
        let new = |involved: &[usize]| {
            involved
                .iter()
                .filter_map(|at| Some(numbers[at.checked_sub(known)?]))
                .collect::<Vec<_>>()
        };
        let origins: Vec<_> = self.objects.iter().map(|object| object.origin).collect();
        let landings =
            match model::simulate(&statements, &origins, &self.declared, self.stack.plan.tool) {
                Ok(landings) => landings,
                Err(flaws) => {
                    // The plan was made, so blocks that are flawed by themselves are not the ones that it was made with.
                    let stale: HashSet<usize> = flaws
                        .iter()
                        .filter(|it| new(&it.statements).is_empty())
                        .flat_map(|it| it.statements.clone())
                        .collect();
                    let mut positions = 0..;
                    self.kept.retain(|_| positions.next().is_some_and(|at| !stale.contains(&at)));
                    // Of two that clash, the lower can still be written in a caller.
                    let lowest = |involved: &[usize]| {
                        let added = || involved.iter().copied().filter(|&at| at >= known);
                        let depth = |at: &usize| statements[*at].module.len();
                        let deepest = added().map(|at| depth(&at)).max();
                        new(&Vec::from_iter(added().filter(|at| Some(depth(at)) == deepest)))
                    };
                    return Err(flaws.iter().flat_map(|flaw| lowest(&flaw.statements)).collect());
                }
            };
        let mut blamed = Vec::new();
        for (object, landing) in self.objects.iter().zip(landings) {
            let row = &rows[object.row];
            // An object that is only taken part of the way must not stop at another's address.
            let is_stranded = row.wanted.is_some_and(|wanted| *wanted != *row.at)
                && !row.via.is_empty()
                && self.stack.at(&row.at).is_some();
            if landing.address != *row.at || is_stranded {
                blamed.extend(new(&landing.via).into_iter().chain(row.via.iter().copied()));
                let mentions = |it: &Chosen| {
                    [&it.from, &it.to].iter().any(|end| end.label() == row.at.label())
                };
                let is_unexplained = !object.is_requested && landing.via.is_empty();
                // A new statement on a resource switches off the move that `count` implies.
                blamed.extend(
                    (0..if is_unexplained { chosen.len() } else { 0 })
                        .filter(|&number| mentions(&chosen[number])),
                );
            }
        }
        if blamed.is_empty() { Ok(()) } else { Err(blamed) }
    }
}
