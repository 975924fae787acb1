//! A finding's `id`, which waivers hold on to from one push to the next.

use std::cell::OnceCell;
use std::fmt::Write;

use sha2::{Digest, Sha256};
use stayput_terraform::Address;
use stayput_terraform::plan::Action;

use crate::Severity;
use crate::context::Context;
use crate::ledger::Draft;
use crate::roots::telling_words;
use crate::stack::ObjectId;

pub struct Identities<'c> {
    context: &'c Context<'c>,
    /// By stack.
    state_names: Vec<OnceCell<String>>,
}

impl<'c> Identities<'c> {
    pub fn new(context: &'c Context<'c>) -> Self {
        Identities { context, state_names: vec![OnceCell::new(); context.stacks.len()] }
    }

    pub fn of(&self, draft: &Draft, lost: &[ObjectId], addresses: &[Address]) -> String {
        let context = self.context;
        let mut text = format!("{}\n", draft.rule.name);
        match draft.stack {
            Some(stack) => {
                text += self.state_names[stack].get_or_init(|| state_name(context, stack))
            }
            None => text += draft.directory.as_deref().unwrap_or_default(),
        }
        // A waiver for a destroy covers that destroy, whichever creates come and go around it.
        let mut subjects: Vec<_> = lost
            .iter()
            .map(|&id| (context.address(id), context.change(id).action == Action::Delete))
            .collect();
        if lost.is_empty() {
            subjects.extend(
                addresses.iter().map(|address| (address, draft.severity == Severity::Error)),
            );
            text += &draft.message;
        }
        subjects.sort_unstable();
        subjects.into_iter().for_each(|(address, flag)| _ = write!(text, "\n{address} {flag}"));
        Sha256::digest(text).iter().take(6).fold(String::new(), |mut hex, byte| {
            _ = write!(hex, "{byte:02x}");
            hex
        })
    }
}

/// The root, and as much of the plan's name as tells the root's states apart from one run to the next.
fn state_name(context: &Context, stack: usize) -> String {
    let own = &context.stacks[stack];
    let siblings: Vec<_> = context.stacks.iter().filter(|other| other.root == own.root).collect();
    let root = own.root.as_deref().unwrap_or_default();
    let label = |index: usize| {
        let label = context.input.gate.state_labels.get(index)?;
        Some(&telling_words(label) - &telling_words(root))
    };
    if let Some(words) = label(stack)
        && siblings.iter().all(|it| it.index == stack || label(it.index).as_ref() != Some(&words))
    {
        return words.iter().fold(root.to_owned(), |name, word| name + " " + word);
    }
    if own.root.is_some() && siblings.len() == 1 {
        return own.root.clone().unwrap_or_default();
    }
    let shared = own.name.rmatch_indices('/').map(|(at, _)| &own.name[..=at]);
    let prefix = shared
        .into_iter()
        .find(|prefix| siblings.iter().all(|other| other.name.starts_with(prefix)));
    let words = own.name[prefix.map_or(0, str::len)..].split(|c: char| !c.is_alphanumeric());
    let is_run_number =
        |word: &&str| word.len() >= 7 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let stable = words.filter(|word| !is_run_number(word)).collect::<Vec<_>>().join(" ");
    // Names that differ only in such numbers, as account IDs do, still have to be told apart.
    let shape = |name: &str| name.replace(|c: char| c.is_ascii_hexdigit(), "");
    let has_twin =
        siblings.iter().any(|other| other.index != stack && shape(other.name) == shape(own.name));
    format!(
        "{:?} {}",
        own.root,
        if has_twin { &own.name[prefix.map_or(0, str::len)..] } else { &stable }
    )
}
