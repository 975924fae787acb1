//! The queue: a job is marked, leased to one worker at a time, and settled.

use std::time::Duration;

use jiff::Timestamp;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Row};
use stayput_github::{Mark, Press, Repository, Subject};

use super::{Store, StoreError, in_time};

/// A job under lease.
#[derive(Debug)]
pub(crate) struct Job {
    pub repository: Repository,
    pub subject: Subject,
    pub presses: Vec<Press>,
    pub delivery: String,
    /// The oldest mark that this run answers. A timed look has none.
    pub marked_at: Option<Timestamp>,
    /// Counts this one.
    pub attempts: u32,
    /// Earlier leases that ran out, because their process died or lost the database.
    pub lapses: u32,
    fence: i64,
}

/// How a lease ends. A job that was marked meanwhile is due again at once, whichever it is.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Settlement {
    Finished {
        look_again: Option<Duration>,
        follow_up: Vec<Subject>,
    },
    Retry(Duration),
    /// Holds back the whole installation, and costs the job no attempt.
    Pause(Duration),
}

impl Settlement {
    pub const DONE: Self = Self::Finished { look_again: None, follow_up: Vec::new() };
}

const MARK: &str = "
    INSERT INTO jobs (repository, subject, installation, full_name, delivery, due_at, marked_at)
    VALUES ($1, $2, $3, $4, $5, $6, $6)
    ON CONFLICT (repository, subject) DO UPDATE SET
        installation = $3, full_name = $4, delivery = $5,
        due_at = CASE WHEN jobs.leased = 1 OR jobs.due_at < $6 THEN jobs.due_at ELSE $6 END,
        marked_at = COALESCE(jobs.marked_at, $6),
        remarked_at = COALESCE(jobs.remarked_at, $6),
        attempts = 0";

const ADD_PRESS: &str = "INSERT INTO presses VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";

/// Installations take turns, except those listed in `$2`, and each one's jobs go oldest first.
const NEXT: &str = "
    SELECT repository, subject FROM jobs
    WHERE due_at <= $1 AND installation = (
        SELECT id FROM installations
        WHERE paused_until <= $1 AND $2 NOT LIKE '%(' || id || ')%'
            AND EXISTS (SELECT 1 FROM jobs WHERE installation = installations.id AND due_at <= $1)
        ORDER BY turn, id LIMIT 1)
    ORDER BY due_at LIMIT 1";

const LEASE: &str = "
    UPDATE jobs SET
        due_at = $4, leased = 1, fence = fence + 1, remarked_at = NULL,
        attempts = attempts + 1, lapses = lapses + leased
    WHERE repository = $1 AND subject = $2 AND due_at <= $3
    RETURNING repository, subject, installation, full_name, delivery, marked_at, attempts, lapses,
        fence";

const TAKE_TURN: &str =
    "UPDATE installations SET turn = (SELECT MAX(turn) FROM installations) + 1 WHERE id = $1";

const RENEW: &str = "
    UPDATE jobs SET due_at = $4
    WHERE repository = $1 AND subject = $2 AND fence = $3 AND leased = 1";

const FINISH: &str = "
    UPDATE jobs SET
        due_at = COALESCE(remarked_at, $4), leased = 0, marked_at = remarked_at,
        attempts = 0, lapses = 0, finished_at = $5
    WHERE repository = $1 AND subject = $2 AND fence = $3 AND leased = 1";

const RETRY: &str = "
    UPDATE jobs SET due_at = COALESCE(remarked_at, $4), leased = 0
    WHERE repository = $1 AND subject = $2 AND fence = $3 AND leased = 1";

const GIVE_BACK: &str = "
    UPDATE jobs SET
        due_at = $4, leased = 0, attempts = CASE WHEN attempts > 0 THEN attempts - 1 ELSE 0 END
    WHERE repository = $1 AND subject = $2 AND fence = $3 AND leased = 1";

const PAUSE: &str =
    "UPDATE installations SET paused_until = $2 WHERE id = $1 AND paused_until < $2";

impl Store {
    /// Once this returns, the marks outlive the process.
    pub async fn mark(
        &self,
        marks: &[Mark],
        delivery: &str,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        // A transaction each: one for all could deadlock with another replica's.
        for mark in marks {
            in_time(async {
                let mut transaction = self.pool.begin().await?;
                sqlx::query("INSERT INTO installations (id) VALUES ($1) ON CONFLICT DO NOTHING")
                    .bind(mark.repository.installation.cast_signed())
                    .execute(&mut *transaction)
                    .await?;
                mark_job(&mut transaction, &mark.repository, &mark.subject, delivery, now).await?;
                if let Some(press) = &mark.press {
                    let insert = about(ADD_PRESS, &mark.repository, &mark.subject);
                    insert.bind(press.to_string()).execute(&mut *transaction).await?;
                }
                Ok(transaction.commit().await?)
            })
            .await?;
        }
        Ok(())
    }

    /// Leases the job whose turn it is, if any is due outside the `busy` installations.
    pub async fn claim(
        &self,
        now: Timestamp,
        lease: Duration,
        busy: &[u64],
    ) -> Result<Option<Job>, StoreError> {
        // SQLite has no arrays.
        let busy: String = busy.iter().map(|id| format!("({id})")).collect();
        let next =
            || sqlx::query_as::<_, (i64, String)>(NEXT).bind(now.as_millisecond()).bind(&busy);
        in_time(async {
            while let Some((repository, subject)) = next().fetch_optional(&self.pool).await? {
                let mut transaction = self.pool.begin().await?;
                let leased = sqlx::query(LEASE)
                    .bind(repository)
                    .bind(&subject)
                    .bind(now.as_millisecond())
                    .bind(after(now, lease))
                    .fetch_optional(&mut *transaction)
                    .await?;
                // Another replica was quicker.
                let Some(row) = leased else { continue };
                sqlx::query(TAKE_TURN)
                    .bind(row.try_get::<i64, _>("installation")?)
                    .execute(&mut *transaction)
                    .await?;
                let sql = "SELECT press FROM presses WHERE repository = $1 AND subject = $2";
                let presses = sqlx::query_scalar(sql).bind(repository).bind(&subject);
                let presses = presses.fetch_all(&mut *transaction).await?;
                // Before reading it, so that an unreadable job cannot block the queue's head.
                transaction.commit().await?;
                return Job::read(&row, &presses).map(Some);
            }
            Ok(None)
        })
        .await
    }

    /// False when the lease has passed to another worker.
    pub async fn renew(
        &self,
        job: &Job,
        now: Timestamp,
        lease: Duration,
    ) -> Result<bool, StoreError> {
        let renewal = job.fenced(RENEW).bind(after(now, lease));
        in_time(async { Ok(renewal.execute(&self.pool).await?.rows_affected() == 1) }).await
    }

    /// False, and nothing changes, when the lease has passed to another worker.
    pub async fn settle(
        &self,
        job: &Job,
        settlement: &Settlement,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let release = match *settlement {
            Settlement::Finished { look_again, .. } => job
                .fenced(FINISH)
                .bind(look_again.map(|wait| after(now, wait)))
                .bind(now.as_millisecond()),
            Settlement::Retry(wait) => job.fenced(RETRY).bind(after(now, wait)),
            Settlement::Pause(_) => job.fenced(GIVE_BACK).bind(now.as_millisecond()),
        };
        in_time(async {
            let mut transaction = self.pool.begin().await?;
            if release.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
            match settlement {
                Settlement::Finished { follow_up, .. } => {
                    job.hand_over(&mut transaction, follow_up, now).await?;
                }
                Settlement::Retry(_) => {}
                Settlement::Pause(wait) => {
                    let pause = sqlx::query(PAUSE).bind(job.repository.installation.cast_signed());
                    pause.bind(after(now, *wait)).execute(&mut *transaction).await?;
                }
            }
            transaction.commit().await?;
            Ok(true)
        })
        .await
    }
}

impl Job {
    fn read(row: &AnyRow, presses: &[String]) -> Result<Self, StoreError> {
        let number = |column| row.try_get::<i64, _>(column);
        let text = |column| row.try_get::<String, _>(column);
        let count = |column| number(column).map(|n| n.try_into().unwrap_or(u32::MAX));
        let presses = presses.iter().map(|press| press.parse());
        Ok(Self {
            repository: Repository {
                installation: number("installation")?.cast_unsigned(),
                id: number("repository")?.cast_unsigned(),
                full_name: text("full_name")?,
            },
            subject: text("subject")?.parse().map_err(StoreError::Unreadable)?,
            presses: presses.collect::<Result<_, _>>().map_err(StoreError::Unreadable)?,
            delivery: text("delivery")?,
            marked_at: timestamp(row.try_get("marked_at")?),
            attempts: count("attempts")?,
            lapses: count("lapses")?,
            fence: number("fence")?,
        })
    }

    /// Binds `$1` to `$3`.
    fn fenced(&self, sql: &'static str) -> Statement {
        about(sql, &self.repository, &self.subject).bind(self.fence)
    }

    /// Drops the presses that this run saw, but no later one, and marks what it led to.
    async fn hand_over(
        &self,
        connection: &mut AnyConnection,
        follow_up: &[Subject],
        now: Timestamp,
    ) -> Result<(), sqlx::Error> {
        for press in &self.presses {
            let sql = "DELETE FROM presses WHERE repository = $1 AND subject = $2 AND press = $3";
            let delete = about(sql, &self.repository, &self.subject).bind(press.to_string());
            delete.execute(&mut *connection).await?;
        }
        for subject in follow_up {
            mark_job(connection, &self.repository, subject, &self.delivery, now).await?;
            // A button belongs to a commit, so its press passes to that commit's pull requests.
            for press in &self.presses {
                let insert = about(ADD_PRESS, &self.repository, subject).bind(press.to_string());
                insert.execute(&mut *connection).await?;
            }
        }
        Ok(())
    }
}

type Statement = Query<'static, Any, AnyArguments>;

/// Binds `$1` and `$2`, a job's key.
fn about(sql: &'static str, repository: &Repository, subject: &Subject) -> Statement {
    sqlx::query(sql).bind(repository.id.cast_signed()).bind(subject.to_string())
}

async fn mark_job(
    connection: &mut AnyConnection,
    repository: &Repository,
    subject: &Subject,
    delivery: &str,
    now: Timestamp,
) -> Result<(), sqlx::Error> {
    about(MARK, repository, subject)
        .bind(repository.installation.cast_signed())
        .bind(repository.full_name.clone())
        .bind(delivery.to_owned())
        .bind(now.as_millisecond())
        .execute(connection)
        .await?;
    Ok(())
}

fn after(now: Timestamp, wait: Duration) -> i64 {
    now.as_millisecond().saturating_add(wait.as_millis().try_into().unwrap_or(i64::MAX))
}

pub(super) fn timestamp(millisecond: Option<i64>) -> Option<Timestamp> {
    Timestamp::from_millisecond(millisecond?).ok()
}
