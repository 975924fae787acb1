//! The App's side of a review: finding the plans that workflows upload for a head.

mod artifacts;
mod progress;
pub(crate) mod runs;
mod workflow;

use std::collections::BTreeMap;

use jiff::Timestamp;
use stayput_analysis::Settings;

pub(crate) use artifacts::Artifacts;
use progress::Situation;
pub(crate) use progress::{Awaited, Progress};
use runs::Run;
pub(crate) use workflow::Trigger;
use workflow::{Role, Workflow};

use crate::Error;
use crate::change::Change;
use crate::remote::Remote;
use crate::source::{self, is_workflow};

/// What stays the same about a head while its runs come and go.
pub(crate) struct Gate<'a> {
    remote: &'a Remote,
    settings: &'a Settings,
    workflows: Vec<Workflow>,
    /// Positions in `workflows` of those that may plan and should start for the head.
    expected: Vec<usize>,
}

/// What is expected of the runs.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub needs_plan: bool,
    pub since: Timestamp,
    /// Runs up to this id planned against another base branch.
    pub stale_run: u64,
}

impl<'a> Gate<'a> {
    /// Reads the workflows as the merge commit has them: the base's, unless the change edits them.
    pub async fn new(
        remote: &'a Remote,
        change: &Change,
        trigger: Trigger<'_>,
        settings: &'a Settings,
    ) -> Result<Gate<'a>, Error> {
        let mut texts = BTreeMap::new();
        let may_plan = remote.snapshot(&change.tip).await?.has_terraform()
            || change.paths.iter().any(|path| stayput_terraform::Tree::wants(path));
        if may_plan {
            let is_kept = |path: &str| is_workflow(path) && !change.touches(path);
            texts = source::texts(remote, &change.tip, is_kept).await?;
        }
        if may_plan && change.paths.iter().any(|path| is_workflow(path)) {
            let is_edited = |path: &str| is_workflow(path) && change.touches(path);
            texts.extend(source::texts(remote, &change.head, is_edited).await?);
        }
        let workflows: Vec<_> =
            texts.iter().map(|(path, text)| Workflow::read(path, text, settings)).collect();
        let is_expected = |it: &Workflow| it.role.may_plan() && it.starts_for(&trigger);
        let expected = (0..workflows.len()).filter(|&it| is_expected(&workflows[it])).collect();
        Ok(Gate { remote, settings, workflows, expected })
    }

    pub async fn progress(&self, runs: &[Run], terms: Terms) -> Result<Progress, Error> {
        let Terms { needs_plan, since, stale_run } = terms;
        let mut observed = Vec::new();
        for runs in runs::by_workflow(runs.iter().filter(|run| run.id > stale_run)) {
            observed
                .extend(runs::observe(self.remote, &runs, &self.workflows, self.settings).await?);
        }
        let unstarted = (self.expected.iter().map(|&position| &self.workflows[position]))
            .filter(|it| !observed.iter().any(|seen| seen.run.path.starts_with(&it.path)))
            .map(|workflow| (workflow.name.clone(), workflow.role))
            .collect();
        let now = Timestamp::now();
        Ok(Progress::assess(Situation { observed: &observed, unstarted, needs_plan, since, now }))
    }

    /// Whether several workflows plan, so that their artifacts may share a name. It does not depend
    /// on which of them start, since plans' names must not change from push to push.
    pub fn has_several_planners(&self) -> bool {
        self.workflows.iter().filter(|it| it.role == Role::Plans).count() > 1
    }
}
