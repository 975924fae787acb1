//! Sentences that name things, kept apart from any output format's markup.

use std::fmt::{self, Display, Write};

use stayput_terraform::address::is_invisible;

const CODE_MARK: char = '\u{1}';

/// One line of text in which addresses, attribute names and paths are marked as code.
/// It holds no control character, but is otherwise other people's text: escape both kinds of span.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Prose(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'p> {
    Text(&'p str),
    Code(&'p str),
}

impl Prose {
    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        let span =
            |(position, text)| if position % 2 == 0 { Span::Text(text) } else { Span::Code(text) };
        self.0.split(CODE_MARK).enumerate().filter(|(_, text)| !text.is_empty()).map(span)
    }

    /// For the project's own sentences, in which backticks mark code too.
    pub(crate) fn authored(sentence: &str) -> Prose {
        let mut is_in_name = false;
        let marked = sentence.chars().map(|c| {
            is_in_name ^= c == CODE_MARK;
            if c == '`' && !is_in_name { CODE_MARK } else { c }
        });
        marked.collect::<String>().into()
    }

    /// Marks a name as code, for use in the `format!` that a `Prose` is made from.
    pub fn code(name: impl Display) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_char(CODE_MARK)?;
            f.write_str(&name.to_string().replace(CODE_MARK, "\u{fffd}"))?;
            f.write_char(CODE_MARK)
        })
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        let is_hidden = |c: char| c != CODE_MARK && is_invisible(c);
        let is_plain = text.bytes().all(|byte| matches!(byte, 1 | b' '..=b'~'));
        Prose(if is_plain { text } else { text.replace(is_hidden, "\u{fffd}") })
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// Plain text, with code between backticks.
impl Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.replace(CODE_MARK, "`"))
    }
}

/// "a, b and c", or "a, b and 5 more" past the limit.
pub fn list<T: Display>(items: impl ExactSizeIterator<Item = T>, limit: usize) -> String {
    let total = items.len();
    let shown = if total > limit + 1 { limit } else { total };
    let mut words: Vec<_> = items.take(shown).map(|item| item.to_string()).collect();
    let last = if shown < total { Some(format!("{} more", total - shown)) } else { words.pop() };
    match last {
        Some(last) if !words.is_empty() => format!("{} and {last}", words.join(", ")),
        last => last.unwrap_or_default(),
    }
}
