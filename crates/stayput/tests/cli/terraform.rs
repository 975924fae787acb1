//! The printed script against the real program.

use std::process::Command;

use crate::project::{Project, Run};

fn source(label: &str, key: &str) -> String {
    format!(
        r#"resource "terraform_data" "{label}" {{
  for_each = {{ "{key}" = "first", "b" = "second" }}
  input    = each.value
}}
"#
    )
}

#[test]
#[ignore = "needs terraform on the PATH"]
fn the_script_leaves_nothing_to_change() {
    let project = Project::new(&[("my env/main.tf", &source("old", "a"))]);
    let shell = |script: &str| {
        let run = Run::of(Command::new("sh").args(["-ec", script]).current_dir(project.path(".")));
        assert_eq!(run.status, 0, "{}{}", run.stdout, run.stderr);
        run.stdout
    };
    shell("cd 'my env'; terraform init; terraform apply -auto-approve");
    project.write("my env/main.tf", source("new", r#"it's \"$(odd)\" $${x} \\"#));
    shell("cd 'my env'; terraform plan -out tfplan; terraform show -json tfplan >../plan.json");
    shell(&project.run("fix --as commands plan.json").stdout);
    shell("cd 'my env'; terraform plan -detailed-exitcode");
    assert!(shell("cat backup-*.tfstate").contains(r#""name": "old""#));
}
