//! The fake GitHub as a test holds it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::api::{self, Refusal};
use crate::credentials::{WEBHOOK_SECRET, private_key_pem};
use crate::model::World;
use crate::people::APP;
use crate::traffic::{Fault, Pause, Request, Traffic};
use crate::webhook::{Courier, Webhook};
use crate::{Files, Repo};

/// How long a test waits for anything. Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// Serves on loopback until it is dropped, and then fails the test if a route was missing.
pub struct GitHub {
    pub(crate) hub: Arc<Hub>,
    runtime: Runtime,
}

/// What the routes and a test's handles share.
pub(crate) struct Hub {
    pub url: String,
    /// Another origin, to which downloads are redirected.
    pub storage_url: String,
    pub rest_path: &'static str,
    pub graphql_path: &'static str,
    pub courier: Arc<Courier>,
    pub runtime: tokio::runtime::Handle,
    world: Mutex<World>,
    traffic: Mutex<Traffic>,
}

impl Hub {
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.traffic.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn api_url(&self) -> String {
        format!("{}{}", self.url, self.rest_path)
    }

    pub fn app_page(&self) -> String {
        format!("{}/apps/{}", self.url, APP.slug())
    }
}

/// Asks until the answer is `Ok`. The last `Err` is the message of a failure.
#[track_caller]
pub(crate) fn wait<T>(mut ask: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match ask() {
            Ok(value) => return value,
            Err(complaint) => assert!(start.elapsed() < PATIENCE, "{complaint}"),
        }
        thread::sleep(Duration::from_millis(10));
    }
}

impl GitHub {
    /// With github.com's paths.
    pub fn start() -> Self {
        Self::serve("", "/graphql")
    }

    /// With Enterprise Server's paths.
    pub fn enterprise() -> Self {
        Self::serve("/api/v3", "/api/graphql")
    }

    fn serve(rest_path: &'static str, graphql_path: &'static str) -> Self {
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).enable_all().build().unwrap();
        let listeners =
            [(); 2].map(|()| runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap());
        let [url, storage_url] =
            listeners.each_ref().map(|it| format!("http://{}", it.local_addr().unwrap()));
        let hub = Arc::new(Hub {
            url,
            storage_url,
            rest_path,
            graphql_path,
            courier: Arc::new(Courier::new()),
            runtime: runtime.handle().clone(),
            world: Mutex::default(),
            traffic: Mutex::default(),
        });
        for listener in listeners {
            runtime.spawn(axum::serve(listener, api::router(hub.clone())).into_future());
        }
        runtime.spawn(hub.courier.clone().run());
        GitHub { hub, runtime }
    }

    /// The root of the web pages.
    pub fn url(&self) -> &str {
        &self.hub.url
    }

    pub fn api_url(&self) -> String {
        self.hub.api_url()
    }

    /// A repository with the App installed, once for each owner. Unless `files` hold a workflow, it
    /// gets one called `terraform` that plans.
    pub fn repo(&self, name: &str, files: &Files) -> Repo {
        Repo::create(&self.hub, name, files)
    }

    /// The manifest that a browser posted to create the App.
    pub fn manifest(&self) -> Option<Value> {
        self.hub.world().manifest.clone()
    }

    /// All that the App has been trusted with: its key, its webhook secret and its tokens.
    pub fn credentials(&self) -> Vec<String> {
        let line_of_key = private_key_pem().lines().nth(10).unwrap().to_owned();
        let tokens = self.hub.world().tokens.keys().cloned().collect();
        [tokens, vec![line_of_key, WEBHOOK_SECRET.to_owned()]].concat()
    }

    pub fn expire_tokens(&self) {
        self.hub.world().tokens.values_mut().for_each(|token| token.is_expired = true);
    }

    /// Collects the webhooks that arise meanwhile, and does not send them.
    pub fn hold(&self, act: impl FnOnce()) -> Vec<Webhook> {
        self.hub.courier.mail().held = Some(Vec::new());
        act();
        self.hub.courier.mail().held.take().unwrap()
    }

    /// Returns the answer's status.
    pub fn deliver(&self, webhook: &Webhook) -> u16 {
        self.runtime.block_on(self.hub.courier.deliver(webhook.clone()))
    }

    /// Sends it as a forger would: GitHub has no record of it.
    pub fn deliver_signed(&self, webhook: &Webhook, secret: &str) -> u16 {
        self.runtime.block_on(self.hub.courier.post(webhook, secret))
    }

    /// Records a failed delivery, and sends nothing.
    pub fn lose(&self, webhook: &Webhook) {
        self.hub.courier.lose(webhook.clone());
    }

    /// Spoils the next request that [matches](Request::matches).
    pub fn inject(&self, pattern: &'static str, fault: Fault) {
        let mut fault = Some(fault);
        self.sabotage(move |request| fault.take_if(|_| request.matches(pattern)));
    }

    /// Asks `saboteur` about every request from now on.
    pub fn sabotage(&self, saboteur: impl FnMut(&Request) -> Option<Fault> + Send + 'static) {
        self.hub.traffic().saboteurs.push(Box::new(saboteur));
    }

    pub fn stop_sabotage(&self) {
        self.hub.traffic().saboteurs.clear();
    }

    /// Keeps back the answer to the next request that [matches](Request::matches).
    pub fn pause_after(&self, pattern: &str) -> Pause {
        self.hub.traffic().pause_after(pattern)
    }

    pub fn requests(&self) -> Vec<Request> {
        self.hub.traffic().log.clone()
    }

    #[track_caller]
    pub fn eventually<T>(&self, what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
        wait(|| ask().ok_or_else(|| format!("waited in vain for {what}")))
    }
}

impl Drop for GitHub {
    #[expect(clippy::print_stderr, reason = "shown with the failing test")]
    fn drop(&mut self) {
        let log = &self.hub.traffic().log;
        if thread::panicking() {
            eprintln!("--- the last requests to GitHub");
            for Request { method, path, status, .. } in &log[log.len().saturating_sub(40)..] {
                eprintln!("{status} {method} {path}");
            }
        } else if let Some(request) = log.iter().find(|it| it.status == Refusal::NOT_SERVED) {
            panic!("the fake GitHub does not serve {} {}", request.method, request.path);
        }
    }
}
