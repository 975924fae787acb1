//! Edits as the lines that go and come. The lines around them may hold secrets, so none is shown.

use std::io::{self, Write};

use foldhash::HashMap;
use stayput_analysis::Edit;
use stayput_terraform::Tree;

use super::{Style, printable};

pub(super) struct Patcher<'a> {
    tree: Option<&'a Tree>,
    colour: bool,
    line_ends: HashMap<&'a str, Vec<usize>>,
}

pub fn patch(edits: &[Edit], tree: &Tree, colour: bool, out: &mut impl Write) -> io::Result<()> {
    let mut patcher = Patcher::new(Some(tree), colour);
    edits.iter().try_for_each(|edit| patcher.edit(edit, out))
}

impl<'a> Patcher<'a> {
    pub fn new(tree: Option<&'a Tree>, colour: bool) -> Self {
        Patcher { tree, colour, line_ends: HashMap::default() }
    }

    pub fn edit(&mut self, edit: &'a Edit, out: &mut impl Write) -> io::Result<()> {
        let (arrow, file) = (Style::Frame.paint(self.colour, "-->"), printable(&edit.file));
        match self.tree.and_then(|tree| tree.text(&edit.file)) {
            Some(old) => {
                let line_ends = self.line_ends.entry(&edit.file);
                let line_ends =
                    line_ends.or_insert_with(|| old.match_indices('\n').map(|it| it.0).collect());
                let blank = edit.text.len() - edit.text.trim_start_matches(['\r', '\n']).len();
                let skipped = edit.text[..blank].matches('\n').count();
                let line = line_ends.partition_point(|&end| end < edit.range.start) + 1 + skipped;
                writeln!(out, "  {arrow} {file}:{line}")?;
                self.lines(Style::Removed, '-', &old[edit.range.clone()], out)?;
            }
            None => writeln!(out, "  {arrow} {file} (new file)")?,
        }
        self.lines(Style::Added, '+', &edit.text, out)
    }

    pub fn lines(
        &self,
        style: Style,
        mark: char,
        text: &str,
        out: &mut impl Write,
    ) -> io::Result<()> {
        text.trim_matches(['\r', '\n']).lines().try_for_each(|line| {
            let (gap, line) = (if line.is_empty() { "" } else { " " }, printable(line));
            writeln!(out, "   {}", style.paint(self.colour, format_args!("{mark}{gap}{line}")))
        })
    }
}
