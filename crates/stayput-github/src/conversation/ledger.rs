//! What the summary's hidden line remembers, so that a waiver covers only what stood when it was
//! written. Keeping it on GitHub lets a workflow step, which has no database, honour it too.
//!
//! Moments are told by comment ids, which only grow, since times are exact only to the second.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::digest::Digest;

/// Of the findings' ids. It leaves most of the comment to its text.
const MAX_LISTED_BYTES: usize = 20_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    /// The last command that was there when the summary was written.
    pub seen: u64,
    /// The comments whose waivers were granted, each with a digest of its patterns.
    pub granted: BTreeMap<u64, Digest>,
    /// Each finding's id, with the last command from before it stood.
    stood: BTreeMap<String, u64>,
    /// Findings that were too many to list. They count as having stood only all together.
    unlisted: Option<(Digest, u64)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    seen: u64,
    granted: BTreeMap<u64, Digest>,
    stood: BTreeMap<u64, String>,
    unlisted: Option<(Digest, u64)>,
}

impl Ledger {
    /// A damaged ledger is an empty one, which grants nothing.
    pub fn parse(payload: &str) -> Ledger {
        let Written { seen, granted, stood, unlisted } =
            serde_json::from_str(payload).unwrap_or_default();
        let each = |(after, ids): (&u64, &String)| {
            ids.split_whitespace().map(|id| (id.to_owned(), *after)).collect::<Vec<_>>()
        };
        Ledger { seen, granted, stood: stood.iter().flat_map(each).collect(), unlisted }
    }

    pub fn payload(&self) -> String {
        let (mut stood, mut bytes) = (BTreeMap::<_, String>::new(), 0);
        let (listed, rest): (Vec<_>, Vec<_>) = self.stood.iter().partition(|(id, _)| {
            bytes += id.len() + 1;
            bytes <= MAX_LISTED_BYTES
        });
        for (id, after) in listed {
            stood.entry(*after).or_default().extend([" ", id]);
        }
        let ids: BTreeSet<_> = rest.iter().map(|(id, _)| id).collect();
        let latest = rest.iter().map(|(_, after)| **after).max();
        let unlisted = latest.map(|after| (Digest::of(ids), after)).or(self.unlisted);
        let written = Written { seen: self.seen, granted: self.granted.clone(), stood, unlisted };
        serde_json::to_string(&written).unwrap_or_default()
    }

    /// Takes each standing finding's id with the last command that came before it, for use if the
    /// finding is new. Those that are absent are forgotten only once every plan has been read.
    pub fn record(&mut self, standing: BTreeMap<&str, u64>, is_complete: bool) {
        let new: BTreeSet<_> =
            standing.keys().filter(|id| !self.stood.contains_key(**id)).collect();
        let recalled = self.unlisted.filter(|(digest, _)| *digest == Digest::of(&new));
        for id in new {
            self.stood.insert((*id).to_owned(), recalled.map_or(standing[id], |(_, after)| after));
        }
        if is_complete {
            self.stood.retain(|id, _| standing.contains_key(id.as_str()));
            self.unlisted = None;
        }
    }

    /// The ids of the findings that stood when a command was written.
    pub fn before(&self, command: u64) -> BTreeSet<String> {
        self.stood.iter().filter(|(_, after)| **after < command).map(|(id, _)| id.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(ledger: &Ledger, ids: &[String], last_command: u64, is_complete: bool) -> Ledger {
        let mut ledger = Ledger::parse(&ledger.payload());
        ledger.record(ids.iter().map(|id| (id.as_str(), last_command)).collect(), is_complete);
        ledger
    }

    #[test]
    fn thousands_of_findings_fit_and_keep_their_standing() {
        let mut ids: Vec<_> = (0..10_000).map(|number| format!("{number:06x}")).collect();
        let first = rewritten(&Ledger::default(), &ids, 0, true);
        assert!(first.payload().len() < MAX_LISTED_BYTES + 200);
        let waiting = rewritten(&first, &[], 7, false);
        assert_eq!(rewritten(&waiting, &ids, 7, true).before(7).len(), 10_000);

        ids.push("ffffff".to_owned());
        assert!(!rewritten(&first, &ids, 7, true).before(7).contains("ffffff"));
    }
}
