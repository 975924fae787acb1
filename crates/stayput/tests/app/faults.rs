//! The server dies, GitHub fails and webhooks go astray, and still each review is posted once.

use stayput_testkit::State::{Green, Red};
use stayput_testkit::people::WRITER;
use stayput_testkit::{Fault, GitHub, Pull, Recording, Server};

use crate::operating::{await_sweep, planned_unheard};
use crate::{BIN, assert_reviewed_once, assert_says, open, reviewed, start};

fn start_with_short_leases() -> (GitHub, Server) {
    let github = GitHub::start();
    let server = Server::with_env(BIN, &github, &[("STAYPUT_LEASE_SECONDS", "3")]);
    (github, server)
}

#[track_caller]
fn assert_ends_reviewed_once(github: &GitHub, server: &Server, pull: &Pull) {
    pull.wait_for(Red);
    github.eventually("suggestions and a summary", || pull.suggestions().pop().and(pull.summary()));
    server.settle();
    assert_reviewed_once(pull);
}

fn is_finished_after_a_kill_at(write: &str) {
    let (github, mut server) = start_with_short_leases();
    let network = Recording::network();
    let pause = github.pause_after(write);
    let pull = open(&github, &network);
    pull.plan(&network.plan);

    pause.reached();
    server.restart();

    assert_ends_reviewed_once(&github, &server, &pull);
}

#[test]
fn kill_9_just_after_creating_the_check() {
    is_finished_after_a_kill_at("POST /check-runs");
}

#[test]
fn kill_9_just_after_posting_the_summary() {
    is_finished_after_a_kill_at("POST /comments");
}

#[test]
fn kill_9_just_after_posting_the_suggestions() {
    is_finished_after_a_kill_at("POST /reviews");
}

/// A press is the one thing that no sweep could read back from GitHub.
#[test]
fn an_acknowledged_press_survives_kill_9() {
    let (github, mut server) = start_with_short_leases();
    let network = Recording::network();
    let pull = reviewed(&github, &server, &network);
    let press = github.hold(|| pull.press(WRITER, "fix"));
    let stalled = github.pause_after("POST #Pull");

    assert_eq!(github.deliver(&press[0]), 202);
    stalled.reached();
    server.restart();

    github.eventually("the fix", || (pull.commits() == 2).then_some(()));
    network.assert_fixed_by(&pull.files());
}

#[test]
fn what_happened_while_the_server_was_down_is_swept_up() {
    let (github, mut server) = start();
    let network = Recording::network();
    let pull = reviewed(&github, &server, &network);
    server.kill();

    let missed = github.hold(|| {
        pull.commit_suggestions();
        pull.plan(&network.fixed_plan);
    });
    missed.iter().for_each(|webhook| github.lose(webhook));
    server.restart();

    pull.wait_for(Green);
}

#[test]
fn the_sweep_at_start_is_repeated_until_github_answers() {
    let github = GitHub::start();
    let mut server = Server::with_env(BIN, &github, &[("STAYPUT_SWEEP_SECONDS", "3600")]);
    await_sweep(&github, &server);
    server.kill();
    let (pull, webhooks) = planned_unheard(&github, "acme/infra", &Recording::password());
    webhooks.iter().for_each(|webhook| github.lose(webhook));

    (0..4).for_each(|_| github.inject("GET /hook/deliveries", Fault::Status(503)));
    server.restart();

    pull.wait_for(Green);
}

#[test]
fn lost_webhooks_are_swept_up_while_a_new_database_lists_pull_requests() {
    let (github, password) = (GitHub::start(), Recording::password());
    github.repo("acme/slow", &password.base);
    let listing = github.pause_after("GET /installation/repositories");
    let _server = Server::with_env(BIN, &github, &[("STAYPUT_SWEEP_SECONDS", "1")]);
    listing.reached();

    let (pull, webhooks) = planned_unheard(&github, "acme/infra", &password);
    webhooks.iter().for_each(|webhook| github.lose(webhook));

    pull.wait_for(Green);
}

#[test]
fn an_installation_whose_reviews_hang_leaves_workers_for_the_others() {
    let (github, password) = (GitHub::start(), Recording::password());
    let server = Server::with_env(BIN, &github, &[("STAYPUT_WORKERS", "2")]);
    let hanging = [(); 2].map(|()| github.pause_after("GET /repos/slow/infra/commits/"));
    let slow = github.repo("slow/infra", &password.base);
    let waiting = [(); 2].map(|()| slow.open_pull(&password.head));
    hanging[0].reached();

    let pull = open(&github, &password);
    pull.plan(&password.plan);

    pull.wait_for(Green);
    assert_eq!(waiting.map(|pull| pull.check()), [None, None]);
    assert!(server.jobs("due") > 0);
}

#[test]
fn a_write_whose_answer_is_lost_is_not_repeated() {
    let (github, server) = start();
    let network = Recording::network();
    for write in ["POST /check-runs", "POST /comments", "POST /reviews"] {
        github.inject(write, Fault::LostResponse);
    }

    let pull = reviewed(&github, &server, &network);

    assert_ends_reviewed_once(&github, &server, &pull);
}

#[test]
fn an_expired_token_an_outage_and_a_rate_limit_are_outlasted() {
    let (github, server) = start();
    let password = Recording::password();
    let pull = open(&github, &password);
    let run = pull.start_run();
    server.settle();

    github.expire_tokens();
    github.inject("GET /storage/", Fault::Status(503));
    github.inject("GET /artifacts", Fault::RateLimit { seconds: 1 });
    run.finish_with(&password.plan);

    pull.wait_for(Green);
    let refused = github.requests().into_iter().map(|it| it.status).filter(|status| *status >= 400);
    assert_eq!(refused.collect::<Vec<_>>(), [401, 403, 503]);
}

#[test]
fn a_review_that_gives_up_says_so_in_red_and_a_rerun_revives_it() {
    let (github, server) = start();
    let password = Recording::password();
    let pull = open(&github, &password);
    let run = pull.start_run();
    server.settle();
    github.sabotage(|request| request.matches("GET /artifacts").then_some(Fault::Status(403)));

    run.finish_with(&password.plan);
    assert_says(&pull.wait_for(Red).summary, "could not review this commit");

    github.stop_sabotage();
    pull.rerequest_check();
    pull.wait_for(Green);
}

#[test]
fn webhooks_that_come_backwards_and_twice_make_one_review() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = github.repo("acme/infra", &network.base).open_pull(&network.fixed());
    let webhooks = github.hold(|| {
        pull.plan(&network.fixed_plan);
        pull.force_push(&network.head);
        pull.plan(&network.plan);
    });

    for webhook in webhooks.iter().rev().chain(&webhooks) {
        github.deliver(webhook);
    }

    assert_ends_reviewed_once(&github, &server, &pull);
    assert!(!pull.tip().was_ever_green());
}
