//! The new resources that take over from a parent's arguments.

use super::Refusal;
use super::expression::{list_comments, list_items, plain_string};
use super::instances::{Instances, Repetition};
use super::node::{Content, Dynamic, Node, named};
use super::operations::{self, Draft, narrow};
use super::presence::{Definitions, Presence};
use super::recipes::{Child, Spread};

/// Why an empty list or block cannot simply go.
const ONLY_EXCLUDES: &str =
    "is empty, which removes what others add; only an `_exclusive` resource does that now";

/// One new resource, without its label and what ties it to its parent.
pub(super) struct NewResource {
    pub items: Vec<Node>,
    pub instances: Instances,
    pub is_conditional: bool,
    /// Tells it from its siblings of the same type, in a label.
    pub nickname: Option<String>,
}

/// What the children of one parent have in common.
pub(super) struct Family<'f> {
    pub definitions: &'f Definitions<'f>,
    pub repetition: Repetition<'f>,
    /// When the parent itself exists, by OpenTofu's `enabled`.
    pub enabled: Presence,
    /// The parent's arguments that each child repeats.
    pub inherited: Vec<Node>,
}

impl Family<'_> {
    /// `moved` holds the parent's arguments and blocks that `child` takes over.
    pub fn convert(
        &self,
        child: &Child,
        mut moved: Vec<Node>,
        draft: &mut Draft,
    ) -> Result<Vec<NewResource>, Refusal> {
        let mut resources = Vec::new();
        match child.spread {
            Spread::Together => {
                draft.presence = match &mut moved[..] {
                    [Node { content: Content::Value(only), .. }] => narrow(only, self.definitions),
                    all => self.definitions.presence(&*all),
                };
                operations::apply(child.operations, &mut moved, draft)?;
                resources.extend(self.one(moved, draft.presence.clone(), None)?);
            }
            Spread::PerBlock { key } => {
                for block in moved {
                    let offset = block.offset;
                    let resource = self.per_block(child, key, block, draft);
                    resources.extend(resource.map_err(|refusal| refusal.or_at(offset))?);
                }
            }
            Spread::PerItem { argument } => {
                for list in moved {
                    resources.extend(self.per_item(argument, list)?);
                }
            }
        }
        Ok(resources)
    }

    fn per_block(
        &self,
        child: &Child,
        key: &str,
        mut block: Node,
        draft: &mut Draft,
    ) -> Result<Option<NewResource>, Refusal> {
        let presence = self.definitions.presence([&block]);
        let nested = block.nested()?;
        if nested.items.is_empty() {
            return Err(block.refuse(ONLY_EXCLUDES));
        }
        operations::apply(child.operations, &mut nested.items, draft)?;
        let many = nested.dynamic.take_if(|dynamic| dynamic.switch().is_none());
        let (name, mut items) = (block.name.clone(), vec![block]);
        operations::unwrap(&mut items, &name)?;
        match many {
            Some(each) => self.many(&each, key, items).map(Some),
            None => {
                let key = named(&mut items, key).next().map(Node::expression).transpose()?;
                let nickname = key.and_then(|key| nickname(key));
                self.one(items, presence, nickname)
            }
        }
    }

    /// A list that is written out gives a resource per item, since an item may be unknown when
    /// planning, which a key of `for_each` may not.
    fn per_item(&self, argument: &str, mut list: Node) -> Result<Vec<NewResource>, Refusal> {
        let text = list.expression()?.clone();
        match list_items(&text) {
            Some(values) if values.is_empty() => Err(list.refuse(ONLY_EXCLUDES)),
            Some(values) => {
                let resource = |(value, above): (String, String)| {
                    let (presence, value) = self.definitions.when_set(&value);
                    let item = Node { above, ..Node::value(argument, value) };
                    self.one(vec![item], presence, nickname(value)).transpose()
                };
                values.into_iter().zip(list_comments(&text)).filter_map(resource).collect()
            }
            None if text == "null" => Ok(Vec::new()),
            None => {
                let collection = format!("toset({})", self.definitions.or_else(&text, "[]"));
                let each = Dynamic { collection, iterator: argument.to_owned() };
                let item = Node::value(argument, format!("{argument}.value"));
                Ok(vec![self.many(&each, argument, vec![item])?])
            }
        }
    }

    fn one(
        &self,
        mut items: Vec<Node>,
        presence: Presence,
        nickname: Option<String>,
    ) -> Result<Option<NewResource>, Refusal> {
        let presence = self.enabled.clone().and(presence);
        if presence == Presence::Never {
            return Ok(None);
        }
        self.inherit(&mut items);
        let instances = self.repetition.filter(&presence, &mut items)?;
        Ok(Some(NewResource {
            items,
            instances,
            is_conditional: presence != Presence::Always,
            nickname,
        }))
    }

    fn many(
        &self,
        each: &Dynamic,
        key: &str,
        mut items: Vec<Node>,
    ) -> Result<NewResource, Refusal> {
        if self.enabled != Presence::Always {
            return Err(Refusal::at(None, "`enabled` cannot be combined with a computed list"));
        }
        self.inherit(&mut items);
        let instances = self.repetition.multiply(each, key, &mut items)?;
        Ok(NewResource { items, instances, is_conditional: true, nickname: None })
    }

    fn inherit(&self, items: &mut Vec<Node>) {
        items.splice(..0, self.inherited.iter().cloned());
    }
}

/// A word for a label, from a name, an ARN or a reference such as `aws_iam_policy.read.arn`.
fn nickname(value: &str) -> Option<String> {
    let word = match plain_string(value) {
        Some(text) => text.rsplit('/').next()?,
        None => match value.trim_start_matches("data.").split('.').collect::<Vec<_>>()[..] {
            ["each" | "count", ..] => return None,
            [_, name] | [_, name, _] => name,
            _ => return None,
        },
    };
    let is_plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "_-. ".contains(c));
    (is_plain && !word.is_empty()).then(|| word.to_ascii_lowercase().replace(['-', '.', ' '], "_"))
}
