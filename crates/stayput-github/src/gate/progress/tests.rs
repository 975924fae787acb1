use super::*;
use crate::gate::runs::{Run, by_workflow};

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

/// `state` is a status, or the conclusion of a completed run.
fn run(name: &str, role: Role, state: &str, artifacts: &[(&str, i64)]) -> Observed {
    let is_status = ["queued", "in_progress", "waiting"].contains(&state);
    let run = Run {
        status: Some(if is_status { state } else { "completed" }.to_owned()),
        conclusion: (!is_status).then(|| state.to_owned()),
        run_attempt: 1,
        ..Run::default()
    };
    let artifact = |&(name, second): &(&str, i64)| Artifact {
        id: second.unsigned_abs(),
        name: name.to_owned(),
        created_at: Some(at(second)),
        ..Artifact::default()
    };
    let artifacts = artifacts.iter().map(artifact).collect();
    Observed { run, name: name.to_owned(), role, artifacts, jobs: Vec::new() }
}

fn planner(state: &str) -> Observed {
    run("terraform", Role::Plans, state, &[("plan", 30)])
}

fn job(name: &str, conclusion: Option<&str>, steps: &[(&str, &str)]) -> Job {
    let steps = steps.iter().map(|(name, conclusion)| job(name, Some(conclusion), &[])).collect();
    Job { name: name.to_owned(), conclusion: conclusion.map(str::to_owned), steps }
}

fn assess(observed: &[Observed], unstarted: &[&str], needs_plan: bool, second: i64) -> Progress {
    let unstarted = unstarted.iter().map(|name| (name.to_string(), Role::Plans)).collect();
    Progress::assess(Situation { observed, unstarted, needs_plan, since: at(0), now: at(second) })
}

/// How many things are awaited, and how many have failed, a minute into a change to a root.
fn tally(observed: &[Observed]) -> (usize, usize) {
    let progress = assess(observed, &[], true, 60);
    (progress.awaited.len(), progress.failed.len())
}

#[test]
fn a_run_is_awaited_only_if_it_could_bring_a_plan() {
    let beside_a_plan = |role| tally(&[planner("success"), run("other", role, "queued", &[])]);
    assert_eq!(beside_a_plan(Role::Plans), (1, 0));
    assert_eq!(beside_a_plan(Role::MayPlan), (1, 0));
    assert_eq!(beside_a_plan(Role::Bystander), (0, 0));
}

#[test]
fn the_first_plan_is_awaited_for_five_minutes_and_no_longer() {
    let linted = [run("lint", Role::MayPlan, "success", &[])];
    let early = assess(&linted, &["terraform"], true, 100);
    assert_eq!(early.awaited, [Awaited::Start { workflow: "terraform".into() }]);
    assert_eq!(early.look_again, Some(SignedDuration::from_secs(200)));
    let late = assess(&linted, &["terraform"], true, 300);
    assert_eq!((late.awaited, late.look_again), (vec![], None));
}

#[test]
fn where_no_workflow_would_plan_the_wait_ends_with_the_runs() {
    let awaited = |observed: &[Observed], second| assess(observed, &[], true, second).awaited;
    assert_eq!(awaited(&[], 2), [Awaited::AnyPlan]);
    assert_eq!(awaited(&[], 60), []);
    assert_eq!(awaited(&[run("lint", Role::Bystander, "queued", &[])], 60), [Awaited::AnyPlan]);
    assert_eq!(awaited(&[run("shared", Role::MayPlan, "success", &[])], 60), []);
}

#[test]
fn a_run_that_has_just_ended_without_artifacts_is_listed_again() {
    let look_again = |second| {
        let mut seen = run("terraform", Role::Plans, "success", &[]);
        seen.run.updated_at = Some(at(60));
        assess(&[seen], &[], true, second).look_again
    };
    assert_eq!([61, 76].map(look_again), [Some(LISTING_LAG), None]);
}

#[test]
fn a_second_planner_is_given_a_moment_to_start() {
    let awaited = |second| assess(&[planner("success")], &["prod"], true, second).awaited;
    assert_eq!(awaited(2), [Awaited::Start { workflow: "prod".into() }]);
    assert_eq!(awaited(60), []);
}

#[test]
fn a_change_that_affects_no_root_waits_only_for_a_planner_that_is_running() {
    let outcome = |seen| {
        let progress = assess(&[seen], &["terraform"], false, 1);
        (progress.awaited.len(), progress.failed.len())
    };
    assert_eq!(outcome(run("build", Role::MayPlan, "in_progress", &[])), (0, 0));
    assert_eq!(outcome(run("terraform", Role::Plans, "failure", &[])), (0, 0));
    assert_eq!(outcome(run("terraform", Role::Plans, "in_progress", &[])), (1, 0));
}

#[test]
fn a_planner_that_did_not_succeed_may_have_left_plans_out() {
    for conclusion in ["cancelled", "failure", "timed_out", "startup_failure"] {
        assert_eq!(tally(&[planner(conclusion)]), (0, 1), "{conclusion}");
    }
    assert_eq!(tally(&[planner("success"), run("e2e", Role::MayPlan, "failure", &[])]), (0, 0));
}

#[test]
fn a_failure_that_spared_the_planning_is_no_fault() {
    let with = |other: Job| {
        let jobs = vec![job("plan (dev)", Some("success"), &[]), other];
        tally(&[Observed { jobs, ..planner("failure") }]).1
    };
    let failed = |name, steps| job(name, Some("failure"), steps);
    assert_eq!(with(failed("lint", &[("Run tflint", "failure")])), 0);
    assert_eq!(with(failed("prod", &[("Plan", "success"), ("Checkov", "failure")])), 0);
    assert_eq!(with(failed("prod", &[("Init", "failure"), ("Plan", "skipped")])), 1);
    assert_eq!(with(job("prod", Some("cancelled"), &[])), 1);
    assert_eq!(with(job("plan (prod)", Some("skipped"), &[])), 1);
}

#[test]
fn an_approval_is_awaited_unless_it_is_only_for_the_apply() {
    let left = |name| {
        let jobs = vec![job("plan (dev)", Some("success"), &[]), job(name, None, &[])];
        tally(&[Observed { jobs, ..planner("waiting") }])
    };
    assert_eq!(left("apply (dev)"), (0, 0));
    assert_eq!(left("prod"), (1, 0));
    assert_eq!(tally(&[run("terraform", Role::Plans, "action_required", &[])]), (1, 0));
}

#[test]
fn a_run_that_never_ends_is_polled_less_and_less_and_then_fails_the_check() {
    let after = |second| assess(&[run("deploy", Role::MayPlan, "waiting", &[])], &[], true, second);
    let waits = [5, 600, 7200, 21_500].map(|second| after(second).look_again.unwrap().as_secs());
    assert_eq!(waits, [60, 600, 3600, 100]);
    let overdue = after(21_600);
    assert_eq!((overdue.awaited.len(), overdue.failed.len(), overdue.look_again), (0, 1, None));
}

#[test]
fn the_newest_artifact_of_a_name_counts_and_a_rerun_puts_older_ones_in_doubt() {
    let uploads = |state| {
        let mut seen = run("terraform", Role::Plans, state, &[("a", 50), ("a", 10), ("b", 20)]);
        (seen.run.run_attempt, seen.run.run_started_at) = (2, Some(at(40)));
        assess(&[seen], &[], true, 60).uploads.iter().map(|it| it.artifact.id).collect::<Vec<_>>()
    };
    assert_eq!(uploads("in_progress"), [50]);
    assert_eq!(uploads("success"), [50, 20]);
}

#[test]
fn a_pull_requests_newest_run_outranks_older_ones_and_pushes() {
    let runs = [(1, "pull_request"), (2, "pull_request"), (3, "push")].map(|(id, event)| Run {
        id,
        event: event.to_owned(),
        ..Run::default()
    });
    let order: Vec<_> = by_workflow(runs.iter())[0].iter().map(|run| run.id).collect();
    assert_eq!(order, [2, 1, 3]);
}

#[test]
fn an_older_run_has_the_word_once_it_is_rerun() {
    let runs = [(1, 90), (2, 20)].map(|(id, second)| Run {
        id,
        run_started_at: Some(at(second)),
        ..Run::default()
    });
    assert_eq!(by_workflow(runs.iter())[0][0].id, 1);
}
