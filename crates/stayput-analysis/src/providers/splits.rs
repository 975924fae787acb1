//! Resources that manage what can also be a part of their parent.

mod children;

use stayput_terraform::Value;
use stayput_terraform::config::Body;

use super::imports::{ImportId, fill};
use super::path::{at, each_at, text_at};
use super::security_groups;

pub struct Split {
    child: &'static str,
    /// The parent's type.
    pub parent: &'static str,
    /// It equals the parent's `parent_attribute` when the child belongs to that parent.
    pub child_attribute: &'static str,
    pub parent_attribute: &'static str,
    part: Part,
    /// Templates of the import ID, of which the first that can be filled counts. A path is the
    /// child's, unless it starts with `parent.` or `item.`.
    ids: &'static [&'static str],
}

/// Where the parent's state shows the child's object.
enum Part {
    /// In one of these arguments, unless the test finds only what every such parent has.
    Setting(&'static [&'static str], fn(&Value) -> bool),
    /// In an item of this list that agrees with the child in these attributes, the child's first.
    /// An empty name stands for the item itself.
    Item(&'static str, &'static [(&'static str, &'static str)]),
    /// Among a security group's rules, in this direction or else the child's own.
    GroupRule(Option<&'static str>),
    /// Among a network ACL's rules.
    AclRule,
}

/// Attributes that tell apart parents of one name.
const SCOPE: [&str; 2] = ["region", "resource_group_name"];

pub fn of(child_kind: &str) -> Option<&'static Split> {
    children::SPLITS.iter().find(|split| split.child == child_kind)
}

impl Split {
    /// How to import the child's object, if the parent's prior state shows that it exists.
    /// Pass the result through [`ImportId::unless_sensitive`] for both changes before writing it.
    pub fn existing(&self, child_after: &Value, parent_before: &Value) -> Option<ImportId> {
        self.existing_given(child_after, parent_before, &Body::default())
    }

    /// As [`Split::existing`], but a setting that equals the default counts too if the parent's
    /// block declared it before the change.
    pub fn existing_given(&self, child: &Value, parent: &Value, old: &Body) -> Option<ImportId> {
        let is_elsewhere = SCOPE.iter().any(|name| {
            let scopes = text_at(child, name).zip(text_at(parent, name));
            scopes.is_some_and(|(own, parents)| !own.eq_ignore_ascii_case(parents))
        });
        let item = self.part.find(child, parent, old).filter(|_| !is_elsewhere)?;
        let lookup = |path: &str| match path.split_once('.') {
            Some(("parent", path)) => at(parent, path),
            Some(("item", path)) => at(item, path),
            _ => at(child, path),
        };
        let id = match self.part {
            Part::GroupRule(None) => security_groups::rule_id(child),
            _ => self.ids.iter().find_map(|template| fill(template, lookup)),
        };
        Some(id.map_or(ImportId::Unsupported, ImportId::Id))
    }
}

impl Part {
    /// The list's item that is the child's object, or else the parent that holds it.
    fn find<'v, 'a>(
        &self,
        child: &Value,
        parent: &'v Value<'a>,
        old: &Body,
    ) -> Option<&'v Value<'a>> {
        match *self {
            Part::Setting(arguments, is_default) => {
                let is_set = arguments.iter().any(|name| at(parent, name).is_some());
                let was_declared = arguments.iter().any(|name| declares(old, name));
                (is_set && (was_declared || !is_default(parent))).then_some(parent)
            }
            Part::Item(list, same) => item(child, each_at(parent, list), same),
            Part::GroupRule(direction) => {
                let direction = direction.or_else(|| text_at(child, "type"))?;
                security_groups::has_rule(parent, direction, child).then_some(parent)
            }
            Part::AclRule => {
                let is_egress = child.get("egress") == Some(&Value::Bool(true));
                let rules = each_at(parent, if is_egress { "egress" } else { "ingress" });
                item(child, rules, &[("rule_number", "rule_no")])
            }
        }
    }
}

fn item<'v, 'a>(
    child: &Value,
    items: &'v [Value<'a>],
    same: &[(&str, &str)],
) -> Option<&'v Value<'a>> {
    let is_named = same.iter().any(|(own, _)| text_at(child, own).is_some());
    let agrees = |item: &Value, own, items: &str| {
        text_at(child, own) == if items.is_empty() { item.expose() } else { text_at(item, items) }
    };
    items.iter().find(|item| is_named && same.iter().all(|(own, its)| agrees(item, own, its)))
}

/// A `dynamic` block does not count, since it may have had no items.
fn declares(body: &Body, argument: &str) -> bool {
    body.get(argument).is_some_and(|value| value.as_text().is_some())
        || body.blocks(argument).next().is_some()
}

#[cfg(test)]
mod tests;
