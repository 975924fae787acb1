use serde_json::json;
use stayput_terraform::config;

use super::*;

fn existing(kind: &str, child: serde_json::Value, parent: &serde_json::Value) -> Option<ImportId> {
    let [child, parent] = [&child, parent].map(|json| json.to_string());
    of(kind).unwrap().existing(&Value::parse(&child).unwrap(), &Value::parse(&parent).unwrap())
}

fn id(text: &str) -> Option<ImportId> {
    Some(ImportId::Id(text.to_owned()))
}

fn plain_bucket() -> serde_json::Value {
    let encryption =
        json!({"apply_server_side_encryption_by_default": [{"sse_algorithm": "AES256"}]});
    json!({
        "id": "b", "acl": null, "policy": "", "request_payer": "BucketOwner", "cors_rule": [],
        "grant": [{"type": "CanonicalUser", "permissions": ["FULL_CONTROL"]}],
        "object_lock_configuration": [{"object_lock_enabled": "Enabled", "rule": []}],
        "server_side_encryption_configuration": [{"rule": [encryption]}],
        "versioning": [{"enabled": false, "mfa_delete": false}],
    })
}

#[test]
fn the_table_names_real_types() {
    let kinds = children::SPLITS.iter().flat_map(|split| [split.child, split.parent]);
    let missing: Vec<_> = kinds.filter(|kind| super::super::schema::is_missing(kind)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_default_is_no_existing_object() {
    for split in children::SPLITS.iter().filter(|split| split.parent == "aws_s3_bucket") {
        assert_eq!(existing(split.child, json!({}), &plain_bucket()), None, "{}", split.child);
    }
}

#[test]
fn a_default_that_the_parent_declared_exists() {
    let old = config::parse("main.tf", "versioning {\n  enabled = false\n}\n").unwrap();
    let bucket = plain_bucket().to_string();
    let versioning = of("aws_s3_bucket_versioning").unwrap();
    assert_eq!(
        versioning.existing_given(&Value::Null, &Value::parse(&bucket).unwrap(), &old),
        id("b")
    );
}

#[test]
fn a_setting_is_imported_by_its_parent() {
    let bucket = json!({"id": "b", "acl": "public-read", "versioning": [{"enabled": true}]});
    assert_eq!(existing("aws_s3_bucket_versioning", json!({}), &bucket), id("b"));
    let acl = json!({"acl": "public-read"});
    assert_eq!(existing("aws_s3_bucket_acl", acl, &bucket), id("b,public-read"));
    let private = json!({"id": "b", "acl": "private"});
    assert_eq!(existing("aws_s3_bucket_acl", private.clone(), &private), id("b,private"));
}

#[test]
fn an_item_must_be_the_same_one_in_the_same_place() {
    let role =
        json!({"name": "r", "managed_policy_arns": ["arn:a"], "inline_policy": [{"name": ""}]});
    let attachment =
        |arn| existing("aws_iam_role_policy_attachment", json!({"policy_arn": arn}), &role);
    assert_eq!(attachment("arn:a"), id("r/arn:a"));
    assert_eq!(attachment("arn:b"), None);
    assert_eq!(existing("aws_iam_role_policy", json!({"name_prefix": "p"}), &role), None);

    let network = json!({"resource_group_name": "RG", "subnet": [{"name": "app", "id": "/app"}]});
    let subnet = |group| {
        existing("azurerm_subnet", json!({"name": "app", "resource_group_name": group}), &network)
    };
    assert_eq!(subnet("rg"), id("/app"));
    assert_eq!(subnet("other"), None);
}

#[test]
fn a_rule_exists_when_the_group_allows_all_of_its_sources() {
    let inline = json!({"protocol": "-1", "from_port": 0, "to_port": 0, "cidr_blocks": ["a", "b"]});
    let group = json!({"id": "sg-1", "egress": [inline], "ingress": []});
    let rule = |direction, sources: &[&str]| {
        let rule = json!({
            "security_group_id": "sg-1", "type": direction, "protocol": "-1", "from_port": 0,
            "to_port": 0, "cidr_blocks": sources,
        });
        existing("aws_security_group_rule", rule, &group)
    };
    assert_eq!(rule("egress", &["b"]), id("sg-1_egress_-1_0_0_b"));
    assert_eq!(rule("egress", &["b", "c"]), None);
    assert_eq!(rule("ingress", &["b"]), None);
    let newer = json!({"ip_protocol": "-1", "cidr_ipv4": "a"});
    let found = existing("aws_vpc_security_group_egress_rule", newer, &group);
    assert_eq!(found, Some(ImportId::Unsupported));
}
