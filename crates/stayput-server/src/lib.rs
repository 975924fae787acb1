//! The stayput GitHub App: the only crate that serves HTTP or runs SQL.
//!
//! A `webhook` marks a job in the `store` and is answered. A `worker` leases the job and has
//! `stayput-github` reconcile it. The `sweep` marks what no webhook did, and `setup` creates the
//! App on the first start.

mod backoff;
mod credentials;
mod http;
mod metrics;
mod setup;
mod start;
mod store;
mod sweep;
mod webhook;
mod worker;

use std::io;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use secrecy::{ExposeSecret, SecretString};
use stayput_github::{App, Mark};
use tokio::net::TcpListener;
use tokio::sync::{Notify, oneshot};

pub use crate::credentials::{CredentialsError, Keyring};
use crate::metrics::Metrics;
use crate::setup::Setup;
use crate::store::Store;
pub use crate::store::StoreError;

/// How long requests under way may take once the jobs have drained.
const LAST_REQUESTS: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub struct Config {
    pub listen: SocketAddr,
    pub database_url: SecretString,
    pub api_url: String,
    pub keyring: Keyring,
    /// Jobs that one process runs at once.
    pub workers: NonZeroUsize,
    /// Bytes that those jobs may hold together.
    pub memory_budget: u64,
    /// How long the job of a process that has died waits for another.
    pub lease: Duration,
    pub sweep_interval: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Credentials(#[from] CredentialsError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    GitHub(#[from] stayput_github::Error),
    #[error(
        "GitHub does not accept App {0}: {1}. Check that the private key is this App's, that \
         STAYPUT_GITHUB_API_URL is right, and this machine's clock"
    )]
    Refused(u64, stayput_github::Error),
}

/// All that webhooks, workers and the sweep share.
struct Service {
    app: App,
    store: Store,
    webhook_secret: SecretString,
    metrics: Metrics,
    /// Wakes this process's workers.
    marked: Notify,
}

impl Service {
    async fn mark(&self, marks: &[Mark], delivery: &str) -> Result<(), StoreError> {
        if !marks.is_empty() {
            self.store.mark(marks, delivery, Timestamp::now()).await?;
            self.marked.notify_one();
        }
        Ok(())
    }
}

/// Serves until `shutdown`, then drains. If the App has yet to be created, `invite` is given the
/// link to the setup page, which is a secret and so stays out of the logs.
pub async fn serve(
    config: Config,
    invite: impl FnOnce(&str),
    shutdown: impl Future<Output = ()>,
) -> Result<(), Error> {
    let known = config.keyring.credentials()?;
    let cannot_listen = |error| Error::Listen(config.listen, error);
    let listener = TcpListener::bind(config.listen).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "listening");

    let shared = Arc::new(http::Shared::new());
    let setup = Arc::new(Setup::new(&config));
    let routes = http::router(shared.clone()).merge(setup::router(setup.clone()));
    let (keep_open, closed) = oneshot::channel::<()>();
    let server = axum::serve(listener, routes).with_graceful_shutdown(async { drop(closed.await) });
    let server = tokio::spawn(server.into_future());

    let starting = async {
        let store = start::open_store(config.database_url.expose_secret()).await?;
        let credentials = match known {
            Some(credentials) => credentials,
            None => setup.run(address, invite).await?,
        };
        start::service(&config, store, credentials, shared.metrics.clone()).await
    };
    let mut shutdown = std::pin::pin!(shutdown);
    let service = tokio::select! {
        service = starting => Arc::new(service?),
        () = &mut shutdown => return Ok(()),
    };
    shared.service.get_or_init(|| service.clone());

    // Webhooks are still stored while the jobs drain, since GitHub would not send them again.
    let stop = async {
        tokio::select! {
            () = shutdown => shared.stopping.send_replace(true),
            never = sweep::run(&service, config.sweep_interval) => match never {},
        }
    };
    tokio::join!(stop, worker::run(&service, &config, shared.stopped()));
    drop(keep_open);
    let _ = tokio::time::timeout(LAST_REQUESTS, server).await;
    service.store.close().await;
    tracing::info!("stopped");
    Ok(())
}
