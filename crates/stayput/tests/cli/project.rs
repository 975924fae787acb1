use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const SECRET: &str = "hunter2";

/// A scratch directory in which the program runs.
pub struct Project(TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn queue(label: &str) -> String {
    format!(
        "resource \"aws_sqs_queue\" \"{label}\" {{\n  name   = \"orders\"\n  policy = \"{SECRET}\"\n}}\n"
    )
}

pub const MOVED: &str = "moved {\n  from = aws_sqs_queue.old\n  to   = aws_sqs_queue.new\n}\n";

/// A plan that destroys the queue `old`, and creates the same queue under each label given.
pub fn plan(created: &[&str]) -> String {
    let values = json!({"name": "orders", "policy": SECRET, "tags": {"Name": "shop"}});
    let change = |label: &str, change: Value| {
        let provider = "registry.terraform.io/hashicorp/aws";
        json!({"address": format!("aws_sqs_queue.{label}"), "provider_name": provider, "change": change})
    };
    let mut changes = vec![change("old", json!({"actions": ["delete"], "before": values}))];
    changes.extend(
        created.iter().map(|it| change(it, json!({"actions": ["create"], "after": values}))),
    );
    json!({"format_version": "1.2", "terraform_version": "1.15.5", "complete": true, "resource_changes": changes})
        .to_string()
}

impl Project {
    pub fn new(files: &[(&str, &str)]) -> Project {
        let project = Project(tempfile::tempdir().unwrap());
        files.iter().for_each(|(path, text)| project.write(path, text));
        project
    }

    /// A queue has been renamed, with no `moved` block.
    pub fn renamed() -> Project {
        Project::new(&[("main.tf", &queue("new")), ("plan.json", &plan(&["new"]))])
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn program(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_stayput"));
        command.current_dir(&self.0).stdin(Stdio::null());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// The arguments are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program();
        command.args(arguments.split(' '));
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn run_in(&self, directory: &str, arguments: &str) -> Run {
        Run::of(self.command(arguments).current_dir(self.path(directory)))
    }

    pub fn report(&self, arguments: &str) -> Value {
        let run = self.run(&format!("check --format json {arguments}"));
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}", run.stderr))
    }

    pub fn git(&self, arguments: &str) {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        git.args(["-c", "commit.gpgsign=false"]).args(arguments.split(' ')).current_dir(&self.0);
        let run = Run::of(&mut git);
        assert_eq!(run.status, 0, "{}", run.stderr);
    }

    pub fn commit(&self) {
        ["init --initial-branch main", "add .", "commit -m change"]
            .iter()
            .for_each(|it| self.git(it));
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(!stdout.contains(SECRET) && !stderr.contains(SECRET), "{stdout}{stderr}");
        Run { status: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{}", self.stderr);
    }
}
