//! `stayput init`

mod survey;
mod templates;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::ValueHint;
use stayput_analysis::Settings;
use stayput_report::count;
use stayput_report::text::printable;
use stayput_terraform::source::SETTINGS_PATH;

use survey::{Survey, WORKFLOWS};

use crate::source::read_directory;
use crate::terminal::{self, Stdout};
use crate::write::replace_files;

const STEP_PATH: &str = ".github/actions/stayput/action.yml";
const OWN_WORKFLOW: &str = "stayput.yml";

const EXAMPLES: &str = "\
Examples:
  stayput init                                  # for the App
  stayput init --action OWNER/stayput@v0.1.0    # with no server";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The top of the repository
    #[arg(long, value_name = "DIR", default_value = ".", value_hint = ValueHint::DirPath)]
    repo: PathBuf,

    /// Review with the Action at this address, instead of the App
    #[arg(long, value_name = "OWNER/REPO@REF", value_parser = action_address)]
    action: Option<String>,
}

pub fn run(Args { repo, action }: Args) -> anyhow::Result<ExitCode> {
    let tree = read_directory(&repo)?;
    let has_module = tree.files().any(|file| file.path != SETTINGS_PATH);
    ensure!(
        has_module,
        "{} has no Terraform files: name the repository with `--repo`",
        repo.display()
    );
    let survey = Survey::of(&repo, &tree, &Settings::read(&tree)?);
    let action = action.as_deref();

    let mut files = BTreeMap::new();
    let mut planners = survey.planners.clone();
    if !survey.roots.is_empty() {
        files.insert(STEP_PATH.to_owned(), templates::step(&survey, action));
        if planners.is_empty() {
            files.insert(
                format!("{WORKFLOWS}/{OWN_WORKFLOW}"),
                templates::workflow(&survey, action),
            );
            planners.push(OWN_WORKFLOW.to_owned());
        }
    }
    files.insert(SETTINGS_PATH.to_owned(), templates::settings(&planners));
    let exists = |path: &String, _: &mut String| repo.join(path).symlink_metadata().is_ok();
    let kept: Vec<_> = files.extract_if(.., exists).collect();
    replace_files(&repo, &tree, &files)?;

    terminal::print(|out| {
        describe(&survey, out)?;
        files.keys().try_for_each(|path| writeln!(out, "wrote {path}"))?;
        kept.iter().try_for_each(|(path, _)| writeln!(out, "kept {path}, which exists"))?;
        advise(&survey, action, out)
    })?;
    Ok(ExitCode::SUCCESS)
}

fn action_address(text: &str) -> anyhow::Result<String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/@._-".contains(c);
    let has_parts = text.split_once('@').is_some_and(|(name, _)| name.contains('/'));
    ensure!(has_parts && text.chars().all(is_plain), "expected OWNER/REPO@REF");
    Ok(text.to_owned())
}

fn describe(survey: &Survey, out: &mut Stdout) -> io::Result<()> {
    writeln!(out, "Found {}", count(survey.roots.len(), "root module"))?;
    for root in &survey.roots {
        let with = if root.var_files.is_empty() { "" } else { ", with " };
        let line = format!("{}{with}{}", root.directory, root.var_files.join(", "));
        writeln!(out, "  - {}", printable(&line))?;
    }
    writeln!(out, "Found {} planning on pull requests", count(survey.planners.len(), "workflow"))?;
    survey.planners.iter().try_for_each(|name| writeln!(out, "  - {}", printable(name)))?;
    writeln!(out)
}

fn advise(survey: &Survey, action: Option<&str>, out: &mut Stdout) -> io::Result<()> {
    writeln!(out, "\nNext:")?;
    if survey.roots.is_empty() {
        return writeln!(
            out,
            "- A module library has no plans. The App reviews its source with no workflow, and so does\n  \
             `stayput check --base origin/main`."
        );
    }
    if survey.planners.iter().all(|name| name == OWN_WORKFLOW) {
        writeln!(
            out,
            "- In {WORKFLOWS}/{OWN_WORKFLOW}, sign in to your cloud where the comment says."
        )?;
    } else {
        let call = templates::call("prod", &survey.roots[0].directory, action);
        writeln!(
            out,
            "- In each job that plans, save the plan with `-out tfplan`, and then add:\n"
        )?;
        call.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        writeln!(out)?;
    }
    let setup = match action {
        Some(_) => "The job needs `contents: read`, `checks: write` and `pull-requests: write`.",
        None => {
            "Install the App, and set the Actions variable STAYPUT_RECIPIENT to its key (age1…)."
        }
    };
    writeln!(out, "- {setup}\n- Commit the files. After the first run, make the check required.")
}
