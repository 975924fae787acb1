//! The GitHub App: its credentials, and what its jobs share.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use secrecy::SecretString;
use serde::Deserialize;

use crate::api::Client;
use crate::api::auth::{Account, AppKey, Identity};
use crate::api::transport::{self, Transport, encode};
use crate::budget::Budget;
use crate::case::Target;
use crate::check::Checks;
use crate::pull::Pull;
use crate::reconcile::Job;
use crate::remote::{Memory, Remote};
use crate::sweep::ListedPull;
use crate::{Error, Outcome, Press, Repository, SealKeys, Subject, lock, manifest, wording};

pub const DEFAULT_API_URL: &str = "https://api.github.com";
/// The share of the memory budget that holds source between jobs.
const CACHE_DIVISOR: u64 = 16;

pub struct AppConfig {
    pub api_url: String,
    pub app_id: u64,
    /// In PEM form.
    pub private_key: SecretString,
    pub seal_keys: Option<SealKeys>,
    /// The bytes that all running jobs may hold together. A job waits for its share.
    pub memory_budget: u64,
}

#[derive(Clone)]
pub struct App(Arc<Shared>);

struct Shared {
    transport: Transport,
    web_url: String,
    key: Arc<AppKey>,
    own: Arc<Account>,
    installations: Mutex<HashMap<u64, Arc<Account>>>,
    seal_keys: Option<SealKeys>,
    budget: Budget,
    memory: Arc<Memory>,
}

pub struct AppInfo {
    pub slug: String,
    pub html_url: String,
    /// The permissions and events that it lacks, in words.
    pub missing: Vec<String>,
}

impl App {
    /// Makes no request, but needs a running Tokio runtime.
    pub fn new(config: AppConfig) -> Result<App, Error> {
        let key = Arc::new(AppKey::new(config.app_id, &config.private_key)?);
        let cache_bytes = config.memory_budget / CACHE_DIVISOR;
        Ok(App(Arc::new(Shared {
            transport: Transport::new(&config.api_url)?,
            web_url: transport::web_url(&config.api_url)?,
            own: Account::new(Identity::App(key.clone())),
            key,
            installations: Mutex::default(),
            seal_keys: config.seal_keys,
            budget: Budget::new(config.memory_budget - cache_bytes),
            memory: Memory::new(usize::try_from(cache_bytes).unwrap_or(usize::MAX)),
        })))
    }

    /// Asks GitHub whether the id and the key are an App's.
    pub async fn verify(&self) -> Result<AppInfo, Error> {
        #[derive(Deserialize)]
        struct Described {
            slug: String,
            html_url: String,
            permissions: BTreeMap<String, String>,
            events: Vec<String>,
        }

        match self.own_client().get("/app").await {
            Ok(Described { slug, html_url, permissions, events }) => {
                Ok(AppInfo { slug, html_url, missing: manifest::missing(&permissions, &events) })
            }
            Err(error) if matches!(error.status(), Some(401 | 404)) => Err(Error::Setup(format!(
                "GitHub knows no App {} with this private key ({error})",
                self.0.key.app_id
            ))),
            Err(error) => Err(error),
        }
    }

    /// Brings a subject's check and comments up to date. The future may be dropped at any point.
    /// Two must never run at once for one subject, or both could post.
    pub async fn reconcile(
        &self,
        repository: &Repository,
        subject: &Subject,
        presses: &[Press],
    ) -> Result<Outcome, Error> {
        let (remote, app_id) = (self.remote(repository), self.0.key.app_id);
        let only = |follow_up| Ok(Outcome { follow_up, ..Outcome::default() });
        let target = match subject {
            Subject::Commit { sha, head } => return only(pulls_at(&remote, sha, head).await?),
            Subject::MergeGroup { sha, branch } => Target::merge_group(sha, branch)?,
            Subject::Pull(number) => match Pull::read(&remote, *number).await? {
                pull if pull.is_open() => Target::pull(*number, pull, None),
                // It no longer holds back others with the same head.
                closed => {
                    let stamps = Checks::read(&remote, &closed.head, app_id).await?.stamps();
                    let has_sharers = stamps.iter().any(|stamp| stamp.pull != Some(*number));
                    return match has_sharers {
                        true => only(pulls_at(&remote, &closed.head, &None).await?),
                        false => only(Vec::new()),
                    };
                }
            },
        };
        let (seal_keys, reservation) = (self.0.seal_keys.clone(), self.0.budget.reservation());
        Job { remote, app_id, seal_keys, reservation, presses }.reconcile(target).await
    }

    /// Turns the check red, with the cause. Its re-run button or any later event revives the job.
    pub async fn give_up(
        &self,
        repository: &Repository,
        subject: &Subject,
        cause: &str,
    ) -> Result<(), Error> {
        let remote = self.remote(repository);
        let sha = match subject {
            Subject::Commit { sha, .. } | Subject::MergeGroup { sha, .. } => sha.clone(),
            Subject::Pull(number) => match Pull::read(&remote, *number).await? {
                pull if pull.is_open() => pull.head,
                _ => return Ok(()),
            },
        };
        // A new run, so that the earlier one's stamp outlives it.
        Checks::default().show(&remote, &sha, &wording::gave_up(cause)).await
    }

    /// Each installation's remaining requests, as last seen in a response.
    pub fn rate_limit_left(&self) -> Vec<(u64, u64)> {
        let installations = lock(&self.0.installations);
        installations.iter().filter_map(|(id, account)| Some((*id, account.remaining()?))).collect()
    }

    pub(crate) fn own_client(&self) -> Client {
        Client::new(self.0.transport.clone(), self.0.own.clone())
    }

    pub(crate) fn installation_client(&self, id: u64) -> Client {
        let new = || Account::new(Identity::Installation { key: self.0.key.clone(), id });
        let account = lock(&self.0.installations).entry(id).or_insert_with(new).clone();
        Client::new(self.0.transport.clone(), account)
    }

    pub(crate) fn remote(&self, Repository { installation, id, full_name }: &Repository) -> Remote {
        Remote {
            client: self.installation_client(*installation).for_repository(full_name),
            id: *id,
            full_name: full_name.clone(),
            web_url: format!("{}/{full_name}", self.0.web_url),
            memory: self.0.memory.clone(),
        }
    }
}

/// The open pull requests whose head is this commit.
async fn pulls_at(
    remote: &Remote,
    sha: &str,
    head: &Option<String>,
) -> Result<Vec<Subject>, Error> {
    let filter = head.as_ref().map(|head| format!("&head={}", encode(head))).unwrap_or_default();
    let pulls: Vec<ListedPull> =
        remote.client.list(&format!("/pulls?state=open{filter}"), None).await?;
    Ok(pulls.iter().filter(|it| it.head.sha == sha).map(|it| Subject::Pull(it.number)).collect())
}
