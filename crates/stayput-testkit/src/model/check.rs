//! Check runs.

use serde_json::{Value, json};

use super::Repo;
use crate::people::User;

pub struct CheckRun {
    pub id: u64,
    pub app: User,
    pub name: String,
    pub sha: String,
    pub external_id: String,
    pub conclusion: Option<String>,
    pub shown: Check,
    /// Whether it was ever green, however briefly.
    pub has_passed: bool,
}

/// A check run as the pull request's page shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Check {
    pub state: State,
    pub title: String,
    pub summary: String,
    /// Their identifiers.
    pub buttons: Vec<String>,
    /// Each as `PATH:LINE: MESSAGE`.
    pub annotations: Vec<String>,
}

/// What a required check means for the merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Pending,
    Red,
    Green,
}

impl CheckRun {
    pub fn conclude(&mut self, conclusion: &str) {
        let passes = matches!(conclusion, "success" | "neutral" | "skipped");
        self.shown.state = if passes { State::Green } else { State::Red };
        self.has_passed |= passes;
        self.conclusion = Some(conclusion.to_owned());
    }

    pub fn json(&self) -> Value {
        json!({
            "id": self.id,
            "name": self.name,
            "head_sha": self.sha,
            "status": if self.conclusion.is_some() { "completed" } else { "in_progress" },
            "conclusion": self.conclusion,
            "external_id": self.external_id,
            "app": self.app.app_json(),
            "output": {"annotations_count": self.shown.annotations.len()},
        })
    }
}

impl Repo {
    /// The commit's runs of stayput's check, oldest first. Only the last one counts.
    pub fn checks_on(&self, sha: &str) -> impl DoubleEndedIterator<Item = &CheckRun> {
        self.checks.iter().filter(move |check| check.sha == sha && check.name == "stayput")
    }

    pub fn announce_check(&self, action: &str, check: &CheckRun, by: User, button: Option<&str>) {
        let mut branches = self.branches.iter().filter(|(branch, _)| !branch.in_fork);
        let branch = branches.find(|(_, sha)| **sha == check.sha).map(|(branch, _)| &branch.name);
        let mut details = json!({"check_run": check.json()});
        details["check_run"]["check_suite"] = json!({"head_sha": check.sha, "head_branch": branch});
        if let Some(button) = button {
            details["requested_action"] = json!({"identifier": button});
        }
        self.announce("check_run", action, by, details);
    }
}
