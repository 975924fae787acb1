//! The workflow runs that belong to a head, and what each has uploaded.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use stayput_analysis::Settings;

use super::progress::SOONEST_LOOK;
use super::workflow::{Role, Workflow, named_role};
use crate::Error;
use crate::remote::Remote;

/// Enterprise Server lists a run's artifacts only after it has ended.
pub(super) const LISTING_LAG: SignedDuration = SignedDuration::from_secs(15);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    pub id: u64,
    pub name: Option<String>,
    pub path: String,
    pub workflow_id: u64,
    pub event: String,
    pub status: Option<String>,
    pub conclusion: Option<String>,
    pub head_branch: Option<String>,
    pub run_attempt: u64,
    pub created_at: Timestamp,
    /// When the latest attempt began.
    pub run_started_at: Option<Timestamp>,
    pub updated_at: Option<Timestamp>,
    pub html_url: String,
    pub head_repository: Option<Identified>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Identified {
    pub id: u64,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Artifact {
    pub id: u64,
    pub name: String,
    pub size_in_bytes: u64,
    pub expired: bool,
    pub created_at: Option<Timestamp>,
}

/// A job, or one of its steps.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Job {
    pub name: String,
    pub conclusion: Option<String>,
    #[serde(default)]
    pub steps: Vec<Job>,
}

/// The run that speaks for one workflow.
#[derive(Debug)]
pub(crate) struct Observed {
    pub run: Run,
    pub name: String,
    pub role: Role,
    /// Those named as plans.
    pub artifacts: Vec<Artifact>,
    /// Read only where the run's own state leaves it open whether all its plans are in.
    pub jobs: Vec<Job>,
}

/// Where a head is, since the same commit can be on other branches and in forks.
pub(crate) struct Origin<'a> {
    pub branch: &'a str,
    pub is_fork: bool,
}

impl Run {
    pub fn needs_approval(&self) -> bool {
        let states = [self.status.as_deref(), self.conclusion.as_deref()];
        states.iter().any(|state| matches!(state, Some("waiting" | "action_required")))
    }

    pub fn has_ended(&self) -> bool {
        self.status.as_deref() == Some("completed") && !self.needs_approval()
    }

    /// Whether its artifacts may be yet to be listed.
    pub fn has_just_ended(&self, now: Timestamp) -> bool {
        self.has_ended() && self.updated_at.is_some_and(|ended| now <= ended + LISTING_LAG)
    }

    pub fn has_failed(&self) -> bool {
        self.has_ended() && !went_well(self.conclusion.as_deref())
    }

    pub fn started_at(&self) -> Timestamp {
        self.run_started_at.unwrap_or(self.created_at)
    }

    fn is_from(&self, origin: &Origin, repository: u64) -> bool {
        let is_fork = self.head_repository.as_ref().is_none_or(|head| head.id != repository);
        is_fork == origin.is_fork && self.head_branch.as_ref().is_none_or(|it| it == origin.branch)
    }
}

pub(super) fn went_well(conclusion: Option<&str>) -> bool {
    matches!(conclusion, Some("success" | "neutral" | "skipped"))
}

pub(crate) async fn list(
    remote: &Remote,
    head: &str,
    origin: &Origin<'_>,
) -> Result<Vec<Run>, Error> {
    let path = format!("/actions/runs?head_sha={head}&exclude_pull_requests=true");
    let mut runs: Vec<Run> = remote.client.list(&path, Some("workflow_runs")).await?;
    runs.retain(|run| run.is_from(origin, remote.id));
    Ok(runs)
}

/// Each workflow's runs, the one that counts first: a pull request's own, which plans the merge
/// commit, before a push's; then the last to be started or re-run.
pub(super) fn by_workflow<'r>(runs: impl Iterator<Item = &'r Run>) -> Vec<Vec<&'r Run>> {
    let mut workflows = BTreeMap::<_, Vec<_>>::new();
    runs.for_each(|run| workflows.entry(run.workflow_id).or_default().push(run));
    for runs in workflows.values_mut() {
        let is_own =
            |event| matches!(event, "pull_request" | "pull_request_target" | "merge_group");
        runs.sort_by_key(|run| Reverse((is_own(run.event.as_str()), run.started_at(), run.id)));
    }
    workflows.into_values().collect()
}

/// Picks from one workflow's runs. One that went well without planning, as a run for a new label
/// may, leaves the word to the one before it.
pub(super) async fn observe(
    remote: &Remote,
    runs: &[&Run],
    workflows: &[Workflow],
    settings: &Settings,
) -> Result<Option<Observed>, Error> {
    let mut chosen = None;
    for &run in runs {
        let file = run.path.split('@').next().unwrap_or_default();
        let known = workflows.iter().find(|workflow| workflow.path == file);
        let name = known.map(|it| &it.name).or(run.name.as_ref()).unwrap_or(&run.path).clone();
        // GitHub's own scanners and updaters run from `dynamic/`.
        let unknown = if file.starts_with("dynamic/") { Role::Bystander } else { Role::MayPlan };
        let role = known.map(|it| it.role).or(named_role(&name, file, settings)).unwrap_or(unknown);
        if role == Role::Excluded {
            break;
        }
        let artifacts = plan_artifacts(remote, run, role, settings).await?;
        let is_silent = artifacts.is_empty() && run.has_ended() && !run.has_failed();
        if chosen.is_none() || !artifacts.is_empty() || !run.has_ended() {
            chosen = Some(Observed { run: run.clone(), name, role, artifacts, jobs: Vec::new() });
        }
        if !is_silent {
            break;
        }
    }
    if let Some(Observed { run, artifacts, jobs, .. }) = &mut chosen
        && !artifacts.is_empty()
        && (run.has_failed() || run.needs_approval())
    {
        *jobs = remote.client.list(&format!("/actions/runs/{}/jobs", run.id), Some("jobs")).await?;
    }
    Ok(chosen)
}

/// Every event of every workflow brings us here, so those that are not known to plan are listed
/// as seldom as is safe.
async fn plan_artifacts(
    remote: &Remote,
    run: &Run,
    role: Role,
    settings: &Settings,
) -> Result<Vec<Artifact>, Error> {
    let (key, now) = ((remote.id, run.id, run.run_attempt), Timestamp::now());
    let is_plan = |name: &String| settings.artifact_holds_plans(name);
    let is_worth_a_look = match (role, run.has_ended()) {
        (Role::Plans, _) => true,
        (_, true) => remote.memory.artifact_names.get(&key).is_none_or(|it| it.iter().any(is_plan)),
        (_, false) => role == Role::MayPlan && run.started_at() + SOONEST_LOOK <= now,
    };
    if !is_worth_a_look {
        return Ok(Vec::new());
    }
    let path = format!("/actions/runs/{}/artifacts", run.id);
    let mut artifacts: Vec<Artifact> = remote.client.list(&path, Some("artifacts")).await?;
    if run.has_ended() && (!run.has_just_ended(now) || role == Role::Bystander) {
        let names: Arc<[_]> = artifacts.iter().map(|artifact| artifact.name.clone()).collect();
        let bytes = names.iter().map(|name| name.len() + size_of::<String>()).sum();
        remote.memory.artifact_names.insert(key, names, bytes);
    }
    artifacts.retain(|artifact| is_plan(&artifact.name));
    Ok(artifacts)
}
