//! All that is worked out once, and that the rules then read.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use smol_str::SmolStr;
use stayput_terraform::Address;
use stayput_terraform::plan::{Action, Change};

use crate::cascade::{self, Cause};
use crate::history::History;
use crate::matching::{self, Intent, Matching, Pair};
use crate::source_change::{self, ChangedModule};
use crate::stack::{ObjectId, Stack};
use crate::{ChoiceError, Input, handover};

pub struct Context<'a> {
    pub input: &'a Input<'a>,
    pub stacks: &'a [Stack<'a>],
    /// By stack.
    pub histories: Vec<History<'a>>,
    pub changed_modules: Vec<ChangedModule<'a>>,
    /// The pairs within each plan, then those between plans.
    pub matching: Matching<'a>,
    /// An object in a state, and the entry that imports it into that state or another.
    pub handovers: Vec<(ObjectId, ObjectId)>,
    /// The first of each of those pairs.
    pub handed_over: HashSet<ObjectId>,
    /// By replaced object.
    pub causes: HashMap<ObjectId, Cause>,
    /// Destroys that a `removed` block asks for.
    pub acknowledged: HashSet<ObjectId>,
    /// Destroys that the author has chosen to let go of instead.
    pub forgotten: HashSet<ObjectId>,
    pair_by_old: HashMap<ObjectId, usize>,
    paired_news: HashSet<ObjectId>,
    /// The stacks between which objects go.
    directions: HashSet<(usize, usize)>,
    accounted_for: OnceLock<HashSet<SmolStr>>,
}

impl<'a> Context<'a> {
    pub fn new(input: &'a Input<'a>, stacks: &'a [Stack<'a>]) -> Result<Self, ChoiceError> {
        let chosen = crate::choices::pairs(&input.choices, stacks)?;
        let forgotten = crate::choices::forgotten(&input.choices, stacks)?;
        let handovers = handover::find(stacks);
        let handed_over: HashSet<_> = handovers.iter().map(|&(holder, _)| holder).collect();
        let study = |stack: &'a Stack<'a>| {
            let history = History::of(stack);
            let acknowledged = history.acknowledged(stack);
            let intent = Intent {
                pairs: chosen.iter().copied().filter(|(old, _)| old.stack == stack.index).collect(),
                other_ends: history.dangling_ends(stack),
                spoken_for: acknowledged
                    .iter()
                    .chain(&forgotten)
                    .chain(&handed_over)
                    .copied()
                    .collect(),
            };
            (
                matching::within(stack, input.settings, &intent),
                cascade::causes(stack),
                acknowledged,
                history,
            )
        };
        // A pool of threads costs more than one plan gains from it.
        let studies: Vec<_> = match stacks {
            [only] => vec![study(only)],
            _ => stacks.par_iter().map(study).collect(),
        };
        let mut context = Context {
            input,
            stacks,
            histories: Vec::new(),
            changed_modules: ChangedModule::all(input, stacks),
            matching: Matching::default(),
            directions: handovers.iter().map(|(old, new)| (old.stack, new.stack)).collect(),
            handovers,
            handed_over,
            causes: HashMap::default(),
            acknowledged: HashSet::default(),
            forgotten,
            pair_by_old: HashMap::default(),
            paired_news: HashSet::default(),
            accounted_for: OnceLock::new(),
        };
        for (matching, causes, acknowledged, history) in studies {
            context.add_pairs(matching.pairs);
            context.matching.ties.extend(matching.ties);
            context.matching.near_misses.extend(matching.near_misses);
            context.causes.extend(causes);
            context.acknowledged.extend(acknowledged);
            context.histories.push(history);
        }
        if stacks.len() > 1 {
            context.pair_across_states();
        }
        Ok(context)
    }

    fn pair_across_states(&mut self) {
        let (mut going, mut coming) = (Vec::new(), Vec::new());
        for (id, change) in
            self.stacks.iter().flat_map(Stack::objects).filter(|(_, change)| !change.deposed)
        {
            let is_taken = || {
                self.pair_of(id).is_some()
                    || self.handed_over.contains(&id)
                    || self.acknowledged.contains(&id)
            };
            match change.action {
                Action::Delete | Action::Forget if !is_taken() => going.push(id),
                Action::Create if !self.is_paired_new(id) => coming.push(id),
                _ => {}
            }
        }
        let mut once = HashSet::default();
        let imported: Vec<_> = self
            .handovers
            .iter()
            .copied()
            .filter(|it| once.insert(it.0) && once.insert(it.1))
            .collect();
        self.add_pairs(
            matching::across(self.stacks, [&going, &coming], &imported, self.input.settings).pairs,
        );
    }

    fn add_pairs(&mut self, pairs: Vec<Pair<'a>>) {
        for pair in pairs {
            self.pair_by_old.insert(pair.old, self.matching.pairs.len());
            self.paired_news.insert(pair.new);
            self.directions.insert((pair.old.stack, pair.new.stack));
            self.matching.pairs.push(pair);
        }
    }

    pub fn change(&self, id: ObjectId) -> &'a Change<'a> {
        &self.stacks[id.stack].plan.changes[id.change]
    }

    /// The address by which findings know an object: the stored one, if it exists.
    pub fn address(&self, id: ObjectId) -> &'a Address {
        self.change(id).stored_address()
    }

    /// The address that the configuration has for an entry.
    pub fn target(&self, id: ObjectId) -> &'a Address {
        &self.change(id).address
    }

    pub fn pair_of(&self, old: ObjectId) -> Option<&Pair<'a>> {
        self.pair_by_old.get(&old).map(|&position| &self.matching.pairs[position])
    }

    pub fn hands_over(&self, from_stack: usize, to_stack: usize) -> bool {
        self.directions.contains(&(from_stack, to_stack))
    }

    pub fn is_paired_new(&self, new: ObjectId) -> bool {
        self.paired_news.contains(&new)
    }

    pub fn objects(&self) -> impl Iterator<Item = (ObjectId, &'a Change<'a>)> + use<'a> {
        self.stacks.iter().flat_map(Stack::objects)
    }

    /// The labels that the changed modules' `moved` and `removed` blocks speak for.
    pub fn accounted_for(&self) -> &HashSet<SmolStr> {
        self.accounted_for.get_or_init(|| source_change::accounted_for(&self.changed_modules))
    }

    /// The changed modules that no plan covers, of which only the source can speak.
    pub fn unplanned_modules(&self) -> impl Iterator<Item = &ChangedModule<'a>> {
        // A plan whose root is not known may cover any of them.
        let is_certain = self.stacks.iter().all(|stack| stack.root.is_some());
        self.changed_modules.iter().filter(move |module| is_certain && !module.is_planned)
    }
}
