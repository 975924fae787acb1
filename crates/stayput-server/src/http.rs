//! The routes, and the three that report on the process.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use jiff::Timestamp;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use crate::metrics::{self, Metrics, Readings};
use crate::{Service, webhook};

/// A probe must be answered even while the database is silent.
const PROBE_PATIENCE: Duration = Duration::from_secs(2);

pub(crate) struct Shared {
    /// Set once the database is migrated and the App's credentials are known.
    pub service: OnceLock<Arc<Service>>,
    pub metrics: Metrics,
    pub large_bodies: Semaphore,
    pub stopping: watch::Sender<bool>,
}

impl Shared {
    pub fn new() -> Self {
        Self {
            service: OnceLock::new(),
            metrics: Metrics::new(),
            large_bodies: Semaphore::new(webhook::LARGE_BODIES),
            stopping: watch::Sender::new(false),
        }
    }

    pub async fn stopped(&self) {
        let _ = self.stopping.subscribe().wait_for(|stopping| *stopping).await;
    }
}

pub(crate) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/webhook", post(webhook::receive))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .route("/metrics", get(scrape))
        .with_state(shared)
}

async fn ready(State(shared): State<Arc<Shared>>) -> (StatusCode, &'static str) {
    let why_not = match shared.service.get() {
        _ if *shared.stopping.borrow() => "shutting down\n",
        None => "waiting for the database, or for the App to be set up\n",
        Some(service) => match timeout(PROBE_PATIENCE, service.store.swept_until()).await {
            Ok(Ok(_)) => return (StatusCode::OK, "ready\n"),
            _ => "the database is away\n",
        },
    };
    (StatusCode::SERVICE_UNAVAILABLE, why_not)
}

async fn scrape(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let mut readings = Readings::default();
    if let Some(service) = shared.service.get() {
        readings.rate_limits = service.app.rate_limit_left();
        let _ = timeout(PROBE_PATIENCE, async {
            readings.backlog = service.store.backlog(Timestamp::now()).await.ok();
            readings.swept_until = service.store.swept_until().await.ok().flatten();
        })
        .await;
    }
    let text = shared.metrics.render(&readings, Timestamp::now());
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], text)
}
