//! Indents lines and aligns `=` and comments as `terraform fmt` does. Other spacing is kept.

use std::iter::repeat_n;

use super::tokens::{Kind, Token, tokens};

#[derive(Default)]
struct Line<'t> {
    indent: usize,
    /// What precedes `=`, or else all of the code.
    name: &'t str,
    /// What follows `=`, if it ends on this line.
    value: Option<&'t str>,
    comment: Option<&'t str>,
    ending: &'t str,
    name_padding: usize,
    comment_padding: usize,
}

pub(super) fn layout(text: &str) -> String {
    let mut lines = lines(text);
    for run in lines.chunk_by_mut(|a, b| a.value.is_some() && b.value.is_some()) {
        let widest = run.iter().map(Line::name_width).max().unwrap_or_default();
        run.iter_mut().for_each(|line| line.name_padding = widest - line.name_width());
    }
    let runs = lines.chunk_by_mut(|a, b| a.comment.is_some() && b.comment.is_some());
    for run in runs.filter(|run| run.len() > 1) {
        let widest = run.iter().map(Line::code_width).max().unwrap_or_default();
        run.iter_mut().for_each(|line| line.comment_padding = widest - line.code_width());
    }
    let mut out = String::with_capacity(text.len() + text.len() / 4);
    lines.iter().for_each(|line| line.write(&mut out));
    out
}

/// Lays out an edited block only if its author had it that way before.
pub(super) fn layout_like(original: &str, edited: String) -> String {
    let laid_out = layout(&edited);
    if laid_out == edited || layout(original) == original { laid_out } else { edited }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut pending) = (Vec::new(), Vec::new());
    // For each level of indentation, the brackets that the line which began it left open.
    let mut levels: Vec<isize> = Vec::new();
    let mut finish = |pending: &[Token], ending| {
        let mut change: isize = pending.iter().map(Token::nesting).sum();
        while change < 0
            && let Some(open) = levels.pop()
        {
            levels.extend((open + change > 0).then_some(open + change));
            change = (open + change).min(0);
        }
        let indent = if pending.is_empty() { 0 } else { 2 * levels.len() };
        levels.extend((change > 0).then_some(change));
        lines.push(Line { indent, ending, ..Line::cells(text, pending) });
    };
    for token in tokens(text) {
        if token.kind == Kind::Newline {
            finish(&pending, token.text);
            pending.clear();
        } else {
            pending.push(token);
        }
    }
    finish(&pending, "");
    lines
}

impl<'t> Line<'t> {
    fn cells(text: &'t str, line: &[Token]) -> Self {
        let slice = |part: &[Token]| match part.first().zip(part.last()) {
            Some((first, last)) => &text[first.start..last.end()],
            None => "",
        };
        let (code, comment) = match line {
            [code @ .., last] if last.kind == Kind::Comment && !last.text.starts_with("/*") => {
                if code.is_empty() {
                    (line, None)
                } else {
                    (code, Some(slice(&[*last])))
                }
            }
            _ => (line, None),
        };
        let equals = code.iter().position(|token| token.kind == Kind::Equals);
        match equals.filter(|&at| code[at..].iter().map(Token::nesting).sum::<isize>() == 0) {
            Some(at) => {
                let value = Some(slice(&code[at + 1..]));
                Line { name: slice(&code[..at]), value, comment, ..Line::default() }
            }
            None => Line { name: slice(code), comment, ..Line::default() },
        }
    }

    fn name_width(&self) -> usize {
        self.indent + self.name.chars().count()
    }

    fn code_width(&self) -> usize {
        let value = self.value.map_or(0, |value| " = ".len() + value.chars().count());
        self.name_width() + self.name_padding + value
    }

    fn write(&self, out: &mut String) {
        let mut cell = |spaces, parts: [&str; 2]| {
            out.extend(repeat_n(' ', spaces));
            out.extend(parts);
        };
        cell(self.indent, [self.name, ""]);
        self.value.inspect(|value| cell(self.name_padding, [" = ", value]));
        self.comment.inspect(|comment| cell(self.comment_padding, [" ", comment]));
        out.push_str(self.ending);
    }
}
