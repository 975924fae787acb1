//! Just enough of HCL's tokens to tell code from strings and comments. The syntax tree has no
//! place for comments and line breaks, and generated text has no tree.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A name or a run of digits.
    Word,
    /// A bracket of any kind, or the start of an interpolation.
    Open,
    Close,
    Equals,
    Comment,
    /// The end of a line, unless it is inside a heredoc or a comment.
    Newline,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'t> {
    pub kind: Kind,
    pub start: usize,
    pub text: &'t str,
}

enum Mode<'t> {
    Code,
    Quoted,
    Heredoc { marker: &'t str },
}

pub(super) struct Tokens<'t> {
    text: &'t str,
    position: usize,
    modes: Vec<Mode<'t>>,
}

pub(super) fn tokens(text: &str) -> Tokens<'_> {
    Tokens { text, position: 0, modes: Vec::new() }
}

/// Where the first line ends, before its line break.
pub(super) fn line_end(text: &str) -> Option<usize> {
    tokens(text).find(|token| token.kind == Kind::Newline).map(|token| token.start)
}

pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|token| token.kind == Kind::Comment).map(|token| token.text)
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// How the token changes the depth of brackets.
    pub fn nesting(&self) -> isize {
        isize::from(self.kind == Kind::Open) - isize::from(self.kind == Kind::Close)
    }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = Token<'t>;

    fn next(&mut self) -> Option<Token<'t>> {
        let rest = &self.text[self.position..];
        let (kind, length) = match self.modes.last() {
            _ if rest.is_empty() => return None,
            Some(Mode::Quoted) => self.template(rest, None),
            Some(&Mode::Heredoc { marker }) => self.template(rest, Some(marker)),
            Some(Mode::Code) | None => {
                let blanks = rest.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
                self.position += blanks;
                self.code(&rest[blanks..])?
            }
        };
        let start = self.position;
        self.position += length;
        Some(Token { kind, start, text: &self.text[start..self.position] })
    }
}

impl<'t> Tokens<'t> {
    fn code(&mut self, rest: &'t str) -> Option<(Kind, usize)> {
        let in_heredoc = || self.modes.iter().any(|mode| matches!(mode, Mode::Heredoc { .. }));
        Some(match rest.as_bytes() {
            [] => return None,
            [b'\n', ..] if !in_heredoc() => (Kind::Newline, 1),
            [b'\r', b'\n', ..] if !in_heredoc() => (Kind::Newline, 2),
            [b'#', ..] | [b'/', b'/', ..] => (Kind::Comment, first_line(rest).len()),
            [b'/', b'*', ..] => {
                (Kind::Comment, rest[2..].find("*/").map_or(rest.len(), |at| at + 4))
            }
            [b'=', b'=' | b'>', ..] | [b'!' | b'<' | b'>', b'=', ..] => (Kind::Other, 2),
            [b'=', ..] => (Kind::Equals, 1),
            [b'(' | b'[', ..] => (Kind::Open, 1),
            [b')' | b']', ..] => (Kind::Close, 1),
            [b'{', ..] => self.enter(Mode::Code, Kind::Open, 1),
            [b'}', ..] => self.leave(Kind::Close, 1),
            [b'"', ..] => self.enter(Mode::Quoted, Kind::Other, 1),
            [b'<', b'<', ..] => {
                let opening = first_line(rest);
                let marker = opening.trim_start_matches(['<', '-']);
                self.enter(Mode::Heredoc { marker }, Kind::Other, opening.len())
            }
            bytes @ [b'0'..=b'9', ..] => {
                (Kind::Word, bytes.iter().take_while(|byte| byte.is_ascii_digit()).count())
            }
            bytes @ [b'a'..=b'z' | b'A'..=b'Z' | b'_' | 0x80.., ..] => {
                let in_name = |byte: &&u8| {
                    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | 0x80..)
                };
                (Kind::Word, bytes.iter().take_while(in_name).count())
            }
            _ => (Kind::Other, 1),
        })
    }

    /// Literal text, up to and with the next interpolation's start or the template's end.
    fn template(&mut self, rest: &str, marker: Option<&str>) -> (Kind, usize) {
        let mut at = 0;
        while at < rest.len() {
            at += match (&rest.as_bytes()[at..], marker) {
                ([b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..], _) => 3,
                ([b'$' | b'%', b'{', ..], _) => return self.enter(Mode::Code, Kind::Open, at + 2),
                ([b'\\', ..], None) => 2,
                ([b'"', ..], None) => return self.leave(Kind::Other, at + 1),
                ([b'\n', ..], Some(marker)) if first_line(&rest[at + 1..]).trim() == marker => {
                    return self.leave(Kind::Other, at + 1 + first_line(&rest[at + 1..]).len());
                }
                _ => 1,
            };
        }
        (Kind::Other, rest.len())
    }

    fn enter(&mut self, mode: Mode<'t>, kind: Kind, length: usize) -> (Kind, usize) {
        self.modes.push(mode);
        (kind, length)
    }

    fn leave(&mut self, kind: Kind, length: usize) -> (Kind, usize) {
        self.modes.pop();
        (kind, length)
    }
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}
