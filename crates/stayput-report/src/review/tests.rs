use std::ops::Range;
use std::sync::Arc;

use proptest::prelude::*;
use stayput_analysis::{Fix, Location, Severity, rules};
use stayput_terraform::config;

use super::*;

const FILE: &str = "main.tf";

/// One file before and after a pull request.
struct Pull {
    head: Tree,
    diff: Diff,
    text: String,
}

impl Pull {
    fn new(base: &str, text: &str) -> Pull {
        let mut diff = Diff::default();
        let patch = diffy::create_patch(base, text).to_string();
        diff.add(FILE, patch[patch.find("@@").unwrap_or(patch.len())..].trim_end_matches('\n'));
        Pull { head: Tree::from_iter([(FILE, text)]), diff, text: text.to_owned() }
    }

    fn review(&self, findings: &[Finding], posted: &[Posted], is_complete: bool) -> Review {
        let findings: Vec<_> = findings.iter().collect();
        Review::decide(&findings, &self.head, &self.diff, posted, is_complete)
    }

    /// The file once the new suggestions are committed as a batch.
    fn committed(&self, review: &Review) -> String {
        let mut lines: Vec<_> = self.text.lines().collect();
        let mut batch: Vec<_> = review.post.iter().collect();
        batch.sort_by_key(|suggestion| std::cmp::Reverse(*suggestion.lines.start()));
        assert!(batch.windows(2).all(|pair| pair[1].lines.end() < pair[0].lines.start()));
        for Suggestion { lines: range, body, .. } in batch {
            let text = body.split_once("```suggestion\n").unwrap().1.strip_suffix("```\n").unwrap();
            lines.splice(range.start() - 1..*range.end(), text.lines());
        }
        lines.join("\n") + "\n"
    }
}

fn moved(name: &str) -> String {
    format!("moved {{\n  from = a.old_{name}\n  to   = a.{name}\n}}\n")
}

fn addition(file: &str, name: &str) -> Edit {
    Edit { file: file.into(), range: 0..0, text: moved(name), blocks: Some(moved(name)) }
}

fn in_place(range: Range<usize>, text: &str) -> Edit {
    Edit { file: FILE.into(), range, text: text.into(), blocks: None }
}

fn finding(line: usize, edits: Vec<Edit>) -> Finding {
    Finding {
        id: line.to_string(),
        rule: rules::named("missed-move").unwrap(),
        severity: Severity::Error,
        waiver: None,
        plan: None,
        root: None,
        addresses: Vec::new(),
        destroys: 1,
        incidental: 0,
        message: format!("It moved to line {line}.").into(),
        at_stake: None,
        details: Vec::new(),
        location: Some(Location { file: FILE.into(), line, excerpt: String::new() }),
        moves: Vec::new(),
        fix: Some(Fix { edits: edits.into_iter().map(Arc::new).collect(), ..Fix::default() }),
    }
}

fn renamed(name: &str, line: usize) -> Finding {
    finding(line, vec![addition("moved.tf", name)])
}

fn resource(name: &str, arguments: usize) -> String {
    let arguments: String = (0..arguments).map(|it| format!("  key{it} = \"hunter2\"\n")).collect();
    format!("resource \"a\" \"{name}\" {{\n{arguments}}}\n")
}

fn as_posted(suggestion: &Suggestion, standing: Standing) -> Posted<'_> {
    let Suggestion { path, body, keys, .. } = suggestion;
    Posted { path, body, keys: keys.clone(), standing }
}

#[test]
fn blocks_go_after_a_short_resource_and_before_a_long_one() {
    for (arguments, goes_after) in [(1, true), (9, false)] {
        let pull = Pull::new(&resource("old_x", arguments), &resource("x", arguments));
        let findings = [renamed("x", 1)];
        let review = pull.review(&findings, &[], true);
        let mut parts = [moved("x"), pull.text.clone()];
        parts.rotate_left(usize::from(goes_after));
        assert_eq!(pull.committed(&review), parts.join("\n"));
        assert!(review.offers(&findings[0]));
    }
}

#[test]
fn a_diff_with_no_line_between_blocks_gets_no_suggestion() {
    let base = resource("x", 11);
    let pull = Pull::new(&base, &base.replace("key5", "key55"));
    let findings = [renamed("x", 1)];
    let review = pull.review(&findings, &[], true);
    assert!(review.post.is_empty() && !review.offers(&findings[0]));
}

#[test]
fn a_linked_file_gets_no_suggestion() {
    let mut pull = Pull::new("", "../shared/main.tf");
    pull.head = Tree::from_iter([(FILE, resource("x", 9))]);
    assert!(pull.review(&[renamed("x", 1)], &[], true).post.is_empty());
}

#[test]
fn half_a_fix_is_not_offered() {
    let pull = Pull::new("", &resource("x", 1));
    let edits = vec![addition(FILE, "x"), addition("other/main.tf", "x")];
    assert!(pull.review(&[finding(1, edits)], &[], true).post.is_empty());
}

#[test]
fn a_wrong_block_is_corrected_in_place_unless_its_line_holds_more() {
    let correct = |text: &str| {
        let (pull, start) = (Pull::new("", text), text.find("a.typo").unwrap());
        let edit = in_place(start..start + "a.typo".len(), "a.x");
        pull.committed(&pull.review(&[finding(1, vec![edit])], &[], true))
    };
    let wrong = moved("x").replace("a.x", "a.typo");
    assert_eq!(correct(&wrong), moved("x"));
    let commented = wrong.replace("a.typo", "a.typo # hunter2");
    assert_eq!(correct(&commented), commented);
}

#[test]
fn a_suggestion_is_posted_once_and_withdrawn_when_it_is_known_to_be_needless() {
    let pull = Pull::new("", &resource("x", 1));
    let findings = [renamed("x", 1)];
    let first = pull.review(&findings, &[], true).post.remove(0);
    let outcome = |pull: &Pull, findings: &[Finding], standing, is_complete| {
        let review = pull.review(findings, &[as_posted(&first, standing)], is_complete);
        (review.post.len(), review.withdraw.len())
    };
    let open = || Standing::Open(3..=3);
    assert_eq!(outcome(&pull, &findings, open(), true), (0, 0));
    assert_eq!(outcome(&pull, &findings, Standing::Resolved, true), (0, 0));
    assert_eq!(outcome(&pull, &findings, Standing::Outdated, true), (1, 1));
    assert_eq!(outcome(&pull, &[], open(), false), (0, 0));
    assert_eq!(outcome(&pull, &[], open(), true), (0, 1));
    assert_eq!(outcome(&pull, &[renamed("y", 1)], open(), false), (1, 1));
    let fixed = Pull::new("", &(resource("x", 1) + &moved("x")).replace('\n', "\r\n"));
    assert_eq!(outcome(&fixed, &[], open(), false), (0, 1));
}

#[test]
fn a_new_suggestion_keeps_off_the_line_of_an_open_one() {
    let pull = Pull::new("", &resource("x", 1));
    let first = pull.review(&[renamed("x", 1)], &[], true).post.remove(0);
    let posted = [as_posted(&first, Standing::Open(first.lines.clone()))];
    let review = pull.review(&[renamed("x", 1), renamed("y", 1)], &posted, true);
    assert_eq!((&first.lines, &review.post[0].lines), (&(3..=3), &(1..=1)));
}

#[test]
fn thousands_of_blocks_go_into_a_few_comments_that_fit() {
    let names: Vec<_> = (0..3000).map(|number| format!("x{number}")).collect();
    let pull = Pull::new("", &names.iter().map(|name| resource(name, 0)).collect::<String>());
    let findings: Vec<_> = names.iter().zip(0..).map(|(it, n)| renamed(it, 2 * n + 1)).collect();
    let review = pull.review(&findings, &[], true);
    assert!(review.post.len() < 10);
    assert!(review.post.iter().all(|it| it.body.len() + 11 * it.keys.len() < 65_000));
    assert_eq!(pull.committed(&review).matches("moved {").count(), 3000);
}

#[test]
fn a_workflow_command_stays_one_command() {
    let annotation = Annotation::new("a,b::c\n.tf", 0, Severity::Error, "rule", "50%\n::error::x");
    let expected =
        "::error file=a%2Cb%3A%3Ac%0A.tf,line=1,title=stayput%3A rule::50%25%0A::error::x";
    assert_eq!(annotation.workflow_command(), expected);
}

const PARTS: [&str; 8] = [
    "\n",
    "# hunter2\n",
    "/*\n\n}\nhunter2\n*/\n",
    "variable \"v\" {}\n",
    "variable \"v\" { default = \"hunter2\" }\n",
    "locals {\n  a = <<X\nhunter2\n\n}\nlocals {\nX\n\n  b = {\n}\n}\n",
    "locals { # hunter2\n} # hunter2\n",
    "locals {\n} /*\n\nhunter2 */\n",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn committed_blocks_land_at_the_top_level_and_no_value_is_repeated(
        parts in prop::collection::vec((prop::sample::select(&PARTS[..]), any::<bool>()), 1..8),
        lines in prop::collection::vec(1..30usize, 1..4),
    ) {
        let base: String = parts.iter().filter(|(_, is_old)| *is_old).map(|it| it.0).collect();
        let pull = Pull::new(&base, &parts.iter().map(|it| it.0).collect::<String>());
        let findings: Vec<_> = lines.iter().map(|&line| renamed(&format!("x{line}"), line)).collect();
        let review = pull.review(&findings, &[], true);
        prop_assert!(review.post.iter().all(|it| !it.body.contains("hunter2")));

        let blocks = |text: &str| config::parse(FILE, text).unwrap().blocks.len();
        let offered: usize = review.post.iter().map(|it| it.keys.len()).sum();
        prop_assert_eq!(blocks(&pull.committed(&review)), blocks(&pull.text) + offered);
    }
}

#[test]
fn a_suggestion_repeats_its_line_with_its_trailing_space() {
    let pull = Pull::new("", "resource \"a\" \"b\" {\n} \n");
    let review = pull.review(&[finding(1, vec![addition(FILE, "b")])], &[], true);
    assert_eq!(pull.committed(&review), format!("{}\n{}", pull.text, moved("b")));
}
