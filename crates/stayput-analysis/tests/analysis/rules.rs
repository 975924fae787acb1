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
        [""; 0]
    );
}
