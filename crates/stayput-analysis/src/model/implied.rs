//! The moves that need no block: to `[0]` when `count` is added, and back when it is dropped.

use std::cell::LazyCell;

use stayput_terraform::plan::Tool;
use stayput_terraform::{Address, Key, Step};

use super::declared::{Declared, Repetition};
use super::selector::{Index, Shape};
use super::statement::{self, Statement};

pub(super) fn statements(
    written: &[Statement],
    stored: &[&Address],
    declared: &Declared,
    tool: Tool,
) -> Vec<Statement> {
    let mentions = LazyCell::new(|| mentions(written));
    let is_mentioned =
        |address: &[Step]| mentions.selecting(address).any(|lengths| lengths[0] == address.len());
    let imply = |from: &[Step]| {
        let key = from.last()?.key.as_ref();
        let (needed, to) = match key {
            None => (Repetition::Count, Some(Key::Index(0))),
            Some(Key::Index(0)) => (Repetition::Single, None),
            Some(_) => return None,
        };
        (declared.repetition(from) == Some(needed) && !is_mentioned(from)).then(|| {
            let from = Address::from(from);
            Statement { module: Address::default(), to: from.with_key(to), from }
        })
    };
    let modules = stored.iter().filter(|_| tool == Tool::OpenTofu).map(|object| object.parent());
    let mut implied: Vec<_> =
        stored.iter().map(|object| &object[..]).chain(modules).filter_map(imply).collect();
    implied.sort_unstable();
    implied.dedup();
    implied
}

/// The resources and module instances that a written end names, each with its length. Nothing is
/// implied for those.
fn mentions(written: &[Statement]) -> Index<usize> {
    let ends = statement::sound(written).flat_map(|(_, it)| [it.source(), it.target()]);
    let named = ends.flat_map(|end| {
        let Shape { length, depth, whole } = end.shape;
        let is_resource = !end.steps.is_module();
        let itself = Shape { length, depth, whole: whole || is_resource };
        let holder = is_resource.then(|| Shape { length: length - 1, depth, whole: false });
        [Some(itself), holder].map(|shape| Some((shape?.select(&end.steps), shape?.length)))
    });
    named.flatten().collect()
}
