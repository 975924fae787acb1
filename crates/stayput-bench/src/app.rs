//! Benchmarks of `serve` and `review`, against the fake GitHub. Its time is not counted.

use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use anyhow::{Context, Result, ensure};
use stayput_testkit::{Files, GitHub, Pull, Server, State, zip};

use crate::generate::PullRequest;
use crate::lab::Lab;
use crate::meter::{Cost, seconds_so_far};
use crate::table::Row;

/// Times `review` on a new pull request each time, against `check` with source plus unzipping.
fn against_check(
    lab: &Lab,
    pull: &PullRequest,
    review: impl Fn(&GitHub, &dyn Fn() -> Pull, &Files) -> Result<(Pull, Cost)>,
) -> Result<Vec<Row>> {
    let (base, head) = (pull.base(), pull.head());
    let plans = pull
        .changed_roots()
        .map(|root| Ok((root.plan_file(), fs::read(lab.dir.join(root.plan_file()))?)));
    let plans: Files = plans.collect::<Result<_>>()?;
    let rules = pull.answer().rules;
    let cost = lab.best(|| {
        let github = GitHub::start();
        let (opened, cost) =
            review(&github, &|| github.repo("acme/infra", &base).open_pull(&head), &plans)?;
        let summary = opened.summary().context("no comment was posted")?;
        ensure!(
            rules.iter().all(|rule| summary.contains(rule)),
            "the comment does not name {rules:?}"
        );
        Ok(cost)
    })?;
    lab.write_tree("base", &base)?;
    lab.write_tree("head", &head)?;
    fs::write(lab.dir.join("plans.zip"), zip(&plans))?;
    let reference = lab
        .check_all(pull, &["--repo", "head", "--base", "base"])?
        .then(lab.reference("unzip", "plans.zip")?);
    Ok(vec![Row::new("", cost, 2.0, "check + unzip", reference)])
}

/// A script for the test kit to start in place of stayput. It leaves its process ID in `shim.pid`.
fn shim(lab: &Lab, command: &[&str]) -> Result<String> {
    let (path, command) = (lab.dir.join("shim"), shlex::try_join(command.iter().copied())?);
    fs::write(&path, format!("#!/bin/sh\necho $$ > \"$0.pid\"\nexec {command} \"$@\"\n"))?;
    fs::set_permissions(&path, Permissions::from_mode(0o755))?;
    Ok(path.to_string_lossy().into_owned())
}

pub fn serve(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    let binary = shim(lab, &[lab.bin])?;
    against_check(lab, pull, |github, open, plans| {
        let server = Server::start(&binary, github);
        let pid = fs::read_to_string(lab.dir.join("shim.pid"))?.trim().parse()?;
        let pull = open();
        let run = pull.start_run();
        server.settle();
        let before = seconds_so_far(pid)?;
        run.upload("plan", plans);
        run.finish();
        server.settle();
        pull.wait_for(State::Red);
        let seconds = seconds_so_far(pid)? - before;
        Ok((pull, Cost { seconds, megabytes: server.peak_memory() as f64 / 1e6 }))
    })
}

pub fn review(lab: &Lab, pull: &PullRequest) -> Result<Vec<Row>> {
    let (this, cost_file) = (env::current_exe()?, lab.dir.join("cost.json"));
    let binary = shim(
        lab,
        &[&this.to_string_lossy(), "meter", &cost_file.to_string_lossy(), "--", lab.bin],
    )?;
    against_check(lab, pull, |_, open, plans| {
        let pull = open();
        let step = pull.review_step(&binary, plans);
        ensure!(step.status == 1, "review exited {}: {}", step.status, step.output);
        Ok((pull, Cost::read(&cost_file)?))
    })
}
