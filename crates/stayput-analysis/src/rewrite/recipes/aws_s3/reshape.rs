//! The changes of shape that only S3's settings need.

use crate::rewrite::Refusal;
use crate::rewrite::expression::{operand, parse, plain_string};
use crate::rewrite::node::{Content, Node, named, take};
use crate::rewrite::operations::{Draft, add_block, nest};
use crate::rewrite::presence::Presence;

/// The provider used to make up an ID for a lifecycle rule that had none.
pub(super) fn name_rules(rules: &mut [Node], draft: &Draft) -> Result<(), Refusal> {
    for (rule, number) in rules.iter_mut().zip(1..) {
        let rule = rule.nested()?;
        let made_up = match &rule.dynamic {
            // The key of a set's item is the item itself, which need not be a string.
            Some(it) => format!("\"rule-{number}-${{md5(jsonencode({}.key))}}\"", it.iterator),
            None => format!("\"rule-{number}\""),
        };
        let id = named(&mut rule.items, "id").next();
        match id.map(Node::expression).transpose()? {
            Some(id) => *id = draft.definitions.or_else(id, &made_up),
            None => rule.items.insert(0, Node::value("id", made_up)),
        }
    }
    Ok(())
}

pub(super) fn lifecycle_filter(rule: &mut Vec<Node>, draft: &mut Draft) -> Result<(), Refusal> {
    let mut filter: Vec<_> =
        ["prefix", "tags"].iter().filter_map(|name| take(rule, name)).collect();
    combine_prefix_and_tags(&mut filter, draft)?;
    add_block(rule, Some(Node::block("filter", filter)));
    Ok(())
}

/// An expiration may now have only one argument, even if another is false.
pub(super) fn drop_idle_marker(expiration: &mut Vec<Node>, _: &mut Draft) -> Result<(), Refusal> {
    if expiration.len() > 1 {
        expiration.retain(|item| {
            let is_false = matches!(&item.content, Content::Value(text) if text == "false");
            !(is_false && item.name == "expired_object_delete_marker")
        });
    }
    Ok(())
}

/// Tags need an `and` block, which takes in the prefix and must not be used without tags.
pub(super) fn combine_prefix_and_tags(
    filter: &mut Vec<Node>,
    _: &mut Draft,
) -> Result<(), Refusal> {
    let Some(mut tags) = take(filter, "tags") else { return Ok(()) };
    let text = tags.expression()?;
    let presence = match parse(text).as_ref().and_then(|tags| tags.as_object()) {
        Some(object) if !object.is_empty() => Presence::Always,
        None if text != "null" => Presence::When(format!("try(length({text}), 0) > 0")),
        _ => return Ok(()),
    };
    let mut prefix = take(filter, "prefix");
    if let (Some(prefix), Presence::When(has_tags)) = (&mut prefix, &presence) {
        let alone = format!("{has_tags} ? null : {}", operand(prefix.expression()?));
        filter.push(Node::value("prefix", alone));
    }
    filter.extend(presence.block("and", prefix.into_iter().chain([tags]).collect()));
    Ok(())
}

/// A replication rule with a filter must say what becomes of delete markers, and one without may not.
pub(super) fn delete_markers(rule: &mut Vec<Node>, draft: &mut Draft) -> Result<(), Refusal> {
    const DISABLED: &str = "\"Disabled\"";
    let has_filter = draft.definitions.presence(rule.iter().filter(|item| item.name == "filter"));
    let old = take(rule, "delete_marker_replication_status");
    let mut status = Node { name: "status".into(), ..old.unwrap_or(Node::value("", DISABLED)) };
    let text = status.expression()?;
    if draft.definitions.when_set(text).0 != Presence::Always {
        *text = format!("coalesce({text}, {DISABLED})");
    }
    add_block(rule, has_filter.block("delete_marker_replication", vec![status]));
    Ok(())
}

/// The switch stays on the bucket. Only a default retention needs the new resource.
pub(super) fn object_lock(items: &mut Vec<Node>, draft: &mut Draft) -> Result<(), Refusal> {
    if let Some(mut switch) = take(items, "object_lock_enabled") {
        let is_on = match switch.expression()?.as_str() {
            "\"Enabled\"" => Presence::Always,
            text => Presence::When(format!("{} == \"Enabled\"", operand(text))),
        };
        // Null leaves the bucket as it is, where `false` could replace it.
        let value = match draft.presence.clone().and(is_on) {
            Presence::When(test) => format!("{test} ? true : null"),
            _ => "true".to_owned(),
        };
        draft.for_parent.push(Node::value(&switch.name, value));
    }
    let has_rule = draft.definitions.presence(named(items, "rule").map(|rule| &*rule));
    draft.presence = draft.presence.clone().and(has_rule);
    Ok(())
}

/// `https://example.com` becomes a protocol and a host name.
pub(super) fn redirect(website: &mut Vec<Node>, draft: &mut Draft) -> Result<(), Refusal> {
    const NAME: &str = "redirect_all_requests_to";
    nest(website, NAME, NAME, draft.definitions, |mut target| {
        let url = target.expression()?;
        let protocol = match plain_string(url).map(|url| url.split_once("://")) {
            Some(None) => None,
            Some(Some((protocol, host))) => {
                let protocol = format!("\"{protocol}\"");
                *url = format!("\"{host}\"");
                Some(protocol)
            }
            None => {
                let protocol = format!("try(regex(\"^(https?)://\", {url})[0], null)");
                *url = format!("replace({url}, \"/^https?:///\", \"\")");
                Some(protocol)
            }
        };
        let host = Node { name: "host_name".into(), ..target };
        Ok([host].into_iter().chain(protocol.map(|it| Node::value("protocol", it))).collect())
    })
}
