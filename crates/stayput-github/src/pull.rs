//! A pull request's present state and everything written on it, in one GraphQL query.

use jiff::Timestamp;
use serde::{Deserialize, Deserializer};
use serde_json::json;

use crate::Error;
use crate::remote::Remote;

const QUERY: &str = "
query Pull($owner: String!, $name: String!, $number: Int!, $comments: String, $threads: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      state headRefOid headRefName baseRefName isCrossRepository
      comments(first: 100, after: $comments) {
        pageInfo { hasNextPage endCursor }
        nodes { fullDatabaseId body createdAt updatedAt viewerDidAuthor author { __typename login } }
      }
      reviewThreads(first: 100, after: $threads) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id isResolved isOutdated viewerCanResolve path line startLine
          comments(first: 1) { totalCount nodes { fullDatabaseId body viewerDidAuthor } }
        }
      }
    }
  }
}";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Pull {
    state: String,
    #[serde(rename = "headRefOid")]
    pub head: String,
    #[serde(rename = "headRefName")]
    pub branch: String,
    #[serde(rename = "baseRefName")]
    pub base_branch: String,
    #[serde(rename = "isCrossRepository")]
    pub is_fork: bool,
    pub comments: Connection<Comment>,
    pub review_threads: Connection<Thread>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Connection<T> {
    pub nodes: Vec<T>,
    #[serde(default)]
    pub total_count: usize,
    #[serde(default)]
    page_info: PageInfo,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PageInfo {
    has_next_page: bool,
    end_cursor: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Comment {
    #[serde(rename = "fullDatabaseId", deserialize_with = "big_integer")]
    pub id: u64,
    pub body: String,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    /// GitHub's word that we wrote it, whatever the App is called.
    #[serde(rename = "viewerDidAuthor")]
    pub is_own: bool,
    /// `None` for a deleted account.
    pub author: Option<Author>,
}

#[derive(Clone, Deserialize)]
pub(crate) struct Author {
    #[serde(rename = "__typename")]
    pub kind: String,
    pub login: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Thread {
    pub id: String,
    pub is_resolved: bool,
    pub is_outdated: bool,
    pub viewer_can_resolve: bool,
    pub path: String,
    pub line: Option<usize>,
    pub start_line: Option<usize>,
    pub comments: Connection<Comment>,
}

impl Pull {
    pub async fn read(remote: &Remote, number: u64) -> Result<Pull, Error> {
        let mut pull = Pull::page(remote, number, None, None).await?;
        while pull.comments.page_info.has_next_page || pull.review_threads.page_info.has_next_page {
            let comments = pull.comments.page_info.end_cursor.as_deref();
            let threads = pull.review_threads.page_info.end_cursor.as_deref();
            let next = Pull::page(remote, number, comments, threads).await?;
            pull.comments.append(next.comments);
            pull.review_threads.append(next.review_threads);
        }
        Ok(pull)
    }

    /// Whether the pull request is open, with this head.
    pub async fn is_still_at(remote: &Remote, number: u64, head: &str) -> Result<bool, Error> {
        Ok(Pull::page(remote, number, None, None).await?.is_at(head))
    }

    pub fn is_open(&self) -> bool {
        self.state == "OPEN"
    }

    pub fn is_abandoned(&self) -> bool {
        self.state == "CLOSED"
    }

    pub fn is_at(&self, head: &str) -> bool {
        self.is_open() && self.head == head
    }

    async fn page(
        remote: &Remote,
        number: u64,
        comments: Option<&str>,
        threads: Option<&str>,
    ) -> Result<Pull, Error> {
        let (owner, name) = remote.full_name.split_once('/').unwrap_or_default();
        let variables = json!({
            "owner": owner, "name": name, "number": number, "comments": comments, "threads": threads,
        });
        match remote.client.graphql(QUERY, variables, "/repository/pullRequest").await {
            Err(Error::Query { kind, .. }) if kind == "NOT_FOUND" => {
                Err(Error::Gone("pull request"))
            }
            result => result,
        }
    }
}

impl<T> Connection<T> {
    /// A list that has ended keeps its cursor, so that asking again yields nothing.
    fn append(&mut self, next: Connection<T>) {
        self.nodes.extend(next.nodes);
        self.page_info.has_next_page = next.page_info.has_next_page;
        self.page_info.end_cursor = next.page_info.end_cursor.or(self.page_info.end_cursor.take());
    }
}

/// GraphQL gives ids beyond 32 bits as strings.
fn big_integer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}
