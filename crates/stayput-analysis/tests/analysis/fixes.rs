//! What `fix` writes, and where.

use serde_json::json;

use crate::change::{Change, create, delete, recreate};

fn queue(name: &str, body: &str) -> String {
    format!("resource \"aws_sqs_queue\" \"{name}\" {{{body}}}\n")
}

#[test]
fn a_block_goes_beside_the_renamed_one_in_the_files_line_endings() {
    let file =
        |name: &str| format!("\u{feff}{}# The end", queue(name, "")).replace('\n', " # ours\r\n");
    let change = Change::of(recreate("aws_sqs_queue.a", "aws_sqs_queue.b", "jobs")).file(
        "main.tf",
        &file("a"),
        &file("b"),
    );
    let block =
        "\r\nmoved {\r\n  from = aws_sqs_queue.a\r\n  to   = aws_sqs_queue.b\r\n}\r\n# The end";
    assert_eq!(change.fixed().text("main.tf"), file("b").replace("# The end", block));
}

#[test]
fn a_stale_plan_is_not_blamed_on_the_block_that_fix_has_written() {
    let change = Change::of(recreate("aws_sqs_queue.a", "aws_sqs_queue.b", "jobs"));
    let fixed = change.file("main.tf", &queue("a", ""), &queue("b", "")).fixed();
    assert_eq!(fixed.findings(), ["error missed-move"]);
    assert!(fixed.words().contains("the plan is out of date"));
}

#[test]
fn a_renamed_module_takes_one_block_and_a_rename_inside_it_another() {
    let call = |name: &str| {
        format!("module \"{name}\" {{\n  source   = \"./m\"\n  for_each = var.teams\n}}\n")
    };
    let inner = |name: &str| [queue("kept", ""), queue("also", ""), queue(name, "")].concat();
    let entries = ["x", "y"].into_iter().flat_map(|key| {
        [("kept", "kept"), ("also", "also"), ("old", "new")].into_iter().flat_map(
            move |(from, to)| {
                let (old, new) = (
                    format!("module.a[\"{key}\"].aws_sqs_queue.{from}"),
                    format!("module.b[\"{key}\"].aws_sqs_queue.{to}"),
                );
                recreate(&old, &new, &format!("{key}-{from}"))
            },
        )
    });
    let change = Change::of(entries).file("main.tf", &call("a"), &call("b")).file(
        "m/main.tf",
        &inner("old"),
        &inner("new"),
    );
    let fixed = change.fixed();
    assert_eq!(change.moves().len(), 6);
    assert_eq!(
        fixed.text("main.tf"),
        call("b") + "\nmoved {\n  from = module.a\n  to   = module.b\n}\n"
    );
    assert_eq!(
        fixed.text("m/main.tf"),
        inner("new") + "\nmoved {\n  from = aws_sqs_queue.old\n  to   = aws_sqs_queue.new\n}\n"
    );
}

#[test]
fn a_key_with_two_meanings_gets_commands_and_no_block() {
    let rekey =
        |to: &str| recreate("aws_sqs_queue.q[\"1\"]", &format!("aws_sqs_queue.q[\"{to}\"]"), to);
    let change = Change::default().plan("dev", ".", rekey("a"), json!({})).plan(
        "prod",
        ".",
        rekey("b"),
        json!({}),
    );
    let analysis = change.file("main.tf", "", &queue("q", " for_each = var.queues ")).analyze();
    assert_eq!((analysis.findings.len(), analysis.edits.len()), (2, 0));
    assert!(
        analysis
            .findings
            .iter()
            .all(|it| it.moves.is_empty() && it.fix.as_ref().unwrap().commands.len() == 1)
    );
}

#[test]
fn where_only_some_keys_get_blocks_the_others_get_commands() {
    let rekey = |from: &str, to: &str| {
        recreate(&format!("aws_sqs_queue.q[\"{from}\"]"), &format!("aws_sqs_queue.q[\"{to}\"]"), to)
    };
    let change = Change::default()
        .plan("dev", ".", [rekey("1", "a"), rekey("2", "c")].concat(), json!({}))
        .plan("prod", ".", rekey("1", "b"), json!({}));
    let analysis = change.file("main.tf", "", &queue("q", " for_each = var.queues ")).analyze();
    let fix = analysis.findings[0].fix.as_ref().unwrap();
    assert_eq!((fix.edits.len(), fix.commands.len()), (1, 2));
    assert_eq!(fix.by_hand, fix.commands[..1]);
}

#[test]
fn one_instance_is_forgotten_by_way_of_an_unused_address() {
    let change = Change::of([
        delete("aws_sqs_queue.q[\"a\"]", json!({"name": "a"})),
        create("aws_sqs_queue.q[\"b\"]", json!({"name": "b"})),
    ]);
    let change = change.file("main.tf", "", &queue("q", " for_each = var.queues "));
    assert_eq!(change.analyze().edits, []);
    let fixed = Change { forget: vec!["aws_sqs_queue.q[\"a\"]"], ..change }.fixed();
    assert_eq!(
        fixed.text("moved.tf"),
        "moved {\n  from = aws_sqs_queue.q[\"a\"]\n  to   = aws_sqs_queue.q_a_released\n}\n"
    );
    assert!(fixed.text("removed.tf").starts_with(
        "removed {\n  from = aws_sqs_queue.q_a_released\n\n  lifecycle {\n    destroy = false"
    ));
    assert_eq!(fixed.analyze().edits, []);
}

#[test]
fn many_imports_share_a_block_that_fires_in_one_state_only() {
    let sides = (0..3).map(|at| {
        recreate(&format!("acme_thing.t[{at}]"), &format!("acme_thing.t[{at}]"), &format!("n{at}"))
    });
    let (deletes, creates): (Vec<_>, Vec<_>) = sides.map(|[old, new]| (old, new)).unzip();
    let environment = |name: &str| json!({"variables": {"environment": {"value": name}}});
    let block = "resource \"acme_thing\" \"t\" { count = var.n }\n";
    let change = Change::default().plan("old", "old", deletes, json!({})).plan(
        "prod",
        "new",
        creates,
        environment("prod"),
    );
    let change = change
        .plan("dev", "new", [], environment("dev"))
        .file("old/main.tf", block, "# Empty\n")
        .file("new/main.tf", "# Empty\n", block);
    let import = r#"
import {
  for_each = var.environment == "prod" ? {
    "0" = "id-n0"
    "1" = "id-n1"
    "2" = "id-n2"
  } : {}

  to = acme_thing.t[tonumber(each.key)]
  id = each.value
}
"#;
    assert_eq!(change.fixed().text("new/main.tf"), block.to_owned() + import);
    assert_eq!(change.fixed().analyze().edits, []);
}

#[test]
fn terraform_without_removed_blocks_gets_commands() {
    let [old, new] = recreate("acme_thing.t", "acme_thing.t", "n");
    let change = Change::default()
        .plan("a", "a", [old], json!({"terraform_version": "1.6.6"}))
        .plan("b", "b", [new], json!({}));
    let analysis = change.analyze();
    let fix = analysis.findings[0].fix.as_ref().unwrap();
    assert_eq!((fix.blocks.as_str(), fix.commands.len()), ("", 2));
}

#[test]
fn a_wrong_block_in_json_is_corrected_in_place() {
    let file = |from: &str| {
        format!(
            r#"{{"resource": {{"aws_sqs_queue": {{"b": {{}}}}}}, "moved": [{{"from":"aws_sqs_queue.{from}","to":"aws_sqs_queue.b"}}]}}"#
        )
    };
    let change = Change::of(recreate("aws_sqs_queue.jobs", "aws_sqs_queue.b", "jobs"));
    assert_eq!(
        change.file("main.tf.json", "", &file("jbos")).fixed().text("main.tf.json"),
        file("jobs")
    );
}

#[test]
fn states_of_one_root_share_the_block_that_imports_an_address() {
    let fixed = crate::corpus::case("across-aws-two-roots-two-environments").change.fixed();
    let imports: Vec<_> =
        fixed.head.iter().flat_map(|(_, text)| text.split("import {").skip(1)).collect();
    let for_each = r#"var.env == "dev" ? toset(["carts-dev"]) : var.env == "prod" ? toset(["carts-prod"]) : toset([])"#;
    assert_eq!(imports.len(), 1);
    assert!(imports[0].contains(for_each), "{}", imports[0]);
}

#[test]
fn an_import_is_gated_where_var_files_show_other_states() {
    for (ending, text) in [("tfvars", "size = 1\n"), ("tfvars.json", r#"{"size": 1}"#)] {
        let [old, new] = recreate("acme_thing.t", "acme_thing.t", "n");
        let block = "resource \"acme_thing\" \"t\" {}\n";
        let change = Change::default()
            .plan("old", "old", [old], json!({}))
            .plan("new", "new", [new], json!({"variables": {"env": {"value": "prod"}}}))
            .file("old/main.tf", block, "# Empty\n")
            .file("new/main.tf", "# Empty\n", block)
            .file(&format!("new/dev.{ending}"), text, text)
            .file(&format!("new/prod.{ending}"), text, text);
        assert!(change.fixed().text("new/main.tf").contains(r#"var.env == "prod""#), "{ending}");
    }
}

#[test]
fn a_fix_does_not_claim_to_save_what_is_replaced_anyway() {
    let findings = crate::corpus::case("moves-aws-moved-yet-replaced").change.analyze().findings;
    let destroys: usize = findings.iter().map(|it| it.destroys).sum();
    let saves: usize = findings.iter().flat_map(|it| &it.fix).map(|fix| fix.saves).sum();
    assert_eq!((destroys, saves), (4, 1));
}
