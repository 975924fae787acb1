//! Makes up for webhooks that never arrived, since GitHub sends none twice, and prunes old rows.
//!
//! Marking twice is harmless, so replicas need no lock: one that finds a fresh sweep skips its own.

use std::convert::Infallible;
use std::time::Duration;

use jiff::Timestamp;
use stayput_github::{Mark, Retry};
use tokio::time::sleep;

use crate::Service;
use crate::backoff::backoff;
use crate::store::StoreError;

/// How far back GitHub lists deliveries.
const DELIVERIES_KEPT: Duration = Duration::from_hours(72);
const JOBS_KEPT: Duration = Duration::from_hours(24 * 7);
/// With fewer requests left than this, listing pull requests slows down and leaves them to reviews.
const RESERVE: u64 = 2000;
const SLOW_PACE: Duration = Duration::from_secs(5);
const TRIES: u32 = 8;
/// Stands in for a delivery's ID in the logs.
const ORIGIN: &str = "sweep";

#[derive(Debug, thiserror::Error)]
enum SweepError {
    #[error(transparent)]
    GitHub(#[from] stayput_github::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub(crate) async fn run(service: &Service, interval: Duration) -> Infallible {
    // A process that has just started may well have missed something.
    let mut unless_within = Duration::ZERO;
    loop {
        let mut failures = 0;
        while let Err(error) = sweep(service, interval, unless_within).await {
            tracing::warn!(%error, "the sweep failed");
            failures += 1;
            sleep(backoff(failures).min(interval)).await;
        }
        unless_within = interval / 2;
        sleep(interval).await;
    }
}

async fn sweep(
    service: &Service,
    interval: Duration,
    unless_within: Duration,
) -> Result<(), SweepError> {
    let now = Timestamp::now();
    let swept_until = service.store.swept_until().await?;
    if swept_until.is_some_and(|until| until > now - unless_within) {
        return Ok(());
    }
    let horizon = now - DELIVERIES_KEPT;
    let since = swept_until.unwrap_or(horizon);
    let has_read_all = mark_failed_deliveries(service, since - overlap(interval)).await?;
    // A new database may replace a lost one, whose acknowledged deliveries do not show as failed.
    if !has_read_all || since <= horizon {
        tokio::select! {
            listed = mark_open_pulls(service, since - overlap(interval)) => listed?,
            never = follow_deliveries(service, interval, now) => match never {},
        }
    }
    service.store.record_sweep(now).await?;
    Ok(service.store.prune(now - JOBS_KEPT).await?)
}

/// A delivery is listed a little after it began, and its time is cut to the second.
fn overlap(interval: Duration) -> Duration {
    interval + Duration::from_secs(1)
}

/// For the hours that it can take to list a large organisation. The next sweep covers any gap.
async fn follow_deliveries(
    service: &Service,
    interval: Duration,
    mut since: Timestamp,
) -> Infallible {
    loop {
        sleep(interval).await;
        let now = Timestamp::now();
        if let Ok(true) = mark_failed_deliveries(service, since - overlap(interval)).await {
            since = now;
        }
    }
}

/// False when the rate limit ran out first, as it would again after an outage that long.
async fn mark_failed_deliveries(service: &Service, since: Timestamp) -> Result<bool, SweepError> {
    let missed = match service.app.missed_marks(since).await {
        Err(stayput_github::Error::RateLimited(wait)) => {
            tracing::warn!(?wait, "too many deliveries to read; listing pull requests instead");
            sleep(wait).await;
            return Ok(false);
        }
        missed => missed?,
    };
    if !missed.is_empty() {
        tracing::info!(marks = missed.len(), "making up for failed deliveries");
    }
    service.mark(&missed, ORIGIN).await?;
    Ok(true)
}

async fn mark_open_pulls(service: &Service, since: Timestamp) -> Result<(), SweepError> {
    let app = &service.app;
    for installation in app.installations().await? {
        for repository in list(|| app.repositories(installation)).await {
            let pulls = list(|| app.open_pulls(&repository, since)).await;
            let mark = |subject| Mark { repository: repository.clone(), subject, press: None };
            service.mark(&pulls.into_iter().map(mark).collect::<Vec<_>>(), ORIGIN).await?;
            if app.rate_limit_left().iter().any(|&(id, left)| id == installation && left < RESERVE)
            {
                sleep(SLOW_PACE).await;
            }
        }
    }
    Ok(())
}

/// Empty when it cannot be had: one repository must not hold up all the others.
async fn list<T, F>(request: impl Fn() -> F) -> Vec<T>
where
    F: Future<Output = Result<Vec<T>, stayput_github::Error>>,
{
    let mut tries = 1;
    loop {
        let error = match request().await {
            Ok(items) => return items,
            Err(error) => error,
        };
        match error.retry() {
            Retry::After(wait) => sleep(wait).await,
            Retry::Backoff if tries < TRIES => {
                sleep(backoff(tries)).await;
                tries += 1;
            }
            Retry::Gone => return Vec::new(),
            Retry::Backoff | Retry::GiveUp => {
                tracing::warn!(%error, "the sweep passed over a list");
                return Vec::new();
            }
        }
    }
}
