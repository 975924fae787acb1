//! Listing what may have been missed, since GitHub never delivers a webhook again by itself.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use crate::event::{self, EVENTS};
use crate::{App, Error, Mark, Repository, Subject};

#[derive(Deserialize)]
pub(crate) struct ListedPull {
    pub number: u64,
    pub head: Head,
    updated_at: Timestamp,
}

#[derive(Deserialize)]
pub(crate) struct Head {
    pub sha: String,
}

#[derive(Deserialize)]
struct Delivery {
    id: u64,
    guid: String,
    event: String,
    delivered_at: Timestamp,
    status_code: u16,
}

impl App {
    /// What the deliveries that failed since then would have marked. GitHub keeps them for three
    /// days, and reading them costs no installation's rate limit.
    pub async fn missed_marks(&self, since: Timestamp) -> Result<Vec<Mark>, Error> {
        let client = self.own_client();
        let is_recent = |it: &Delivery| it.delivered_at.as_second() >= since.as_second();
        let path = "/app/hook/deliveries?status=failure";
        let deliveries = client.list_while(path, None, is_recent).await?;
        // Enterprise Server may ignore the filter.
        let (arrived, failed): (Vec<_>, Vec<_>) =
            deliveries.iter().partition(|it| (200..300).contains(&it.status_code));
        let mut handled: HashSet<_> = arrived.iter().map(|delivery| &delivery.guid).collect();
        let mut marks = Vec::new();
        for Delivery { id, guid, event, .. } in failed.into_iter().rev() {
            if !EVENTS.contains(&event.as_str()) || !handled.insert(guid) {
                continue;
            }
            match client.get::<Value>(&format!("/app/hook/deliveries/{id}")).await {
                Ok(it) => marks
                    .extend(event::read(event, &it["request"]["payload"]).into_iter().flatten()),
                Err(error @ (Error::Shape(_) | Error::Status { status: 404 | 410, .. })) => {
                    tracing::warn!(%error, "a missed delivery cannot be read");
                }
                Err(error) => return Err(error),
            }
        }
        Ok(marks)
    }

    /// Those that are not suspended.
    pub async fn installations(&self) -> Result<Vec<u64>, Error> {
        #[derive(Deserialize)]
        struct Listed {
            id: u64,
            suspended_at: Option<String>,
        }

        let listed: Vec<Listed> = self.own_client().list("/app/installations", None).await?;
        Ok(listed.iter().filter(|it| it.suspended_at.is_none()).map(|it| it.id).collect())
    }

    /// Those that are not archived.
    pub async fn repositories(&self, installation: u64) -> Result<Vec<Repository>, Error> {
        #[derive(Deserialize)]
        struct Listed {
            id: u64,
            full_name: String,
            #[serde(default)]
            archived: bool,
        }

        let client = self.installation_client(installation);
        let listed: Vec<Listed> =
            client.list("/installation/repositories", Some("repositories")).await?;
        let active = listed.into_iter().filter(|repository| !repository.archived);
        Ok(active
            .map(|it| Repository { installation, id: it.id, full_name: it.full_name })
            .collect())
    }

    pub async fn open_pulls(
        &self,
        repository: &Repository,
        updated_since: Timestamp,
    ) -> Result<Vec<Subject>, Error> {
        let is_recent = |it: &ListedPull| it.updated_at.as_second() >= updated_since.as_second();
        let path = "/pulls?state=open&sort=updated&direction=desc";
        let pulls = self.remote(repository).client.list_while(path, None, is_recent).await?;
        Ok(pulls.iter().map(|pull| Subject::Pull(pull.number)).collect())
    }
}
