//! Small random configurations, states and `moved` blocks, from few names so that they collide.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use rand::prelude::*;
use stayput_analysis::model::{Declared, Statement};
use stayput_terraform::{Address, Key, Step};

const RESOURCES: [&str; 3] = ["terraform_data.a", "terraform_data.b", "terraform_data.c"];
const CALLS: [&str; 2] = ["module.m", "module.n"];
const MAX_CALLS: usize = 2;

/// The keys of each block, by its keyless address.
type Blocks = BTreeMap<Address, Vec<Option<Key>>>;

#[derive(Debug)]
pub struct Scenario {
    pub seed: u64,
    /// The module call that it lives under, so that one plan can hold many.
    pub top: Address,
    blocks: Blocks,
    pub stored: Vec<Address>,
    pub statements: Vec<Statement>,
}

fn child(parent: &[Step], label: &str, key: Option<Key>) -> Address {
    Address::join(parent, &[Step { label: label.into(), key }])
}

fn keys(rng: &mut StdRng) -> Vec<Option<Key>> {
    let name = |name: &str| Some(Key::Name(name.into()));
    match rng.random_range(0..7) {
        0 => vec![Some(Key::Index(0))],
        1 => vec![Some(Key::Index(0)), Some(Key::Index(1))],
        2 => vec![name("x")],
        3 => vec![name("x"), name("y")],
        _ => vec![None],
    }
}

fn add_blocks(rng: &mut StdRng, module: &Address, blocks: &mut Blocks) {
    let calls = if module.len() <= MAX_CALLS { &CALLS[..] } else { &[] };
    for label in RESOURCES.iter().chain(calls) {
        if rng.random_bool(0.45) {
            let block = child(module, label, None);
            blocks.insert(block.clone(), keys(rng));
            if block.is_module() {
                add_blocks(rng, &block, blocks);
            }
        }
    }
}

/// Instances of modules and of resources.
fn instances(top: &Address, blocks: &Blocks) -> Vec<Address> {
    let mut all = vec![top.clone()];
    for (block, keys) in blocks {
        let holders =
            Vec::from_iter(all.iter().filter(|it| it.same_block(block.parent())).cloned());
        for holder in holders {
            all.extend(keys.iter().map(|key| child(&holder, block.label(), key.clone())));
        }
    }
    all
}

impl Scenario {
    pub fn new(seed: u64) -> Scenario {
        Scenario::numbered(seed, seed)
    }

    pub fn numbered(seed: u64, number: u64) -> Scenario {
        let rng = &mut StdRng::seed_from_u64(seed);
        let top = child(&[], &format!("module.s{number}"), None);
        let [before, blocks] = [(); 2].map(|()| {
            let mut blocks = Blocks::new();
            add_blocks(rng, &top, &mut blocks);
            blocks
        });
        let old = instances(&top, &before);
        let stored = old.iter().filter(|it| !it.is_module()).cloned().collect();
        let mut scenario = Scenario { seed, top, blocks, stored, statements: Vec::new() };
        let mut sources = old;
        let mut targets = instances(&scenario.top, &scenario.blocks);
        for _ in 0..rng.random_range(0..10) {
            let Some(statement) = scenario.statement(rng, &sources, &targets) else { continue };
            let moved = Vec::from_iter(sources.iter().filter_map(|it| statement.moves(it)));
            targets.extend(moved.iter().cloned());
            sources.extend(moved);
            scenario.statements.push(statement);
        }
        scenario
    }

    fn statement(
        &self,
        rng: &mut StdRng,
        sources: &[Address],
        targets: &[Address],
    ) -> Option<Statement> {
        let mut from = sources.choose(rng)?.clone();
        let labels = if from.is_module() { &CALLS[..] } else { &RESOURCES[..] };
        let mut to = match rng.random_range(0..3) {
            0 => child(from.parent(), labels.choose(rng)?, keys(rng).pop()?),
            1 => from.with_key(keys(rng).pop()?),
            _ => {
                targets.iter().filter(|it| it.is_module() == from.is_module()).choose(rng)?.clone()
            }
        };
        if rng.random_bool(0.4) {
            (from, to) = (from.with_key(None), to.with_key(None));
        }
        // The tools move a module into its own child any number of times over.
        if from.len() < to.len() && from.contains_block(&to) {
            return None;
        }
        let can_declare = |&depth: &usize| {
            let module = Address::from(&from[..depth]).block();
            module.contains_block(&to) && (depth == 1 || self.blocks.contains_key(&module))
        };
        let depth = (1..from.len().min(to.len())).filter(can_declare).choose(rng)?;
        let module = Address::from(&from[..depth]).block();
        Some(Statement { module, from: from[depth..].into(), to: to[depth..].into() })
    }

    pub fn declared(&self) -> Declared {
        Declared::new(instances(&self.top, &self.blocks).iter(), self.blocks.keys().cloned())
    }

    /// The text of each module, by the calls that lead to it.
    pub fn sources(&self) -> BTreeMap<Address, String> {
        let modules = self.blocks.keys().filter(|block| block.is_module()).chain([&self.top]);
        let mut sources = BTreeMap::from_iter(modules.map(|it| (it.clone(), String::new())));
        for (block, keys) in &self.blocks {
            let text = sources.get_mut(block.parent()).unwrap();
            text.push_str(&declaration(block.last().unwrap(), keys));
        }
        for Statement { module, from, to } in &self.statements {
            let text = sources.get_mut(module).unwrap();
            writeln!(text, "moved {{\nfrom = {from}\nto = {to}\n}}").unwrap();
        }
        sources
    }
}

pub fn declaration(step: &Step, keys: &[Option<Key>]) -> String {
    let repetition = match keys[0] {
        None => String::new(),
        Some(Key::Index(_)) => format!("count = {}", keys.len()),
        Some(Key::Name(_)) => {
            let names = BTreeSet::from_iter(keys.iter().flatten().map(|key| format!("{key},")));
            format!("for_each = toset([{}])", String::from_iter(names))
        }
    };
    let name = step.name();
    if step.is_module() {
        format!("module \"{name}\" {{\nsource = \"./{name}\"\n{repetition}\n}}\n")
    } else {
        format!("resource \"terraform_data\" \"{name}\" {{\n{repetition}\n}}\n")
    }
}
