//! The HTTP side: the routes that stayput calls, with GitHub's refusals.

mod actions;
mod app;
mod call;
mod checks;
mod graphql;
mod manifest;
mod pulls;
mod source;

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, Method};
use axum::response::{IntoResponse, Response};
use axum::routing::any;

pub use call::Refusal;
use call::{Answer, Call, found, redirect, require};

use crate::github::Hub;
use crate::jitter;
use crate::model::{Repo, Token, World, Writes, new_id};
use crate::traffic::Request;

pub fn router(hub: Arc<Hub>) -> Router {
    Router::new().route("/{*path}", any(handle)).with_state(hub)
}

async fn handle(
    State(hub): State<Arc<Hub>>,
    method: Method,
    Path(path): Path<String>,
    Query(query): Query<BTreeMap<String, String>>,
    headers: HeaderMap,
    raw_body: Bytes,
) -> Response {
    jitter::on_the_wire().await;
    let call = Call {
        hub: &hub,
        method: method.as_str(),
        path: &format!("/{path}"),
        query: &query,
        headers: &headers,
        raw_body: &raw_body,
        body: serde_json::from_slice(&raw_body).unwrap_or_default(),
    };
    let request = Request {
        method: method.to_string(),
        path: match graphql::operation(&call) {
            Some(operation) => format!("/{path}#{operation}"),
            None => call.path.to_owned(),
        },
        body: String::from_utf8_lossy(&raw_body).into_owned(),
        status: 0,
    };
    let answer = || route(&call, &mut hub.world()).into_response();
    let (response, release) = hub.traffic().exchange(request, answer);
    if let Some(release) = release {
        release.await.ok();
    }
    jitter::on_the_wire().await;
    response
}

fn route(call: &Call, world: &mut World) -> Answer {
    let hub = call.hub;
    if let Some(id) = call.path.strip_prefix("/storage/") {
        require(call.bearer().is_none(), 400, "Storage takes no Authorization header")?;
        let bytes = id.parse().ok().and_then(|id| world.downloads.remove(&id));
        return Ok(found(bytes)?.into_response());
    }
    if let Some(page) = manifest::page(call, world) {
        return page;
    }
    if call.path == hub.graphql_path {
        return graphql::answer(call, authenticate(call, world)?, world);
    }

    let path = call.path.strip_prefix(hub.rest_path).ok_or_else(Refusal::not_served)?;
    match (call.method, &path.split('/').skip(1).collect::<Vec<_>>()[..]) {
        ("POST", ["app-manifests", code, "conversions"]) => manifest::convert(call, code, world),
        (_, ["app", rest @ ..]) => app::route(call, rest, world),
        ("GET", ["installation", "repositories"]) => {
            let token = authenticate(call, world)?;
            let repos = world.repos.iter().filter(|repo| repo.installation == token.installation);
            call.page(Some("repositories"), repos.map(Repo::json))
        }
        (_, ["repos", owner, name, rest @ ..]) => {
            let token = authenticate(call, world)?;
            if call.method != "GET" {
                require_write(token, Writes::ChecksAndComments)?;
            }
            let repo = repository(world, token, &format!("{owner}/{name}"))?;
            let bytes = match (call.method, rest) {
                ("GET", ["tarball", sha]) => source::tarball(repo, sha)?,
                ("GET", ["actions", "artifacts", id, "zip"]) => actions::download(repo, id)?,
                _ => return route_in(repo, call, token, rest),
            };
            let id = new_id();
            world.downloads.insert(id, bytes);
            redirect(&format!("{}/storage/{id}", hub.storage_url))
        }
        _ => Err(Refusal::not_served()),
    }
}

fn route_in(repo: &mut Repo, call: &Call, token: Token, path: &[&str]) -> Answer {
    let user = token.holder;
    match (call.method, path) {
        ("GET", ["compare", range @ ..]) => source::compare(repo, &range.join("/")),
        ("GET", ["git", "trees", sha]) => source::tree(repo, sha),
        ("GET", ["git", "blobs", sha]) => source::blob(repo, sha),
        ("GET", ["actions", "runs"]) => actions::runs(repo, call),
        ("GET", ["actions", "runs", id, "artifacts"]) => actions::artifacts(repo, call, id),
        ("GET", ["actions", "runs", id, "jobs"]) => actions::jobs(repo, call, id),
        ("GET", ["commits", sha, "check-runs"]) => checks::list(repo, call, sha),
        ("POST", ["check-runs"]) => checks::create(repo, call, user),
        ("PATCH", ["check-runs", id]) => checks::update(repo, call, user, id),
        ("GET", ["pulls"]) => pulls::list(repo, call),
        ("GET", ["pulls", number, "files"]) => pulls::files(repo, call, number),
        ("POST", ["pulls", number, "reviews"]) => pulls::review(repo, call, user, number),
        ("PATCH", ["pulls", "comments", id]) => pulls::edit_review_comment(repo, call, id),
        ("POST", ["issues", number, "comments"]) => pulls::comment(repo, call, user, number),
        ("PATCH", ["issues", "comments", id]) => pulls::edit_comment(repo, call, user, id),
        ("GET", ["collaborators", login, "permission"]) => pulls::permission(login),
        _ => Err(Refusal::not_served()),
    }
}

fn authenticate(call: &Call, world: &World) -> Result<Token, Refusal> {
    let token = call.bearer().and_then(|text| world.tokens.get(text));
    token.filter(|token| !token.is_expired).copied().ok_or(Refusal(401, "Bad credentials".into()))
}

fn require_write(token: Token, needed: Writes) -> Result<(), Refusal> {
    require(token.writes >= needed, 403, "Resource not accessible by integration")
}

/// Another installation's repository is as good as absent.
fn repository<'a>(world: &'a mut World, token: Token, name: &str) -> Result<&'a mut Repo, Refusal> {
    let mut repos = world.repos.iter_mut();
    found(repos.find(|repo| repo.name == name && repo.installation == token.installation))
}
