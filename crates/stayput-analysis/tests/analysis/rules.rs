//! Severities, waivers in the source, and what the source shows by itself.

use serde_json::json;
use stayput_analysis::Verdict;

use crate::change::{Change, delete, entry, recreate};

fn bucket() -> Change {
    Change::of([delete("aws_s3_bucket.logs", json!({"bucket": "logs"}))])
}

#[test]
fn settings_change_what_is_at_stake() {
    assert_eq!(bucket().findings(), ["error unguarded-destroy"]);
    assert_eq!(
        Change { settings: "at-stake: { remove: [aws_s3_bucket] }".into(), ..bucket() }.findings(),
        ["warning unguarded-destroy"]
    );
    let marker = Change::of([delete("null_resource.marker", json!({}))]);
    assert_eq!(
        Change { settings: "protect: [null_resource.*]".into(), ..marker }.findings(),
        ["error unguarded-destroy"]
    );
}

#[test]
fn a_destroy_falls_to_the_next_rule_when_its_own_is_off() {
    let change = Change::of(recreate("aws_sqs_queue.a", "aws_sqs_queue.b", "jobs"));
    assert_eq!(
        Change { settings: "rules: { missed-move: off }".into(), ..change }.findings(),
        ["error unguarded-destroy"]
    );
}

#[test]
fn only_a_removed_block_that_says_so_acknowledges_a_destroy() {
    let base = "resource \"aws_s3_bucket\" \"logs\" {}\n";
    let removed = |body: &str| format!("removed {{\n  from = aws_s3_bucket.logs\n{body}}}\n");
    assert_eq!(bucket().file("main.tf", base, &removed("")).analyze().verdict, Verdict::Fail);
    assert_eq!(
        bucket()
            .file("main.tf", base, &removed("  lifecycle {\n    destroy = true\n  }\n"))
            .analyze()
            .verdict,
        Verdict::Pass
    );
}

#[test]
fn a_file_that_does_not_parse_is_named_and_hides_no_destroy() {
    let analysis = bucket()
        .file("main.tf", "resource \"aws_s3_bucket\" \"logs\" {}\n", "\nresource {{")
        .analyze();
    assert_eq!(
        (analysis.verdict, analysis.findings[0].rule.name),
        (Verdict::Fail, "unguarded-destroy")
    );
    assert_eq!((analysis.unparsed[0].file.as_str(), analysis.unparsed[0].line), ("main.tf", 2));
}

#[test]
fn an_id_survives_other_changes_but_not_another_action() {
    let id = |change: Change| {
        change
            .analyze()
            .findings
            .iter()
            .find(|it| it.rule.name == "unguarded-destroy")
            .unwrap()
            .id
            .clone()
    };
    let [old, new] = recreate("aws_sqs_queue.a", "aws_sqs_queue.b", "jobs");
    assert_eq!(
        id(bucket()),
        id(Change::of([old, new, delete("aws_s3_bucket.logs", json!({"bucket": "logs"}))]))
    );
    let replaced = entry(
        "aws_s3_bucket.logs",
        &["delete", "create"],
        json!({"bucket": "logs"}),
        json!({"bucket": "x"}),
    );
    assert_ne!(id(bucket()), id(Change::of([replaced])));
}

#[test]
fn the_source_alone_shows_renames_and_edited_keys() {
    let source = |name: &str, key: &str| {
        format!(
            "resource \"aws_sqs_queue\" \"{name}\" {{\n  name = \"jobs\"\n}}\n\
             resource \"aws_subnet\" \"s\" {{\n  for_each = {{ {key} = \"10.0.0.0/24\" }}\n}}\n"
        )
    };
    let change = Change::default().file("main.tf", &source("a", "db"), &source("b", "database"));
    assert_eq!(change.findings(), ["error key-change", "error missed-move"]);
    assert_eq!(change.fixed().findings(), [""; 0]);
}

#[test]
fn the_source_alone_does_not_pair_the_children_of_different_parents() {
    let source = |name: &str| {
        format!(
            "resource \"aws_s3_bucket\" \"{name}\" {{\n  bucket = \"{name}\"\n}}\n\
             resource \"aws_s3_bucket_acl\" \"{name}\" {{\n  bucket = aws_s3_bucket.{name}.id\n}}\n"
        )
    };
    assert_eq!(
        Change::default().file("main.tf", &source("exports"), &source("reports")).findings(),
        ["warning unguarded-destroy"]
    );
}

#[test]
fn a_waiver_covers_what_follows_from_its_object_unless_that_holds_something() {
    let verdict = |follower: &str| {
        let mut replaced = entry(
            follower,
            &["delete", "create"],
            json!({"key_id": "key-1", "id": "other"}),
            json!({"key_id": "?"}),
        );
        replaced["change"]["replace_paths"] = json!([["key_id"]]);
        let key = entry("aws_kms_key.k", &["delete", "create"], json!({"id": "key-1"}), json!({}));
        let change = Change { allow: vec!["aws_kms_key.k"], ..Change::of([key, replaced]) };
        assert_eq!(change.findings().len(), 1);
        change.analyze().verdict
    };
    assert_eq!(verdict("aws_kms_grant.g"), Verdict::Pass);
    assert_eq!(verdict("aws_ebs_volume.v"), Verdict::Fail);
}

#[test]
fn an_object_that_one_plan_forgets_and_creates_lacks_its_import() {
    let [_, new] = recreate("aws_iam_role.a", "aws_iam_role.b", "deploy");
    let values = json!({"name": "deploy", "id": "deploy"});
    let change = Change::of([entry("aws_iam_role.a", &["forget"], values, json!(null)), new]);
    assert_eq!(change.findings(), ["warning missed-import"]);
    let blocks = &change.analyze().findings[0].fix.take().unwrap().blocks;
    assert_eq!(blocks, "import {\n  to = aws_iam_role.b\n  id = \"deploy\"\n}\n");
}

#[test]
fn the_source_alone_warns_of_a_deleted_block_that_holds_data() {
    let deleted = |kind: &str| {
        let rest = "variable \"v\" {}\n";
        Change::default().file("main.tf", &format!("resource \"{kind}\" \"a\" {{}}\n{rest}"), rest)
    };
    assert_eq!(deleted("aws_s3_bucket").findings(), ["warning unguarded-destroy"]);
    assert_eq!(deleted("aws_route").findings(), [""; 0]);
}

#[test]
fn a_block_that_is_written_backwards_is_turned_round() {
    let source = |name: &str| format!("resource \"aws_sqs_queue\" \"{name}\" {{}}\n");
    let moved = |from: &str, to: &str| {
        format!("moved {{\n  from = aws_sqs_queue.{from}\n  to   = aws_sqs_queue.{to}\n}}\n")
    };
    let change = Change::default().file("main.tf", &source("a"), &(source("b") + &moved("b", "a")));
    assert_eq!(change.fixed().text("main.tf"), source("b") + &moved("a", "b"));
}

#[test]
fn states_that_trade_objects_get_one_runbook() {
    let [[a, b], [c, d]] = [("x", "jobs"), ("y", "mail")].map(|(label, name)| {
        recreate(&format!("aws_sqs_queue.{label}"), "aws_sqs_queue.new", name)
    });
    let change = Change::default().plan("one", "one", [a, d], json!({})).plan(
        "two",
        "two",
        [c, b],
        json!({}),
    );
    let findings = change.analyze().findings;
    let runbooks: Vec<_> = findings.iter().map(|it| &it.fix.as_ref().unwrap().runbook).collect();
    assert_eq!((runbooks.len(), runbooks[0].len()), (2, 4));
    assert_eq!(runbooks[0], runbooks[1]);
}

#[test]
fn null_that_becomes_empty_is_no_drift() {
    let words = |before| {
        let address = "aws_cognito_user_pool.p";
        let mut replaced = entry(
            address,
            &["delete", "create"],
            json!({"kinds": []}),
            json!({"kinds": ["email"]}),
        );
        replaced["change"]["replace_paths"] = json!([["kinds"]]);
        let drift = entry(address, &["update"], json!({"kinds": before}), json!({"kinds": []}));
        Change::default().plan("main", ".", [replaced], json!({"resource_drift": [drift]})).words()
    };
    assert!(words(json!(["email"])).contains("outside Terraform"));
    assert!(!words(json!(null)).contains("outside Terraform"));
}

#[test]
fn a_guard_in_a_providers_settings_counts_when_it_is_switched_off() {
    let provider = |is_on: bool| {
        let guard = format!("prevent_deletion_if_contains_resources = {is_on}");
        format!(
            "provider \"azurerm\" {{\n features {{\n resource_group {{\n {guard}\n }}\n }}\n}}\n"
        )
    };
    let change =
        |before| Change::default().file("main.tf", &provider(before), &(provider(false) + "\n"));
    assert_eq!(change(true).findings(), ["warning guard-removed"]);
    assert_eq!(change(false).findings(), [""; 0]);
}

#[test]
fn the_source_takes_variables_from_the_files_that_terraform_loads_in_their_order() {
    let source =
        "variable \"names\" {}\nresource \"aws_sqs_queue\" \"q\" { for_each = var.names }\n";
    let names = |key: &str| format!(r#"{{"names": {{"{key}": "jobs"}}}}"#);
    let edited = |file: &str| {
        let change = Change::default().file("main.tf", source, &format!("{source}\n"));
        change.file(file, &names("old"), &names("new"))
    };
    assert_eq!(edited("terraform.tfvars.json").findings(), ["error key-change"]);
    assert_eq!(edited("my-terraform.tfvars.json").findings(), [""; 0]);
    let winner = "names = { kept = \"jobs\" }\n";
    let overridden = edited("terraform.tfvars.json").file("a.auto.tfvars", winner, winner);
    assert_eq!(overridden.findings(), [""; 0]);
}

#[test]
fn sharing_an_argument_with_a_deleted_object_is_not_using_it() {
    let findings = |attribute: &str| {
        let image =
            json!({"image_uri": "registry.example.com/app", "arn": "arn:aws:lambda:::worker"});
        let uses = json!({"target": image[attribute]});
        let entries = [
            delete("aws_lambda_function.worker", image),
            entry("acme_app.api", &["no-op"], uses.clone(), uses),
        ];
        let block = json!({"address": "acme_app.api", "expressions": {"target": {}}});
        let configuration = json!({"configuration": {"root_module": {"resources": [block]}}});
        let app = |target: &str| format!("resource \"acme_app\" \"api\" {{ target = {target} }}\n");
        let base = app(&format!("aws_lambda_function.worker.{attribute}"))
            + "resource \"aws_lambda_function\" \"worker\" { image_uri = var.image }\n";
        let change = Change::default().plan("main", ".", entries, configuration);
        change.file("main.tf", &base, &app("var.target")).findings()
    };
    assert_eq!(findings("arn"), ["error missed-removed"]);
    assert_eq!(findings("image_uri"), ["warning unguarded-destroy"]);
}

#[test]
fn a_module_keeps_its_history_when_it_is_wrapped_but_not_when_it_is_copied_without() {
    let call = |directory: &str| format!("module \"db\" {{ source = \"{directory}\" }}\n");
    let object = "resource \"aws_db_instance\" \"this\" {}\n";
    let old = format!(
        "{object}moved {{\n  from = aws_db_instance.main\n  to = aws_db_instance.this\n}}\n"
    );
    let findings = |new: &str| {
        let change = Change::default().file("main.tf", &call("./db"), &call("./next"));
        change.file("db/main.tf", &old, &old).file("next/main.tf", "", new).findings()
    };
    assert_eq!(findings(&call("../db")), [""; 0]);
    assert_eq!(findings(object), ["warning move-history-removed"]);
}
