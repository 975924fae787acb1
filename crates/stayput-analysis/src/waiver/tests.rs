use rand::prelude::*;

use super::*;
use crate::{Prose, Severity, rules};

fn finding(addresses: &[&str], destroys: usize) -> Finding {
    Finding {
        id: "3f9c1a".to_owned(),
        rule: rules::ALL[0],
        severity: Severity::Error,
        waiver: None,
        plan: None,
        root: Some("envs/prod".to_owned()),
        addresses: addresses.iter().map(|address| address.parse().unwrap()).collect(),
        destroys,
        incidental: 0,
        message: Prose::default(),
        at_stake: None,
        details: Vec::new(),
        location: None,
        moves: Vec::new(),
        fix: None,
    }
}

fn waiver(pattern: &str) -> Waiver {
    pattern.parse::<Pattern>().unwrap().into()
}

fn is_waived(waivers: &[Waiver], finding: Finding) -> bool {
    let mut findings = [finding];
    apply(waivers, &mut findings);
    findings[0].waiver.is_some()
}

#[test]
fn what_patterns_cover() {
    for (pattern, address, expected) in [
        ("t.a", "t.a[0]", true),
        ("t.a", "t.ab", false),
        ("t.a", "module.m.t.a", false),
        ("t.a[0]", "t.a[\"0\"]", false),
        ("t.a[0]", "t.a", false),
        ("t.a[\"\\u0041\"]", "t.a[\"A\"]", true),
        ("module.m", "module.m[\"x\"].t.a", true),
        ("module.m.t.a[1]", "module.m[0].t.a[1]", true),
        ("module.m[1]", "module.m[0].t.a", false),
        ("*", "module.m.t.a", true),
        ("t.*", "module.m.t.a", false),
        ("*.t.a", "module.m[0].t.a[0]", true),
        ("*.t.a", "module.m.t.ab", false),
        ("module.m.t.*", "module.m[0].t.a", true),
        ("t.*[01]", "t.a[0]", false),
        ("t.a[*]", "t.a[\"x\"]", true),
        ("t.a[\"dev-*\"]", "t.a[\"dev-1\"]", true),
        ("t.a[\"dev-*\"]", "t.a[\"prod\"]", false),
        ("t.a[\"\\*.x\"]", "t.a[\"*.x\"]", true),
        ("t.a[\"\\*.x\"]", "t.a[\"www.x\"]", false),
        ("t.a[\"arn:aws\"]", "t.a[\"arn:aws\"]", true),
        ("./envs/prod/:t.a[\"a:b\"]", "t.a[\"a:b\"]", true),
        ("envs/*:t.a", "t.a", true),
        ("envs/dev:t.a", "t.a", false),
        (".:t.a", "t.a", false),
    ] {
        let covers = waiver(pattern).pattern.covers(Some("envs/prod"), &address.parse().unwrap());
        assert_eq!(covers, expected, "{pattern} on {address}");
    }
}

#[test]
fn what_is_no_pattern() {
    for text in ["", "please", "add", "t.a[", "t.* because", ":t.a", "../x:t.a", "x:", "x:3f9c1a"] {
        assert!(text.parse::<Pattern>().is_err(), "{text}");
    }
}

#[test]
fn many_stars_do_not_backtrack() {
    let pattern = waiver(&format!("{}b", "*a".repeat(200))).pattern;
    assert!(!pattern.covers(None, &format!("t.{}", "a".repeat(100_000)).parse().unwrap()));
}

#[test]
fn a_reason_starts_after_the_last_key() {
    assert_eq!(
        Pattern::split(" `t.a[\"x \\\" y\"]`  it is empty "),
        ("t.a[\"x \\\" y\"]", "it is empty")
    );
    assert_eq!(Pattern::split("3f9c1a"), ("3f9c1a", ""));
}

#[test]
fn every_destroyed_object_must_be_covered() {
    let two = || finding(&["t.a", "t.b", "t.new"], 2);
    assert!(!is_waived(&[waiver("t.a")], two()));
    assert!(!is_waived(&[waiver("t.a"), waiver("t.new")], two()));
    assert!(is_waived(&[waiver("t.a"), waiver("t.b")], two()));
    assert!(is_waived(&[waiver("3F9C1A")], two()));
}

#[test]
fn any_address_waives_a_finding_that_destroys_nothing() {
    assert!(is_waived(&[waiver("t.b")], finding(&["t.a", "t.b"], 0)));
    assert!(!is_waived(&[waiver("*")], finding(&[], 0)));
}

#[test]
fn a_comment_covers_only_the_findings_that_stood() {
    let limited = |id: &str| Waiver { only: Some([id.to_owned()].into()), ..waiver("t.a") };
    assert!(is_waived(&[limited("3f9c1a")], finding(&["t.a"], 1)));
    assert!(!is_waived(&[limited("000000"), waiver("t.b")], finding(&["t.a", "t.b"], 2)));
}

#[test]
fn any_text_is_a_pattern_that_reads_back_or_is_refused() {
    const PIECES: &[&str] = &[
        "t.a", "module.m", ".", "[", "]", "\"", "\\", "*", ":", "/", "..", "0", "é", " ", "`",
        "3f9c1a",
    ];
    let rng = &mut StdRng::seed_from_u64(1);
    let finding = finding(&["module.m[\"é\"].t.a[0]"], 1);
    for _ in 0..20_000 {
        let text: String =
            (0..rng.random_range(1..8)).map(|_| *PIECES.choose(rng).unwrap()).collect();
        let Ok(pattern) = Pattern::split(&text).0.parse::<Pattern>() else { continue };
        assert_eq!(pattern.to_string().parse().as_ref(), Ok(&pattern));
        let names_it = ["*", "module.m", "3f9c1a"].iter().any(|piece| text.contains(piece));
        assert!(names_it || !pattern.matches(&finding), "{text}");
    }
}
