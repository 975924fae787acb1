use crate::project::Project;

const ROOT: &str = "terraform {\n  backend \"s3\" {}\n}\nprovider \"aws\" {}\n";

#[test]
fn writes_a_workflow_where_none_plans() {
    let project = Project::new(&[
        ("app/main.tf", ROOT),
        ("app/dev.backend.tfvars", ""),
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

#[test]
fn finds_a_workflow_that_plans_through_something_else() {
    for (job, plans) in [
        ("uses: hashicorp/setup-terraform@v4\nrun: make plan", true),
        ("uses: acme/tf-action@v1\nwith:\n  command: plan", true),
        ("uses: acme/ci/.github/workflows/terraform.yml@v1", true),
        ("uses: acme/ci/.github/workflows/lint.yml@v1\nrun: terraform fmt", false),
        ("run: ./capacity plan", false),
    ] {
        let workflow = format!("on: pull_request\n{job}\n");
        let project = Project::new(&[("main.tf", ROOT), (".github/workflows/ci.yml", &workflow)]);
        assert_eq!(project.run("init").stdout.contains("  - ci.yml"), plans, "{job}");
    }
}

#[test]
fn writes_the_key_where_a_forks_run_can_read_it() {
    let project = Project::new(&[("main.tf", ROOT)]);
    project.run("init --recipient age1'").assert_refused("expected the public key");
    project.run("init --recipient age1example");
    assert!(project.read(".github/workflows/stayput.yml").ends_with("recipient: age1example\n"));
}

#[test]
fn a_library_gets_settings_alone_and_other_hcl_nothing() {
    let library = Project::new(&[("main.tf", "variable \"name\" {}\n")]);
    assert_eq!(library.run("init").stdout.matches("wrote").count(), 1);
    assert!(library.read(".github/stayput.yml").ends_with("advisory: false\n"));
    Project::new(&[("image.pkr.hcl", "")]).run("init").assert_refused("has no Terraform files");
}

#[test]
fn refuses_to_write_below_the_top_of_a_checkout() {
    let project = Project::new(&[("envs/prod/main.tf", ROOT)]);
    project.commit();
    project.run_in("envs/prod", "init").assert_refused("add `--repo ../..`");
    project.run_in("envs/prod", "init --repo ../..");
    assert!(project.path(".github/stayput.yml").exists());
}
