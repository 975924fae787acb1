//! Pull requests, comments and reviews.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::call::{Answer, Call, Refusal, TEXT_LIMIT, created, found, items, ok, require, text};
use crate::model::diff::{FileDiff, changed};
use crate::model::{Comment, Pull, Repo, Thread, new_id};
use crate::people::{EVERYONE, User};

pub fn list(repo: &Repo, call: &Call) -> Answer {
    let label = |pull: &Pull| {
        let owner = &repo.home_json(&pull.branch)["owner"]["login"];
        format!("{}:{}", owner.as_str().unwrap(), pull.branch.name)
    };
    let open = repo.pulls.iter().filter(|pull| pull.is_open);
    let mut pulls: Vec<_> = open.filter(|pull| call.wants("head", label(pull))).collect();
    pulls.sort_by_key(|pull| Reverse(pull.updated));
    call.page(None, pulls.into_iter().map(|pull| repo.pull_json(pull)))
}

pub fn files(repo: &Repo, call: &Call, number: &str) -> Answer {
    let head = &pull(repo, number)?.head;
    let files = changed(repo.files(repo.merge_base(repo.main(), head)), repo.files(head));
    call.page(None, files.iter().take(3000).map(FileDiff::json))
}

pub fn comment(repo: &mut Repo, call: &Call, author: User, number: &str) -> Answer {
    let number = pull(repo, number)?.number;
    created(repo.add_comment(number, author, text(&call.body, "body", TEXT_LIMIT)?))
}

pub fn edit_comment(repo: &mut Repo, call: &Call, editor: User, id: &str) -> Answer {
    let mut comments = (repo.pulls.iter_mut())
        .flat_map(|Pull { number, comments, .. }| comments.iter_mut().map(|it| (*number, it)));
    let (number, comment) = found(comments.find(|(_, comment)| id.parse() == Ok(comment.id)))?;
    comment.edit(text(&call.body, "body", TEXT_LIMIT)?);
    let json = comment.json();
    repo.announce_comment("edited", number, editor, &json);
    ok(json)
}

/// One bad comment loses the whole review.
pub fn review(repo: &mut Repo, call: &Call, author: User, number: &str) -> Answer {
    let number = pull(repo, number)?.number;
    let commit = text(&call.body, "commit_id", 40)?;
    require(repo.commits.contains_key(commit), 422, "commit_id is not part of the pull request")?;
    require(call.body["event"] == "COMMENT", 422, "The review would stay pending")?;
    let threads = items(&call.body["comments"]).iter().map(|it| thread(repo, commit, author, it));
    let threads: Vec<_> = threads.collect::<Result<_, _>>()?;
    repo.pull_mut(number).threads.extend(threads);
    ok(json!({"id": new_id()}))
}

fn thread(repo: &Repo, commit: &str, author: User, draft: &Value) -> Result<Thread, Refusal> {
    let number = |field: &str| draft[field].as_u64().map(|line| line as usize);
    let (start, end) = (number("start_line"), number("line").unwrap_or(0));
    require(start.is_none_or(|start| start < end), 422, "start_line must precede the end line")?;
    let (path, lines) = (text(draft, "path", TEXT_LIMIT)?, start.unwrap_or(end)..=end);
    let is_shown = draft["side"] != "LEFT" && repo.diff_of(commit, path).shows(&lines);
    require(is_shown, 422, "The lines must be part of one hunk of the diff")?;
    let comment = Comment::new(author, text(draft, "body", TEXT_LIMIT)?);
    Ok(Thread { comment, commit: commit.into(), path: path.into(), lines, is_resolved: false })
}

pub fn edit_review_comment(repo: &mut Repo, call: &Call, id: &str) -> Answer {
    let mut threads = repo.pulls.iter_mut().flat_map(|pull| &mut pull.threads);
    let comment = &mut found(threads.find(|thread| id.parse() == Ok(thread.comment.id)))?.comment;
    comment.edit(text(&call.body, "body", TEXT_LIMIT)?);
    ok(comment.json())
}

pub fn permission(login: &str) -> Answer {
    let user = found(EVERYONE.iter().find(|user| user.login == login))?;
    ok(json!({"permission": user.permission}))
}

fn pull<'a>(repo: &'a Repo, number: &str) -> Result<&'a Pull, Refusal> {
    found(repo.pulls.iter().find(|pull| number.parse() == Ok(pull.number)))
}
