//! The edits from which recipes are made. Each works on the items of one block.

use std::mem;

use super::Refusal;
use super::expression::{condition, operand};
use super::node::{Node, named, take};
use super::presence::{Definitions, Presence, Unset};

pub(super) enum Operation {
    Rename(&'static str, &'static str),
    /// Applies operations inside each block of this name.
    Within(&'static str, &'static [Operation]),
    /// Replaces a block with its items.
    Unwrap(&'static str),
    /// Moves an argument into a block of its own, under a new name: argument, block, name.
    Nest(&'static str, &'static str, &'static str),
    /// Turns a boolean into one of two words: argument, for true, for false. Null stays null.
    Words(&'static str, &'static str, &'static str),
    /// Appends text to a string.
    Suffix(&'static str, &'static str),
    /// Writes out a default that the new type lacks.
    Default(&'static str, &'static str),
    /// Refuses a block without this argument, for which no default would do.
    Require(&'static str),
    Custom(fn(&mut Vec<Node>, &mut Draft) -> Result<(), Refusal>),
}

/// A new resource in the making.
pub(super) struct Draft<'d> {
    pub definitions: &'d Definitions<'d>,
    /// The parent's label.
    pub label: &'d str,
    pub presence: Presence,
    /// Arguments for the parent, in place of what moves.
    pub for_parent: Vec<Node>,
    /// The types of the data sources that it needs, under the parent's label and without arguments.
    pub data_sources: Vec<&'static str>,
}

pub(super) fn apply(
    operations: &[Operation],
    items: &mut Vec<Node>,
    draft: &mut Draft,
) -> Result<(), Refusal> {
    operations.iter().try_for_each(|operation| operation.apply(items, draft))
}

impl Operation {
    fn apply(&self, items: &mut Vec<Node>, draft: &mut Draft) -> Result<(), Refusal> {
        let definitions = draft.definitions;
        match *self {
            Operation::Rename(old, new) => named(items, old).for_each(|it| it.name = new.into()),
            Operation::Within(name, operations) => {
                for block in named(items, name) {
                    let offset = block.offset;
                    apply(operations, &mut block.nested()?.items, draft)
                        .map_err(|refusal| refusal.or_at(offset))?;
                }
            }
            Operation::Unwrap(name) => unwrap(items, name)?,
            Operation::Nest(argument, block, name) => {
                nest(items, argument, block, definitions, |node| {
                    Ok(vec![Node { name: name.into(), ..node }])
                })?;
            }
            Operation::Words(name, yes, no) => convert(items, name, |flag| match flag {
                "true" | "\"true\"" => format!("\"{yes}\""),
                "false" | "\"false\"" => format!("\"{no}\""),
                "null" => flag.to_owned(),
                _ => {
                    let word = format!("{} ? \"{yes}\" : \"{no}\"", condition(flag));
                    match definitions.unset(flag) {
                        Unset::As("null") => format!("try({word}, null)"),
                        _ => word,
                    }
                }
            })?,
            Operation::Suffix(name, suffix) => {
                convert(items, name, |text| with_suffix(text, suffix, definitions))?;
            }
            Operation::Default(name, value) => {
                convert(items, name, |text| definitions.or_else(text, value))?;
                if named(items, name).next().is_none() {
                    items.push(Node::value(name, value));
                }
            }
            Operation::Require(name) if named(items, name).next().is_none() => {
                return Err(Refusal::at(None, format!("`{name}` is missing, and is now required")));
            }
            Operation::Require(_) => {}
            Operation::Custom(edit) => edit(items, draft)?,
        }
        Ok(())
    }
}

fn convert(items: &mut [Node], name: &str, new: impl Fn(&str) -> String) -> Result<(), Refusal> {
    named(items, name).try_for_each(|node| node.expression().map(|text| *text = new(text)))
}

fn with_suffix(text: &str, suffix: &str, definitions: &Definitions) -> String {
    let append = |text: &str| match text.strip_suffix('"') {
        Some(start) if text.starts_with('"') && operand(text) == text => {
            format!("{start}{suffix}\"")
        }
        _ => format!("\"${{{text}}}{suffix}\""),
    };
    match definitions.when_set(text) {
        (Presence::Never, _) => "null".to_owned(),
        // Null cannot be interpolated.
        _ if matches!(definitions.unset(text), Unset::Perhaps | Unset::As("null")) => {
            format!("try({}, null)", append(text))
        }
        (Presence::When(test), value) => format!("{test} ? {} : null", append(value)),
        (Presence::Always, value) => append(value),
    }
}

pub(super) fn unwrap(items: &mut Vec<Node>, name: &str) -> Result<(), Refusal> {
    let Some(mut block) = take(items, name) else { return Ok(()) };
    if let Some(second) = named(items, name).next() {
        return Err(second.refuse("appears more than once"));
    }
    let (above, offset) = (mem::take(&mut block.above), block.offset);
    let nested = block.nested()?;
    if let Some(dynamic) = &nested.dynamic {
        dynamic.only_item().apply_within(&mut nested.items).map_err(|it| it.or_at(offset))?;
    }
    if let Some(first) = nested.items.first_mut() {
        first.above.insert_str(0, &above);
    }
    items.append(&mut nested.items);
    Ok(())
}

/// Replaces an argument with a block that exists when the argument is set.
pub(super) fn nest(
    items: &mut Vec<Node>,
    argument: &str,
    block: &str,
    definitions: &Definitions,
    content: impl FnOnce(Node) -> Result<Vec<Node>, Refusal>,
) -> Result<(), Refusal> {
    let Some(mut node) = take(items, argument) else { return Ok(()) };
    let above = mem::take(&mut node.above);
    let presence = narrow(node.expression()?, definitions);
    let block = presence.block(block, content(node)?);
    add_block(items, block.map(|block| Node { above, ..block }));
    Ok(())
}

/// Reduces an expression to its value where it is set, and says when that is.
pub(super) fn narrow(text: &mut String, definitions: &Definitions) -> Presence {
    let (presence, value) = definitions.when_set(text);
    *text = value.to_owned();
    presence
}

/// Adds a block after the arguments, and before the blocks that were written by hand.
pub(super) fn add_block(items: &mut Vec<Node>, block: Option<Node>) {
    let at = items.iter().position(|item| item.is_block() && item.offset.is_some());
    if let Some(block) = block {
        items.insert(at.unwrap_or(items.len()), block);
    }
}
