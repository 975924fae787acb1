//! The pull requests in `corpus/`, which real Terraform planned.

use std::collections::BTreeSet;
use std::fs;
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde_json::{Value, json};
use stayput_analysis::{Severity, Verdict};

use crate::change::Change;

pub struct Case {
    name: String,
    spec: Value,
    truth: Value,
    pub change: Change,
}

fn directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../corpus")
}

pub fn case(name: &str) -> Case {
    load(&directory().join(name))
}

pub fn cases() -> Vec<Case> {
    let corpus = directory();
    let folders =
        BTreeSet::from_iter(fs::read_dir(corpus).unwrap().map(|entry| entry.unwrap().path()));
    let cases: Vec<_> =
        folders.iter().filter(|folder| folder.is_dir()).map(|folder| load(folder)).collect();
    assert!(cases.len() > 50);
    cases
}

fn load(folder: &Path) -> Case {
    let json = |name: &str| {
        serde_json::from_slice::<Value>(&fs::read(folder.join(name)).unwrap()).unwrap()
    };
    let spec = json("case.json");
    let stacks = spec.get("stacks").cloned().unwrap_or(json!([{"name": "main"}]));
    let plans = stacks.as_array().unwrap().iter().filter_map(|stack| {
        let name = stack["name"].as_str().unwrap();
        let file = fs::File::open(folder.join(format!("plans/{name}.json.gz"))).ok()?;
        Some((
            name.to_owned(),
            Some(stack["root"].as_str().unwrap_or(".").to_owned()),
            read_to_string(GzDecoder::new(file)).unwrap(),
        ))
    });
    let change = Change {
        plans: plans.collect(),
        base: files(&folder.join("base")),
        head: files(&folder.join("head")),
        ..Change::default()
    };
    Case {
        name: folder.file_name().unwrap().display().to_string(),
        truth: json("truth.json"),
        spec,
        change,
    }
}

fn files(top: &Path) -> Vec<(String, String)> {
    let (mut found, mut pending): (_, Vec<PathBuf>) = (Vec::new(), vec![top.to_owned()]);
    while let Some(path) = pending.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => pending.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => {
                let name = path.strip_prefix(top).unwrap().display().to_string().replace('\\', "/");
                found.push((name, fs::read_to_string(&path).unwrap()));
            }
        }
    }
    found
}

impl Case {
    /// The moves that Terraform makes on one side: `head` or `fixed`.
    fn true_moves(&self, side: &str) -> BTreeSet<String> {
        let moves = self
            .truth
            .as_object()
            .unwrap()
            .values()
            .flat_map(|sides| sides[side]["moves"].as_array().unwrap());
        moves
            .map(|pair| format!("{} -> {}", pair[0].as_str().unwrap(), pair[1].as_str().unwrap()))
            .collect()
    }
}

#[test]
fn every_move_is_found_and_none_is_wrong() {
    for case in cases() {
        let (offered, right) = (BTreeSet::from_iter(case.change.moves()), case.true_moves("fixed"));
        assert_eq!(&offered - &right, BTreeSet::new(), "wrong in {}", case.name);
        if case.spec["fix_optional"] != true {
            assert_eq!(
                &(&right - &case.true_moves("head")) - &offered,
                BTreeSet::new(),
                "missed in {}",
                case.name
            );
        }
    }
}

#[test]
fn no_move_is_wrong_without_the_source() {
    for case in cases() {
        let plans_alone = Change { plans: case.change.plans.clone(), ..Change::default() };
        assert_eq!(
            &BTreeSet::from_iter(plans_alone.moves()) - &case.true_moves("fixed"),
            BTreeSet::new(),
            "{}",
            case.name
        );
    }
}

/// The plan's configuration is all that there is of a remote module, and it lacks the locals.
#[test]
fn moves_into_a_module_are_found_without_its_source() {
    for name in ["moves-aws-vpc-module-adopted", "moves-azure-role-matrix"] {
        let case = case(name);
        let plans_alone = Change { plans: case.change.plans.clone(), ..Change::default() };
        assert_eq!(BTreeSet::from_iter(plans_alone.moves()), case.true_moves("fixed"), "{name}");
    }
}

#[test]
fn verdicts_and_rules_are_as_labelled_and_no_secret_is_kept() {
    for case in cases() {
        let analysis = case.change.analyze();
        assert_eq!(
            analysis.verdict == Verdict::Pass,
            case.spec["verdict"] == "pass",
            "{}",
            case.name
        );
        for wanted in case.spec["findings"].as_array().unwrap() {
            let rules: Vec<_> = wanted["rule"].as_str().unwrap().split('|').collect();
            assert!(
                analysis.findings.iter().any(|it| rules.contains(&it.rule.name)),
                "{} lacks {wanted}",
                case.name
            );
        }
        let destroys: usize = analysis.plans.iter().map(|plan| plan.destroys).sum();
        assert_eq!(
            analysis.findings.iter().map(|it| it.destroys).sum::<usize>(),
            destroys,
            "each once in {}",
            case.name
        );
        let everything = format!("{analysis:?}");
        for secret in case.spec["secrets"].as_array().into_iter().flatten() {
            assert!(!everything.contains(secret.as_str().unwrap()), "{} leaks", case.name);
        }
    }
}

#[test]
fn fixes_parse_and_a_second_run_changes_nothing() {
    for case in cases() {
        let again = case.change.fixed().analyze();
        assert_eq!((again.unparsed, again.edits), (vec![], vec![]), "{}", case.name);
    }
}

#[test]
fn the_source_alone_never_fails_a_harmless_change() {
    for case in cases().into_iter().filter(|case| case.spec["verdict"] == "pass") {
        let findings = Change { plans: Vec::new(), ..case.change }.analyze().findings;
        assert!(
            findings.iter().all(|finding| finding.severity < Severity::Error),
            "{}: {findings:?}",
            case.name
        );
    }
}
