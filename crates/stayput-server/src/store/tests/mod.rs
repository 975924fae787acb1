//! These run on SQLite, or on Postgres when `STAYPUT_TEST_POSTGRES` holds a server's URL.

mod formats;
mod queue;

use std::time::Duration;

use jiff::Timestamp;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use stayput_github::{Mark, Repository, Subject};
use tempfile::TempDir;

use super::{Job, Store};

const LEASE: Duration = Duration::from_secs(20);

/// A new, empty database: a file, or a schema of its own on Postgres.
pub(crate) struct Database {
    url: String,
    directory: TempDir,
}

impl Database {
    pub async fn new() -> Self {
        let directory = TempDir::new().unwrap();
        let Ok(server) = std::env::var("STAYPUT_TEST_POSTGRES") else {
            let url = format!("sqlite://{}/stayput.db?mode=rwc", directory.path().display());
            return Self { url, directory };
        };
        let schema = format!("test_{:x}", rand::random::<u64>());
        let database = Self { url: format!("{server}?options[search_path]={schema}"), directory };
        database.run(&format!("CREATE SCHEMA {schema}")).await;
        database
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.url).await.unwrap()
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    async fn run(&self, sql: &str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }
}

/// A pull request in the one repository of `installation`. IDs do not fit 32 bits.
pub(crate) fn pull(installation: u64, number: u64) -> Mark {
    let id = (1 << 40) + installation;
    let repository = Repository { installation, id, full_name: "acme/infra".into() };
    Mark { repository, subject: Subject::Pull(number), press: None }
}

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + second).unwrap()
}

async fn claim(store: &Store, second: i64) -> Option<Job> {
    store.claim(at(second), LEASE, &[]).await.unwrap()
}
