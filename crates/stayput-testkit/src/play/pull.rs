use std::collections::HashSet;
use std::mem;

use serde_json::json;

use super::repo::force_push;
use super::{Head, Repo, Run};
use crate::Files;
use crate::model::{self, Branch, Check, State, Suggestion, now};
use crate::people::{User, WRITER};

/// A pull request into `main`.
#[derive(Clone)]
pub struct Pull {
    pub(super) repo: Repo,
    pub(super) number: usize,
}

/// What people and workflows do.
impl Pull {
    /// Commits these files on top of the head.
    pub fn push(&self, changes: &Files) {
        let branch = self.tip().branch;
        self.repo.with(|repo| repo.push(&branch, WRITER, "Change more", changes.clone()));
    }

    /// Rewrites the branch to hold this tree.
    pub fn force_push(&self, tree: &Files) {
        let branch = self.tip().branch;
        self.repo.with(|repo| force_push(repo, &branch, tree));
    }

    /// Moves the branch back to a head that it had before.
    pub fn reset_to(&self, head: &Head) {
        self.repo.with(|repo| repo.move_branch(&head.branch, &head.sha, WRITER));
    }

    pub fn start_run(&self) -> Run {
        self.tip().start_run()
    }

    pub fn start_workflow(&self, name: &str) -> Run {
        self.tip().start_workflow(name)
    }

    pub fn plan(&self, plan: &[u8]) -> Run {
        self.tip().plan(plan)
    }

    pub fn comment(&self, author: User, body: &str) {
        self.repo.with(|repo| repo.add_comment(self.number, author, body));
    }

    pub fn commit_suggestions(&self) {
        self.repo.with(|repo| repo.commit_suggestions(self.number, WRITER));
    }

    pub fn press(&self, user: User, button: &str) {
        let check = self.check().expect("a check");
        let is_shown = check.state != State::Pending && check.buttons.iter().any(|it| it == button);
        assert!(is_shown, "the check shows no `{button}` button: {check:#?}");
        self.announce_check("requested_action", user, Some(button));
    }

    /// Presses the check's "Re-run".
    pub fn rerequest_check(&self) {
        self.announce_check("rerequested", WRITER, None);
    }

    pub fn close(&self) {
        self.set_open(false, "closed");
    }

    pub fn reopen(&self) {
        self.set_open(true, "reopened");
    }

    /// Changes its base to a new branch at the tip of `main`.
    pub fn retarget(&self, branch: &str) {
        self.repo.with(|repo| {
            repo.branches.insert(Branch::own(branch), repo.main().to_owned());
            let old = mem::replace(&mut repo.pull_mut(self.number).base, Branch::own(branch));
            let details = json!({
                "pull_request": repo.pull_json(repo.pull(self.number)),
                "changes": {"base": {"ref": {"from": old.name}}},
            });
            repo.announce("pull_request", "edited", WRITER, details);
        });
    }

    /// Adds it to the merge queue.
    pub fn enqueue(&self) -> Head {
        let head = self.head();
        self.repo.with(|repo| {
            let base = repo.main().to_owned();
            let branch = Branch::own(format!("gh-readonly-queue/main/pr-{}-{base}", self.number));
            let sha = repo.commit(Some(base.clone()), "Merge", repo.merged(&head));
            repo.move_branch(&branch, &sha, WRITER);
            let group = json!({
                "head_sha": sha,
                "head_ref": format!("refs/heads/{}", branch.name),
                "base_sha": base,
                "base_ref": "refs/heads/main",
            });
            repo.announce("merge_group", "checks_requested", WRITER, json!({"merge_group": group}));
            Head { repo: self.repo.clone(), sha, branch, event: "merge_group" }
        })
    }

    fn set_open(&self, is_open: bool, action: &str) {
        self.repo.with(|repo| {
            let pull = repo.pull_mut(self.number);
            (pull.is_open, pull.updated) = (is_open, now());
            repo.announce_pull(action, self.number, WRITER);
        });
    }

    fn announce_check(&self, action: &str, user: User, button: Option<&str>) {
        self.look(|repo, pull| {
            let check = repo.checks_on(&pull.head).next_back().expect("a check");
            repo.announce_check(action, check, user, button);
        });
    }
}

/// What a reader sees.
impl Pull {
    /// The present head, which stays what it is when more is pushed.
    pub fn tip(&self) -> Head {
        let (sha, branch) = self.look(|_, pull| (pull.head.clone(), pull.branch.clone()));
        Head { repo: self.repo.clone(), sha, branch, event: "pull_request" }
    }

    pub fn head(&self) -> String {
        self.tip().sha
    }

    /// How many commits it has.
    pub fn commits(&self) -> usize {
        self.look(|repo, pull| {
            let fork = repo.merge_base(repo.main(), &pull.head);
            repo.history(&pull.head).take_while(|sha| *sha != fork).count()
        })
    }

    pub fn files(&self) -> Files {
        self.look(|repo, pull| repo.files(&pull.head).clone())
    }

    pub fn check(&self) -> Option<Check> {
        self.tip().check()
    }

    #[track_caller]
    pub fn wait_for(&self, state: State) -> Check {
        self.tip().wait_for(state)
    }

    /// stayput's comments in the conversation.
    pub fn comments(&self) -> Vec<String> {
        self.look(|_, pull| {
            let own = pull.comments.iter().filter(|comment| comment.author.is_stayput());
            own.map(|comment| comment.body.clone()).collect()
        })
    }

    pub fn summary(&self) -> Option<String> {
        self.comments().into_iter().next()
    }

    pub fn suggestions(&self) -> Vec<Suggestion> {
        self.look(|repo, pull| {
            pull.threads.iter().filter_map(|thread| repo.suggestion(pull, thread)).collect()
        })
    }

    /// Whatever stayput shows twice: a comment, a suggestion, an annotation or a pending check.
    pub fn duplicates(&self) -> Vec<String> {
        let mut shown = self.comments();
        shown.extend(self.suggestions().into_iter().map(|it| it.path + &it.replacement));
        shown.extend(self.check().unwrap_or_default().annotations);
        self.look(|repo, pull| {
            let pending = repo.checks_on(&pull.head).filter(|check| check.conclusion.is_none());
            shown.extend(pending.map(|_| "a pending check".to_owned()));
        });
        let mut seen = HashSet::new();
        shown.retain(|text| !seen.insert(text.clone()));
        shown
    }

    pub(super) fn look<T>(&self, read: impl FnOnce(&model::Repo, &model::Pull) -> T) -> T {
        self.repo.with(|repo| read(repo, repo.pull(self.number)))
    }
}
