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
