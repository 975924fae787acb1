//! What a repository already has: its root modules, its tool and the workflows that plan.

use std::fs;
use std::path::Path;

use stayput_analysis::Settings;
use stayput_analysis::roots::{self, Root};
use stayput_terraform::Tree;

pub const WORKFLOWS: &str = ".github/workflows";

pub struct Survey {
    pub roots: Vec<Root>,
    /// The file names of the workflows that plan on a pull request.
    pub planners: Vec<String>,
    /// `terraform` or `tofu`.
    pub tool: &'static str,
}

impl Survey {
    pub fn of(repo: &Path, tree: &Tree, settings: &Settings) -> Survey {
        let workflows = workflows(repo);
        let plans_by_call = |text: &str| {
            let is_called = |name: &str| text.contains(&format!("./{WORKFLOWS}/{name}"));
            workflows.iter().any(|(name, called)| is_called(name) && plans(called))
        };
        let planners = workflows.iter().filter(|(_, text)| {
            text.contains("pull_request") && (plans(text) || plans_by_call(text))
        });
        let is_opentofu = workflows.iter().any(|(_, text)| text.contains("tofu"))
            || tree.files().any(|file| {
                let is_lock = file.path.ends_with(".terraform.lock.hcl");
                file.path.ends_with(".tofu") || (is_lock && file.text.contains("opentofu.org"))
            });
        Survey {
            roots: roots::all(tree, settings),
            planners: planners.map(|(name, _)| name.clone()).collect(),
            tool: if is_opentofu { "tofu" } else { "terraform" },
        }
    }

    /// The program that plans.
    pub fn program(&self) -> &'static str {
        if self.roots.iter().any(|root| root.terragrunt) { "terragrunt" } else { self.tool }
    }
}

/// Each workflow's file name and text, without its comments, by name.
fn workflows(repo: &Path) -> Vec<(String, String)> {
    let entries = fs::read_dir(repo.join(WORKFLOWS)).into_iter().flatten().flatten();
    let read = entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_yaml = name.ends_with(".yml") || name.ends_with(".yaml");
        let text = fs::read_to_string(entry.path()).ok().filter(|_| is_yaml)?;
        let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
        Some((name, lines.collect::<Vec<_>>().join("\n")))
    });
    let mut workflows: Vec<_> = read.collect();
    workflows.sort();
    workflows
}

/// Whether a line has a tool's name and then `plan`, as a command or an action's name does.
fn plans(workflow: &str) -> bool {
    workflow.lines().any(|line| {
        let words = line.split(|c: char| !c.is_ascii_alphanumeric());
        let is_tool = |word: &&str| matches!(*word, "terraform" | "tofu" | "terragrunt");
        words.skip_while(|word| !is_tool(word)).any(|word| word == "plan")
    })
}
