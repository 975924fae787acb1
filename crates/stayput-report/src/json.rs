//! `--format json`, which users script against: fields may be added, but none changed.

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use stayput_analysis::{Analysis, Edit, Finding, Move, PlanSummary, Prose, Verdict};
use stayput_terraform::Address;
use stayput_terraform::config::SyntaxError;
use stayput_terraform::plan::Tool;

#[derive(Serialize)]
struct Report<'a> {
    schema: &'static str,
    verdict: &'static str,
    plans: Vec<PlanEntry<'a>>,
    findings: Vec<FindingEntry<'a>>,
    moves: Vec<MoveEntry<'a>>,
    edits: Vec<EditEntry<'a>>,
    unparsed: Vec<UnparsedEntry<'a>>,
}

#[derive(Serialize)]
struct PlanEntry<'a> {
    plan: &'a str,
    root: Option<&'a str>,
    tool: &'static str,
    destroys: usize,
}

#[derive(Serialize)]
struct FindingEntry<'a> {
    id: &'a str,
    rule: &'static str,
    severity: &'static str,
    waived: bool,
    plan: Option<&'a str>,
    root: Option<&'a str>,
    addresses: Texts<'a, Address>,
    destroys: usize,
    message: Text<'a, Prose>,
    at_stake: Option<Text<'a, Prose>>,
    details: Texts<'a, Prose>,
    file: Option<&'a str>,
    line: Option<usize>,
    fix: Option<FixEntry<'a>>,
}

#[derive(Serialize)]
struct FixEntry<'a> {
    title: Text<'a, Prose>,
    choice: bool,
    blocks: &'a str,
    runbook: Texts<'a, Prose>,
}

#[derive(Serialize)]
struct MoveEntry<'a> {
    plan: Option<&'a str>,
    from: Text<'a, Address>,
    to: Text<'a, Address>,
}

#[derive(Serialize)]
struct EditEntry<'a> {
    file: &'a str,
    start: usize,
    end: usize,
    text: &'a str,
}

#[derive(Serialize)]
struct UnparsedEntry<'a> {
    file: &'a str,
    line: usize,
    message: &'a str,
}

struct Text<'a, T>(&'a T);
struct Texts<'a, T>(&'a [T]);

impl<T: Display> Serialize for Text<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}

impl<T: Display> Serialize for Texts<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Text))
    }
}

pub fn render(analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    let report = Report {
        schema: "stayput/1",
        verdict: if analysis.verdict == Verdict::Pass { "pass" } else { "fail" },
        plans: analysis.plans.iter().map(plan).collect(),
        findings: analysis.findings.iter().map(finding).collect(),
        moves: analysis.findings.iter().flat_map(moves).collect(),
        edits: analysis.edits.iter().map(edit).collect(),
        unparsed: analysis.unparsed.iter().map(unparsed).collect(),
    };
    serde_json::to_writer_pretty(&mut *out, &report)?;
    writeln!(out)
}

fn plan(plan: &PlanSummary) -> PlanEntry<'_> {
    let tool = if plan.tool == Tool::OpenTofu { "opentofu" } else { "terraform" };
    PlanEntry { plan: &plan.name, root: plan.root.as_deref(), tool, destroys: plan.destroys }
}

fn finding(finding: &Finding) -> FindingEntry<'_> {
    FindingEntry {
        id: &finding.id,
        rule: finding.rule.name,
        severity: finding.severity.name(),
        waived: finding.waiver.is_some(),
        plan: finding.plan.as_deref(),
        root: finding.root.as_deref(),
        addresses: Texts(&finding.addresses),
        destroys: finding.destroys,
        message: Text(&finding.message),
        at_stake: finding.at_stake.as_ref().map(Text),
        details: Texts(&finding.details),
        file: finding.location.as_ref().map(|location| location.file.as_str()),
        line: finding.location.as_ref().map(|location| location.line),
        fix: finding.fix.as_ref().map(|fix| FixEntry {
            title: Text(&fix.title),
            choice: fix.is_choice,
            blocks: &fix.blocks,
            runbook: Texts(&fix.runbook),
        }),
    }
}

fn moves(finding: &Finding) -> impl Iterator<Item = MoveEntry<'_>> {
    let plan = finding.plan.as_deref();
    finding.moves.iter().map(move |Move { from, to }| MoveEntry {
        plan,
        from: Text(from),
        to: Text(to),
    })
}

fn edit(Edit { file, range, text, .. }: &Edit) -> EditEntry<'_> {
    EditEntry { file, start: range.start, end: range.end, text }
}

fn unparsed(SyntaxError { file, line, message }: &SyntaxError) -> UnparsedEntry<'_> {
    UnparsedEntry { file, line: *line, message }
}
