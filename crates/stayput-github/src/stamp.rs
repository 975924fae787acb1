//! What a check run's `external_id` remembers of the review that wrote it. With this, GitHub holds
//! all of a review's state, and a lost database loses nothing.

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;

use crate::State;
use crate::digest::Digest;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Stamp {
    /// `None` for a merge group.
    pub pull: Option<u64>,
    /// A merge group's base when it was first seen. The entries ahead of it merge while it waits,
    /// but are still in its plans.
    pub group_base: Option<String>,
    base_branch: Digest,
    /// Runs up to this id planned against another base branch.
    pub stale_run: u64,
    pub newest_run: u64,
    /// When the head was first seen against this base branch, in seconds.
    since: i64,
    /// The subject's own result, whatever others that share the commit made the check show.
    pub state: State,
    /// Of all that the verdict was drawn from. While both hold, there is nothing to do.
    pub evidence: Digest,
    pub conversation: Digest,
}

impl Stamp {
    pub fn parse(external_id: &str) -> Option<Stamp> {
        serde_json::from_str(external_id).ok()
    }

    /// The fields in order, without their names.
    pub fn external_id(&self) -> String {
        let Stamp { pull, group_base, base_branch, stale_run, newest_run, since, .. } = self;
        let Stamp { state, evidence, conversation, .. } = self;
        json!([
            pull,
            group_base,
            base_branch,
            stale_run,
            newest_run,
            since,
            state,
            evidence,
            conversation
        ])
        .to_string()
    }

    /// The stamp of a new look, which has no result yet. Changing the base starts no workflow, and
    /// a re-run plans the old merge commit, so every run that was known before is then stale.
    pub fn next(
        previous: Option<&Stamp>,
        pull: Option<u64>,
        base_branch: &str,
        now: Timestamp,
    ) -> Stamp {
        let base_branch = Digest::of(base_branch);
        let newest_run = previous.map_or(0, |it| it.newest_run);
        let same = previous.filter(|it| it.base_branch == base_branch);
        Stamp {
            pull,
            group_base: previous.and_then(|it| it.group_base.clone()),
            base_branch,
            stale_run: same.map_or(newest_run, |it| it.stale_run),
            newest_run,
            since: same.map_or(now.as_second(), |it| it.since),
            state: State::Waiting,
            evidence: Digest::default(),
            conversation: Digest::default(),
        }
    }

    pub fn since(&self) -> Timestamp {
        Timestamp::from_second(self.since).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(previous: Option<&Stamp>, base_branch: &str, second: i64) -> Stamp {
        let stamp =
            Stamp::next(previous, Some(7), base_branch, Timestamp::from_second(second).unwrap());
        Stamp::parse(&stamp.external_id()).unwrap()
    }

    #[test]
    fn a_new_base_branch_makes_the_known_runs_stale() {
        let first = Stamp { newest_run: 40, ..next(None, "main", 100) };
        let same = next(Some(&first), "main", 200);
        assert_eq!((same.stale_run, same.since), (0, 100));
        let moved = Stamp { newest_run: 41, ..next(Some(&first), "release", 300) };
        let later = next(Some(&moved), "release", 400);
        assert_eq!((later.stale_run, later.since), (40, 300));
    }
}
