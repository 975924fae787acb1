//! A review from a workflow's step: the App's judgement and posts, on plans that are handed over.

use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use serde_json::Value;
use stayput_analysis::Analysis;
use stayput_report::review::Annotation;
use stayput_terraform::Tree;

use crate::api::Client;
use crate::api::auth::{Account, Identity};
use crate::api::transport::{self, Transport};
use crate::budget::Budget;
use crate::case::{Case, Reviewer, Target};
use crate::check::Checks;
use crate::configuration::Configuration;
use crate::judge::{Plans, judge};
use crate::publish::Publisher;
use crate::pull::Pull;
use crate::remote::{Memory, Remote};
use crate::source::{Source, blob_id};
use crate::wording::{self, Surface};
use crate::{Error, Retry, State, Subject, commit, event};

/// GitHub takes a mebibyte.
const MAX_JOB_SUMMARY_BYTES: usize = 1_000_000;
const RETRY_WAITS: [u64; 4] = [1, 2, 4, 8];
/// A runner is paid for by the minute.
const LONGEST_RATE_LIMIT_WAIT: Duration = Duration::from_secs(120);

/// What a workflow's environment says.
pub struct Step {
    pub api_url: String,
    pub token: SecretString,
    /// `OWNER/NAME`.
    pub repository: String,
    /// The payload of the event that started the workflow.
    pub event: Value,
    /// Keeps this job's summary, suggestions and check apart from those of other jobs.
    pub name: Option<String>,
}

pub struct StepReport {
    pub analysis: Analysis,
    /// Whether the step should fail: there is an error, and the settings are not advisory.
    pub blocks: bool,
    /// Whether an input was no plan.
    pub has_unreadable: bool,
    /// Markdown that shows every fix in full.
    pub summary: String,
    /// Those that the token could not put on a check run.
    pub unposted: Vec<Annotation>,
    /// Whether GitHub refused a comment, as it does for a fork's token.
    pub was_refused: bool,
    pub settings_error: Option<String>,
}

impl Step {
    /// The workspace holds the merge commit, whose lines are not the head's, so the source comes
    /// from GitHub. Files that `checkout` has byte for byte are not downloaded again.
    pub async fn review(&self, plans: impl Plans, checkout: &Tree) -> Result<StepReport, Error> {
        let account = Account::new(Identity::Workflow(self.token.clone()));
        let client = Client::new(Transport::new(&self.api_url)?, account);
        let remote = Remote {
            client: client.for_repository(&self.repository),
            id: 0,
            full_name: self.repository.clone(),
            web_url: format!("{}/{}", transport::web_url(&self.api_url)?, self.repository),
            memory: Memory::new(usize::MAX),
        };
        for bytes in checkout.files().map(|file| file.text.as_bytes()) {
            remote.remember(blob_id(bytes), bytes.into());
        }
        let (plans, mut waits) =
            (Arc::new(plans), RETRY_WAITS.map(Duration::from_secs).into_iter());
        loop {
            let error = match self.attempt(remote.clone(), plans.clone()).await {
                Ok(report) => return Ok(report),
                Err(error) => error,
            };
            let is_final = matches!(error.status(), Some(401));
            match (error.retry(), waits.next().filter(|_| !is_final)) {
                (Retry::Backoff, Some(wait)) => tokio::time::sleep(wait).await,
                (Retry::After(wait), Some(_)) if wait <= LONGEST_RATE_LIMIT_WAIT => {
                    tokio::time::sleep(wait).await;
                }
                _ => return Err(error),
            }
        }
    }

    async fn attempt(&self, remote: Remote, plans: Arc<impl Plans>) -> Result<StepReport, Error> {
        let (target, is_current) = self.target(&remote).await?;
        let change = target.change(&remote, None).await?;
        let configuration = Configuration::load(&remote, &change).await?;
        let unlimited = &mut Budget::new(u64::MAX).reservation();
        let source = Source::load(&remote, &change, unlimited).await?;
        let (reviewer, awaited) = (Reviewer::Step { name: self.name.clone() }, Vec::new());
        let case = Case { remote, reviewer, target, change, configuration, source, awaited };
        let case = Arc::new(case);
        let mut judgement = judge(&case, plans).await?;

        let mut was_refused = false;
        if let Some(mut publisher) = Publisher::new(&case).filter(|_| is_current) {
            let replies = commit::fulfil(&case, &judgement, &[], Default::default()).await?;
            publisher.publish(&mut judgement, replies).await?;
            was_refused = publisher.was_refused;
        }
        let check = wording::check(&case, &judgement);
        let unposted = match Checks::default().show(&case.remote, &case.target.head, &check).await {
            Ok(()) => Vec::new(),
            Err(error) if error.is_refusal() => check.annotations,
            Err(error) => return Err(error),
        };
        Ok(StepReport {
            summary: wording::summary(&case, &judgement, Surface::Page, MAX_JOB_SUMMARY_BYTES),
            analysis: judgement.analysis,
            blocks: judgement.state != State::Pass && !check.is_advisory,
            has_unreadable: judgement.has_unreadable,
            unposted,
            was_refused,
            settings_error: case.configuration.broken.as_ref().map(|it| it.error.to_string()),
        })
    }

    /// The head that was planned, and whether it is still the pull request's. A late job must not
    /// write over what a later push's job has said.
    async fn target(&self, remote: &Remote) -> Result<(Target, bool), Error> {
        let planned = &self.event["pull_request"];
        let ends = planned["head"]["sha"].as_str().zip(planned["base"]["ref"].as_str());
        match (event::pull(&self.event).or_else(|| event::merge_group(&self.event)), ends) {
            (Some(Subject::MergeGroup { sha, branch }), _) => {
                Ok((Target::merge_group(&sha, &branch)?, true))
            }
            (Some(Subject::Pull(number)), Some((head, base_branch))) => {
                let pull = Pull::read(remote, number).await?;
                let is_current = pull.is_at(head);
                let target = Target::pull(number, pull, self.name.as_deref());
                let (head, base_branch) = (head.to_owned(), base_branch.to_owned());
                Ok((Target { head, base_branch, ..target }, is_current))
            }
            _ => Err(Error::Setup(
                "the workflow was not started by `pull_request` or `merge_group`, so there is \
                 nothing to post to; use `stayput check` for other events"
                    .into(),
            )),
        }
    }
}
