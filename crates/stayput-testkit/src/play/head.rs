use super::{Repo, Run};
use crate::github::wait;
use crate::model::{self, Branch, Check, State, new_id, now};

/// A commit that workflows plan and the check judges: a pull request's head or a merge group's.
pub struct Head {
    pub(super) repo: Repo,
    pub(super) sha: String,
    pub(super) branch: Branch,
    pub(super) event: &'static str,
}

impl Head {
    pub fn start_workflow(&self, name: &str) -> Run {
        let run = model::Run {
            id: new_id(),
            workflow: name.to_owned(),
            event: self.event,
            sha: self.sha.clone(),
            branch: self.branch.clone(),
            attempt: 1,
            conclusion: None,
            created: now(),
            started: now(),
            artifacts: Vec::new(),
        };
        let index = self.repo.with(|repo| {
            let index = repo.runs.len();
            repo.runs.push(run);
            repo.announce_run("requested", index);
            repo.announce_run("in_progress", index);
            index
        });
        Run { repo: self.repo.clone(), index }
    }

    pub fn start_run(&self) -> Run {
        self.start_workflow("terraform")
    }

    /// A whole run, which uploads this plan.
    pub fn plan(&self, plan: &[u8]) -> Run {
        let run = self.start_run();
        run.finish_with(plan);
        run
    }

    pub fn check(&self) -> Option<Check> {
        self.repo.with(|repo| Some(repo.checks_on(&self.sha).next_back()?.shown.clone()))
    }

    /// Whether the check would ever have let it merge.
    pub fn was_ever_green(&self) -> bool {
        self.repo.with(|repo| repo.checks_on(&self.sha).any(|check| check.has_passed))
    }

    #[track_caller]
    pub fn wait_for(&self, state: State) -> Check {
        wait(|| match self.check() {
            Some(check) if check.state == state => Ok(check),
            other => Err(format!("the check should be {state:?}, and is {other:#?}")),
        })
    }
}
