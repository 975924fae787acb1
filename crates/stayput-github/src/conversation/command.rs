//! The commands in a comment.

use jiff::Timestamp;
use stayput_analysis::waiver::Pattern;
use stayput_report::markdown::escape;

use crate::digest::Digest;
use crate::pull::Comment;

pub(crate) const COMMAND_PREFIX: &str = "/stayput";
const MAX_COMMANDS: usize = 50;
const MAX_REASON_CHARS: usize = 300;
const USAGE: &str = "The commands are `/stayput allow ADDRESS REASON` and `/stayput fix`.";

/// A person's comment that holds commands, one a line.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub id: u64,
    pub author: String,
    pub written: Timestamp,
    pub is_edited: bool,
    pub allows: Vec<Allow>,
    pub asks_fix: bool,
    /// What is wrong with the first line that is no command, as Markdown.
    pub fault: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Allow {
    pub pattern: Pattern,
    pub reason: String,
}

impl Request {
    /// A bot's comment holds none, and gets no reply that another bot could answer in turn.
    pub fn read(comment: &Comment) -> Option<Request> {
        let author = comment.author.as_ref().filter(|it| it.kind == "User" && !comment.is_own)?;
        let mut request = Request {
            id: comment.id,
            author: author.login.clone(),
            written: comment.created_at,
            is_edited: comment.updated_at != comment.created_at,
            allows: Vec::new(),
            asks_fix: false,
            fault: None,
        };
        let mut commands = commands(&comment.body).take(MAX_COMMANDS).peekable();
        commands.peek()?;
        for command in commands {
            let (verb, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
            match verb {
                "fix" => request.asks_fix = true,
                "allow" => match Allow::parse(rest.trim()) {
                    Ok(allow) => request.allows.push(allow),
                    Err(fault) => _ = request.fault.get_or_insert(fault),
                },
                _ => _ = request.fault.get_or_insert(USAGE.to_owned()),
            }
        }
        Some(request)
    }

    /// Stays the same when only a reason is edited.
    pub fn patterns(&self) -> Digest {
        Digest::of(self.allows.iter().map(|it| it.pattern.to_string()).collect::<Vec<_>>())
    }
}

impl Allow {
    fn parse(arguments: &str) -> Result<Allow, String> {
        let (pattern, reason) = Pattern::split(arguments);
        if pattern.is_empty() || reason.trim().is_empty() {
            return Err("Say what and why: `/stayput allow ADDRESS REASON`.".to_owned());
        }
        let pattern = pattern.parse().map_err(|_| {
            format!("{} is neither an address nor a finding's id.", quoted(pattern))
        })?;
        Ok(Allow { pattern, reason: reason.trim().chars().take(MAX_REASON_CHARS).collect() })
    }
}

/// Someone's pattern, fit for a reply.
pub(super) fn quoted(pattern: &str) -> String {
    escape::code(&pattern.chars().take(MAX_REASON_CHARS).collect::<String>())
}

/// What follows the prefix on each line that starts with it. Quoted, fenced and hidden lines are
/// talk about commands, or would grant what a reader cannot see.
fn commands(body: &str) -> impl Iterator<Item = &str> {
    let mut closer: Option<&str> = None;
    body.lines().filter_map(move |line| {
        let trimmed = line.trim();
        if let Some(awaited) = closer {
            closer = closer.filter(|_| !trimmed.contains(awaited));
            return None;
        }
        closer = ["```", "~~~"].into_iter().find(|fence| trimmed.starts_with(fence));
        if trimmed.rsplit_once("<!--").is_some_and(|(_, hidden)| !hidden.contains("-->")) {
            closer = Some("-->");
        }
        let is_code = line.starts_with("    ") || line.trim_start_matches(' ').starts_with('\t');
        let rest = trimmed.strip_prefix(COMMAND_PREFIX).filter(|_| !is_code)?;
        (rest.is_empty() || rest.starts_with(char::is_whitespace)).then(|| rest.trim())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_that_is_said_outright_is_a_command() {
        let body = "Try /stayput fix\n> /stayput fix\n```\n/stayput fix\n```\n<!--\n/stayput fix\n-->\n\
                    \t/stayput fix\nSo <!--\n/stayput fix\n-->\n\
                    /stayputs fix\n\n    /stayput fix\n/stayput  allow a.b gone\r\n/stayput";
        assert_eq!(commands(body).collect::<Vec<_>>(), ["allow a.b gone", ""]);
    }
}
