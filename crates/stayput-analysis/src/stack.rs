//! One plan, together with the source of its root module before and after the change.

use std::sync::OnceLock;

use foldhash::HashMap;
use smol_str::SmolStr;
use stayput_terraform::config::{Block, Module};
use stayput_terraform::plan::{Change, Tool};
use stayput_terraform::{Address, Plan, Step, Tree};

use crate::{Input, Location, PlanInput, roots};

/// Bounds the walk through modules that call each other, which Terraform itself refuses.
const MAX_MODULES: usize = 20_000;

/// One entry of one plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId {
    pub stack: usize,
    pub change: usize,
}

pub struct Stack<'a> {
    pub index: usize,
    pub name: &'a str,
    pub plan: &'a Plan<'a>,
    pub root: Option<String>,
    /// Equal for the states of one root module, which all get any block that is added to it.
    pub family: u64,
    pub head: Option<SourceModule<'a>>,
    pub trees: Trees<'a>,
    base: Option<SourceModule<'a>>,
    /// By the address's hash.
    by_address: OnceLock<HashMap<u64, usize>>,
}

#[derive(Clone, Copy)]
pub struct Trees<'a> {
    pub head: Option<&'a Tree>,
    pub base: Option<&'a Tree>,
}

/// A module in a tree, with the modules in that tree that it calls.
pub struct SourceModule<'a> {
    pub directory: String,
    pub module: &'a Module,
    children: HashMap<SmolStr, SourceModule<'a>>,
}

impl<'a> Stack<'a> {
    pub fn new(index: usize, given: &'a PlanInput<'a>, input: &Input<'a>) -> Self {
        let root = input
            .head
            .map_or(given.root.clone(), |head| roots::locate(given, head, input.settings));
        let trees = Trees { head: input.head, base: input.base };
        let head = root.as_deref().and_then(|root| trees.head_root(root, given.plan.tool));
        let family =
            root.as_ref().map(crate::hash::of).or_else(|| given.plan.configuration_digest());
        let base = root.as_deref().and_then(|root| trees.base_root(root, given.plan.tool));
        let (family, by_address) = (family.unwrap_or(index as u64), OnceLock::new());
        Stack {
            index,
            name: &given.name,
            plan: &given.plan,
            root,
            family,
            head,
            trees,
            base,
            by_address,
        }
    }

    pub fn base(&self) -> Option<&SourceModule<'a>> {
        self.base.as_ref()
    }

    /// The base's side of a module of the head: its directory's, or else what the same calls led to.
    pub fn base_of(&self, calls: &[Step], directory: &str) -> Option<&'a Module> {
        let same_directory = self.trees.base_module(directory, self.plan.tool);
        same_directory.or_else(|| Some(self.base()?.descend(calls)?.module))
    }

    pub fn id(&self, change: usize) -> ObjectId {
        ObjectId { stack: self.index, change }
    }

    /// The plan's entries for managed objects.
    pub fn objects(&self) -> impl Iterator<Item = (ObjectId, &'a Change<'a>)> {
        let numbered = self.plan.changes.iter().enumerate();
        numbered
            .filter(|(_, change)| change.is_managed())
            .map(|(number, change)| (self.id(number), change))
    }

    /// The entry for the live object at an address, after the plan's moves.
    pub fn at(&self, address: &[Step]) -> Option<ObjectId> {
        let by_address = self.by_address.get_or_init(|| {
            let live = self.plan.changes.iter().enumerate().filter(|(_, change)| !change.deposed);
            live.map(|(number, change)| (crate::hash::of(&*change.address), number)).collect()
        });
        let found = by_address
            .get(&crate::hash::of(address))
            .filter(|&&change| *self.plan.changes[change].address == *address);
        found.map(|&change| self.id(change))
    }

    /// Whether the planned configuration has the resource or module block, if that can be told.
    pub fn declares(&self, address: &[Step]) -> Option<bool> {
        let configuration = self.plan.configuration();
        match configuration.is_known {
            true => Some(configuration.block(address).is_some()),
            false => self.head.as_ref()?.declares(address),
        }
    }

    /// The deepest block on the way to an address that the head's source has.
    pub fn locate(&self, address: &[Step]) -> Option<Location> {
        let head = self.head.as_ref()?;
        (1..=address.len())
            .rev()
            .find_map(|length| head.block(&address[..length]))
            .map(Location::of)
    }
}

impl<'a> Trees<'a> {
    pub fn head_root(self, root: &str, tool: Tool) -> Option<SourceModule<'a>> {
        SourceModule::of_root(self.head?, root, tool)
    }

    pub fn base_root(self, root: &str, tool: Tool) -> Option<SourceModule<'a>> {
        let directory = roots::module_directory(root, self.base?)?;
        SourceModule::load(
            directory,
            &|directory| self.base_module(directory, tool),
            &mut Vec::new(),
            &mut 0,
        )
    }

    /// A directory that the change leaves alone is parsed once, for both sides.
    pub fn base_module(self, directory: &str, tool: Tool) -> Option<&'a Module> {
        let base = self.base?;
        self.head
            .filter(|head| head.same_directory(base, directory))
            .unwrap_or(base)
            .module(directory, tool)
    }
}

impl<'a> SourceModule<'a> {
    pub fn of_root(tree: &'a Tree, root: &str, tool: Tool) -> Option<Self> {
        let directory = roots::module_directory(root, tree)?;
        Self::load(directory, &|directory| tree.module(directory, tool), &mut Vec::new(), &mut 0)
    }

    fn load(
        directory: String,
        read: &dyn Fn(&str) -> Option<&'a Module>,
        callers: &mut Vec<String>,
        loaded: &mut usize,
    ) -> Option<Self> {
        *loaded += 1;
        let module =
            read(&directory).filter(|_| *loaded <= MAX_MODULES && !callers.contains(&directory))?;
        callers.push(directory.clone());
        let children = module
            .calls()
            .filter_map(|(label, call)| {
                Some((
                    label.clone(),
                    Self::load(call.local_source(&directory)?, read, callers, loaded)?,
                ))
            })
            .collect();
        callers.pop();
        Some(SourceModule { directory, module, children })
    }

    /// The module that these calls lead to, unless one of them leaves the repository.
    pub fn descend(&self, calls: &[Step]) -> Option<&Self> {
        calls.iter().try_fold(self, |module, call| module.children.get(&call.label))
    }

    pub fn block(&self, address: &[Step]) -> Option<&'a Block> {
        let (last, calls) = address.split_last()?;
        self.descend(calls)?.module.get(&last.label)
    }

    /// `None` inside a remote module, or where a file could not be parsed.
    pub fn declares(&self, address: &[Step]) -> Option<bool> {
        let Some((first, rest)) = address.split_first() else { return Some(true) };
        match self.module.get(&first.label) {
            None => self.module.problems.is_empty().then_some(false),
            Some(_) if rest.is_empty() => Some(true),
            Some(_) => self.children.get(&first.label)?.declares(rest),
        }
    }

    /// This module and all below it, each with the calls that lead to it.
    pub fn walk(&self) -> Vec<(Address, &Self)> {
        let mut found = vec![(Address::default(), self)];
        let mut next = 0;
        while let Some((path, module)) = found.get(next).cloned() {
            let below = module.module.calls().filter_map(|(label, _)| {
                Some((
                    Address::join(&path, &[Step { label: label.clone(), key: None }]),
                    module.children.get(label)?,
                ))
            });
            found.extend(below);
            next += 1;
        }
        found
    }
}

impl Location {
    /// A block's first line, rebuilt from its labels so that no value on that line is shown.
    pub(crate) fn of(block: &Block) -> Location {
        let labels: String = block
            .labels
            .iter()
            .map(|label| format!(" {}", stayput_terraform::address::Quoted(label)))
            .collect();
        Location {
            file: block.file.to_string(),
            line: block.line,
            excerpt: format!("{}{labels} {{", block.kind),
        }
    }
}
