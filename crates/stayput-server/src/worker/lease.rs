//! Keeps a job's lease while its work runs.
//!
//! GitHub takes no fencing number, so a worker must stop itself before anyone else can be given
//! the job. It stops with a quarter of the lease to spare, for a request that is still on its way
//! and for clocks that differ.

use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use jiff::Timestamp;
use tokio::time::{Instant, sleep, sleep_until};

use crate::store::{Job, Store};

#[derive(Clone, Copy)]
pub(super) struct Lease {
    /// No later than the time that the database was given.
    pub asked_at: Instant,
    pub length: Duration,
}

impl Lease {
    /// Runs `work` to its end, or drops it and returns None once the lease cannot be counted on.
    pub async fn hold<T>(
        mut self,
        store: &Store,
        job: &Job,
        work: impl Future<Output = T>,
    ) -> Option<T> {
        let mut work = pin!(work);
        loop {
            let renewal = async {
                sleep(self.length / 5).await;
                (Instant::now(), store.renew(job, Timestamp::now(), self.length).await)
            };
            tokio::select! {
                biased;
                () = passed(self.asked_at + self.length * 3 / 4) => return None,
                (asked_at, renewed) = renewal => match renewed {
                    Ok(true) => self.asked_at = asked_at,
                    Ok(false) => return None,
                    Err(error) => tracing::warn!(%error, "cannot renew the lease"),
                },
                output = &mut work => return Some(output),
            }
        }
    }
}

/// Reads the clock on each poll: a process that was frozen may resume its work before any timer.
async fn passed(deadline: Instant) {
    let mut timer = pin!(sleep_until(deadline));
    poll_fn(
        |cx| if Instant::now() >= deadline { Poll::Ready(()) } else { timer.as_mut().poll(cx) },
    )
    .await;
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use super::*;
    use crate::store::tests::{Database, pull};

    const LENGTH: Duration = Duration::from_secs(1);

    async fn leased() -> (Database, Store, Job, Lease) {
        let database = Database::new().await;
        let store = database.open().await;
        store.mark(&[pull(1, 1)], "d", Timestamp::now()).await.unwrap();
        let job = store.claim(Timestamp::now(), LENGTH, &[]).await.unwrap().unwrap();
        (database, store, job, Lease { asked_at: Instant::now(), length: LENGTH })
    }

    #[tokio::test]
    async fn the_lease_is_extended_while_work_runs() {
        let (_database, store, job, lease) = leased().await;
        let first_end = Timestamp::now() + LENGTH;
        let work = async {
            while store.backlog(first_end).await.unwrap().running == 0 {
                sleep(Duration::from_millis(20)).await;
            }
        };
        let length = LENGTH * 10;
        assert_eq!(Lease { length, ..lease }.hold(&store, &job, work).await, Some(()));
    }

    #[tokio::test]
    async fn work_stops_when_another_worker_has_the_job() {
        let (_database, store, job, lease) = leased().await;
        store.claim(Timestamp::now() + LENGTH, LENGTH, &[]).await.unwrap().unwrap();
        assert_eq!(lease.hold(&store, &job, pending::<()>()).await, None);
    }

    #[tokio::test]
    async fn work_stops_when_the_database_is_away() {
        let (_database, store, job, lease) = leased().await;
        store.close().await;
        assert_eq!(lease.hold(&store, &job, pending::<()>()).await, None);
    }

    #[tokio::test]
    async fn a_process_that_wakes_too_late_takes_no_further_step() {
        let (_database, store, job, lease) = leased().await;
        let lease = Lease { asked_at: lease.asked_at - LENGTH, ..lease };
        assert_eq!(lease.hold(&store, &job, async { "posted" }).await, None);
    }
}
