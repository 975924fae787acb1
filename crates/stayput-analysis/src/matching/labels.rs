//! How much it matters that two objects' labels, such as their `Name` tags, differ.

use stayput_terraform::{Address, Key, Value};

use super::population::{Attribute, Node};
use super::texts::are_edges;
use super::weights::{LABEL_EXTENDED, LABEL_FOLLOWS_KEY, LABEL_FOLLOWS_NAME, OTHER_LABEL};
use crate::providers::roles::{Role, nested_role};

/// Less where each label merely repeats its object's address, or one is a part of the other.
pub fn penalty<'a>(attribute: &Attribute, old: &Node<'a>, new: &Node<'a>) -> i32 {
    let [before, after] = [old, new].map(|node| {
        let mut labels = Vec::new();
        node.values.get(attribute.name).inspect(|value| collect(attribute, "", value, &mut labels));
        labels
    });
    let follows = |words: fn(&Address) -> Vec<String>| {
        let (from, to) = (words(old.address), words(new.address));
        masked(&before, &from, &to) == masked(&after, &to, &from)
    };
    let is_extended = || match (&before[..], &after[..]) {
        ([a], [b]) => has_part(a, b) || has_part(b, a),
        _ => false,
    };
    if follows(keys) {
        LABEL_FOLLOWS_KEY
    } else if old.address.len() != new.address.len() && is_extended() {
        LABEL_EXTENDED
    } else if follows(|address| [keys(address), names(address)].concat()) {
        LABEL_FOLLOWS_NAME
    } else {
        OTHER_LABEL
    }
}

fn collect(attribute: &Attribute, key: &str, value: &Value, labels: &mut Vec<String>) {
    value.items().iter().for_each(|item| collect(attribute, key, item, labels));
    value.members().iter().for_each(|(key, member)| collect(attribute, key, member, labels));
    if matches!(nested_role(attribute.name, attribute.role, key), Role::Label | Role::Description) {
        labels.extend(value.expose().map(str::to_lowercase));
    }
}

/// The labels without the words that only their own address has.
fn masked(labels: &[String], own: &[String], other: &[String]) -> Vec<String> {
    let changed = || own.iter().filter(|word| !word.is_empty() && !other.contains(word));
    let mask = |label: &String| changed().fold(label.clone(), |it, word| it.replace(word, "\0"));
    let mut labels: Vec<_> = labels.iter().map(mask).collect();
    labels.sort();
    labels
}

fn has_part(whole: &str, part: &str) -> bool {
    whole.split_once(part).is_some_and(|(head, tail)| are_edges(head, tail))
}

fn keys(address: &Address) -> Vec<String> {
    let spell =
        |key: &Key| if let Key::Name(name) = key { name.to_lowercase() } else { key.to_string() };
    address.iter().filter_map(|step| step.key.as_ref()).map(spell).collect()
}

fn names(address: &Address) -> Vec<String> {
    address.iter().map(|step| step.name().to_lowercase()).collect()
}
