use stayput_analysis::{Analysis, Edit};
use stayput_report::text;

use crate::sample::{analysis, missed_move, printed, refactor, tree};

fn plain(analysis: &Analysis) -> String {
    printed(|out| text::render(analysis, Some(&tree()), false, out))
}

#[test]
fn shows_the_line_the_evidence_and_a_patch_without_context() {
    insta::assert_snapshot!(plain(&refactor()));
}

#[test]
fn colour_changes_no_word() {
    let coloured = printed(|out| text::render(&refactor(), Some(&tree()), true, out));
    let mut parts = coloured.split('\x1b');
    let first = parts.next().unwrap();
    let rest: String = parts.map(|part| part.split_once('m').unwrap().1).collect();
    assert_ne!(rest, "");
    assert_eq!(format!("{first}{rest}"), plain(&refactor()));
}

#[test]
fn names_cannot_drive_a_terminal_or_a_runner() {
    let root = "a\x1b[2J\n::error::b";
    let output =
        plain(&analysis(&[root], vec![missed_move(root, "a_b.c", r###"a_b.c["##[error]"]"###)]));
    assert!(!output.contains('\x1b') && !output.contains("##["), "{output}");
    assert!(output.lines().all(|line| !line.trim_start().starts_with("::")), "{output}");
    assert!(output.contains(r##"to   = a_b.c["#\u0023[error]"]"##), "{output}");
}

#[test]
fn says_when_no_plan_was_read() {
    assert_eq!(
        plain(&analysis(&[], Vec::new())),
        "pass: The source shows no problem. No plan was read, so this is only what the source shows.\n"
    );
}

#[test]
fn a_patch_follows_the_lines_and_names_each_place_once() {
    let mut edits =
        analysis(&["dev"], ["a_b.c", "a_b.d"].map(|it| missed_move("dev", it, "a_b.e")).into())
            .edits;
    edits.push(Edit { range: 0..0, text: "# First\n".into(), ..edits[0].clone() });
    let patch = printed(|out| text::patch(&edits, &tree(), false, out));
    let places =
        Vec::from_iter(patch.lines().filter_map(|line| line.split_once("main.tf:")).map(|it| it.1));
    assert_eq!((places, patch.matches("+ moved {").count()), (vec!["1", "5"], 2), "{patch}");
}
