//! Arguments and blocks as editable pieces of their source text, with their comments.

use hcl_edit::Span;
use hcl_edit::structure::{Block, Structure};

use super::Refusal;
use super::tokens::{Kind, comments, line_end, tokens};

#[derive(Clone)]
pub(super) struct Node {
    pub name: String,
    pub content: Content,
    /// Whole lines of comments and blanks.
    pub above: String,
    /// A comment on its last line.
    pub beside: String,
    /// Where it is in the file. `None` if the rewrite made it.
    pub offset: Option<usize>,
}

#[derive(Clone)]
pub(super) enum Content {
    Value(String),
    Block(Nested),
}

#[derive(Clone, Default)]
pub(super) struct Nested {
    pub items: Vec<Node>,
    /// Comments after the last item.
    pub below: String,
    pub dynamic: Option<Dynamic>,
}

#[derive(Clone)]
pub(super) struct Dynamic {
    pub collection: String,
    pub iterator: String,
}

/// A block's text, cut up so that the pieces, in order, make the whole.
pub(super) struct Pieces<'t> {
    /// Up to the brace.
    pub head: &'t str,
    /// The rest of the brace's line.
    pub opening: &'t str,
    pub items: Vec<Piece<'t>>,
    /// Up to the closing brace.
    pub below: &'t str,
}

pub(super) struct Piece<'t> {
    pub structure: &'t Structure,
    pub above: &'t str,
    pub text: &'t str,
    /// With the line break.
    pub beside: &'t str,
}

impl<'t> Pieces<'t> {
    pub fn of(block: &'t Block, file: &'t str) -> Self {
        let span = block.span().unwrap_or_default();
        let text = &file[span.clone()];
        let brace = tokens(text).find(|token| token.kind == Kind::Open).map_or(0, |it| it.end());
        let mut position = span.start + brace;
        let mut spans = block.body.iter().map(|item| item.span().unwrap_or_default());
        let mut gap_until = |next: Option<&std::ops::Range<usize>>| {
            let gap = &file[position..next.map_or(span.end - 1, |next| next.start)];
            position = next.map_or(span.end, |next| next.end);
            let rest_of_line = |end: usize| end + gap[end..].find('\n').unwrap_or_default() + 1;
            gap.split_at(line_end(gap).map_or(gap.len(), rest_of_line))
        };
        let mut current = spans.next();
        let (opening, mut above) = gap_until(current.as_ref());
        let mut items = Vec::new();
        for structure in &block.body {
            let text = &file[current.unwrap_or_default()];
            current = spans.next();
            let (beside, next_above) = gap_until(current.as_ref());
            items.push(Piece { structure, above, text, beside });
            above = next_above;
        }
        Pieces { head: &text[..brace], opening, items, below: above }
    }
}

impl<'t> Piece<'t> {
    pub fn name(&self) -> &'t str {
        item_name(self.structure)
    }

    pub fn read(&self, file: &str) -> Result<Node, Refusal> {
        let offset = self.structure.span().map(|span| span.start);
        let content = match self.structure {
            Structure::Attribute(it) => Content::Value(source(&it.value, file).to_owned()),
            Structure::Block(block) => Content::Block(
                Nested::read(block, file)?
                    .ok_or_else(|| Refusal::at(offset, "a `dynamic` block is incomplete"))?,
            ),
        };
        let (above, beside) = (whole_lines(self.above), self.beside.trim().to_owned());
        Ok(Node { name: self.name().to_owned(), content, above, beside, offset })
    }
}

/// An argument's or block's name. A `dynamic` block goes by its label.
pub(super) fn item_name(item: &Structure) -> &str {
    match item {
        Structure::Attribute(attribute) => attribute.key.as_str(),
        Structure::Block(block) => block_name(block),
    }
}

fn block_name(block: &Block) -> &str {
    match block.labels.first() {
        Some(label) if block.has_ident("dynamic") => label.as_str(),
        _ => block.ident.as_str(),
    }
}

pub(super) fn source<'t>(element: &impl Span, file: &'t str) -> &'t str {
    &file[element.span().unwrap_or_default()]
}

/// Comments and blanks, without the indentation of what follows them.
fn whole_lines(gap: &str) -> String {
    let lines = gap.trim_end_matches([' ', '\t']);
    if lines.is_empty() || lines.ends_with('\n') { lines.to_owned() } else { format!("{lines}\n") }
}

impl Nested {
    /// `None` if it is `dynamic` and lacks `for_each` or `content`.
    fn read(block: &Block, file: &str) -> Result<Option<Self>, Refusal> {
        if block.has_ident("dynamic") {
            let argument = |name| Some(source(&block.body.get_attribute(name)?.value, file));
            let content = block.body.get_blocks("content").next();
            let Some((collection, content)) = argument("for_each").zip(content) else {
                return Ok(None);
            };
            let iterator = argument("iterator").unwrap_or(block_name(block)).trim_matches('"');
            let dynamic =
                Some(Dynamic { collection: collection.into(), iterator: iterator.into() });
            return Ok(Nested::read(content, file)?.map(|nested| Nested { dynamic, ..nested }));
        }
        let pieces = Pieces::of(block, file);
        let mut items: Vec<_> =
            pieces.items.iter().map(|piece| piece.read(file)).collect::<Result<_, _>>()?;
        let mut below = whole_lines(pieces.below);
        let first = items.first_mut().map_or(&mut below, |first| &mut first.above);
        first.insert_str(0, &whole_lines(pieces.opening.trim()));
        Ok(Some(Nested { items, below, dynamic: None }))
    }
}

impl Node {
    fn new(name: &str, content: Content) -> Node {
        Node {
            name: name.into(),
            content,
            above: String::new(),
            beside: String::new(),
            offset: None,
        }
    }

    pub fn value(name: &str, expression: impl Into<String>) -> Node {
        Node::new(name, Content::Value(expression.into()))
    }

    pub fn block(name: &str, items: Vec<Node>) -> Node {
        Node::dynamic(name, None, items)
    }

    pub fn dynamic(name: &str, dynamic: Option<Dynamic>, items: Vec<Node>) -> Node {
        Node::new(name, Content::Block(Nested { items, below: String::new(), dynamic }))
    }

    pub fn refuse(&self, problem: &str) -> Refusal {
        Refusal::at(self.offset, format!("`{}` {problem}", self.name))
    }

    pub fn expression(&mut self) -> Result<&mut String, Refusal> {
        match self.content {
            Content::Value(ref mut expression) => Ok(expression),
            Content::Block(_) => Err(self.refuse("is a block, where an argument belongs")),
        }
    }

    pub fn nested(&mut self) -> Result<&mut Nested, Refusal> {
        match self.content {
            Content::Block(ref mut nested) => Ok(nested),
            Content::Value(_) => Err(self.refuse("is an argument, where a block belongs")),
        }
    }

    pub fn is_block(&self) -> bool {
        matches!(self.content, Content::Block(_))
    }

    /// Without indentation, which is left to the layout.
    fn write(&self, out: &mut String) {
        match &self.content {
            Content::Value(expression) => out.extend([&self.name, " = ", expression]),
            Content::Block(Nested { items, below, dynamic: None }) => {
                write_block(&self.name, items, below, out);
            }
            Content::Block(Nested { items, below, dynamic: Some(dynamic) }) => {
                out.extend([
                    "dynamic \"",
                    &self.name,
                    "\" {\nfor_each = ",
                    &dynamic.collection,
                    "\n",
                ]);
                if dynamic.iterator != self.name {
                    out.extend(["iterator = ", &dynamic.iterator, "\n"]);
                }
                write_block("\ncontent", items, below, out);
                out.push_str("\n}");
            }
        }
        out.extend([if self.beside.is_empty() { "" } else { " " }, &self.beside, "\n"]);
    }
}

/// Sets apart with a blank line the blocks that the rewrite made.
pub(super) fn write_block(head: &str, items: &[Node], below: &str, out: &mut String) {
    let has_comment = comments(below).next().is_some();
    out.extend([head, if items.is_empty() && !has_comment { " {" } else { " {\n" }]);
    let mut previous: Option<&Node> = None;
    for item in items {
        let above = item.above.trim_start();
        let is_apart = previous.is_some_and(|previous| {
            let is_new = previous.offset.is_none() || item.offset.is_none();
            item.above[..item.above.len() - above.len()].contains('\n')
                || (is_new && (previous.is_block() || item.is_block()))
        });
        out.extend([if is_apart { "\n" } else { "" }, above]);
        item.write(out);
        previous = Some(item);
    }
    out.extend([if has_comment { below } else { "" }, "}"]);
}

/// Removes the first item of this name.
pub(super) fn take(items: &mut Vec<Node>, name: &str) -> Option<Node> {
    Some(items.remove(items.iter().position(|item| item.name == name)?))
}

pub(super) fn named<'n>(items: &'n mut [Node], name: &str) -> impl Iterator<Item = &'n mut Node> {
    items.iter_mut().filter(move |item| item.name == name)
}
