//! An artifact that is no plan never passes, and the check says what `stayput check` would.

use std::fs;
use std::process::Command;

use stayput_testkit::State::{Green, Red};
use stayput_testkit::{Recording, files, zip};

use crate::{BIN, assert_says, open, start, state};

/// Why the command line refuses these bytes.
fn cause_on_the_command_line(bytes: &[u8]) -> String {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("plan.json"), bytes).unwrap();
    let output = Command::new(BIN).args(["check", "plan.json"]).current_dir(&directory).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(2));
    let message = String::from_utf8(output.stderr).unwrap();
    message.split_once("plan.json: ").expect("the file's name").1.trim().to_owned()
}

#[test]
fn the_check_gives_the_same_cause_as_the_command_line() {
    let (github, server) = start();
    let password = Recording::password();
    let repo = github.repo("acme/infra", &password.base);
    let mistakes: [(&[u8], &str); 6] = [
        (b"", "it is empty"),
        (&password.plan[..2000], "save it again"),
        (b"Error: Failed to load plugin schemas\n", "it is not JSON"),
        (b"Terraform will perform the following actions:\n", "text for people"),
        (br#"{"format_version":"1.0","values":{"root_module":{}}}"#, "it is a state"),
        (&zip(&files([("tfplan", "\u{8}\u{3}"), ("tfstate", "{}")])), "the binary plan"),
    ];

    for (bytes, gist) in mistakes {
        let cause = cause_on_the_command_line(bytes);
        assert_says(&cause, gist);
        let pull = repo.open_pull(&password.head);
        pull.plan(bytes);
        server.settle();
        let summary = pull.wait_for(Red).summary;
        assert_says(&summary, "plan/plan.json");
        assert_says(&summary, &cause);
    }
}

#[test]
fn a_good_plan_does_not_excuse_a_damaged_artifact_beside_it() {
    let (github, server) = start();
    let password = Recording::password();
    let pull = open(&github, &password);
    let archive = zip(&files([("plan.json", &password.plan)]));

    let run = pull.start_run();
    run.upload_bare("plan-prod", &archive[..archive.len() / 2]);
    run.finish_with(&password.plan);
    server.settle();

    assert!(!pull.tip().was_ever_green());
    assert_says(&pull.wait_for(Red).summary, "plan-prod");
}

#[test]
fn an_expired_plan_is_red_until_a_rerun_brings_another() {
    let (github, server) = start();
    let password = Recording::password();
    let pull = open(&github, &password);
    let run = pull.start_run();
    run.upload_bare("plan", password.plan.clone());
    run.expire_artifacts();
    run.finish();
    server.settle();
    assert_eq!(state(&pull), Red);
    assert_says(&pull.check().unwrap().summary, "expired");

    run.rerun();
    run.finish_with(&password.plan);

    pull.wait_for(Green);
}

#[test]
fn a_good_plan_does_not_excuse_a_plan_json_that_holds_none() {
    let (github, _server) = start();
    let password = Recording::password();
    let pull = open(&github, &password);

    let run = pull.start_run();
    run.upload("plan-prod", &files([("plan.json", "{}")]));
    run.finish_with(&password.plan);

    assert_says(&pull.wait_for(Red).summary, "plan-prod/plan.json");
}
