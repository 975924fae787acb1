//! The right answer to a generated pull request, and whether stayput gave it.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::reference;

pub struct Answer {
    pub rules: BTreeSet<String>,
    /// Plan, from and to.
    pub moves: BTreeSet<(String, String, String)>,
    /// Plan and address.
    pub destroys: BTreeSet<(String, String)>,
}

#[derive(Deserialize)]
struct Report {
    findings: Vec<Finding>,
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Finding {
    rule: String,
    severity: String,
    plan: Option<String>,
    addresses: Vec<String>,
}

#[derive(Deserialize)]
struct Move {
    plan: String,
    from: String,
    to: String,
}

fn none_of<T: Debug>(what: &str, faults: impl Iterator<Item = T>) -> Result<()> {
    let faults: Vec<_> = faults.collect();
    ensure!(faults.is_empty(), "{} {what}, such as {:?}", faults.len(), faults[0]);
    Ok(())
}

fn exactly<T: Ord + Debug>(expected: &BTreeSet<T>, offered: Vec<T>) -> Result<()> {
    let count = offered.len();
    let offered = BTreeSet::from_iter(offered);
    ensure!(offered.len() == count, "{} repeated moves", count - offered.len());
    none_of("wrong moves", offered.difference(expected))?;
    none_of("missed moves", expected.difference(&offered))
}

impl Answer {
    /// Judges the output of `check --format json`.
    pub fn judge_report(&self, json: &[u8]) -> Result<()> {
        let Report { findings, moves } = serde_json::from_slice(json)?;
        exactly(
            &self.moves,
            moves.into_iter().map(|Move { plan, from, to }| (plan, from, to)).collect(),
        )?;
        let (mut rules, mut named) = (BTreeSet::new(), BTreeSet::new());
        for Finding { rule, severity, plan, addresses } in findings {
            rules.extend((severity != "note").then_some(rule));
            named.extend(
                addresses.into_iter().map(|address| (plan.clone().unwrap_or_default(), address)),
            );
        }
        none_of("unreported destroys", self.destroys.difference(&named))?;
        ensure!(rules == self.rules, "reported {rules:?} in place of {:?}", self.rules);
        Ok(())
    }

    /// Judges the tree that `fix` left, for a shape that has no `moved` block and needs one per object.
    pub fn judge_fix(&self, tree: &Path) -> Result<()> {
        let mut written = Vec::new();
        reference::parse_tree(tree, |body| {
            written.extend(body.get_blocks("moved").map(|block| {
                ["from", "to"].map(|end| {
                    block.body.get_attribute(end).map(|end| end.value.to_string().trim().to_owned())
                })
            }));
        })?;
        exactly(
            &self
                .moves
                .iter()
                .map(|(_, from, to)| [Some(from.clone()), Some(to.clone())])
                .collect(),
            written,
        )
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_exact_report_is_accepted() {
        let answer = Answer {
            rules: ["key-change".into()].into(),
            moves: [("p".into(), "a".into(), "b".into())].into(),
            destroys: [("p".into(), "a".into())].into(),
        };
        let fault = |rule: &str, address: &str, targets: &[&str]| {
            let moves: Vec<_> =
                targets.iter().map(|to| json!({ "plan": "p", "from": "a", "to": to })).collect();
            let finding =
                json!({ "rule": rule, "severity": "error", "plan": "p", "addresses": [address] });
            let report = json!({ "findings": [finding], "moves": moves }).to_string();
            answer.judge_report(report.as_bytes()).err().map(|fault| fault.to_string())
        };
        assert_eq!(fault("key-change", "a", &["b"]), None);
        assert!(fault("key-change", "a", &["c"]).unwrap().starts_with("1 wrong moves"));
        assert!(fault("key-change", "a", &[]).unwrap().starts_with("1 missed moves"));
        assert!(fault("key-change", "a", &["b", "b"]).unwrap().starts_with("1 repeated moves"));
        assert!(fault("key-change", "x", &["b"]).unwrap().starts_with("1 unreported destroys"));
        assert!(fault("missed-move", "a", &["b"]).unwrap().starts_with("reported"));
    }
}
