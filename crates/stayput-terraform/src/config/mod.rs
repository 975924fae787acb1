//! A module's blocks, with their places in the source.

mod expr;
mod json;
mod native;
mod rescue;

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use smol_str::{SmolStr, format_smolstr};

pub use expr::{Access, BinaryOperator, Expr, ForExpr};
pub use rescue::parse_syntax;

use crate::Address;
use crate::source::{self, File};

#[derive(Default)]
pub struct Module {
    /// The files that were read, in order.
    pub files: Vec<Arc<str>>,
    pub locals: HashMap<SmolStr, Expr>,
    /// `moved`, `removed`, `import`, `provider`, `terraform` and whatever else has no label to refer to.
    others: Vec<Block>,
    declared: Vec<(SmolStr, Block)>,
    positions: HashMap<SmolStr, usize>,
    /// Files that could not be parsed. Their blocks are missing from the module.
    pub problems: Vec<SyntaxError>,
}

#[derive(Default)]
pub struct Block {
    /// `resource`, `module`, `lifecycle` and so on.
    pub kind: SmolStr,
    pub labels: Vec<SmolStr>,
    pub body: Body,
    /// Empty for a block of a plan's configuration.
    pub file: Arc<str>,
    pub span: Range<usize>,
    pub line: usize,
}

#[derive(Default)]
pub struct Body {
    pub attributes: Vec<Attribute>,
    pub blocks: Vec<Block>,
}

pub struct Attribute {
    pub name: SmolStr,
    pub expr: Expr,
    /// The bytes of the expression.
    pub span: Range<usize>,
}

/// It never quotes the line, which may hold a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct SyntaxError {
    pub file: String,
    pub line: usize,
    pub message: String,
}

/// The top-level blocks and attributes of one file, in HCL's native or JSON syntax by its name.
pub fn parse(path: &str, text: &str) -> Result<Body, SyntaxError> {
    let origin = Origin::new(path, text);
    if path.ends_with(".json") { json::read(&origin) } else { native::read(&origin) }
}

/// What a `.tfvars` file sets, in either syntax. Nothing, if it does not parse.
pub fn assignments(path: &str, text: &str) -> Vec<Attribute> {
    match path.ends_with(".json") {
        true => json::assignments(text),
        false => parse(path, text).unwrap_or_default().attributes,
    }
}

impl Module {
    pub(crate) fn read<'f>(files: impl Iterator<Item = &'f File>) -> Module {
        let mut files: Vec<_> = files.collect();
        files.sort_by_key(|file| source::is_override(&file.path));
        let mut module = Module::default();
        for file in files {
            module.files.push(file.path.as_str().into());
            match parse(&file.path, &file.text) {
                Ok(body) => body.blocks.into_iter().for_each(|block| module.add(block)),
                Err(problem) => module.problems.push(problem),
            }
        }
        module
    }

    fn add(&mut self, mut block: Block) {
        let label = match (block.kind.as_str(), block.labels.as_slice()) {
            ("resource", [kind, name]) => format_smolstr!("{kind}.{name}"),
            (mode @ ("data" | "ephemeral"), [kind, name]) => {
                format_smolstr!("{mode}.{kind}.{name}")
            }
            (kind @ ("module" | "output" | "check"), [name]) => format_smolstr!("{kind}.{name}"),
            ("variable", [name]) => format_smolstr!("var.{name}"),
            ("locals", []) => {
                return self
                    .locals
                    .extend(block.body.attributes.drain(..).map(|it| (it.name, it.expr)));
            }
            _ => return self.others.push(block),
        };
        self.declare(label, block);
    }

    pub(crate) fn declare(&mut self, label: SmolStr, block: Block) {
        match self.positions.get(&label) {
            Some(&position) => self.declared[position].1.body.override_with(block.body),
            None => {
                self.positions.insert(label.clone(), self.declared.len());
                self.declared.push((label, block));
            }
        }
    }

    /// The block that a label such as `aws_vpc.main`, `module.network` or `var.region` refers to.
    pub fn get(&self, label: &str) -> Option<&Block> {
        self.positions.get(label).map(|&position| &self.declared[position].1)
    }

    /// Resources, data sources, module calls, variables, outputs and checks, with their labels.
    pub fn declared(&self) -> impl Iterator<Item = (&SmolStr, &Block)> {
        self.declared.iter().map(|(label, block)| (label, block))
    }

    /// The blocks of a kind that has no label to refer to, such as `moved` or `provider`.
    pub fn blocks(&self, kind: &'static str) -> impl Iterator<Item = &Block> {
        self.others.iter().filter(move |block| block.kind == kind)
    }

    pub fn calls(&self) -> impl Iterator<Item = (&SmolStr, &Block)> {
        self.declared().filter(|(label, _)| label.starts_with("module."))
    }
}

impl Block {
    /// The directory that a module call's `source` names, if it is a path inside the repository.
    pub fn local_source(&self, caller_directory: &str) -> Option<String> {
        let path = self.body.get("source")?.as_text()?;
        let is_local = matches!(path.split(['/', '\\']).next(), Some("." | ".."));
        is_local.then(|| source::join(caller_directory, path))?
    }

    /// The address in `from` or `to`. `None` if it is missing, quoted, or not a literal address.
    pub fn address(&self, attribute: &str) -> Option<Address> {
        self.body.get(attribute)?.as_address()
    }

    /// An argument of the `lifecycle` block.
    pub fn lifecycle(&self, attribute: &str) -> Option<&Attribute> {
        self.body.blocks("lifecycle").find_map(|lifecycle| lifecycle.body.attribute(attribute))
    }
}

impl Body {
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    pub fn get(&self, name: &str) -> Option<&Expr> {
        self.attribute(name).map(|attribute| &attribute.expr)
    }

    pub fn blocks<'b>(&'b self, kind: &str) -> impl Iterator<Item = &'b Block> {
        self.blocks.iter().filter(move |block| block.kind == kind)
    }

    /// Merges as an override file does: by argument, by kind of nested block, and into `lifecycle`.
    fn override_with(&mut self, other: Body) {
        self.attributes.retain(|attribute| other.attribute(&attribute.name).is_none());
        self.blocks.retain(|block| {
            block.kind == "lifecycle" || other.blocks(&block.kind).next().is_none()
        });
        self.attributes.extend(other.attributes);
        for block in other.blocks {
            match self
                .blocks
                .iter_mut()
                .find(|own| own.kind == "lifecycle" && own.kind == block.kind)
            {
                Some(lifecycle) => lifecycle.body.override_with(block.body),
                None => self.blocks.push(block),
            }
        }
    }
}

/// The file being parsed.
struct Origin<'t> {
    file: Arc<str>,
    text: &'t str,
    line_ends: Vec<usize>,
}

impl<'t> Origin<'t> {
    fn new(path: &str, text: &'t str) -> Self {
        Origin {
            file: path.into(),
            text,
            line_ends: memchr::memchr_iter(b'\n', text.as_bytes()).collect(),
        }
    }

    fn block(&self, kind: &str, labels: Vec<SmolStr>, body: Body, span: Range<usize>) -> Block {
        let line = self.line_ends.partition_point(|&end| end < span.start) + 1;
        Block { kind: kind.into(), labels, body, file: self.file.clone(), span, line }
    }
}
