//! A repository: its commits and branches, and everything that hangs on them.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{CheckRun, Pull, Run, blob_sha, git_hash, new_id, now};
use crate::Files;
use crate::people::User;
use crate::webhook::Courier;

const FORK_OWNER: &str = "outsider";

pub struct Repo {
    pub id: u64,
    pub name: String,
    pub installation: u64,
    /// The fork's too, since GitHub serves them through the base repository.
    pub commits: HashMap<String, Commit>,
    pub blobs: HashMap<String, Vec<u8>>,
    pub branches: HashMap<Branch, String>,
    pub pulls: Vec<Pull>,
    pub runs: Vec<Run>,
    pub checks: Vec<CheckRun>,
    courier: Arc<Courier>,
}

pub struct Commit {
    pub parent: Option<String>,
    pub message: String,
    pub files: Files,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Branch {
    pub name: String,
    pub in_fork: bool,
}

impl Branch {
    pub fn own(name: impl Into<String>) -> Self {
        Branch { name: name.into(), in_fork: false }
    }
}

impl Repo {
    pub fn new(name: &str, installation: u64, files: Files, courier: Arc<Courier>) -> Self {
        let (commits, blobs, branches, pulls, runs, checks) = Default::default();
        let (id, name) = (new_id(), name.to_owned());
        let mut repo =
            Repo { id, name, installation, commits, blobs, branches, pulls, runs, checks, courier };
        let root = repo.commit(None, "Start", files);
        repo.branches.insert(Branch::own("main"), root);
        repo
    }

    pub fn owner(&self) -> &str {
        self.name.split_once('/').expect("a name such as acme/infra").0
    }

    pub fn main(&self) -> &str {
        &self.branches[&Branch::own("main")]
    }

    pub fn files(&self, sha: &str) -> &Files {
        &self.commits[sha].files
    }

    pub fn commit(&mut self, parent: Option<String>, message: &str, files: Files) -> String {
        let sha = git_hash("commit", &new_id().to_be_bytes());
        self.blobs.extend(files.values().map(|bytes| (blob_sha(bytes), bytes.clone())));
        self.commits.insert(sha.clone(), Commit { parent, message: message.to_owned(), files });
        sha
    }

    /// Commits `changes` on top of the branch.
    pub fn push(&mut self, branch: &Branch, by: User, message: &str, changes: Files) -> String {
        let parent = self.branches[branch].clone();
        let files = self.files(&parent).clone().into_iter().chain(changes).collect();
        let sha = self.commit(Some(parent), message, files);
        self.move_branch(branch, &sha, by);
        sha
    }

    pub fn move_branch(&mut self, branch: &Branch, sha: &str, by: User) {
        self.branches.insert(branch.clone(), sha.to_owned());
        if !branch.in_fork {
            let suite = json!({"head_sha": sha, "head_branch": branch.name});
            self.announce("check_suite", "requested", by, json!({"check_suite": suite}));
        }
        let pull = self.pulls.iter_mut().find(|pull| pull.is_open && pull.branch == *branch);
        if let Some(pull) = pull {
            (pull.head, pull.updated) = (sha.to_owned(), now());
            let number = pull.number;
            self.announce_pull("synchronize", number, by);
        }
    }

    /// The commit and its ancestors, newest first.
    pub fn history<'a>(&'a self, sha: &'a str) -> impl Iterator<Item = &'a str> {
        successors(Some(sha), |sha| self.commits[*sha].parent.as_deref())
    }

    pub fn merge_base<'a>(&'a self, base: &'a str, head: &'a str) -> &'a str {
        self.history(head).find(|sha| self.history(base).any(|other| other == *sha)).unwrap()
    }

    /// The files of `main` with this commit merged in. Where both changed a file, the commit wins.
    pub fn merged(&self, sha: &str) -> Files {
        let (base, head) = (self.files(self.merge_base(self.main(), sha)), self.files(sha));
        let mut merged = self.files(self.main()).clone();
        merged.retain(|path, _| head.contains_key(path) || !base.contains_key(path));
        let changed = head.iter().filter(|(path, bytes)| base.get(*path) != Some(bytes));
        merged.extend(changed.map(|(path, bytes)| (path.clone(), bytes.clone())));
        merged
    }

    pub fn json(&self) -> Value {
        let owner = json!({"login": self.owner()});
        json!({"id": self.id, "full_name": self.name, "owner": owner, "archived": false})
    }

    /// The repository that holds the branch: this one or its fork.
    pub fn home_json(&self, branch: &Branch) -> Value {
        if !branch.in_fork {
            return self.json();
        }
        let name = self.name.replacen(self.owner(), FORK_OWNER, 1);
        json!({"id": self.id * 2, "full_name": name, "owner": {"login": FORK_OWNER}})
    }

    pub fn payload(&self, action: &str, sender: User, mut details: Value) -> Value {
        details["action"] = action.into();
        details["repository"] = self.json();
        details["sender"] = sender.json();
        details["installation"] = json!({"id": self.installation});
        details
    }

    pub fn announce(&self, event: &'static str, action: &str, sender: User, details: Value) {
        self.courier.send(event, self.payload(action, sender, details));
    }
}
