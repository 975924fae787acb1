use crate::project::Project;

const ROOT: &str = "terraform {\n  backend \"s3\" {}\n}\nprovider \"aws\" {}\n";

#[test]
fn writes_a_workflow_where_none_plans() {
    let project = Project::new(&[
        ("app/main.tf", ROOT),
        ("app/dev.tfvars", ""),
        ("app/prod.tfvars", ""),
        ("dns/main.tf", ROOT),
        (".github/workflows/lint.yml", "on: pull_request\n# terraform plan\nrun: terraform fmt\n"),
    ]);
    insta::assert_snapshot!(project.run("init").stdout);
    insta::assert_snapshot!(project.read(".github/workflows/stayput.yml"));
    assert_eq!(project.run("check --base .").status, 0, "the settings are valid");
}

#[test]
fn gives_a_step_to_the_workflows_that_plan() {
    let project = Project::new(&[
        ("main.tf", ROOT),
        (".github/workflows/apply.yml", "on: push\nrun: tofu plan\n"),
        (".github/workflows/pr.yml", "on: pull_request\nuses: ./.github/workflows/shared.yml\n"),
        (".github/workflows/shared.yml", "on: workflow_call\nrun: tofu -chdir=. plan\n"),
    ]);
    let run = project.run("init --action acme/stayput@v1");
    assert!(run.stdout.contains("- uses: ./.github/actions/stayput"), "{}", run.stdout);
    assert!(project.read(".github/stayput.yml").contains("workflows: ['pr.yml']"));
    let step = project.read(".github/actions/stayput/action.yml");
    assert!(step.contains("tofu show -json") && step.contains("uses: acme/stayput@v1"));
    assert!(!project.path(".github/workflows/stayput.yml").exists());
}

#[test]
fn overwrites_nothing() {
    let project = Project::new(&[("main.tf", ROOT), (".github/stayput.yml", "advisory: true\n")]);
    assert!(project.run("init").stdout.contains("kept .github/stayput.yml"));
    assert_eq!(project.read(".github/stayput.yml"), "advisory: true\n");
    assert!(!project.run("init").stdout.contains("wrote"));
}
