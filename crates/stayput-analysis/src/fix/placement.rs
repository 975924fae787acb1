//! Decides where in a module each new block goes, and makes the edits.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use smol_str::SmolStr;
use stayput_terraform::config::{Block, Module};
use stayput_terraform::plan::Tool;
use stayput_terraform::source::{self, is_override, tofu_twin};
use stayput_terraform::{Address, Tree};

use super::{Remedy, hcl};
use crate::Edit;
use crate::context::Context;
use crate::words::grouped;

pub struct NewBlock<'a> {
    kind: &'static str,
    /// `None` where the source is not at hand.
    directory: Option<&'a str>,
    /// The label of the block that it belongs beside.
    neighbour: Option<SmolStr>,
    pub text: String,
}

/// One finding's share of the edits.
pub struct Work<'w> {
    pub finding: usize,
    pub blocks: Vec<NewBlock<'w>>,
    pub remedy: &'w Remedy<'w>,
}

/// Positions among the findings.
type Owners = Vec<usize>;

impl<'a> NewBlock<'a> {
    pub fn moved(directory: Option<&'a str>, from: &Address, to: &Address) -> Self {
        Self::other("moved", directory, Some(to), hcl::moved(from, to))
    }

    pub fn other(
        kind: &'static str,
        directory: Option<&'a str>,
        beside: Option<&Address>,
        text: String,
    ) -> Self {
        NewBlock {
            kind,
            directory,
            neighbour: beside.and_then(|it| it.first()).map(|step| step.label.clone()),
            text,
        }
    }
}

/// Each edit once, with the findings that it cures.
pub fn edits(context: &Context, works: &[Work]) -> Vec<(Arc<Edit>, Owners)> {
    let Some(tree) = context.input.head else { return Vec::new() };
    let mut placer =
        Placer { context, tree, modules: HashMap::default(), homes: HashMap::default() };
    let can_edit = |block: &Block| tree.file(&block.file).is_some_and(|file| file.editable);
    let works = works.iter().filter(|work| {
        let remedy = work.remedy;
        remedy.replaces.iter().copied().chain(remedy.rewrites.iter().map(|it| it.0)).all(can_edit)
            && work.blocks.iter().all(|block| block.directory.is_some())
    });
    let owned =
        works.clone().flat_map(|work| work.blocks.iter().map(|block| (block, work.finding)));
    let mut blocks: Vec<Option<(&NewBlock, Owners)>> =
        grouped(owned, |(block, _)| (block.directory, &block.text))
            .into_iter()
            .map(|same| Some((same[0].0, same.iter().map(|it| it.1).collect())))
            .collect();
    let mut edits = Vec::new();

    let rewrites = works
        .clone()
        .flat_map(|work| work.remedy.rewrites.iter().map(|rewrite| (rewrite, work.finding)));
    for same in grouped(rewrites, |((block, range, _), _)| (&block.file, range)) {
        let (block, range, text) = same[0].0;
        edits.push((
            placer.edit(&block.file, range.clone(), text, None),
            same.iter().map(|it| it.1).collect(),
        ));
    }

    let wrong = grouped(
        works.flat_map(|work| work.remedy.replaces.iter().map(|&it| (it, work.finding))),
        |it| std::ptr::from_ref(it.0),
    );
    let mut heirs = Heirs::new(&blocks, !wrong.is_empty());
    let direct: Vec<_> = wrong.iter().map(|same| heirs.direct(same[0].0, &mut blocks)).collect();
    for (same, direct) in wrong.iter().zip(direct) {
        let (block, mut owners): (&Block, Owners) =
            (same[0].0, same.iter().map(|it| it.1).collect());
        let others = if block.file.ends_with(".json") && direct.is_some() {
            Vec::new()
        } else {
            heirs.rest(block, &owners, &mut blocks)
        };
        let taken: Vec<_> = direct.into_iter().chain(others).collect();
        owners.extend(taken.iter().flat_map(|(_, owners)| owners));
        owners.sort_unstable();
        owners.dedup();
        edits.push((
            placer
                .replacement(block, &taken.iter().map(|it| it.0.text.as_str()).collect::<Vec<_>>()),
            owners,
        ));
    }

    let placed: Vec<_> = blocks
        .into_iter()
        .flatten()
        .filter_map(|(block, owners)| Some((placer.place(block)?, block, owners)))
        .collect();
    for group in grouped(&placed, |(place, _, owners)| (place, owners)) {
        let ((file, offset), _, owners) = group[0];
        let text = group.iter().map(|it| it.1.text.as_str()).collect::<Vec<_>>().join("\n");
        let is_in_line = tree
            .text(file)
            .is_some_and(|it| !it[..*offset].is_empty() && !it[..*offset].ends_with('\n'));
        let spaced =
            if is_in_line { format!("\n\n{}", text.trim_end()) } else { format!("\n{text}") };
        edits.push((placer.edit(file, *offset..*offset, &spaced, Some(text)), owners.clone()));
    }
    edits
}

/// Finds the new `moved` blocks that take a wrong one's place.
#[derive(Default)]
struct Heirs<'w> {
    by_line: HashMap<(&'w str, &'w str), usize>,
    by_owner: BTreeMap<(&'w str, usize), Vec<usize>>,
}

type Pool<'w> = [Option<(&'w NewBlock<'w>, Owners)>];

impl<'w> Heirs<'w> {
    fn new(pool: &Pool<'w>, is_needed: bool) -> Self {
        let mut heirs = Heirs::default();
        for (at, (block, owners)) in
            pool.iter().flatten().enumerate().filter(|(_, it)| is_needed && it.0.kind == "moved")
        {
            let directory = block.directory.unwrap_or_default();
            heirs
                .by_line
                .extend(block.text.lines().skip(1).take(2).map(|line| ((directory, line), at)));
            heirs.by_owner.entry((directory, owners[0])).or_default().push(at);
        }
        heirs
    }

    /// The one that keeps its `from`, or else its `to`.
    fn direct(&self, wrong: &Block, pool: &mut Pool<'w>) -> Option<(&'w NewBlock<'w>, Owners)> {
        let text = hcl::moved(&wrong.address("from")?, &wrong.address("to")?);
        let directory = source::split(&wrong.file).0;
        text.lines().find_map(|line| pool[*self.by_line.get(&(directory, line))?].take())
    }

    fn rest(
        &mut self,
        wrong: &'w Block,
        owners: &Owners,
        pool: &mut Pool<'w>,
    ) -> Vec<(&'w NewBlock<'w>, Owners)> {
        let directory = source::split(&wrong.file).0;
        let numbers =
            owners.iter().filter_map(|&owner| self.by_owner.remove(&(directory, owner))).flatten();
        numbers
            .filter_map(|at| pool[at].take())
            .take(if wrong.file.ends_with(".json") { 1 } else { usize::MAX })
            .collect()
    }
}

struct Placer<'p> {
    context: &'p Context<'p>,
    tree: &'p Tree,
    modules: HashMap<String, Option<&'p Module>>,
    /// By directory and kind of block: the module's own file for them, if it has one.
    homes: HashMap<(String, &'static str), Option<(String, usize)>>,
}

impl<'p> Placer<'p> {
    fn edit(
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

    fn replacement(&self, wrong: &Block, heirs: &[&str]) -> Arc<Edit> {
        let text = self.tree.text(&wrong.file).unwrap_or_default();
        let Range { start, end } = wrong.span;
        if wrong.file.ends_with(".json") {
            let ends = heirs
                .iter()
                .flat_map(|heir| heir.lines().filter_map(|line| line.split_once(" = ")));
            let object: serde_json::Map<_, _> =
                ends.map(|(name, address)| (name.trim().to_owned(), address.into())).collect();
            let (before, after) = (text[..start].trim_end(), text[end..].trim_start());
            return match () {
                () if !object.is_empty() => self.edit(
                    &wrong.file,
                    start..end,
                    &serde_json::Value::from(object).to_string(),
                    None,
                ),
                () if before.ends_with(':') => self.edit(&wrong.file, start..end, "[]", None),
                () if after.starts_with(',') => {
                    self.edit(&wrong.file, start..text.len() - after.len() + 1, "", None)
                }
                () => self.edit(
                    &wrong.file,
                    before.strip_suffix(',').map_or(start, str::len)..end,
                    "",
                    None,
                ),
            };
        }
        let start = if heirs.is_empty() { text[..start].trim_end().len() } else { start };
        self.edit(&wrong.file, start..end, heirs.join("\n").trim_end(), None)
    }

    /// A file and an offset in it.
    fn place(&mut self, block: &NewBlock) -> Option<(String, usize)> {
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
