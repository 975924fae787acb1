//! Pull requests described as data, from which the plans, the source and the right answer all follow.

mod plan;
pub mod shapes;
mod source;

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value};
use stayput_testkit::Files;

use crate::answer::Answer;

type Attributes = Map<String, Value>;

pub struct PullRequest {
    pub roots: Vec<Root>,
    /// The rules that must report an error or a warning.
    rules: &'static [&'static str],
}

pub struct Root {
    dir: String,
    base: Configuration,
    head: Configuration,
}

#[derive(Clone, Default, PartialEq)]
struct Configuration {
    blocks: Vec<Block>,
    moved: Vec<(String, String)>,
}

#[derive(Clone, PartialEq)]
struct Block {
    kind: &'static str,
    label: String,
    repetition: Repetition,
    instances: Vec<Instance>,
    /// Arguments that hold the ID of a block in the same module instance, with that block's address.
    links: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Repetition {
    Once,
    Count,
    ForEach,
    /// Once in each instance of this module call.
    Module(&'static str),
}

#[derive(Clone, PartialEq)]
struct Instance {
    key: String,
    /// Stands for the real object: one serial at two addresses is a move.
    serial: u64,
    arguments: Attributes,
}

#[derive(Clone, Copy)]
struct Object<'a> {
    block: &'a Block,
    instance: &'a Instance,
}

impl Block {
    fn address(&self) -> String {
        format!("{}.{}", self.kind, self.label)
    }

    fn call(&self) -> Option<&'static str> {
        if let Repetition::Module(call) = self.repetition { Some(call) } else { None }
    }
}

impl Object<'_> {
    fn module(self) -> Option<String> {
        self.block.call().map(|call| format!("module.{call}[{:?}]", self.instance.key))
    }

    fn index(self) -> Option<String> {
        match self.block.repetition {
            Repetition::Count => Some(self.instance.key.clone()),
            Repetition::ForEach => Some(format!("{:?}", self.instance.key)),
            Repetition::Once | Repetition::Module(_) => None,
        }
    }

    fn sibling(self, block: &str) -> String {
        self.module().map_or_else(|| block.to_owned(), |module| format!("{module}.{block}"))
    }

    fn address(self) -> String {
        self.sibling(&self.block.address())
            + &self.index().map(|index| format!("[{index}]")).unwrap_or_default()
    }
}

impl Configuration {
    fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        self.blocks.iter().flat_map(|block| {
            block.instances.iter().map(move |instance| Object { block, instance })
        })
    }

    /// The module call, of which there is at most one.
    fn call(&self) -> Option<&'static str> {
        self.blocks.iter().find_map(Block::call)
    }
}

impl Root {
    pub fn plan_file(&self) -> String {
        format!("plans/{}.json", self.dir.replace('/', "-"))
    }

    pub fn plan_argument(&self) -> String {
        format!("{}={}", self.dir, self.plan_file())
    }

    fn answer_into(&self, answer: &mut Answer) {
        let changes = plan::changes(self);
        let created = changes
            .iter()
            .filter(|change| change.before.is_none())
            .filter_map(|change| change.after);
        let created: HashMap<_, _> = created.map(|new| (new.instance.serial, new)).collect();
        for old in
            changes.iter().filter(|change| change.destroys()).filter_map(|change| change.before)
        {
            answer.destroys.insert((self.plan_file(), old.address()));
            if let Some(new) = created.get(&old.instance.serial) {
                answer.moves.insert((self.plan_file(), old.address(), new.address()));
            }
        }
    }
}

impl PullRequest {
    /// Only these have plans.
    pub fn changed_roots(&self) -> impl Iterator<Item = &Root> {
        self.roots.iter().filter(|root| root.base != root.head)
    }

    pub fn answer_for<'a>(&self, roots: impl IntoIterator<Item = &'a Root>) -> Answer {
        let rules = self.rules.iter().map(|&rule| rule.to_owned()).collect();
        let mut answer = Answer { rules, moves: BTreeSet::new(), destroys: BTreeSet::new() };
        roots.into_iter().for_each(|root| root.answer_into(&mut answer));
        answer
    }

    pub fn answer(&self) -> Answer {
        self.answer_for(self.changed_roots())
    }

    pub fn base(&self) -> Files {
        self.roots.iter().flat_map(|root| source::files(&root.dir, &root.base)).collect()
    }

    pub fn head(&self) -> Files {
        self.roots.iter().flat_map(|root| source::files(&root.dir, &root.head)).collect()
    }

    pub fn write_plans(&self, dir: &Path) -> Result<()> {
        fs::create_dir_all(dir.join("plans"))?;
        for root in self.changed_roots() {
            let mut file = BufWriter::new(File::create(dir.join(root.plan_file()))?);
            plan::write(&mut file, root)?;
            file.flush()?;
        }
        Ok(())
    }
}
