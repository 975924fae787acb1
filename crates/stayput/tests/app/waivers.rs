//! `/stayput allow`: who may let a destroy through, and how far that reaches.

use stayput_testkit::State::{Green, Red};
use stayput_testkit::people::{BOT, READER, WRITER};
use stayput_testkit::{Recording, files};

use crate::{assert_says, open, reviewed, start, state};

const ALLOW: &str = "/stayput allow aws_s3_bucket.exports emptied and retired";

#[test]
fn a_writer_allows_a_destroy_and_the_summary_says_who_and_why() {
    let (github, server) = start();
    let pull = reviewed(&github, &server, &Recording::bucket());
    assert_eq!(state(&pull), Red);

    pull.comment(WRITER, ALLOW);

    pull.wait_for(Green);
    server.settle();
    assert_eq!(pull.comments().len(), 1);
    assert_says(&pull.summary().unwrap(), WRITER.login);
    assert_says(&pull.summary().unwrap(), "emptied and retired");
}

#[test]
fn a_reader_a_bot_and_a_wrong_address_allow_nothing() {
    let (github, server) = start();
    let pull = reviewed(&github, &server, &Recording::bucket());

    pull.comment(BOT, ALLOW);
    pull.comment(READER, ALLOW);
    pull.comment(WRITER, "/stayput allow aws_s3_bucket.assets the wrong bucket");
    server.settle();
    pull.rerequest_check();
    server.settle();

    assert!(!pull.tip().was_ever_green());
    let [_summary, to_reader, to_writer] = &pull.comments()[..] else {
        panic!("each person gets one reply: {:#?}", pull.comments())
    };
    assert_says(to_reader, "write access");
    assert_says(to_writer, "aws_s3_bucket.assets");
}

#[test]
fn a_waiver_outlasts_a_push_but_does_not_cover_a_later_finding() {
    let (github, server) = start();
    let (bucket, network) = (Recording::bucket().under("data"), Recording::network().under("net"));
    let mut both = bucket.clone();
    both.base.extend(network.base.clone());
    both.head.extend(network.base);
    let pull = reviewed(&github, &server, &both);
    pull.comment(WRITER, "/stayput allow * all of it is meant");
    pull.wait_for(Green);

    pull.force_push(&both.head);
    pull.plan(&bucket.plan);
    pull.wait_for(Green);

    pull.push(&network.head);
    let run = pull.start_run();
    run.upload_bare("net-plan.json", network.plan);
    run.finish_with(&bucket.plan);
    server.settle();
    assert_eq!(state(&pull), Red);
    assert_says(&pull.summary().unwrap(), "aws_vpc.main");
}

#[test]
fn a_waiver_in_one_workspace_does_not_reach_another_of_the_same_root() {
    let (github, server) = start();
    let bucket = Recording::bucket();
    let pull = open(&github, &bucket);
    let plan = |artifact| {
        let run = pull.start_run();
        run.upload(artifact, &files([("plan.json", &bucket.plan)]));
        run.finish();
        server.settle();
        state(&pull)
    };
    assert_eq!(plan("plan-dev"), Red);
    pull.comment(WRITER, ALLOW);
    pull.wait_for(Green);

    assert_eq!(["plan-dev", "plan-prod"].map(plan), [Green, Red]);
}
