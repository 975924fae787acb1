//! The check run.

use http::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use stayput_report::review::Annotation;

use crate::Error;
use crate::remote::Remote;
use crate::stamp::Stamp;

pub(crate) const CHECK_NAME: &str = "stayput";
pub(crate) const FIX_BUTTON: &str = "fix";

/// In order of badness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum State {
    Pass,
    Waiting,
    Fail,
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
        let subject = check.stamp.as_ref().map(|stamp| stamp.pull);
        let is_reusable =
            |it: &&Existing| it.conclusion.is_none() && it.stamp().map(|it| it.pull) == subject;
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
        body["external_id"] =
            self.stamp.as_ref().map(Stamp::external_id).unwrap_or_default().into();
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
