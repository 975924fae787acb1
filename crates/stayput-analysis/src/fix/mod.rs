//! Turns what the rules want done into blocks, edits and commands that Terraform accepts.

mod commands;
mod forget;
mod gate;
mod hcl;
mod imports;
mod moves;
mod placement;
mod placer;
mod proof;
mod requests;
mod statements;
mod writer;

use std::ops::Range;

use stayput_terraform::config::Block;
use stayput_terraform::{Address, Step};

use crate::context::Context;
use crate::ledger::Draft;
use crate::providers::imports::ImportId;
use crate::stack::ObjectId;
use crate::words::agree;
use crate::{Edit, Finding};
use imports::Importer;
use placement::Work;
use writer::Writer;

/// What a rule wants done, without saying how it is written.
#[derive(Default)]
pub struct Remedy<'a> {
    pub title: Title,
    pub is_choice: bool,
    /// Where each object belongs. `None` leaves it where the state has it.
    pub moves: Vec<(ObjectId, Option<Address>)>,
    /// The moves undo what existing blocks do, so they start from the stored state.
    pub corrects: bool,
    /// The wrong `moved` blocks, which give way to the new ones.
    pub replaces: Vec<&'a Block>,
    /// `moved` blocks to write just as they are.
    pub statements: Vec<Literal>,
    /// New text for expressions in existing blocks.
    pub rewrites: Vec<(&'a Block, Range<usize>, String)>,
    pub forgets: Vec<ObjectId>,
    pub imports: Vec<(ObjectId, ImportId)>,
    pub runbook: Vec<String>,
}

#[derive(Default)]
pub enum Title {
    #[default]
    AddMoved,
    AddImport,
    Text(String),
}

impl Title {
    fn for_blocks(&self, count: usize) -> &str {
        match self {
            Title::AddMoved => agree(count, "add a `moved` block", "add `moved` blocks"),
            Title::AddImport => agree(count, "add an `import` block", "add `import` blocks"),
            Title::Text(text) => text,
        }
    }
}

#[derive(Clone)]
pub struct Literal {
    pub directory: String,
    pub from: Address,
    pub to: Address,
}

impl Remedy<'_> {
    pub fn titled(title: impl Into<String>) -> Self {
        Remedy { title: Title::Text(title.into()), ..Remedy::default() }
    }

    pub fn importing(imports: Vec<(ObjectId, ImportId)>) -> Self {
        Remedy { title: Title::AddImport, imports, ..Remedy::default() }
    }
}

/// Two addresses without the steps that they end in alike, as long as a module is left on both sides.
pub fn differing_part<'s>(from: &'s [Step], to: &'s [Step]) -> (&'s [Step], &'s [Step]) {
    let shared = from.iter().rev().zip(to.iter().rev()).take_while(|(a, b)| a == b).count();
    let parted = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let shared = shared.min(from.len().min(to.len()).saturating_sub(parted + 1));
    (&from[..from.len() - shared], &to[..to.len() - shared])
}

/// Gives each finding its fix, and returns the edits that `fix` writes.
pub fn attach<'a>(
    context: &'a Context<'a>,
    drafts: Vec<Draft<'a>>,
    findings: &mut [Finding],
) -> Vec<Edit> {
    let remedies: Vec<(usize, Remedy)> =
        drafts.into_iter().enumerate().filter_map(|(at, it)| Some((at, it.remedy?))).collect();
    let removals = forget::plan(context, remedies.iter().map(|(_, remedy)| remedy));
    let routes = moves::plan(context, remedies.iter().map(|(_, remedy)| remedy), &removals);
    let importer = Importer::new(context, remedies.iter().flat_map(|(_, remedy)| &remedy.imports));
    let writer = Writer { context, routes: &routes, removals: &removals, importer };
    let mut works = Vec::new();
    for (position, remedy) in &remedies {
        let blocks = writer.describe(remedy, &mut findings[*position]);
        works.extend(blocks.map(|blocks| Work { finding: *position, blocks, remedy }));
    }
    let mut written = Vec::new();
    for (edit, owners) in placement::edits(context, &works) {
        let is_settled = |finding: &Finding| {
            finding.waiver.is_none() && finding.fix.as_ref().is_some_and(|fix| !fix.is_choice)
        };
        written.extend(
            owners.iter().any(|&owner| is_settled(&findings[owner])).then(|| Edit::clone(&edit)),
        );
        owners.iter().for_each(|&owner| {
            findings[owner].fix.iter_mut().for_each(|fix| fix.edits.push(edit.clone()))
        });
    }
    written
}
