use std::path::Path;
use std::{env, fs};

use super::*;

fn parse(yaml: &str) -> Settings {
    Settings::parse(yaml).unwrap()
}

fn repository_file(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

#[test]
fn the_published_schema_is_current() {
    let path = repository_file("schema/stayput.schema.json");
    if env::var_os("UPDATE_GENERATED").is_some() {
        fs::write(&path, Settings::schema()).unwrap();
    }
    let published = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(published == Settings::schema(), "stale: run this test with UPDATE_GENERATED=1");
}

#[test]
fn the_manuals_examples_are_valid() {
    let page = fs::read_to_string(repository_file("docs/settings.md")).unwrap();
    let examples = page.split("```yaml").skip(1).filter_map(|rest| rest.split("```").next());
    assert!(examples.map(parse).count() > 0);
}

#[test]
fn nothing_need_be_set() {
    for yaml in [
        "",
        "# Later.\n",
        "---\n",
        "rules:\nplans:\nprotect:\n",
        "at-stake:\n  add:\n    # - t\n",
        "\u{feff}advisory: false\r\n",
    ] {
        let settings = parse(yaml);
        assert!(!settings.advisory && settings.level("missed-move").is_none());
    }
}

#[test]
fn off_is_a_level_and_not_a_boolean() {
    let settings = parse("rules:\n  missed-move: off\n  failed-check: error\n");
    assert_eq!(settings.level("missed-move"), Some(Level::Off));
    assert_eq!(settings.level("failed-check"), Some(Level::Error));
}

#[test]
fn errors_give_the_line_and_the_cause() {
    for (yaml, line, cause) in [
        ("advisory: true\nrule: {}\n", 2, "`rule`"),
        ("plans:\n  artifacts: []\n  workflow: []\n", 3, "`workflow`"),
        ("rules:\n  missed-move: off\n  mised-move: off\n", 3, "unknown rule `mised-move`"),
        ("rules:\n  missed-move: fatal\n", 2, "`fatal`"),
        ("rules:\n  missed-move: off\n  missed-move: note\n", 3, "missed-move"),
        ("\nadvisory: perhaps\n", 2, "boolean"),
        ("protect:\n  - t.a\n  - abcdef\n  - t.b\n", 3, "expected an address"),
        ("pairing:\n  ignore:\n    - t.a\n    - ami\n", 4, "`aws_instance.ami`"),
        ("roots:\n  map:\n    a: b\n    c: ../d\n", 4, "expected a directory"),
        ("roots:\n  ignore:\n    - 'a['\n", 3, "unclosed"),
        ("protect:\n  - *t.*\n", 2, "needs quotes"),
        ("at-stake:\n  add: [t.a]\n", 2, "resource type"),
        ("\n\"a\\e[31m\\n\": 1\n", 2, "[31m"),
    ] {
        let error = Settings::parse(yaml).unwrap_err();
        assert!(error.line == line && error.message.contains(cause), "{yaml}: {error}");
        assert!(!error.message.contains(char::is_control));
    }
    let error = Settings::parse("rules: [unclosed\n").unwrap_err();
    assert!(error.to_string().starts_with(".github/stayput.yml:1: "), "{error}");
    assert!(Settings::parse(&"#".repeat(MAX_BYTES + 1)).is_err());
}

#[test]
fn artifacts_are_named_for_plans_not_planes() {
    let holds = |name| Settings::default().artifact_holds_plans(name);
    assert!(
        ["TFPlan-Prod", "plans", "control-plane-plan", "PlanEurope", "é-PLAN"].map(holds)
            == [true; 5]
    );
    assert!(["logs", "control-plane", "ControlPlane", "DATAPLANE"].map(holds) == [false; 4]);
    let named = parse("plans: {artifacts: [tf-*]}");
    assert!(named.artifact_holds_plans("TF-prod") && !named.artifact_holds_plans("plan"));
}

#[test]
fn workflows_go_by_name_or_file() {
    assert_eq!(Settings::default().workflow_plans("CI", ".github/workflows/ci.yml"), None);
    let settings = parse("plans: {workflows: [terraform.yml, 'Plan *']}");
    assert_eq!(settings.workflow_plans("Infra", ".github/workflows/terraform.yml"), Some(true));
    assert_eq!(settings.workflow_plans("Plan prod", ".github/workflows/a.yml"), Some(true));
    assert_eq!(settings.workflow_plans("CI", ".github/workflows/ci.yml"), Some(false));
}

#[test]
fn a_type_spelt_out_beats_a_star() {
    let settings = parse("at-stake: {add: [acme_*], remove: [acme_cache, aws_*]}");
    let holds = ["acme_ledger", "acme_cache", "aws_vpc", "other"].map(|it| settings.holds_data(it));
    assert_eq!(holds, [Some(true), Some(false), Some(false), None]);
}

#[test]
fn attributes_are_ignored_by_file_or_flag() {
    let mut settings = parse("pairing: {ignore: ['*.description']}");
    settings.ignore("aws_instance.ami".parse().unwrap());
    assert!(settings.ignores("t", "description") && settings.ignores("aws_instance", "ami"));
    assert!(!settings.ignores("t", "ami"));
}

#[test]
fn an_unknown_root_may_be_the_protected_one() {
    let settings = parse("protect: ['envs/prod:t.*']");
    let protects = |root| settings.protects(root, &"t.a".parse().unwrap());
    assert_eq!([Some("envs/prod"), Some("envs/dev"), None].map(protects), [true, false, true]);
}

#[test]
fn the_most_specific_key_maps_a_plan() {
    let settings = parse("roots: {map: {'*prod*': envs/prod, plan-preprod: ./envs/preprod/}}");
    assert_eq!(settings.mapped_root("plan-preprod/plan.json"), Some("envs/preprod"));
    assert_eq!(settings.mapped_root("out/prod.json"), Some("envs/prod"));
    assert_eq!(settings.mapped_root("dev.json"), None);
}

#[test]
fn a_glob_covers_what_is_below_it() {
    let settings = parse("roots: {ignore: [sandbox/**, '**/scratch', envs/*/old]}");
    let ignores = |directory| settings.ignores_directory(directory);
    assert_eq!(
        ["sandbox", "sandbox/a/b", "scratch", "a/scratch/b", "envs/a/old"].map(ignores),
        [true; 5]
    );
    assert_eq!([".", "sandboxes", "envs/a/b/old"].map(ignores), [false; 3]);
}
