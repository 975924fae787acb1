//! A small Mermaid diagram of what moves between modules and between states.

use std::collections::BTreeMap;

use stayput_analysis::{Finding, Move, PlanSummary, StateOperation};
use stayput_terraform::Address;

use super::fence;
use crate::group::States;
use crate::words::{count, settled_fix};

const MAX_ARROWS: usize = 6;
const MAX_TYPES: usize = 2;

/// The objects of each type that go from one place to another.
type Arrows<'a> = BTreeMap<(String, String), BTreeMap<&'a str, usize>>;

/// Empty where a sentence says as much, or where the picture would not be small.
pub(super) fn diagram<'a>(
    findings: impl Iterator<Item = &'a Finding>,
    plans: &'a [PlanSummary],
    states: &States<'a>,
) -> String {
    let mut arrows = Arrows::new();
    let mut add = |from, to, address: &'a Address| {
        *arrows.entry((from, to)).or_default().entry(address.kind()).or_default() += 1;
    };
    let state = |plan: usize| {
        let PlanSummary { name, root, .. } = &plans[plan];
        states.name(Some(name), root.as_deref()).unwrap_or(name).to_owned()
    };
    for finding in findings {
        for Move { from, to } in &finding.moves {
            if !from.parent().iter().map(|it| &it.label).eq(to.parent().iter().map(|it| &it.label))
            {
                add(module(from), module(to), from);
            }
        }
        let commands = settled_fix(finding).map_or(&[][..], |fix| &fix.commands);
        let importer =
            commands.iter().find(|it| matches!(it.operation, StateOperation::Import { .. }));
        for command in commands {
            if let StateOperation::Remove(address) = &command.operation
                && let Some(importer) = importer.filter(|it| it.plan != command.plan)
            {
                add(state(command.plan), state(importer.plan), address);
            }
        }
    }
    let objects: usize = arrows.values().flat_map(BTreeMap::values).sum();
    if objects < 2 || arrows.len() > MAX_ARROWS {
        return String::new();
    }
    fence("mermaid", &flowchart(&arrows)) + "\n"
}

fn flowchart(arrows: &Arrows) -> String {
    let mut places: Vec<_> = arrows.keys().flat_map(|(from, to)| [from, to]).collect();
    places.sort();
    places.dedup();
    let node = |place: &String| {
        format!("n{}[\"{}\"]", places.partition_point(|other| *other < place), label(place))
    };
    let lines = arrows.iter().map(|((from, to), types)| {
        let mut types: Vec<_> = types.iter().collect();
        // The shortest types tend to be what the others belong to.
        types.sort_by_key(|(kind, _)| kind.len());
        let objects = count(types.iter().map(|(_, objects)| **objects).sum(), "object");
        let more = if types.len() > MAX_TYPES { ", ..." } else { "" };
        let types: Vec<_> = types.iter().take(MAX_TYPES).map(|(kind, _)| label(kind)).collect();
        let types = types.join(", ") + more;
        format!("  {} -->|\"{objects}: {types}\"| {}\n", node(from), node(to))
    });
    format!("flowchart LR\n{}", lines.collect::<String>())
}

fn module(address: &Address) -> String {
    match address.parent() {
        [] => "root module".to_owned(),
        calls => Address::from(calls).block().to_string(),
    }
}

/// Mermaid has markup, entities and comments even inside quotes, so only plain characters are kept.
fn label(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, ' ' | '.' | ',' | '_' | '-' | '/');
    text.chars().take(80).map(|c| if is_plain(c) { c } else { '·' }).collect()
}
