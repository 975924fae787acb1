use super::Repo;
use crate::model::{Artifact, new_id, now};
use crate::{Files, files, zip};

/// A workflow run.
pub struct Run {
    pub(super) repo: Repo,
    pub(super) index: usize,
}

impl Run {
    pub fn upload(&self, name: &str, files: &Files) {
        self.upload_bare(name, zip(files));
    }

    /// The artifact is exactly these bytes, as with `archive: false`.
    pub fn upload_bare(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        let (name, bytes) = (name.to_owned(), bytes.into().into());
        let artifact = Artifact { id: new_id(), name, bytes, created: now(), is_expired: false };
        self.repo.with(|repo| repo.runs[self.index].artifacts.push(artifact));
    }

    pub fn finish(&self) {
        self.finish_as("success");
    }

    /// Uploads this plan, and succeeds.
    pub fn finish_with(&self, plan: &[u8]) {
        self.upload("plan", &files([("plan.json", plan)]));
        self.finish();
    }

    pub fn finish_as(&self, conclusion: &'static str) {
        self.repo.with(|repo| {
            repo.runs[self.index].conclusion = Some(conclusion);
            repo.announce_run("completed", self.index);
        });
    }

    /// No `requested` is sent, and the earlier attempts' artifacts stay listed.
    pub fn rerun(&self) {
        self.repo.with(|repo| {
            let run = &mut repo.runs[self.index];
            (run.attempt, run.conclusion, run.started) = (run.attempt + 1, None, now());
            repo.announce_run("in_progress", self.index);
        });
    }

    pub fn expire_artifacts(&self) {
        self.repo.with(|repo| {
            repo.runs[self.index].artifacts.iter_mut().for_each(|it| it.is_expired = true);
        });
    }
}
