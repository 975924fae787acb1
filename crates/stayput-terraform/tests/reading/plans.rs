use serde_json::json;
use stayput_terraform::config::Expr;
use stayput_terraform::plan::{Action, PlanError, Reason, Tool};
use stayput_terraform::value::MAX_DEPTH;
use stayput_terraform::{Plan, Value};

pub const SECRET: &str = "hunter2";

/// A plan with something in every part that is read.
pub fn full() -> String {
    let resource = json!({"address": "t.a", "expressions": {
        "password": {"constant_value": SECRET},
        "vpc": {"references": ["t.b[\"x\"].id", "t.b[\"x\"]", "t.b", "var.k"]},
    }});
    let plan = json!({
        "format_version": "1.2", "terraform_version": "1.15.5", "complete": true, "errored": false,
        "variables": {"k": {"value": SECRET}},
        "resource_changes": [{
            "address": "module.m[0].t.a", "previous_address": "t.old", "deposed": "00000001",
            "action_reason": "replace_because_tainted",
            "change": {
                "actions": ["create", "delete"],
                "before": {"password": SECRET, "size": 1},
                "after": {"password": SECRET, "list": [null, "b"], "nested": {"set": 1}},
                "after_unknown": {"id": true, "list": [true, false], "nested": {"arn": true}},
                "replace_paths": [["tags", SECRET], ["name"], ["tags"]],
                "importing": {"id": SECRET},
            },
        }],
        "prior_state": {"values": {"root_module": {"resources": [{"address": "t.a", "values": {"id": SECRET}}]}}},
        "configuration": {"root_module": {"module_calls": {"m": {"source": "./m", "module": {"resources": [resource]}}}}},
        "checks": [{
            "address": {"to_display": "module.m.t.a", "module": "module.m"}, "status": "fail",
            "instances": [{"address": {"to_display": "module.m[0].t.a"}, "status": "fail", "problems": [{"message": SECRET}]}],
        }],
    });
    plan.to_string()
}

fn with_change(address: &str, change: &str) -> String {
    format!(r#"{{"resource_changes": [{{"address": "{address}", "change": {change}}}]}}"#)
}

#[test]
fn a_change_keeps_its_history_and_its_reason() {
    let json = full();
    let change = &Plan::parse(&json).unwrap().changes[0];
    assert_eq!(change.stored_address().to_string(), "t.old");
    assert_eq!(change.action, Action::Replace { create_first: true });
    assert_eq!(change.reason, Some(Reason::Tainted));
    assert!(change.deposed && change.importing);
    assert_eq!(change.forcing_attributes(), ["name", "tags"]);
}

#[test]
fn unknowns_are_absent_from_objects_and_null_in_lists() {
    let json = full();
    let plan = Plan::parse(&json).unwrap();
    let after = plan.changes[0].after();
    assert_eq!(after.get("id"), Some(&Value::Unknown));
    assert_eq!(after.get("list").unwrap().items(), [Value::Unknown, Value::Text("b".into())]);
    assert_eq!(after.get("nested").unwrap().get("arn"), Some(&Value::Unknown));
    assert!(!plan.changes[0].before().has_unknown());
}

#[test]
fn references_lose_their_repeated_prefixes() {
    let json = full();
    let plan = Plan::parse(&json).unwrap();
    let block = plan.configuration().block(&plan.changes[0].address).unwrap();
    let Some(Expr::Mix(references)) = block.body.get("vpc") else { panic!("no references") };
    let written = Vec::from_iter(references.iter().filter_map(Expr::as_literal_reference));
    assert_eq!(written, ["t.b[\"x\"].id", "var.k"]);
}

#[test]
fn debug_output_holds_no_value() {
    let json = full();
    let plan = Plan::parse(&json).unwrap();
    let (change, check) = (&plan.changes[0], &plan.failed_checks[0]);
    let shown =
        (change.before(), change.after(), plan.variables(), plan.state()[0].values(), check);
    assert!(!format!("{shown:?}").contains(SECRET));
    assert!(check.label == "t.a" && check.says(SECRET) && !check.says("other"));
}

#[test]
fn errors_name_the_fault_and_no_value() {
    let deep = format!("{}{}", "[".repeat(MAX_DEPTH + 1), "]".repeat(MAX_DEPTH + 1));
    for (json, expected) in [
        (r#"{"planned_values": {"a": "hunter2"#.to_owned(), "truncated"),
        ("hunter2".to_owned(), "not valid JSON"),
        (r#""hunter2""#.to_owned(), "neither"),
        (r#"{"format_version": "1.0", "values": "hunter2"}"#.to_owned(), "neither"),
        (r#"{"resource_changes": "hunter2"}"#.to_owned(), "shape"),
        (r#"{"format_version": "2.0", "planned_values": {}}"#.to_owned(), "newer"),
        (with_change("hunter2", r#"{"actions": []}"#), "change 1 has no valid address"),
        (with_change("t.a", &format!(r#"{{"actions": ["delete"], "before": {deep}}}"#)), "nested"),
    ] {
        let error: PlanError = Plan::parse(&json).err().unwrap();
        let shown = format!("{error} {error:?}");
        assert!(shown.contains(expected) && !shown.contains(SECRET), "{shown}");
    }
}

#[test]
fn actions_that_are_not_known_are_not_taken_for_harmless() {
    for actions in [r#"["explode"]"#, "[]", r#"["update", "delete"]"#] {
        let json = with_change("t.a", &format!(r#"{{"actions": {actions}}}"#));
        assert_eq!(Plan::parse(&json).unwrap().changes[0].action, Action::Unknown);
    }
    let json = with_change("ephemeral.t.a", r#"{"actions": ["open"]}"#);
    assert!(Plan::parse(&json).unwrap().changes.is_empty());
}

#[test]
fn terraform_0_12_leaves_modules_and_keys_out_of_state_addresses() {
    let resources = json!([{"address": "t.a", "index": 0}, {"address": "t.a", "index": "x<\"y"}]);
    let plan = json!({
        "format_version": "0.1", "terraform_version": "0.12.31", "planned_values": {},
        "prior_state": {"values": {"root_module": {"child_modules": [{"address": "module.m", "resources": resources}]}}},
    });
    let json = plan.to_string().replace('<', "\\u003c");
    let plan = Plan::parse(&json).unwrap();
    let addresses = Vec::from_iter(plan.state().iter().map(|object| object.address.to_string()));
    assert_eq!(addresses, ["module.m.t.a[0]", r#"module.m.t.a["x<\"y"]"#]);
    assert!(!plan.is_at_least((1, 1), (1, 6)) && !plan.configuration().is_known);
}

#[test]
fn opentofu_is_known_by_its_lack_of_complete() {
    let tool = |version: &str, fields: &str| {
        let json =
            format!(r#"{{"terraform_version": "{version}", {fields} "planned_values": {{}}}}"#);
        Plan::parse(&json).unwrap().tool
    };
    assert_eq!(tool("1.11.5", r#""errored": false,"#), Tool::OpenTofu);
    assert_eq!(tool("1.11.5", r#""errored": false, "complete": true,"#), Tool::Terraform);
    assert_eq!(tool("1.7.5", r#""errored": false,"#), Tool::Terraform);
    assert_eq!(tool("1.3.0-beta1", ""), Tool::Terraform);
}

#[test]
fn large_numbers_stay_apart() {
    assert_ne!(Value::parse("18446744073709551617"), Value::parse("18446744073709551616"));
    assert_eq!(Value::parse(r#" "\u0041" "#), Some(Value::Text("A".into())));
}
