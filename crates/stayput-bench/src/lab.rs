//! A directory of generated files, and the commands that are timed in it.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use stayput_testkit::Files;

use crate::generate::{PullRequest, Root};
use crate::meter::Cost;

pub struct Lab<'a> {
    pub dir: PathBuf,
    pub bin: &'a str,
    pub repeat: u8,
}

impl Lab<'_> {
    /// Replaces a tree with these files.
    pub fn write_tree(&self, name: &str, files: &Files) -> Result<()> {
        let tree = self.dir.join(name);
        if tree.exists() {
            fs::remove_dir_all(&tree)?;
        }
        self.overlay(name, files)
    }

    pub fn overlay(&self, name: &str, files: &Files) -> Result<()> {
        for (path, bytes) in files {
            let path = self.dir.join(name).join(path);
            fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }

    /// The cheapest of several attempts, which is the least disturbed.
    pub fn best(&self, mut attempt: impl FnMut() -> Result<Cost>) -> Result<Cost> {
        let costs = (0..self.repeat).map(|_| attempt()).collect::<Result<Vec<_>>>()?;
        costs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).context("no attempt")
    }

    /// Runs a command once, and notes it in `commands.txt`.
    pub fn run(&self, program: &str, arguments: &[&str], status: i32) -> Result<Cost> {
        let line = shlex::try_join([program].into_iter().chain(arguments.iter().copied()))?;
        writeln!(
            File::options().create(true).append(true).open(self.dir.join("commands.txt"))?,
            "{line}"
        )?;
        let done = Command::new(env::current_exe()?)
            .args(["meter", "cost.json", "--", program])
            .args(arguments)
            .current_dir(&self.dir)
            .stdin(Stdio::null())
            .stdout(File::create(self.dir.join("stdout"))?)
            .output()?;
        let complaint = String::from_utf8_lossy(&done.stderr);
        ensure!(
            done.status.code() == Some(status),
            "{program}: {}, not {status}: {}",
            done.status,
            complaint.trim()
        );
        Cost::read(&self.dir.join("cost.json"))
    }

    pub fn time(&self, program: &str, arguments: &[&str], status: i32) -> Result<Cost> {
        self.best(|| self.run(program, arguments, status))
    }

    /// Times one of this program's own reference commands.
    pub fn reference(&self, command: &str, path: &str) -> Result<Cost> {
        self.time(&env::current_exe()?.to_string_lossy(), &[command, path], 0)
    }

    pub fn jq(&self, plans: &[String]) -> Result<Cost> {
        self.time("jq", &arguments(&["empty"], plans), 0)
    }

    /// Times `check` on some roots' plans and judges its report. `source` is empty, or names the two trees.
    pub fn check(&self, pull: &PullRequest, roots: &[&Root], source: &[&str]) -> Result<Cost> {
        let plan = if source.is_empty() { Root::plan_file } else { Root::plan_argument };
        // The trees may lie in the working directory, which is the default source.
        let source = if source.is_empty() { &["--repo", "plans"] } else { source };
        let plans: Vec<_> = roots.iter().copied().map(plan).collect();
        let cost = self.time(
            self.bin,
            &arguments(&[&["check", "--format", "json"], source].concat(), &plans),
            1,
        )?;
        pull.answer_for(roots.iter().copied()).judge_report(&fs::read(self.dir.join("stdout"))?)?;
        Ok(cost)
    }

    pub fn check_all(&self, pull: &PullRequest, source: &[&str]) -> Result<Cost> {
        self.check(pull, &pull.changed_roots().collect::<Vec<_>>(), source)
    }
}

pub fn arguments<'a>(fixed: &[&'a str], plans: &'a [String]) -> Vec<&'a str> {
    fixed.iter().copied().chain(plans.iter().map(String::as_str)).collect()
}
