use serde_json::json;

use crate::project::{Project, plan, queue};

const LENIENT: &str = "rules:\n  missed-move: warning\n";

#[test]
fn a_revision_gives_what_the_same_directory_does() {
    let unchanged = "variable \"region\" {}\n";
    let project = Project::new(&[
        ("infra/my é/main.tf", &queue("old")),
        ("infra/my é/variables.tf", unchanged),
        ("before/my é/main.tf", &queue("old")),
        ("before/my é/variables.tf", unchanged),
    ]);
    project.commit();
    assert_eq!(project.report("--repo infra --base HEAD")["findings"], json!([]));
    project.write("infra/my é/main.tf", queue("new"));
    let report = project.report("--repo infra --base HEAD");
    assert_eq!(report["findings"][0]["rule"], "missed-move");
    assert_eq!(report, project.report("--repo infra --base before"));
    assert!(project.run("check --repo infra --base HEAD").stdout.contains("No plan was read"));
}

#[test]
fn what_the_base_branch_gained_since_is_not_the_changes_doing() {
    let project = Project::new(&[("main.tf", &queue("old"))]);
    project.commit();
    project.git("branch feature");
    project.write("main.tf", queue("new"));
    project.commit();
    project.git("switch feature");
    assert_eq!(project.report("--base main")["findings"], json!([]));
}

#[test]
fn an_unknown_revision_is_refused() {
    let project = Project::renamed();
    project.commit();
    project
        .run("check --base absent")
        .assert_refused("absent is neither a directory nor a revision");
    project.run("check --base=--output=x").assert_refused("neither a directory nor a revision");
    assert!(!project.path("x").exists());
}

#[test]
fn settings_come_from_the_base_unless_the_change_repairs_them() {
    let project = Project::new(&[
        ("base/main.tf", &queue("old")),
        ("main.tf", &queue("new")),
        (".github/stayput.yml", LENIENT),
        ("plan.json", &plan(&["new"])),
    ]);
    assert_eq!(project.run("check .=plan.json").status, 0);
    assert_eq!(project.run("check --base base plan.json").status, 1);
    project.write("base/.github/stayput.yml", "\nrulez: {}\n");
    assert_eq!(project.run("check --base base plan.json").status, 1);
    project.write(".github/stayput.yml", "\nrulez: {}\n");
    project.run("check --base base plan.json").assert_refused(".github/stayput.yml:2");
}

#[cfg(unix)]
#[test]
fn links_are_followed_on_disk_and_in_a_revision() {
    let project = Project::new(&[("shared/queue.in", &queue("old")), ("app/other.tf", "")]);
    for (link, target) in
        [("app/main.tf", "../shared/queue.in"), ("app/up", ".."), ("app/x.tf", "gone")]
    {
        std::os::unix::fs::symlink(target, project.path(link)).unwrap();
    }
    project.commit();
    project.write("shared/queue.in", queue("new"));
    assert_eq!(project.report("--base HEAD")["findings"][0]["file"], "app/main.tf");
}

#[test]
fn a_submodule_is_read_at_the_commit_that_the_base_names() {
    let project = Project::new(&[("queue/main.tf", &queue("old"))]);
    ["init", "add .", "commit -m old"].iter().for_each(|it| project.git(&format!("-C queue {it}")));
    project.commit();
    assert_eq!(project.report("--base HEAD")["findings"], json!([]));
    project.write("queue/main.tf", queue("new"));
    assert_eq!(project.report("--base HEAD")["findings"][0]["file"], "queue/main.tf");
}

#[test]
fn before_the_first_commit_the_base_is_empty() {
    let project = Project::renamed();
    project.run("check --base HEAD").assert_refused("HEAD is neither a directory nor a revision");
    project.git("init");
    assert_eq!(project.run("check --base HEAD").status, 0);
}

#[test]
fn the_source_alone_does_not_pass_while_a_changed_file_is_broken() {
    let project = Project::new(&[("main.tf", &queue("old")), ("template/main.tf", "{{ name }}")]);
    project.commit();
    assert_eq!(project.run("check --base HEAD").status, 0);
    project.write("main.tf", queue("new") + "=======\n");
    project.run("check --base HEAD").assert_refused("main.tf:5");
}

#[test]
fn line_endings_that_git_converts_are_no_change() {
    let policy = |label| {
        format!("resource \"aws_iam_policy\" \"{label}\" {{\n  policy = <<END\n{{}}\nEND\n}}\n")
    };
    let project = Project::new(&[("main.tf", &policy("old"))]);
    project.commit();
    project.write("main.tf", policy("new").replace('\n', "\r\n"));
    assert_eq!(project.report("--base HEAD")["findings"][0]["rule"], "missed-move");
}
