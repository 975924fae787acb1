//! Permission for a finding to stand.

mod pattern;
#[cfg(test)]
mod tests;
mod wildcard;

use std::collections::BTreeSet;

use stayput_terraform::Address;

pub use pattern::{Pattern, PatternError};
pub(crate) use wildcard::Wildcard;

use crate::Finding;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiver {
    pub pattern: Pattern,
    /// The login of whoever gave it; `None` on the command line.
    pub who: Option<String>,
    pub reason: String,
    /// The ids of the findings that it is limited to: those that stood when a comment was written.
    pub only: Option<BTreeSet<String>>,
}

impl From<Pattern> for Waiver {
    fn from(pattern: Pattern) -> Self {
        Waiver { pattern, who: None, reason: String::new(), only: None }
    }
}

impl Waiver {
    /// Whether it covers the finding, or a part of it.
    pub fn matches(&self, finding: &Finding) -> bool {
        self.only.as_ref().is_none_or(|ids| ids.contains(&finding.id))
            && self.pattern.matches(finding)
    }
}

/// The addresses that a pattern is held against: what the finding destroys, or else all that it names.
fn subjects(finding: &Finding) -> &[Address] {
    let destroyed = finding.addresses.get(..finding.destroys).filter(|it| !it.is_empty());
    destroyed.unwrap_or(&finding.addresses)
}

/// Waives a finding only if every loss that is not incidental is covered, by one waiver or by several.
pub(crate) fn apply(waivers: &[Waiver], findings: &mut [Finding]) {
    for finding in findings {
        let matching: Vec<_> = waivers.iter().filter(|waiver| waiver.matches(finding)).collect();
        let is_covered = |address| {
            matching.iter().any(|waiver| waiver.pattern.covers(finding.root.as_deref(), address))
        };
        let by_id = matching.iter().find(|waiver| waiver.pattern.id().is_some());
        let mut losses = finding.addresses.iter().take(finding.destroys - finding.incidental);
        let by_address = matching.first().filter(|_| losses.all(is_covered));
        if let Some(&waiver) = by_id.or(by_address) {
            finding.waiver = Some(waiver.clone());
        }
    }
}
