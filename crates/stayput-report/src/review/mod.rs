//! What goes on the lines of a pull request: suggestions and annotations.
//! This decides; it does not post.

mod anchor;
mod annotation;
mod diff;
mod placement;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};
use stayput_analysis::{Analysis, Edit, Finding};
use stayput_terraform::Tree;
use stayput_terraform::source::split;

pub use annotation::{Annotation, annotations};
pub use diff::Diff;
use placement::{Cure, Placer};

/// More than this would bury the pull request's own review. The summary shows the rest.
const MAX_OPEN: usize = 30;

/// Names an edit by what it does, so that it survives a push that only shifts lines.
pub type Key = u64;

#[derive(Debug)]
pub struct Suggestion {
    pub path: String,
    pub lines: RangeInclusive<usize>,
    /// Markdown that ends in a `suggestion` block.
    pub body: String,
    pub keys: Vec<Key>,
}

/// A suggestion that was posted earlier and has not been withdrawn.
pub struct Posted<'p> {
    pub path: &'p str,
    pub body: &'p str,
    pub keys: Vec<Key>,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It can be committed, and is now on these lines.
    Open(RangeInclusive<usize>),
    /// Someone committed or declined it, so it is not offered again.
    Resolved,
    /// A push changed its lines.
    Outdated,
}

/// The difference between the suggestions that are there and those that should be.
#[derive(Debug, Default)]
pub struct Review {
    pub post: Vec<Suggestion>,
    /// Positions in the list of those posted.
    pub withdraw: Vec<usize>,
    still_open: HashSet<Key>,
    newly_open: HashSet<Key>,
}

impl Review {
    /// With `is_complete` false, some plan is yet to be read, and a suggestion that the analysis
    /// lacks may be needed again. It then stays, unless it has been applied or superseded.
    pub fn decide(
        findings: &[&Finding],
        head: &Tree,
        diff: &Diff,
        posted: &[Posted],
        is_complete: bool,
    ) -> Review {
        let wanted: HashSet<_> = findings.iter().flat_map(|it| edits(it)).map(key).collect();
        let directories: HashSet<_> =
            findings.iter().flat_map(|it| edits(it)).map(|edit| split(&edit.file).0).collect();
        let (mut review, mut handled, mut taken) =
            (Review::default(), HashSet::new(), HashSet::new());
        let mut room = MAX_OPEN;
        for (position, old) in posted.iter().enumerate() {
            let is_current =
                old.standing != Standing::Outdated && old.keys.iter().all(|it| wanted.contains(it));
            let is_superseded = directories.contains(split(old.path).0);
            if !is_current && (is_complete || is_superseded || is_applied(old, head)) {
                review.withdraw.push(position);
                continue;
            }
            handled.extend(&old.keys);
            if let Standing::Open(lines) = &old.standing {
                review.still_open.extend(&old.keys);
                taken.extend(lines.clone().map(|line| (old.path, line)));
                room = room.saturating_sub(1);
            }
        }

        let (mut placer, mut cures) = (Placer::new(head, diff, taken), Vec::new());
        for &finding in findings {
            let lacking: Vec<_> = edits(finding).filter(|it| !handled.contains(&key(it))).collect();
            // Half a fix, such as an `import` without its `removed`, does harm.
            if lacking.iter().all(|edit| placer.can_place(edit)) {
                let new = lacking.into_iter().filter(|edit| handled.insert(key(edit)));
                cures.extend(new.map(|edit| Cure { edit, finding }));
            }
        }
        review.post = placer.place(cures, room);
        review.newly_open = review.post.iter().flat_map(|it| &it.keys).copied().collect();
        review
    }

    /// Notes that GitHub refused the new suggestions.
    pub fn refused(&mut self) {
        self.newly_open.clear();
    }

    /// Whether open suggestions hold the whole of the finding's fix.
    pub fn offers(&self, finding: &Finding) -> bool {
        let is_open = |key| self.still_open.contains(&key) || self.newly_open.contains(&key);
        edits(finding).next().is_some() && edits(finding).map(key).all(is_open)
    }
}

/// The findings whose fixes may be suggested.
pub fn fixable(analysis: &Analysis) -> impl Iterator<Item = &Finding> {
    analysis.findings.iter().filter(|finding| edits(finding).next().is_some())
}

fn edits(finding: &Finding) -> impl Iterator<Item = &Edit> {
    let fix = finding.fix.iter().filter(|fix| !fix.is_choice && finding.waiver.is_none());
    fix.flat_map(|fix| &fix.edits).map(|edit| &**edit)
}

fn key(edit: &Edit) -> Key {
    let parts = match &edit.blocks {
        Some(blocks) => format!("{}\0{blocks}", split(&edit.file).0),
        None => format!("{}\0{}\0{}", edit.file, edit.range.len(), edit.text),
    };
    Sha256::digest(parts)[..5].iter().fold(0, |key, &byte| key << 8 | Key::from(byte))
}

/// Whether the module has one of the suggested blocks by now, so that committing would repeat it.
fn is_applied(posted: &Posted, head: &Tree) -> bool {
    let module: String = head.files_in(split(posted.path).0).map(|file| &*file.text).collect();
    let module = module.replace("\r\n", "\n");
    ["\nmoved {\n", "\nremoved {\n", "\nimport {\n"].iter().any(|opening| {
        posted.body.match_indices(opening).any(|(start, _)| {
            let rest = &posted.body[start + 1..];
            rest.find("\n}").is_some_and(|end| module.contains(&rest[..end + 2]))
        })
    })
}

#[cfg(test)]
mod tests;
