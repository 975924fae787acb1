//! What an operator sees: errors at start, probes, metrics, logs and shutdown.

use std::process::{Command, Output};

use stayput_testkit::State::{Green, Red};
use stayput_testkit::{Fault, GitHub, Recording, Server};

use crate::{BIN, assert_reviewed_once, assert_says, open, start};

/// A second process with the first one's key, which is expected to exit by itself.
fn serve_beside(server: &Server, github: &GitHub, settings: &str, flags: &[&str]) -> Output {
    let mut command = Command::new(BIN);
    (command.arg("serve").args(flags).current_dir(server.dir()).env_clear())
        .envs([("STAYPUT_LISTEN", "127.0.0.1:0"), ("STAYPUT_GITHUB_API_URL", &github.api_url())])
        .envs([("STAYPUT_APP_ID", "1"), ("STAYPUT_WEBHOOK_SECRET", "hush")])
        .env("STAYPUT_PRIVATE_KEY_FILE", "app.pem")
        .envs(settings.split_once('=').map(|(name, value)| (format!("STAYPUT_{name}"), value)));
    command.output().unwrap()
}

fn address(server: &Server) -> &str {
    server.url().strip_prefix("http://").unwrap()
}

#[test]
fn a_wrong_setting_stops_the_start_and_is_named() {
    let (github, server) = start();
    for (setting, message) in [
        ("APP_ID=1", "GitHub does not accept App 1"),
        ("WEBHOOK_SECRET=", "STAYPUT_WEBHOOK_SECRET is not set"),
        ("PRIVATE_KEY_FILE=absent.pem", "cannot read absent.pem"),
        ("PRIVATE_KEY_FILE=seal.key", "private key"),
        ("SEAL_KEY_FILE=app.pem", "app.pem does not hold an age identity"),
        ("DATABASE_URL=mysql://me:hush@db/x", "must start with sqlite:// or postgres://"),
        ("DATABASE_URL=sqlite://absent/stayput.db", "unable to open database file"),
        ("LEASE_SECONDS=0", "expected a number from 0.1 to 3600"),
        (&format!("LISTEN={}", address(&server)), "cannot listen on"),
    ] {
        let output = serve_beside(&server, &github, setting, &[]);
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{stderr}");
        assert_says(&stderr, message);
        assert!(!stderr.contains("hush"), "{stderr}");
    }
}

#[test]
fn it_starts_while_github_is_down() {
    let github = GitHub::start();
    github.sabotage(|_| Some(Fault::Status(503)));
    let server = Server::start(BIN, &github);
    assert_says(&server.log(), "cannot verify the credentials now");
}

#[test]
fn the_probe_tells_whether_a_server_is_alive() {
    let (github, mut server) = start();
    let setting = format!("LISTEN={}", address(&server));
    assert_eq!(serve_beside(&server, &github, &setting, &["--probe"]).status.code(), Some(0));
    server.kill();
    let probe = serve_beside(&server, &github, "LISTEN=127.0.0.1:0", &["--probe"]);
    assert_eq!(probe.status.code(), Some(1));
}

#[test]
fn logs_name_the_job_and_metrics_name_nothing() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = open(&github, &network);
    pull.plan(&network.plan);
    pull.wait_for(Red);
    server.settle();

    let (_, metrics) = server.get("/metrics");
    for series in [
        "stayput_up 1\n",
        "stayput_queue_age_seconds 0.0\n",
        "stayput_verdicts_total{verdict=\"fail\"} 1\n",
        "stayput_time_to_verdict_seconds_count 1\n",
        "stayput_runs_total{outcome=\"gave_up\"} 0\n",
        "stayput_webhooks_total{status=\"202\"} ",
        "stayput_rate_limit_remaining{installation=",
    ] {
        assert_says(&metrics, series);
    }
    assert!(!metrics.contains("acme"));

    let log = server.log();
    let verdict = log.lines().find(|line| line.contains(r#""check":"Fail""#)).unwrap();
    for field in [r#""repository":"acme/infra""#, r#""subject":"pull "#, r#""delivery":""#] {
        assert_says(verdict, field);
    }
}

#[test]
fn a_job_on_which_five_processes_died_is_given_up_until_a_rerun() {
    let github = GitHub::start();
    let mut server = Server::with_env(BIN, &github, &[("STAYPUT_LEASE_SECONDS", "1")]);
    let password = Recording::password();
    let mut pause = github.pause_after("POST #Pull");
    let mut pull = None;
    let webhooks = github.hold(|| drop(pull.insert(open(&github, &password)).plan(&password.plan)));
    github.deliver(webhooks.last().unwrap());

    for deaths in 1..=5 {
        pause.reached();
        server.kill();
        if deaths < 5 {
            pause = github.pause_after("POST #Pull");
        }
        server.restart();
    }

    let pull = pull.unwrap();
    assert_says(&pull.wait_for(Red).summary, "short of memory");
    pull.rerequest_check();
    pull.wait_for(Green);
}

#[test]
fn a_new_database_catches_up_on_open_pull_requests() {
    let (github, bucket) = (GitHub::start(), Recording::bucket());
    let mut pull = None;
    github.hold(|| drop(pull.insert(open(&github, &bucket)).plan(&bucket.plan)));

    let _server = Server::start(BIN, &github);

    assert_says(&pull.unwrap().wait_for(Red).summary, "aws_s3_bucket");
}

#[test]
#[cfg(unix)]
fn shutdown_finishes_the_running_review_and_stores_webhooks_meanwhile() {
    let (github, mut server) = start();
    let network = Recording::network();
    let running = open(&github, &network);
    let pause = github.pause_after("POST /comments");
    running.plan(&network.plan);
    pause.reached();

    server.terminate();
    github.eventually("the drain", || server.log().contains("draining").then_some(()));
    assert_eq!(server.get("/readyz").0, 503);
    let mut late = None;
    let webhooks = github.hold(|| {
        let repo = github.repo("acme/late", &network.base);
        late.insert(repo.open_pull(&network.head)).plan(&network.plan);
    });
    assert!(webhooks.iter().all(|webhook| github.deliver(webhook) < 300));
    drop(pause);

    assert!(server.exit_status().success());
    assert_eq!(running.check().unwrap().state, Red);
    assert_reviewed_once(&running);
    let late = late.unwrap();
    assert_eq!(late.check(), None);
    server.restart();
    late.wait_for(Red);
}
