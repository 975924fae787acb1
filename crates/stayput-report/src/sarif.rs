//! `--format sarif`: SARIF 2.1.0, for code scanning.

use std::io::{self, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};
use stayput_analysis::{Analysis, Finding, Rule, rules};
use stayput_terraform::config::SyntaxError;

use crate::words::{SOURCE_ONLY, sentence};

#[derive(Serialize)]
struct Log<'a> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<'a>; 1],
}

#[derive(Serialize)]
struct Run<'a> {
    tool: Value,
    invocations: Value,
    results: Vec<Outcome<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Outcome<'a> {
    rule_id: &'static str,
    level: &'static str,
    message: Message,
    locations: Vec<Place>,
    partial_fingerprints: Fingerprints<'a>,
    suppressions: Vec<Value>,
}

#[derive(Serialize)]
struct Message {
    text: String,
}

#[derive(Serialize)]
struct Fingerprints<'a> {
    #[serde(rename = "stayput/v1")]
    id: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Place {
    physical_location: Physical,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Physical {
    artifact_location: Artifact,
    region: Region,
}

#[derive(Serialize)]
struct Artifact {
    uri: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Region {
    start_line: usize,
}

pub fn render(analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    let rules: Vec<_> = rules::ALL.iter().copied().map(descriptor).collect();
    let driver = json!({"name": "stayput", "version": env!("CARGO_PKG_VERSION"), "rules": rules});
    let source_only = json!({"level": "note", "message": {"text": SOURCE_ONLY}});
    let notices = analysis.unparsed.iter().map(notice);
    let notices: Vec<_> = notices.chain(analysis.plans.is_empty().then_some(source_only)).collect();
    let run = Run {
        tool: json!({"driver": driver}),
        invocations: json!([{"executionSuccessful": true, "toolExecutionNotifications": notices}]),
        results: analysis.findings.iter().map(outcome).collect(),
    };
    let schema = "https://json.schemastore.org/sarif-2.1.0.json";
    serde_json::to_writer(&mut *out, &Log { schema, version: "2.1.0", runs: [run] })?;
    writeln!(out)
}

fn descriptor(rule: &Rule) -> Value {
    json!({
        "id": rule.name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": format!("{} Severity: {}.", rule.summary, rule.default_severity)},
        "help": {"text": rule.documentation, "markdown": rule.documentation},
    })
}

fn notice(error: &SyntaxError) -> Value {
    let text = format!("The file could not be parsed: {}", error.message);
    json!({"level": "warning", "message": {"text": text}, "locations": [place(&error.file, error.line)]})
}

fn outcome(finding: &Finding) -> Outcome<'_> {
    let mut sentences = vec![sentence(finding.message.to_string())];
    sentences.extend(finding.at_stake.iter().map(|loss| format!("At stake: {loss}.")));
    sentences.extend(finding.details.iter().map(|detail| sentence(detail.to_string())));
    sentences.extend(finding.fix.iter().map(|fix| format!("Fix: {}.", fix.title)));
    // Code scanning refuses a result with no location.
    let location = match &finding.location {
        Some(location) => place(&location.file, location.line),
        None => place(finding.plan.as_ref().or(finding.root.as_ref()).map_or(".", |it| it), 1),
    };
    let suppression = |reason| json!({"kind": "external", "justification": reason});
    Outcome {
        rule_id: finding.rule.name,
        level: finding.severity.name(),
        // SARIF reads `[text](target)` as a link even in plain text.
        message: Message { text: sentences.join(" ").replace("](", "] (") },
        locations: vec![location],
        partial_fingerprints: Fingerprints { id: &finding.id },
        suppressions: finding.waiver.iter().map(|waiver| suppression(&waiver.reason)).collect(),
    }
}

fn place(path: &str, start_line: usize) -> Place {
    let artifact_location = Artifact { uri: url_path(path).to_string() };
    Place { physical_location: Physical { artifact_location, region: Region { start_line } } }
}

pub(crate) fn url_path(path: &str) -> impl std::fmt::Display {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    utf8_percent_encode(path, ESCAPED)
}
