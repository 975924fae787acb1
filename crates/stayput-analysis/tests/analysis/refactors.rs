//! Random refactors of recorded objects, with edits, decoys, twins and real deletions among them.

use std::collections::{BTreeMap, BTreeSet};

use rand::prelude::*;
use serde_json::{Value, json};

use crate::change::{Change, create, delete};
use crate::corpus;

/// The recorded objects that go by a name, one of each type.
fn recorded() -> Vec<(String, Value)> {
    let mut by_type = BTreeMap::new();
    for (_, _, text) in corpus::cases().into_iter().flat_map(|case| case.change.plans) {
        let plan: Value = serde_json::from_str(&text).unwrap();
        for entry in plan["resource_changes"].as_array().into_iter().flatten() {
            let (kind, before) = (entry["type"].as_str().unwrap(), &entry["change"]["before"]);
            if kind.starts_with("aws_")
                && before["name"].is_string()
                && before["tags_all"].is_object()
            {
                by_type.insert(kind.to_owned(), before.clone());
            }
        }
    }
    assert!(by_type.len() >= 5);
    by_type.into_iter().collect()
}

/// How a side spells the address of one member of a group.
#[derive(Clone, Copy)]
enum Layout {
    Blocks,
    Count,
    ForEach,
    ModuleCalls,
    KeyedModule,
}

const LAYOUTS: [Layout; 5] =
    [Layout::Blocks, Layout::Count, Layout::ForEach, Layout::ModuleCalls, Layout::KeyedModule];

impl Layout {
    /// The module call, the block's name and the whole address.
    fn place(
        self,
        side: &str,
        kind: &str,
        position: usize,
        word: &str,
    ) -> (Option<String>, String, String) {
        let (call, call_key, name, key) = match self {
            Layout::Blocks => (None, String::new(), format!("{side}{word}"), String::new()),
            Layout::Count => (None, String::new(), format!("{side}s"), format!("[{position}]")),
            Layout::ForEach => (None, String::new(), format!("{side}s"), format!("[\"{word}\"]")),
            Layout::ModuleCalls => {
                (Some(format!("{side}{word}")), String::new(), "this".to_owned(), String::new())
            }
            Layout::KeyedModule => (
                Some(format!("{side}s")),
                format!("[\"{word}\"]"),
                "this".to_owned(),
                String::new(),
            ),
        };
        let module =
            call.as_ref().map(|call| format!("module.{call}{call_key}.")).unwrap_or_default();
        let address = format!("{module}{kind}.{name}{key}");
        (call, name, address)
    }
}

struct Refactor {
    entries: Vec<Value>,
    configuration: Value,
    right: BTreeSet<String>,
    /// The moves that the plan alone decides.
    decided: BTreeSet<String>,
}

/// Each group is a named parent, a child with nothing but a reference to it, and a password like all the others.
fn refactor(rng: &mut StdRng, (kind, template): &(String, Value)) -> Refactor {
    let (from, to) = (*LAYOUTS.choose(rng).unwrap(), *LAYOUTS.choose(rng).unwrap());
    let size = *[1, 2, 3, 6, 30].choose(rng).unwrap();
    let mut positions: Vec<usize> = (0..size).collect();
    positions.shuffle(rng);
    let mut refactor = Refactor {
        entries: Vec::new(),
        configuration: json!({}),
        right: BTreeSet::new(),
        decided: BTreeSet::new(),
    };
    let mut blocks: BTreeMap<Option<String>, BTreeMap<String, Value>> = BTreeMap::new();
    for (number, position) in positions.into_iter().enumerate() {
        let [old_word, new_word] = [(); 2].map(|()| format!("w{:08x}", rng.random::<u32>()));
        let (id, is_decoy) = (format!("id-{old_word}"), rng.random_bool(0.3));
        let (mut before, mut after) = (template.clone(), template.clone());
        (before["name"], before["id"], before["arn"]) =
            (format!("service-{number}").into(), id.clone().into(), Value::Null);
        after["name"] = format!("service-{number}{}", if is_decoy { "b" } else { "" }).into();
        (after["id"], after["arn"]) = ("?".into(), "?".into());
        if rng.random_bool(0.3) {
            after["tags"] = json!({"team": new_word});
        }
        let members = [
            (kind.as_str(), before, after),
            (
                "acme_widget",
                json!({"id": format!("c-{old_word}"), "parent_id": id}),
                json!({"id": "?", "parent_id": "?"}),
            ),
            (
                "random_password",
                json!({"length": 24, "result": old_word}),
                json!({"length": 24, "result": "?"}),
            ),
        ];
        for (member, before, after) in members {
            let old = from.place("old", member, number, &old_word).2;
            let (call, name, new) = to.place("new", member, position, &new_word);
            refactor.entries.extend([delete(&old, before), create(&new, after)]);
            let key = if matches!(to, Layout::Count) { "count.index" } else { "each.key" };
            let references = match to {
                Layout::Count | Layout::ForEach => json!([format!("{kind}.{name}"), key]),
                _ => json!([format!("{kind}.{name}.id"), format!("{kind}.{name}")]),
            };
            let expressions = if member == "acme_widget" {
                json!({"parent_id": {"references": references}})
            } else {
                json!({})
            };
            let label = format!("{member}.{name}");
            blocks
                .entry(call)
                .or_default()
                .insert(label.clone(), json!({"address": label, "expressions": expressions}));
            let pair = (!is_decoy).then(|| format!("{old} -> {new}"));
            refactor.decided.extend(pair.clone().filter(|_| member != "random_password"));
            refactor.right.extend(pair);
        }
    }
    for (call, resources) in blocks {
        let root = &mut refactor.configuration["root_module"];
        let module =
            if let Some(call) = call { &mut root["module_calls"][call]["module"] } else { root };
        module["resources"] = resources.into_values().collect();
    }
    refactor
}

#[test]
fn random_refactors_give_no_wrong_pair_and_one_answer_in_any_order() {
    let templates = recorded();
    for seed in 0..300 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let template = templates.choose(rng).unwrap();
        let Refactor { mut entries, configuration, right, decided } = refactor(rng, template);
        let plan = |entries: &[Value]| {
            Change::default().plan(
                "main",
                ".",
                entries.to_vec(),
                json!({"configuration": configuration}),
            )
        };
        let offered = plan(&entries).moves();
        let found = BTreeSet::from_iter(offered.clone());
        assert_eq!(&found - &right, BTreeSet::new(), "wrong with seed {seed}");
        assert_eq!(&decided - &found, BTreeSet::new(), "missed with seed {seed}");
        entries.shuffle(rng);
        assert_eq!(plan(&entries).moves(), offered, "order matters with seed {seed}");
    }
}

#[test]
fn mangled_plans_neither_panic_nor_show_a_value() {
    const PLANTED: &str = "planted-secret-value";
    fn mangle(rng: &mut StdRng, value: &mut Value, is_value: bool) {
        match value {
            _ if is_value && rng.random_bool(0.02) => {
                *value = [
                    json!(null),
                    json!([]),
                    json!({}),
                    json!(true),
                    json!([[PLANTED]]),
                    json!(PLANTED),
                ]
                .choose(rng)
                .unwrap()
                .clone();
            }
            Value::Array(items) => {
                items.retain(|_| !rng.random_bool(0.03));
                items.iter_mut().for_each(|item| mangle(rng, item, is_value));
            }
            Value::Object(members) => {
                for (name, member) in members.iter_mut().filter(|(name, _)| *name != "actions") {
                    let holds_values = ["before", "after", "after_unknown", "expressions"]
                        .contains(&name.as_str());
                    mangle(rng, member, is_value || holds_values);
                }
            }
            _ => {}
        }
    }
    let rng = &mut StdRng::seed_from_u64(7);
    for case in corpus::cases() {
        let mut change = case.change;
        for (_, _, text) in &mut change.plans {
            let mut plan: Value = serde_json::from_str(text).unwrap();
            mangle(rng, &mut plan, false);
            *text = plan.to_string();
        }
        assert!(!change.words().contains(PLANTED));
    }
}
