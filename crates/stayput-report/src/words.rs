//! Phrases that every format for people shares.

use std::fmt::{self, Display};

use foldhash::HashSet;
pub use stayput_analysis::list;
use stayput_analysis::{Analysis, Finding, Fix, Prose, Severity, Span};
use stayput_terraform::Address;

/// "1 object", "2 objects".
pub fn count(number: usize, noun: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{number} {noun}{}", if number == 1 { "" } else { "s" }))
}

pub fn sentence(text: impl Into<String>) -> String {
    let mut text = text.into();
    if !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}

/// The finding's fix, unless it is waived or the author's to choose.
pub fn settled_fix(finding: &Finding) -> Option<&Fix> {
    finding.fix.as_ref().filter(|fix| !fix.is_choice && finding.waiver.is_none())
}

/// Whether the finding is about objects that neither its words nor its moves name.
pub fn has_unnamed_objects(finding: &Finding) -> bool {
    let Finding { addresses, moves, destroys, message, details, .. } = finding;
    let is_named = |address: &Address| {
        let name = address.to_string();
        let mut spans = details.iter().chain([message]).flat_map(Prose::spans);
        spans.any(|span| matches!(span, Span::Code(code) if code == name))
    };
    moves.len() <= 1 && (addresses.len() > 2 || *destroys > 1) && !addresses.iter().all(is_named)
}

/// Whether the finding is about the change, rather than about a plan that could not be read.
pub fn is_about_objects(finding: &Finding) -> bool {
    !matches!(finding.rule.name, "unreviewable-plan" | "missing-plan")
}

/// Whether the finding is about how the workflow uploads its plans.
pub fn is_exposure(finding: &Finding) -> bool {
    finding.rule.name == "exposed-plan"
}

/// The runbooks of the settled fixes, each once.
pub fn runbooks<'a>(
    findings: impl Iterator<Item = &'a Finding>,
) -> impl Iterator<Item = &'a [Prose]> {
    let mut seen = HashSet::default();
    let all = findings.filter_map(settled_fix).map(|fix| fix.runbook.as_slice());
    all.filter(move |steps| !steps.is_empty() && seen.insert(*steps))
}

/// An analysis in numbers.
#[derive(Default)]
pub struct Tally {
    pub errors: usize,
    pub warnings: usize,
    pub notes: usize,
    pub waived: usize,
    /// Objects that the errors destroy or replace.
    pub destroyed: usize,
    /// Those of them that have a settled fix.
    pub avoidable: usize,
}

impl Tally {
    pub fn of(analysis: &Analysis) -> Tally {
        let mut tally = Tally::default();
        for finding in &analysis.findings {
            match finding.severity {
                _ if finding.waiver.is_some() => tally.waived += 1,
                Severity::Note => tally.notes += 1,
                Severity::Warning => tally.warnings += 1,
                Severity::Error => {
                    tally.errors += 1;
                    tally.destroyed += finding.destroys;
                    tally.avoidable += settled_fix(finding).map_or(0, |fix| fix.saves);
                }
            }
        }
        tally
    }

    /// "2 errors and 1 note"; empty with no findings.
    pub fn kinds(&self) -> String {
        let kinds = [
            (self.errors, "error"),
            (self.warnings, "warning"),
            (self.notes, "note"),
            (self.waived, "allowed finding"),
        ];
        let present = kinds.iter().filter(|(number, _)| *number > 0);
        let present: Vec<_> = present.map(|(number, noun)| count(*number, noun)).collect();
        list(present.iter(), kinds.len())
    }
}

/// Those that are not waived.
pub fn warnings(analysis: &Analysis) -> impl Iterator<Item = &Finding> {
    analysis.findings.iter().filter(|it| it.severity == Severity::Warning && it.waiver.is_none())
}

/// One short sentence, without a full stop or anyone else's text.
pub fn headline(analysis: &Analysis) -> String {
    let tally = Tally::of(analysis);
    let objects = count(tally.destroyed, "object");
    let has = |rule| analysis.findings.iter().any(|it| it.blocks_merge() && it.rule.name == rule);
    match (tally.destroyed, tally.avoidable) {
        (0, _) if has("unreviewable-plan") => "A plan could not be reviewed".into(),
        (0, _) if has("missing-plan") => "A plan is missing".into(),
        (0, _) if tally.errors > 0 => format!("{} to fix", count(tally.errors, "error")),
        (0, _) if tally.warnings > 0 && warnings(analysis).all(is_exposure) => {
            "Passed, but an unsealed plan exposes secrets".into()
        }
        (0, _) if !analysis.findings.is_empty() => format!("Passed with {}", tally.kinds()),
        (0, _) if analysis.plans.is_empty() => "The source shows no problem".into(),
        (0, _) if analysis.plans.iter().any(|plan| plan.destroys > 0) => "Passed".into(),
        (0, _) => "Nothing would be destroyed".into(),
        (_, 0) => format!("{objects} would be destroyed"),
        (all, some) if all == some => format!("{objects} would be destroyed needlessly"),
        (_, some) => format!("{objects} would be destroyed, {some} needlessly"),
    }
}

pub const SOURCE_ONLY: &str = "No plan was read, so this is only what the source shows.";
