//! Finds the file and the place for a block, and spells an edit as that file does.

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use stayput_terraform::Tree;
use stayput_terraform::config::{Block, Module};
use stayput_terraform::plan::Tool;
use stayput_terraform::source::{self, is_override, tofu_twin};

use super::placement::NewBlock;
use crate::Edit;
use crate::context::Context;

pub struct Placer<'p> {
    context: &'p Context<'p>,
    tree: &'p Tree,
    modules: HashMap<String, Option<&'p Module>>,
    /// By directory and kind of block: the module's own file for them, if it has one.
    homes: HashMap<(String, &'static str), Option<(String, usize)>>,
}

impl<'p> Placer<'p> {
    pub fn new(context: &'p Context<'p>, tree: &'p Tree) -> Self {
        Placer { context, tree, modules: HashMap::default(), homes: HashMap::default() }
    }

    pub fn edit(
        &self,
        file: &str,
        range: Range<usize>,
        text: &str,
        blocks: Option<String>,
    ) -> Arc<Edit> {
        // A new file takes the line endings of its neighbours.
        let sample = self.tree.text(file).filter(|it| it.contains('\n')).or_else(|| {
            self.tree
                .files_in(source::split(file).0)
                .map(|it| it.text.as_str())
                .find(|it| it.contains('\n'))
        });
        let is_crlf =
            sample.and_then(|it| it.split_once('\n')).is_some_and(|(line, _)| line.ends_with('\r'));
        let text = if is_crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
        Arc::new(Edit { file: file.to_owned(), range, text, blocks })
    }

    pub fn replacement(&self, wrong: &Block, heirs: &[&str]) -> Arc<Edit> {
        let text = self.tree.text(&wrong.file).unwrap_or_default();
        let Range { start, end } = wrong.span;
        if wrong.file.ends_with(".json") {
            let (range, new) = json_replacement(text, start..end, heirs);
            return self.edit(&wrong.file, range, &new, None);
        }
        let start = if heirs.is_empty() { text[..start].trim_end().len() } else { start };
        self.edit(&wrong.file, start..end, heirs.join("\n").trim_end(), None)
    }

    /// A file and an offset in it.
    pub fn place(&mut self, block: &NewBlock) -> Option<(String, usize)> {
        let directory = block.directory?;
        let module = self.module(directory)?;
        let key = (directory.to_owned(), block.kind);
        if !self.homes.contains_key(&key) {
            self.homes.insert(key.clone(), self.own_file(module, block.kind));
        }
        let beside = || self.after(module.get(block.neighbour.as_ref()?)?);
        self.homes[&key]
            .clone()
            .or_else(beside)
            .or_else(|| module.blocks(block.kind).filter_map(|it| self.after(it)).last())
            .or_else(|| self.new_file(module, directory, block.kind))
    }

    fn module(&mut self, directory: &str) -> Option<&'p Module> {
        *self.modules.entry(directory.to_owned()).or_insert_with(|| {
            let planned = self
                .context
                .stacks
                .iter()
                .filter_map(|stack| stack.head.as_ref())
                .flat_map(|head| head.walk());
            let found = planned.into_iter().find(|(_, module)| module.directory == directory);
            found
                .map(|(_, source)| source.module)
                .or_else(|| self.tree.module(directory, Tool::OpenTofu))
        })
    }

    /// The end of a file that holds such blocks and declares nothing.
    fn own_file(&self, module: &Module, kind: &'static str) -> Option<(String, usize)> {
        let declaring: HashSet<&str> = module.declared().map(|(_, block)| &*block.file).collect();
        let own = module.blocks(kind).filter(|block| !declaring.contains(&*block.file));
        own.filter_map(|block| self.after(block)).last()
    }

    /// The end of a block's last line, if blocks can be added there.
    fn after(&self, block: &Block) -> Option<(String, usize)> {
        let file = self
            .tree
            .file(&block.file)
            .filter(|it| it.editable && !it.path.ends_with(".json") && !is_override(&it.path))?;
        let rest = &file.text[block.span.end..];
        let line = &rest[..rest.find(['\r', '\n']).unwrap_or(rest.len())];
        (!line.contains("/*")).then(|| (file.path.clone(), block.span.end + line.len()))
    }

    fn new_file(&self, module: &Module, directory: &str, kind: &str) -> Option<(String, usize)> {
        let stem = if kind == "import" { "imports" } else { kind };
        [format!("{stem}.tf"), format!("{stem}-2.tf"), format!("{stem}-3.tf")].into_iter().find_map(
            |name| {
                let path = source::join(directory, &name)?;
                let is_tofu = module.files.iter().all(|it| it.contains(".tofu"))
                    || module.files.iter().any(|it| **it == tofu_twin(&path));
                let path = if is_tofu { tofu_twin(&path) } else { path };
                let is_sound = !module.problems.iter().any(|problem| problem.file == path);
                match self.tree.file(&path) {
                    Some(file) => (file.editable && is_sound).then_some((path, file.text.len())),
                    None => Some((path, 0)),
                }
            },
        )
    }
}

/// With no heir, the object takes its comma along, or leaves an empty list as the value of its key.
fn json_replacement(text: &str, span: Range<usize>, heirs: &[&str]) -> (Range<usize>, String) {
    let ends = heirs.iter().flat_map(|heir| heir.lines().filter_map(|line| line.split_once(" = ")));
    let object: serde_json::Map<_, _> =
        ends.map(|(name, address)| (name.trim().to_owned(), address.into())).collect();
    let (before, after) = (text[..span.start].trim_end(), text[span.end..].trim_start());
    if !object.is_empty() {
        (span, serde_json::Value::from(object).to_string())
    } else if before.ends_with(':') {
        (span, "[]".to_owned())
    } else if after.starts_with(',') {
        (span.start..text.len() - after.len() + 1, String::new())
    } else {
        (before.strip_suffix(',').map_or(span.start, str::len)..span.end, String::new())
    }
}
