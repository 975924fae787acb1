//! What is left of a block once some of its arguments have moved.

use super::node::{Content, Node, Piece, Pieces};
use super::tokens::{Kind, tokens};

/// Every byte that stays is unchanged, but for blank lines that would double up.
/// `added` goes where the first item was removed.
pub(super) fn remainder(pieces: &Pieces, moves: impl Fn(&str) -> bool, added: &[Node]) -> String {
    let newline = if pieces.opening.ends_with("\r\n") { "\r\n" } else { "\n" };
    let mut body = String::new();
    let mut added = added.iter();
    // Set while the last item was a removed one: whether a blank line came before it.
    let mut gap: Option<bool> = None;
    let mut keep = |gap: &mut Option<bool>, above: &str, parts: &[&str]| {
        let (is_apart, rest) = without_blank_lines(above);
        match gap.take() {
            Some(was_apart) if (was_apart || is_apart) && !body.is_empty() => {
                body.extend([newline, rest])
            }
            Some(_) => body.push_str(rest),
            None => body.push_str(above),
        }
        body.extend(parts.iter().copied());
    };
    for piece in &pieces.items {
        if !moves(piece.name()) {
            keep(&mut gap, piece.above, &[piece.text, piece.beside]);
            continue;
        }
        let indent = &piece.above[piece.above.trim_end_matches([' ', '\t']).len()..];
        let (detached, _) = piece.split_above();
        if !detached.trim().is_empty() {
            keep(&mut gap, detached.trim_end(), &[newline]);
        }
        gap = Some(gap.unwrap_or_default() || !detached.is_empty());
        for node in added.by_ref() {
            if let Content::Value(value) = &node.content {
                keep(&mut gap, indent, &[&node.name, " = ", value, newline]);
                gap = Some(false);
            }
        }
    }
    if !pieces.below.trim().is_empty() {
        keep(&mut gap, pieces.below, &[]);
    }
    match (body.is_empty(), pieces.opening.trim().is_empty()) {
        (true, true) => format!("{}}}", pieces.head),
        _ => format!("{}{}{body}}}", pieces.head, pieces.opening),
    }
}

/// Whether the text starts with blank lines, and what follows them.
fn without_blank_lines(text: &str) -> (bool, &str) {
    let blanks = &text[..text.len() - text.trim_start().len()];
    blanks.rfind('\n').map_or((false, text), |at| (true, &text[at + 1..]))
}

impl<'t> Piece<'t> {
    /// The lines of comments that touch it, which go where it goes.
    pub fn own_comments(&self) -> &'t str {
        let (_, own) = self.split_above();
        &own[..own.rfind('\n').map_or(0, |at| at + 1)]
    }

    /// Cuts what is above it after the last blank line.
    fn split_above(&self) -> (&'t str, &'t str) {
        let (mut cut, mut is_blank) = (0, true);
        for token in tokens(self.above) {
            if token.kind == Kind::Newline && is_blank {
                cut = token.end();
            }
            is_blank = token.kind == Kind::Newline;
        }
        self.above.split_at(cut)
    }
}
