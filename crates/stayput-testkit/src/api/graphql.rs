//! stayput's GraphQL documents, told apart by name and answered with every field they may select.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::call::{Answer, Call, Refusal, TEXT_LIMIT, found, items, ok, require, text};
use super::{repository, require_write};
use crate::Files;
use crate::model::diff::Lines;
use crate::model::{Branch, Comment, Thread, Token, World, Writes};

const PAGE: usize = 100;

/// `Pull` for `query Pull(…) {…}`.
pub fn operation<'a>(call: &'a Call) -> Option<&'a str> {
    call.body["query"].as_str()?.trim_start().split([' ', '(']).nth(1)
}

/// GraphQL refuses with status 200.
pub fn answer(call: &Call, token: Token, world: &mut World) -> Answer {
    let variables = &call.body["variables"];
    let data = match operation(call) {
        Some("Pull") => pull(world, token, variables),
        Some("Resolve") => resolve(world, token, variables),
        Some("Commit") => commit(world, token, &variables["input"]),
        _ => return Err(Refusal::not_served()),
    };
    ok(match data {
        Ok(data) => json!({"data": data}),
        Err(Refusal(status, message)) => {
            let kind = match status {
                403 => "FORBIDDEN",
                404 => "NOT_FOUND",
                409 => "STALE_DATA",
                _ => "UNPROCESSABLE",
            };
            json!({"data": null, "errors": [{"type": kind, "message": message}]})
        }
    })
}

fn pull(world: &mut World, token: Token, variables: &Value) -> Result<Value, Refusal> {
    let name = format!("{}/{}", text(variables, "owner", 39)?, text(variables, "name", 100)?);
    let repo = &*repository(world, token, &name)?;
    let pull = found(repo.pulls.iter().find(|pull| variables["number"] == pull.number))?;
    let comment = |comment: &Comment| {
        let author = comment.author;
        json!({
            "fullDatabaseId": comment.id.to_string(),
            "body": comment.body,
            "createdAt": comment.created,
            "updatedAt": comment.updated,
            "viewerDidAuthor": author == token.holder,
            "author": {"__typename": author.json()["type"], "login": author.slug()},
        })
    };
    let thread = |thread: &Thread| {
        let (start, line) = repo.present_lines(pull, thread).map(Lines::into_inner).unzip();
        json!({
            "id": thread_id(thread),
            "isResolved": thread.is_resolved,
            "isOutdated": line.is_none(),
            "viewerCanResolve": token.writes == Writes::Contents && !thread.is_resolved,
            "path": thread.path,
            "line": line,
            "startLine": start.filter(|_| start != line),
            "comments": {"totalCount": 1, "nodes": [comment(&thread.comment)]},
        })
    };
    Ok(json!({"repository": {"pullRequest": {
        "state": if pull.is_open { "OPEN" } else { "CLOSED" },
        "headRefOid": pull.head,
        "headRefName": pull.branch.name,
        "baseRefName": pull.base.name,
        "isCrossRepository": pull.branch.in_fork,
        "comments": connection(&pull.comments, &variables["comments"], comment),
        "reviewThreads": connection(&pull.threads, &variables["threads"], thread),
    }}}))
}

fn connection<T>(all: &[T], after: &Value, node: impl Fn(&T) -> Value) -> Value {
    let start = after.as_str().map_or(0, |cursor| cursor.parse().unwrap());
    let end = all.len().min(start + PAGE);
    let cursor = (start < end).then(|| end.to_string());
    json!({
        "pageInfo": {"hasNextPage": end < all.len(), "endCursor": cursor},
        "nodes": all[start..end].iter().map(node).collect::<Value>(),
    })
}

fn thread_id(thread: &Thread) -> String {
    format!("PRRT_{}", thread.comment.id)
}

fn resolve(world: &mut World, token: Token, variables: &Value) -> Result<Value, Refusal> {
    require_write(token, Writes::Contents)?;
    let pulls = world.repos.iter_mut().flat_map(|repo| &mut repo.pulls);
    let mut threads = pulls.flat_map(|pull| &mut pull.threads);
    let thread = found(threads.find(|thread| variables["thread"] == thread_id(thread)))?;
    thread.is_resolved = true;
    Ok(json!({"resolveReviewThread": {"thread": {"id": thread_id(thread)}}}))
}

fn commit(world: &mut World, token: Token, input: &Value) -> Result<Value, Refusal> {
    require_write(token, Writes::Contents)?;
    let repo = repository(world, token, text(&input["branch"], "repositoryNameWithOwner", 140)?)?;
    let name = text(&input["branch"], "branchName", 255)?;
    let branch = Branch::own(name.trim_start_matches("refs/heads/"));
    let is_expected = input["expectedHeadOid"] == *found(repo.branches.get(&branch))?;
    require(is_expected, 409, "Expected branch to point to expectedHeadOid")?;

    let mut changes = Files::new();
    for addition in items(&input["fileChanges"]["additions"]) {
        let path = text(addition, "path", TEXT_LIMIT)?;
        require(!path.starts_with(".github/workflows/"), 403, "The App may not edit workflows")?;
        let bytes = BASE64_STANDARD.decode(addition["contents"].as_str().unwrap_or_default());
        changes.insert(path.to_owned(), bytes.map_err(|error| Refusal(422, error.to_string()))?);
    }
    let headline = text(&input["message"], "headline", TEXT_LIMIT)?;
    let message = format!("{headline}\n\n{}", input["message"]["body"].as_str().unwrap_or(""));
    let sha = repo.push(&branch, token.holder, message.trim_end(), changes);
    Ok(json!({"createCommitOnBranch": {"commit": {"oid": sha}}}))
}
