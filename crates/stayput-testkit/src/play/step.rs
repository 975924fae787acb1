use std::fs;

use serde_json::json;

use super::Pull;
use crate::Files;
use crate::files::write_tree;
use crate::model::Writes;
use crate::people::{ACTIONS, WRITER};
use crate::server::isolated;

/// How a step of a workflow job ended.
#[derive(Debug)]
pub struct Step {
    pub status: i32,
    /// Standard output, then standard error.
    pub output: String,
    /// The job's summary.
    pub summary: String,
}

impl Pull {
    /// Runs `stayput review` on these plans in a checkout of the merge commit, with a workflow's
    /// variables. For a pull request from a fork, the token can only read.
    pub fn review_step(&self, binary: &str, plans: &Files) -> Step {
        let (hub, tip) = (&self.repo.hub, self.tip());
        let home = tempfile::tempdir().unwrap();
        let [workspace, event, summary] =
            ["workspace", "event.json", "summary.md"].map(|name| home.path().join(name));
        write_tree(&workspace, plans);
        fs::write(&summary, "").unwrap();
        let installation = self.look(|repo, pull| {
            write_tree(&workspace, &repo.merged(&pull.head));
            let details = json!({"number": pull.number, "pull_request": repo.pull_json(pull)});
            fs::write(&event, repo.payload("opened", WRITER, details).to_string()).unwrap();
            repo.installation
        });
        let writes = if tip.branch.in_fork { Writes::Nothing } else { Writes::ChecksAndComments };
        let token = hub.world().issue_token(ACTIONS, installation, writes);

        let output = (isolated(binary, &workspace).arg("review").args(plans.keys()))
            .env("GITHUB_ACTIONS", "true")
            .env("GITHUB_TOKEN", token)
            .env("GITHUB_API_URL", hub.api_url())
            .env("GITHUB_GRAPHQL_URL", format!("{}{}", hub.url, hub.graphql_path))
            .env("GITHUB_REPOSITORY", self.repo.name())
            .env("GITHUB_EVENT_NAME", "pull_request")
            .env("GITHUB_EVENT_PATH", &event)
            .env("GITHUB_WORKSPACE", &workspace)
            .env("GITHUB_STEP_SUMMARY", &summary)
            .output()
            .unwrap();
        Step {
            status: output.status.code().expect("an exit status"),
            output: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
            summary: fs::read_to_string(summary).unwrap(),
        }
    }
}
