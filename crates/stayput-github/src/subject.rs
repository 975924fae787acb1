//! What a job is about, in forms that a queue can store as text.

use std::fmt::{self, Display};
use std::str::FromStr;

const QUEUE_PREFIX: &str = "gh-readonly-queue/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repository {
    pub installation: u64,
    pub id: u64,
    pub full_name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Pull(u64),
    MergeGroup {
        sha: String,
        branch: String,
    },
    /// A commit that GitHub links to no pull request, as a fork's is. `head` is `OWNER:BRANCH`.
    Commit {
        sha: String,
        head: Option<String>,
    },
}

/// A press of a button on the check run, which cannot be read back from GitHub.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Press {
    pub button: Button,
    pub check: u64,
    pub sha: String,
    pub login: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Fix,
    Rerun,
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} was not written by this release of stayput")]
pub struct ParseError(String);

impl Subject {
    /// The merge group that a commit is, if its branch belongs to a merge queue.
    pub(crate) fn merge_group(sha: &str, branch: &str) -> Option<Subject> {
        let branch = branch.trim_start_matches("refs/heads/");
        queue_entry(branch)?;
        Some(Subject::MergeGroup { sha: sha.to_owned(), branch: branch.to_owned() })
    }
}

/// The base branch and the pull request in `gh-readonly-queue/BASE/pr-NUMBER-SHA`.
pub(crate) fn queue_entry(branch: &str) -> Option<(&str, Option<u64>)> {
    let (base, entry) = branch.strip_prefix(QUEUE_PREFIX)?.rsplit_once('/')?;
    Some((base, entry.split('-').nth(1).and_then(|number| number.parse().ok())))
}

// Git allows no space in a branch's name, and GitHub none in a login.
impl Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Subject::Pull(number) => write!(f, "pull {number}"),
            Subject::MergeGroup { sha, branch } => write!(f, "group {sha} {branch}"),
            Subject::Commit { sha, head: Some(head) } => write!(f, "commit {sha} {head}"),
            Subject::Commit { sha, head: None } => write!(f, "commit {sha}"),
        }
    }
}

impl FromStr for Subject {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let subject = match text.split(' ').collect::<Vec<_>>()[..] {
            ["pull", number] => number.parse().ok().map(Subject::Pull),
            ["group", sha, branch] => {
                Some(Subject::MergeGroup { sha: sha.into(), branch: branch.into() })
            }
            ["commit", sha] => Some(Subject::Commit { sha: sha.into(), head: None }),
            ["commit", sha, head] => {
                Some(Subject::Commit { sha: sha.into(), head: Some(head.into()) })
            }
            _ => None,
        };
        subject.ok_or_else(|| ParseError(text.to_owned()))
    }
}

impl Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let button = if self.button == Button::Fix { "fix" } else { "rerun" };
        write!(f, "{button} {} {} {}", self.check, self.sha, self.login)
    }
}

impl FromStr for Press {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let [button @ ("fix" | "rerun"), check, sha, login] =
            text.split(' ').collect::<Vec<_>>()[..]
            && let Ok(check) = check.parse()
        {
            let button = if button == "fix" { Button::Fix } else { Button::Rerun };
            return Ok(Press { button, check, sha: sha.into(), login: login.into() });
        }
        Err(ParseError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_forms_are_read_back() {
        let subjects = [
            "pull 7",
            "group ab1 gh-readonly-queue/main/pr-7-c",
            "commit ab1",
            "commit ab1 me:a/b",
        ];
        for text in subjects {
            assert_eq!(text.parse::<Subject>().unwrap().to_string(), text);
        }
        for text in ["fix 12 ab1 someone", "rerun 0 ab1 someone"] {
            assert_eq!(text.parse::<Press>().unwrap().to_string(), text);
        }
        assert!("pull seven".parse::<Subject>().is_err());
    }

    #[test]
    fn a_queue_branch_names_its_base_and_entry() {
        let branch = "gh-readonly-queue/release/1.x/pr-42-abc";
        assert_eq!(queue_entry(branch), Some(("release/1.x", Some(42))));
        assert_eq!(queue_entry("feature/pr-42-abc"), None);
    }
}
