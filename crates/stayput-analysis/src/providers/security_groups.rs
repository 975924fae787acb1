//! An AWS security group's rule, which can be inline, an `aws_security_group_rule` with many
//! sources, or a newer resource with one.

use stayput_terraform::Value;

use super::imports::fill;
use super::path::{at, each_at, is_true, text_at};

/// Every attribute that holds sources, in any of the three forms.
const SOURCES: [&str; 9] = [
    "cidr_blocks",
    "cidr_ipv4",
    "cidr_ipv6",
    "ipv6_cidr_blocks",
    "prefix_list_id",
    "prefix_list_ids",
    "referenced_security_group_id",
    "security_groups",
    "source_security_group_id",
];

/// The import ID of an `aws_security_group_rule`.
pub(super) fn rule_id(rule: &Value) -> Option<String> {
    let start = "{security_group_id}_{type}_{protocol}_{from_port}_{to_port}";
    let start = fill(start, |path| at(rule, path))?;
    let sources = sources(rule, "self").filter(|sources| !sources.is_empty())?;
    Some(format!("{start}_{}", sources.join("_")))
}

/// Whether the group's rules in that direction already allow all that `rule` does.
pub(super) fn has_rule(group: &Value, direction: &str, rule: &Value) -> bool {
    let own_id = text_at(group, "id").unwrap_or_default();
    let alike = each_at(group, direction).iter().filter(|inline| traffic(inline) == traffic(rule));
    let allowed: Vec<_> = alike.filter_map(|inline| sources(inline, own_id)).flatten().collect();
    sources(rule, own_id)
        .is_some_and(|wanted| !wanted.is_empty() && wanted.iter().all(|it| allowed.contains(it)))
}

/// The protocol and ports. A rule for every protocol has no ports, however it spells that.
pub(super) fn traffic<'v>(rule: &'v Value) -> [Option<&'v str>; 3] {
    match text_at(rule, "protocol").or_else(|| text_at(rule, "ip_protocol")) {
        Some("-1" | "all") => [Some("-1"), None, None],
        protocol => [protocol, text_at(rule, "from_port"), text_at(rule, "to_port")],
    }
}

/// `own_group` stands for `self = true`. `None` if a source is unknown.
pub(super) fn sources<'v>(rule: &'v Value, own_group: &'v str) -> Option<Vec<&'v str>> {
    // The provider computes this one unless it is set, so that unknown mostly means unset.
    let is_computed =
        |name, value: &Value| name == "source_security_group_id" && *value == Value::Unknown;
    let listed = SOURCES.iter().flat_map(|name| {
        each_at(rule, name).iter().filter(move |it| !is_computed(*name, it)).map(Value::expose)
    });
    listed.chain(is_true(rule, "self").then_some(Some(own_group))).collect()
}
