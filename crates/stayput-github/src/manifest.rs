//! Registering the App by GitHub's manifest flow.

use std::collections::BTreeMap;

use http::Method;
use secrecy::SecretString;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Error;
use crate::api::transport::{self, Request, Transport, encode};
use crate::event::EVENTS;

/// The least that the App needs.
const PERMISSIONS: [(&str, &str); 7] = [
    ("actions", "read"),
    ("checks", "write"),
    ("contents", "write"),
    ("issues", "read"),
    ("merge_queues", "read"),
    ("metadata", "read"),
    ("pull_requests", "write"),
];

pub struct Registration {
    pub id: u64,
    pub slug: String,
    pub html_url: String,
    pub pem: SecretString,
    pub webhook_secret: SecretString,
}

/// The value of the form's `manifest` field. `public_url` has no trailing slash.
pub fn manifest(name: &str, public_url: &str, redirect_url: &str) -> Value {
    json!({
        "name": name,
        "description": "Finds the Terraform destroys that are really moves, and suggests the fix.",
        "url": public_url,
        "hook_attributes": {"url": format!("{public_url}/webhook")},
        "redirect_url": redirect_url,
        "public": false,
        "default_permissions": BTreeMap::from(PERMISSIONS),
        "default_events": EVENTS,
    })
}

/// Where the browser posts the form.
pub fn form_url(api_url: &str, organization: Option<&str>, state: &str) -> Result<String, Error> {
    let owner = organization.map(|name| format!("/organizations/{}", encode(name)));
    let web = transport::web_url(api_url)?;
    Ok(format!("{web}{}/settings/apps/new?state={}", owner.unwrap_or_default(), encode(state)))
}

/// Trades the code that GitHub redirected with for the App's credentials. It works once.
pub async fn convert(api_url: &str, code: &str) -> Result<Registration, Error> {
    #[derive(Deserialize)]
    struct Converted {
        id: u64,
        slug: String,
        html_url: String,
        pem: String,
        webhook_secret: String,
    }

    if code.is_empty() || !code.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
    {
        return Err(Error::Setup("the code in the address is not one of GitHub's".into()));
    }
    let transport = Transport::new(api_url)?;
    let conversion = |code: &str| {
        let url = transport.url(&format!("/app-manifests/{code}/conversions"));
        Request::write(Method::POST, url, json!({}))
    };
    let response = transport.exchange(&conversion(code), None).await?;
    // The code is worth the App's key, so errors name the request without it.
    let named = conversion("CODE");
    let Converted { id, slug, html_url, pem, webhook_secret } =
        transport::json(&named, transport::accepted(&named, response).await?).await?;
    Ok(Registration { id, slug, html_url, pem: pem.into(), webhook_secret: webhook_secret.into() })
}

/// What a registered App lacks of the manifest, in words.
pub(crate) fn missing(permissions: &BTreeMap<String, String>, events: &[String]) -> Vec<String> {
    let is_granted = |name: &str, level: &str| {
        permissions.get(name).is_some_and(|granted| granted == level || granted == "write")
    };
    // Writing checks subscribes an App to their events, whether or not they are listed.
    let is_heard = |name: &str| name.starts_with("check_") || events.iter().any(|it| it == name);
    let permissions = (PERMISSIONS.iter().filter(|(name, level)| !is_granted(name, level)))
        .map(|(name, level)| format!("the permission {name}: {level}"));
    let events = EVENTS.iter().filter(|name| !is_heard(name)).map(|it| format!("the event {it}"));
    permissions.chain(events).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_app_made_from_the_manifest_lacks_nothing() {
        let made = manifest("stayput", "https://bot.test", "https://bot.test/done");
        let mut permissions = BTreeMap::deserialize(&made["default_permissions"]).unwrap();
        let mut events = Vec::<String>::deserialize(&made["default_events"]).unwrap();
        assert!(missing(&permissions, &events).is_empty());

        permissions.insert("contents".into(), "read".into());
        events.retain(|event| event != "merge_group");
        let lacking = ["the permission contents: write", "the event merge_group"];
        assert_eq!(missing(&permissions, &events), lacking);
    }
}
