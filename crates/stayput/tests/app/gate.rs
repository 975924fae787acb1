//! Which plans belong to a head, and when its check may be green.

use stayput_testkit::State::{Green, Pending, Red};
use stayput_testkit::people::{READER, WRITER};
use stayput_testkit::{Fault, Files, Recording, files};

use crate::{assert_reviewed_once, assert_says, open, reviewed, start, state};

const SETTINGS: &str = ".github/stayput.yml";

/// The network's refactor with its `moved` blocks in place.
fn harmless() -> Recording {
    let network = Recording::network();
    Recording { head: network.fixed(), plan: network.fixed_plan.clone(), ..network }
}

fn with_settings(mut recording: Recording, text: &str) -> Recording {
    recording.base.insert(SETTINGS.into(), text.into());
    recording.head.insert(SETTINGS.into(), text.into());
    recording
}

fn plus(mut tree: Files, path: &str, text: &str) -> Files {
    tree.insert(path.into(), text.into());
    tree
}

#[test]
fn a_cancelled_run_is_red_even_with_a_clean_plan_and_a_rerun_mends_it() {
    let (github, server) = start();
    let harmless = harmless();
    let pull = open(&github, &harmless);
    let run = pull.start_workflow("plan");
    run.upload("plan-dev", &files([("plan.json", &harmless.plan)]));
    run.finish_as("cancelled");
    assert_says(&pull.wait_for(Red).summary, "was cancelled");
    assert!(!pull.tip().was_ever_green());

    run.rerun();
    pull.wait_for(Pending);
    run.finish();
    pull.wait_for(Green);
    server.settle();
    assert_eq!(pull.duplicates(), [""; 0]);
}

#[test]
fn a_run_that_awaits_approval_holds_the_check_and_is_named() {
    let (github, server) = start();
    let harmless = harmless();
    let pull = github.repo("acme/infra", &harmless.base).open_fork_pull(&harmless.head);
    let run = pull.start_run();
    run.finish_as("action_required");
    server.settle();
    assert_says(&pull.wait_for(Pending).summary, "waits for an approval");

    run.rerun();
    run.finish_with(&harmless.plan);
    pull.wait_for(Green);
}

#[test]
fn settings_name_the_workflows_to_wait_for() {
    for (settings, expected) in [("", Pending), ("plans: {workflows: [terraform.yml]}", Green)] {
        let (github, server) = start();
        let harmless = with_settings(harmless(), settings);
        let pull = open(&github, &harmless);
        pull.start_workflow("deploy-preview");
        pull.plan(&harmless.plan);
        server.settle();
        assert_eq!(state(&pull), expected);
    }
}

#[test]
fn a_red_plan_shows_at_once_while_another_workflow_runs() {
    let (github, _server) = start();
    let network = Recording::network();
    let pull = open(&github, &network);
    pull.start_workflow("unknown");
    pull.plan(&network.plan);
    assert_says(&pull.wait_for(Red).summary, "Waiting for plans");
}

#[test]
fn a_reopened_pull_request_is_judged_by_its_new_run_and_a_closed_one_left_alone() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = open(&github, &network);
    pull.plan(&network.fixed_plan);
    // A review that was still under way would not know of the closing.
    server.settle();
    assert_eq!(state(&pull), Green);

    pull.close();
    pull.plan(&network.plan);
    server.settle();
    assert_eq!(state(&pull), Green);

    pull.reopen();
    let run = pull.start_run();
    pull.wait_for(Pending);
    run.finish_with(&network.plan);
    pull.wait_for(Red);
    server.settle();
    assert_reviewed_once(&pull);
}

#[test]
fn a_verdict_outlives_its_artifact() {
    let (github, server) = start();
    let harmless = harmless();
    let pull = open(&github, &harmless);
    let run = pull.plan(&harmless.plan);
    pull.wait_for(Green);
    run.expire_artifacts();
    pull.close();
    pull.reopen();
    server.settle();
    assert_eq!((state(&pull), pull.comments()), (Green, vec![]));
}

#[test]
fn advisory_mode_reports_everything_and_blocks_nothing() {
    let (github, server) = start();
    let network = with_settings(Recording::network(), "advisory: true\n");
    let pull = open(&github, &network);
    pull.wait_for(Green);
    pull.plan(&network.plan);
    server.settle();
    assert_eq!(state(&pull), Green);
    assert_says(&pull.summary().unwrap(), "advisory");
    assert_reviewed_once(&pull);
}

#[test]
fn broken_settings_fail_every_pull_request_but_their_repair() {
    let (github, server) = start();
    let base = plus(harmless().base, SETTINGS, "advisory: false\nrules: {no-such-rule: off}\n");
    let repo = github.repo("acme/infra", &base);
    let other = repo.open_pull(&plus(base.clone(), "README.md", "Text\n"));
    let repair = repo.open_pull(&plus(base, SETTINGS, "advisory: false\n"));
    assert_says(&other.wait_for(Red).title, "stayput.yml is broken at line 2");
    repair.wait_for(Green);

    repo.push_to_main(&files([(SETTINGS, "advisory: false\n")]));
    other.rerequest_check();
    other.wait_for(Green);
    server.settle();
    assert_eq!(repair.comments(), [""; 0]);
}

#[test]
fn a_root_without_a_plan_is_named() {
    let (github, server) = start();
    let (mut both, data) = (harmless().under("net"), Recording::bucket().under("data"));
    both.base.extend(data.base);
    both.head.extend(data.head);
    let pull = reviewed(&github, &server, &both);
    assert_eq!(state(&pull), Red);
    assert_says(&pull.summary().unwrap(), "missing-plan");
    assert_says(&pull.summary().unwrap(), "data");
}

#[test]
fn a_plan_for_a_change_with_no_terraform_is_reviewed_all_the_same() {
    let (github, _server) = start();
    let bucket = Recording::bucket();
    let repo = github.repo("acme/infra", &bucket.head);
    let pull = repo.open_pull(&plus(bucket.head, "README.md", "Text\n"));
    pull.wait_for(Green);
    pull.plan(&bucket.plan);
    pull.wait_for(Red);
}

#[test]
fn a_merge_group_honours_the_waivers_of_its_pull_request_and_no_others() {
    for (author, expected) in [(WRITER, Green), (READER, Red)] {
        let (github, server) = start();
        let bucket = Recording::bucket();
        let pull = reviewed(&github, &server, &bucket);
        pull.comment(author, "/stayput allow aws_s3_bucket.exports retired");
        server.settle();
        let group = pull.enqueue();
        group.wait_for(Pending);
        group.plan(&bucket.plan);
        group.wait_for(expected);
    }
}

#[test]
fn suggestions_outlast_a_push_and_go_as_soon_as_the_blocks_are_there() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = reviewed(&github, &server, &network);
    let posts = || github.requests().iter().filter(|it| it.matches("POST /reviews")).count();

    pull.push(&files([("README.md", "Text\n")]));
    server.settle();
    pull.plan(&network.plan);
    server.settle();
    assert_reviewed_once(&pull);
    assert_eq!(posts(), 1);

    pull.comment(WRITER, "/stayput fix");
    server.settle();
    assert_eq!((state(&pull), pull.suggestions().len()), (Pending, 0));
}

#[test]
fn a_repeated_look_writes_and_downloads_nothing() {
    let (github, server) = start();
    let pull = reviewed(&github, &server, &Recording::network());
    let before = github.requests().len();
    pull.reopen();
    server.settle();
    let mut requests = github.requests().split_off(before);
    requests.retain(|it| !it.matches("GET /app"));
    assert!((1..=5).contains(&requests.len()), "{requests:#?}");
    assert!(!requests.iter().any(|it| it.matches("GET /zip") || it.matches("POST /repos")));
}

#[test]
fn going_back_to_an_earlier_head_brings_its_review_back() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = reviewed(&github, &server, &network);
    let (first, summary) = (pull.tip(), pull.summary());
    pull.push(&network.fix);
    pull.plan(&network.fixed_plan);
    pull.wait_for(Green);

    pull.reset_to(&first);
    server.settle();

    assert_eq!((state(&pull), pull.summary()), (Red, summary));
    assert_reviewed_once(&pull);
}

#[test]
fn an_exposed_plan_is_named_by_the_check_and_gets_no_comment() {
    let (github, server) = start();
    let pull = reviewed(&github, &server, &Recording::password());
    assert_says(&pull.wait_for(Green).title, "exposes secrets");
    assert_eq!(pull.comments(), [""; 0]);
}

#[test]
fn a_review_ends_although_every_other_read_fails() {
    let (github, _server) = start();
    let network = Recording::network();
    let mut reads = 0;
    github.sabotage(move |request| {
        let is_read = request.matches("GET /repos") || request.matches("POST #Pull");
        reads += usize::from(is_read);
        (is_read && reads % 2 == 1).then_some(Fault::Status(502))
    });
    let pull = open(&github, &network);
    pull.plan(&network.plan);
    assert_says(&pull.wait_for(Red).title, "would be destroyed");
}

#[test]
fn a_changed_var_file_is_not_passed_on_another_environments_plan() {
    for (changed, size, expected) in [("dev", 2, Green), ("prod", 1, Red)] {
        let (github, server) = start();
        let mut change = harmless();
        let mut plan: serde_json::Value = serde_json::from_slice(&change.plan).unwrap();
        plan["variables"] = serde_json::json!({"env": {"value": "dev"}, "size": {"value": size}});
        change.plan = plan.to_string().into();
        for name in ["dev", "prod"] {
            let (path, text) = (format!("{name}.tfvars"), format!("env = \"{name}\"\n"));
            change.base = plus(change.base, &path, &text);
            let edit = if name == changed { "size = 2\n" } else { "" };
            change.head = plus(change.head, &path, &(text + edit));
        }
        assert_eq!(state(&reviewed(&github, &server, &change)), expected, "{changed}");
    }
}
