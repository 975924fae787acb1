//! Evaluates a configuration far enough to tell which instance an unknown argument refers to, through
//! variables, locals and outputs. Whatever cannot be worked out is unknown, never a guess.

mod expression;
mod functions;
mod origin;
mod references;
mod sym;

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashMap;
use smol_str::SmolStr;
use stayput_terraform::config::{self, Access, Attribute, Block, Body, Expr, Module};
use stayput_terraform::{Address, Key, Plan, Step, Tree, Value, source};

pub use sym::{Link, Origin, Sym};

use crate::stack::{SourceModule, Stack};

/// Steps allowed, beyond those for each change, before everything further counts as unknown.
const FUEL: usize = 3_000_000;
const FUEL_PER_CHANGE: usize = 500;
const MAX_DEPTH: usize = 120;

pub struct Evaluator<'a> {
    plan: Option<&'a Plan<'a>>,
    source: Option<&'a SourceModule<'a>>,
    root_variables: HashMap<SmolStr, Sym>,
    scopes: Vec<Scope<'a>>,
    scope_by_path: HashMap<Address, Option<usize>>,
    instances: Option<references::Instances<'a>>,
    /// Variables, locals, outputs, resources and module calls, by scope.
    named: HashMap<(usize, SmolStr), Sym>,
    /// Expressions that do not depend on the instance, by scope and their place in memory.
    shared: HashMap<(usize, *const Expr), Sym>,
    large_origins: origin::Cache,
    /// Counts the reads of `count`, `each` and loop variables.
    instance_reads: usize,
    fuel: usize,
    depth: usize,
}

/// A module instance.
struct Scope<'a> {
    path: Address,
    module: &'a Module,
    /// The calling scope and the `module` block.
    caller: Option<(usize, &'a Block)>,
}

/// Where an expression is evaluated.
#[derive(Clone)]
struct Frame<'a> {
    scope: usize,
    instance: Option<(&'a Block, Step)>,
    bindings: Vec<(SmolStr, Sym)>,
}

impl<'a> Evaluator<'a> {
    /// Evaluates what was planned: from the head's source, and from the plan where that is missing.
    pub fn for_plan(stack: &'a Stack<'a>) -> Self {
        let variables = stack.plan.variables();
        let given = variables.members().iter().map(|(name, variable)| {
            (
                (**name).into(),
                Sym::from_value(variable.get("value").unwrap_or(&Value::Unknown), &Sym::opaque),
            )
        });
        Evaluator::new(Some(stack.plan), stack.head.as_ref(), given.collect())
    }

    /// Evaluates source alone, with the variables' defaults and the files that Terraform loads by itself.
    pub fn for_source(source: &'a SourceModule<'a>, tree: &Tree) -> Self {
        let mut evaluator = Evaluator::new(None, Some(source), HashMap::default());
        let loaded = tree
            .files_in(&source.directory)
            .filter_map(|file| Some((source::load_order(source::split(&file.path).1)?, file)));
        for file in BTreeMap::from_iter(loaded).into_values() {
            for variable in config::assignments(&file.path, &file.text) {
                let value = evaluator
                    .scope(&[])
                    .map(|scope| evaluator.evaluate(&variable.expr, &Frame::of(scope)));
                evaluator.root_variables.extend(value.map(|value| (variable.name, value)));
            }
            evaluator.shared.clear();
        }
        evaluator
    }

    fn new(
        plan: Option<&'a Plan<'a>>,
        source: Option<&'a SourceModule<'a>>,
        variables: HashMap<SmolStr, Sym>,
    ) -> Self {
        Evaluator {
            plan,
            source,
            root_variables: variables,
            scopes: Vec::new(),
            scope_by_path: HashMap::default(),
            instances: None,
            named: HashMap::default(),
            shared: HashMap::default(),
            large_origins: origin::Cache::default(),
            instance_reads: 0,
            fuel: FUEL + FUEL_PER_CHANGE * plan.map_or(0, |plan| plan.changes.len()),
            depth: 0,
        }
    }

    /// The block that declares an instance.
    pub fn block(&mut self, address: &[Step]) -> Option<&'a Block> {
        self.frame(address).map(|(block, _)| block)
    }

    /// Where an instance's argument or nested blocks come from. `None` if its block does not set them.
    pub fn origin_of(&mut self, address: &Address, name: &str) -> Option<Origin> {
        let (block, frame) = self.frame(address)?;
        let value = self.argument(&block.body, name, &frame)?;
        Some(self.origin([&value]))
    }

    /// Where the arguments of an instance come from, all together.
    pub fn origin_of_arguments(&mut self, address: &[Step]) -> Option<Origin> {
        let (block, frame) = self.frame(address)?;
        let value = self.body(&block.body, &frame);
        Some(self.origin([&value]))
    }

    /// The resource instances that a list of references names, as it stands in an instance's block.
    pub fn objects_in(&mut self, address: &Address, list: &Expr) -> Option<Vec<usize>> {
        let ((_, frame), Expr::List(references)) = (self.frame(address)?, list) else {
            return None;
        };
        let mut objects = Vec::new();
        for reference in references {
            let Expr::Reference(root, steps) = reference else { continue };
            // The attribute at the end, if any, would give its value instead of its object.
            let (mut object, rest) = self.resolve(root, steps, &frame);
            if let Some(Access::Index(key)) = rest.first() {
                let key = self.evaluate(key, &frame);
                object = self.index(&object, &key);
            }
            objects
                .extend(self.origin([&object]).links.iter().flat_map(|link| link.targets.iter()));
        }
        Some(objects)
    }

    /// An instance's argument, if it is a known string or number.
    pub fn argument_text(&mut self, address: &[Step], name: &str) -> Option<SmolStr> {
        let (block, frame) = self.frame(address)?;
        self.argument(&block.body, name, &frame)?.text()
    }

    pub fn origin_of_output(&mut self, name: &str) -> Option<Origin> {
        let root = self.scope(&[])?;
        let value = self.output(root, name);
        Some(self.origin([&value]))
    }

    pub fn root_text(&mut self, expr: &'a Expr) -> Option<SmolStr> {
        let frame = Frame::of(self.scope(&[])?);
        self.evaluate(expr, &frame).text()
    }

    /// What `each.value` is for a resource or module instance.
    pub fn each_value(&mut self, address: &[Step]) -> Option<Sym> {
        let (_, frame) = self.frame(address)?;
        Some(self.each(&frame))
    }

    /// The instances that a block's `count` or `for_each` makes, each with its `each.value`.
    pub fn repetition(&mut self, address: &[Step]) -> Option<Vec<(Key, Sym)>> {
        let (block, frame) = self.frame(address)?;
        self.keys(block, frame.scope)
    }

    fn frame(&mut self, address: &[Step]) -> Option<(&'a Block, Frame<'a>)> {
        let (last, calls) = address.split_last()?;
        let scope = self.scope(calls)?;
        let block = self.scopes[scope].module.get(&last.label)?;
        Some((block, Frame { instance: Some((block, last.clone())), ..Frame::of(scope) }))
    }

    fn scope(&mut self, path: &[Step]) -> Option<usize> {
        if let Some(known) = self.scope_by_path.get(path) {
            return *known;
        }
        let scope = self.new_scope(path).map(|scope| {
            self.scopes.push(scope);
            self.scopes.len() - 1
        });
        self.scope_by_path.insert(path.into(), scope);
        scope
    }

    fn new_scope(&mut self, path: &[Step]) -> Option<Scope<'a>> {
        let caller = match path.is_empty() {
            true => None,
            false => self.frame(path).map(|(call, frame)| (frame.scope, call)),
        };
        let written = self.source.and_then(|root| root.descend(path)).map(|it| it.module);
        let planned = || Some(&self.plan?.configuration().module(path)?.module);
        let module = written.filter(|module| module.problems.is_empty()).or_else(planned)?;
        Some(Scope { path: path.into(), module, caller })
    }

    fn keys(&mut self, block: &'a Block, scope: usize) -> Option<Vec<(Key, Sym)>> {
        let frame = Frame::of(scope);
        // A plan's configuration says only what a `count` or `for_each` refers to.
        let written = |name| block.body.get(name).filter(|expr| !matches!(expr, Expr::Mix(_)));
        if let Some(count) = written("count") {
            let count =
                self.evaluate(count, &frame).position().filter(|&count| self.spend(count))?;
            return Some((0..count as u64).map(|index| (Key::Index(index), Sym::Null)).collect());
        }
        let entries = match self.evaluate(written("for_each")?, &frame) {
            Sym::List(items) => Sym::Set(items).entries(),
            other => other.entries(),
        };
        entries?.into_iter().map(|(key, value)| Some((Key::Name(key.text()?), value))).collect()
    }

    fn argument(&mut self, body: &'a Body, name: &str, frame: &Frame<'a>) -> Option<Sym> {
        if let Some(expr) = body.get(name) {
            return Some(self.evaluate(expr, frame));
        }
        let nested =
            body.blocks.iter().filter(|block| block.labels.first().unwrap_or(&block.kind) == name);
        let values: Rc<[Sym]> = nested.map(|block| self.nested_block(block, frame)).collect();
        (!values.is_empty()).then_some(Sym::List(values))
    }

    fn nested_block(&mut self, block: &'a Block, frame: &Frame<'a>) -> Sym {
        let dynamic = block
            .labels
            .first()
            .zip(block.body.get("for_each"))
            .zip(block.body.blocks("content").next());
        let Some(((label, collection), content)) = dynamic else {
            return self.body(&block.body, frame);
        };
        let name = if let Some(Expr::Reference(name, _)) = block.body.get("iterator") {
            name
        } else {
            label
        };
        let collection = self.evaluate(collection, frame);
        let entries = collection
            .entries()
            .unwrap_or_else(|| vec![(Sym::opaque(), self.derived([&collection]))]);
        let repeated = entries.into_iter().map(|(key, value)| {
            let mut inner = frame.clone();
            inner
                .bindings
                .push((name.clone(), Sym::map([("key".into(), key), ("value".into(), value)])));
            self.body(&content.body, &inner)
        });
        Sym::List(repeated.collect())
    }

    fn body(&mut self, body: &'a Body, frame: &Frame<'a>) -> Sym {
        let argument = |it: &'a Attribute| (it.name.clone(), self.evaluate(&it.expr, frame));
        let mut values = vec![Sym::map(body.attributes.iter().map(argument))];
        values.extend(body.blocks.iter().map(|block| self.nested_block(block, frame)));
        Sym::List(values.into())
    }

    fn spend(&mut self, steps: usize) -> bool {
        let left = self.fuel.checked_sub(steps);
        self.fuel = left.unwrap_or(self.fuel);
        left.is_some()
    }
}

impl Frame<'_> {
    fn of(scope: usize) -> Self {
        Frame { scope, instance: None, bindings: Vec::new() }
    }

    fn key(&self) -> Option<&Key> {
        self.instance.as_ref()?.1.key.as_ref()
    }
}
