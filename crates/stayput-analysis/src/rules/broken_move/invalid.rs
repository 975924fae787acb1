//! The faults that the source shows by itself.

use foldhash::HashSet;
use stayput_terraform::Address;
use stayput_terraform::config::Block;

use super::RULE;
use crate::context::Context;
use crate::fix::Remedy;
use crate::history::Written;
use crate::ledger::{Draft, Ledger, code};
use crate::matching::is_misspelling;
use crate::model::{self, Declared, Flaw, Statement};
use crate::source_change::{ChangedModule, repetition};
use crate::{Location, Severity};

struct Fault<'a> {
    block: &'a Block,
    what: String,
    /// The right address for `from` or `to`, where it is plain.
    corrections: Vec<(&'static str, Address)>,
}

pub fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let unplanned: HashSet<_> =
        context.unplanned_modules().map(|module| module.directory).collect();
    for module in context.changed_modules.iter().filter(|module| !module.is_planned) {
        let mut faults = malformed(module);
        faults.extend(flawed(module));
        faults.extend(
            unplanned.contains(module.directory).then(|| stray(module)).into_iter().flatten(),
        );
        let mut once = HashSet::default();
        for Fault { block, what, corrections } in
            faults.into_iter().filter(|it| once.insert(std::ptr::from_ref(it.block)))
        {
            let mentions = ["from", "to"]
                .iter()
                .filter_map(|end| block.address(end))
                .chain(corrections.iter().map(|it| it.1.clone()));
            let draft =
                Draft::new(&RULE, Severity::Error, format!("A `{}` block {what}", block.kind));
            let rewrites: Vec<_> = corrections
                .iter()
                .filter_map(|(end, address)| super::rewrite(block, end, address))
                .collect();
            let remedy = (!rewrites.is_empty())
                .then(|| Remedy { rewrites, ..Remedy::titled("correct the block") });
            ledger.file(Draft {
                remedy,
                ..draft.in_source(module.directory, mentions.collect(), Some(Location::of(block)))
            });
        }
    }
}

fn malformed<'a>(module: &ChangedModule<'a>) -> Vec<Fault<'a>> {
    let mut faults = Vec::new();
    for (kind, ends) in [("moved", &["from", "to"][..]), ("removed", &["from"])] {
        let old: HashSet<_> = (module.base.iter().flat_map(|base| base.blocks(kind)))
            .filter_map(|block| module.trees.base?.text(&block.file)?.get(block.span.clone()))
            .collect();
        let text = |block: &Block| {
            module.trees.head.and_then(|tree| tree.text(&block.file)?.get(block.span.clone()))
        };
        for block in module
            .head
            .blocks(kind)
            .filter(|block| text(block).is_none_or(|text| !old.contains(text)))
        {
            let quoted =
                |end: &&'static str| Some((*end, block.body.get(end)?.as_text()?.parse().ok()?));
            let corrections: Vec<(_, Address)> = ends.iter().filter_map(quoted).collect();
            let from = block.address("from").filter(|_| kind == "removed");
            let what = match from {
                _ if !corrections.is_empty() => {
                    "has its addresses in quotes, which stops the plan".to_owned()
                }
                _ if ends.iter().any(|end| block.address(end).is_none()) => {
                    "needs literal addresses".to_owned()
                }
                Some(from) if from.has_keys() => {
                    format!("names {}, but it takes no instance key", code(from))
                }
                Some(from) if from.len() == 1 && module.head.get(from.label()).is_some() => {
                    format!("names {}, which is still declared", code(from))
                }
                _ => continue,
            };
            faults.push(Fault { block, what, corrections });
        }
    }
    faults
}

fn flawed<'a>(module: &ChangedModule<'a>) -> Vec<Fault<'a>> {
    let statements: Vec<_> = module.moved.iter().map(|written| written.statement.clone()).collect();
    let sources = statements
        .iter()
        .map(|it| &it.from)
        .filter(|from| from.len() == 1 && module.head.get(from.label()).is_some());
    let flaws = model::validate(
        &statements,
        &Declared::new(std::iter::empty(), sources.map(Address::block)),
    );
    let faults = flaws.into_iter().filter_map(|invalid| {
        let culprit = invalid
            .statements
            .iter()
            .map(|&at| &module.moved[at])
            .rfind(|written| written.is_added)?;
        let (from, to) = (code(&culprit.statement.from), code(&culprit.statement.to));
        let what = match invalid.reason {
            Flaw::MixedKinds => "moves between a resource and a module".to_owned(),
            Flaw::SameEnds => format!("moves {from} to itself"),
            Flaw::StillDeclared => format!("moves {from}, which is still declared"),
            Flaw::SharedSource => format!("moves {from}, which another block moves elsewhere"),
            Flaw::SharedTarget => format!("moves to {to}, as another block does"),
            Flaw::Cycle => format!("moves {from} in a circle"),
        };
        let Statement { from, to, .. } = culprit.statement.clone();
        let is_backwards = invalid.reason == Flaw::StillDeclared
            && module.deleted().any(|(deleted, _)| deleted.same_block(&to));
        let corrections = if is_backwards { vec![("from", to), ("to", from)] } else { Vec::new() };
        Some(Fault { block: culprit.block, what, corrections })
    });
    faults.collect()
}

/// Blocks that are valid, but lead to or from nowhere.
fn stray<'a>(module: &ChangedModule<'a>) -> Vec<Fault<'a>> {
    let added = || module.moved.iter().filter(|written| written.is_added);
    let Some(((base, head), source)) = module.sides().zip(module.head_source()) else {
        return Vec::new();
    };
    let starts: HashSet<_> =
        module.moved.iter().map(|it| it.statement.from[0].label.clone()).collect();
    let removed = crate::history::written("removed", &Address::default(), head, Some(base));
    let released: HashSet<_> =
        removed.iter().map(|it| it.statement.from[0].label.clone()).collect();
    let is_open = |address: &Address| {
        !starts.contains(address.label()) && !released.contains(address.label())
    };
    let deleted: Vec<Address> =
        module.deleted().map(|(address, _)| address).filter(is_open).collect();
    let misspelt_source = |written: &Written<'a>| {
        let from = &written.statement.from;
        (from.len() == 1 && base.get(from.label()).is_none()).then_some(())?;
        let meant = deleted
            .iter()
            .find(|deleted| is_misspelling(&from.block(), deleted))?
            .with_key(from.key().cloned());
        let what =
            format!("names {}, which never existed, and misses {}", code(from), code(&meant));
        Some(Fault { block: written.block, what, corrections: vec![("from", meant)] })
    };
    let dead_end = |written: &Written<'a>| {
        let to = &written.statement.to;
        let is_passed_on = to.iter().any(|step| {
            starts.contains(&step.label) && step.label != written.statement.from[0].label
        });
        let is_dead =
            source.declares(to) == Some(false) && !is_passed_on && !released.contains(&to[0].label);
        let what = format!("leads to {}, which nothing declares", code(to));
        is_dead.then_some(Fault { block: written.block, what, corrections: Vec::new() })
    };
    let lacks_key = |written: &Written<'a>| {
        let Statement { from, to, .. } = &written.statement;
        (from.len() == 1 && from.key().or(to.key()).is_none()).then_some(())?;
        let is_refined = || module.moved.iter().any(|other| other.statement.from.same_block(to));
        let differs = repetition(base.get(from.label())?) != repetition(source.block(to)?);
        let what =
            format!("keeps the keys of {}, but {} has another kind of key", code(from), code(to));
        (differs && !is_refined()).then_some(Fault {
            block: written.block,
            what,
            corrections: Vec::new(),
        })
    };
    let sources = added()
        .chain(removed.iter().filter(|written| written.is_added))
        .filter_map(misspelt_source);
    sources
        .chain(added().filter_map(|written| dead_end(written).or_else(|| lacks_key(written))))
        .collect()
}
