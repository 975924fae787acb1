//! Splits one resource, whole or not at all.

use foldhash::HashSet;
use hcl_edit::Span;
use hcl_edit::structure::Block;
use stayput_terraform::config::Expr;

use super::Refusal;
use super::children::{Family, NewResource};
use super::expression::{condition, list_items};
use super::instances::Repetition;
use super::node::{Node, Piece, Pieces, source, write_block};
use super::operations::Draft;
use super::presence::{Definitions, Presence};
use super::recipes::{Child, Recipe, Spread};
use super::remainder::remainder;
use super::tokens::comments;

pub(super) struct Parent<'p> {
    pub recipe: &'static Recipe,
    pub block: &'p Block,
    pub label: &'p str,
    /// The text of its file.
    pub file: &'p str,
}

/// Neither text is laid out yet.
pub(super) struct Parts {
    /// What is left of the parent's block.
    pub remainder: String,
    /// The new blocks, each after a blank line.
    pub additions: String,
    pub made: Vec<Made>,
}

pub(super) struct Made {
    pub child: &'static Child,
    /// Whether some of the parent's instances may lack it.
    pub is_conditional: bool,
}

impl<'p> Parent<'p> {
    /// `taken` holds the module's addresses, and gains the new ones.
    pub fn split(
        &self,
        definitions: &Definitions,
        taken: &mut HashSet<String>,
    ) -> Result<Parts, Refusal> {
        let pieces = Pieces::of(self.block, self.file);
        let family = self.family(definitions);
        let mut draft = Draft {
            definitions,
            label: self.label,
            presence: Presence::Always,
            for_parent: Vec::new(),
            data_sources: Vec::new(),
        };
        let (mut additions, mut made) = (String::new(), Vec::<Made>::new());
        for child in self.recipe.children {
            let own = pieces.items.iter().filter(|it| child.arguments.contains(&it.name()));
            let moved: Vec<_> = own.clone().map(|it| self.read(it)).collect::<Result<_, _>>()?;
            let Some(offset) = moved.first().map(|first| first.offset) else { continue };
            let is_ignored = self.ignores(&moved)?;
            let resources =
                family.convert(child, moved, &mut draft).map_err(|it| it.or_at(offset))?;
            for kind in draft.data_sources.drain(..) {
                claim(format!("data.{kind}.{}", self.label), taken)?;
                let head = format!("\n\ndata \"{kind}\" \"{}\"", self.label);
                write_block(&head, self.copy("provider").as_slice(), "", &mut additions);
            }
            let is_alone = resources.len() == 1;
            let after = child.after.filter(|kind| made.iter().any(|it| it.child.kind == *kind));
            let mut blocks = String::new();
            for resource in resources {
                let label = self.label_for(child, &resource, is_alone, taken)?;
                made.push(Made { child, is_conditional: resource.is_conditional });
                let head = format!("\n\nresource \"{}\" \"{label}\"", child.kind);
                write_block(&head, &self.body(resource, after, is_ignored), "", &mut blocks);
            }
            let originals = own.flat_map(|piece| [piece.own_comments(), piece.text, piece.beside]);
            additions.push_str(&with_lost_comments(originals, blocks));
        }
        draft.for_parent.retain(|it| !self.block.body.has_attribute(&it.name));
        let remainder = remainder(&pieces, |name| self.recipe.moves(name), &draft.for_parent);
        Ok(Parts { remainder, additions, made })
    }

    fn read(&self, piece: &Piece) -> Result<Node, Refusal> {
        Ok(Node { above: piece.own_comments().to_owned(), ..piece.read(self.file)? })
    }

    fn argument(&self, name: &str) -> Option<&'p str> {
        Some(source(&self.block.body.get_attribute(name)?.value, self.file))
    }

    fn copy(&self, name: &str) -> Option<Node> {
        self.argument(name).map(|value| Node::value(name, value))
    }

    fn lifecycle(&self, name: &str) -> Option<&'p hcl_edit::expr::Expression> {
        let mut blocks = self.block.body.get_blocks("lifecycle");
        blocks.find_map(|block| Some(&block.body.get_attribute(name)?.value))
    }

    fn family<'f>(&'f self, definitions: &'f Definitions) -> Family<'f> {
        let repetition = match (self.argument("count"), self.argument("for_each")) {
            (Some(count), _) => Repetition::Count(count),
            (_, Some(map)) => Repetition::ForEach(map),
            _ => Repetition::Single,
        };
        let enabled = self.lifecycle("enabled").map_or(Presence::Always, |test| {
            Presence::When(condition(source(test, self.file)).into_owned())
        });
        let inherited = self.recipe.inherited.iter().filter_map(|name| self.copy(name)).collect();
        Family { definitions, repetition, enabled, inherited }
    }

    /// Whether `ignore_changes` covers what moves, which the new resource must then not enforce.
    fn ignores(&self, moved: &[Node]) -> Result<bool, Refusal> {
        let Some(list) = self.lifecycle("ignore_changes") else { return Ok(false) };
        let Some(paths) = list_items(source(list, self.file)) else { return Ok(true) };
        let mut is_ignored = false;
        for path in paths.iter().filter_map(|path| Expr::parse(path.trim_matches('"'))) {
            let Expr::Reference(name, steps) = path else { continue };
            if moved.iter().any(|node| node.name == name) {
                if !steps.is_empty() {
                    let problem = format!("`ignore_changes` names a part of `{name}`");
                    return Err(Refusal::at(list.span().map(|span| span.start), problem));
                }
                is_ignored = true;
            }
        }
        Ok(is_ignored)
    }

    /// A parent can have only one of a setting, so there a taken label is a conflict.
    fn label_for(
        &self,
        child: &Child,
        resource: &NewResource,
        is_alone: bool,
        taken: &mut HashSet<String>,
    ) -> Result<String, Refusal> {
        let mut claim = |label: &String| claim(format!("{}.{label}", child.kind), taken);
        let own = self.label.to_owned();
        if matches!(child.spread, Spread::Together) {
            return claim(&own).map(|()| own);
        }
        let stem = resource.nickname.as_ref().map_or(own.clone(), |word| format!("{own}_{word}"));
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        let mut labels = is_alone.then_some(own).into_iter().chain([stem.clone()]).chain(numbered);
        Ok(labels.find(|label| claim(label).is_ok()).unwrap_or_default())
    }

    fn body(&self, resource: NewResource, after: Option<&str>, is_ignored: bool) -> Vec<Node> {
        let Recipe { parent, link: (argument, attribute), .. } = self.recipe;
        let apart = |node: Node| Node { above: format!("\n{}", node.above), ..node };
        let link = format!("{parent}.{}{}.{attribute}", self.label, resource.instances.parent_key);
        let mut items = Vec::from_iter(resource.instances.argument);
        items.extend(self.copy("provider"));
        items.push(apart(Node::value(argument, link)));
        let stands_out = |item: &Node| item.is_block() || !item.above.is_empty();
        items.extend(
            resource.items.into_iter().map(|it| if stands_out(&it) { apart(it) } else { it }),
        );
        let dependency =
            |kind| apart(Node::value("depends_on", format!("[{kind}.{}]", self.label)));
        items.extend(after.map(dependency));
        if is_ignored {
            items.push(Node::block("lifecycle", vec![Node::value("ignore_changes", "all")]));
        }
        items
    }
}

fn claim(address: String, taken: &mut HashSet<String>) -> Result<(), Refusal> {
    taken
        .replace(address)
        .map_or(Ok(()), |it| Err(Refusal::at(None, format!("`{it}` already exists"))))
}

/// Puts above the new blocks any comment whose place is gone, such as one on a block that is unwrapped.
fn with_lost_comments<'o>(originals: impl Iterator<Item = &'o str>, blocks: String) -> String {
    let mut lost: Vec<_> =
        originals.filter(|it| it.contains(['#', '/'])).flat_map(comments).collect();
    if !lost.is_empty() {
        let kept: HashSet<_> = comments(&blocks).map(str::trim_end).collect();
        lost.retain(|comment| !kept.contains(comment.trim_end()));
    }
    if lost.is_empty() {
        return blocks;
    }
    format!("\n\n{}{}", lost.join("\n"), blocks.strip_prefix('\n').unwrap_or_default())
}
