//! Workflow runs and their artifacts.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::body::Bytes;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Branch, Repo};
use crate::people::WRITER;

pub struct Run {
    pub id: u64,
    /// The workflow's name, and its file's without `.yml`.
    pub workflow: String,
    pub event: &'static str,
    pub sha: String,
    pub branch: Branch,
    pub attempt: u32,
    /// `None` while it runs.
    pub conclusion: Option<&'static str>,
    pub created: Timestamp,
    pub started: Timestamp,
    pub artifacts: Vec<Artifact>,
}

pub struct Artifact {
    pub id: u64,
    pub name: String,
    pub bytes: Bytes,
    pub created: Timestamp,
    pub is_expired: bool,
}

impl Artifact {
    pub fn json(&self) -> Value {
        json!({
            "id": self.id,
            "name": self.name,
            "size_in_bytes": self.bytes.len(),
            "expired": self.is_expired,
            "created_at": self.created,
        })
    }
}

impl Run {
    pub fn status(&self) -> &'static str {
        if self.conclusion.is_some() { "completed" } else { "in_progress" }
    }

    fn workflow_id(&self) -> u32 {
        let mut hasher = DefaultHasher::new();
        self.workflow.hash(&mut hasher);
        hasher.finish() as u32
    }
}

impl Repo {
    pub fn run_json(&self, run: &Run) -> Value {
        // GitHub links no pull request to a fork's run.
        let linked = self.pulls.iter().filter(|pull| pull.is_open && !pull.branch.in_fork);
        let linked = linked.filter(|pull| pull.branch == run.branch);
        json!({
            "id": run.id,
            "name": run.workflow,
            "path": format!(".github/workflows/{}.yml", run.workflow),
            "workflow_id": run.workflow_id(),
            "event": run.event,
            "status": run.status(),
            "conclusion": run.conclusion,
            "head_sha": run.sha,
            "head_branch": run.branch.name,
            "run_attempt": run.attempt,
            "created_at": run.created,
            "run_started_at": run.started,
            "html_url": format!("https://github.example/{}/actions/runs/{}", self.name, run.id),
            "repository": self.json(),
            "head_repository": self.home_json(&run.branch),
            "pull_requests": linked.map(|pull| self.pull_json(pull)).collect::<Value>(),
        })
    }

    pub fn announce_run(&self, action: &str, run: usize) {
        let details = json!({"workflow_run": self.run_json(&self.runs[run])});
        self.announce("workflow_run", action, WRITER, details);
    }
}
