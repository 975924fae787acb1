//! One finding: a line, with its detail folded beneath.

use stayput_analysis::{Finding, Location, Move, PlanSummary, Prose};
use stayput_terraform::Address;

use super::escape::html;
use super::{Delivery, Options, code, details, fence, icon, prose, text};
use crate::commands;
use crate::group::{Group, States};
use crate::sarif::url_path;
use crate::words::{has_unnamed_objects, is_about_objects, list, sentence};

const MAX_LISTED: usize = 10;
const MAX_CHOICE_BYTES: usize = 2000;

/// The message, what is at stake and the evidence.
pub fn explanation(finding: &Finding) -> String {
    let evidence = bullets(finding.details.iter());
    format!("{}{}\n\n{evidence}", sentence(prose(&finding.message)), stake(finding, prose))
}

pub(super) fn entry(
    group: &Group,
    plans: &[PlanSummary],
    is_open: bool,
    options: &Options,
) -> String {
    let finding = group.first();
    let line =
        format!("{} {}{}", icon(finding), sentence(html(&finding.message)), stake(finding, html));
    let mut body = bullets(group.details().into_iter()) + &objects(finding);
    if let Some(fix) = &finding.fix {
        let label = if fix.is_choice { "Your choice" } else { "Fix" };
        let is_suggested = !fix.is_choice && (options.delivery)(finding) == Delivery::Suggested;
        let place = if is_suggested { ", as suggested in the review" } else { "" };
        body += &format!("\n**{label}:** {}{place}.\n", prose(&fix.title));
        let (language, text) = match fix.blocks.is_empty() {
            true => ("sh", commands::listing(plans, group.fixes())),
            false => ("hcl", fix.blocks.clone()),
        };
        if fix.is_choice && (1..MAX_CHOICE_BYTES).contains(&text.len()) {
            body += &format!("\n{}", fence(language, &text));
        }
    }
    if finding.blocks_merge() && is_about_objects(finding) {
        let ids = group.findings.iter().map(|finding| finding.id.as_str());
        body += &format!("\nIf it is intended, {}.\n", options.waiving(ids));
    }
    let place = finding.location.as_ref().map(|at| format!("{} · ", link(at, options)));
    body += &format!("\n<sub>{}{}</sub>\n", place.unwrap_or_default(), code(finding.rule.name));
    details(is_open, &line, &format!("<blockquote>\n\n{}\n</blockquote>\n", body.trim_start()))
}

/// A bullet that says who allowed what, and why.
pub(super) fn allowed<'a>(group: &Group<'a>, states: Option<&States<'a>>) -> Option<String> {
    let waiver = group.first().waiver.as_ref()?;
    let mut line = format!("- {} Allowed", sentence(prose(&group.first().message)));
    let names = states.map(|states| states.names(group)).unwrap_or_default();
    if !names.is_empty() {
        line += &format!(" in {}", list(names.into_iter().map(code), MAX_LISTED));
    }
    if let Some(who) = &waiver.who {
        line += &format!(" by **{}**", text(who));
    }
    if !waiver.reason.is_empty() {
        line += &format!(": {}", text(&waiver.reason.chars().take(300).collect::<String>()));
    }
    Some(sentence(line) + "\n")
}

fn stake(finding: &Finding, escape: fn(&Prose) -> String) -> String {
    let loss = finding.at_stake.as_ref();
    loss.map(|loss| format!(" <b>At stake: {}.</b>", escape(loss))).unwrap_or_default()
}

fn bullets<'p>(sentences: impl Iterator<Item = &'p Prose>) -> String {
    sentences
        .take(2 * MAX_LISTED)
        .map(|detail| format!("- {}\n", sentence(prose(detail))))
        .collect()
}

fn objects(finding @ Finding { moves, addresses, .. }: &Finding) -> String {
    let name = |address: &Address| code(&address.to_string());
    if moves.len() > 1 {
        let row = |Move { from, to }: &Move| format!("| {} | {} |\n", name(from), name(to));
        let rows: String = moves.iter().take(MAX_LISTED).map(row).collect();
        let more = moves.len().saturating_sub(MAX_LISTED);
        let more = if more > 0 { format!("| and {more} more | |\n") } else { String::new() };
        format!("\n| From | To |\n| --- | --- |\n{rows}{more}")
    } else if has_unnamed_objects(finding) {
        let names = addresses.iter().map(name);
        format!("- It concerns {}.\n", list(names, MAX_LISTED))
    } else {
        String::new()
    }
}

fn link(Location { file, line, .. }: &Location, options: &Options) -> String {
    let label = code(&format!("{file}:{line}"));
    match options.blob_url {
        Some(base) => format!("<a href=\"{base}/{}#L{line}\">{label}</a>", url_path(file)),
        None => label,
    }
}
