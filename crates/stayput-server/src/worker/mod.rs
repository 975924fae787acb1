//! Takes jobs from the queue and has GitHub reconciled for each.

mod lease;
mod policy;

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use jiff::Timestamp;
use stayput_github::{Outcome, Retry, State};
use tokio::task::{JoinError, JoinSet};
use tokio::time::{Instant, sleep, timeout};
use tracing::Instrument;

use self::lease::Lease;
use crate::metrics::Run;
use crate::store::{Job, Settlement};
use crate::{Config, Service};

/// How soon a job is noticed that came due by the clock, or that a busy replica stored.
const POLL: Duration = Duration::from_millis(250);
const POLL_AFTER_ERROR: Duration = Duration::from_secs(2);
const LONGEST_REVIEW: Duration = Duration::from_mins(15);
/// Short of the 30 seconds that Kubernetes allows by default.
const DRAIN: Duration = Duration::from_secs(20);

/// Runs jobs until `stop`, then lets the running ones finish.
pub(crate) async fn run(service: &Arc<Service>, config: &Config, stop: impl Future<Output = ()>) {
    let mut stop = std::pin::pin!(stop);
    let (mut running, mut installations) = (JoinSet::new(), HashMap::new());
    loop {
        let mut wait = POLL;
        let free = config.workers.get() - running.len();
        if free > 0 {
            let busy = policy::busy(installations.values().copied(), free);
            let lease = Lease { asked_at: Instant::now(), length: config.lease };
            match service.store.claim(Timestamp::now(), lease.length, &busy).await {
                Ok(Some(job)) => {
                    let (span, installation) = (span_of(&job), job.repository.installation);
                    let task = running.spawn(work(service.clone(), job, lease).instrument(span));
                    installations.insert(task.id(), installation);
                    wait = Duration::ZERO;
                }
                Ok(None) => {}
                Err(error) => {
                    tracing::warn!(%error, "cannot read the queue");
                    wait = POLL_AFTER_ERROR;
                }
            }
        }
        tokio::select! {
            biased;
            () = &mut stop => break,
            Some(ended) = running.join_next_with_id() => {
                installations.remove(&ended.as_ref().map_or_else(JoinError::id, |(id, ())| *id));
            }
            () = service.marked.notified() => {}
            () = sleep(wait) => {}
        }
    }
    tracing::info!(jobs = running.len(), "draining");
    if timeout(DRAIN, async { while running.join_next().await.is_some() {} }).await.is_err() {
        tracing::warn!(jobs = running.len(), "left for the next worker once their leases end");
    }
}

/// At the highest level, so that a warning still says what it is about when `info` is off.
fn span_of(job: &Job) -> tracing::Span {
    tracing::error_span!(
        "job",
        repository = job.repository.full_name,
        subject = %job.subject,
        delivery = job.delivery,
        attempt = job.attempts,
    )
}

async fn work(service: Arc<Service>, job: Job, lease: Lease) {
    let ended = lease.hold(&service.store, &job, attempt(&service, &job)).await;
    let settled = match &ended {
        Some((_, settlement)) => service.store.settle(&job, settlement, Timestamp::now()).await,
        None => Ok(false),
    };
    match (ended, settled) {
        (Some((run, _)), Ok(true)) => return service.metrics.ran(run),
        (_, Ok(_)) => tracing::warn!("lost the lease, so the job will be run again"),
        (_, Err(error)) => tracing::warn!(%error, "cannot settle, so the job will be run again"),
    }
    service.metrics.ran(Run::LeaseLost);
}

struct Failure {
    retry: Retry,
    cause: String,
}

async fn attempt(service: &Service, job: &Job) -> (Run, Settlement) {
    let Failure { retry, cause } = match review(service, job).await {
        Ok(Outcome { state, look_again, follow_up }) => {
            record(service, job, state);
            return (Run::Finished, Settlement::Finished { look_again, follow_up });
        }
        Err(failure) => failure,
    };
    if let Some(settlement) = policy::after_failed_review(retry, job.attempts) {
        tracing::warn!(error = cause, next = ?settlement, "the review failed");
        return (Run::from(retry), settlement);
    }
    tracing::error!(error = cause, "giving up");
    match service.app.give_up(&job.repository, &job.subject, &cause).await {
        Ok(()) => (Run::GaveUp, Settlement::DONE),
        Err(error) => {
            let settlement = policy::after_failed_report(error.retry(), job.attempts);
            tracing::error!(%error, next = ?settlement, "cannot say so in the check");
            (Run::from(error.retry()), settlement)
        }
    }
}

async fn review(service: &Service, job: &Job) -> Result<Outcome, Failure> {
    if job.lapses >= policy::LAPSES {
        let cause = "the server stopped each time that it reviewed this; it may be short of memory";
        return Err(Failure { retry: Retry::GiveUp, cause: cause.to_owned() });
    }
    contain(service.app.reconcile(&job.repository, &job.subject, &job.presses), LONGEST_REVIEW)
        .await
}

/// A review that panics or never ends has failed like any other.
async fn contain(
    review: impl Future<Output = Result<Outcome, stayput_github::Error>>,
    patience: Duration,
) -> Result<Outcome, Failure> {
    let (retry, cause) = match timeout(patience, AssertUnwindSafe(review).catch_unwind()).await {
        Ok(Ok(Ok(outcome))) => return Ok(outcome),
        Ok(Ok(Err(error))) => (error.retry(), error.to_string()),
        Ok(Err(_panic)) => (Retry::GiveUp, "the review ran into a bug in stayput".to_owned()),
        Err(_elapsed) => (Retry::Backoff, "the review took too long".to_owned()),
    };
    Err(Failure { retry, cause })
}

fn record(service: &Service, job: &Job, shown: Option<State>) {
    let waited = job.marked_at.map(|marked_at| Timestamp::now().duration_since(marked_at));
    let seconds = waited.map(|waited| waited.as_secs_f64());
    match shown {
        Some(State::Pass) => service.metrics.judged("pass", seconds),
        Some(State::Fail) => service.metrics.judged("fail", seconds),
        Some(State::Waiting) => {}
        None => return tracing::debug!(seconds, "reviewed, and the check stands"),
    }
    tracing::info!(check = shown.map(tracing::field::debug), seconds, "reviewed");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_gives_up_without_its_message_and_a_hang_is_tried_again() {
        let panicked = contain(async { panic!("hunter2") }, LONGEST_REVIEW).await.unwrap_err();
        assert_eq!(panicked.retry, Retry::GiveUp);
        assert_eq!(panicked.cause, "the review ran into a bug in stayput");

        let hung = contain(std::future::pending(), Duration::ZERO).await.unwrap_err();
        assert_eq!(hung.retry, Retry::Backoff);
    }
}
