//! `--format text`: findings as a compiler gives them. No line starts with other people's text.

mod patch;
mod style;

use std::fmt::Display;
use std::io::{self, Write};

use foldhash::HashSet;
use stayput_analysis::{Analysis, Finding, Location, Move, Prose, Verdict};
use stayput_terraform::Tree;

use patch::Patcher;
pub use patch::patch;
pub use style::{Style, printable};

use crate::commands;
use crate::group::{Group, Shown, States, groups};
use crate::words::{self, SOURCE_ONLY, Tally, count, list};

const MAX_LISTED: usize = 10;

struct Printer<'a, W> {
    analysis: &'a Analysis,
    colour: bool,
    states: States<'a>,
    patcher: Patcher<'a>,
    shown: Shown<'a>,
    shown_blocks: HashSet<&'a str>,
    shown_runbooks: HashSet<&'a [Prose]>,
    out: W,
}

/// Every finding, then the verdict and what to do next.
pub fn render(
    analysis: &Analysis,
    head: Option<&Tree>,
    colour: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    findings(analysis, &analysis.findings, head, colour, out)?;
    for error in &analysis.unparsed {
        let (label, error) = (Style::Caution.paint(colour, "warning"), error.to_string());
        writeln!(
            out,
            "{label}: a file could not be parsed and was left out: {}\n",
            printable(&error)
        )?;
    }
    verdict(analysis, colour, out)
}

/// Some of an analysis's findings, with a blank line after each.
pub fn findings<'a>(
    analysis: &'a Analysis,
    chosen: impl IntoIterator<Item = &'a Finding>,
    head: Option<&'a Tree>,
    colour: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let (states, patcher) = (States::of(analysis), Patcher::new(head, colour));
    let (shown, shown_blocks, shown_runbooks) = Default::default();
    let mut printer =
        Printer { analysis, colour, states, patcher, shown, shown_blocks, shown_runbooks, out };
    groups(chosen).iter().try_for_each(|group| printer.group(group))
}

/// The order in which to apply the fixes that need care.
pub fn runbooks<'a>(
    findings: impl Iterator<Item = &'a Finding>,
    out: &mut impl Write,
) -> io::Result<()> {
    words::runbooks(findings).try_for_each(|runbook| {
        writeln!(out, "In this order:")?;
        steps(runbook, out)?;
        writeln!(out)
    })
}

fn verdict(analysis: &Analysis, colour: bool, out: &mut impl Write) -> io::Result<()> {
    let (headline, tally) = (words::headline(analysis), Tally::of(analysis));
    match analysis.verdict {
        Verdict::Pass => write!(out, "{}: {headline}.", Style::Good.paint(colour, "pass"))?,
        Verdict::Fail => write!(out, "{}: {headline}.", Style::Bad.paint(colour, "fail"))?,
    }
    match analysis.plans.len() {
        0 => writeln!(out, " {SOURCE_ONLY}")?,
        plans if tally.errors > 0 => {
            writeln!(out, " Found {} in {}.", tally.kinds(), count(plans, "plan"))?
        }
        plans => writeln!(out, " Read {}.", count(plans, "plan"))?,
    }
    if !analysis.edits.is_empty() {
        writeln!(out, "  To write the fixes, run `stayput fix` with the same arguments.")?;
    }
    let is_undecided = |it: &&Finding| it.blocks_merge() && words::settled_fix(it).is_none();
    if let Some(finding) = analysis.findings.iter().find(is_undecided) {
        writeln!(out, "  To accept a finding, add its id, as in `--allow {}`.", finding.id)?;
    }
    match analysis.findings.iter().find(|finding| finding.blocks_merge()) {
        Some(finding) => {
            writeln!(out, "  For more on a rule, run `stayput explain {}`.", finding.rule.name)
        }
        None => Ok(()),
    }
}

impl<'a, W: Write> Printer<'a, W> {
    fn group(&mut self, group: &Group<'a>) -> io::Result<()> {
        let finding = group.first();
        let (style, level) = match finding.waiver {
            Some(_) => (Style::Good, "allowed"),
            None => (Style::of(finding.severity), finding.severity.name()),
        };
        let (label, message) =
            (format_args!("{level}[{}]", finding.rule.name), finding.message.to_string());
        let message = Style::Bold.paint(self.colour, printable(&message));
        writeln!(self.out, "{}: {message}", style.paint(self.colour, label))?;
        if let Some(location) = &finding.location {
            self.excerpt(location)?;
        }
        if let Some(loss) = &finding.at_stake {
            self.remark("at stake", loss)?;
        }
        group.details().iter().try_for_each(|detail| self.remark("", detail))?;
        self.objects(finding)?;
        for finding in &group.findings {
            let state = self.states.name(finding.plan.as_deref(), finding.root.as_deref());
            match state.filter(|_| self.analysis.plans.len() != 1) {
                Some(state) => self.remark("id", format_args!("{} in {state}", finding.id))?,
                None => self.remark("id", &finding.id)?,
            }
        }
        match &finding.waiver {
            Some(waiver) => {
                let who = waiver.who.as_ref().map(|who| format!(" by {who}")).unwrap_or_default();
                let reason = if waiver.reason.is_empty() { "" } else { ": " };
                self.remark(
                    "allowed",
                    format_args!("as `{}`{who}{reason}{}", waiver.pattern, waiver.reason),
                )?;
            }
            None => self.fix(group)?,
        }
        writeln!(self.out)
    }

    fn excerpt(&mut self, Location { file, line, excerpt }: &Location) -> io::Result<()> {
        writeln!(
            self.out,
            "    {} {}:{line}",
            Style::Frame.paint(self.colour, "-->"),
            printable(file)
        )?;
        if excerpt.is_empty() {
            return Ok(());
        }
        let gutter = format_args!("{line:>4} |");
        writeln!(self.out, "{} {}", Style::Frame.paint(self.colour, gutter), printable(excerpt))
    }

    fn remark(&mut self, label: &str, text: impl Display) -> io::Result<()> {
        write!(self.out, "     {} ", Style::Frame.paint(self.colour, '='))?;
        if !label.is_empty() {
            write!(self.out, "{}: ", Style::Bold.paint(self.colour, label))?;
        }
        writeln!(self.out, "{}", printable(&text.to_string()))
    }

    fn objects(&mut self, finding @ Finding { moves, addresses, .. }: &Finding) -> io::Result<()> {
        if moves.len() > 1 {
            for Move { from, to } in moves.iter().take(MAX_LISTED) {
                self.remark("move", format_args!("{from} -> {to}"))?;
            }
            if moves.len() > MAX_LISTED {
                let more = moves.len() - MAX_LISTED;
                self.remark("move", format_args!("{more} more, which `--format json` lists"))?;
            }
        } else if words::has_unnamed_objects(finding) {
            self.remark("objects", list(addresses.iter(), MAX_LISTED))?;
        }
        Ok(())
    }

    fn fix(&mut self, group: &Group<'a>) -> io::Result<()> {
        let Some(fix) = group.fixes().next() else { return Ok(()) };
        let edits = group.fixes().flat_map(|fix| &fix.edits).map(|edit| &**edit);
        let edits: Vec<_> = edits.filter(|edit| self.shown.is_new(edit)).collect();
        let blocks = group.fixes().filter(|fix| fix.edits.is_empty() && !fix.blocks.is_empty());
        let blocks: Vec<_> = blocks.filter(|fix| self.shown_blocks.insert(&fix.blocks)).collect();
        let is_repeat = edits.is_empty() && blocks.is_empty() && !fix.blocks.is_empty();
        let label = Style::Good.paint(self.colour, if fix.is_choice { "choice" } else { "help" });
        let (title, repeat) =
            (fix.title.to_string(), if is_repeat { " (shown above)" } else { "" });
        writeln!(self.out, "{label}: {}{repeat}", printable(&title))?;
        self.patcher.edits(edits, &mut self.out)?;
        for fix in blocks {
            self.patcher.block(Style::Added, '+', &fix.blocks, &mut self.out)?;
        }
        let listing = commands::listing(&self.analysis.plans, group.fixes());
        self.patcher.block(Style::Bold, '$', &listing, &mut self.out)?;
        if self.shown_runbooks.insert(&fix.runbook) {
            steps(&fix.runbook, &mut self.out)?;
        }
        Ok(())
    }
}

fn steps(runbook: &[Prose], out: &mut impl Write) -> io::Result<()> {
    let mut steps = (1..).zip(runbook);
    steps.try_for_each(|(number, step)| {
        writeln!(out, "    {number:>2}. {}", printable(&step.to_string()))
    })
}
