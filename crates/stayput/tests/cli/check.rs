use std::fs::File;

use serde_json::json;

use crate::project::{Project, Run, plan, queue};

#[test]
fn a_rename_fails_in_every_format() {
    let project = Project::renamed();
    for format in ["text", "json", "markdown", "sarif"] {
        let run = project.run(&format!("check --format {format} plan.json"));
        assert_eq!((run.status, run.stderr.as_str()), (1, ""));
        assert!(run.stdout.contains("aws_sqs_queue.old") && run.stdout.contains("missed-move"));
    }
    let moved =
        json!({"plan": "plan.json", "from": "aws_sqs_queue.old", "to": "aws_sqs_queue.new"});
    assert_eq!(project.report("plan.json")["moves"], json!([moved]));
}

#[test]
fn takes_a_plan_in_each_way_that_it_can_be_named() {
    let project = Project::new(&[
        ("envs/a=b/main.tf", &queue("new")),
        ("out/env=prod/plan.json", &plan(&["new"])),
        ("out/notes.txt", "text"),
    ]);
    let file = "out/env=prod/plan.json";
    for arguments in [file, "out/", &format!("./envs/a=b/={file}"), &format!("{file} {file}")] {
        let report = project.report(arguments);
        assert_eq!(report["plans"].as_array().unwrap().len(), 1);
        assert_eq!(report["findings"][0]["plan"], file);
    }
    assert_eq!(project.report(&format!("envs/a=b={file}"))["findings"][0]["root"], "envs/a=b");
    let piped = Run::of(project.command("check -").stdin(File::open(project.path(file)).unwrap()));
    assert_eq!(piped.status, 1);
}

#[test]
fn refuses_what_it_cannot_review_and_names_every_cause() {
    let project = Project::renamed();
    project.write("cut.json", &plan(&[])[..80]);
    project.write("empty.json", "");
    let run = project.run("check plan.json cut.json empty.json");
    run.assert_refused("error: cut.json: the JSON is truncated");
    run.assert_refused("error: empty.json: it is empty");
    project.run("check absent.json").assert_refused("cannot read absent.json");
    project.run("check ..=plan.json").assert_refused("must be a directory inside");
    project.run("check --repo absent plan.json").assert_refused("cannot read the directory absent");
    project.run("check").assert_refused("nothing to review");
    Project::new(&[]).run("check --base .").assert_refused("nothing to review");
}

#[test]
fn a_waiver_passes_the_check_and_a_useless_one_is_pointed_out() {
    let project = Project::renamed();
    let id = project.report("plan.json")["findings"][0]["id"].as_str().unwrap().to_owned();
    for pattern in ["aws_sqs_queue.*", &id] {
        assert_eq!(project.run(&format!("check --allow {pattern} plan.json")).status, 0);
    }
    let run = project.run("check --allow aws_vpc.main plan.json");
    assert_eq!(
        (run.status, &*run.stderr),
        (1, "warning: `--allow aws_vpc.main` matches no finding\n")
    );
}

#[test]
fn an_ignored_attribute_does_not_rule_out_a_pair() {
    let project = Project::new(&[("plan.json", &plan(&["new"]).replacen("orders", "sales", 1))]);
    assert_eq!(project.report("plan.json")["moves"], json!([]));
    let report = project.report("--ignore-attribute aws_sqs_queue.name plan.json");
    assert_eq!(report["moves"][0]["to"], "aws_sqs_queue.new");
    assert_eq!(project.run("check --ignore-attribute aws_sqs_queue.name plan.json").stderr, "");
    assert_eq!(
        project.run("check --ignore-attribute aws_sqs_queue.nmae plan.json").stderr,
        "warning: `--ignore-attribute aws_sqs_queue.nmae` matches no attribute in the plans\n"
    );
}

#[test]
fn caches_are_not_source() {
    let project = Project::new(&[
        ("target/CACHEDIR.TAG", ""),
        ("target/main.tf", &queue("new")),
        (".terraform/modules/m/main.tf", &queue("new")),
        ("plan.json", &plan(&["new"])),
    ]);
    project.run("fix plan.json").assert_refused("has no Terraform files");
}

#[test]
fn advisory_settings_report_the_failure_and_exit_with_0() {
    let project = Project::renamed();
    project.write(".github/stayput.yml", "advisory: true\n");
    assert_eq!(project.run("check plan.json").status, 0);
    assert_eq!(project.report("plan.json")["verdict"], "fail");
}

#[cfg(unix)]
#[test]
fn a_directory_of_plans_is_searched_through_links() {
    let project = Project::new(&[("plans/a.json", &plan(&[])), ("other/b.json", &plan(&[]))]);
    std::os::unix::fs::symlink("../other", project.path("plans/more")).unwrap();
    assert_eq!(project.report("plans")["plans"][1]["plan"], "plans/more/b.json");
}

#[test]
fn says_what_is_out_of_sight_from_below_the_top_of_a_checkout() {
    let project = Project::new(&[
        ("envs/prod/main.tf", &queue("new")),
        ("envs/prod/plan.json", &plan(&["new"])),
    ]);
    project.commit();
    let warning = |arguments| project.run_in("envs/prod", arguments).stderr;
    assert_eq!(warning("check plan.json"), "");
    project.write("envs/prod/dns.tf", "module \"dns\" {\n  source = \"../../dns\"\n}\n");
    assert!(warning("check plan.json").contains("modules were not read: add `--repo ../..`"));
    project.write(".github/stayput.yml", "");
    assert!(warning("fix .=plan.json").contains("settings were not read: add `--repo ../..`"));
    assert_eq!(warning("check --repo ../.. plan.json"), "");
}
