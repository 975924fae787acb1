use serde_json::{Value, json};
use stayput_analysis::waiver::Pattern;
use stayput_report::{explain, sarif};

use crate::sample::{analysis, destroy, missed_move, printed};

#[test]
fn json_has_the_documented_fields() {
    let analysis = analysis(&["dev"], vec![missed_move("dev", "a_b.old", r#"a_b.new["k"]"#)]);
    insta::assert_snapshot!(printed(|out| stayput_report::json::render(&analysis, out)));
}

#[test]
fn sarif_gives_every_result_a_place_and_a_fingerprint() {
    let mut waived = destroy("my env", "a_b.gone");
    waived.waiver = Some("a_b.*".parse::<Pattern>().unwrap().into());
    let analysis = analysis(&["dev"], vec![missed_move("dev", "a_b.old", "a_b.new"), waived]);
    let log: Value = serde_json::from_str(&printed(|out| sarif::render(&analysis, out))).unwrap();
    let results = &log["runs"][0]["results"];
    let place = |uri| json!([{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": 1}}}]);
    assert_eq!(results[0]["locations"], place("modules/app/main.tf"));
    assert_eq!(results[0]["partialFingerprints"], json!({"stayput/v1": "dev-id"}));
    assert_eq!(results[0]["suppressions"], json!([]));
    assert_eq!(results[1]["locations"], place("my%20env.json"));
    assert_eq!(results[1]["suppressions"][0]["kind"], "external");
}

#[test]
fn the_page_of_rules_is_current() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rules.md");
    assert!(
        std::fs::read_to_string(page).unwrap().replace("\r\n", "\n") == printed(explain::page),
        "run `cargo run -- explain --markdown > docs/rules.md`"
    );
}
