//! `POST /webhook`: verify, store, answer. GitHub is not called here.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use futures_util::TryStreamExt;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tracing::Instrument;

use crate::http::Shared;

/// GitHub's own limit.
const LARGEST_BODY: usize = 25 * 1024 * 1024;
/// A body is held before its signature is known, so only a few large ones are read at once.
const LARGE_BODY: u64 = 256 * 1024;
pub(crate) const LARGE_BODIES: usize = 2;
/// GitHub has stopped listening by then.
const READ_PATIENCE: Duration = Duration::from_secs(10);

/// The text shows in the App's list of recent deliveries.
type Answer = (StatusCode, &'static str);

const STORED: Answer = (StatusCode::ACCEPTED, "stored\n");
const IGNORED: Answer = (StatusCode::OK, "nothing to do\n");
const MALFORMED: Answer = (StatusCode::BAD_REQUEST, "the body is not this event's JSON\n");
const UNSIGNED: Answer = (StatusCode::UNAUTHORIZED, "the signature is missing or wrong\n");
const TOO_SLOW: Answer = (StatusCode::REQUEST_TIMEOUT, "the body took over 10 seconds\n");
const TOO_LARGE: Answer = (StatusCode::PAYLOAD_TOO_LARGE, "the body is over 25 MB\n");
const UNAVAILABLE: Answer = (StatusCode::SERVICE_UNAVAILABLE, "not stored: see /readyz\n");

pub(crate) async fn receive(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    body: Body,
) -> Answer {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let delivery = Delivery {
        id: header("x-github-delivery"),
        event: header("x-github-event"),
        signature: header("x-hub-signature-256"),
    };
    let span = tracing::error_span!("webhook", delivery = delivery.id, event = delivery.event);
    let (Ok(answer) | Err(answer)) = delivery.accept(&shared, body).instrument(span).await;
    shared.metrics.answered_webhook(answer.0.as_u16());
    answer
}

struct Delivery<'a> {
    id: &'a str,
    event: &'a str,
    signature: &'a str,
}

impl Delivery<'_> {
    async fn accept(&self, shared: &Shared, body: Body) -> Result<Answer, Answer> {
        let body = timeout(READ_PATIENCE, read(body, &shared.large_bodies)).await;
        let body = body.unwrap_or(Err(TOO_SLOW))?;
        let service = shared.service.get().ok_or(UNAVAILABLE)?;
        if !stayput_github::is_signed(&service.webhook_secret, self.signature, &body) {
            tracing::debug!("wrongly signed");
            return Err(UNSIGNED);
        }
        let marks = stayput_github::marks(self.event, &body).map_err(|error| {
            // The message could quote the payload.
            tracing::warn!(line = error.line(), column = error.column(), "malformed payload");
            MALFORMED
        })?;
        drop(body);
        service.mark(&marks, self.id).await.map_err(|error| {
            tracing::error!(%error, "cannot store the webhook; the sweep will make up for it");
            UNAVAILABLE
        })?;
        for mark in &marks {
            tracing::info!(repository = mark.repository.full_name, subject = %mark.subject, "stored");
        }
        Ok(if marks.is_empty() { IGNORED } else { STORED })
    }
}

async fn read(body: Body, large_bodies: &Semaphore) -> Result<Bytes, Answer> {
    let _turn = match body.size_hint().exact() {
        Some(..=LARGE_BODY) => None,
        Some(length) if length > LARGEST_BODY as u64 => {
            // Hanging up on a sender that is still writing would keep the answer from it.
            let discard = body.into_data_stream().try_for_each(async |_| Ok(()));
            tokio::spawn(timeout(READ_PATIENCE, discard));
            return Err(TOO_LARGE);
        }
        _ => large_bodies.acquire().await.ok(),
    };
    // The only other failure is a sender that has gone, and hears no answer.
    axum::body::to_bytes(body, LARGEST_BODY).await.map_err(|_| TOO_LARGE)
}
