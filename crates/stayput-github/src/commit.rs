//! `/stayput fix` and the check's button: one commit, on top of the head that was reviewed.

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use serde_json::json;
use stayput_analysis::apply_edits;
use stayput_report::markdown::escape;
use stayput_report::review::fixable;
use stayput_terraform::source::split;

use crate::case::{Case, Reviewer};
use crate::conversation::{NO_ACCESS, Reply, has_write_access};
use crate::digest::Digest;
use crate::judge::{Judgement, is_firm};
use crate::{Button, Error, Press};

const MUTATION: &str = "
mutation Commit($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}";
const TRAILER: &str = "Stayput-Request";
const MOVED_ON: &str =
    "Nothing was committed, since the branch or its plans have changed. Ask again if need be.";

/// A writer's wish for the fix.
struct Ask<'a> {
    key: String,
    login: &'a str,
    /// Whether it was about the head and the plans that have just been reviewed.
    is_current: bool,
}

/// Whether there is a fix that no plan yet to come can change.
pub(crate) fn is_ready(case: &Case, Judgement { analysis, .. }: &Judgement) -> bool {
    !analysis.edits.is_empty() && fixable(analysis).all(|finding| is_firm(case, finding))
}

/// Carries out the unanswered commands and presses, and says what to reply to each.
/// `since` is when the head was first seen.
pub(crate) async fn fulfil(
    case: &Case,
    judgement: &Judgement,
    presses: &[Press],
    since: Timestamp,
) -> Result<Vec<Reply>, Error> {
    let (Some(conversation), Some(docket)) = (&case.target.conversation, &judgement.docket) else {
        return Ok(Vec::new());
    };
    let (mut asks, mut replies) = (Vec::new(), Vec::new());
    for request in &docket.fixes {
        let is_current = request.written >= judgement.first_upload.unwrap_or(since);
        asks.push(Ask { key: request.id.to_string(), login: &request.author, is_current });
    }
    for Press { check, sha, login, .. } in presses.iter().filter(|it| it.button == Button::Fix) {
        let key = format!("{check}-{}", Digest::of(login));
        if conversation.answered.contains(&key) {
            continue;
        }
        match !login.ends_with("[bot]") && has_write_access(&case.remote, login).await? {
            true => asks.push(Ask { key, login, is_current: *sha == case.target.head }),
            false => replies.push(Reply::new(key, login, NO_ACCESS)),
        }
    }
    let mut outcome = None;
    for ask in asks {
        let text = match (made_for(case, &ask), obstacle(case, judgement, &ask), &outcome) {
            (Some(sha), _, _) => committed(sha),
            (None, Some(obstacle), _) => obstacle.to_owned(),
            (None, None, Some(text)) => String::clone(text),
            (None, None, None) => outcome.insert(commit(case, judgement, &ask).await?).clone(),
        };
        replies.push(Reply::new(&ask.key, ask.login, &text));
    }
    Ok(replies)
}

/// The commit that an earlier attempt made without learning of it, or before it could reply.
fn made_for<'c>(case: &'c Case, ask: &Ask) -> Option<&'c str> {
    let trailer = format!("{TRAILER}: {}", ask.key);
    let mut commits = case.change.commits.iter();
    commits.find(|it| it.commit.message.lines().any(|line| line == trailer)).map(|it| &*it.sha)
}

fn obstacle(case: &Case, judgement: &Judgement, ask: &Ask) -> Option<&'static str> {
    // Writing to a link, or into a linked directory, would replace the link.
    let head = &case.source.head;
    let is_writable = |path: &str| match head.file(path) {
        Some(file) => file.editable,
        None => head.files_in(split(path).0).any(|file| file.editable),
    };
    let is_ready = is_ready(case, judgement);
    Some(if !matches!(case.reviewer, Reviewer::App) {
        "Only the App can commit. Commit the suggestions, or run `stayput fix`."
    } else if !case.can_commit() {
        "stayput cannot push to a fork. Commit the suggestions, or run `stayput fix`."
    } else if !is_ready && !case.is_settled() {
        "The plans for the latest commit are not in yet. Ask again once the check has a result."
    } else if !is_ready {
        "There is no fix to commit. What is left, if anything, is your choice."
    } else if !ask.is_current {
        MOVED_ON
    } else if !judgement.analysis.edits.iter().all(|edit| is_writable(&edit.file)) {
        "The fix belongs in a file that is a symbolic link or is not UTF-8. Add the blocks by hand."
    } else {
        return None;
    })
}

async fn commit(case: &Case, judgement: &Judgement, ask: &Ask<'_>) -> Result<String, Error> {
    let additions: Vec<_> = (apply_edits(&case.source.head, &judgement.analysis.edits).into_iter())
        .map(|(path, text)| json!({"path": path, "contents": BASE64_STANDARD.encode(text)}))
        .collect();
    let (repository, branch) = (&case.remote.full_name, &case.target.branch);
    let input = json!({
        "branch": {"repositoryNameWithOwner": repository, "branchName": branch},
        "expectedHeadOid": case.target.head,
        "message": {
            "headline": "Keep existing objects in place",
            "body": format!("Written by stayput for {}.\n\n{TRAILER}: {}", ask.login, ask.key),
        },
        "fileChanges": {"additions": additions},
    });
    let (variables, oid) = (json!({"input": input}), "/createCommitOnBranch/commit/oid");
    match case.remote.client.graphql::<String>(MUTATION, variables, oid).await {
        Ok(sha) => Ok(committed(&sha)),
        Err(Error::Query { kind, .. }) if kind == "STALE_DATA" => Ok(MOVED_ON.to_owned()),
        // A rule that protects the branch, for one. An error with no type is GitHub's own fault.
        Err(Error::Query { kind, message }) if !matches!(&*kind, "" | "INTERNAL") => {
            Ok(format!("GitHub refused the commit: {}", escape::text(&message)))
        }
        Err(error) => Err(error),
    }
}

fn committed(sha: &str) -> String {
    format!("Committed the fix as {sha}. Its plans will show whether anything is left.")
}
