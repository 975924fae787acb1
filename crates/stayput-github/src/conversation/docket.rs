//! Which commands count, what they waive, and what they are told. It does no I/O.

use std::collections::{BTreeSet, HashSet};

use jiff::Timestamp;
use stayput_analysis::{Finding, Waiver};
use stayput_report::markdown::escape;

use super::Conversation;
use super::command::{Allow, Request, quoted};
use super::ledger::Ledger;

/// So that strangers cannot spend the installation's allowance for new comments.
const MAX_REPLIES_BEFORE_SILENCE: usize = 30;
pub(crate) const NO_ACCESS: &str = "Only people with write access can do that.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    /// Names what it answers, so that nothing is answered twice.
    pub key: String,
    pub text: String,
}

impl Reply {
    pub fn new(key: impl ToString, to: &str, text: &str) -> Reply {
        Reply { key: key.to_string(), text: format!("{}: {text}", escape::code(to)) }
    }
}

pub(crate) struct Docket {
    pub ledger: Ledger,
    pub replies: Vec<Reply>,
    /// Unanswered `/stayput fix` commands from writers.
    pub fixes: Vec<Request>,
    /// Writers' waivers, both those granted earlier and those that have yet to match something.
    waiving: Vec<Request>,
    commands: Vec<(u64, Timestamp)>,
}

impl Docket {
    /// `writers` are those of [`Conversation::petitioners`] who have write access.
    pub fn new(conversation: &Conversation, writers: &HashSet<String>) -> Docket {
        let Conversation { ledger, requests, answered, .. } = conversation;
        let (mut waiving, mut fixes, mut replies) = (Vec::new(), Vec::new(), Vec::new());
        for request in requests {
            let is_granted = conversation.is_granted(request);
            if is_granted {
                waiving.push(request.clone());
            }
            if !conversation.is_pending(request) {
                continue;
            }
            let refusal = if !writers.contains(&request.author) {
                if answered.len() + replies.len() >= MAX_REPLIES_BEFORE_SILENCE {
                    continue;
                }
                Some(NO_ACCESS)
            } else if request.is_edited || (!is_granted && ledger.granted.contains_key(&request.id))
            {
                // Anyone with write access, a bot too, can edit another's comment.
                Some("An edited command does not count. Write it in a new comment.")
            } else {
                request.fault.as_deref()
            };
            if let Some(text) = refusal {
                replies.push(Reply::new(request.id, &request.author, text));
                continue;
            }
            if request.asks_fix {
                fixes.push(request.clone());
            }
            if !is_granted && !request.allows.is_empty() {
                waiving.push(request.clone());
            }
        }
        let commands = requests.iter().map(|request| (request.id, request.written)).collect();
        Docket { ledger: ledger.clone(), replies, fixes, waiving, commands }
    }

    pub fn waivers(&self) -> Vec<Waiver> {
        let each = |request: &Request| {
            let stood = self.ledger.before(request.id);
            request.allows.iter().map(|allow| waiver(request, allow, &stood)).collect::<Vec<_>>()
        };
        self.waiving.iter().flat_map(each).collect()
    }

    /// Notes the findings that stand, each with the time of its plan where that is known. A new one
    /// stood before a command only if its plan came at least a second earlier, and the command has
    /// not been looked at yet.
    pub fn record(&mut self, standing: &[(&Finding, Option<Timestamp>)], is_complete: bool) {
        let last_before = |planned: Option<Timestamp>| {
            let earlier = self.commands.iter().rfind(|(_, at)| planned.is_none_or(|it| *at <= it));
            earlier.map_or(0, |(id, _)| *id).max(self.ledger.seen)
        };
        let ids = standing.iter().map(|(it, planned)| (it.id.as_str(), last_before(*planned)));
        let (ids, seen) = (ids.collect(), last_before(None));
        self.ledger.record(ids, is_complete);
        self.ledger.seen = seen;
    }

    /// Grants the new waivers that match something, and answers those that do not. `sees_all` is
    /// false for one job of several, where the waiver may be meant for another.
    pub fn answer(&mut self, standing: &[&Finding], is_settled: bool, sees_all: bool) {
        let present: HashSet<_> = standing.iter().map(|finding| &finding.id).collect();
        for request in &self.waiving {
            if self.ledger.granted.contains_key(&request.id) {
                continue;
            }
            let stood = self.ledger.before(request.id);
            let (mut has_matched, mut complaint) = (false, None);
            for allow in &request.allows {
                let waiver = waiver(request, allow, &stood);
                let matched: Vec<_> = standing.iter().filter(|it| waiver.matches(it)).collect();
                let pattern = quoted(&allow.pattern.to_string());
                has_matched |= !matched.is_empty();
                if let Some(rest) = matched.iter().find(|finding| finding.waiver.is_none()) {
                    complaint = Some(format!(
                        "{pattern} covers only part of a finding. Allow its other objects too, or \
                         all of it with `/stayput allow {} REASON`.",
                        rest.id
                    ));
                } else if matched.is_empty() && sees_all {
                    complaint = Some(format!(
                        "{pattern} matches nothing that the plans had shown when you wrote it. \
                         Use an address or an id from the summary{}.",
                        if is_settled { "" } else { ", once the plans are in" }
                    ));
                }
            }
            // What it was written about may be back with the plans that are awaited.
            if !is_settled && stood.iter().any(|id| !present.contains(id)) {
                complaint = None;
            }
            if has_matched {
                self.ledger.granted.insert(request.id, request.patterns());
            }
            self.replies.extend(complaint.map(|it| Reply::new(request.id, &request.author, &it)));
        }
    }
}

fn waiver(request: &Request, allow: &Allow, stood: &BTreeSet<String>) -> Waiver {
    // An id names one finding, which its writer must have seen. That works with no ledger too, as
    // for a fork whose token cannot write a summary.
    let is_id = allow.pattern.to_string().bytes().all(|byte| byte.is_ascii_hexdigit());
    Waiver {
        pattern: allow.pattern.clone(),
        who: Some(request.author.clone()),
        reason: allow.reason.clone(),
        only: (!is_id).then(|| stood.clone()),
    }
}
