use stayput_terraform::config::{self, Expr, Module};
use stayput_terraform::plan::Tool;
use stayput_terraform::{Tree, source};

use crate::plans::SECRET;

pub const NATIVE: &str = r#"# é
resource "t" "a" {
  name = "x-${var.env}"
  text = <<-EOT
    %{ for it in local.all }${it}%{ endfor }
  EOT
  keys = { for k, v in t.b[*].id : k => v... if !v }
  lifecycle {
    prevent_destroy = true
  }
}

moved {
  from = t.old["k"]
  to   = t.a
}
"#;

pub const JSON: &str = r#"{
  "//": "é",
  "resource": {"t": {"a": {"name": "x-${var.env}", "lifecycle": {"prevent_destroy": true}}}},
  "moved": [
    {"from": "t.old[\"k\"]", "to": "t.a"}
  ]
}"#;

fn tree(files: &[(&str, &str)]) -> Tree {
    files.iter().copied().collect()
}

fn labels(module: &Module) -> Vec<&str> {
    module.declared().map(|(label, _)| label.as_str()).collect()
}

fn attribute(text: &str) -> Expr {
    config::parse("main.tf", text).unwrap().attributes.remove(0).expr
}

#[test]
fn spans_and_lines_hold_in_either_syntax_with_crlf_or_a_bom() {
    for (path, text, line, written) in
        [("main.tf", NATIVE, 13, "t.a"), ("main.tf.json", JSON, 5, "\"t.a\"")]
    {
        for text in [text.to_owned(), text.replace('\n', "\r\n"), format!("\u{feff}{text}")] {
            let tree = tree(&[(path, &text)]);
            let module = tree.module(".", Tool::Terraform).unwrap();
            let moved = module.blocks("moved").next().unwrap();
            assert_eq!(moved.line, line);
            assert_eq!(moved.address("from").unwrap().to_string(), "t.old[\"k\"]");
            assert_eq!(&text[moved.body.attribute("to").unwrap().span.clone()], written);
            assert!(text[moved.span.clone()].ends_with('}'));
            let resource = module.get("t.a").unwrap();
            assert_eq!(resource.lifecycle("prevent_destroy").unwrap().expr.as_bool(), Some(true));
            assert!(resource.body.get("name") == Expr::parse("\"x-${var.env}\"").as_ref());
        }
    }
}

#[test]
fn a_quoted_address_is_none_in_native_syntax() {
    let body =
        config::parse("main.tf", "moved {\n  from = \"t.a\"\n  to = t.b[var.k]\n}\n").unwrap();
    assert_eq!((body.blocks[0].address("from"), body.blocks[0].address("to")), (None, None));
}

#[test]
fn override_files_merge_last_and_by_argument() {
    let patch =
        "resource \"t\" \"a\" {\n  name = \"y\"\n  lifecycle {\n    ignore_changes = all\n  }\n}\n";
    let tree = tree(&[("a_override.tf", patch), ("main.tf", NATIVE)]);
    let block = tree.module(".", Tool::Terraform).unwrap().get("t.a").unwrap();
    assert_eq!((&*block.file, block.body.get("name").unwrap().as_text()), ("main.tf", Some("y")));
    assert!(block.body.get("text").is_some());
    assert!(block.lifecycle("prevent_destroy").and(block.lifecycle("ignore_changes")).is_some());
    assert_eq!(
        ["d/override.tf.json", "a_override.tofu", "nooverride.tf"].map(source::is_override),
        [true, true, false]
    );
}

#[test]
fn a_tofu_file_hides_its_twin_from_opentofu_only() {
    let [a, b, c] = ["a", "b", "c"].map(|name| format!("resource \"t\" \"{name}\" {{}}\n"));
    let tree = tree(&[("main.tf", &a), ("main.tofu", &b), ("other.tf", &c), (".hidden.tf", &b)]);
    assert_eq!(labels(tree.module(".", Tool::Terraform).unwrap()), ["t.a", "t.c"]);
    assert_eq!(labels(tree.module(".", Tool::OpenTofu).unwrap()), ["t.b", "t.c"]);
}

#[test]
fn valid_terraform_that_the_parser_refuses_is_rescued() {
    for value in ["{ a = \"é\", a = 2 }", "{\n    for k in x : k => k\n    if a\n    && b\n  }"] {
        let text = format!("locals {{\n  odd = {value}\n  kept = \"x\"\n}}\n{NATIVE}");
        let tree = tree(&[("main.tf", &text)]);
        let module = tree.module(".", Tool::Terraform).unwrap();
        assert_eq!(module.problems, []);
        assert_eq!(module.locals["kept"].as_text(), Some("x"));
        let moved = module.blocks("moved").next().unwrap();
        assert!(text.lines().nth(moved.line - 1) == Some("moved {"));
        assert!(text[moved.span.clone()].starts_with("moved {"));
    }
}

#[test]
fn a_broken_file_costs_only_its_own_blocks_and_is_never_quoted() {
    for (path, text) in [
        ("bad.tf", "locals {\n  a = \"hunter2\" hunter2\n}\n"),
        ("bad.tf", "locals {\n  a = \"hunter2\\q\"\n}\n"),
        ("bad.tf", "locals {\n  a = { hunter2 = 1, hunter2 = 2 } }}\n"),
        ("bad.tf.json", "{\n  \"locals\": hunter2\n}"),
    ] {
        let tree = tree(&[(path, text), ("main.tf", NATIVE)]);
        let module = tree.module(".", Tool::Terraform).unwrap();
        let problem = &module.problems[0];
        assert_eq!((labels(module), problem.line), (vec!["t.a"], 2));
        assert!(!format!("{problem} {problem:?}").contains(SECRET), "{problem}");
    }
}

#[test]
fn heredocs_and_escapes_give_terraforms_text() {
    assert_eq!(attribute("a = <<-E\n    x\n      y\n  E\n").as_text(), Some("x\n  y\n"));
    assert_eq!(attribute("a = \"$${x} \\u00e9\"\n").as_text(), Some("${x} é"));
    assert!(attribute("a = 1 + 2 * 3 - 4\n") == attribute("a = (1 + (2 * 3)) - 4\n"));
}

#[test]
fn endless_nesting_does_not_overflow_the_stack() {
    for (open, close) in [("[", "]"), ("!", ""), ("1 + ", ""), ("a ? 1 : ", ""), ("\"${", "}\"")] {
        let expression = format!("{}1{}", open.repeat(20_000), close.repeat(20_000));
        let json = serde_json::json!({"locals": {"a": format!("${{{expression}}}")}}).to_string();
        let tree = tree(&[
            ("a.tf", &format!("locals {{\n  b = {expression}\n}}\n")),
            ("b.tf.json", &json),
        ]);
        assert!(tree.module(".", Tool::Terraform).unwrap().locals.contains_key("a"));
    }
}

#[test]
fn a_file_in_another_encoding_is_read_but_not_edited() {
    let utf16 = format!("\u{feff}{NATIVE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut tree = Tree::default();
    tree.insert("main.tf", utf16);
    assert!(!tree.file("main.tf").unwrap().editable);
    assert_eq!(labels(tree.module(".", Tool::Terraform).unwrap()), ["t.a"]);
}

#[test]
fn paths_stay_inside_the_repository() {
    assert_eq!(source::join("a/b", "..\\c//d/").as_deref(), Some("a/c/d"));
    assert_eq!(source::join("a", "..").as_deref(), Some("."));
    assert_eq!(source::join("a", "../../a"), None);
    assert_eq!(
        ["a/x.tfvars", "a/.terraform/m/x.tf", "x.tfstate"].map(Tree::wants),
        [true, false, false]
    );
    let tree = tree(&[("a/x.tf", ""), ("a-b/x.tf", ""), ("a/b/x.tf", ""), ("x.tf", "")]);
    assert_eq!(Vec::from_iter(tree.files_below("a").map(|it| &it.path)), ["a/x.tf", "a/b/x.tf"]);
    assert_eq!(tree.files_below(".").count(), 4);
}
