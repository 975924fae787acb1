//! The modules that the change edits, and what their source alone shows.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use smol_str::SmolStr;
use stayput_terraform::config::{Block, Module};
use stayput_terraform::plan::Tool;
use stayput_terraform::{Address, Step, Tree};

use crate::history::{Written, written};
use crate::matching::{Renames, block_fingerprint, block_references};
use crate::stack::{SourceModule, Stack, Trees};
use crate::{Input, roots};

pub struct ChangedModule<'a> {
    pub directory: &'a str,
    pub head: &'a Module,
    /// `None` for a new module.
    pub base: Option<&'a Module>,
    /// Another directory, if the change moves or copies the module and points a call at the new one.
    pub base_directory: String,
    pub trees: Trees<'a>,
    pub tool: Tool,
    /// Some plan that was read covers it.
    pub is_planned: bool,
    /// The head's `moved` blocks.
    pub moved: Vec<Written<'a>>,
}

/// A block that the change deletes, and the one that takes its place.
pub struct Rename<'a> {
    pub from: Address,
    pub to: Address,
    /// In this module: the new block, or the call that leads to it.
    pub block: &'a Block,
}

impl<'a> ChangedModule<'a> {
    pub fn all(input: &Input<'a>, stacks: &[Stack<'a>]) -> Vec<Self> {
        let Some((head, base)) = input.head.zip(input.base) else { return Vec::new() };
        let trees = Trees { head: input.head, base: input.base };
        let mut planned: HashMap<&str, Tool> = HashMap::default();
        for stack in stacks {
            let modules = stack.head.iter().flat_map(SourceModule::walk);
            planned.extend(modules.map(|(_, module)| (module.directory.as_str(), stack.plan.tool)));
        }
        let changed =
            head.module_directories().filter(|directory| !head.same_directory(base, directory));
        let layout = std::cell::LazyCell::new(|| roots::Layout::new(head, input.settings));
        let relevant: Vec<_> =
            changed.filter(|it| planned.contains_key(it) || !layout.is_aside(it)).collect();
        // Whoever has `.tofu` files uses OpenTofu, and for everyone else it makes no difference.
        let tool = |directory: &str| planned.get(directory).copied().unwrap_or(Tool::OpenTofu);
        let mut former = former_directories(&relevant, [base, head], tool);
        let read = |directory: &'a str| {
            let (tool, is_planned) = (tool(directory), planned.contains_key(directory));
            let base_directory =
                former.remove(directory).flatten().unwrap_or_else(|| directory.to_owned());
            let (head, base) = (head.module(directory, tool)?, base.module(&base_directory, tool));
            let moved = written("moved", &Address::default(), head, base);
            Some(ChangedModule {
                directory,
                head,
                base,
                base_directory,
                trees,
                tool,
                is_planned,
                moved,
            })
        };
        relevant.into_iter().filter_map(read).collect()
    }

    /// Both sides, if neither has a file that could not be parsed and whose blocks would seem deleted.
    pub fn sides(&self) -> Option<(&'a Module, &'a Module)> {
        self.base
            .filter(|base| base.problems.is_empty() && self.head.problems.is_empty())
            .map(|base| (base, self.head))
    }

    pub fn head_source(&self) -> Option<SourceModule<'a>> {
        SourceModule::of_root(self.trees.head?, self.directory, self.tool)
    }

    pub fn base_source(&self) -> Option<SourceModule<'a>> {
        SourceModule::of_root(self.trees.base?, &self.base_directory, self.tool)
    }

    /// The resources and module calls that both sides declare.
    pub fn kept(&self) -> impl Iterator<Item = (Address, &'a Block, &'a Block)> {
        let sides = self.sides().into_iter();
        sides.flat_map(|(base, head)| {
            stateful(base).filter_map(|(label, old)| Some((address(label), old, head.get(label)?)))
        })
    }

    pub fn deleted(&self) -> impl Iterator<Item = (Address, &'a Block)> {
        let sides = self.sides().into_iter();
        sides.flat_map(|(base, head)| {
            stateful(base).filter(|it| head.get(it.0).is_none()).map(|it| (address(it.0), it.1))
        })
    }

    /// Deleted blocks that come back unchanged under one other label, here or in a newly called module.
    pub fn renames(&self) -> Vec<Rename<'a>> {
        let Some((base, head)) = self.sides().filter(|_| self.deleted().next().is_some()) else {
            return Vec::new();
        };
        let mut alike: BTreeMap<(SmolStr, u64), [Vec<_>; 2]> = BTreeMap::new();
        let mut add = |side: usize, address: Address, block: &'a Block| {
            alike.entry((address.kind().into(), block_fingerprint(block))).or_default()[side]
                .push((address, block));
        };
        self.deleted().for_each(|(address, block)| add(0, address, block));
        for (path, source) in self.head_source().iter().flat_map(SourceModule::walk) {
            let is_new_call = path.first().is_some_and(|call| base.get(&call.label).is_none());
            if (path.is_empty() || is_new_call)
                && !path.first().is_some_and(|call| is_repeated(head, call))
            {
                let added = stateful(source.module)
                    .filter(|(label, _)| is_new_call || base.get(label).is_none());
                added.for_each(|(label, block)| {
                    add(1, Address::join(&path, &address(label)), block)
                });
            }
        }
        let references = Renames::between(base, head);
        let is_supported = |from: &Address, to: &Address| {
            let both_used = references.used[0].contains(from.label())
                && references.used[1].contains(to.label());
            to.len() > 1
                || !both_used
                || references.in_step.contains(&(from.label().into(), to.label().into()))
        };
        let mut pairs: Vec<_> = (alike.values())
            .filter(|[olds, news]| olds.len() == 1 && news.len() == 1)
            .map(|[olds, news]| (&olds[0], &news[0]))
            .filter(|(old, new)| {
                repetition(old.1) == repetition(new.1) && is_supported(&old.0, &new.0)
            })
            .collect();
        // The child of a parent that is really new is new too.
        loop {
            let renamed: HashSet<_> =
                pairs.iter().map(|(old, new)| (old.0.label(), new.0.label())).collect();
            let known = pairs.len();
            pairs.retain(|(old, new)| {
                let mut parents = block_references(old.1).into_iter().zip(block_references(new.1));
                parents.all(|(a, b)| (a == b && new.0.len() == 1) || renamed.contains(&(&*a, &*b)))
            });
            if pairs.len() == known {
                break;
            }
        }
        let rename = |(old, new): (&(Address, &Block), &(Address, &Block))| {
            Some(Rename {
                from: old.0.clone(),
                to: new.0.clone(),
                block: head.get(&new.0[0].label)?,
            })
        };
        pairs.into_iter().filter_map(rename).collect()
    }
}

/// For each new directory, the one that its calls used to name. `None` where they named several.
fn former_directories(
    changed: &[&str],
    [base, head]: [&Tree; 2],
    tool: impl Fn(&str) -> Tool,
) -> HashMap<String, Option<String>> {
    let mut former = HashMap::<_, Option<String>>::default();
    let mut callers = Vec::from_iter(changed.iter().map(|&it| (it.to_owned(), it.to_owned())));
    while let Some((old, new)) = callers.pop() {
        let tool = tool(&new);
        let Some((before, after)) = base.module(&old, tool).zip(head.module(&new, tool)) else {
            continue;
        };
        let sources = after.calls().filter_map(|(label, call)| {
            Some((before.get(label)?.local_source(&old)?, call.local_source(&new)?))
        });
        for (from, to) in sources.filter(|(from, to)| from != to) {
            let mut calls = head.module(&to, tool).into_iter().flat_map(Module::calls);
            let is_wrapper = calls.any(|(_, call)| call.local_source(&to).as_ref() == Some(&from));
            if is_wrapper || base.module(&to, tool).is_some() {
                continue;
            }
            let known = former.entry(to.clone()).or_insert_with(|| {
                callers.push((from.clone(), to));
                Some(from.clone())
            });
            known.take_if(|known| *known != from);
        }
    }
    former
}

/// The labels that any `moved` or `removed` block of these modules starts from, at any level.
pub fn accounted_for(modules: &[ChangedModule]) -> HashSet<SmolStr> {
    let blocks = modules
        .iter()
        .flat_map(|module| module.head.blocks("moved").chain(module.head.blocks("removed")));
    let sources = blocks.filter_map(|block| {
        block.address("from").or_else(|| block.body.get("from")?.as_text()?.parse().ok())
    });
    sources
        .flat_map(|from| from.iter().map(|step| step.label.clone()).collect::<Vec<_>>())
        .collect()
}

/// `count`, `for_each`, or neither.
pub fn repetition(block: &Block) -> Option<&'static str> {
    ["count", "for_each"].into_iter().find(|name| block.body.get(name).is_some())
}

fn is_repeated(module: &Module, call: &Step) -> bool {
    module.get(&call.label).and_then(repetition).is_some()
}

fn stateful(module: &Module) -> impl Iterator<Item = (&SmolStr, &Block)> {
    module.declared().filter(|(_, block)| block.kind == "resource" || block.kind == "module")
}

fn address(label: &SmolStr) -> Address {
    Address::from_iter([Step { label: label.clone(), key: None }])
}
