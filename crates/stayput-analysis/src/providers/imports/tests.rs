use serde_json::json;
use stayput_terraform::Plan;

use super::*;

/// The import ID of a destroyed object. `change` holds `before` and its marks.
fn import(kind: &str, mut change: serde_json::Value) -> ImportId {
    change["actions"] = json!(["delete"]);
    let entry = json!({"address": format!("{kind}.x"), "mode": "managed", "change": change});
    let text = json!({"format_version": "1.2", "resource_changes": [entry]}).to_string();
    let plan = Plan::parse(&text).unwrap();
    id(kind, plan.changes[0].before(), &plan.changes[0])
}

#[test]
fn the_table_is_sorted_and_names_real_types() {
    let mut kinds = FORMATS.checked_keys();
    kinds.retain(|kind| schema::is_missing(kind));
    assert_eq!(kinds, ["google_project_service_identity"], "only google-beta has it");
}

#[test]
fn each_type_has_its_own_format() {
    let rule = json!({
        "security_group_id": "sg-1", "type": "ingress", "protocol": "tcp", "from_port": 80,
        "to_port": 81, "cidr_blocks": ["10.0.0.0/8", "10.1.0.0/16"], "self": true,
    });
    let grant = json!({
        "id": "p/projects/p/roles/ops/user:a@example.com/office", "role": "projects/p/roles/ops",
        "member": "user:a@example.com", "condition": [{"title": "office"}],
    });
    let route = json!({"route_table_id": "rtb-1", "destination_cidr_block": "", "destination_ipv6_cidr_block": "::/0"});
    for (kind, before, expected) in [
        ("aws_vpc", json!({"id": "vpc-1"}), "vpc-1"),
        ("aws_route", route, "rtb-1_::/0"),
        ("aws_ecs_service", json!({"cluster": "arn:cluster/main", "name": "api"}), "main/api"),
        ("aws_iam_user_group_membership", json!({"user": "u", "groups": ["a", "b"]}), "u/a/b"),
        ("aws_security_group_rule", rule, "sg-1_ingress_tcp_80_81_10.0.0.0/8_10.1.0.0/16_self"),
        ("aws_s3tables_table_bucket", json!({"arn": "arn:b"}), "arn:b"),
        ("google_project_iam_member", grant, "p projects/p/roles/ops user:a@example.com office"),
        (
            "google_project_iam_custom_role",
            json!({"id": "projects/p/roles/r"}),
            "projects/p/roles/r",
        ),
        ("random_integer", json!({"result": 5, "min": 0, "max": 9, "seed": null}), "5,0,9"),
    ] {
        let ImportId::Id(id) = import(kind, json!({"before": before})) else { panic!("{kind}") };
        assert_eq!(id, expected);
    }
}

#[test]
fn a_type_without_an_id_goes_by_its_identity() {
    let identity = json!({"account_id": "1", "name": "orders", "shard": null});
    assert_eq!(
        import("acme_topic", json!({"before": {"name": "orders"}, "before_identity": identity})),
        ImportId::Identity(vec![("name".into(), "orders".into())])
    );
}

#[test]
fn no_id_is_made_up() {
    for kind in ["null_resource", "aws_route", "aws_iam_policy_attachment"] {
        assert_eq!(import(kind, json!({"before": {"id": "1"}})), ImportId::Unsupported, "{kind}");
    }
    assert_eq!(import("acme_topic", json!({"before": {"name": "a"}})), ImportId::Unsupported);
}

#[test]
fn an_id_made_from_a_sensitive_value_is_secret() {
    assert_eq!(import("random_string", json!({"before": {"id": "abc"}})), ImportId::Secret);
    let before = json!({"id": "/groups/Red/x", "name": "red", "tags": {"team": "groups"}});
    for marks in [json!({"name": true}), json!({"tags": {"team": true}}), json!(true)] {
        let change = json!({"before": before, "before_sensitive": marks});
        assert_eq!(import("acme_group", change), ImportId::Secret, "{marks}");
    }
    let unmarked = json!({"before": {"id": "api:da2-abcdefgh", "key": "da2-abcdefgh"}});
    assert_eq!(import("aws_appsync_api_key", unmarked), ImportId::Secret);
}

#[test]
fn a_short_secret_that_is_no_part_of_the_id_does_not_hide_it() {
    let before = json!({"id": "/prod/v1", "value": "prod", "tags": {"tier": "1"}});
    let marks = json!({"value": true, "tags": {"tier": true}});
    assert_eq!(
        import("aws_ssm_parameter", json!({"before": before, "before_sensitive": marks})),
        ImportId::Id("/prod/v1".into())
    );
}
