//! The routes under `/app`, which take the App's JWT.

use std::collections::BTreeSet;

use jiff::ToSpan;
use serde_json::json;

use super::call::{Answer, Call, Refusal, created, found, ok, require};
use crate::credentials::is_app_jwt;
use crate::model::{World, Writes, now};
use crate::people::APP;

pub fn route(call: &Call, path: &[&str], world: &mut World) -> Answer {
    let is_app = call.bearer().is_some_and(|jwt| is_app_jwt(jwt, APP.id()));
    require(is_app, 401, "A JSON web token could not be decoded")?;
    let installations: BTreeSet<_> = world.repos.iter().map(|repo| repo.installation).collect();
    match (call.method, path) {
        ("GET", []) => ok(json!({
            "id": APP.id(),
            "slug": APP.slug(),
            "html_url": call.hub.app_page(),
            "permissions": {
                "actions": "read",
                "checks": "write",
                "contents": "write",
                "issues": "read",
                "merge_queues": "read",
                "metadata": "read",
                "pull_requests": "write",
            },
            "events": ["issue_comment", "merge_group", "pull_request", "workflow_run"],
        })),
        ("GET", ["installations"]) => {
            call.page(None, installations.iter().map(|id| json!({"id": id, "suspended_at": null})))
        }
        ("POST", ["installations", id, "access_tokens"]) => {
            let id = found(id.parse().ok().filter(|id| installations.contains(id)))?;
            let token = world.issue_token(APP, id, Writes::Contents);
            created(json!({"token": token, "expires_at": now() + 1.hour()}))
        }
        ("GET", ["hook", "deliveries"]) => {
            let mail = call.hub.courier.mail();
            call.page(None, mail.deliveries.iter().rev().map(|delivery| delivery.json()))
        }
        ("GET", ["hook", "deliveries", id]) => {
            let mail = call.hub.courier.mail();
            let delivery = found(mail.deliveries.iter().find(|it| id.parse() == Ok(it.id)))?;
            let mut json = delivery.json();
            json["request"] = json!({"payload": delivery.webhook.payload});
            ok(json)
        }
        _ => Err(Refusal::not_served()),
    }
}
