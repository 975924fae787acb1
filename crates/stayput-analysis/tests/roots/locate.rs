//! Which root a plan is of, and which roots are left without one.

use serde_json::{Value, json};
use stayput_analysis::roots::{self, Affected};
use stayput_analysis::{PlanInput, Settings};
use stayput_terraform::{Plan, Tree};

use crate::tree;

/// A plan whose root has a queue with these arguments, and these variables.
fn plan(expressions: Value, variables: &[(&str, &str)]) -> Value {
    let named = |value: fn(&str) -> Value| {
        Value::from_iter(variables.iter().map(|&(name, text)| (name, value(text))))
    };
    json!({
        "planned_values": {},
        "variables": named(|text| json!({"value": text})),
        "configuration": {"root_module": {
            "resources": [{"address": "queue.jobs", "expressions": expressions}],
            "variables": named(|_| json!({})),
        }},
    })
}

fn constant_plan(name: &str) -> Value {
    plan(json!({"name": {"constant_value": name}}), &[])
}

fn variable_plan(env: &str) -> Value {
    plan(json!({"name": {"references": ["var.env"]}}), &[("env", env), ("size", "3")])
}

fn queue(name: &str) -> String {
    format!("resource \"queue\" \"jobs\" {{\n  name = {name}\n}}\n")
}

fn parameterised() -> String {
    queue("var.env") + "variable \"env\" {}\nvariable \"size\" {}\n"
}

fn input<'a>(name: &str, json: &'a str) -> PlanInput<'a> {
    PlanInput {
        name: name.to_owned(),
        root: None,
        plan: Plan::parse(json).unwrap(),
        exposed: false,
    }
}

#[track_caller]
fn assert_root(head: &Tree, name: &str, plan: &Value, expected: Option<&str>) {
    let root = roots::locate(&input(name, &plan.to_string()), head, &Settings::default());
    assert_eq!(root.as_deref(), expected);
}

#[test]
fn constants_outweigh_a_misleading_name() {
    let (dev, prod) = (queue("\"dev\"") + "# Unlike \"prod\".", queue("\"prod\""));
    let head = tree(&[("envs/dev/main.tf", &dev), ("envs/prod/main.tf", &prod)]);
    assert_root(&head, "dev/plan.json", &constant_plan("prod"), Some("envs/prod"));
}

#[test]
fn another_repositorys_plan_has_no_root() {
    let head = tree(&[("main.tf", "resource \"bucket\" \"jobs\" {\n  name = \"dev\"\n}\n")]);
    assert_root(&head, "plan.json", &constant_plan("dev"), None);
    assert_root(&Tree::default(), "plan.json", &constant_plan("dev"), None);
}

#[test]
fn a_plan_of_the_merge_commit_may_differ_a_little() {
    let source = |env| queue(&format!("\"{env}\"\n  size = 3\n  tier = \"old\""));
    let head = tree(&[("a/main.tf", &source("dev")), ("b/main.tf", &source("prod"))]);
    let constants = [("name", json!("prod")), ("size", json!(3)), ("tier", json!("new"))];
    let expressions = constants.map(|(name, value)| (name, json!({"constant_value": value})));
    assert_root(&head, "plan.json", &plan(Value::from_iter(expressions), &[]), Some("b"));
}

#[test]
fn provider_settings_tell_roots_apart() {
    let source = |role| {
        queue("\"x\"")
            + &format!("provider \"aws\" {{\n  assume_role {{\n    role = \"{role}\"\n  }}\n}}\n")
    };
    let head = tree(&[("a/main.tf", &source("one")), ("b/main.tf", &source("two"))]);
    let mut plan = constant_plan("x");
    plan["configuration"]["provider_config"] =
        json!({"aws": {"expressions": {"assume_role": [{"role": {"constant_value": "two"}}]}}});
    assert_root(&head, "plan.json", &plan, Some("b"));
}

#[test]
fn identical_roots_go_by_name_then_variables_and_else_stay_unknown() {
    let source = parameterised();
    let head = tree(&[
        ("envs/prod/main.tf", &source),
        ("envs/prod-eu/main.tf", &source),
        ("envs/dev/main.tf", &source),
        ("envs/dev/terraform.tfvars", "env = \"sandbox\"\n"),
    ]);
    assert_root(&head, "TFPlan_Prod/plan.json", &variable_plan("x"), Some("envs/prod"));
    assert_root(&head, "plan-prod-eu.json", &variable_plan("x"), Some("envs/prod-eu"));
    assert_root(&head, "plan.json", &variable_plan("sandbox"), Some("envs/dev"));
    assert_root(&head, "envs.zip/plan.json", &variable_plan("x"), None);
}

#[test]
fn roots_that_differ_only_in_locals_go_by_the_plans_values() {
    let source = |env| queue("local.env") + &format!("locals {{\n  env = \"{env}\"\n}}\n");
    let head = tree(&[("a/main.tf", &source("blue")), ("b/main.tf", &source("green"))]);
    let mut plan = plan(json!({"name": {"references": ["local.env"]}}), &[]);
    plan["resource_changes"] = json!([
        {"address": "queue.jobs", "change": {"actions": ["no-op"], "after": {"name": "jobs-green"}}}
    ]);
    assert_root(&head, "plan.json", &plan, Some("b"));
    plan.as_object_mut().unwrap().remove("configuration");
    assert_root(&head, "plan.json", &plan, Some("b"));
}

#[test]
fn one_root_takes_the_plans_of_all_its_var_files() {
    let head =
        tree(&[("infra/main.tf", &parameterised()), ("vars/prod/x.tfvars", "env = \"prod\"")]);
    assert_root(&head, "prod.json", &variable_plan("prod"), Some("infra"));
    assert_root(&head, "dev.json", &variable_plan("dev"), Some("infra"));
}

fn unit(source: &str, env: &str) -> String {
    format!(
        "terraform {{\n  source = \"{source}\"\n}}\ninputs = {{\n  env = \"{env}\"\n  size = 3\n}}\n"
    )
}

#[test]
fn a_terragrunt_plan_is_its_units_and_never_the_modules() {
    for source in ["../../../modules//queue", "git::https://example.com/m.git//queue?ref=v1"] {
        let head = tree(&[
            ("modules/queue/main.tf", &parameterised()),
            ("live/dev/queue/terragrunt.hcl", &unit(source, "dev")),
            ("live/prod/queue/terragrunt.hcl", &unit(source, "prod")),
        ]);
        assert_root(&head, "queue.json", &variable_plan("prod"), Some("live/prod/queue"));
        assert_root(&head, "plan.json", &variable_plan("dev"), Some("live/dev/queue"));
        assert_root(&head, "plan.json", &constant_plan("other"), None);
    }
}

#[test]
fn a_units_source_is_followed_through_includes_and_functions() {
    let shared = "locals {\n  base = \"${get_parent_terragrunt_dir()}/../modules\"\n}\n";
    let module = |source: &str| {
        let include = "include \"root\" {\n  path = find_in_parent_folders(\"root.hcl\")\n}\n";
        let head = tree(&[
            ("modules/queue/main.tf", ""),
            ("live/root.hcl", shared),
            ("live/dev/queue/terragrunt.hcl", &(include.to_owned() + &unit(source, "dev"))),
        ]);
        roots::module_directory("live/dev/queue", &head)
    };
    for source in [
        "${get_repo_root()}/modules//queue",
        "${get_path_to_repo_root()}//modules/${basename(get_terragrunt_dir())}",
        "${include.root.locals.base}//queue",
        "${dirname(find_in_parent_folders(\"root.hcl\"))}/../modules/queue",
        "${find_in_parent_folders(\"modules\")}/queue",
        "${path_relative_from_include()}/../modules/queue",
    ] {
        assert_eq!(module(source).as_deref(), Some("modules/queue"), "{source}");
    }
    for source in
        ["tfr:///acme/queue/aws", "/modules/queue", "../../../../modules/queue", "${local.x}"]
    {
        assert_eq!(module(source), None, "{source}");
    }
}

#[test]
fn settings_and_the_command_line_have_the_last_word() {
    let head = tree(&[("main.tf", &queue("\"x\""))]);
    let settings = Settings::parse("roots: {map: {blue: clusters/blue}}").unwrap();
    let json = constant_plan("x").to_string();
    let mut plan = input("blue/plan.json", &json);
    assert_eq!(roots::locate(&plan, &head, &settings).unwrap(), "clusters/blue");
    plan.root = Some("given".to_owned());
    assert_eq!(roots::locate(&plan, &head, &settings).unwrap(), "given");
}

#[test]
fn look_alike_roots_need_a_plan_each() {
    let (same, other) = (parameterised(), queue("\"other\""));
    let head = tree(&[("a/main.tf", &same), ("b/main.tf", &same), ("c/main.tf", &other)]);
    let affected =
        Affected { roots: ["a", "b", "c"].map(String::from).into(), ..Affected::default() };
    let json = variable_plan("x").to_string();
    let plan = input("plan.json", &json);
    let unplanned = |roots: &[Option<&str>]| {
        roots::unplanned(&affected, &Vec::from_iter(roots.iter().map(|&it| (&plan, it))), &head)
    };
    assert_eq!(unplanned(&[None]), ["a", "b", "c"]);
    assert_eq!(unplanned(&[None, None, None]), ["c"]);
    assert!(unplanned(&[None, Some("a"), Some("c")]).is_empty());
}

#[test]
fn a_plan_that_fits_nothing_counts_only_where_there_is_one_root() {
    let affected = Affected { roots: vec!["a".to_owned()], ..Affected::default() };
    let json = constant_plan("x").to_string();
    let plan = input("plan.json", &json);
    let source = "resource \"t\" \"a\" {}\n";
    let unplanned =
        |files: &[(&str, &str)]| roots::unplanned(&affected, &[(&plan, None)], &tree(files));
    assert!(unplanned(&[("a/main.tf", source)]).is_empty());
    assert_eq!(unplanned(&[("a/main.tf", source), ("b/main.tf", source)]), ["a"]);
}

#[test]
fn a_changed_var_file_needs_a_plan_that_was_made_with_it() {
    let source = parameterised();
    let head = tree(&[
        ("main.tf", &source),
        ("vars/dev.tfvars", "env = \"dev\"\nsize = 3\n"),
        ("vars/prod.tfvars.json", r#"{"env": "prod", "size": 3}"#),
        ("vars/overridden.tfvars", "env = \"dev\"\nsize = 9\nzone = 1\nteam = 2\n"),
        ("vars/common.tfvars", "env = \"none\"\n"),
        ("backend.tfvars", "key = \"state\"\n"),
    ]);
    let changed = Vec::from_iter(head.files().map(|file| file.path.clone()));
    let unplanned = |environments: &[&str], settings: &str| {
        let jsons = Vec::from_iter(environments.iter().map(|it| variable_plan(it).to_string()));
        let plans = Vec::from_iter(jsons.iter().map(|json| input("plan.json", json)));
        let planned = Vec::from_iter(plans.iter().map(|plan| (plan, Some("."))));
        let settings = Settings::read(&tree(&[(".github/stayput.yml", settings)])).unwrap();
        let files = roots::unplanned_var_files(&changed, &planned, &head, &settings);
        Vec::from_iter(files.into_iter().map(|(file, _)| file))
    };
    assert_eq!(unplanned(&["dev"], ""), ["vars/prod.tfvars.json"]);
    assert_eq!(unplanned(&["prod"], ""), ["vars/dev.tfvars"]);
    assert_eq!(unplanned(&["dev", "prod"], ""), [""; 0]);
    assert_eq!(unplanned(&["dev"], "roots: {ignore: [vars/prod.*]}"), [""; 0]);
    // Given on the command line, so nothing shows which file went with it.
    assert_eq!(unplanned(&["preview"], ""), [""; 0]);
    assert_eq!(unplanned(&[], ""), [""; 0]);
}
