//! `stayput review` as a step of a workflow, with no server.

use stayput_testkit::State::{Green, Red};
use stayput_testkit::people::WRITER;
use stayput_testkit::{GitHub, Pull, Recording, Step, files};

use crate::{BIN, assert_reviewed_once, assert_says, open, state};

fn review(pull: &Pull, plan: &[u8]) -> Step {
    pull.review_step(BIN, &files([("plan.json", plan)]))
}

#[test]
fn a_step_posts_what_the_app_would_and_a_second_run_adds_nothing() {
    let (github, network) = (GitHub::start(), Recording::network());
    let pull = open(&github, &network);

    for _ in 0..2 {
        let step = review(&pull, &network.plan);
        assert_eq!((step.status, state(&pull)), (1, Red), "{step:#?}");
        assert_reviewed_once(&pull);
    }

    pull.commit_suggestions();
    network.assert_fixed_by(&pull.files());
    let step = review(&pull, &network.fixed_plan);
    assert_eq!((step.status, state(&pull)), (0, Green), "{step:#?}");
    assert_eq!(pull.comments().len(), 1);
}

#[test]
fn the_next_run_honours_a_waiver() {
    let (github, bucket) = (GitHub::start(), Recording::bucket());
    let pull = open(&github, &bucket);
    assert_eq!(review(&pull, &bucket.plan).status, 1);

    pull.comment(WRITER, "/stayput allow aws_s3_bucket.exports emptied and retired");

    assert_eq!((review(&pull, &bucket.plan).status, state(&pull)), (0, Green));
}

#[test]
fn a_forks_read_only_token_falls_back_to_the_job_summary_and_annotations() {
    let (github, network) = (GitHub::start(), Recording::network());
    let pull = github.repo("acme/infra", &network.base).open_fork_pull(&network.head);

    let step = review(&pull, &network.plan);

    assert_eq!(step.status, 1, "{step:#?}");
    assert_says(&step.summary, "from = aws_vpc.main");
    assert!(step.output.lines().any(|line| line.starts_with("::error ")), "{step:#?}");
    assert_eq!((pull.check(), pull.summary()), (None, None));
}

#[test]
fn a_file_that_is_no_plan_fails_the_step_and_the_check() {
    let github = GitHub::start();
    let pull = open(&github, &Recording::password());

    let step = review(&pull, b"");

    assert_eq!((step.status, state(&pull)), (2, Red), "{step:#?}");
    assert_says(&step.output, "plan.json");
    assert_says(&pull.check().unwrap().summary, "it is empty");
}

#[test]
fn a_step_prints_and_posts_no_secret() {
    let (github, ledger) = (GitHub::start(), Recording::secrets());
    let pull = open(&github, &ledger);

    let step = review(&pull, &ledger.plan);

    assert_reviewed_once(&pull);
    let written = format!("{step:?} {:?}", github.requests());
    for secret in github.credentials().iter().map(String::as_str).chain(ledger.secrets.to_vec()) {
        assert!(!written.contains(secret), "{secret} got out");
    }
}
