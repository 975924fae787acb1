use crate::project::{Project, Run};

#[test]
fn colour_follows_the_environment() {
    let project = Project::renamed();
    let is_coloured = |variables: &[&str]| {
        let mut command = project.command("check plan.json");
        Run::of(command.envs(variables.iter().map(|name| (name, "1")))).stdout.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let project = Project::renamed();
    for (arguments, status) in
        [("check plan.json", 1), ("check --format json plan.json", 1), ("completions zsh", 0)]
    {
        let (_, closed) = std::io::pipe().unwrap();
        let run = Run::of(project.command(arguments).stdout(closed));
        assert_eq!((run.status, run.stderr.as_str()), (status, ""));
    }
}

#[test]
fn explains_a_rule_and_suggests_one_for_a_typo() {
    let project = Project::new(&[]);
    assert!(project.run("explain missed-move").stdout.contains("Why it matters"));
    assert!(project.run("explain").stdout.contains("unguarded-destroy"));
    project.run("explain mised-move").assert_refused("a similar value exists: 'missed-move'");
}

#[test]
fn the_manual_names_every_option() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/cli.md")).unwrap();
    for subcommand in ["check", "fix", "explain", "init"] {
        let help = Project::new(&[]).run(&format!("{subcommand} --help")).stdout;
        assert!(help.contains("Example"));
        let options = help.lines().filter_map(|line| line.split_whitespace().next());
        for option in options.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(&format!("`{option}")), "{option}");
        }
    }
}

#[test]
fn the_first_example_prints_what_the_manual_shows() {
    let top = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let manual = std::fs::read_to_string(format!("{top}/docs/getting-started.md")).unwrap();
    let session = manual.split("```console").nth(1).unwrap().split("```").next().unwrap();
    let mut lines = session.trim().lines();
    let directory = lines.next().unwrap().strip_prefix("$ cd ").unwrap();
    let mut command =
        Project::new(&[]).command(lines.next().unwrap().strip_prefix("$ stayput ").unwrap());
    let printed = Run::of(command.current_dir(format!("{top}/{directory}"))).stdout;
    let mut printed = printed.lines();
    for line in lines.filter(|line| *line != "…") {
        assert!(printed.any(|it| it == line), "{line}");
    }
}
