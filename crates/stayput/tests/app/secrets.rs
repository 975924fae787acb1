//! Plans hold secrets: sealing them, warning of those that are not sealed, and leaking nothing.

use std::fs;
use std::process::Command;

use stayput_testkit::State::{Green, Red};
use stayput_testkit::people::WRITER;
use stayput_testkit::{Fault, GitHub, Pull, Recording, Server, files};

use crate::{BIN, assert_reviewed_once, assert_says, open, reviewed, start, state};

fn upload_sealed(server: &Server, pull: &Pull, sealed: &[u8]) {
    let run = pull.start_run();
    run.upload("plan", &files([("plan.json.age", sealed)]));
    run.finish();
    server.settle();
}

#[test]
fn a_sealed_plan_is_reviewed_like_any_other() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = open(&github, &network);

    upload_sealed(&server, &pull, &server.seal("acme/infra", &network.plan));

    assert_eq!(state(&pull), Red);
    assert_reviewed_once(&pull);
    pull.commit_suggestions();
    network.assert_fixed_by(&pull.files());
}

#[test]
#[ignore = "needs the age program"]
fn the_age_program_seals_a_plan_that_the_app_opens() {
    let (github, server) = start();
    let password = Recording::password();
    let pull = open(&github, &password);
    let runner = tempfile::tempdir().unwrap();
    fs::write(runner.path().join("plan.json"), &password.plan).unwrap();

    let age = Command::new("sh")
        .args(["-c", r#"{ echo "$GITHUB_REPOSITORY"; cat plan.json; } | age -r "$RECIPIENT""#])
        .envs([("GITHUB_REPOSITORY", "acme/infra"), ("RECIPIENT", &server.seal_recipient())])
        .current_dir(&runner)
        .output()
        .unwrap();
    assert!(age.status.success(), "{age:?}");
    upload_sealed(&server, &pull, &age.stdout);

    assert_eq!((state(&pull), pull.summary()), (Green, None));
}

#[test]
fn a_copy_uploaded_to_another_repository_is_refused_and_reveals_nothing() {
    let (github, server) = start();
    let sealed = server.seal("acme/payments", &Recording::network().plan);
    let pull = open(&github, &Recording::password());

    upload_sealed(&server, &pull, &sealed);

    assert_says(&pull.wait_for(Red).summary, "does not name this repository");
    let posted = format!("{:?}", github.requests());
    assert!(!posted.contains("aws_vpc") && !posted.contains("payments"));
}

#[test]
fn a_plan_sealed_to_another_key_is_red_and_the_check_names_the_right_key() {
    let (github, server) = start();
    let (_other_github, other_server) = start();
    let password = Recording::password();
    let pull = open(&github, &password);

    upload_sealed(&server, &pull, &other_server.seal("acme/infra", &password.plan));

    assert_says(&pull.wait_for(Red).summary, &server.seal_recipient());
}

#[test]
fn passwords_in_a_plain_artifact_get_a_warning_until_it_is_sealed() {
    let (github, server) = start();
    let password = Recording::password();
    let pull = reviewed(&github, &server, &password);
    assert_eq!(state(&pull), Green);
    assert_says(&pull.check().unwrap().summary, "exposed-plan");

    pull.force_push(&password.head);
    upload_sealed(&server, &pull, &server.seal("acme/infra", &password.plan));

    assert_eq!(state(&pull), Green);
    assert!(!pull.check().unwrap().summary.contains("exposed-plan"));
}

#[test]
fn no_secret_is_posted_logged_stored_or_measured() {
    let github = GitHub::start();
    let server = Server::with_env(BIN, &github, &[("STAYPUT_LOG", "debug")]);
    let (ledger, password) = (Recording::secrets(), Recording::password());
    let damaged = &password.plan[..password.plan.len() - 100];
    github.inject("POST /reviews", Fault::Status(500));

    let pull = reviewed(&github, &server, &ledger);
    github.eventually("suggestions", || pull.suggestions().pop());
    pull.comment(WRITER, "/stayput fix");
    let logins = github.repo("acme/logins", &password.base);
    logins.open_pull(&password.head).plan(&password.plan);
    logins.open_pull(&password.head).plan(damaged);
    server.settle();

    assert_eq!(pull.commits(), 2);
    let metrics = server.get("/metrics").1;
    assert!(!metrics.contains("acme"), "{metrics}");
    let mut written = server.files();
    written.retain(|name, _| !["app.pem", "seal.key"].contains(&name.as_str()));
    written.extend(files([("metrics", metrics), ("requests", format!("{:?}", github.requests()))]));
    let credentials = github.credentials();
    let mut secrets = [ledger.secrets, password.secrets, &["AGE-SECRET-KEY"]].concat();
    secrets.extend(credentials.iter().map(String::as_str));
    for (place, bytes) in &written {
        let text = String::from_utf8_lossy(bytes);
        assert_eq!(secrets.iter().find(|secret| text.contains(**secret)), None, "in {place}");
    }
}
