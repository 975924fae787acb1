//! The page that creates the App by GitHub's manifest flow.
//!
//! ```text
//! link with token ─ form ─ review ─ GitHub's own page ─ /setup/created ─ closed for good
//! ```
//!
//! The token proves that the visitor can read the server's output. GitHub is never shown it: the
//! way back is proved by a second secret, `state`.

mod form;
mod pages;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Form, Query, State};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;
use stayput_github::manifest::{self, Registration};
use subtle::ConstantTimeEq;
use tokio::sync::{Mutex, mpsc};

use self::form::Answers;
use self::pages::Notice;
use crate::credentials::{Credentials, Keyring};
use crate::{Config, Error};

pub(crate) struct Setup {
    api_url: String,
    keyring: Keyring,
    /// None unless the page is open.
    session: Mutex<Option<Session>>,
}

struct Session {
    token: String,
    state: String,
    seal_recipient: String,
    /// An App that exists but could not be saved. GitHub would not hand out its key again.
    unsaved: Option<Registration>,
    created: mpsc::Sender<Credentials>,
}

impl Setup {
    pub fn new(config: &Config) -> Self {
        let (api_url, keyring) = (config.api_url.clone(), config.keyring.clone());
        Self { api_url, keyring, session: Mutex::new(None) }
    }

    /// Opens the page and waits until someone has created the App.
    pub async fn run(
        &self,
        address: SocketAddr,
        invite: impl FnOnce(&str),
    ) -> Result<Credentials, Error> {
        // A wrong address should stop the start, and not the visitor.
        manifest::form_url(&self.api_url, None, "")?;
        let seal_recipient = self.keyring.prepare()?.recipient();
        let (created, mut credentials) = mpsc::channel(1);
        let token = secret();
        let host = match address.ip().is_unspecified() {
            true => format!("localhost:{}", address.port()),
            false => address.to_string(),
        };
        let link = format!("http://{host}/setup?token={token}");
        let session = Session { token, state: secret(), seal_recipient, unsaved: None, created };
        *self.session.lock().await = Some(session);
        invite(&link);
        Ok(credentials.recv().await.expect("the session ends only once it has sent them"))
    }

    async fn finish(&self, Callback { code, state }: Callback) -> Result<Response, Notice> {
        let mut slot = self.session.lock().await;
        let session = slot.as_mut().ok_or(Notice::Closed)?;
        require(&session.state, &state)?;
        let app = match session.unsaved.take() {
            Some(app) => app,
            None => manifest::convert(&self.api_url, &code).await.map_err(Notice::GitHub)?,
        };
        let credentials = Credentials {
            app_id: app.id,
            private_key: app.pem.clone(),
            webhook_secret: app.webhook_secret.clone(),
        };
        if let Err(error) = self.keyring.save(&credentials) {
            session.unsaved = Some(app);
            return Err(Notice::Unsaved(error));
        }
        tracing::info!(app = app.slug, "created the App; the setup page is closed");
        let page = pages::created(&app, &self.keyring.directory, &session.seal_recipient);
        let _ = session.created.try_send(credentials);
        *slot = None;
        Ok(page)
    }
}

pub(crate) fn router(setup: Arc<Setup>) -> Router {
    Router::new()
        .route("/setup", get(ask).post(review))
        .route("/setup/created", get(created))
        .route("/setup/style.css", get(pages::style))
        .route("/setup/copy.js", get(pages::script))
        .with_state(setup)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Invitation {
    token: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Callback {
    code: String,
    state: String,
}

async fn ask(
    State(setup): State<Arc<Setup>>,
    Query(Invitation { token }): Query<Invitation>,
) -> Result<Response, Notice> {
    require(&setup.session.lock().await.as_ref().ok_or(Notice::Closed)?.token, &token)?;
    Ok(pages::form(&Answers::default(), &Default::default()))
}

/// The form posts to the address that it came from, token included.
async fn review(
    State(setup): State<Arc<Setup>>,
    Query(Invitation { token }): Query<Invitation>,
    headers: HeaderMap,
    Form(answers): Form<Answers>,
) -> Result<Response, Notice> {
    let slot = setup.session.lock().await;
    let session = slot.as_ref().ok_or(Notice::Closed)?;
    require(&session.token, &token)?;
    let app = match answers.check() {
        Ok(app) => app,
        Err(problems) => return Ok(pages::form(&answers, &problems)),
    };
    // The browser returns the way that it came, which may be a tunnel: that is known to work.
    let origin = headers.get(header::ORIGIN).and_then(|origin| origin.to_str().ok());
    let way_back = origin.filter(|origin| !app.public_url.starts_with(origin) && *origin != "null");
    let redirect_url = format!("{}/setup/created", way_back.unwrap_or(&app.public_url));
    let manifest = manifest::manifest(&app.name, &app.public_url, &redirect_url);
    let action = manifest::form_url(&setup.api_url, app.organization, &session.state);
    Ok(pages::review(&app, &manifest, &action.map_err(Notice::GitHub)?))
}

async fn created(
    State(setup): State<Arc<Setup>>,
    Query(callback): Query<Callback>,
) -> Result<Response, Notice> {
    // In a task of its own, so that closing the tab half way cannot lose the key.
    let finishing = tokio::spawn(async move { setup.finish(callback).await });
    finishing.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}

fn secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

fn require(expected: &str, given: &str) -> Result<(), Notice> {
    bool::from(expected.as_bytes().ct_eq(given.as_bytes())).ok_or(Notice::WrongLink)
}
