use std::collections::BTreeSet;
use std::time::Duration;

use stayput_github::{Mark, Press, Subject};
use tokio::task::JoinSet;

use super::{Database, LEASE, at, claim, pull};
use crate::store::{Backlog, Job, Settlement, Store};

const MINUTE: Duration = Duration::from_mins(1);

/// A store in which pull request 1 of installation 1 was marked at second 0.
async fn with_one_job() -> (Database, Store) {
    let database = Database::new().await;
    let store = database.open().await;
    mark(&store, pull(1, 1), 0).await;
    (database, store)
}

async fn mark(store: &Store, mark: Mark, second: i64) {
    store.mark(&[mark], &format!("delivery {second}"), at(second)).await.unwrap();
}

async fn settle(store: &Store, job: &Job, settlement: Settlement, second: i64) -> bool {
    store.settle(job, &settlement, at(second)).await.unwrap()
}

fn pressed(login: &str) -> (Mark, Press) {
    let press: Press = format!("fix 5 abc {login}").parse().unwrap();
    (Mark { press: Some(press.clone()), ..pull(1, 1) }, press)
}

#[tokio::test]
async fn repeated_marks_make_one_job_with_the_newest_name() {
    let (_database, store) = with_one_job().await;
    let mut renamed = pull(1, 1);
    renamed.repository.full_name = "acme/it's; --".into();
    mark(&store, renamed.clone(), 5).await;

    let job = claim(&store, 6).await.unwrap();
    assert_eq!((&job.repository, &job.subject), (&renamed.repository, &renamed.subject));
    assert_eq!((&*job.delivery, job.marked_at), ("delivery 5", Some(at(0))));
    assert!(settle(&store, &job, Settlement::DONE, 7).await);
    assert!(claim(&store, 9999).await.is_none());
}

#[tokio::test]
async fn a_mark_during_a_run_waits_for_it_and_is_not_lost() {
    for settlement in [Settlement::DONE, Settlement::Retry(MINUTE)] {
        let (_database, store) = with_one_job().await;
        let job = claim(&store, 1).await.unwrap();
        mark(&store, pull(1, 1), 2).await;
        assert!(claim(&store, 3).await.is_none());

        let unanswered = if settlement == Settlement::DONE { at(2) } else { at(0) };
        settle(&store, &job, settlement, 4).await;
        assert_eq!(claim(&store, 4).await.unwrap().marked_at, Some(unanswered));
    }
}

#[tokio::test]
async fn a_lease_lasts_while_it_is_renewed() {
    let (_database, store) = with_one_job().await;
    let job = claim(&store, 0).await.unwrap();
    assert!(store.renew(&job, at(15), LEASE).await.unwrap());
    assert!(claim(&store, 34).await.is_none());

    let again = claim(&store, 35).await.unwrap();
    assert_eq!((job.attempts, job.lapses, again.attempts, again.lapses), (1, 0, 2, 1));
}

#[tokio::test]
async fn only_finishing_clears_the_lapses() {
    let (_database, store) = with_one_job().await;
    claim(&store, 0).await.unwrap();
    claim(&store, 20).await.unwrap();
    mark(&store, pull(1, 1), 21).await;
    let job = claim(&store, 40).await.unwrap();
    assert_eq!(job.lapses, 2);

    settle(&store, &job, Settlement::DONE, 41).await;
    mark(&store, pull(1, 1), 42).await;
    assert_eq!(claim(&store, 42).await.unwrap().lapses, 0);
}

#[tokio::test]
async fn the_holder_of_an_old_lease_can_change_nothing() {
    let (_database, store) = with_one_job().await;
    let (press_mark, press) = pressed("someone");
    mark(&store, press_mark, 0).await;
    let old = claim(&store, 0).await.unwrap();
    claim(&store, 20).await.unwrap();

    assert!(!store.renew(&old, at(39), LEASE).await.unwrap());
    for settlement in [Settlement::DONE, Settlement::Retry(MINUTE), Settlement::Pause(MINUTE)] {
        assert!(!settle(&store, &old, settlement, 21).await);
    }
    assert_eq!(claim(&store, 40).await.unwrap().presses, [press]);
}

#[tokio::test]
async fn a_retry_waits_unless_a_new_mark_revives_it() {
    let (_database, store) = with_one_job().await;
    settle(&store, &claim(&store, 0).await.unwrap(), Settlement::Retry(MINUTE), 0).await;
    assert!(claim(&store, 59).await.is_none());
    let second = claim(&store, 60).await.unwrap();
    assert_eq!((second.attempts, second.lapses), (2, 0));

    settle(&store, &second, Settlement::Retry(MINUTE), 60).await;
    mark(&store, pull(1, 1), 61).await;
    assert_eq!(claim(&store, 61).await.unwrap().attempts, 1);
}

#[tokio::test]
async fn a_rate_limit_holds_back_its_installation_alone_and_costs_no_attempt() {
    let (_database, store) = with_one_job().await;
    settle(&store, &claim(&store, 0).await.unwrap(), Settlement::Pause(MINUTE), 0).await;
    mark(&store, pull(1, 2), 1).await;
    mark(&store, pull(2, 1), 2).await;

    let other = claim(&store, 50).await.unwrap();
    assert_eq!(other.repository.installation, 2);
    assert!(claim(&store, 59).await.is_none());
    let resumed = claim(&store, 60).await.unwrap();
    assert_eq!((resumed.subject, resumed.attempts), (Subject::Pull(1), 1));
}

#[tokio::test]
async fn installations_take_turns_and_each_goes_oldest_first() {
    let (_database, store) = with_one_job().await;
    for (second, (installation, number)) in
        (1..).zip([(1, 9), (1, 3), (1, 4), (2, 2), (2, 1), (3, 1)])
    {
        mark(&store, pull(installation, number), second).await;
    }
    let mut order = Vec::new();
    while let Some(job) = claim(&store, 10).await {
        order.push((job.repository.installation, job.subject));
    }
    let expected = [(1, 1), (2, 2), (3, 1), (1, 9), (2, 1), (1, 3), (1, 4)];
    assert_eq!(order, expected.map(|(installation, number)| (installation, Subject::Pull(number))));
}

#[tokio::test]
async fn a_busy_installation_is_passed_over() {
    let (_database, store) = with_one_job().await;
    mark(&store, pull(11, 1), 1).await;

    let job = store.claim(at(2), LEASE, &[1, 111]).await.unwrap().unwrap();
    assert_eq!(job.repository.installation, 11);
    assert!(store.claim(at(2), LEASE, &[1]).await.unwrap().is_none());
}

#[tokio::test]
async fn a_press_is_kept_until_a_run_that_saw_it_finishes() {
    let (_database, store) = with_one_job().await;
    let ((first_mark, first), (second_mark, second)) = (pressed("first"), pressed("second"));
    mark(&store, first_mark.clone(), 0).await;
    mark(&store, first_mark, 0).await;
    settle(&store, &claim(&store, 0).await.unwrap(), Settlement::Retry(Duration::ZERO), 0).await;

    let job = claim(&store, 1).await.unwrap();
    assert_eq!(job.presses, [first]);
    mark(&store, second_mark, 2).await;
    settle(&store, &job, Settlement::DONE, 3).await;
    assert_eq!(claim(&store, 3).await.unwrap().presses, [second]);
}

#[tokio::test]
async fn finishing_marks_the_follow_ups_and_sets_the_next_look() {
    let (_database, store) = with_one_job().await;
    let (press_mark, press) = pressed("someone");
    mark(&store, press_mark, 0).await;
    let finished =
        Settlement::Finished { look_again: Some(MINUTE), follow_up: vec![Subject::Pull(2)] };
    settle(&store, &claim(&store, 0).await.unwrap(), finished, 1).await;

    let follow_up = claim(&store, 1).await.unwrap();
    assert_eq!((&follow_up.subject, &follow_up.presses), (&Subject::Pull(2), &vec![press]));
    settle(&store, &follow_up, Settlement::DONE, 1).await;
    assert!(claim(&store, 60).await.is_none());
    let look = claim(&store, 61).await.unwrap();
    assert_eq!((look.subject, look.marked_at, look.presses), (Subject::Pull(1), None, vec![]));
}

#[tokio::test]
async fn the_backlog_counts_each_job_once() {
    let (_database, store) = with_one_job().await;
    for number in 2..=5 {
        mark(&store, pull(1, number), number.cast_signed()).await;
    }
    settle(&store, &claim(&store, 9).await.unwrap(), Settlement::DONE, 9).await;
    settle(&store, &claim(&store, 9).await.unwrap(), Settlement::Retry(MINUTE), 9).await;
    claim(&store, 9).await.unwrap();

    let expected = Backlog { due: 2, running: 1, waiting: 1, oldest_mark: Some(at(2)) };
    assert_eq!(store.backlog(at(10)).await.unwrap(), expected);
}

#[tokio::test]
async fn pruning_takes_only_what_is_old_and_done() {
    let (database, store) = with_one_job().await;
    settle(&store, &claim(&store, 0).await.unwrap(), Settlement::DONE, 0).await;
    for (number, look_again, second) in [(2, Some(MINUTE * 60), 1), (3, None, 100)] {
        mark(&store, pull(1, number), second).await;
        let finished = Settlement::Finished { look_again, follow_up: Vec::new() };
        settle(&store, &claim(&store, second).await.unwrap(), finished, second).await;
    }
    store.prune(at(50)).await.unwrap();

    let kept = sqlx::query_scalar::<_, String>("SELECT subject FROM jobs ORDER BY subject");
    assert_eq!(kept.fetch_all(&mut database.connect().await).await.unwrap(), ["pull 2", "pull 3"]);
}

#[tokio::test]
async fn a_slow_sweep_does_not_turn_the_clock_back() {
    let (_database, store) = with_one_job().await;
    assert_eq!(store.swept_until().await.unwrap(), None);
    store.record_sweep(at(60)).await.unwrap();
    store.record_sweep(at(30)).await.unwrap();
    assert_eq!(store.swept_until().await.unwrap(), Some(at(60)));
}

#[tokio::test(flavor = "multi_thread")]
async fn replicas_that_mark_and_claim_at_once_get_each_job_exactly_once() {
    let database = Database::new().await;
    let mut replicas = JoinSet::new();
    for replica in 0..4 {
        let store = database.open().await;
        replicas.spawn(async move {
            let mut claimed = Vec::new();
            for number in replica * 20..(replica + 1) * 20 {
                mark(&store, pull(number % 3, number), 0).await;
                claimed.extend(claim(&store, 1).await.map(|job| job.subject.to_string()));
            }
            claimed
        });
    }
    let claimed = replicas.join_all().await.concat();
    assert_eq!((claimed.len(), BTreeSet::from_iter(&claimed).len()), (80, 80));
}
