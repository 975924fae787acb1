//! Workflow runs, their jobs and their artifacts.

use axum::body::Bytes;
use serde_json::json;

use super::call::{Answer, Call, Refusal, found, require};
use crate::model::{Artifact, Repo, Run};

pub fn runs(repo: &Repo, call: &Call) -> Answer {
    let runs = repo.runs.iter().rev().filter(|run| call.wants("head_sha", &run.sha));
    call.page(Some("workflow_runs"), runs.map(|run| repo.run_json(run)))
}

pub fn jobs(repo: &Repo, call: &Call, id: &str) -> Answer {
    let run = run(repo, id)?;
    let (name, status, conclusion) = (&run.workflow, run.status(), run.conclusion);
    let job = json!({"name": name, "status": status, "conclusion": conclusion, "steps": []});
    call.page(Some("jobs"), [job].into_iter())
}

pub fn artifacts(repo: &Repo, call: &Call, id: &str) -> Answer {
    call.page(Some("artifacts"), run(repo, id)?.artifacts.iter().rev().map(Artifact::json))
}

pub fn download(repo: &Repo, id: &str) -> Result<Bytes, Refusal> {
    let mut artifacts = repo.runs.iter().flat_map(|run| &run.artifacts);
    let artifact = found(artifacts.find(|artifact| id.parse() == Ok(artifact.id)))?;
    require(!artifact.is_expired, 410, "Artifact has expired")?;
    Ok(artifact.bytes.clone())
}

fn run<'a>(repo: &'a Repo, id: &str) -> Result<&'a Run, Refusal> {
    found(repo.runs.iter().find(|run| id.parse() == Ok(run.id)))
}
