use serde_json::json;

use super::*;

const INGRESS: &str = "aws_vpc_security_group_ingress_rule";

#[track_caller]
fn check(from: &str, to: &str, before: serde_json::Value, expected: serde_json::Value) {
    let [before, expected] = [before, expected].map(|json| json.to_string());
    let translated = translate(from, to, &Value::parse(&before).unwrap());
    assert!(translated == Value::parse(&expected).unwrap().items(), "expected {expected}");
}

#[test]
fn patterns_name_successors() {
    assert_eq!(successors("aws_alb_listener"), ["aws_lb_listener"]);
    assert_eq!(successors("google_folder_iam_binding"), ["google_folder_iam_member"]);
    assert!(successors("aws_vpc").is_empty());
}

#[test]
fn every_plain_target_is_a_real_type() {
    let targets = PAIRS.iter().map(|pair| pair.to).filter(|to| !to.contains('*'));
    let missing: Vec<_> = targets.filter(|to| super::super::schema::is_missing(to)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_rule_keeps_its_direction() {
    let rule = json!({
        "type": "ingress", "protocol": "tcp", "from_port": 22, "to_port": 22, "self": false,
        "cidr_blocks": ["10.0.0.0/8"], "security_group_rule_id": "sgr-1",
    });
    let expected = json!([{
        "cidr_ipv4": "10.0.0.0/8", "from_port": 22, "ip_protocol": "tcp",
        "security_group_rule_id": "sgr-1", "to_port": 22,
    }]);
    check("aws_security_group_rule", INGRESS, rule.clone(), expected);
    check("aws_security_group_rule", "aws_vpc_security_group_egress_rule", rule, json!([]));
}

#[test]
fn a_rule_with_two_sources_becomes_two_without_an_id() {
    let rule = json!({
        "type": "ingress", "protocol": "all", "from_port": 0, "to_port": 0, "self": true,
        "ipv6_cidr_blocks": ["::/0"], "security_group_id": "sg-1", "security_group_rule_id": "sgr-1",
    });
    let expected = json!([
        {"cidr_ipv6": "::/0", "ip_protocol": "-1", "security_group_id": "sg-1"},
        {"ip_protocol": "-1", "referenced_security_group_id": "sg-1", "security_group_id": "sg-1"},
    ]);
    check("aws_security_group_rule", INGRESS, rule, expected);
}

#[test]
fn a_binding_becomes_its_members() {
    check(
        "google_project_iam_binding",
        "google_project_iam_member",
        json!({"etag": "x", "id": "p/r", "members": ["a", "b"], "role": "r"}),
        json!([{"id": "p/r", "member": "a", "role": "r"}, {"id": "p/r", "member": "b", "role": "r"}]),
    );
}

#[test]
fn azure_objects_take_the_new_spelling_and_shape() {
    let id = "/rg/providers/Microsoft.Web/serverFarms/web";
    let old_id = id.replace("serverFarms", "serverfarms");
    check(
        "azurerm_app_service_plan",
        "azurerm_service_plan",
        json!({"id": old_id, "kind": "Linux", "reserved": true, "sku": [{"size": "P1v3"}]}),
        json!([{"id": id, "os_type": "Linux", "sku_name": "P1v3"}]),
    );
    check(
        "azurerm_service_plan",
        "azapi_resource",
        json!({"id": id, "name": "web", "os_type": "Linux"}),
        json!([{"id": id, "name": "web", "parent_id": "/rg", "type": "Microsoft.Web/serverFarms"}]),
    );
}

#[test]
fn a_move_needs_the_tool_and_the_provider_to_be_new_enough() {
    let moves = |from, to, version: &str, constraint: &str| {
        let azapi = json!({"name": "azapi", "version_constraint": constraint});
        let text = json!({
            "format_version": "1.2", "terraform_version": version, "planned_values": {},
            "configuration": {"provider_config": {"azapi": azapi}, "root_module": {}},
        });
        can_move(from, to, &Plan::parse(&text.to_string()).unwrap())
    };
    assert!(moves("null_resource", "terraform_data", "1.9.0", ""));
    assert!(!moves("null_resource", "terraform_data", "1.8.5", ""));
    assert!(!moves("aws_alb", "aws_lb", "1.15.0", ""));
    assert!(moves("azurerm_subnet", "azapi_resource", "1.8.0", ">= 2.10.0, < 3.0.0"));
    assert!(!moves("azurerm_subnet", "azapi_resource", "1.8.0", "~> 2.0, != 2.8.0"));
    assert!(!moves("azurerm_subnet", "azapi_resource", "1.7.0", "2.8.0"));
}

#[test]
fn a_groups_membership_becomes_one_for_each_user() {
    let before = json!({"name": "team", "group": "ops", "users": ["a", "b"]});
    let expected = json!([{"groups": ["ops"], "user": "a"}, {"groups": ["ops"], "user": "b"}]);
    check("aws_iam_group_membership", "aws_iam_user_group_membership", before, expected);
}
