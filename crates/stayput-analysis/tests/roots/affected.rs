//! Which roots a change affects.

use stayput_analysis::Settings;
use stayput_analysis::roots::{self, Affected, Root};
use stayput_terraform::Tree;

use crate::tree;

const PROVIDER: &str = "provider \"aws\" {}\n";
const MODULE: &str = "variable \"name\" {}\n";

fn calling(source: &str) -> String {
    format!("module \"it\" {{\n  source = \"{source}\"\n}}\n")
}

fn affected(head: &Tree, path: &str) -> Affected {
    roots::affected(head, None, &[path.to_owned()], &Settings::default())
}

#[track_caller]
fn assert_roots(head: &Tree, path: &str, expected: &[&str]) {
    let affected = affected(head, path);
    assert_eq!(affected.roots, expected);
    assert_eq!(affected.touches_terraform, !expected.is_empty());
}

fn all(head: &Tree, settings: &str) -> Vec<String> {
    let roots = roots::all(head, &Settings::parse(settings).unwrap());
    roots.into_iter().map(|root| root.directory).collect()
}

fn environments() -> Tree {
    tree(&[
        ("envs/prod/main.tf", &calling("../../modules/app")),
        ("envs/test/main.tofu", &calling("../../modules/app/")),
        ("envs/dns/main.tf", "# source = \"../../modules/app\"\n"),
        ("modules/app/main.tf", &calling("../queue")),
        ("modules/app/examples/basic/main.tf", &(calling("../..") + PROVIDER)),
        ("modules/queue/main.tf", MODULE),
        ("modules/spare/main.tf", ""),
        ("test/app/main.tf", &(calling("../../modules/app") + PROVIDER)),
    ])
}

#[test]
fn a_shared_module_affects_the_roots_that_reach_it() {
    let head = environments();
    assert_roots(&head, "modules/queue/deleted.tf", &["envs/prod", "envs/test"]);
    assert_roots(&head, "envs/dns/.terraform.lock.hcl", &["envs/dns"]);
    assert!(affected(&head, "modules/queue/main.tf").libraries.is_empty());
    let callers = ["envs/prod", "envs/test", "modules/app/examples/basic", "test/app"];
    assert_eq!(roots::callers("modules/app", &head), callers);
}

#[test]
fn other_files_affect_nothing() {
    for path in [
        "modules/app/README.md",
        "modules/app/app.tftest.hcl",
        "envs/prod/notes.txt",
        "src/main.py",
        ".github/stayput.yml",
        "envs/prod/.terraform/modules/x/main.tf",
    ] {
        assert_roots(&environments(), path, &[]);
    }
}

#[test]
fn examples_fixtures_and_deleted_roots_need_no_plan() {
    for path in ["modules/app/examples/basic/main.tf", "test/app/main.tf", "envs/gone/main.tf"] {
        let expected = Affected { touches_terraform: true, ..Affected::default() };
        assert_eq!(affected(&environments(), path), expected);
    }
}

#[test]
fn a_module_that_no_root_uses_is_a_library() {
    assert_eq!(affected(&environments(), "modules/spare/main.tf").libraries, ["modules/spare"]);
    let example = calling("../../") + PROVIDER;
    for head in [
        tree(&[("main.tf", ""), ("examples/full/main.tf", &example)]),
        tree(&[("main.tf", PROVIDER), ("examples/full/main.tf", &example)]),
        tree(&[("main.tf", MODULE), ("examples/full/x.tfvars", "")]),
    ] {
        let Affected { roots, libraries, .. } = affected(&head, "main.tf");
        assert_eq!((roots, libraries), (vec![], vec![".".to_owned()]));
    }
}

#[test]
fn a_backend_makes_a_root_even_of_what_is_called() {
    let backend = "terraform {\n  backend \"s3\" {}\n}\n";
    let head = tree(&[("a/main.tf", backend), ("b/main.tf", &calling("../a"))]);
    assert_roots(&head, "a/main.tf", &["a", "b"]);
}

#[test]
fn modules_that_call_each_other_are_followed_once() {
    let (a, b) = (calling("../b"), calling("../a"));
    let head = tree(&[("a/main.tf", &a), ("b/main.tf", &b), ("main.tf", &calling("./a"))]);
    assert_roots(&head, "b/main.tf", &["."]);
}

#[test]
fn var_files_belong_to_the_root_above_or_to_those_that_declare_them() {
    let root = MODULE.to_owned() + PROVIDER;
    let head = tree(&[
        ("app/main.tf", &root),
        ("app/terraform.tfvars", ""),
        ("app/vars/prod.tfvars", ""),
        ("dns/main.tf", PROVIDER),
        ("config/prod.tfvars", "name = \"x\"\n"),
        ("config/dev.tfvars.json", "{\"name\": \"x\"}"),
    ]);
    for path in ["app/vars/prod.tfvars", "config/prod.tfvars", "config/dev.tfvars.json"] {
        assert_roots(&head, path, &["app"]);
    }
    let var_files = vec!["vars/prod.tfvars".to_owned()];
    let expected = Root { directory: "app".to_owned(), terragrunt: false, var_files };
    assert_eq!(roots::all(&head, &Settings::default())[0], expected);
}

#[test]
fn a_deleted_roots_var_file_is_not_its_parents() {
    let (head, base) = (tree(&[("main.tf", "")]), tree(&[("main.tf", ""), ("old/main.tf", "")]));
    let changed = ["old/main.tf", "old/terraform.tfvars"].map(String::from);
    assert!(roots::affected(&head, Some(&base), &changed, &Settings::default()).roots.is_empty());
}

#[test]
fn files_that_a_module_reads_count() {
    let reader = r#"
locals {
  data   = "${path.module}/data"
  policy = templatefile("${path.module}/policy.tftpl", {})
  teams  = [for it in fileset(local.data, "**/*.{yml,yaml}") : file("${path.module}/${it}")]
  sizes  = jsondecode(file("../shared/${var.env}.json"))
}
"#;
    let head = tree(&[("app/main.tf", reader)]);
    for path in ["app/policy.tftpl", "app/data/a/b.yml", "shared/prod.json"] {
        assert_roots(&head, path, &["app"]);
    }
    for path in ["app/Makefile", "app/data/b.txt", "shared/prod.yml", "policy.tftpl"] {
        assert_roots(&head, path, &[]);
    }
}

#[test]
fn terragrunt_units_follow_their_module_and_what_they_include() {
    let unit = r#"
include { path = find_in_parent_folders() }
include "common" { path = "${dirname(find_in_parent_folders())}/_common/app.hcl" }
"#;
    let parent = "locals { env = read_terragrunt_config(find_in_parent_folders(\"env.hcl\")) }\n";
    let head = tree(&[
        ("live/terragrunt.hcl", parent),
        ("live/_common/app.hcl", "terraform { source = \"${get_repo_root()}/stack//app\" }\n"),
        ("live/dev/env.hcl", ""),
        ("live/dev/app/terragrunt.hcl", unit),
        ("live/prod/env.hcl", ""),
        ("live/prod/app/terragrunt.hcl", unit),
        ("stack/app/main.tf", "terraform {\n  backend \"s3\" {}\n}\n"),
    ]);
    let both = ["live/dev/app", "live/prod/app"];
    assert_eq!(all(&head, ""), both);
    for path in ["stack/app/main.tf", "live/terragrunt.hcl", "live/_common/app.hcl"] {
        assert_roots(&head, path, &both);
    }
    assert_roots(&head, "live/prod/env.hcl", &["live/prod/app"]);
    assert_roots(&head, "live/dev/app/terragrunt.hcl", &["live/dev/app"]);
}

#[test]
fn settings_correct_the_layout() {
    let settings = "roots: {ignore: [envs/dns], libraries: [envs/test], map: {x: test/app}}";
    assert_eq!(all(&environments(), settings), ["envs/prod", "test/app"]);
}
