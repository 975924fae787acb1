//! Who we are to GitHub: the App, one of its installations, or a workflow.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use http::{HeaderMap, Method};
use jiff::{SignedDuration, Timestamp};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::json;

use super::transport::{self, Request, Transport};
use crate::{Error, lock};

/// A token is renewed this long before it expires, so that it outlasts the job that took it.
const RENEWAL_MARGIN: SignedDuration = SignedDuration::from_mins(5);

pub(crate) struct AppKey {
    pub app_id: u64,
    key: EncodingKey,
}

impl AppKey {
    pub fn new(app_id: u64, pem: &SecretString) -> Result<AppKey, Error> {
        let key = EncodingKey::from_rsa_pem(pem.expose_secret().as_bytes());
        let key = AppKey { app_id, key: key.map_err(|_| unusable_key())? };
        // A public key parses too, and fails only here.
        key.sign()?;
        Ok(key)
    }

    fn sign(&self) -> Result<SecretString, Error> {
        // GitHub allows ten minutes; a minute at each end allows for the clocks' drift.
        let now = Timestamp::now().as_second();
        let claims = json!({"iss": self.app_id.to_string(), "iat": now - 60, "exp": now + 480});
        let jwt = jsonwebtoken::encode(&Header::new(Algorithm::RS256), &claims, &self.key);
        jwt.map(SecretString::from).map_err(|_| unusable_key())
    }
}

fn unusable_key() -> Error {
    Error::Setup("the App's private key is not an RSA private key in PEM form".into())
}

pub(crate) enum Identity {
    App(Arc<AppKey>),
    Installation { key: Arc<AppKey>, id: u64 },
    Workflow(SecretString),
}

/// An identity with its token and its rate limit, shared by all the jobs that act as it.
pub(crate) struct Account {
    identity: Identity,
    token: tokio::sync::Mutex<Option<Token>>,
    limit: Mutex<Limit>,
}

#[derive(Deserialize)]
struct Token {
    token: String,
    expires_at: Timestamp,
}

#[derive(Default)]
struct Limit {
    remaining: Option<u64>,
    paused_until: Option<Instant>,
}

impl Account {
    pub fn new(identity: Identity) -> Arc<Account> {
        Arc::new(Account { identity, token: Default::default(), limit: Default::default() })
    }

    pub async fn bearer(&self, transport: &Transport) -> Result<SecretString, Error> {
        let (key, id) = match &self.identity {
            Identity::App(key) => return key.sign(),
            Identity::Workflow(token) => return Ok(token.clone()),
            Identity::Installation { key, id } => (key, id),
        };
        let mut held = self.token.lock().await;
        let fresh = held.take().filter(|it| it.expires_at > Timestamp::now() + RENEWAL_MARGIN);
        let token = match fresh {
            Some(token) => token,
            None => new_token(transport, key, *id).await?,
        };
        Ok(held.insert(token).token.as_str().into())
    }

    /// Drops a token that GitHub rejected, unless another job has replaced it already.
    /// Returns whether a new one can be had.
    pub async fn discard(&self, rejected: &SecretString) -> bool {
        self.token.lock().await.take_if(|held| held.token == rejected.expose_secret());
        matches!(self.identity, Identity::Installation { .. })
    }

    /// Fails while a rate limit is being waited out, since asking regardless risks a ban.
    pub fn may_ask(&self) -> Result<(), Error> {
        let until = lock(&self.limit).paused_until;
        match until.and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(wait) => Err(Error::RateLimited(wait)),
            None => Ok(()),
        }
    }

    pub fn note_response(&self, headers: &HeaderMap) {
        let is_rest = headers.get("x-ratelimit-resource").is_none_or(|name| name == "core");
        if is_rest && let Some(remaining) = transport::number(headers, "x-ratelimit-remaining") {
            lock(&self.limit).remaining = Some(remaining);
        }
    }

    pub fn note_error(&self, error: &Error) {
        if let Error::RateLimited(wait) = error {
            lock(&self.limit).paused_until = Some(Instant::now() + *wait);
        }
    }

    pub fn remaining(&self) -> Option<u64> {
        lock(&self.limit).remaining
    }
}

async fn new_token(transport: &Transport, key: &AppKey, installation: u64) -> Result<Token, Error> {
    let url = transport.url(&format!("/app/installations/{installation}/access_tokens"));
    let request = Request::write(Method::POST, url, json!({}));
    let response = transport.exchange(&request, Some(&key.sign()?)).await?;
    match transport::accepted(&request, response).await {
        Ok(response) => transport::json(&request, response).await,
        // Uninstalled, or suspended.
        Err(error) if matches!(error.status(), Some(403 | 404)) => Err(Error::Gone("installation")),
        Err(error) => Err(error),
    }
}
