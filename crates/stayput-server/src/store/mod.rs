//! The database. Every statement runs unchanged on SQLite and on Postgres.
//!
//! Callers pass the time in, so that tests need no clock.

mod queue;
#[cfg(test)]
pub(crate) mod tests;
mod upkeep;

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{AnyConnection, AnyPool, Connection};
use stayput_migrations::MIGRATOR;

pub(crate) use queue::{Job, Settlement};
pub(crate) use upkeep::Backlog;

/// Short of the ten seconds in which GitHub wants a webhook answered.
const PATIENCE: Duration = Duration::from_secs(8);
const CONNECT_PATIENCE: Duration = Duration::from_secs(5);
const POSTGRES_CONNECTIONS: u32 = 8;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("STAYPUT_DATABASE_URL must start with sqlite:// or postgres://")]
    Scheme,
    #[error(
        "the database is in format {0}, from a newer release of stayput, and was left untouched: \
         run that release, or restore a backup from before the upgrade"
    )]
    Newer(i64),
    #[error("the database cannot be migrated: {0}")]
    Migration(MigrateError),
    #[error("the database does not answer")]
    Silent,
    #[error("the database failed: {0}")]
    Query(sqlx::Error),
    #[error("the database holds a job that cannot be read: {0}")]
    Unreadable(stayput_github::ParseError),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut => Self::Silent,
            error => Self::Query(error),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(format) => Self::Newer(format),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            error => Self::Migration(error),
        }
    }
}

impl StoreError {
    /// Whether waiting may help, as opposed to a wrong password or a file that is no database.
    pub(crate) fn is_passing(&self) -> bool {
        const SQLITE_BUSY: [&str; 3] = ["5", "261", "517"];
        // A lost connection, too many connections, starting up or shutting down.
        const POSTGRES_AWAY: [&str; 3] = ["080", "533", "57P"];
        match self {
            Self::Silent | Self::Query(sqlx::Error::Io(_)) => true,
            Self::Query(sqlx::Error::Database(error)) => error.code().is_some_and(|code| {
                SQLITE_BUSY.contains(&&*code) || POSTGRES_AWAY.iter().any(|c| code.starts_with(c))
            }),
            _ => false,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Store {
    pool: AnyPool,
}

impl Store {
    /// Creates or migrates the database. Any number of replicas may do so at once.
    pub async fn open(url: &str) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let (url, connections) = match url.split_once("://") {
            Some(("sqlite", _)) => {
                let url = format!("{url}{}mode=rwc", if url.contains('?') { '&' } else { '?' });
                migrate_sqlite(connect(&url).await?).await?;
                (url, 1)
            }
            Some(("postgres" | "postgresql", _)) => {
                // The migrator takes a lock, which ends with this connection whatever happens.
                let mut connection = connect(url).await?;
                MIGRATOR.run_direct(None, &mut connection, false).await?;
                connection.close().await?;
                (url.to_owned(), POSTGRES_CONNECTIONS)
            }
            _ => return Err(StoreError::Scheme),
        };
        let options = AnyPoolOptions::new().max_connections(connections);
        Ok(Self { pool: options.acquire_timeout(CONNECT_PATIENCE).connect_lazy(&url)? })
    }

    /// Also folds SQLite's write-ahead log into the file.
    pub async fn close(&self) {
        let _ = tokio::time::timeout(CONNECT_PATIENCE, self.pool.close()).await;
    }
}

async fn connect(url: &str) -> Result<AnyConnection, StoreError> {
    in_time(async { Ok(AnyConnection::connect(url).await?) }).await
}

async fn migrate_sqlite(mut connection: AnyConnection) -> Result<(), StoreError> {
    // The migrator has no lock for SQLite; a write transaction is one.
    let mut lock = connection.begin_with("BEGIN IMMEDIATE").await?;
    MIGRATOR.run_direct(None, &mut *lock, false).await?;
    lock.commit().await?;
    // This changes the file for good, so it waits until the file is known to be ours.
    sqlx::query("PRAGMA journal_mode = WAL").execute(&mut connection).await?;
    Ok(connection.close().await?)
}

/// A network that drops packets would otherwise hold the caller for many minutes.
async fn in_time<T>(work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    tokio::time::timeout(PATIENCE, work).await.unwrap_or(Err(StoreError::Silent))
}
