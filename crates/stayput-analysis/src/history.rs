//! The `moved` and `removed` blocks in the source, and which of them the change adds or deletes.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use stayput_terraform::Address;
use stayput_terraform::config::{Block, Module};
use stayput_terraform::plan::Change;

use crate::model::{self, Declared, Landing, Statement};
use crate::stack::{ObjectId, Stack};

/// The blocks that apply to one state.
#[derive(Default)]
pub struct History<'a> {
    pub moved: Vec<Written<'a>>,
    /// A `removed` block has no `to`.
    pub removed: Vec<Written<'a>>,
    landings: OnceLock<HashMap<ObjectId, Landing>>,
}

#[derive(Clone)]
pub struct Written<'a> {
    pub statement: Statement,
    pub block: &'a Block,
    /// True as well where there is no base to compare with.
    pub is_added: bool,
}

/// A module's well-formed blocks of one kind, as declared by the calls in `path`.
pub fn written<'a>(
    kind: &'static str,
    path: &Address,
    module: &'a Module,
    other: Option<&Module>,
) -> Vec<Written<'a>> {
    let ends = |block: &Block| {
        Some((
            block.address("from")?,
            if kind == "moved" { block.address("to")? } else { Address::default() },
        ))
    };
    let is_unchanged = other.is_some_and(|other| std::ptr::eq(other, module));
    let known: HashSet<_> = other
        .filter(|_| !is_unchanged)
        .iter()
        .flat_map(|it| it.blocks(kind))
        .filter_map(ends)
        .collect();
    let blocks = module.blocks(kind).filter_map(|block| {
        let ends = ends(block)?;
        let is_added = !is_unchanged && !known.contains(&ends);
        Some(Written {
            statement: Statement { module: path.clone(), from: ends.0, to: ends.1 },
            block,
            is_added,
        })
    });
    blocks.collect()
}

impl<'a> History<'a> {
    pub fn of(stack: &Stack<'a>) -> Self {
        let mut history = History::default();
        for (path, source) in stack.head.iter().flat_map(|head| head.walk()) {
            for (kind, list) in [("moved", &mut history.moved), ("removed", &mut history.removed)] {
                if source.module.blocks(kind).next().is_some() {
                    let base = stack.base_of(&path, &source.directory);
                    list.extend(written(kind, &path, source.module, base));
                }
            }
        }
        history
    }

    /// The `moved` blocks that took an object to where the plan has it, by their place in `moved`.
    /// `None` if they do not account for that, as when a remote module moved it.
    pub fn route(&self, stack: &Stack, id: ObjectId) -> Option<&[usize]> {
        let landings = self.landings.get_or_init(|| {
            let moved: Vec<_> =
                stack.objects().filter(|(_, change)| change.previous_address.is_some()).collect();
            let statements: Vec<_> = self.moved.iter().map(|it| it.statement.clone()).collect();
            let stored: Vec<_> = moved.iter().map(|(_, change)| change.stored_address()).collect();
            let declared = declared(stack, moved.iter().map(|(_, change)| *change));
            let landings = model::simulate(&statements, &stored, &declared, stack.plan.tool)
                .unwrap_or_default();
            let agreed = moved
                .iter()
                .zip(landings)
                .filter(|((_, change), landing)| landing.address == change.address);
            agreed.map(|((id, _), landing)| (*id, landing)).collect()
        });
        match stack.plan.changes[id.change].previous_address {
            Some(_) => landings.get(&id).map(|landing| &landing.via[..]),
            None => Some(&[]),
        }
    }

    /// For each end of a new `moved` block, its other end, if that names nothing in the plan.
    pub fn dangling_ends(&self, stack: &Stack) -> HashMap<Address, Address> {
        let added: Vec<_> = self.moved.iter().filter(|it| it.is_added).collect();
        let (mut stored, mut declared) = (HashSet::default(), HashSet::default());
        for (_, change) in stack.objects().filter(|_| !added.is_empty()) {
            stored.extend(change.is_stored().then(|| change.stored_address().block()));
            declared.extend(change.action.is_declared().then(|| change.address.block()));
        }
        let mut ends = HashMap::default();
        for (from, to) in added.iter().map(|it| (it.from_block(), it.to_block())) {
            ends.extend((!declared.contains(&to)).then(|| (from.clone(), to.clone())));
            ends.extend((!stored.contains(&from)).then_some((to, from)));
        }
        ends
    }

    /// The destroys that a `removed` block asks for in so many words.
    pub fn acknowledged(&self, stack: &Stack) -> HashSet<ObjectId> {
        let says_destroy = |it: &&Written| {
            it.block.lifecycle("destroy").and_then(|it| it.expr.as_bool()) == Some(true)
        };
        let blocks: HashSet<Address> =
            self.removed.iter().filter(says_destroy).map(Written::from_block).collect();
        let is_covered = |address: &Address| {
            (1..=address.len()).any(|end| blocks.contains(&address.block()[..end]))
        };
        let destroyed =
            stack.objects().filter(|(_, change)| !blocks.is_empty() && change.action.destroys());
        destroyed.filter(|(_, change)| is_covered(&change.address)).map(|(id, _)| id).collect()
    }
}

impl Written<'_> {
    /// The block that `from` names, from the root module down.
    #[expect(clippy::wrong_self_convention, reason = "`from` is the argument's name")]
    pub fn from_block(&self) -> Address {
        Address::join(&self.statement.module, &self.statement.from).block()
    }

    pub fn to_block(&self) -> Address {
        Address::join(&self.statement.module, &self.statement.to).block()
    }

    /// The same for every state that the block applies to.
    pub fn place(&self) -> *const Block {
        self.block
    }
}

/// What the head declares, as far as these entries of its plan show.
pub fn declared<'c>(
    stack: &Stack,
    changes: impl Iterator<Item = &'c Change<'c>> + Clone,
) -> Declared {
    let instances =
        changes.filter(|change| change.action.is_declared()).map(|change| &change.address);
    let mut blocks: HashSet<Address> = HashSet::default();
    let mut last: Option<&Address> = None;
    for address in instances
        .clone()
        .filter(|address| !last.replace(address).is_some_and(|it| it.same_block(address)))
    {
        blocks.extend((1..=address.len()).map(|end| Address::from(&address[..end]).block()));
    }
    blocks.extend(
        stack
            .head
            .iter()
            .flat_map(|head| head.walk())
            .map(|(path, _)| path)
            .filter(|path| !path.is_empty()),
    );
    Declared::new(instances, blocks.into_iter())
}
