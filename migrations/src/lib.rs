//! The database schema of the stayput GitHub App.
//!
//! Each file in `sql/` makes one format version, and runs unchanged on SQLite and on Postgres. So
//! columns are `TEXT` or `BIGINT`, and times are milliseconds since 1970. A released file is never
//! edited, because every database holds its checksum.

/// Brings a database up to the newest format.
pub static MIGRATOR: sqlx::migrate::Migrator = sqlx::migrate!("./sql");
