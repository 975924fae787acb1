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
    patcher.edits(edits.iter().collect(), out)
}

impl<'a> Patcher<'a> {
    pub fn new(tree: Option<&'a Tree>, colour: bool) -> Self {
        Patcher { tree, colour, line_ends: HashMap::default() }
    }

    /// In the order of the files' lines, with one heading for each place.
    pub fn edits(&mut self, mut edits: Vec<&'a Edit>, out: &mut impl Write) -> io::Result<()> {
        edits.sort_by_key(|edit| (&edit.file, edit.range.start));
        for together in edits.chunk_by(|a, b| (&a.file, &a.range) == (&b.file, &b.range)) {
            self.heading(together[0], out)?;
            for (position, edit) in together.iter().enumerate() {
                if position > 0 {
                    self.line(Style::Added, '+', "", out)?;
                }
                self.edit(edit, out)?;
            }
        }
        Ok(())
    }

    fn heading(&mut self, edit: &'a Edit, out: &mut impl Write) -> io::Result<()> {
        let (arrow, file) = (Style::Frame.paint(self.colour, "-->"), printable(&edit.file));
        let Some(text) = self.tree.and_then(|tree| tree.text(&edit.file)) else {
            return writeln!(out, "    {arrow} {file} (new file)");
        };
        let line_ends = self.line_ends.entry(&edit.file);
        let line_ends =
            line_ends.or_insert_with(|| text.match_indices('\n').map(|it| it.0).collect());
        let blank = edit.text.len() - edit.text.trim_start_matches(['\r', '\n']).len();
        let skipped = edit.text[..blank].matches('\n').count();
        let line = line_ends.partition_point(|&end| end < edit.range.start) + 1 + skipped;
        writeln!(out, "    {arrow} {file}:{line}")
    }

    fn edit(&self, edit: &Edit, out: &mut impl Write) -> io::Result<()> {
        let Some(text) = self.tree.and_then(|tree| tree.text(&edit.file)) else {
            return self.block(Style::Added, '+', &edit.text, out);
        };
        let [old, new] =
            [&text[edit.range.clone()], &edit.text].map(|it| Vec::from_iter(lines(it)));
        let before = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let (kept, old, new) = (&old[..before], &old[before..], &new[before..]);
        let after = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        let parts = [
            (Style::Dim, '|', kept),
            (Style::Removed, '-', &old[..old.len() - after]),
            (Style::Added, '+', &new[..new.len() - after]),
            (Style::Dim, '|', &old[old.len() - after..]),
        ];
        parts.into_iter().try_for_each(|(style, mark, lines)| {
            lines.iter().try_for_each(|line| self.line(style, mark, line, out))
        })
    }

    pub fn block(
        &self,
        style: Style,
        mark: char,
        text: &str,
        out: &mut impl Write,
    ) -> io::Result<()> {
        lines(text).try_for_each(|line| self.line(style, mark, line, out))
    }

    fn line(&self, style: Style, mark: char, line: &str, out: &mut impl Write) -> io::Result<()> {
        let (gap, line) = (if line.is_empty() { "" } else { " " }, printable(line));
        writeln!(out, "     {}", style.paint(self.colour, format_args!("{mark}{gap}{line}")))
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_matches(['\r', '\n']).lines()
}
