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
        let mut roots = roots::all(tree, settings);
        for root in &mut roots {
            // Those are for `init -backend-config`, and `plan` has no use for them.
            root.var_files.retain(|path| !words(path).any(|word| word.starts_with("backend")));
        }
        Survey {
            roots,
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

/// Whether it names a tool, and either `plan` or a workflow of another repository to run the tool.
/// The two may be lines apart, as with `make plan` or an action's `command: plan`.
fn plans(workflow: &str) -> bool {
    let calls_remote_tool = |line: &str| {
        line.contains("uses:") && line.contains(WORKFLOWS) && line.contains('@') && names_tool(line)
    };
    (names_tool(workflow) && words(workflow).any(|word| word == "plan"))
        || workflow.lines().any(calls_remote_tool)
}

fn names_tool(text: &str) -> bool {
    words(text).any(|word| matches!(word, "terraform" | "tofu" | "opentofu" | "terragrunt" | "tf"))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
}
