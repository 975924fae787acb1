//! Single points of evidence.

use serde_json::json;

use crate::change::{Change, create, delete};

#[test]
fn a_child_whose_optional_parent_is_new_is_new_too() {
    let account =
        |name: &str| json!({"name": name, "id": format!("/subscriptions/s/accounts/{name}")});
    let container = |parent: &str| json!({"name": "data", "storage_account_id": parent});
    let head = "resource \"azurerm_storage_account\" \"b\" {}\nresource \"azurerm_storage_container\" \"b\" {\n  storage_account_id = azurerm_storage_account.b.id\n}\n";
    let change = Change::of([
        delete("azurerm_storage_account.a", account("exports")),
        delete("azurerm_storage_container.a", container("/subscriptions/s/accounts/exports")),
        create("azurerm_storage_account.b", json!({"name": "imports", "id": "?"})),
        create("azurerm_storage_container.b", container("?")),
    ]);
    assert_eq!(change.file("main.tf", "", head).moves(), [""; 0]);
}

#[test]
fn being_the_last_one_left_is_no_evidence() {
    let change = Change::of([
        delete("random_password.user[\"ada\"]", json!({"length": 24, "result": "x"})),
        create("random_password.user[\"bob\"]", json!({"length": 24, "result": "?"})),
    ]);
    assert_eq!(change.findings(), ["error unguarded-destroy"]);
    assert!(
        change
            .words()
            .contains("--pair 'random_password.user[\"ada\"]=random_password.user[\"bob\"]'")
    );
}

#[test]
fn the_same_value_under_another_key_tells_twins_apart() {
    let source = |keys: [&str; 2]| {
        let [a, b] = keys;
        format!(
            "resource \"random_password\" \"p\" {{\n  for_each = {{ {a} = \"ledger\", {b} = \"search\" }}\n}}\n"
        )
    };
    let olds = ["one", "two"]
        .map(|key| delete(&format!("random_password.p[\"{key}\"]"), json!({"length": 8})));
    let news = ["x", "y"]
        .map(|key| create(&format!("random_password.p[\"{key}\"]"), json!({"length": 8})));
    let change = Change::of(olds.into_iter().chain(news));
    assert_eq!(change.findings(), ["error ambiguous-move"]);
    let change = change.file("main.tf", &source(["one", "two"]), &source(["y", "x"]));
    assert_eq!(
        change.moves(),
        [
            r#"random_password.p["one"] -> random_password.p["y"]"#,
            r#"random_password.p["two"] -> random_password.p["x"]"#
        ]
    );
}

#[test]
fn a_pair_says_what_still_replaces_it() {
    let table = |key: &str| json!({"name": "orders", "hash_key": key});
    let change = Change::of([
        delete("aws_dynamodb_table.a", table("id")),
        create("aws_dynamodb_table.b", table("sku")),
    ]);
    assert!(
        change.words().contains(
            "same `name`\nAfter the move it is still replaced, because `hash_key` changes"
        )
    );
}

#[test]
fn the_user_has_the_last_word() {
    let queue = |name: &str| json!({"name": name, "delay_seconds": 5});
    let change = Change::of([
        delete("aws_sqs_queue.a", queue("one")),
        create("aws_sqs_queue.b", queue("two")),
    ]);
    assert!(change.words().contains("The closest create is `aws_sqs_queue.b`, but `name` differs"));
    let moved = ["aws_sqs_queue.a -> aws_sqs_queue.b"];
    assert_eq!(
        Change { settings: "pairing: { ignore: [aws_sqs_queue.name] }".into(), ..change.clone() }
            .moves(),
        moved
    );
    assert_eq!(
        Change { pairs: vec![("aws_sqs_queue.a", "aws_sqs_queue.b")], ..change }.moves(),
        moved
    );
}

#[test]
fn large_numbers_are_not_rounded_into_each_other() {
    let plan = |text: &str| serde_json::from_str(text).unwrap();
    let change = Change::of([
        delete("terraform_data.a", plan(r#"{"triggers_replace": 9007199254740993}"#)),
        create("terraform_data.b", plan(r#"{"triggers_replace": 9007199254740992}"#)),
    ]);
    assert_eq!(change.moves(), [""; 0]);
}

#[test]
fn a_combination_of_common_values_can_be_rare() {
    let cells = [("a", "x"), ("a", "y"), ("b", "x"), ("b", "y")].into_iter().enumerate();
    let change = Change::of(cells.flat_map(|(at, (row, column))| {
        let values = json!({"keepers": {"row": row, "column": column}});
        [
            delete(&format!("random_id.old[{at}]"), values.clone()),
            create(&format!("random_id.new[{}]", 3 - at), values),
        ]
    }));
    let expected = (0..4).map(|at| format!("random_id.old[{at}] -> random_id.new[{}]", 3 - at));
    assert_eq!(change.moves(), Vec::from_iter(expected));
}

#[test]
fn a_long_chain_is_paired_from_its_first_link() {
    let (mut entries, mut blocks) = (Vec::new(), Vec::new());
    for at in 0..30 {
        let (known, new) = (format!("id-{at}"), format!("terraform_data.new{at}"));
        let before = json!({"id": format!("id-{}", at + 1), "triggers_replace": known});
        let after = json!({"id": "?", "triggers_replace": if at == 0 { &known } else { "?" }});
        entries.extend([delete(&format!("terraform_data.old{at}"), before), create(&new, after)]);
        let references = [format!("terraform_data.new{}.id", at - 1)];
        blocks.push(json!({"address": new, "expressions": {"triggers_replace": {"references": references}}}));
    }
    let configuration = json!({"configuration": {"root_module": {"resources": blocks}}});
    assert_eq!(Change::default().plan("main", ".", entries, configuration).moves().len(), 30);
}

#[test]
fn an_arn_that_is_an_argument_tells_objects_apart() {
    let target = |arn: &str| json!({"rule": "failures", "arn": arn});
    let change = Change::of([
        delete("aws_cloudwatch_event_target.a", target("arn:aws:sns:eu-west-1:123456789012:page")),
        delete("aws_cloudwatch_event_target.b", target("arn:aws:sns:eu-west-1:123456789012:mail")),
        create("aws_cloudwatch_event_target.c", target("arn:aws:sns:eu-west-1:123456789012:mail")),
    ]);
    assert_eq!(change.moves(), ["aws_cloudwatch_event_target.b -> aws_cloudwatch_event_target.c"]);
}

#[test]
fn a_reference_whose_target_moves_too_is_not_said_to_change() {
    let words = crate::corpus::case("moves-aws-keys-by-alias").change.words();
    assert!(words.contains("`enable_key_rotation` and `tags` still change"), "{words}");
    assert!(!words.contains("target_key_id"), "{words}");
}
