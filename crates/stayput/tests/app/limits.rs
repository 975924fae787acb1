//! Input past a stated limit gets a red check that names the limit, and the server carries on.

#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use stayput_testkit::State::{Green, Red};
use stayput_testkit::{GitHub, Pull, Recording, Request, Server, files, padded_gzip, zip};

use crate::operating::await_sweep;
use crate::{assert_says, fast_binary, open};

const MIB: usize = 1 << 20;

/// A small archive whose directory says that its plan has this size.
fn zip_declaring(size: usize) -> Vec<u8> {
    const SIZE_FIELD: usize = 24;
    let mut archive = zip(&files([("plan.json", "{}")]));
    let entry = archive.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    archive[entry + SIZE_FIELD..][..4].copy_from_slice(&u32::try_from(size).unwrap().to_le_bytes());
    archive
}

fn plan_nested(levels: usize) -> Vec<u8> {
    let value = format!("{}{}", "[".repeat(levels), "]".repeat(levels));
    let plan = String::from_utf8(Recording::bucket().plan).unwrap();
    plan.replace(r#""before":{"#, &format!(r#""before":{{"deep":{value},"#)).into_bytes()
}

/// The server, under the cap on memory that the docs ask for: its budget and 1 GiB.
fn start_capped() -> (GitHub, Server) {
    let (github, directory) = (GitHub::start(), tempfile::tempdir().unwrap());
    let script = directory.path().join("capped");
    let text = format!("#!/bin/sh\nulimit -d {}\nexec '{}' \"$@\"\n", 3 << 20, fast_binary());
    // Through a shell: a file that this process had open for writing could be "busy" in a child.
    let write = r#"printf %s "$1" >"$0" && chmod +x "$0""#;
    assert!(
        Command::new("sh").args(["-c", write]).arg(&script).arg(text).status().unwrap().success()
    );
    let server = Server::start(script.to_str().unwrap(), &github);
    (github, server)
}

#[test]
fn an_artifact_past_a_limit_is_red_and_the_next_is_reviewed() {
    let (github, server) = start_capped();
    let password = Recording::password();
    let pull = open(&github, &password);
    let run = pull.start_run();

    for (artifact, limit) in [
        (zip_declaring(512 * MIB + 1), "512 MiB"),
        (zip_declaring(2048 * MIB + 1), "2 GiB"),
        (plan_nested(129), "128 levels"),
        (plan_nested(20_000), "128 levels"),
    ] {
        run.upload_bare("plan", artifact);
        run.finish();
        server.settle();
        assert_says(&pull.wait_for(Red).summary, limit);
        run.rerun();
    }

    assert!(!pull.tip().was_ever_green());
    run.finish_with(&password.plan);
    pull.wait_for(Green);
}

#[test]
#[ignore = "needs a release build, to check the signature within GitHub's ten seconds"]
fn a_webhook_may_have_25_mb_and_no_more() {
    let (github, _server) = start_capped();
    let mut webhook = github.hold(|| drop(open(&github, &Recording::password()))).pop().unwrap();

    assert_eq!(github.deliver(webhook.pad_to(25 * MIB)), 202);
    assert_eq!(github.deliver(webhook.pad_to(25 * MIB + 1)), 413);
}

#[test]
#[ignore = "needs 2 GB of memory and a release build"]
#[expect(clippy::print_stdout, reason = "a figure in docs/operating.md")]
fn huge_plans_take_turns_and_memory_stays_bounded() {
    let (github, server) = start_capped();
    let password = Recording::password();
    let repo = github.repo("acme/infra", &password.base);
    let (huge, too_huge) = (padded_gzip(&password.plan, 500), padded_gzip(&password.plan, 8192));
    let plans = [(&huge, Green), (&too_huge, Red)];

    let pulls = plans.iter().cycle().take(6).map(|&(plan, state)| {
        let pull = repo.open_pull(&password.head);
        // No size is declared for a layer inside the zip.
        let run = pull.start_run();
        run.upload("plan", &files([("plan.json.gz", plan)]));
        run.finish();
        (pull, state)
    });

    for (pull, state) in pulls.collect::<Vec<_>>() {
        let check = pull.wait_for(state);
        assert_eq!(check.summary.contains("512 MiB"), state == Red, "{check:#?}");
    }
    let peak = server.peak_memory() >> 20;
    println!("six plans of 500 MiB and more: {peak} MiB");
    assert!(peak < 1536, "the server held {peak} MiB");
}

/// The processor time of this process's children that have ended.
fn children_cpu_ms() -> u64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(13).take(2);
    ticks.map(|ticks| ticks.parse::<u64>().unwrap() * 10).sum()
}

/// The figures in docs/operating.md. Each step is reviewed before the next, so no two share a run.
#[test]
#[ignore = "needs a release build"]
#[expect(clippy::print_stdout, reason = "the figures")]
fn a_review_takes_25_requests_at_most_and_the_server_150_mb() {
    const PULLS: usize = 200;
    let (cpu_before, network) = (children_cpu_ms(), Recording::network());
    let (github, mut server) = start_capped();
    await_sweep(&github, &server);

    let repos = (0..10).map(|number| github.repo(&format!("org-{number}/infra"), &network.base));
    let repos: Vec<_> = repos.collect();
    let pulls = repos.iter().cycle().take(PULLS).map(|repo| repo.open_pull(&network.head));
    let pulls: Vec<_> = pulls.collect();
    server.settle();
    let runs: Vec<_> = pulls.iter().map(Pull::start_run).collect();
    server.settle();
    runs.iter().for_each(|run| run.finish_with(&network.plan));
    pulls.iter().for_each(|pull| _ = pull.wait_for(Red));
    server.settle();

    let megabytes = server.peak_memory() / 1_000_000;
    server.kill();
    let cpu = (children_cpu_ms() - cpu_before) / PULLS as u64;
    let requests = github.requests();
    let each = |counts: fn(&&Request) -> bool| {
        requests.iter().filter(counts).count() as f64 / PULLS as f64
    };
    let all = each(|it| !it.matches("GET /storage/"));
    let graphql = each(|it| it.matches("POST /graphql"));
    let creations = each(|it| it.matches("POST /repos/"));
    println!(
        "a review: {all:.1} requests, of which {graphql:.1} GraphQL and {creations:.1} creations; \
         {cpu} ms of CPU. The server: {megabytes} MB"
    );
    assert!(all <= 25.0 && megabytes < 150);
}
