//! The plan that Terraform would print. It is streamed, since it reaches hundreds of megabytes.

use std::collections::{BTreeMap, HashMap};
use std::io::{Result, Write};
use std::net::Ipv4Addr;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Attributes, Object, Root, source};

/// What a provider adds to a type's arguments. `{name}`, `{serial}` and `{ip}` are filled in for each object.
#[derive(Deserialize)]
struct Kind {
    id: Value,
    defaults: Attributes,
    /// What the state holds for arguments that the plan shows as null.
    #[serde(default)]
    unset: Attributes,
    computed: Attributes,
}

static KINDS: LazyLock<HashMap<String, Kind>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("kinds.json")).expect("kinds.json is valid")
});

/// The stored state, by address.
type State<'a> = BTreeMap<String, Object<'a>>;

pub(super) struct Change<'a> {
    pub before: Option<Object<'a>>,
    pub after: Option<Object<'a>>,
}

impl Change<'_> {
    /// No shape edits an object in place: arguments that differ at one address force a replacement.
    fn keeps(&self) -> bool {
        self.before
            .zip(self.after)
            .is_some_and(|(old, new)| old.instance.arguments == new.instance.arguments)
    }

    pub fn destroys(&self) -> bool {
        self.before.is_some() && !self.keeps()
    }
}

fn state(root: &Root) -> State<'_> {
    root.base.objects().map(|object| (object.address(), object)).collect()
}

pub(super) fn changes(root: &Root) -> Vec<Change<'_>> {
    let origins: HashMap<_, _> = root.head.moved.iter().map(|(from, to)| (to, from)).collect();
    let mut unclaimed = state(root);
    let mut changes = Vec::new();
    for new in root.head.objects() {
        let address = new.address();
        let before =
            unclaimed.remove(&address).or_else(|| unclaimed.remove(*origins.get(&address)?));
        changes.push(Change { before, after: Some(new) });
    }
    changes.extend(unclaimed.into_values().map(|old| Change { before: Some(old), after: None }));
    changes.sort_by_cached_key(|change| change.after.or(change.before).map(Object::address));
    changes
}

impl Object<'_> {
    fn kind(self) -> &'static Kind {
        &KINDS[self.block.kind]
    }

    fn fill(self, template: &Value) -> Value {
        let Some(text) = template.as_str() else { return template.clone() };
        let name = self.instance.arguments.get("name").and_then(Value::as_str).unwrap_or_default();
        let serial = self.instance.serial;
        let ip = Ipv4Addr::from_bits(serial as u32).to_string();
        text.replace("{name}", name)
            .replace("{serial}", &format!("{serial:017x}"))
            .replace("{ip}", &ip)
            .into()
    }

    fn id(self) -> Value {
        self.fill(&self.kind().id)
    }

    /// What is known before the object is created.
    fn planned(self) -> Attributes {
        let mut values = self.kind().defaults.clone();
        values.extend(self.instance.arguments.clone());
        if let Some(tags) = self.instance.arguments.get("tags") {
            values.insert("tags_all".into(), tags.clone());
        }
        values
    }

    fn stored(self, state: &State) -> Attributes {
        let mut values = self.planned();
        values.insert("id".into(), self.id());
        values.extend(self.kind().unset.clone());
        values.extend(
            self.kind().computed.iter().map(|(name, template)| (name.clone(), self.fill(template))),
        );
        values.extend(
            self.block
                .links
                .iter()
                .map(|(name, to)| ((*name).into(), state[&self.sibling(to)].id())),
        );
        values
    }

    fn unknown(self, planned: &Value) -> Value {
        let mut marks = unmarked(planned);
        let links = self.block.links.iter().map(|&(name, _)| name);
        for name in self.kind().computed.keys().map(String::as_str).chain(links).chain(["id"]) {
            marks[name] = true.into();
        }
        marks
    }

    /// The members that say which block an entry belongs to.
    fn naming(self) -> String {
        let (kind, label) = (self.block.kind, &self.block.label);
        let index = member("index", self.index());
        let provider = source::provider(kind).1;
        format!(
            r#""mode":"managed","type":"{kind}","name":"{label}"{index},"provider_name":"{provider}""#
        )
    }

    fn entry(self, values: Attributes, depends_on: Option<Value>) -> String {
        let (address, naming, values) = (self.address(), self.naming(), Value::from(values));
        let (marks, depends_on) = (unmarked(&values), member("depends_on", depends_on));
        format!(
            r#"{{"address":{address:?},{naming},"schema_version":0,"values":{values},"sensitive_values":{marks}{depends_on}}}"#
        )
    }

    fn depends_on(self) -> Option<Value> {
        let module = self.block.call().map(|call| format!("module.{call}.")).unwrap_or_default();
        let links = &self.block.links;
        (!links.is_empty()).then(|| links.iter().map(|(_, to)| format!("{module}{to}")).collect())
    }
}

/// The mirror of a value in which nothing is sensitive or unknown.
fn unmarked(value: &Value) -> Value {
    match value {
        Value::Object(members) => {
            let nested = members.iter().filter(|(_, value)| value.is_object() || value.is_array());
            nested.map(|(name, value)| (name.clone(), unmarked(value))).collect()
        }
        Value::Array(items) => items.iter().map(unmarked).collect(),
        _ => false.into(),
    }
}

fn member(name: &str, json: Option<impl std::fmt::Display>) -> String {
    json.map(|json| format!(r#","{name}":{json}"#)).unwrap_or_default()
}

impl Change<'_> {
    fn subject(&self) -> Object<'_> {
        self.after.or(self.before).expect("a change has a side")
    }

    fn after_values(&self, state: &State) -> Option<Attributes> {
        if self.keeps() {
            self.before.map(|old| old.stored(state))
        } else {
            self.after.map(Object::planned)
        }
    }

    fn entry(&self, state: &State) -> String {
        let object = self.subject();
        let before = json!(self.before.map(|old| old.stored(state)));
        let after = json!(self.after_values(state));
        let (actions, reason) = match (self.before, self.after) {
            (None, _) => (r#""create""#, None),
            (_, None) if object.index().is_none() => {
                (r#""delete""#, Some("delete_because_no_resource_config"))
            }
            (_, None) if object.block.repetition == super::Repetition::Count => {
                (r#""delete""#, Some("delete_because_count_index"))
            }
            (_, None) => (r#""delete""#, Some("delete_because_each_key")),
            _ if self.keeps() => (r#""no-op""#, None),
            _ => (r#""delete","create""#, Some("replace_because_cannot_update")),
        };
        let creates = self.after.is_some() && !self.keeps();
        let unknown = if creates { object.unknown(&after) } else { json!({}) };
        let replace_paths =
            member("replace_paths", (creates && self.destroys()).then_some(r#"[["name"]]"#));
        let (before_marks, after_marks) = (unmarked(&before), unmarked(&after));
        let (address, naming) = (object.address(), object.naming());
        let previous = self.before.map(Object::address).filter(|previous| *previous != address);
        let previous = member("previous_address", previous.map(Value::from));
        let module = member("module_address", object.module().map(Value::from));
        let reason = member("action_reason", reason.map(Value::from));
        format!(
            r#"{{"address":{address:?}{previous}{module},{naming},"change":{{"actions":[{actions}],"before":{before},"after":{after},"after_unknown":{unknown},"before_sensitive":{before_marks},"after_sensitive":{after_marks}{replace_paths}}}{reason}}}"#
        )
    }
}

fn write_list(out: &mut impl Write, items: impl Iterator<Item = String>) -> Result<()> {
    out.write_all(b"[")?;
    for (position, item) in items.enumerate() {
        write!(out, "{}{item}", if position == 0 { "" } else { "," })?;
    }
    out.write_all(b"]")
}

fn write_modules<'a>(
    out: &mut impl Write,
    changes: &'a [Change<'a>],
    entry: impl Fn(&'a Change<'a>) -> Option<String>,
) -> Result<()> {
    let at_root = changes.iter().filter(|change| change.subject().block.call().is_none());
    write!(out, r#"{{"root_module":{{"resources":"#)?;
    write_list(out, at_root.filter_map(&entry))?;
    let children = changes
        .chunk_by(|a, b| a.subject().module() == b.subject().module())
        .filter_map(|members| {
            let address = members[0].subject().module()?;
            let entries = members.iter().filter_map(&entry).collect::<Vec<_>>().join(",");
            (!entries.is_empty())
                .then(|| format!(r#"{{"resources":[{entries}],"address":{address:?}}}"#))
        });
    write!(out, r#","child_modules":"#)?;
    write_list(out, children)?;
    write!(out, "}}}}")
}

pub(super) fn write(out: &mut impl Write, root: &Root) -> Result<()> {
    let (state, changes) = (state(root), changes(root));
    write!(out, r#"{{"format_version":"1.2","terraform_version":"1.15.5","planned_values":"#)?;
    write_modules(out, &changes, |change| {
        Some(change.subject().entry(change.after_values(&state)?, None))
    })?;
    write!(out, r#","resource_changes":"#)?;
    write_list(out, changes.iter().map(|change| change.entry(&state)))?;
    write!(
        out,
        r#","prior_state":{{"format_version":"1.0","terraform_version":"1.15.5","values":"#
    )?;
    write_modules(out, &changes, |change| {
        change.before.map(|old| change.subject().entry(old.stored(&state), old.depends_on()))
    })?;
    let configuration = source::configuration(&root.head);
    writeln!(
        out,
        r#"}},"configuration":{configuration},"applyable":true,"complete":true,"errored":false}}"#
    )
}
