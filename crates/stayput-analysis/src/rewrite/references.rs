//! Points references to a parent's attribute at the new resource that has it now.

use foldhash::HashMap;

use super::resource::Made;
use super::tokens::{Kind, Token, tokens};

pub(super) struct References<'r> {
    /// The parents' type.
    pub kind: &'static str,
    /// What was made from each parent, by its label.
    pub made: HashMap<&'r str, &'r [Made]>,
}

#[derive(Default)]
pub(super) struct Updated {
    /// `None` if no reference moved.
    pub text: Option<String>,
    /// The references that have no equivalent: where each starts, its parent's label and its attribute.
    pub stuck: Vec<(usize, String, &'static str)>,
}

impl References<'_> {
    pub fn update(&self, text: &str) -> Updated {
        let mut updated = Updated::default();
        if !text.contains(&format!("{}.", self.kind)) {
            return updated;
        }
        let tokens: Vec<_> = tokens(text).collect();
        let (mut out, mut copied) = (String::new(), 0);
        for (at, start) in tokens.iter().enumerate() {
            let is_root = start.kind == Kind::Word && (at == 0 || tokens[at - 1].text != ".");
            if !is_root || start.text != self.kind || start.start < copied {
                continue;
            }
            let Some((label, dot, attribute)) = steps(&tokens[at + 1..]) else { continue };
            let Some((made, (old, new))) = self.successor(label.text, attribute.text) else {
                continue;
            };
            let (kind, key) = (made.child.kind, &text[label.end()..dot.start]);
            let moved = format!("{kind}.{}{key}.{new}", label.text);
            let replacement = match key {
                _ if !made.is_conditional => moved,
                "" => format!("one({kind}.{}[*].{new})", label.text),
                // The list would lose the places of the parents that have no such resource.
                "[*]" | ".*" => {
                    updated.stuck.push((start.start, label.text.to_owned(), old));
                    continue;
                }
                _ => format!("try({moved}, null)"),
            };
            out.extend([&text[copied..start.start], &replacement]);
            copied = attribute.end();
        }
        updated.text = (copied > 0).then(|| out + &text[copied..]);
        updated
    }

    fn successor(
        &self,
        label: &str,
        attribute: &str,
    ) -> Option<(&Made, (&'static str, &'static str))> {
        self.made.get(label)?.iter().find_map(|made| {
            Some((made, *made.child.references.iter().find(|(old, _)| *old == attribute)?))
        })
    }
}

/// The label, the last dot and the attribute of `.label.attribute`, with any key or splat between.
fn steps<'s, 't>(tokens: &'s [Token<'t>]) -> Option<(&'s Token<'t>, &'s Token<'t>, &'s Token<'t>)> {
    let [first_dot, label, rest @ ..] = tokens else { return None };
    let key_length = match rest {
        [open, ..] if open.text == "[" => {
            let mut depth = 0;
            let closes = |token: &Token| {
                depth += token.nesting();
                depth == 0
            };
            rest.iter().position(closes)? + 1
        }
        [_, key, ..] if key.text == "*" || key.text.parse::<usize>().is_ok() => 2,
        _ => 0,
    };
    let [dot, attribute, ..] = &rest[key_length..] else { return None };
    (first_dot.text == "." && dot.text == ".").then_some((label, dot, attribute))
}
