//! Which plans a head has, and whether more can come. Red at once, but green only at the end.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use super::runs::{Artifact, Job, LISTING_LAG, Observed, went_well};
use super::workflow::Role;
use crate::digest::Digest;

/// How long the first workflow that may plan is given to start.
const FIRST_RUN: SignedDuration = SignedDuration::from_mins(5);
/// GitHub creates the runs for one event together. One that lags this far behind is not coming.
const SIBLING_RUN: SignedDuration = SignedDuration::from_secs(6);
/// As long as GitHub lets a job run.
const LONGEST_RUN: SignedDuration = SignedDuration::from_hours(6);
/// No webhook announces an artifact, so a run is looked at again, less often as it goes on.
pub(super) const SOONEST_LOOK: SignedDuration = SignedDuration::from_mins(1);
const LATEST_LOOK: SignedDuration = SignedDuration::from_hours(1);

pub(crate) struct Situation<'a> {
    pub observed: &'a [Observed],
    /// Workflows that may plan and should start for this head, but have no run.
    pub unstarted: Vec<(String, Role)>,
    /// Whether the change affects a root module.
    pub needs_plan: bool,
    /// When the head was first looked at.
    pub since: Timestamp,
    pub now: Timestamp,
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub uploads: Vec<Upload>,
    pub awaited: Vec<Awaited>,
    /// Workflows whose plans will stay missing, each with the cause.
    pub failed: Vec<(String, String)>,
    pub look_again: Option<SignedDuration>,
}

#[derive(Clone, Debug)]
pub(crate) struct Upload {
    pub workflow: String,
    pub artifact: Artifact,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Awaited {
    Run { workflow: String, url: String, needs_approval: bool, is_known_to_plan: bool },
    Start { workflow: String },
    AnyPlan,
}

impl Progress {
    pub fn assess(situation: Situation) -> Progress {
        let Situation { observed, needs_plan, now, .. } = situation;
        let mut progress = Progress::default();
        for seen in observed {
            progress.take_uploads(seen);
            let is_planner = plans(seen) && (needs_plan || !seen.artifacts.is_empty());
            let is_awaited = plans(seen) || (needs_plan && seen.role == Role::MayPlan);
            if seen.run.has_failed() && is_planner && !has_planned_all(&seen.jobs) {
                let how = match seen.run.conclusion.as_deref() {
                    Some("cancelled") => "was cancelled",
                    Some("timed_out") => "timed out",
                    _ => "failed",
                };
                let cause = format!("The workflow {how} before all its plans were in; re-run it");
                progress.failed.push((seen.name.clone(), cause));
            } else if !seen.run.has_ended() && is_awaited && !only_apply_is_left(&seen.jobs) {
                progress.await_run(seen, now);
            }
        }
        if needs_plan {
            progress.await_starts(situation);
        }
        progress
    }

    /// Leaves out whether artifacts have expired, which takes nothing from a verdict already given.
    pub fn digest(&self) -> Digest {
        let uploads: Vec<_> = self.uploads.iter().map(|upload| upload.artifact.id).collect();
        Digest::of((uploads, &self.awaited, &self.failed))
    }

    /// The newest artifact of each name. During a re-run, the earlier attempts' are in doubt.
    fn take_uploads(&mut self, Observed { run, name, artifacts, jobs, .. }: &Observed) {
        let is_rerunning = run.run_attempt > 1 && !run.has_ended() && !only_apply_is_left(jobs);
        let mut artifacts: Vec<_> = artifacts.iter().collect();
        artifacts.retain(|it| !is_rerunning || it.created_at >= Some(run.started_at()));
        artifacts.sort_by_key(|artifact| (artifact.created_at, artifact.id));
        let newest: BTreeMap<_, _> = artifacts.into_iter().map(|it| (&it.name, it)).collect();
        let upload = |it: &Artifact| Upload { workflow: name.clone(), artifact: it.clone() };
        self.uploads.extend(newest.into_values().map(upload));
    }

    fn await_run(&mut self, seen: &Observed, now: Timestamp) {
        let age = now.duration_since(seen.run.started_at());
        if age >= LONGEST_RUN {
            let cause = format!(
                "The workflow has not ended in {} hours; let it finish, or name the workflows \
                 that plan under `plans.workflows` in `.github/stayput.yml`",
                LONGEST_RUN.as_hours()
            );
            return self.failed.push((seen.name.clone(), cause));
        }
        self.awaited.push(Awaited::Run {
            workflow: seen.name.clone(),
            url: seen.run.html_url.clone(),
            needs_approval: seen.run.needs_approval(),
            is_known_to_plan: plans(seen),
        });
        self.look_within(age.clamp(SOONEST_LOOK, LATEST_LOOK).min(LONGEST_RUN - age));
    }

    fn await_starts(&mut self, Situation { observed, unstarted, since, now, .. }: Situation) {
        let has_planner = observed.iter().any(plans);
        let is_under_way = !unstarted.is_empty() || observed.iter().any(|it| !it.run.has_ended());
        let deadline = match is_under_way && !has_planner {
            true => since + FIRST_RUN,
            false => {
                observed.iter().map(|it| it.run.created_at).fold(since, Ord::max) + SIBLING_RUN
            }
        };
        let planners = unstarted.into_iter().filter(|(_, role)| *role == Role::Plans);
        let mut awaited: Vec<_> =
            planners.map(|(workflow, _)| Awaited::Start { workflow }).collect();
        if awaited.is_empty() && !has_planner && self.awaited.is_empty() {
            awaited.push(Awaited::AnyPlan);
        }
        if now < deadline && !awaited.is_empty() {
            self.awaited.extend(awaited);
            self.look_within(deadline.duration_since(now));
        }
        let may_be_unlisted = |it: &Observed| {
            it.role.may_plan() && it.artifacts.is_empty() && it.run.has_just_ended(now)
        };
        if self.uploads.is_empty() && observed.iter().any(may_be_unlisted) {
            self.look_within(LISTING_LAG);
        }
    }

    fn look_within(&mut self, wait: SignedDuration) {
        self.look_again = Some(self.look_again.map_or(wait, |sooner| sooner.min(wait)));
    }
}

fn plans(seen: &Observed) -> bool {
    seen.role == Role::Plans || !seen.artifacts.is_empty()
}

fn mentions(job: &Job, words: &[&str]) -> bool {
    let name = job.name.to_lowercase();
    words.iter().any(|word| name.contains(word))
}

/// Whether a failed run went wrong only in what has nothing to do with planning, such as a linter.
fn has_planned_all(jobs: &[Job]) -> bool {
    let succeeded = |job: &Job| job.conclusion.as_deref() == Some("success");
    let is_whole = |job: &Job| {
        let mut planning =
            job.steps.iter().filter(|it| mentions(it, &["plan", "upload"])).peekable();
        match planning.peek() {
            Some(_) => planning.all(succeeded),
            // A job that never began shows no steps, so it may have been one that plans.
            None => {
                !mentions(job, &["plan"])
                    && (went_well(job.conclusion.as_deref()) || !job.steps.is_empty())
            }
        }
    };
    !jobs.is_empty() && jobs.iter().all(|job| succeeded(job) || is_whole(job))
}

/// Whether a run waits only for leave to apply, which may itself wait for this check.
fn only_apply_is_left(jobs: &[Job]) -> bool {
    let (left, done): (Vec<_>, Vec<_>) = jobs.iter().partition(|job| job.conclusion.is_none());
    let applies = |job: &&Job| mentions(job, &["apply", "deploy"]) && !mentions(job, &["plan"]);
    !left.is_empty()
        && left.iter().all(applies)
        && done.iter().all(|job| went_well(job.conclusion.as_deref()))
}

#[cfg(test)]
mod tests;
