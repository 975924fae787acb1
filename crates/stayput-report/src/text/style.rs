//! Colour, and other people's text made safe for a terminal or a job's log.

use std::borrow::Cow;
use std::fmt::{self, Display};

use stayput_analysis::Severity;
use stayput_terraform::address::is_invisible;

#[derive(Clone, Copy)]
pub enum Style {
    Bold,
    Dim,
    Frame,
    Good,
    Bad,
    Caution,
    Added,
    Removed,
}

impl Style {
    pub fn of(severity: Severity) -> Style {
        match severity {
            Severity::Error => Style::Bad,
            Severity::Warning => Style::Caution,
            Severity::Note => Style::Frame,
        }
    }

    pub fn paint(self, colour: bool, text: impl Display) -> impl Display {
        let code = match self {
            Style::Bold => "1",
            Style::Dim => "2",
            Style::Frame => "1;94",
            Style::Good => "1;32",
            Style::Bad => "1;31",
            Style::Caution => "1;33",
            Style::Added => "32",
            Style::Removed => "31",
        };
        fmt::from_fn(
            move |f| if colour { write!(f, "\x1b[{code}m{text}\x1b[0m") } else { text.fmt(f) },
        )
    }
}

/// One line with no escape sequence. A runner obeys `##[` anywhere in a line, so that is spelled
/// in a way that an HCL string reads as the same.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~') & (byte != b'#')) {
        return text.into();
    }
    text.replace(|c| c != '\t' && is_invisible(c), "\u{fffd}").replace("##[", "#\\u0023[").into()
}
