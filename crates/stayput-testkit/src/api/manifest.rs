//! Creating an App from a manifest and installing it: the pages that a browser passes through.

use axum::response::{Html, IntoResponse};
use serde_json::{Value, json};
use url::{Url, form_urlencoded};

use super::call::{Answer, Call, Refusal, created, found, redirect, require, text};
use crate::credentials::{WEBHOOK_SECRET, private_key_pem};
use crate::model::{World, new_id};
use crate::people::APP;

/// `None` where the path is no web page. Each button posts back to its own page's address.
pub fn page(call: &Call, world: &mut World) -> Option<Answer> {
    Some(match (call.method, &call.path.split('/').skip(1).collect::<Vec<_>>()[..]) {
        ("POST", [.., "settings", "apps", "new"]) => register(call, world),
        ("GET", ["apps", _, "installations", "new"]) => button("Install"),
        ("POST", ["apps", _, "installations", "new"]) => {
            let id = world.repos.first().map_or(0, |repo| repo.installation).to_string();
            leave_for(world, "setup_url", [("installation_id", &id), ("setup_action", "install")])
        }
        ("GET", ["favicon.ico"]) => found(None),
        _ => return None,
    })
}

fn register(call: &Call, world: &mut World) -> Answer {
    let mut form = form_urlencoded::parse(call.raw_body);
    if let Some((_, manifest)) = form.find(|(field, _)| field == "manifest") {
        let manifest: Value = serde_json::from_str(&manifest).unwrap_or_default();
        address(&manifest, "url")?;
        address(&manifest["hook_attributes"], "url")?;
        world.manifest = Some(manifest);
        return button("Create GitHub App");
    }
    let code = world.manifest_code.insert(format!("{:x}", new_id())).clone();
    let state = call.parameter("state").unwrap_or_default();
    leave_for(world, "redirect_url", [("code", &code), ("state", state)])
}

pub fn convert(call: &Call, code: &str, world: &mut World) -> Answer {
    found(world.manifest_code.take_if(|issued| issued == code))?;
    let hook = address(&found(world.manifest.as_ref())?["hook_attributes"], "url")?;
    // Nothing leaves the machine, whatever public address a test types in.
    call.hub.courier.mail().target = is_loopback(&hook).then(|| hook.into());
    created(json!({
        "id": APP.id(),
        "slug": APP.slug(),
        "html_url": call.hub.app_page(),
        "pem": private_key_pem(),
        "webhook_secret": WEBHOOK_SECRET,
    }))
}

fn button(label: &str) -> Answer {
    let form = format!("<form method=post><button>{label}</button></form>");
    Ok(Html(format!("<!doctype html><title>GitHub</title><h1>GitHub</h1>{form}")).into_response())
}

fn leave_for(world: &World, field: &str, query: [(&str, &str); 2]) -> Answer {
    let mut address = address(found(world.manifest.as_ref())?, field)?;
    require(is_loopback(&address), 422, "The fake GitHub redirects only to loopback")?;
    address.query_pairs_mut().extend_pairs(query);
    redirect(address.as_str())
}

fn address(object: &Value, field: &str) -> Result<Url, Refusal> {
    Url::parse(text(object, field, 2048)?)
        .map_err(|error| Refusal(422, format!("{field}: {error}")))
}

fn is_loopback(address: &Url) -> bool {
    matches!(address.host_str(), Some("127.0.0.1" | "localhost"))
}
