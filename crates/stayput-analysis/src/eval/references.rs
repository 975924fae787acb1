//! What the names in an expression stand for.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashMap;
use smol_str::{SmolStr, format_smolstr};
use stayput_terraform::config::{Access, Expr};
use stayput_terraform::{Address, Key, Plan, Step, Value};

use super::{Evaluator, Frame, Link, Origin, Sym};

/// The planned instances of each block, by module instance and label.
pub(super) type Instances<'a> = HashMap<(&'a [Step], &'a str), BTreeMap<Option<&'a Key>, usize>>;

impl<'a> Evaluator<'a> {
    /// The value that a reference starts with, and the steps that are left.
    pub(super) fn resolve<'e>(
        &mut self,
        root: &str,
        steps: &'e [Access],
        frame: &Frame<'a>,
    ) -> (Sym, &'e [Access]) {
        if let Some((_, value)) = frame.bindings.iter().rev().find(|(name, _)| name == root) {
            self.instance_reads += 1;
            return (value.clone(), steps);
        }
        let (label, rest) = match (root, steps) {
            ("count" | "each", [Access::Attribute(name), rest @ ..]) => {
                self.instance_reads += 1;
                let value = if name == "value" {
                    self.each(frame)
                } else {
                    frame.key().map_or(Sym::Error, Sym::from)
                };
                return (value, rest);
            }
            ("data", [Access::Attribute(kind), Access::Attribute(name), rest @ ..]) => {
                (format_smolstr!("data.{kind}.{name}"), rest)
            }
            (_, [Access::Attribute(name), rest @ ..]) => (format_smolstr!("{root}.{name}"), rest),
            _ => return (Sym::opaque(), &[]),
        };
        (self.named(frame.scope, label), rest)
    }

    pub(super) fn each(&mut self, frame: &Frame<'a>) -> Sym {
        let Some(((block, _), key)) = frame.instance.as_ref().zip(frame.key()) else {
            return Sym::Error;
        };
        match block
            .body
            .get("for_each")
            .map(|collection| self.evaluate(collection, &Frame::of(frame.scope)))
        {
            Some(Sym::Set(_) | Sym::List(_)) if !block.file.is_empty() => key.into(),
            Some(collection) => self.index(&collection, &key.into()),
            None => Sym::Error,
        }
    }

    pub(super) fn output(&mut self, scope: usize, name: &str) -> Sym {
        self.named(scope, format_smolstr!("output.{name}"))
    }

    pub(super) fn attribute(&mut self, change: usize, name: SmolStr) -> Sym {
        let link = || linked(change, Some(name.clone()));
        match self.plan.map(|plan| plan.changes[change].after()) {
            Some(Value::Unknown) => link(),
            after => after
                .and_then(|it| it.get(&name))
                .map_or(Sym::Error, |value| Sym::from_value(value, &link)),
        }
    }

    fn named(&mut self, scope: usize, label: SmolStr) -> Sym {
        let key = (scope, label);
        if let Some(known) = self.named.get(&key) {
            return known.clone();
        }
        // A cycle finds this, and so ends.
        self.named.insert(key.clone(), Sym::opaque());
        let reads = self.instance_reads;
        let value = self.define(scope, &key.1).unwrap_or_else(Sym::opaque);
        self.instance_reads = reads;
        self.named.insert(key, value.clone());
        value
    }

    fn define(&mut self, scope: usize, label: &SmolStr) -> Option<Sym> {
        let (module, frame) = (self.scopes[scope].module, Frame::of(scope));
        let expr = match label.split_once('.')? {
            ("local", name) => module.locals.get(name)?,
            ("output", _) => module.get(label)?.body.get("value")?,
            ("var", name) => match self.given(scope, name) {
                Some(Sym::Null) | None => {
                    module.get(label)?.body.get("default").unwrap_or(&Expr::Null)
                }
                given => return given,
            },
            ("module", _) => return self.module_call(scope, label),
            _ => return self.resource(scope, label),
        };
        Some(self.evaluate(expr, &frame))
    }

    /// What the caller, or the command line, gives a variable.
    fn given(&mut self, scope: usize, name: &str) -> Option<Sym> {
        let here = &self.scopes[scope];
        let Some(((caller, call), step)) = here.caller.zip(here.path.last()) else {
            let has_default = || {
                here.module
                    .get(&format!("var.{name}"))
                    .is_some_and(|it| it.body.get("default").is_some())
            };
            return self
                .root_variables
                .get(name)
                .cloned()
                .or_else(|| (!has_default()).then(Sym::opaque));
        };
        let frame = Frame { instance: Some((call, step.clone())), ..Frame::of(caller) };
        Some(self.evaluate(call.body.get(name)?, &frame))
    }

    fn module_call(&mut self, scope: usize, label: &SmolStr) -> Option<Sym> {
        let call = self.scopes[scope].module.get(label)?;
        let keys: Vec<Option<Key>> = match call.body.get("count").or(call.body.get("for_each")) {
            None => vec![None],
            Some(_) => match self.keys(call, scope) {
                Some(keys) => keys.into_iter().map(|(key, _)| Some(key)).collect(),
                None => self.planned(scope, label)?.keys().map(|key| key.cloned()).collect(),
            },
        };
        let instances = keys.into_iter().map(|key| {
            let path = Address::join(
                &self.scopes[scope].path,
                &[Step { label: label.clone(), key: key.clone() }],
            );
            (key, self.scope(&path).map_or_else(Sym::opaque, Sym::Module))
        });
        Some(collection(instances.collect()))
    }

    fn resource(&mut self, scope: usize, label: &SmolStr) -> Option<Sym> {
        let plan = self.plan.filter(|_| self.scopes[scope].module.get(label).is_some())?;
        let mut instances: BTreeMap<Option<Key>, Sym> = BTreeMap::new();
        if label.starts_with("data.") {
            let path = self.scopes[scope].path.clone();
            self.spend(plan.state().len() / 16).then_some(())?;
            let read = plan
                .state()
                .iter()
                .filter(|it| it.address.label() == label && it.address.parent() == &*path);
            instances.extend(
                read.map(|it| {
                    (it.address.key().cloned(), Sym::from_value(it.values(), &Sym::opaque))
                }),
            );
        }
        let planned = self.planned(scope, label).into_iter().flatten();
        instances.extend(planned.map(|(key, change)| (key.cloned(), Sym::Object(change))));
        Some(collection(instances.into_iter().collect()))
    }

    fn planned(&mut self, scope: usize, label: &str) -> Option<BTreeMap<Option<&'a Key>, usize>> {
        let plan = self.plan?;
        let instances: &Instances = self.instances.get_or_insert_with(|| instances(plan));
        let found = instances.get(&(&*self.scopes[scope].path, label))?;
        // The keys are borrowed anew from the plan, which outlives the lookup.
        let depth = self.scopes[scope].path.len();
        Some(
            found
                .values()
                .map(|&change| (plan.changes[change].address[depth].key.as_ref(), change))
                .collect(),
        )
    }

    /// A plan's configuration lists an argument's references, but not what is done with them.
    pub(super) fn mix(&mut self, references: &[Expr], frame: &Frame<'a>) -> Sym {
        let is_key = |expr: &Expr| {
            let written =
                matches!(expr, Expr::Reference(root, _) if root == "count" || root == "each")
                    .then(|| expr.as_literal_reference());
            matches!(written.flatten().as_deref(), Some("count.index" | "each.key" | "each.value"))
        };
        let reads_each = |expr: &Expr| matches!(expr, Expr::Reference(root, _) if root == "each");
        let is_keyed = references.iter().any(is_key);
        let mut values = self.each_of(references, frame);
        if let Some((_, step)) =
            frame.instance.as_ref().filter(|_| is_keyed || references.iter().any(reads_each))
        {
            let own = self.named(frame.scope, step.label.clone()).size();
            for value in &mut values {
                // `a.b[count.index]` is by far the likeliest reading where both have as many instances.
                let picked = match (&*value, &step.key) {
                    (Sym::List(items), Some(Key::Index(at))) if items.len() == own => {
                        items.get(*at as usize)
                    }
                    (Sym::Map(members), Some(Key::Name(name))) => match members.get(name) {
                        Some(same) => is_keyed.then_some(same),
                        None => named_within(members, name),
                    },
                    _ => None,
                };
                *value = picked.unwrap_or(value).clone();
            }
        }
        let is_scalar = |value: &Sym| value.text().is_some();
        if values.len() > 1 && !values.iter().all(is_scalar) {
            values.retain(|value| !is_scalar(value));
        }
        match &values[..] {
            [only] if !matches!(only, Sym::Unknown(_) | Sym::Error) => only.clone(),
            _ => {
                let parts: Vec<Sym> = values.iter().map(|value| self.any_of(value)).collect();
                self.derived(&parts)
            }
        }
    }
}

/// The one member that a compound key such as `loader/raw` names.
fn named_within<'m>(members: &'m BTreeMap<SmolStr, Sym>, key: &'m str) -> Option<&'m Sym> {
    const MAX_PARTS: usize = 16;
    let gaps = || key.match_indices(|c: char| !c.is_alphanumeric()).take(MAX_PARTS);
    let starts = [0].into_iter().chain(gaps().map(|(at, gap)| at + gap.len()));
    let parts = starts.flat_map(|start| {
        gaps().map(|(at, _)| at).chain([key.len()]).filter_map(move |end| key.get(start..end))
    });
    let mut named = parts.filter_map(|part| members.get_key_value(part));
    let (name, member) = named.next().filter(|_| named.next().is_none())?;
    // `worker_db` may as well mean `db-worker` as `db`.
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric());
    let is_rival = |other: &'m SmolStr| {
        other != name && words(other).all(|word| words(key).take(MAX_PARTS).any(|it| it == word))
    };
    let mut others = words(key).take(MAX_PARTS).flat_map(|word| {
        members.range(SmolStr::from(word)..).take(MAX_PARTS).map(|(other, _)| other)
    });
    (!others.any(is_rival)).then_some(member)
}

pub(super) fn linked(change: usize, attribute: Option<SmolStr>) -> Sym {
    let links = vec![Link { targets: Rc::new([change]), attribute, under: None }];
    Sym::Unknown(Rc::new(Origin { links, verbatim: true, ..Origin::default() }))
}

fn collection(instances: Vec<(Option<Key>, Sym)>) -> Sym {
    match instances.first() {
        Some((None, only)) => only.clone(),
        Some((Some(Key::Name(_)), _)) => Sym::map(
            instances
                .into_iter()
                .filter_map(|(key, value)| Some((Sym::from(&key?).text()?, value))),
        ),
        _ => Sym::List(instances.into_iter().map(|(_, value)| value).collect()),
    }
}

fn instances<'a>(plan: &'a Plan<'a>) -> Instances<'a> {
    let mut instances = Instances::default();
    for (number, change) in
        plan.changes.iter().enumerate().filter(|(_, change)| change.action.is_declared())
    {
        for (depth, step) in change.address.iter().enumerate().rev() {
            let keys = instances.entry((&change.address[..depth], &step.label)).or_default();
            if keys.insert(step.key.as_ref(), number).is_some() {
                break;
            }
        }
    }
    instances
}
