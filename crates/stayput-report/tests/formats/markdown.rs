use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use pulldown_cmark::{Event, Options as Extensions, Parser, Tag, TagEnd};
use stayput_analysis::{Analysis, Severity, Waiver};
use stayput_report::markdown::{self, Delivery, Options, summary};

use crate::sample::{analysis, destroy, keyed, missed_move, refactor};

const GITHUB: Extensions = Extensions::ENABLE_TABLES
    .union(Extensions::ENABLE_STRIKETHROUGH)
    .union(Extensions::ENABLE_MATH);

fn on_pull_request() -> Options<'static> {
    let blob_url = Some("https://github.example/o/r/blob/abc");
    Options { on_pull_request: true, can_commit: true, blob_url, ..Options::default() }
}

fn first_line(analysis: &Analysis, options: &Options) -> String {
    summary(analysis, options).lines().next().unwrap().to_owned()
}

#[test]
fn tells_the_worst_first_and_a_shared_finding_once() {
    insta::assert_snapshot!(summary(&refactor(), &on_pull_request()));
}

#[test]
fn the_first_line_says_what_is_lost_and_what_to_do() {
    let moved = analysis(&["dev"], vec![missed_move("dev", "a_b.old", "a_b.new")]);
    let suggested = Options { delivery: &|_| Delivery::Suggested, ..on_pull_request() };
    let mut deleted = analysis(&["dev"], vec![destroy("dev", "a_b.old")]);
    let mut lines = vec![
        first_line(&moved, &Options::default()),
        first_line(&moved, &suggested),
        first_line(&deleted, &on_pull_request()),
    ];
    deleted.findings[0].severity = Severity::Warning;
    lines.push(first_line(&deleted, &on_pull_request()));
    lines.push(first_line(&analysis(&["dev"], Vec::new()), &on_pull_request()));
    insta::assert_snapshot!(lines.join("\n"));
    assert!(!summary(&moved, &suggested).contains("moved {"));
}

#[test]
fn a_lead_takes_the_place_of_a_pass_and_keeps_the_findings() {
    let mut deleted = analysis(&["dev"], vec![destroy("dev", "a_b.old")]);
    deleted.findings[0].severity = Severity::Warning;
    let page = summary(&deleted, &Options { lead: Some("Waiting."), ..on_pull_request() });
    assert!(page.starts_with("Waiting.\n\n<details>") && page.contains("a_b.old"), "{page}");
}

#[test]
fn stays_within_any_budget_and_says_what_it_left_out() {
    let rename = |n| missed_move("dev", &format!("a_b.old{n}"), &format!("a_b.new{n}"));
    let analysis = analysis(&["dev"], (0..400).map(rename).collect());
    for budget in [0, 50, 600, 5_000, 65_000] {
        let page = summary(&analysis, &Options { budget, ..on_pull_request() });
        assert!(page.len() <= budget);
        assert_eq!(page.matches("<details").count(), page.matches("</details>").count());
        let left_out = 400 - page.matches("only moved").count();
        assert!(budget < 600 || page.contains(&format!("{left_out} more findings did not fit")));
    }
}

/// Every field that someone else can write holds the same text.
fn written_by_others(text: &str) -> Analysis {
    let mut moves =
        ["a_b.c", "a_b.d"].map(|it| missed_move(text, it, &keyed("module.m.a_b.c", text)));
    moves[0].moves.extend(moves[1].moves.clone());
    let (mut waived, mut open) = (destroy(text, "a_b.e"), destroy(text, &keyed("a_b.f", text)));
    let (pattern, who) = ("a_b.e".parse().unwrap(), Some(format!("x{text}x")));
    waived.waiver = Some(Waiver { pattern, who, reason: format!("x{text}"), only: None });
    (waived.id, open.id) = ("1".into(), "2".into());
    for finding in &mut moves {
        finding.id = "3".into();
        finding.location.as_mut().unwrap().file = text.into();
        finding.details.push(format!("{text}x").into());
    }
    analysis(&[text, "other"], moves.into_iter().chain([waived, open]).collect())
}

/// The elements that a page is made of, and the words that GitHub would search for mentions.
fn rendered(page: &str) -> (Vec<String>, String) {
    let (mut elements, mut words, mut in_code) = (Vec::new(), String::new(), false);
    for event in Parser::new_ext(page, GITHUB) {
        match event {
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                in_code = !in_code;
                elements.push("fence".into());
            }
            Event::Start(tag) => elements.push(format!("{:?}", tag.to_end())),
            Event::Html(html) | Event::InlineHtml(html) => {
                let tags = html.split('<').skip(1).filter_map(|tag| tag.split([' ', '>']).next());
                elements.extend(tags.filter(|tag| !tag.ends_with("code")).map(String::from));
            }
            Event::Text(text) if !in_code => words += &text,
            Event::Text(_) | Event::Code(_) | Event::End(_) => {}
            other => elements.push(format!("{other:?}")),
        }
    }
    (elements, words)
}

fn markup() -> impl Strategy<Value = String> {
    let pieces = [
        "@octocat",
        "#12",
        "GH-3",
        "https://e.test",
        "www.e.test",
        "<!--",
        "-->",
        "</details>",
        "`",
        "```",
        "\n",
        "\r",
        " ",
        "|",
        "*",
        "_",
        "~~",
        "[a](b)",
        "\\",
        "\"",
        "$",
        "&amp;",
        "- ",
        "1. ",
        "=",
        ">",
        "é",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 1..5).prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn other_peoples_text_stays_text(text in markup()) {
        let page = summary(&written_by_others(&text), &on_pull_request());
        let (elements, words) = rendered(&page);
        prop_assert_eq!(elements, rendered(&summary(&written_by_others("x"), &on_pull_request())).0, "{}", page);
        for link in ["@octocat", "#12", "GH-3", "://", "www."] {
            prop_assert!(!words.contains(link), "{}", words);
        }
    }

    #[test]
    fn escaped_text_reads_as_it_was_written(text in markup()) {
        let (elements, words) = rendered(&markdown::text(&format!("{text}x")));
        prop_assert_eq!(elements, ["Paragraph"]);
        let expected = format!("{}x", text.replace(['\n', '\r'], " "));
        let words = words.replace('\u{2060}', "");
        prop_assert_eq!(words.trim(), expected.trim());
    }
}
