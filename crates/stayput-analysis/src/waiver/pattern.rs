//! What a waiver or a setting names: `[ROOT:]ADDRESS`, or a finding's id.

use std::fmt;
use std::str::FromStr;

use stayput_terraform::{Address, source};

use super::Wildcard;
use crate::Finding;

/// Shorter runs of hexadecimal digits are more likely words.
const MIN_ID_LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    written: String,
    root: Option<Wildcard>,
    target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Target {
    Finding(String),
    Address(Address),
    Wildcard(Wildcard),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("expected an address, which may hold `*` and start with `ROOT:`, or a finding's id")]
    Target,
    #[error("expected a directory of the repository before `:`")]
    Root,
}

impl Pattern {
    /// Whether it names this instance, its resource, or a module that holds it.
    pub fn covers(&self, root: Option<&str>, address: &Address) -> bool {
        let in_root = |wanted: &Wildcard| root.is_some_and(|root| wanted.matches(root));
        self.root.as_ref().is_none_or(in_root) && self.covers_in_any_root(address)
    }

    pub(crate) fn covers_in_any_root(&self, address: &Address) -> bool {
        match &self.target {
            Target::Finding(_) => false,
            Target::Address(named) => {
                named.contains_block(address)
                    && (named.iter().zip(address.iter()))
                        .all(|(named, step)| named.key.is_none() || named.key == step.key)
            }
            Target::Wildcard(wildcard) => (1..=address.len()).rev().any(|length| {
                let holder = Address::from(&address[..length]);
                let matches = |form: &Address| wildcard.matches(&form.to_string());
                matches(&holder)
                    || holder.has_keys()
                        && (matches(&holder.with_key(None)) || matches(&holder.block()))
            }),
        }
    }

    /// Whether it is the finding's id, or covers at least one of the objects at stake.
    pub fn matches(&self, finding: &Finding) -> bool {
        let covers = |address| self.covers(finding.root.as_deref(), address);
        self.id() == Some(&finding.id) || super::subjects(finding).iter().any(covers)
    }

    pub(crate) fn id(&self) -> Option<&str> {
        if let Target::Finding(id) = &self.target { Some(id) } else { None }
    }

    /// Parts `PATTERN REASON` at the first space outside a quoted key, and drops backticks round the pattern.
    pub fn split(command: &str) -> (&str, &str) {
        let command = command.trim();
        let space = outside_quotes(command).find(|(_, c)| c.is_whitespace());
        let (pattern, reason) = command.split_at(space.map_or(command.len(), |(at, _)| at));
        (pattern.trim_matches('`'), reason.trim_start())
    }
}

fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quoted, mut escaped) = (false, false);
    text.char_indices().filter(move |&(_, c)| {
        let is_quote = c == '"' && !escaped;
        escaped = quoted && c == '\\' && !escaped;
        quoted ^= is_quote;
        !quoted && !is_quote
    })
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(written: &str) -> Result<Self, PatternError> {
        let (root, target) = match outside_quotes(written).filter(|&(_, c)| c == ':').last() {
            Some((0, _)) => return Err(PatternError::Root),
            Some((at, _)) => {
                let root = source::join(".", &written[..at]).ok_or(PatternError::Root)?;
                (Some(Wildcard::new(&root)), &written[at + 1..])
            }
            None => (None, written),
        };
        let is_id = target.len() >= MIN_ID_LENGTH && target.chars().all(|c| c.is_ascii_hexdigit());
        let fits_address = |(_, c): (usize, char)| c.is_alphanumeric() || "_-.[]*".contains(c);
        let wildcard = Wildcard::new(target);
        let target = match wildcard.literal() {
            Some(id) if is_id && root.is_none() => Target::Finding(id.to_ascii_lowercase()),
            Some(address) => Target::Address(address.parse().map_err(|_| PatternError::Target)?),
            None if outside_quotes(target).all(fits_address) => Target::Wildcard(wildcard),
            None => return Err(PatternError::Target),
        };
        Ok(Pattern { written: written.to_owned(), root, target })
    }
}

/// As it was written.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written)
    }
}
