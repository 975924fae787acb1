//! Pull requests, their conversation, and the comments on their diff.

use std::collections::HashSet;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::diff::{FileDiff, Lines};
use super::{Branch, Repo, new_id, now};
use crate::Files;
use crate::people::User;

pub struct Pull {
    pub number: usize,
    pub branch: Branch,
    pub head: String,
    /// The branch that it is to be merged into.
    pub base: Branch,
    pub is_open: bool,
    pub updated: Timestamp,
    pub comments: Vec<Comment>,
    pub threads: Vec<Thread>,
}

pub struct Comment {
    pub id: u64,
    pub author: User,
    pub body: String,
    pub created: Timestamp,
    pub updated: Timestamp,
}

/// A review's comment on lines of the diff.
pub struct Thread {
    pub comment: Comment,
    pub commit: String,
    pub path: String,
    pub lines: Lines,
    pub is_resolved: bool,
}

/// A suggestion that a reader still sees as open.
#[derive(Clone, Debug)]
pub struct Suggestion {
    pub path: String,
    /// The lines of the head that it replaces.
    pub lines: Lines,
    /// The whole comment.
    pub body: String,
    pub replacement: String,
}

impl Comment {
    pub fn new(author: User, body: &str) -> Self {
        Comment { id: new_id(), author, body: body.to_owned(), created: now(), updated: now() }
    }

    pub fn edit(&mut self, body: &str) {
        (self.body, self.updated) = (body.to_owned(), now());
    }

    pub fn json(&self) -> Value {
        json!({"id": self.id, "body": self.body, "user": self.author.json()})
    }

    fn suggested_text(&self) -> Option<String> {
        let mut lines = self.body.lines();
        let mut fences = lines.by_ref().filter_map(|line| line.strip_suffix("suggestion"));
        let fence = fences.find(|fence| fence.starts_with("```"))?;
        let inside = lines.take_while(|line| !line.starts_with(fence));
        Some(inside.flat_map(|line| [line, "\n"]).collect())
    }
}

impl Repo {
    pub fn pull(&self, number: usize) -> &Pull {
        &self.pulls[number - 1]
    }

    pub fn pull_mut(&mut self, number: usize) -> &mut Pull {
        &mut self.pulls[number - 1]
    }

    pub fn pull_json(&self, pull: &Pull) -> Value {
        let (name, home) = (&pull.branch.name, self.home_json(&pull.branch));
        json!({
            "number": pull.number,
            "state": if pull.is_open { "open" } else { "closed" },
            "updated_at": pull.updated,
            "head": {"sha": pull.head, "ref": name, "repo": home},
            "base": {"sha": self.branches[&pull.base], "ref": pull.base.name, "repo": self.json()},
        })
    }

    pub fn announce_pull(&self, action: &str, number: usize, sender: User) {
        let details = json!({"number": number, "pull_request": self.pull_json(self.pull(number))});
        self.announce("pull_request", action, sender, details);
    }

    pub fn add_comment(&mut self, number: usize, author: User, body: &str) -> Value {
        let comment = Comment::new(author, body);
        let json = comment.json();
        let pull = self.pull_mut(number);
        pull.comments.push(comment);
        pull.updated = now();
        self.announce_comment("created", number, author, &json);
        json
    }

    pub fn announce_comment(&self, action: &str, number: usize, sender: User, comment: &Value) {
        let details = json!({"issue": {"number": number, "pull_request": {}}, "comment": comment});
        self.announce("issue_comment", action, sender, details);
    }

    /// A file's part of the diff that a pull request with this head shows.
    pub fn diff_of<'a>(&'a self, head: &'a str, path: &'a str) -> FileDiff<'a> {
        FileDiff::of(path, self.files(self.merge_base(self.main(), head)), self.files(head))
    }

    /// The thread's lines in the present head; `None` once it is outdated.
    pub fn present_lines(&self, pull: &Pull, thread: &Thread) -> Option<Lines> {
        let (then, now) = (self.files(&thread.commit), self.files(&pull.head));
        let lines = FileDiff::of(&thread.path, then, now).follow(&thread.lines)?;
        self.diff_of(&pull.head, &thread.path).shows(&lines).then_some(lines)
    }

    pub fn suggestion(&self, pull: &Pull, thread: &Thread) -> Option<Suggestion> {
        let replacement = thread.comment.suggested_text().filter(|_| !thread.is_resolved)?;
        let (path, body) = (thread.path.clone(), thread.comment.body.clone());
        Some(Suggestion { path, lines: self.present_lines(pull, thread)?, body, replacement })
    }

    /// Commits the open suggestions as one batch, and panics where GitHub greys the button out.
    pub fn commit_suggestions(&mut self, number: usize, by: User) {
        let pull = self.pull(number);
        let open = |(index, thread)| Some((index, self.suggestion(pull, thread)?));
        let mut batch: Vec<_> = pull.threads.iter().enumerate().filter_map(open).collect();
        assert!(!batch.is_empty(), "no suggestion is open");
        batch.sort_by_key(|(_, suggestion)| *suggestion.lines.start());

        let (mut changes, mut taken) = (Files::new(), HashSet::new());
        for (_, Suggestion { path, lines, replacement, .. }) in batch.iter().rev() {
            let spans_deletion = self.diff_of(&pull.head, path).deletes_within(lines);
            assert!(!spans_deletion, "the suggestion at {path}:{lines:?} spans deleted lines");
            let is_alone = lines.clone().all(|line| taken.insert((path, line)));
            assert!(is_alone, "two suggestions share a line of {path}:{lines:?}");

            let old = changes.get(path).unwrap_or(&self.files(&pull.head)[path]);
            let mut text: Vec<_> = old.split_inclusive(|byte| *byte == b'\n').collect();
            text.splice(lines.start() - 1..*lines.end(), [replacement.as_bytes()]);
            let new = text.concat();
            assert!(new != *old, "the suggestion at {path}:{lines:?} changes nothing");
            changes.insert(path.clone(), new);
        }

        let branch = pull.branch.clone();
        for (index, _) in batch {
            self.pull_mut(number).threads[index].is_resolved = true;
        }
        self.push(&branch, by, "Apply suggestions from code review", changes);
    }
}
