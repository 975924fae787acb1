//! The main job: a plan becomes a red check and a suggestion, and the suggestion a green check.

use stayput_testkit::State::{Green, Pending, Red};
use stayput_testkit::{GitHub, Recording, Request, Server, demo, files};

use crate::{BIN, assert_reviewed_once, assert_says, open, start};

fn refactor_goes_from_red_to_green(github: &GitHub) {
    let server = Server::start(BIN, github);
    let network = Recording::network();
    let pull = open(github, &network);

    pull.plan(&network.plan);
    server.settle();
    let check = pull.wait_for(Red);
    assert_says(&check.summary, "aws_vpc.main");
    assert!(!check.annotations.is_empty());
    assert_reviewed_once(&pull);
    assert_says(&pull.summary().unwrap(), "module.network.aws_vpc.this");
    let red_summary = pull.summary();

    pull.commit_suggestions();
    network.assert_fixed_by(&pull.files());
    let run = pull.start_run();
    server.settle();
    pull.wait_for(Pending);

    run.finish_with(&network.fixed_plan);
    pull.wait_for(Green);
    server.settle();
    assert_eq!(pull.comments().len(), 1);
    assert_ne!(pull.summary(), red_summary);
    assert!(pull.suggestions().is_empty());
    assert!(github.requests().iter().all(|request| request.status < 400));
}

#[test]
fn committing_the_suggestions_turns_a_red_refactor_green() {
    refactor_goes_from_red_to_green(&GitHub::start());
}

#[test]
fn enterprise_server_is_served_alike() {
    refactor_goes_from_red_to_green(&GitHub::enterprise());
}

#[test]
fn a_change_with_no_terraform_passes_without_a_word() {
    let (github, server) = start();
    let mut tree = Recording::network().base;
    let repo = github.repo("acme/infra", &tree);
    tree.extend(files([("README.md", "# Infrastructure\n")]));

    let pull = repo.open_pull(&tree);

    pull.wait_for(Green);
    server.settle();
    assert_eq!(pull.summary(), None);
}

#[test]
fn a_wrongly_signed_webhook_gets_401_and_changes_nothing() {
    let (github, server) = start();
    let network = Recording::network();
    // The sweep at the start would find the pull request with no webhook at all.
    let is_sweep = |request: &Request| request.path == "/app/installations";
    github.eventually("the first sweep", || github.requests().into_iter().find(is_sweep));
    let mut pull = None;
    let webhooks = github.hold(|| drop(pull.insert(open(&github, &network)).plan(&network.plan)));
    let pull = pull.unwrap();

    for webhook in &webhooks {
        assert_eq!(github.deliver_signed(webhook, "not the secret"), 401);
        assert_eq!(github.deliver_signed(webhook, ""), 401);
    }
    server.settle();
    assert_eq!(server.jobs("waiting"), 0);
    assert_eq!((pull.check(), pull.summary()), (None, None));

    for webhook in &webhooks {
        assert!((200..300).contains(&github.deliver(webhook)));
    }
    server.settle();
    assert_reviewed_once(&pull);
}

#[test]
fn the_demo_ends_green_and_says_what_is_recorded() {
    let mut output = Vec::new();
    demo::run(BIN, &mut output).unwrap();

    let output = String::from_utf8(output).unwrap();
    assert_says(&output, "Check `stayput` ✗ failed");
    assert_says(&output, "from = aws_vpc.main");
    assert_says(&output, "the next plan is a recording");
    assert_says(&output, "the 9 committed blocks");
    assert_says(output.lines().last().unwrap(), "Check `stayput` ✓ passed");
}
