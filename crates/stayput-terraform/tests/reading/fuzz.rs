//! Valid input, damaged at random. No parser may panic, quote its input, or give a span that is not in it.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use stayput_terraform::config::{self, Body};
use stayput_terraform::{Address, Plan, Value};

use crate::plans::{self, SECRET};
use crate::sources::{JSON, NATIVE};

const PIECES: &[&str] = &[
    "", "\"", "\\", "\\u", "{", "}", "[", "]", "${", "%{", ".", ",", ":", "=", "\n", "\r", "\0",
    "é", "\u{feff}", "null", "-", "1e999", "<<E\n", "/*",
];

fn damaged(text: String) -> impl Strategy<Value = String> {
    let edits = proptest::collection::vec((any::<Index>(), 0..4usize, select(PIECES)), 1..4);
    edits.prop_map(move |edits| {
        edits.into_iter().fold(text.clone(), |mut text, (at, length, piece)| {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), piece);
            text
        })
    })
}

fn spans_fit(body: &Body, text: &str) -> bool {
    body.attributes.iter().all(|attribute| text.get(attribute.span.clone()).is_some())
        && (body.blocks.iter())
            .all(|block| text.get(block.span.clone()).is_some() && spans_fit(&block.body, text))
}

fn check_source(path: &str, text: &str) {
    match config::parse(path, text) {
        Ok(body) => assert!(spans_fit(&body, text)),
        Err(error) => assert!((1..=text.lines().count() + 1).contains(&error.line)),
    }
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn addresses(text in damaged(r#"module.m["a\"$${\u0001"].data.t.é[10]"#.to_owned())) {
        if let Ok(address) = text.parse::<Address>() {
            prop_assert_eq!(address.to_string().parse(), Ok(address));
        }
    }

    #[test]
    fn values(text in damaged(r#"{"a": [1.5, "é\n", null, {"\u0062": true}]}"#.to_owned())) {
        if serde_json::from_str::<serde_json::Value>(&text).is_ok() {
            prop_assert!(Value::parse(&text).is_some());
        }
    }

    #[test]
    fn plans(text in damaged(plans::full())) {
        let shown = match Plan::parse(&text) {
            Ok(plan) => {
                let values = Vec::from_iter(plan.state().iter().map(|object| object.values()));
                format!("{:?}", (values, plan.variables(), plan.configuration().is_known))
            }
            Err(error) => format!("{error} {error:?}"),
        };
        prop_assert!(!shown.contains(SECRET));
    }

    #[test]
    fn native_syntax(text in damaged(format!("locals {{\n  a = {{ é = 1, é = 2 }}\n}}\n{NATIVE}"))) {
        check_source("main.tf", &text);
    }

    #[test]
    fn json_syntax(text in damaged(JSON.to_owned())) {
        check_source("main.tf.json", &text);
    }
}
