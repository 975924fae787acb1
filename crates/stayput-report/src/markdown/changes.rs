//! What to add and to run for a section's findings, gathered so that it can be copied at once.

use std::collections::BTreeMap;

use foldhash::HashSet;
use stayput_analysis::{Finding, Fix, PlanSummary, Prose, Span};

use super::escape::html;
use super::{Delivery, Options, fence, folded, prose};
use crate::commands;
use crate::group::{Group, Shown};
use crate::words::{list, runbooks, sentence, settled_fix};

/// Longer code is folded.
const MAX_OPEN_LINES: usize = 24;

pub(super) struct Changes<'a> {
    pub plans: &'a [PlanSummary],
    pub options: &'a Options<'a>,
    pub shown: Shown<'a>,
    /// The bytes of code that may still be shown.
    pub room: usize,
}

impl<'a> Changes<'a> {
    pub fn of(&mut self, groups: &[&Group<'a>]) -> String {
        let findings = || groups.iter().flat_map(|group| group.findings.iter().copied());
        let is_shown = |finding: &&Finding| (self.options.delivery)(finding) == Delivery::Blocks;
        let fixes: Vec<_> = findings().filter(is_shown).filter_map(settled_fix).collect();
        let mut out = String::new();
        for (caption, blocks) in self.blocks_by_place(&fixes) {
            out += &self.code(&caption, "hcl", &blocks.join("\n"));
        }
        if out.is_empty() && fixes.iter().any(|fix| !fix.edits.is_empty()) {
            out += "The changes above fix this too.\n\n";
        }
        let listing = commands::listing(self.plans, findings().filter_map(settled_fix));
        if !listing.is_empty() {
            out +=
                &self.code(&"No block can do this. Before the apply, run".into(), "sh", &listing);
        }
        for runbook in runbooks(findings()) {
            out += "**In this order:**\n\n";
            out.extend(
                (1..).zip(runbook).map(|(n, step)| format!("{n}. {}\n", sentence(prose(step)))),
            );
            out += "\n";
        }
        out
    }

    fn blocks_by_place(&mut self, fixes: &[&'a Fix]) -> BTreeMap<Prose, Vec<&'a str>> {
        let mut places = BTreeMap::<_, Vec<&str>>::new();
        let mut seen = HashSet::default();
        for fix in fixes {
            let edits: Vec<_> = fix.edits.iter().filter(|edit| self.shown.is_new(edit)).collect();
            if fix.edits.is_empty() {
                if !fix.blocks.is_empty() && seen.insert(&fix.blocks) {
                    places.entry("Add to the configuration".into()).or_default().push(&fix.blocks);
                }
            } else if edits.iter().all(|edit| edit.blocks.is_some()) {
                for edit in edits {
                    let place = places.entry(format!("Add to {}", Prose::code(&edit.file)).into());
                    place.or_default().extend(edit.blocks.as_deref());
                }
            } else {
                let mut files: Vec<_> = edits.iter().map(|edit| &edit.file).collect();
                files.dedup();
                let mut caption = format!("In {}, ", list(files.iter().map(Prose::code), 3));
                caption.extend(fix.title.spans().map(|span| match span {
                    Span::Text(text) => text.to_owned(),
                    Span::Code(name) => Prose::code(name).to_string(),
                }));
                places.entry(caption.into()).or_default().push(&fix.blocks);
            }
        }
        places
    }

    /// Half a fix is worse than none, so code that does not fit is left out whole.
    fn code(&mut self, caption: &Prose, language: &str, body: &str) -> String {
        let words = prose(caption);
        let lines = body.lines().count();
        let Some(room) = self.room.checked_sub(body.len()) else {
            let form = if language == "sh" { " --as commands" } else { "" };
            return format!("**{words}:** the {lines} lines that `stayput fix{form}` gives.\n\n");
        };
        self.room = room;
        match lines {
            0 => format!("**{words}.**\n\n"),
            1..=MAX_OPEN_LINES => format!("**{words}:**\n\n{}\n", fence(language, body)),
            _ => {
                let label = format!("<b>{}</b> ({lines} lines)", html(caption));
                folded(&label, &fence(language, body)) + "\n"
            }
        }
    }
}
