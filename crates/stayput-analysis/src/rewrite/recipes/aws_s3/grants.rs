//! A bucket's `grant` blocks, which had many permissions each and now have one.

use std::mem;

use crate::rewrite::Refusal;
use crate::rewrite::expression::list_items;
use crate::rewrite::node::{Dynamic, Node, take};
use crate::rewrite::operations::Draft;
use crate::rewrite::presence::Presence;

/// The data source for the owner, which the provider used to look up itself.
const OWNER: &str = "aws_canonical_user_id";

pub(super) fn access_control_policy(
    items: &mut Vec<Node>,
    draft: &mut Draft,
) -> Result<(), Refusal> {
    let old: Vec<_> = items.extract_if(.., |item| item.name == "grant").collect();
    if old.is_empty() {
        return Ok(());
    }
    // Beside `acl`, the resource can exist although there is no grant.
    let presence =
        if items.is_empty() { Presence::Always } else { draft.definitions.presence(&old) };
    let mut policy = Vec::new();
    for grant in old {
        policy.extend(one_per_permission(grant)?);
    }
    let owner = format!("data.{OWNER}.{}.id", draft.label);
    policy.push(Node::block("owner", vec![Node::value("id", owner)]));
    draft.data_sources.push(OWNER);
    items.extend(presence.block("access_control_policy", policy));
    Ok(())
}

fn one_per_permission(mut old: Node) -> Result<Vec<Node>, Refusal> {
    let Some(mut permissions) = take(&mut old.nested()?.items, "permissions") else {
        return Err(old.refuse("has no `permissions`"));
    };
    let permissions = permissions.expression()?;
    let nested = old.nested()?;
    let (mut grantee, mut dynamic) = (mem::take(&mut nested.items), nested.dynamic.take());
    let each_permission = match list_items(permissions) {
        Some(written_out) => written_out,
        None => {
            let (collection, permission) = match &dynamic {
                Some(grants) => {
                    (flatten(grants, permissions, &mut grantee)?, "grant.value.permission")
                }
                None => (permissions.clone(), "grant.value"),
            };
            dynamic = Some(Dynamic { collection, iterator: "grant".into() });
            vec![permission.to_owned()]
        }
    };
    let grant = |permission| {
        let items =
            vec![Node::value("permission", permission), Node::block("grantee", grantee.clone())];
        Node { above: mem::take(&mut old.above), ..Node::dynamic("grant", dynamic.clone(), items) }
    };
    Ok(each_permission.into_iter().map(grant).collect())
}

/// A list of every grantee with each of its permissions. `grantee` is made to read from its items.
fn flatten(grants: &Dynamic, permissions: &str, grantee: &mut [Node]) -> Result<String, Refusal> {
    let (clause, binding) = grants.as_loop();
    let members = binding.move_into_members(grantee, "grant.value")?;
    let permissions = binding.apply(permissions)?;
    let item = format!("{{\n{members}permission = permission\n}}");
    Ok(format!("flatten([\n{clause} : [\nfor permission in {permissions} : {item}\n]\n])"))
}
