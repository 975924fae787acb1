//! The features of an address that a refactor keeps or maps, each as a hash.

use std::hash::{Hash, Hasher};

use stayput_terraform::{Address, Key, Step};

use super::population::Node;
use crate::hash;

/// Names that say nothing about which object is meant.
const GENERIC: [&str; 5] = ["this", "main", "default", "self", "example"];

/// A stack's number and an address in it.
pub type Site<'s> = (usize, &'s Address);

pub fn site<'a>(node: &Node<'a>) -> Site<'a> {
    (node.id.stack, node.address)
}

fn digest<T: Hash>(tag: impl Hash, items: impl Iterator<Item = T>) -> u64 {
    let mut hasher = hash::hasher();
    tag.hash(&mut hasher);
    items.for_each(|item| item.hash(&mut hasher));
    hasher.finish()
}

pub fn module((stack, address): Site) -> u64 {
    hash::of(("module", stack, address.parent()))
}

/// The keys at every level, which mean something only among the blocks of one module.
pub fn keys((stack, address): Site) -> u64 {
    let calls = digest(stack, address.parent().iter().map(|step| &step.label));
    digest(calls, address.iter().filter_map(|step| step.key.as_ref()))
}

/// Equal for the objects that are made together: in one module instance, under one key.
pub fn company((stack, address): Site) -> u64 {
    hash::of(("company", stack, address.parent(), address.key()))
}

pub fn resource((stack, address): Site) -> u64 {
    digest(stack, address.iter().map(|step| &step.label))
}

/// Equal for the pairs that one `moved` block would cover.
pub fn mapping(old: Site, new: Site) -> u64 {
    let (from, to) = crate::fix::differing_part(old.1, new.1);
    let same_key = from.last().zip(to.last()).is_some_and(|(a, b)| a.key == b.key);
    let side = |stack: usize, steps: &[Step]| match steps.split_last() {
        Some((last, calls)) if same_key => hash::of((stack, calls, &last.label)),
        _ => hash::of((stack, steps)),
    };
    hash::of(("mapping", side(old.0, from), side(new.0, to)))
}

pub fn spelled_keys(address: &Address) -> impl Iterator<Item = &Key> {
    address.iter().filter_map(|step| step.key.as_ref())
}

/// The names and string keys in an address.
fn names(steps: &[Step]) -> impl Iterator<Item = &str> {
    let all = steps.iter().flat_map(|step| {
        [
            Some(step.name()),
            if let Some(Key::Name(key)) = &step.key { Some(key.as_str()) } else { None },
        ]
    });
    all.flatten().filter(|name| name.len() > 1 && !GENERIC.contains(name))
}

pub fn spellings(address: &Address) -> impl Iterator<Item = u64> {
    let words = names(address)
        .flat_map(|name| name.split('_').filter(move |word| *word != name).chain([name]));
    words.map(hash::of).chain([digest("keys", spelled_keys(address))])
}

/// Whether a name or key of one address turns up elsewhere in the other, whole or as one of its words.
pub fn keeps_a_name(from: &Address, to: &Address) -> bool {
    let own = |address: &Address, other: &Address| -> Vec<String> {
        let changed = address.iter().filter(|step| !other.contains(step));
        let names = changed.flat_map(|step| {
            let keeps_label = other.iter().any(|it| it.label == step.label);
            names(std::slice::from_ref(step))
                .filter(move |name| !(keeps_label && *name == step.name()))
        });
        names.map(|name| format!("_{}_", name.replace('-', "_"))).collect()
    };
    let (old, new) = (own(from, to), own(to, from));
    old.iter().any(|old| new.iter().any(|new| old.contains(new) || new.contains(old)))
}
