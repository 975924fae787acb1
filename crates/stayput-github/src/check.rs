//! The check run.

use http::Method;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use stayput_report::review::Annotation;

use crate::Error;
use crate::digest::Digest;
use crate::remote::Remote;

pub(crate) const CHECK_NAME: &str = "stayput";
pub(crate) const FIX_BUTTON: &str = "fix";

/// In order of badness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum State {
    Pass,
    Waiting,
    Fail,
}

/// What a check run's `external_id` remembers of the review that wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Stamp {
    /// `None` for a merge group.
    pub pull: Option<u64>,
    pub base_branch: Digest,
    /// Runs up to this id planned against another base branch.
    pub stale_run: u64,
    pub newest_run: u64,
    /// When the head was first looked at against this base branch, in seconds.
    pub since: i64,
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

    fn external_id(&self) -> String {
        let Stamp {
            pull,
            base_branch,
            stale_run,
            newest_run,
            since,
            state,
            evidence,
            conversation,
        } = self;
        json!([pull, base_branch, stale_run, newest_run, since, state, evidence, conversation])
            .to_string()
    }

    /// The stamp of a new look, which has no result yet. Changing the base starts no workflow, and
    /// a re-run plans the old merge commit, so every run that was known before is then stale.
    pub fn next(
        previous: Option<Stamp>,
        pull: Option<u64>,
        base_branch: &str,
        now: Timestamp,
    ) -> Stamp {
        let base_branch = Digest::of(base_branch);
        let newest_run = previous.map_or(0, |it| it.newest_run);
        let (stale_run, since) = match previous.filter(|it| it.base_branch == base_branch) {
            Some(same) => (same.stale_run, same.since),
            None => (newest_run, now.as_second()),
        };
        let (state, (evidence, conversation)) = (State::Waiting, Default::default());
        Stamp { pull, base_branch, stale_run, newest_run, since, state, evidence, conversation }
    }

    pub fn since(&self) -> Timestamp {
        Timestamp::from_second(self.since).unwrap_or_default()
    }
}

/// The App's check runs on one commit, newest first. The merge box shows the first.
#[derive(Default)]
pub(crate) struct Checks(Vec<Existing>);

#[derive(Deserialize)]
struct Existing {
    id: u64,
    conclusion: Option<String>,
    external_id: Option<String>,
}

impl Checks {
    pub async fn read(remote: &Remote, sha: &str, app_id: u64) -> Result<Checks, Error> {
        let query = format!("check_name={CHECK_NAME}&app_id={app_id}&filter=all");
        let path = format!("/commits/{sha}/check-runs?{query}");
        let mut checks: Vec<Existing> = remote.client.list(&path, Some("check_runs")).await?;
        checks.sort_by_key(|check| std::cmp::Reverse(check.id));
        Ok(Checks(checks))
    }

    /// The latest stamp of each subject that has this commit as its head.
    pub fn stamps(&self) -> Vec<Stamp> {
        let mut stamps: Vec<_> = self.0.iter().filter_map(Existing::stamp).collect();
        stamps.sort_by_key(|stamp| stamp.pull);
        stamps.dedup_by_key(|stamp| stamp.pull);
        stamps
    }

    /// Whether what is shown came from a review, rather than from a job that gave up or from
    /// GitHub, which ends a run that has been unfinished for two weeks.
    pub fn shows_a_review(&self) -> bool {
        let is_review =
            |it: &Existing| it.stamp().is_some() && it.conclusion.as_deref() != Some("stale");
        self.0.first().is_some_and(is_review)
    }

    pub fn shows_success(&self) -> bool {
        self.0.first().is_some_and(|check| check.conclusion.as_deref() == Some("success"))
    }

    /// Updates the subject's unfinished run, or else adds one: a finished run cannot be reopened,
    /// and its annotations cannot be taken back.
    pub async fn show(&mut self, remote: &Remote, sha: &str, check: &Check) -> Result<(), Error> {
        let subject = |stamp: Option<Stamp>| stamp.map(|stamp| stamp.pull);
        let is_reusable = |it: &&Existing| {
            it.conclusion.is_none()
                && (check.stamp.is_none() || subject(it.stamp()) == subject(check.stamp))
        };
        let mut body = check.body();
        let (method, path) = match self.0.first().filter(is_reusable) {
            Some(unfinished) => (Method::PATCH, format!("/check-runs/{}", unfinished.id)),
            None => {
                body["head_sha"] = sha.into();
                (Method::POST, "/check-runs".to_owned())
            }
        };
        self.0.insert(0, remote.client.write(method, &path, body).await?);
        Ok(())
    }
}

impl Existing {
    fn stamp(&self) -> Option<Stamp> {
        Stamp::parse(self.external_id.as_deref()?)
    }
}

pub(crate) struct Check {
    pub name: String,
    pub state: State,
    pub is_advisory: bool,
    pub title: String,
    pub summary: String,
    pub annotations: Vec<Annotation>,
    pub offers_fix: bool,
    pub stamp: Option<Stamp>,
}

impl Check {
    pub fn plain(state: State, title: &str, summary: String) -> Check {
        Check {
            name: CHECK_NAME.to_owned(),
            state,
            is_advisory: false,
            title: title.to_owned(),
            summary,
            annotations: Vec::new(),
            offers_fix: false,
            stamp: None,
        }
    }

    /// GitHub lets `neutral` merge, so only advisory mode ever uses it.
    fn conclusion(&self) -> Option<&'static str> {
        match self.state {
            State::Pass => Some("success"),
            _ if self.is_advisory => Some("neutral"),
            State::Waiting => None,
            State::Fail => Some("failure"),
        }
    }

    fn body(&self) -> Value {
        let title: String = self.title.chars().take(200).collect();
        let output = json!({"title": title, "summary": self.summary});
        let mut body = json!({"name": self.name, "status": "in_progress", "output": output});
        body["external_id"] = self.stamp.map(|it| it.external_id()).unwrap_or_default().into();
        if let Some(conclusion) = self.conclusion() {
            body["status"] = "completed".into();
            body["conclusion"] = conclusion.into();
            body["output"]["annotations"] = json!(self.annotations);
        }
        if self.offers_fix {
            let description = "Commits the suggested blocks";
            body["actions"] = json!([{"identifier": FIX_BUTTON, "label": "Commit the fix", "description": description}]);
        }
        body
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn a_new_base_branch_makes_the_known_runs_stale() {
        let first = Stamp { newest_run: 40, ..Stamp::next(None, Some(7), "main", at(100)) };
        assert_eq!(Stamp::parse(&first.external_id()), Some(first));
        let next = |previous, base, second| Stamp::next(Some(previous), Some(7), base, at(second));
        let same = next(first, "main", 200);
        assert_eq!((same.stale_run, same.since), (0, 100));
        let moved = Stamp { newest_run: 41, ..next(first, "release", 300) };
        let later = next(moved, "release", 400);
        assert_eq!((later.stale_run, later.since), (40, 300));
    }

    #[test]
    fn only_a_pass_or_advisory_mode_lets_a_merge_through() {
        let conclusions = |is_advisory| {
            [State::Pass, State::Waiting, State::Fail].map(|state| {
                Check { is_advisory, ..Check::plain(state, "", String::new()) }.conclusion()
            })
        };
        assert_eq!(conclusions(false), [Some("success"), None, Some("failure")]);
        assert_eq!(conclusions(true), [Some("success"), Some("neutral"), Some("neutral")]);
    }
}
