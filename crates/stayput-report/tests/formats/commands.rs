use stayput_analysis::{Analysis, Command, StateOperation};
use stayput_report::commands;
use stayput_terraform::plan::Tool;

use crate::sample::{address, analysis, keyed, missed_move, printed};

const KEY: &str = "it's $(false) `x` ${y} \\ \" *";

/// A rename in one state, and a handover to another whose import ID is a secret.
fn handover() -> Analysis {
    let mut finding = missed_move("old", "a_b.c", &keyed("a_b.c", KEY));
    let import = |to, id| StateOperation::Import { to: address(to), id };
    finding.fix.as_mut().unwrap().commands.extend([
        Command { plan: 1, operation: import("a_b.key", None) },
        Command { plan: 1, operation: import("a_b.db", Some("db 1".into())) },
        Command { plan: 0, operation: StateOperation::Remove(address("a_b.db")) },
    ]);
    let mut analysis = analysis(&["old", "new"], vec![finding]);
    analysis.plans[1].tool = Tool::OpenTofu;
    analysis
}

#[test]
fn migrations_are_valid_hcl_with_one_block_for_each_state() {
    let migrations = printed(|out| commands::migrations(&handover(), out));
    assert_eq!(stayput_terraform::config::parse("m.hcl", &migrations).unwrap().blocks.len(), 2);
    insta::assert_snapshot!(migrations);
}

#[cfg(unix)]
mod in_a_shell {
    use super::*;

    /// The calls that the script makes, each as its arguments with `|` after every one.
    fn run(analysis: &Analysis, setup: &str) -> (bool, Vec<String>) {
        let record = r#"{ printf '%s|' "$@" >&3; echo >&3; }"#;
        let script = printed(|out| commands::script(analysis, out));
        let script = format!("exec 3>&1\nterraform() {record}\ntofu() {record}\n{setup}\n{script}");
        let directory = tempfile::tempdir().unwrap();
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script]).current_dir(&directory).output().unwrap();
        let calls = String::from_utf8(output.stdout).unwrap();
        (output.status.success(), calls.lines().map(String::from).collect())
    }

    #[test]
    fn backs_up_both_states_first_and_passes_every_word_unchanged() {
        let expected = [
            "-chdir=envs/old|state|pull|".into(),
            "-chdir=envs/new|state|pull|".into(),
            format!("-chdir=envs/old|state|mv|a_b.c|{}|", keyed("a_b.c", KEY)),
            "-chdir=envs/new|import|a_b.key|s 1|".into(),
            "-chdir=envs/new|import|a_b.db|db 1|".into(),
            "-chdir=envs/old|state|rm|a_b.db|".into(),
        ];
        assert_eq!(run(&handover(), "IMPORT_ID_2='s 1'"), (true, expected.into()));
    }

    #[test]
    fn does_nothing_until_every_id_is_supplied() {
        assert_eq!(run(&handover(), ""), (false, vec![]));
    }

    #[test]
    fn changes_one_named_state_where_several_share_a_directory() {
        let mut analysis = handover();
        analysis.plans[1].root = analysis.plans[0].root.clone();
        assert_eq!(run(&analysis, ""), (false, vec![]));
        let (succeeded, calls) = run(&analysis, "set -- old.json");
        assert!(succeeded && calls.len() == 3 && !calls.concat().contains("import"), "{calls:?}");
    }
}
