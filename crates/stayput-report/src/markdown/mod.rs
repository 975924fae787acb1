//! The summary of a pull request, which is also `--format markdown`.

mod changes;
mod diagram;
mod entry;
pub mod escape;
mod opening;

use foldhash::HashMap;
use stayput_analysis::{Analysis, Finding, PlanSummary, Severity};

use changes::Changes;
pub use entry::explanation;
pub use escape::{code, fence, prose, text, ticked};

use crate::group::{Group, Shown, States, groups};
use crate::words::{SOURCE_ONLY, count, is_about_objects, list, settled_fix};

const STOP: &str = "🛑";
const FIXABLE: &str = "🔧";
const WARNING: &str = "⚠️";

/// A section folds the findings past these.
const MAX_OPEN_FINDINGS: usize = 4;
const MAX_UNFOLDED: usize = 2;
const MAX_WAIVERS_SPELT: usize = 10;
const MAX_NAMED: usize = 5;
/// No finding takes less, which bounds the first attempt to meet a budget.
const MIN_FINDING_BYTES: usize = 100;

/// How a finding's fix reaches the author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Blocks,
    Suggested,
}

pub struct Options<'a> {
    /// In bytes. The summary is never longer, and says how many findings it leaves out.
    pub budget: usize,
    /// Whether a finding is waived by a comment rather than by `--allow`.
    pub on_pull_request: bool,
    /// Whether `/stayput fix` works.
    pub can_commit: bool,
    /// `https://HOST/OWNER/REPO/blob/SHA`, to link to lines.
    pub blob_url: Option<&'a str>,
    pub delivery: &'a dyn Fn(&Finding) -> Delivery,
    pub advisory: bool,
    /// Markdown that opens the summary when something else holds the merge. Nothing then says that
    /// the change has passed.
    pub lead: Option<&'a str>,
    /// Paragraphs of Markdown that follow the first line.
    pub notices: &'a [String],
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options {
            budget: usize::MAX,
            on_pull_request: false,
            can_commit: false,
            blob_url: None,
            delivery: &|_| Delivery::Blocks,
            advisory: false,
            lead: None,
            notices: &[],
        }
    }
}

impl Options<'_> {
    fn waiving<'p>(
        &self,
        patterns: impl IntoIterator<Item = &'p str, IntoIter: ExactSizeIterator>,
    ) -> String {
        let (verb, before, after) = match self.on_pull_request {
            true => ("comment", "/stayput allow", " REASON"),
            false => ("pass", "--allow", ""),
        };
        let commands = patterns.into_iter().map(|pattern| format!("`{before} {pattern}{after}`"));
        format!("{verb} {}", list(commands, MAX_WAIVERS_SPELT))
    }
}

pub fn summary(analysis: &Analysis, options: &Options) -> String {
    let groups = groups(&analysis.findings);
    let top = top(analysis, &groups, options);
    let mut shown = groups.len().min(options.budget / MIN_FINDING_BYTES);
    let mut code_room = options.budget / 2;
    loop {
        let mut page = top.clone() + &body(analysis, &groups[..shown], code_room, options);
        if shown < groups.len() {
            let more = count(groups.len() - shown, "more finding");
            page += &format!("**{more} did not fit here.** `stayput check` lists them all.\n\n");
        }
        if !analysis.plans.is_empty() {
            let names = list(analysis.plans.iter().map(|plan| code(&plan.name)), MAX_NAMED);
            page += &format!("<sub>stayput read {names}.</sub>\n");
        }
        if page.len() <= options.budget {
            return page;
        }
        if shown == 0 {
            // Cutting within a line could undo its escaping.
            let fitting = &page[..page.floor_char_boundary(options.budget)];
            return fitting[..fitting.rfind('\n').unwrap_or_default()].to_owned();
        }
        (shown, code_room) = (shown * 3 / 4, code_room / 8 * 7);
    }
}

fn top(analysis: &Analysis, groups: &[Group], options: &Options) -> String {
    let mut paragraphs = Vec::from_iter(options.lead.map(str::to_owned));
    let has_errors = analysis.findings.iter().any(Finding::blocks_merge);
    if has_errors || options.lead.is_none() {
        paragraphs.push(opening::opening(analysis, groups, options));
    }
    if options.advisory && has_errors {
        paragraphs.push("stayput is in advisory mode, so this does not block the merge.".into());
    }
    paragraphs.extend_from_slice(options.notices);
    if analysis.plans.is_empty() && analysis.findings.iter().all(is_about_objects) {
        paragraphs.push(SOURCE_ONLY.into());
    }
    if !analysis.unparsed.is_empty() {
        let files = analysis.unparsed.iter().map(|it| code(&format!("{}:{}", it.file, it.line)));
        paragraphs
            .push(format!("Left out, since it could not be parsed: {}.", list(files, MAX_NAMED)));
    }
    paragraphs.join("\n\n") + "\n\n"
}

fn body<'a>(
    analysis: &'a Analysis,
    groups: &[Group<'a>],
    room: usize,
    options: &'a Options,
) -> String {
    let states = States::of(analysis);
    let mut changes = Changes { plans: &analysis.plans, options, shown: Shown::default(), room };
    let sections = sections(groups, &states);
    let undecided = groups.iter().filter(|group| is_undecided(group.first())).count();
    let mut out = String::new();
    for (names, groups) in &sections {
        if !names.is_empty() && (sections.len() > 1 || analysis.plans.len() != 1) {
            out += &format!("#### {}\n\n", list(names.iter().copied().map(code), MAX_NAMED));
        } else if sections.len() > 1 && groups.iter().all(|it| is_about_objects(it.first())) {
            out += "#### In the source\n\n";
        }
        out += &diagram::diagram(groups.iter().map(|it| it.first()), &analysis.plans, &states);
        out += &entries(groups, &analysis.plans, undecided, options);
        out += &changes.of(groups);
    }
    let states = (analysis.plans.len() != 1).then_some(&states);
    let allowed: String = groups.iter().filter_map(|group| entry::allowed(group, states)).collect();
    if !allowed.is_empty() {
        out += &format!("#### Allowed\n\n{allowed}\n");
    }
    out
}

/// The unwaived groups by the states that they stand in, the worst section first.
fn sections<'g, 'a>(
    groups: &'g [Group<'a>],
    states: &States<'a>,
) -> Vec<(Vec<&'a str>, Vec<&'g Group<'a>>)> {
    let mut sections = Vec::new();
    let mut positions = HashMap::default();
    for group in groups.iter().filter(|group| group.first().waiver.is_none()) {
        let position = *positions.entry(states.names(group)).or_insert_with_key(|names| {
            sections.push((names.clone(), Vec::new()));
            sections.len() - 1
        });
        sections[position].1.push(group);
    }
    sections
}

fn is_undecided(finding: &Finding) -> bool {
    finding.blocks_merge() && settled_fix(finding).is_none()
}

/// Of findings that leave a decision to the reader, a few are shown with their causes.
fn entries(
    groups: &[&Group],
    plans: &[PlanSummary],
    undecided: usize,
    options: &Options,
) -> String {
    let is_open = |it: &Group| undecided <= MAX_UNFOLDED && is_undecided(it.first());
    let render = |groups: &[&Group]| {
        groups.iter().map(|it| entry::entry(it, plans, is_open(it), options)).collect::<String>()
    };
    let serious = groups.partition_point(|group| group.first().severity > Severity::Note);
    let open = if serious > MAX_OPEN_FINDINGS + 1 { MAX_OPEN_FINDINGS } else { serious };
    let mut out = render(&groups[..open]);
    for (rest, noun) in [(&groups[open..serious], "more finding"), (&groups[serious..], "note")] {
        if !rest.is_empty() {
            out += &folded(&count(rest.len(), noun).to_string(), &render(rest));
        }
    }
    out + "\n"
}

/// `line` is HTML, and `body` is Markdown that ends in a line break.
fn details(is_open: bool, line: &str, body: &str) -> String {
    let open = if is_open { " open" } else { "" };
    format!("<details{open}><summary>{line}</summary>\n\n{body}\n</details>\n")
}

fn folded(line: &str, body: &str) -> String {
    details(false, line, body)
}

fn icon(finding: &Finding) -> &'static str {
    match finding.severity {
        Severity::Error if is_undecided(finding) => STOP,
        Severity::Error => FIXABLE,
        Severity::Warning => WARNING,
        Severity::Note => "ℹ️",
    }
}
