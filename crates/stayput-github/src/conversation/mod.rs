//! What has been written on a pull request: our summary, replies and suggestions, and people's
//! commands.

mod command;
mod docket;
mod ledger;
mod marker;

use std::collections::{BTreeSet, HashSet};

use serde::Deserialize;
use stayput_report::review::{Key, Posted, Standing};

pub(crate) use command::COMMAND_PREFIX;
use command::Request;
pub(crate) use docket::{Docket, NO_ACCESS, Reply};
use ledger::Ledger;
pub(crate) use marker::Marker;

use crate::Error;
use crate::api::transport::encode;
use crate::digest::Digest;
use crate::pull::{Comment, Thread};
use crate::remote::Remote;

pub(crate) struct Conversation {
    pub number: u64,
    pub summary: Option<Comment>,
    /// The keys of our replies.
    pub answered: HashSet<String>,
    pub suggestions: Vec<OwnSuggestion>,
    ledger: Ledger,
    requests: Vec<Request>,
}

/// A thread that starts with a suggestion of ours which has not been withdrawn.
pub(crate) struct OwnSuggestion {
    pub thread: Thread,
    pub comment: u64,
    pub text: String,
    keys: Vec<Key>,
}

impl Conversation {
    pub fn read(
        number: u64,
        comments: Vec<Comment>,
        threads: Vec<Thread>,
        name: Option<&str>,
    ) -> Conversation {
        let (summary, reply) = (Marker::summary(name), Marker::reply());
        let found = comments.iter().find_map(|it| Some((it, summary.read(it)?.0)));
        let answered =
            comments.iter().filter_map(|it| reply.read(it)).map(|(key, _)| key.to_owned());
        let suggestion = Marker::suggestion(name);
        Conversation {
            number,
            summary: found.map(|(comment, _)| comment.clone()),
            answered: answered.collect(),
            suggestions: threads.into_iter().filter_map(|it| own(it, &suggestion)).collect(),
            ledger: found.map(|(_, payload)| Ledger::parse(payload)).unwrap_or_default(),
            requests: comments.iter().filter_map(Request::read).collect(),
        }
    }

    /// Changes when a command does, or the summary, as when another head has written it since.
    pub fn digest(&self, summary: Option<&str>) -> Digest {
        // GitHub may trim a body and change its line ends.
        let words = summary.map(|body| Vec::from_iter(body.split_whitespace()));
        Digest::of((&self.requests, words))
    }

    pub fn summary_body(&self) -> Option<&str> {
        self.summary.as_ref().map(|comment| comment.body.as_str())
    }

    /// Looks up the access of those whose commands await an answer.
    pub async fn docket(&self, remote: &Remote) -> Result<Docket, Error> {
        let mut writers = HashSet::new();
        for login in self.petitioners() {
            if has_write_access(remote, login).await? {
                writers.insert(login.to_owned());
            }
        }
        Ok(Docket::new(self, &writers))
    }

    fn petitioners(&self) -> BTreeSet<&str> {
        let pending = self.requests.iter().filter(|request| self.is_pending(request));
        pending.map(|request| request.author.as_str()).collect()
    }

    fn is_granted(&self, request: &Request) -> bool {
        self.ledger.granted.get(&request.id) == Some(&request.patterns())
    }

    fn is_pending(&self, request: &Request) -> bool {
        !self.answered.contains(&request.id.to_string())
            && (request.asks_fix || !self.is_granted(request))
    }
}

fn own(thread: Thread, marker: &Marker) -> Option<OwnSuggestion> {
    let first = thread.comments.nodes.first()?;
    let (payload, text) = marker.read(first)?;
    let keys =
        payload.split(' ').map(|key| Key::from_str_radix(key, 16).ok()).collect::<Option<_>>()?;
    let (comment, text) = (first.id, text.to_owned());
    Some(OwnSuggestion { thread, comment, text, keys })
}

impl OwnSuggestion {
    pub fn payload(keys: &[Key]) -> String {
        keys.iter().map(|key| format!("{key:x}")).collect::<Vec<_>>().join(" ")
    }

    pub fn posted(&self) -> Posted<'_> {
        let Thread { is_resolved, is_outdated, line, start_line, .. } = self.thread;
        let standing = match line.filter(|_| !is_outdated) {
            _ if is_resolved => Standing::Resolved,
            Some(last) => Standing::Open(start_line.unwrap_or(last)..=last),
            None => Standing::Outdated,
        };
        Posted { path: &self.thread.path, body: &self.text, keys: self.keys.clone(), standing }
    }
}

pub(crate) async fn has_write_access(remote: &Remote, login: &str) -> Result<bool, Error> {
    #[derive(Deserialize)]
    struct Access {
        permission: String,
    }

    match remote.client.get(&format!("/collaborators/{}/permission", encode(login))).await {
        Ok(Access { permission }) => Ok(matches!(permission.as_str(), "admin" | "write")),
        Err(error) if error.status() == Some(404) => Ok(false),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests;
