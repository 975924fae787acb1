//! What the sweep and the metrics need of the database.

use jiff::Timestamp;

use super::queue::timestamp;
use super::{Store, StoreError, in_time};

/// The queue as a whole, over all replicas.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Backlog {
    /// Wants only a free worker.
    pub due: i64,
    pub running: i64,
    /// Backing off, rate limited, or to be looked at again later.
    pub waiting: i64,
    pub oldest_mark: Option<Timestamp>,
}

const BACKLOG: &str = "
    SELECT
        COUNT(*),
        COUNT(CASE WHEN due_at <= $1 AND paused_until <= $1 THEN 1 END),
        COUNT(CASE WHEN due_at > $1 AND leased = 1 THEN 1 END),
        MIN(marked_at)
    FROM jobs JOIN installations ON installations.id = jobs.installation
    WHERE due_at IS NOT NULL";

/// Rows a statement, so that webhooks never wait long behind one.
const PRUNE_BATCH: i64 = 1000;

// Postgres checks the outer condition again on a row that was marked in the meantime.
const PRUNE: &str = "
    DELETE FROM jobs WHERE due_at IS NULL AND (repository, subject) IN (
        SELECT repository, subject FROM jobs WHERE due_at IS NULL AND finished_at < $1 LIMIT $2)";

impl Store {
    pub async fn backlog(&self, now: Timestamp) -> Result<Backlog, StoreError> {
        let query = sqlx::query_as(BACKLOG).bind(now.as_millisecond());
        let (all, due, running, oldest): (i64, i64, i64, _) =
            in_time(async { Ok(query.fetch_one(&self.pool).await?) }).await?;
        Ok(Backlog { due, running, waiting: all - due - running, oldest_mark: timestamp(oldest) })
    }

    /// None in a database that has never been swept.
    pub async fn swept_until(&self) -> Result<Option<Timestamp>, StoreError> {
        let query = sqlx::query_scalar("SELECT swept_until FROM sweep");
        in_time(async { Ok(timestamp(query.fetch_one(&self.pool).await?)) }).await
    }

    pub async fn record_sweep(&self, until: Timestamp) -> Result<(), StoreError> {
        let sql = "UPDATE sweep SET swept_until = $1 WHERE COALESCE(swept_until, 0) < $1";
        let query = sqlx::query(sql).bind(until.as_millisecond());
        in_time(async { Ok(query.execute(&self.pool).await.map(drop)?) }).await
    }

    /// Forgets the jobs that finished before `cutoff` and have nothing left to do.
    pub async fn prune(&self, cutoff: Timestamp) -> Result<(), StoreError> {
        loop {
            let batch = sqlx::query(PRUNE).bind(cutoff.as_millisecond()).bind(PRUNE_BATCH);
            let deleted = in_time(async { Ok(batch.execute(&self.pool).await?) }).await?;
            if deleted.rows_affected().cast_signed() < PRUNE_BATCH {
                return Ok(());
            }
        }
    }
}
