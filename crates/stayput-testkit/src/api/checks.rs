//! Check runs.

use serde_json::Value;

use super::call::{Answer, Call, Refusal, TEXT_LIMIT, created, found, items, ok, require, text};
use crate::model::{CheckRun, Repo, new_id};
use crate::people::{APP, User};

pub fn list(repo: &Repo, call: &Call, sha: &str) -> Answer {
    let checks = repo.checks.iter().rev().filter(|check| {
        check.sha == sha
            && call.wants("check_name", &check.name)
            && call.wants("app_id", check.app.id())
    });
    call.page(Some("check_runs"), checks.map(CheckRun::json))
}

pub fn create(repo: &mut Repo, call: &Call, app: User) -> Answer {
    let name = text(&call.body, "name", TEXT_LIMIT)?.to_owned();
    let sha = text(&call.body, "head_sha", 40)?.to_owned();
    require(repo.commits.contains_key(&sha), 422, "No commit found for SHA")?;
    let (external_id, conclusion, shown, has_passed) = Default::default();
    let mut check =
        CheckRun { id: new_id(), app, name, sha, external_id, conclusion, shown, has_passed };
    apply(&mut check, &call.body)?;
    echo(repo, "created", &check);
    if check.conclusion.is_some() {
        echo(repo, "completed", &check);
    }
    created(repo.checks.push_mut(check).json())
}

pub fn update(repo: &mut Repo, call: &Call, app: User, id: &str) -> Answer {
    let index = found(repo.checks.iter().position(|check| id.parse() == Ok(check.id)))?;
    let check = &mut repo.checks[index];
    require(check.app == app, 403, "A check run belongs to the App that created it")?;
    let finishes = check.conclusion.is_none() && call.body["conclusion"].is_string();
    apply(check, &call.body)?;
    if finishes {
        echo(repo, "completed", &repo.checks[index]);
    }
    ok(repo.checks[index].json())
}

fn echo(repo: &Repo, action: &str, check: &CheckRun) {
    if check.app == APP {
        repo.announce_check(action, check, APP, None);
    }
}

/// Annotations are appended, and nothing takes a conclusion back.
fn apply(check: &mut CheckRun, body: &Value) -> Result<(), Refusal> {
    let has_null = body.as_object().is_none_or(|fields| fields.values().any(Value::is_null));
    require(!has_null, 422, "A field is null")?;
    let is_complete = body["status"] == "completed";
    require(!is_complete || body["conclusion"].is_string(), 422, "A conclusion is required")?;
    let buttons = list_of(&body["actions"], 3, button)?;
    let annotations = list_of(&body["output"]["annotations"], 50, annotation)?;
    if let Some(output) = body.get("output") {
        let texts = (text(output, "title", TEXT_LIMIT)?, text(output, "summary", TEXT_LIMIT)?);
        (check.shown.title, check.shown.summary) = (texts.0.to_owned(), texts.1.to_owned());
    }

    check.shown.annotations.extend(annotations);
    if body["actions"].is_array() {
        check.shown.buttons = buttons;
    }
    if let Some(id) = body["external_id"].as_str() {
        check.external_id = id.to_owned();
    }
    if let Some(conclusion) = body["conclusion"].as_str() {
        check.conclude(conclusion);
    }
    Ok(())
}

fn list_of(
    array: &Value,
    limit: usize,
    read: fn(&Value) -> Result<String, Refusal>,
) -> Result<Vec<String>, Refusal> {
    require(items(array).len() <= limit, 422, &format!("No more than {limit} items are allowed"))?;
    items(array).iter().map(read).collect()
}

fn button(action: &Value) -> Result<String, Refusal> {
    text(action, "label", 20)?;
    text(action, "description", 40)?;
    Ok(text(action, "identifier", 20)?.to_owned())
}

fn annotation(note: &Value) -> Result<String, Refusal> {
    let line = |field: &str| note[field].as_u64().unwrap_or(0);
    let start = line("start_line");
    require((1..=line("end_line")).contains(&start), 422, "Lines start at 1 and run forwards")?;
    let level = note["annotation_level"].as_str();
    require(matches!(level, Some("notice" | "warning" | "failure")), 422, "Unknown level")?;
    let (path, message) = (text(note, "path", TEXT_LIMIT)?, text(note, "message", TEXT_LIMIT)?);
    Ok(format!("{path}:{start}: {message}"))
}
