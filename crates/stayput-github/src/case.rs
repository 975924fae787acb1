//! Everything about a head that is not a plan. The App and a workflow step build the same thing.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::Error;
use crate::change::Change;
use crate::configuration::Configuration;
use crate::conversation::{Conversation, Docket};
use crate::gate::Awaited;
use crate::pull::Pull;
use crate::remote::Remote;
use crate::source::Source;
use crate::subject::queue_entry;

/// A merge queue builds at most this many entries together.
const MAX_QUEUED: usize = 100;

/// A pull request or a merge group, at one head.
pub(crate) struct Target {
    pub head: String,
    pub branch: String,
    pub base_branch: String,
    pub is_fork: bool,
    /// `None` for a merge group.
    pub conversation: Option<Conversation>,
}

pub(crate) enum Reviewer {
    App,
    /// `stayput review`. A name keeps one job's posts apart from those of the others.
    Step {
        name: Option<String>,
    },
}

pub(crate) struct Case {
    pub remote: Remote,
    pub reviewer: Reviewer,
    pub target: Target,
    pub change: Change,
    pub configuration: Configuration,
    pub source: Arc<Source>,
    pub awaited: Vec<Awaited>,
}

impl Target {
    pub fn pull(number: u64, pull: Pull, name: Option<&str>) -> Target {
        let Pull { head, branch, base_branch, is_fork, comments, review_threads, .. } = pull;
        let conversation = Conversation::read(number, comments.nodes, review_threads.nodes, name);
        Target { head, branch, base_branch, is_fork, conversation: Some(conversation) }
    }

    pub fn merge_group(sha: &str, branch: &str) -> Result<Target, Error> {
        let (base_branch, _) = queue_entry(branch).ok_or(Error::Gone("merge group"))?;
        let (head, branch, base_branch) = (sha.into(), branch.into(), base_branch.into());
        Ok(Target { head, branch, base_branch, is_fork: false, conversation: None })
    }

    pub fn number(&self) -> Option<u64> {
        self.conversation.as_ref().map(|conversation| conversation.number)
    }

    /// Against the base branch, unless a commit is given.
    pub async fn change(&self, remote: &Remote, base: Option<&str>) -> Result<Change, Error> {
        // In full, since a tag may have the branch's name.
        let branch = format!("refs/heads/{}", self.base_branch);
        Change::read(remote, base.unwrap_or(&branch), &self.head, self.number()).await
    }
}

impl Reviewer {
    pub fn name(&self) -> Option<&str> {
        match self {
            Reviewer::App => None,
            Reviewer::Step { name } => name.as_deref(),
        }
    }
}

impl Case {
    pub fn is_settled(&self) -> bool {
        self.awaited.is_empty()
    }

    /// A fork's branch is out of reach, and its name may be that of one of ours.
    pub fn can_commit(&self) -> bool {
        matches!(self.reviewer, Reviewer::App)
            && !self.target.is_fork
            && self.target.conversation.is_some()
    }

    /// The pull request's commands; for a merge group, those of each pull request in it.
    pub async fn dockets(&self) -> Result<Vec<Docket>, Error> {
        if let Some(conversation) = &self.target.conversation {
            return Ok(vec![conversation.docket(&self.remote).await?]);
        }
        let own = queue_entry(&self.target.branch).and_then(|(_, number)| number);
        let ahead =
            self.change.commits.iter().rev().filter_map(|it| pull_named(&it.commit.message));
        let numbers: BTreeSet<_> = own.into_iter().chain(ahead).take(MAX_QUEUED).collect();
        let mut dockets = Vec::new();
        for number in numbers {
            match Pull::read(&self.remote, number).await {
                Ok(pull) if !pull.is_abandoned() => {
                    let target = Target::pull(number, pull, self.reviewer.name());
                    for conversation in target.conversation.iter() {
                        dockets.push(conversation.docket(&self.remote).await?);
                    }
                }
                Ok(_) | Err(Error::Gone(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(dockets)
    }
}

/// The number in the title that a merge queue gives a merge or a squash.
fn pull_named(message: &str) -> Option<u64> {
    let title = message.lines().next()?;
    let number = match title.strip_prefix("Merge pull request #") {
        Some(rest) => rest.split(' ').next()?,
        None => title.strip_suffix(')')?.rsplit_once("(#")?.1,
    };
    number.parse().ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_queued_commit_names_its_pull_request() {
        let titles = ["Merge pull request #12 from a/b\n\nx (#3)", "Tidy (#4) up (#13)", "Fix #14"];
        assert_eq!(titles.map(super::pull_named), [Some(12), Some(13), None]);
    }
}
