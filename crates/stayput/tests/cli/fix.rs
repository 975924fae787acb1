use crate::project::{MOVED, Project, plan, queue};

fn fixed() -> String {
    format!("{}\n{MOVED}", queue("new"))
}

#[test]
fn writes_the_block_once_and_says_so() {
    let project = Project::renamed();
    let run = project.run("fix plan.json");
    assert_eq!((run.status, project.read("main.tf")), (0, fixed()));
    assert!(run.stdout.contains("wrote main.tf"), "{}", run.stdout);
    let again = project.run("fix plan.json");
    assert_eq!((again.status, project.read("main.tf")), (0, fixed()));
    assert!(again.stdout.contains("Nothing to write."), "{}", again.stdout);
}

#[test]
fn the_other_forms_only_print() {
    let project = Project::renamed();
    let expected = [
        ("--dry-run", "would write main.tf"),
        ("--as=commands", "terraform state mv aws_sqs_queue.old aws_sqs_queue.new"),
        ("--as=tfmigrate", "\"mv aws_sqs_queue.old aws_sqs_queue.new\","),
    ];
    for (option, line) in expected {
        let run = project.run(&format!("fix {option} plan.json"));
        assert!(run.status == 0 && run.stdout.contains(line), "{}{}", run.stdout, run.stderr);
        assert_eq!(project.read("main.tf"), queue("new"));
    }
}

#[test]
fn leaves_a_deletion_until_told_to_forget() {
    let project = Project::new(&[("main.tf", "locals {}\n"), ("plan.json", &plan(&[]))]);
    assert!(project.run("fix .=plan.json").stdout.contains("Left for you: 1 finding"));
    project
        .run("fix --forget aws_vpc.main .=plan.json")
        .assert_refused("no plan deletes aws_vpc.main");
    let run = project.run("fix --forget aws_sqs_queue.old .=plan.json");
    let written = run.stdout.lines().find_map(|line| line.strip_prefix("wrote ")).unwrap();
    assert!(project.read(written).contains("removed {\n  from = aws_sqs_queue.old\n"));
}

#[test]
fn leaves_a_tie_until_told_the_pair() {
    let source = queue("new") + &queue("twin");
    let project = Project::new(&[("main.tf", &source), ("plan.json", &plan(&["new", "twin"]))]);
    assert!(project.run("fix plan.json").stdout.contains("ambiguous-move"));
    assert_eq!(project.read("main.tf"), source);
    project.run("fix --pair aws_sqs_queue.old plan.json").assert_refused("FROM=TO");
    project.run("fix --pair aws_sqs_queue.old=aws_sqs_queue.new plan.json");
    assert!(project.read("main.tf").contains(MOVED));
}

#[test]
fn changes_nothing_while_the_source_does_not_parse() {
    let project = Project::renamed();
    project.write("broken.tf", "\nmoved {{{\n");
    project.run("fix .=plan.json").assert_refused("broken.tf:2");
    assert_eq!(project.read("main.tf"), queue("new"));
    assert_eq!(project.run("check .=plan.json").status, 1);
}

#[test]
fn keeps_a_byte_order_mark_and_windows_line_endings() {
    let saved = |text: String| format!("\u{feff}# очередь\n{text}").replace('\n', "\r\n");
    let project = Project::renamed();
    project.write("main.tf", saved(queue("new")));
    project.run("fix plan.json");
    assert_eq!(project.read("main.tf"), saved(fixed()));
}

#[test]
fn another_work_tree_inside_the_checkout_is_not_source() {
    let project = Project::renamed();
    project.commit();
    project.git("worktree add .trees/other");
    assert_eq!(project.report("plan.json")["plans"][0]["root"], ".");
}

#[test]
fn asks_for_the_root_module_that_it_cannot_tell() {
    let (source, plan) = (queue("new"), plan(&["new"]));
    let project =
        Project::new(&[("a/main.tf", &source), ("b/main.tf", &source), ("plan.json", &plan)]);
    assert!(project.run("fix plan.json").stderr.contains("name it as `ROOT=plan.json`"));
    assert_eq!(project.run("fix b=plan.json").stderr, "");
    assert_eq!((project.read("a/main.tf"), project.read("b/main.tf")), (source, fixed()));
}

#[cfg(unix)]
mod on_unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn keeps_permissions_and_leaves_no_other_file() {
        let project = Project::renamed();
        fs::set_permissions(project.path("main.tf"), Permissions::from_mode(0o750)).unwrap();
        project.run("fix plan.json");
        assert_eq!(project.read("main.tf"), fixed());
        assert_eq!(project.path("main.tf").metadata().unwrap().permissions().mode() & 0o777, 0o750);
        assert_eq!(fs::read_dir(project.path(".")).unwrap().count(), 2);
    }

    #[test]
    fn never_writes_through_a_link_that_leaves_the_repository() {
        let project = Project::renamed();
        fs::create_dir(project.path("repo")).unwrap();
        symlink("../main.tf", project.path("repo/main.tf")).unwrap();
        project.run("fix --repo repo .=plan.json");
        assert_eq!(project.read("main.tf"), queue("new"));
        assert!(project.path("repo/main.tf").is_symlink());

        fs::create_dir(project.path("elsewhere")).unwrap();
        symlink("../elsewhere", project.path("repo/.github")).unwrap();
        project.run("init --repo repo").assert_refused("it leads outside the repository");
        assert_eq!(fs::read_dir(project.path("elsewhere")).unwrap().count(), 0);
    }
}
