//! Plans generated scenarios with Terraform and OpenTofu, many to a run, and compares with the model.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use stayput_analysis::model::{self, Flaw};
use stayput_terraform::plan::Tool;
use stayput_terraform::{Address, Key, Plan};
use tempfile::TempDir;

use crate::generate::{Scenario, declaration};

const SCENARIOS_PER_RUN: usize = 40;
const COPIES: u64 = 200;

#[test]
#[ignore = "needs terraform"]
fn terraform_agrees() {
    compare(Tool::Terraform);
}

#[test]
#[ignore = "needs tofu"]
fn opentofu_agrees() {
    compare(Tool::OpenTofu);
}

#[derive(Debug, PartialEq)]
enum Outcome {
    /// Only the objects that move, relative to the scenario's module.
    Moves(BTreeMap<Address, Address>),
    Refused(BTreeSet<Flaw>),
}

fn predict(scenario: &Scenario, tool: Tool) -> Outcome {
    let stored = Vec::from_iter(&scenario.stored);
    match model::simulate(&scenario.statements, &stored, &scenario.declared(), tool) {
        Ok(landings) => {
            let ends = stored.into_iter().cloned().zip(landings.into_iter().map(|it| it.address));
            let moves = ends.filter(|(from, to)| from != to);
            Outcome::Moves(moves.map(|(from, to)| (from[1..].into(), to[1..].into())).collect())
        }
        Err(flaws) => {
            let mut reasons = BTreeSet::from_iter(flaws.iter().map(|flaw| flaw.reason));
            // The tools look for cycles only when nothing else is wrong.
            if reasons.len() > 1 {
                reasons.remove(&Flaw::Cycle);
            }
            Outcome::Refused(reasons)
        }
    }
}

/// `MODEL_ROUNDS` sets how long to go on.
#[expect(clippy::print_stderr, reason = "each mismatch is shown with its scenario")]
fn compare(tool: Tool) {
    let rounds = env::var("MODEL_ROUNDS").map_or(4, |rounds| rounds.parse().unwrap());
    let mut seeds = 0..;
    let (mut mismatches, mut unordered) = (0, 0);
    let is_valid: fn(&Outcome) -> bool = |it| matches!(it, Outcome::Moves(_));
    let has_moves = |it: &Outcome| matches!(it, Outcome::Moves(moves) if moves.len() > 1);
    let is_cyclic = |it: &Outcome| *it == Outcome::Refused([Flaw::Cycle].into());
    let is_flawed =
        |it: &Outcome| matches!(it, Outcome::Refused(flaws) if !flaws.contains(&Flaw::Cycle));
    // One refusal hides what else a run would show, so each run holds one kind of outcome.
    for wanted in [is_valid, has_moves, has_moves, is_cyclic, is_flawed].repeat(rounds) {
        let predicted = seeds.by_ref().map(Scenario::new).map(|it| (predict(&it, tool), it));
        let (predictions, scenarios): (Vec<_>, Vec<_>) =
            predicted.filter(|(outcome, _)| wanted(outcome)).take(SCENARIOS_PER_RUN).unzip();
        let mut observed = Lab::new(tool, &scenarios).observe();
        let is_refused = !observed.values().all(is_valid);
        for (scenario, predicted) in scenarios.iter().zip(predictions) {
            let observed = take(&mut observed, scenario);
            let is_hidden = is_refused && is_valid(&observed) && is_valid(&predicted);
            if observed == predicted || is_hidden {
                continue;
            }
            if can_happen(&predicted, scenario.seed, tool) {
                unordered += 1;
            } else {
                mismatches += 1;
                eprintln!("{scenario:?}\nmodel: {predicted:?}\ntool:  {observed:?}\n");
            }
        }
    }
    eprintln!("{tool:?}: {mismatches} scenarios differ, and {unordered} agree only in some runs");
    assert_eq!(mismatches, 0);
}

fn take(observed: &mut BTreeMap<String, Outcome>, scenario: &Scenario) -> Outcome {
    observed.remove(scenario.top[0].name()).unwrap_or(Outcome::Moves(BTreeMap::new()))
}

/// The tools run some statements in random order, so one of many copies has to agree.
fn can_happen(predicted: &Outcome, seed: u64, tool: Tool) -> bool {
    let copies = Vec::from_iter((0..COPIES).map(|number| Scenario::numbered(seed, number)));
    let mut observed = Lab::new(tool, &copies).observe();
    copies.iter().any(|copy| take(&mut observed, copy) == *predicted)
}

struct Lab {
    program: &'static str,
    directory: TempDir,
}

impl Lab {
    fn new(tool: Tool, scenarios: &[Scenario]) -> Lab {
        let program = if tool == Tool::OpenTofu { "tofu" } else { "terraform" };
        let lab = Lab { program, directory: TempDir::new().unwrap() };
        let write = |path: PathBuf, text: String| {
            let path = lab.directory.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };
        write(
            "main.tf".into(),
            scenarios.iter().map(|it| declaration(&it.top[0], &[None])).collect(),
        );
        for (module, text) in scenarios.iter().flat_map(Scenario::sources) {
            write(module.iter().map(|call| call.name()).chain(["main.tf"]).collect(), text);
        }
        write("terraform.tfstate".into(), state(scenarios).to_string());
        lab
    }

    fn run(&self, arguments: &[&str]) -> String {
        let mut command = Command::new(self.program);
        command.args(arguments).current_dir(&self.directory).env("CHECKPOINT_DISABLE", "1");
        let output = command.output().expect("the tool should be on PATH");
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() || arguments[0] == "plan", "{complaint}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// By the scenario's name. One in which nothing happens is left out.
    fn observe(&self) -> BTreeMap<String, Outcome> {
        self.run(&["get"]);
        let mut flaws = BTreeMap::<String, BTreeSet<Flaw>>::new();
        for line in self.run(&["plan", "-json", "-refresh=false", "-out=plan"]).lines() {
            let diagnostic = &serde_json::from_str::<Value>(line).unwrap()["diagnostic"];
            if diagnostic["severity"] == "error" {
                let (scenario, flaw) = flaw(diagnostic);
                flaws.entry(scenario).or_default().insert(flaw);
            }
        }
        if !flaws.is_empty() {
            return flaws.into_iter().map(|(name, it)| (name, Outcome::Refused(it))).collect();
        }
        let json = self.run(&["show", "-json", "plan"]);
        let mut moves = BTreeMap::<String, BTreeMap<_, _>>::new();
        for change in Plan::parse(&json).unwrap().changes {
            if let Some(from) = change.previous_address {
                let of_scenario = moves.entry(from[0].name().to_owned()).or_default();
                of_scenario.insert(from[1..].into(), change.address[1..].into());
            }
        }
        moves.into_iter().map(|(name, it)| (name, Outcome::Moves(it))).collect()
    }
}

fn flaw(diagnostic: &Value) -> (String, Flaw) {
    let detail = diagnostic["detail"].as_str().unwrap();
    let flaw = match diagnostic["summary"].as_str().unwrap() {
        "Redundant move statement" => Flaw::SameEnds,
        "Moved object still exists" => Flaw::StillDeclared,
        "Ambiguous move statements" if detail.contains("only one destination") => {
            Flaw::SharedSource
        }
        "Ambiguous move statements" => Flaw::SharedTarget,
        "Cyclic dependency in move statements" => Flaw::Cycle,
        _ => panic!("{diagnostic}"),
    };
    let after_call = detail.split_once("module.s").unwrap_or_else(|| panic!("{diagnostic}")).1;
    (format!("s{}", String::from_iter(after_call.chars().take_while(char::is_ascii_digit))), flaw)
}

fn state(scenarios: &[Scenario]) -> Value {
    let mut resources = BTreeMap::<Address, Vec<Value>>::new();
    for object in scenarios.iter().flat_map(|scenario| &scenario.stored) {
        let mut instance = json!({"schema_version": 0, "attributes": {"id": object.to_string()}});
        match object.key() {
            Some(Key::Index(index)) => instance["index_key"] = json!(index),
            Some(Key::Name(name)) => instance["index_key"] = json!(name.as_str()),
            None => {}
        }
        resources.entry(object.with_key(None)).or_default().push(instance);
    }
    let resource = |(address, instances): (Address, _)| {
        json!({
            "module": Address::from(address.parent()).to_string(),
            "mode": "managed",
            "type": address.kind(),
            "name": address.last().unwrap().name(),
            "provider": "provider[\"terraform.io/builtin/terraform\"]",
            "instances": instances,
        })
    };
    let resources = Vec::from_iter(resources.into_iter().map(resource));
    json!({"version": 4, "terraform_version": "1.6.0", "serial": 1, "lineage": "model", "resources": resources})
}
