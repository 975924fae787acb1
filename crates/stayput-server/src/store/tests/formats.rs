use std::fs;
use std::time::Duration;

use stayput_migrations::MIGRATOR;
use tokio::task::JoinSet;

use super::{Database, at};
use crate::store::{Store, StoreError};

/// For each format: how its checksum starts, which every database holds, and rows as it left them.
const FORMATS: [(i64, [u8; 4], &str); 1] =
    [(1, [0x7e, 0x5d, 0xed, 0xe4], include_str!("format-1.sql"))];

#[test]
fn every_format_is_kept_here_and_none_was_edited() {
    let shipped = MIGRATOR.iter().map(|format| (format.version, &format.checksum[..4]));
    let kept = FORMATS.iter().map(|(version, checksum, _)| (*version, &checksum[..]));
    assert_eq!(Vec::from_iter(shipped), Vec::from_iter(kept));
}

#[tokio::test]
async fn a_populated_database_of_each_format_opens_with_its_work_intact() {
    for (version, _, rows) in FORMATS {
        let database = Database::new().await;
        MIGRATOR.run_to(version, &mut database.connect().await).await.unwrap();
        database.run(rows).await;

        let store = database.open().await;
        let mut work = Vec::new();
        for second in [0, 10, 60] {
            while let Some(job) =
                store.claim(at(second), Duration::from_hours(1), &[]).await.unwrap()
            {
                let presses = Vec::from_iter(job.presses.iter().map(ToString::to_string));
                work.push(format!(
                    "{second}: {} {} {presses:?}",
                    job.repository.full_name, job.subject
                ));
            }
        }
        let expected = [
            r#"0: acme/infra pull 2 ["fix 77 ab12 someone"]"#,
            "10: acme/infra commit ab12 someone:main []",
            "60: other/live group cd34 gh-readonly-queue/main/pr-7-ef56 []",
        ];
        assert_eq!(work, expected, "format {version}");
        assert_eq!(store.swept_until().await.unwrap(), Some(at(-30)));
    }
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let database = Database::new().await;
    MIGRATOR.run(&mut database.connect().await).await.unwrap();
    database.run("UPDATE _sqlx_migrations SET version = version + 100; DROP TABLE sweep").await;
    let file = || fs::read(database.directory.path().join("stayput.db")).ok();
    let before = file();

    let error = Store::open(&database.url).await.err().unwrap();
    assert!(matches!(error, StoreError::Newer(101)) && !error.is_passing(), "{error}");
    assert_eq!(file(), before);
    // Fails if the table was made again.
    database.run("CREATE TABLE sweep (absent TEXT)").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn replicas_may_migrate_at_the_same_moment() {
    let database = Database::new().await;
    let mut replicas = JoinSet::new();
    for _ in 0..6 {
        let url = database.url.clone();
        replicas.spawn(async move { crate::start::open_store(&url).await.map(drop) });
    }
    replicas.join_all().await.into_iter().for_each(Result::unwrap);

    let rows = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM sweep");
    assert_eq!(rows.fetch_one(&mut database.connect().await).await.unwrap(), 1);
}

#[tokio::test]
async fn what_is_no_database_is_refused_untouched() {
    let directory = tempfile::tempdir().unwrap();
    let (path, text) = (directory.path().join("notes.txt"), "Not a database. ".repeat(100));
    fs::write(&path, &text).unwrap();

    for url in [&format!("sqlite://{}", path.display()), "mysql://me:hunter2@db/x", "stayput.db"] {
        let error = Store::open(url).await.err().unwrap();
        assert!(!error.is_passing() && !error.to_string().contains("hunter2"), "{error}");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}
