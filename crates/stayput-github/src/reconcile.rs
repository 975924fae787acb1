//! The App's one job: read GitHub's present state, work out what should be shown, and apply the
//! difference. Doing it twice, late or out of order does no harm.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use stayput_analysis::roots;

use crate::budget::Reservation;
use crate::case::{Case, Reviewer, Target};
use crate::change::Change;
use crate::check::{Check, Checks};
use crate::configuration::Configuration;
use crate::digest::Digest;
use crate::error::blocking;
use crate::gate::runs::{self, Origin, Run};
use crate::gate::{Artifacts, Gate, Progress, Terms, Trigger};
use crate::judge::{Judgement, judge};
use crate::publish::Publisher;
use crate::pull::Pull;
use crate::remote::Remote;
use crate::source::Source;
use crate::stamp::Stamp;
use crate::{Error, Press, SealKeys, State, Subject, commit, wording};

#[derive(Debug, Default)]
pub struct Outcome {
    /// What the check newly shows. `None` if it was left as it was.
    pub state: Option<State>,
    /// When to mark the same subject again, since no webhook announces a deadline or an artifact.
    pub look_again: Option<Duration>,
    /// Other subjects of the repository to mark.
    pub follow_up: Vec<Subject>,
}

pub(crate) struct Job<'a> {
    pub remote: Remote,
    pub app_id: u64,
    pub seal_keys: Option<SealKeys>,
    pub reservation: Reservation,
    pub presses: &'a [Press],
}

/// What can be learnt of a head without downloading a plan.
struct Survey {
    change: Change,
    configuration: Configuration,
    /// `None` if no changed path can matter to Terraform.
    source: Option<Arc<Source>>,
    runs: Vec<Run>,
    progress: Progress,
    has_several_planners: bool,
}

impl Job<'_> {
    pub async fn reconcile(mut self, target: Target) -> Result<Outcome, Error> {
        let mut checks = Checks::read(&self.remote, &target.head, self.app_id).await?;
        let (own, others): (Vec<_>, Vec<_>) =
            checks.stamps().into_iter().partition(|stamp| stamp.pull == target.number());
        let previous = own.first();
        let mut stamp =
            Stamp::next(previous, target.number(), &target.base_branch, Timestamp::now());
        let survey = self.survey(&target, &mut stamp).await?;
        let holder = worst_sharer(&self.remote, &target.head, &others).await?;

        let look_again = survey.progress.look_again.map(|wait| wait.unsigned_abs());
        let evidence = Digest::of((survey.digest(), &target.base_branch, holder));
        let said = target.conversation.as_ref().map(|it| it.digest(it.summary_body()));
        let same_evidence = previous.filter(|it| it.evidence == evidence);
        let is_unchanged =
            same_evidence.is_some_and(|it| it.conversation == said.unwrap_or_default());
        if is_unchanged && self.presses.is_empty() && checks.shows_a_review() {
            return Ok(Outcome { look_again, ..Outcome::default() });
        }
        // A green check must not stand while a newer plan is being read, which can fail.
        let has_uploads = !survey.progress.uploads.is_empty();
        if has_uploads && same_evidence.is_none() && checks.shows_success() {
            let is_advisory = survey.configuration.settings.advisory;
            let reading = Check { stamp: Some(stamp.clone()), is_advisory, ..wording::reading() };
            checks.show(&self.remote, &target.head, &reading).await?;
        }

        let (presses, runs) = (self.presses, survey.runs.clone());
        let (case, mut judgement) = self.judge(target, survey).await?;
        if has_uploads && is_overtaken(&case, &judgement, &runs).await? {
            return Ok(Outcome { look_again: Some(Duration::ZERO), ..Outcome::default() });
        }

        // The verdict is shown even if commenting fails; its stamp then leaves the rest to a retry.
        let published = publish(&case, &mut judgement, presses, stamp.since()).await;
        stamp.state = judgement.state;
        if let Ok(said) = published {
            (stamp.evidence, stamp.conversation) = (evidence, said);
        }
        let mut check = Check { stamp: Some(stamp), ..wording::check(&case, &judgement) };
        if let Some((state, pull)) = holder.filter(|(state, _)| *state > check.state) {
            wording::held_by(&mut check, pull, state);
        }
        checks.show(&case.remote, &case.target.head, &check).await?;
        published?;
        let has_changed = previous.is_none_or(|it| it.state != judgement.state);
        let sharers = others.iter().filter_map(|it| it.pull).filter(|_| has_changed);
        let follow_up = sharers.map(Subject::Pull).collect();
        Ok(Outcome { state: Some(check.state), look_again, follow_up })
    }

    /// Notes in the stamp what the next look will need to know.
    async fn survey(&mut self, target: &Target, stamp: &mut Stamp) -> Result<Survey, Error> {
        let remote = &self.remote;
        let change = target.change(remote, stamp.group_base.as_deref()).await?;
        let configuration = Configuration::load(remote, &change).await?;
        let (mut source, mut needs_plan) = (None, false);
        if change.paths.iter().any(|path| roots::may_touch_terraform(path)) {
            let loaded = source.insert(Source::load(remote, &change, &mut self.reservation).await?);
            needs_plan = affects_a_root(loaded, &change, &configuration).await?;
        }

        let (is_merge_group, base_branch) = (target.conversation.is_none(), &target.base_branch);
        let trigger = Trigger { is_merge_group, base_branch, paths: &change.paths };
        let gate = Gate::new(remote, &change, trigger, &configuration.settings).await?;
        let runs = runs::list(remote, &target.head, &origin(target)).await?;
        let terms = Terms { needs_plan, since: stamp.since(), stale_run: stamp.stale_run };
        let progress = gate.progress(&runs, terms).await?;
        let has_several_planners = gate.has_several_planners();

        stamp.newest_run = runs.iter().map(|run| run.id).fold(stamp.newest_run, u64::max);
        stamp.group_base = is_merge_group.then(|| change.tip.clone());
        Ok(Survey { change, configuration, source, runs, progress, has_several_planners })
    }

    /// The plans, and their share of the memory, are given up on return.
    async fn judge(self, target: Target, survey: Survey) -> Result<(Arc<Case>, Judgement), Error> {
        let Job { remote, seal_keys, mut reservation, .. } = self;
        let Survey { change, configuration, source, progress, has_several_planners, .. } = survey;
        let source = match source {
            Some(source) => source,
            None if progress.uploads.is_empty() => Arc::default(),
            None => Source::load(&remote, &change, &mut reservation).await?,
        };
        let plans =
            Artifacts::fetch(&remote, &progress, has_several_planners, seal_keys, reservation)
                .await?;
        let (reviewer, awaited) = (Reviewer::App, progress.awaited);
        let case =
            Arc::new(Case { remote, reviewer, target, change, configuration, source, awaited });
        let judgement = judge(&case, Arc::new(plans)).await?;
        Ok((case, judgement))
    }
}

impl Survey {
    /// A new release may judge the same evidence otherwise.
    fn digest(&self) -> Digest {
        let Survey { change, configuration, progress, .. } = self;
        let release = env!("CARGO_PKG_VERSION");
        Digest::of((release, &change.merge_base, configuration.digest, progress.digest()))
    }
}

fn origin(target: &Target) -> Origin<'_> {
    Origin { branch: &target.branch, is_fork: target.is_fork }
}

async fn affects_a_root(
    source: &Arc<Source>,
    change: &Change,
    configuration: &Configuration,
) -> Result<bool, Error> {
    let (source, paths) = (source.clone(), change.paths.clone());
    let settings = configuration.settings.clone();
    let affected = move || roots::affected(&source.head, Some(&source.base), &paths, &settings);
    Ok(!blocking(affected).await?.roots.is_empty())
}

/// The worst result among the other open pull requests with this head, unless all have passed.
async fn worst_sharer(
    remote: &Remote,
    head: &str,
    others: &[Stamp],
) -> Result<Option<(State, u64)>, Error> {
    let mut worst = None;
    for stamp in others.iter().filter(|stamp| stamp.state != State::Pass) {
        if let Some(number) = stamp.pull
            && Pull::is_still_at(remote, number, head).await?
        {
            worst = worst.max(Some((stamp.state, number)));
        }
    }
    Ok(worst)
}

/// Reading plans takes a while. Meanwhile a push would make new comments wrong, and a new run or
/// attempt would make a green check wrong.
async fn is_overtaken(case: &Case, judgement: &Judgement, known: &[Run]) -> Result<bool, Error> {
    let Case { remote, target, .. } = case;
    if judgement.state == State::Pass {
        let is_known =
            |run: &Run| known.iter().any(|it| (it.id, it.run_attempt) == (run.id, run.run_attempt));
        if !runs::list(remote, &target.head, &origin(target)).await?.iter().all(is_known) {
            return Ok(true);
        }
    }
    match target.number() {
        Some(number) if Publisher::new(case).is_some_and(|it| it.would_notify(judgement)) => {
            Ok(!Pull::is_still_at(remote, number, &target.head).await?)
        }
        _ => Ok(false),
    }
}

/// Returns the digest of the conversation as it is left.
async fn publish(
    case: &Case,
    judgement: &mut Judgement,
    presses: &[Press],
    since: Timestamp,
) -> Result<Digest, Error> {
    let Some((mut publisher, conversation)) =
        Publisher::new(case).zip(case.target.conversation.as_ref())
    else {
        return Ok(Digest::default());
    };
    let replies = commit::fulfil(case, judgement, presses, since).await?;
    publisher.publish(judgement, replies).await?;
    Ok(conversation.digest(publisher.summary.as_deref()))
}
