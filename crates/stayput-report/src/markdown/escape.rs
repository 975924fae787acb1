//! Other people's text in GitHub's Markdown: it cannot mention, link, or start or end a block.

use stayput_analysis::{Prose, Span};
use stayput_terraform::address::is_invisible;

/// GitHub finds mentions and references after it has decoded entities, so only this hides them.
const WORD_JOINER: &str = "&#8288;";

/// One line of text, which is as safe in a table's cell or in HTML.
pub fn text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let indent = text.len() - text.trim_start_matches(' ').len();
    let number_end = indent + text[indent..].bytes().take_while(u8::is_ascii_digit).count();
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_in_word =
            before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        let is_markup = match c {
            '_' => !is_in_word,
            '&' | '<' | '>' | '\\' | '`' | '*' | '~' | '[' | ']' | '|' | '$' | '#' | '@' => true,
            '-' | '+' | '=' => at == indent,
            '.' | ')' => at == number_end && at > indent,
            ' ' => at == 0 && after.starts_with(' '),
            _ => false,
        };
        let follows = |word: &str| {
            let start = before.len().saturating_sub(word.len());
            before.get(start..).is_some_and(|end| end.eq_ignore_ascii_case(word))
        };
        if (c == '.' && follows("www")) || (c == '-' && follows("gh")) {
            escaped.push_str(WORD_JOINER);
        }
        push(&mut escaped, c, is_markup);
        if matches!(c, '@' | '#') || (c == ':' && after.starts_with(|next| next != ' ')) {
            escaped.push_str(WORD_JOINER);
        }
    }
    escaped
}

pub fn code(name: &str) -> String {
    if name.is_empty() || name.contains(['`', '<', '|']) {
        // Markdown is still read between the tags.
        return format!("<code>{}</code>", text(name));
    }
    format!("`{}`", name.replace(is_invisible, "\u{fffd}"))
}

pub fn prose(prose: &Prose) -> String {
    spans(prose.spans(), code)
}

/// A sentence in which backticks mark code.
pub fn ticked(sentence: &str) -> String {
    let span = |(at, part)| if at % 2 == 0 { Span::Text(part) } else { Span::Code(part) };
    spans(sentence.split('`').enumerate().filter(|(_, part)| !part.is_empty()).map(span), code)
}

/// For a line of HTML, where Markdown is not read.
pub(super) fn html(prose: &Prose) -> String {
    spans(prose.spans(), html_code)
}

pub(super) fn html_code(name: &str) -> String {
    let mut escaped = String::from("<code>");
    name.chars().for_each(|c| push(&mut escaped, c, matches!(c, '&' | '<' | '>' | '@' | '`')));
    escaped + "</code>"
}

/// The body is kept byte for byte, as a suggestion needs.
pub fn fence(language: &str, body: &str) -> String {
    let longest_run = body.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest_run.max(2) + 1);
    let line_end = if body.is_empty() || body.ends_with('\n') { "" } else { "\n" };
    format!("{fence}{language}\n{body}{line_end}{fence}\n")
}

fn spans<'s>(spans: impl Iterator<Item = Span<'s>>, code: fn(&str) -> String) -> String {
    spans.fold(String::new(), |mut line, span| {
        match span {
            Span::Text(words) => line += &text(words),
            // Two spans that touch would read as one longer delimiter.
            Span::Code(name) if line.ends_with('`') => line = line + WORD_JOINER + &code(name),
            Span::Code(name) => line += &code(name),
        }
        line
    })
}

fn push(escaped: &mut String, c: char, is_markup: bool) {
    match c {
        '\n' | '\r' | '\t' => escaped.push_str("&#32;"),
        _ if is_invisible(c) => escaped.push('\u{fffd}'),
        _ if is_markup => escaped.push_str(&format!("&#{};", u32::from(c))),
        _ => escaped.push(c),
    }
}
