//! A pull request, built by hand or read from the corpus.

use serde_json::{Value, json};
use stayput_analysis::waiver::Pattern;
use stayput_analysis::{Analysis, Choices, Input, PlanInput, Settings, analyze, apply_edits};
use stayput_terraform::{Plan, Tree};

#[derive(Clone, Default)]
pub struct Change {
    /// The name, the root and the JSON of each.
    pub plans: Vec<(String, Option<String>, String)>,
    pub base: Vec<(String, String)>,
    pub head: Vec<(String, String)>,
    pub settings: String,
    pub allow: Vec<&'static str>,
    pub forget: Vec<&'static str>,
    pub pairs: Vec<(&'static str, &'static str)>,
}

impl Change {
    pub fn of(entries: impl IntoIterator<Item = Value>) -> Self {
        Change::default().plan("main", ".", entries, json!({}))
    }

    /// `extra` is laid over the plan's top level.
    pub fn plan(
        mut self,
        name: &str,
        root: &str,
        entries: impl IntoIterator<Item = Value>,
        extra: Value,
    ) -> Self {
        let mut plan = json!({
            "format_version": "1.2", "terraform_version": "1.15.5", "complete": true, "errored": false,
            "resource_changes": Vec::from_iter(entries),
        });
        plan.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        self.plans.push((name.to_owned(), Some(root.to_owned()), plan.to_string()));
        self
    }

    pub fn file(mut self, path: &str, base: &str, head: &str) -> Self {
        for (files, text) in [(&mut self.base, base), (&mut self.head, head)] {
            files.extend((!text.is_empty()).then(|| (path.to_owned(), text.to_owned())));
        }
        self
    }

    pub fn analyze(&self) -> Analysis {
        let plans: Vec<_> = (self.plans.iter())
            .map(|(name, root, json)| PlanInput {
                name: name.clone(),
                root: root.clone(),
                plan: Plan::parse(json).unwrap(),
                exposed: false,
            })
            .collect();
        let [head, base] =
            [&self.head, &self.base].map(|files| (!files.is_empty()).then(|| tree(files)));
        let settings = Settings::parse(&self.settings).unwrap();
        let choices = Choices {
            forget: self.forget.iter().map(|address| address.parse().unwrap()).collect(),
            pairs: self
                .pairs
                .iter()
                .map(|(from, to)| (from.parse().unwrap(), to.parse().unwrap()))
                .collect(),
        };
        let waivers = self.allow.iter().map(|pattern| pattern.parse::<Pattern>().unwrap().into());
        analyze(&Input {
            waivers: &Vec::from_iter(waivers),
            head: head.as_ref(),
            base: base.as_ref(),
            choices,
            ..Input::new(&plans, &settings)
        })
        .unwrap()
    }

    /// The same change after `fix`, still with its old plans.
    pub fn fixed(&self) -> Change {
        let mut fixed = self.clone();
        for (path, text) in apply_edits(&tree(&self.head), &self.analyze().edits) {
            fixed.head.retain(|(other, _)| *other != path);
            fixed.head.push((path, text));
        }
        fixed
    }

    pub fn text(&self, path: &str) -> &str {
        self.head.iter().find(|(other, _)| other == path).map_or("", |(_, text)| text)
    }

    /// `FROM -> TO` for each move, sorted.
    pub fn moves(&self) -> Vec<String> {
        let findings = self.analyze().findings;
        let mut moves: Vec<_> = findings
            .iter()
            .flat_map(|it| &it.moves)
            .map(|it| format!("{} -> {}", it.from, it.to))
            .collect();
        moves.sort();
        moves
    }

    /// `SEVERITY RULE` for each finding.
    pub fn findings(&self) -> Vec<String> {
        self.analyze()
            .findings
            .iter()
            .map(|it| format!("{} {}", it.severity.name(), it.rule.name))
            .collect()
    }

    /// Every sentence of every finding.
    pub fn words(&self) -> String {
        let findings = self.analyze().findings;
        findings
            .iter()
            .flat_map(|it| [&it.message].into_iter().chain(&it.details))
            .map(|it| format!("{it}\n"))
            .collect()
    }
}

fn tree(files: &[(String, String)]) -> Tree {
    files.iter().cloned().collect()
}

/// An entry of `resource_changes`. The string `"?"` in `after` stands for an unknown attribute.
pub fn entry(address: &str, actions: &[&str], before: Value, mut after: Value) -> Value {
    let members = after.as_object().into_iter().flatten();
    let unknown: serde_json::Map<_, _> =
        members.filter(|(_, it)| *it == "?").map(|(name, _)| (name.clone(), true.into())).collect();
    after
        .as_object_mut()
        .into_iter()
        .for_each(|members| members.retain(|name, _| !unknown.contains_key(name)));
    json!({"address": address, "change": {"actions": actions, "before": before, "after": after, "after_unknown": unknown}})
}

pub fn delete(address: &str, before: Value) -> Value {
    entry(address, &["delete"], before, Value::Null)
}

pub fn create(address: &str, after: Value) -> Value {
    entry(address, &["create"], Value::Null, after)
}

/// The destroy and the create of one named object.
pub fn recreate(from: &str, to: &str, name: &str) -> [Value; 2] {
    [
        delete(from, json!({"name": name, "id": format!("id-{name}")})),
        create(to, json!({"name": name, "id": "?"})),
    ]
}
