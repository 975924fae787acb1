//! Webhooks. One says only where to look: what is there is read from GitHub afterwards.

use octocrab::models::webhook_events::verify_signature;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::Value;

use crate::check::FIX_BUTTON;
use crate::conversation::COMMAND_PREFIX;
use crate::stamp::Stamp;
use crate::{Button, Press, Repository, Subject};

/// The events that the App subscribes to.
pub(crate) const EVENTS: [&str; 6] =
    ["check_run", "check_suite", "issue_comment", "merge_group", "pull_request", "workflow_run"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub repository: Repository,
    pub subject: Subject,
    pub press: Option<Press>,
}

/// Checks an `X-Hub-Signature-256` header in constant time. Nothing is signed by an empty secret.
pub fn is_signed(secret: &SecretString, signature_header: &str, body: &[u8]) -> bool {
    let secret = secret.expose_secret();
    !secret.is_empty() && verify_signature(signature_header, secret, body).is_ok()
}

/// What a delivery asks us to look at. Most ask nothing, such as the echoes of our own posts.
pub fn marks(event: &str, body: &[u8]) -> Result<Vec<Mark>, serde_json::Error> {
    if !EVENTS.contains(&event) {
        return Ok(Vec::new());
    }
    Ok(read(event, &serde_json::from_slice(body)?).unwrap_or_default())
}

pub(crate) fn read(event: &str, payload: &Value) -> Option<Vec<Mark>> {
    let repository = Repository {
        installation: payload["installation"]["id"].as_u64()?,
        id: payload["repository"]["id"].as_u64()?,
        full_name: payload["repository"]["full_name"].as_str()?.to_owned(),
    };
    let mut press = None;
    let subjects = match (event, payload["action"].as_str()?) {
        ("pull_request", "opened" | "reopened" | "synchronize" | "closed") => vec![pull(payload)?],
        ("pull_request", "edited") if payload["changes"]["base"].is_object() => {
            vec![pull(payload)?]
        }
        ("issue_comment", _) => vec![commanded_pull(payload)?],
        ("merge_group", "checks_requested") => vec![merge_group(payload)?],
        ("workflow_run", action) => {
            Run::deserialize(&payload["workflow_run"]).ok()?.subjects(action, repository.id)?
        }
        ("check_run" | "check_suite", action @ ("rerequested" | "requested_action")) => {
            let (subject, pressed) = pressed(event, action, payload)?;
            press = Some(pressed);
            vec![subject]
        }
        _ => return None,
    };
    let mark = |subject| Mark { repository: repository.clone(), subject, press: press.clone() };
    Some(subjects.into_iter().map(mark).collect())
}

pub(crate) fn pull(payload: &Value) -> Option<Subject> {
    payload["pull_request"]["number"].as_u64().map(Subject::Pull)
}

pub(crate) fn merge_group(payload: &Value) -> Option<Subject> {
    let group = &payload["merge_group"];
    Subject::merge_group(group["head_sha"].as_str()?, group["head_ref"].as_str()?)
}

fn commanded_pull(payload: &Value) -> Option<Subject> {
    let bodies = [&payload["comment"]["body"], &payload["changes"]["body"]["from"]];
    let is_command =
        bodies.iter().filter_map(|it| it.as_str()).any(|it| it.contains(COMMAND_PREFIX));
    let is_from_person = payload["sender"]["type"] != "Bot";
    let number = payload["issue"]["number"].as_u64()?;
    (is_command && is_from_person && payload["issue"]["pull_request"].is_object())
        .then_some(Subject::Pull(number))
}

fn pressed(event: &str, action: &str, payload: &Value) -> Option<(Subject, Press)> {
    let check = &payload[event];
    let suite = if event == "check_run" { &check["check_suite"] } else { check };
    let sha = check["head_sha"].as_str()?;
    let button = match action {
        "rerequested" => Button::Rerun,
        _ if payload["requested_action"]["identifier"] == FIX_BUTTON => Button::Fix,
        _ => return None,
    };
    let stamp = check["external_id"].as_str().and_then(Stamp::parse);
    let subject = (stamp.and_then(|stamp| stamp.pull).map(Subject::Pull))
        .or_else(|| Subject::merge_group(sha, suite["head_branch"].as_str()?))
        .unwrap_or_else(|| Subject::Commit { sha: sha.to_owned(), head: None });
    let login = payload["sender"]["login"].as_str()?.to_owned();
    Some((subject, Press { button, check: check["id"].as_u64()?, sha: sha.to_owned(), login }))
}

#[derive(Deserialize)]
struct Run {
    event: String,
    head_sha: String,
    head_branch: Option<String>,
    run_attempt: Option<u64>,
    #[serde(default)]
    head_repository: Value,
    #[serde(default)]
    pull_requests: Vec<Value>,
}

impl Run {
    fn subjects(self, action: &str, repository: u64) -> Option<Vec<Subject>> {
        // A first attempt was announced by `requested`; a re-run is not.
        if action == "in_progress" && self.run_attempt == Some(1) {
            return None;
        }
        if self.event == "merge_group" {
            return Some(vec![Subject::merge_group(&self.head_sha, &self.head_branch?)?]);
        }
        let is_fork = self.head_repository["id"] != repository;
        // The list also holds pull requests from this repository into its forks.
        let own = self.pull_requests.iter().filter(|pull| pull["base"]["repo"]["id"] == repository);
        let linked: Vec<_> =
            own.filter_map(|it| it["number"].as_u64().map(Subject::Pull)).collect();
        if !self.event.starts_with("pull_request") || !(is_fork || linked.is_empty()) {
            return Some(linked);
        }
        let owner = self.head_repository["owner"]["login"].as_str();
        let head = owner.zip(self.head_branch).map(|(owner, branch)| format!("{owner}:{branch}"));
        Some(vec![Subject::Commit { sha: self.head_sha, head }])
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn subjects(event: &str, action: &str, mut payload: Value) -> Vec<String> {
        payload["action"] = action.into();
        payload["installation"] = json!({"id": 1});
        payload["repository"] = json!({"id": 5, "full_name": "acme/infra"});
        let marks = marks(event, payload.to_string().as_bytes()).unwrap();
        marks.iter().map(|mark| mark.subject.to_string()).collect()
    }

    fn run(event: &str, head_repository: u64, attempt: u64, pulls: Value) -> Value {
        json!({"workflow_run": {
            "event": event, "head_sha": "abc", "head_branch": "main", "run_attempt": attempt,
            "head_repository": {"id": head_repository, "owner": {"login": "someone"}},
            "pull_requests": pulls,
        }})
    }

    #[test]
    fn a_run_marks_its_pull_requests_in_this_repository() {
        let pulls = json!([
            {"number": 3, "base": {"repo": {"id": 5}}},
            {"number": 9, "base": {"repo": {"id": 6}}},
        ]);
        let marked = |action, attempt| {
            subjects("workflow_run", action, run("pull_request", 5, attempt, pulls.clone()))
        };
        assert_eq!(marked("completed", 1), ["pull 3"]);
        assert_eq!(marked("in_progress", 2), ["pull 3"]);
        assert!(marked("in_progress", 1).is_empty());
    }

    #[test]
    fn a_forks_run_marks_its_commit_and_a_push_to_main_marks_nothing() {
        let fork = run("pull_request", 6, 1, json!([]));
        assert_eq!(subjects("workflow_run", "completed", fork), ["commit abc someone:main"]);
        assert!(subjects("workflow_run", "completed", run("push", 5, 1, json!([]))).is_empty());
    }

    #[test]
    fn an_edit_counts_only_if_it_changes_the_base() {
        let edit = |changes| json!({"pull_request": {"number": 3}, "changes": changes});
        assert_eq!(subjects("pull_request", "edited", edit(json!({"base": {}}))), ["pull 3"]);
        assert!(subjects("pull_request", "edited", edit(json!({"title": {}}))).is_empty());
    }

    #[test]
    fn only_a_persons_command_on_a_pull_request_counts() {
        let marked = |sender, body, pull_request| {
            let issue = json!({"number": 3, "pull_request": pull_request});
            let payload =
                json!({"issue": issue, "comment": {"body": body}, "sender": {"type": sender}});
            subjects("issue_comment", "created", payload).len()
        };
        assert_eq!(marked("User", "/stayput fix", json!({})), 1);
        assert_eq!(marked("Bot", "/stayput fix", json!({})), 0);
        assert_eq!(marked("User", "Looks good", json!({})), 0);
        assert_eq!(marked("User", "/stayput fix", Value::Null), 0);
    }

    #[test]
    fn an_empty_secret_signs_nothing() {
        let of_empty = "sha256=b613679a0814d9ec772f95d778c35fc5ff1697c493715653c6c712144292c5ad";
        assert!(!is_signed(&"".into(), of_empty, b""));
    }
}
