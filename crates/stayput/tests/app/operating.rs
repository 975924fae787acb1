//! What an operator sees: errors at start, probes, metrics, logs and shutdown.

use std::process::{Command, Output};

use stayput_testkit::State::{Green, Red};
use stayput_testkit::{Fault, GitHub, Pull, Recording, Server, Webhook};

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

/// A pull request with its plan, and its webhooks, which have not been sent.
pub fn planned_unheard(github: &GitHub, repo: &str, recording: &Recording) -> (Pull, Vec<Webhook>) {
    let mut pull = None;
    let webhooks = github.hold(|| {
        let opened = github.repo(repo, &recording.base).open_pull(&recording.head);
        pull.insert(opened).plan(&recording.plan);
    });
    (pull.unwrap(), webhooks)
}

/// The first sweep lists pull requests, and so would find those that a test keeps quiet about.
pub fn await_sweep(github: &GitHub, server: &Server) {
    github.eventually("a sweep", || server.get("/metrics").1.find("sweep_age_seconds "));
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
        ("LISTEN=8080", "expected a host and a port"),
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
    let setting = format!("LISTEN={}", address(&server).replace("127.0.0.1", "localhost"));
    assert_eq!(serve_beside(&server, &github, &setting, &["--probe"]).status.code(), Some(0));
    server.kill();
    let probe = serve_beside(&server, &github, "LISTEN=127.0.0.1:0", &["--probe"]);
    assert_eq!(probe.status.code(), Some(1));
}

#[test]
fn logs_name_the_job_and_metrics_name_nothing() {
    let (github, server) = start();
    let network = Recording::network();
    let run = open(&github, &network).start_run();
    // A look between the upload and the run's end would give a verdict of its own.
    server.settle();
    run.finish_with(&network.plan);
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
    let mut server = Server::with_env(BIN, &github, &[("STAYPUT_LEASE_SECONDS", "2")]);
    let mut pause = github.pause_after("POST #Pull");
    let (pull, webhooks) = planned_unheard(&github, "acme/infra", &Recording::password());
    github.deliver(webhooks.last().unwrap());

    for deaths in 1..=5 {
        pause.reached();
        server.kill();
        if deaths < 5 {
            pause = github.pause_after("POST #Pull");
        }
        server.restart();
    }

    assert_says(&pull.wait_for(Red).summary, "short of memory");
    pull.rerequest_check();
    pull.wait_for(Green);
}

#[test]
fn a_new_database_catches_up_on_open_pull_requests() {
    let github = GitHub::start();
    let (pull, _) = planned_unheard(&github, "acme/infra", &Recording::bucket());

    let _server = Server::start(BIN, &github);

    assert_says(&pull.wait_for(Red).summary, "aws_s3_bucket");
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
    let (late, webhooks) = planned_unheard(&github, "acme/late", &network);
    assert!(webhooks.iter().all(|webhook| github.deliver(webhook) < 300));
    drop(pause);

    assert!(server.exit_status().success());
    assert_eq!(running.check().unwrap().state, Red);
    assert_reviewed_once(&running);
    assert_eq!(late.check(), None);
    server.restart();
    late.wait_for(Red);
}
