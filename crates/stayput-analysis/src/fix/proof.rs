//! Runs old and new `moved` blocks through the model of Terraform, for one state.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use stayput_terraform::Address;

use super::Literal;
use super::requests::Requests;
use super::statements::{Chosen, Home, Row, home};
use crate::context::Context;
use crate::history;
use crate::model::{self, Declared, Statement};
use crate::stack::{ObjectId, Stack};

/// One state, reduced to the objects that the moves could touch.
pub struct State<'r> {
    stack: &'r Stack<'r>,
    /// Its modules by home, as the calls that lead to each.
    homes: HashMap<Home<'r>, Vec<Address>>,
    kept: Vec<Statement>,
    declared: Declared,
    pub objects: Vec<Object<'r>>,
}

pub struct Object<'r> {
    pub id: ObjectId,
    origin: &'r Address,
    pub row: usize,
    pub is_requested: bool,
}

impl<'r> State<'r> {
    pub fn new(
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
    pub fn prove(&mut self, chosen: &[Chosen], rows: &[Row]) -> Result<(), Vec<usize>> {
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
