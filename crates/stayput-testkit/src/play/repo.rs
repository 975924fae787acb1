use std::sync::Arc;

use super::Pull;
use crate::Files;
use crate::github::Hub;
use crate::model::{self, Branch, new_id, now};
use crate::people::WRITER;

const WORKFLOWS: &str = ".github/workflows/";

#[derive(Clone)]
pub struct Repo {
    pub(super) hub: Arc<Hub>,
    index: usize,
}

impl Repo {
    pub(crate) fn create(hub: &Arc<Hub>, name: &str, files: &Files) -> Self {
        let mut files = files.clone();
        if !files.keys().any(|path| path.starts_with(WORKFLOWS)) {
            files.insert(format!("{WORKFLOWS}terraform.yml"), include_str!("terraform.yml").into());
        }
        let mut repo = model::Repo::new(name, new_id(), files, hub.courier.clone());
        let repos = &mut hub.world().repos;
        if let Some(sibling) = repos.iter().find(|other| other.owner() == repo.owner()) {
            repo.installation = sibling.installation;
        }
        repos.push(repo);
        Repo { hub: hub.clone(), index: repos.len() - 1 }
    }

    pub(super) fn with<T>(&self, act: impl FnOnce(&mut model::Repo) -> T) -> T {
        crate::jitter::in_test();
        act(&mut self.hub.world().repos[self.index])
    }

    pub fn name(&self) -> String {
        self.with(|repo| repo.name.clone())
    }

    /// The tip of `main`.
    pub fn main(&self) -> String {
        self.with(|repo| repo.main().to_owned())
    }

    pub fn push_to_main(&self, changes: &Files) {
        self.with(|repo| repo.push(&Branch::own("main"), WRITER, "Change main", changes.clone()));
    }

    /// `tree` is all that the branch holds, besides the workflows of `main`.
    pub fn open_pull(&self, tree: &Files) -> Pull {
        self.open(tree, |number| Branch::own(format!("change/{number}")))
    }

    /// The fork's branch is called `main`, as it often is.
    pub fn open_fork_pull(&self, tree: &Files) -> Pull {
        self.open(tree, |_| Branch { name: "main".into(), in_fork: true })
    }

    fn open(&self, tree: &Files, branch: impl FnOnce(usize) -> Branch) -> Pull {
        let number = self.with(|repo| {
            let number = repo.pulls.len() + 1;
            let branch = branch(number);
            let head = force_push(repo, &branch, tree);
            let base = Branch::own("main");
            let (is_open, updated, comments, threads) = (true, now(), Vec::new(), Vec::new());
            repo.pulls.push(model::Pull {
                number,
                branch,
                head,
                base,
                is_open,
                updated,
                comments,
                threads,
            });
            repo.announce_pull("opened", number, WRITER);
            number
        });
        Pull { repo: self.clone(), number }
    }
}

/// Makes the branch one commit on top of `main`.
pub(super) fn force_push(repo: &mut model::Repo, branch: &Branch, tree: &Files) -> String {
    let mut files = repo.files(repo.main()).clone();
    files.retain(|path, _| path.starts_with(WORKFLOWS));
    files.extend(tree.clone());
    let sha = repo.commit(Some(repo.main().to_owned()), "Change the infrastructure", files);
    repo.move_branch(branch, &sha, WRITER);
    sha
}
