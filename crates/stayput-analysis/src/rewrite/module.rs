//! Applies a recipe to the files of one directory.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use hcl_edit::Span;
use hcl_edit::structure::{Block, Body};
use rayon::prelude::*;
use stayput_terraform::config::{self, Access, Expr, SyntaxError, parse_syntax};
use stayput_terraform::source::{File, is_override};

use super::layout::{layout, layout_like};
use super::node::item_name;
use super::presence::Definitions;
use super::recipes::{Child, Recipe, Spread};
use super::references::References;
use super::resource::{Parent, Parts};
use super::tokens::line_end;
use super::{Converted, Left, Outcome, Refusal};
use crate::Edit;

pub(super) struct Parsed<'t> {
    file: &'t File,
    /// Empty for a JSON file.
    native: Body,
    /// Empty for a native file.
    json: config::Body,
    line_ends: Vec<usize>,
}

/// A top-level block of a native file, and what the recipe has split it into.
struct Entry<'e> {
    parsed: &'e Parsed<'e>,
    block: &'e Block,
    parts: Option<Parts>,
}

/// The addresses of the resources that refer to a parent, by their type and the parent's label.
type Children<'c> = HashMap<(&'c str, String), String>;

impl<'t> Parsed<'t> {
    pub fn read(file: &'t File) -> Result<Self, SyntaxError> {
        let (native, json) = match file.path.ends_with(".json") {
            true => (Body::new(), config::parse(&file.path, &file.text)?),
            false => (parse_syntax(&file.path, &file.text)?, config::Body::default()),
        };
        let line_ends = file.text.match_indices('\n').map(|(at, _)| at).collect();
        Ok(Parsed { file, native, json, line_ends })
    }

    fn line(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn left(&self, offset: usize, address: String, reason: String) -> Left {
        Left { file: self.file.path.clone(), line: self.line(offset), address, reason }
    }

    /// The addresses of its resources and data sources.
    fn addresses(&self) -> impl Iterator<Item = String> {
        let native = self.native.blocks().filter_map(|block| {
            address(&block.ident, block.labels.iter().map(|label| label.as_str()))
        });
        let json = self.json.blocks.iter();
        native
            .chain(json.filter_map(|it| address(&it.kind, it.labels.iter().map(|it| it.as_str()))))
    }
}

fn address<'l>(mode: &str, mut labels: impl Iterator<Item = &'l str>) -> Option<String> {
    let (kind, label) = (labels.next()?, labels.next()?);
    match mode {
        "resource" => Some(format!("{kind}.{label}")),
        "data" => Some(format!("data.{kind}.{label}")),
        _ => None,
    }
}

pub(super) fn rewrite(recipe: &'static Recipe, files: &[Parsed]) -> Outcome {
    let mut outcome = Outcome::default();
    if !files.iter().any(|parsed| parsed.file.text.contains(recipe.parent)) {
        return outcome;
    }
    let entries = split_all(recipe, files, &mut outcome);
    let made = entries.iter().filter_map(|entry| {
        Some((entry.block.labels.get(1)?.as_str(), entry.parts.as_ref()?.made.as_slice()))
    });
    let references = References { kind: recipe.parent, made: made.collect::<HashMap<_, _>>() };
    let editable = entries.par_iter().filter(|entry| entry.parsed.file.editable);
    let changes: Vec<_> = editable.map(|entry| entry.changes(&references)).collect();
    for (edits, left) in changes {
        outcome.edits.extend(edits);
        outcome.left.extend(left);
    }
    outcome.left.extend(files.iter().flat_map(|parsed| left_in_json(recipe, parsed)));
    outcome
}

fn split_all<'e>(
    recipe: &'static Recipe,
    files: &'e [Parsed],
    outcome: &mut Outcome,
) -> Vec<Entry<'e>> {
    let top_level = || files.iter().flat_map(|parsed| parsed.native.blocks());
    let definitions = Definitions::read(top_level());
    let children = existing_children(recipe, top_level());
    let mut taken = HashSet::default();
    let addresses = files.iter().flat_map(Parsed::addresses);
    let repeated: HashSet<_> = addresses.filter_map(|address| taken.replace(address)).collect();
    let mut split = |parsed: &Parsed, block: &Block| {
        let label = label_if_affected(recipe, block)?;
        let (address, start) = (format!("{}.{label}", recipe.parent), block.span()?.start);
        let parts = if !parsed.file.editable {
            Err(Refusal::at(None, "its file is not UTF-8"))
        } else if repeated.contains(&address) || is_override(&parsed.file.path) {
            Err(Refusal::at(None, "it is declared in more than one file"))
        } else if let Some(rival) = rival(recipe, block, label, &children) {
            Err(Refusal::at(None, format!("`{rival}` already manages one of its inline settings")))
        } else {
            Parent { recipe, block, label, file: &parsed.file.text }.split(&definitions, &mut taken)
        };
        match &parts {
            Ok(parts) => outcome.converted.push(Converted {
                file: parsed.file.path.clone(),
                line: parsed.line(start),
                address,
                into: parts.made.iter().map(|made| made.child.kind).collect(),
            }),
            Err(Refusal { offset, reason }) => {
                outcome.left.push(parsed.left(offset.unwrap_or(start), address, reason.clone()));
            }
        }
        parts.ok()
    };
    let blocks = files.iter().flat_map(|parsed| parsed.native.blocks().map(move |it| (parsed, it)));
    blocks.map(|(parsed, block)| Entry { parsed, block, parts: split(parsed, block) }).collect()
}

fn label_if_affected<'b>(recipe: &Recipe, block: &'b Block) -> Option<&'b str> {
    let [kind, label] = &block.labels[..] else { return None };
    let is_parent = block.has_ident("resource") && kind.as_str() == recipe.parent;
    (is_parent && names(block).any(|name| recipe.moves(name))).then(|| label.as_str())
}

fn names(block: &Block) -> impl Iterator<Item = &str> {
    block.body.iter().map(item_name)
}

/// The address of a resource that already manages one of the settings that the parent has inline.
fn rival(recipe: &Recipe, parent: &Block, label: &str, children: &Children) -> Option<String> {
    let singletons = recipe.children.iter().filter(|it| matches!(it.spread, Spread::Together));
    let is_inline = |child: &&Child| names(parent).any(|name| child.arguments.contains(&name));
    singletons
        .filter(is_inline)
        .find_map(|child| children.get(&(child.kind, label.into())).cloned())
}

fn existing_children<'b>(recipe: &Recipe, blocks: impl Iterator<Item = &'b Block>) -> Children<'b> {
    let entry = |block: &'b Block| {
        let [kind, label] = &block.labels[..] else { return None };
        let link = &block.body.get_attribute(recipe.link.0)?.value;
        let Expr::Reference(root, steps) = link.into() else { return None };
        let [Access::Attribute(parent), ..] = &steps[..] else { return None };
        let address = format!("{}.{}", kind.as_str(), label.as_str());
        (block.has_ident("resource") && root == recipe.parent)
            .then(|| ((kind.as_str(), parent.to_string()), address))
    };
    blocks.filter_map(entry).collect()
}

fn left_in_json(recipe: &Recipe, parsed: &Parsed) -> impl Iterator<Item = Left> {
    parsed.json.blocks("resource").filter_map(move |block| {
        let [kind, label] = &block.labels[..] else { return None };
        let arguments = block.body.attributes.iter().map(|it| &it.name);
        let nested = block.body.blocks.iter().map(|it| it.labels.first().unwrap_or(&it.kind));
        let is_affected =
            kind == recipe.parent && arguments.chain(nested).any(|it| recipe.moves(it));
        is_affected.then(|| {
            parsed.left(block.span.start, format!("{kind}.{label}"), "it is written in JSON".into())
        })
    })
}

impl Entry<'_> {
    /// The block's edits, and the references in it that could not follow their attribute.
    fn changes(&self, references: &References) -> (Vec<Edit>, Vec<Left>) {
        let File { path, text, .. } = self.parsed.file;
        let span = self.block.span().unwrap_or_default();
        let original = &text[span.clone()];
        let updated = references.update(original);
        let stuck = updated.stuck.iter().map(|(offset, label, attribute)| {
            let reason = "a splat cannot move to a resource that some instances lack".to_owned();
            let address = format!("{}.{label}.{attribute}", references.kind);
            self.parsed.left(span.start + offset, address, reason)
        });
        let left = stuck.collect();
        let edit =
            |range: Range<usize>, text| Edit { file: path.clone(), range, text, blocks: None };
        let Some(Parts { remainder, additions, .. }) = &self.parts else {
            let edit = updated.text.map(|new| edit(span.clone(), layout_like(original, new)));
            return (edit.into_iter().collect(), left);
        };
        let update = |text: &String| {
            let new = updated.text.as_ref().and_then(|_| references.update(text).text);
            new.unwrap_or_else(|| text.clone())
        };
        let mut additions = layout(&update(additions));
        if text.lines().next().is_some_and(|first| text[first.len()..].starts_with('\r')) {
            additions = additions.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        let end = line_end(&text[span.end..]).map_or(text.len(), |end| span.end + end);
        (
            vec![edit(span, layout_like(original, update(remainder))), edit(end..end, additions)],
            left,
        )
    }
}
