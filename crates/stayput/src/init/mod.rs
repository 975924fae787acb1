//! `stayput init`

mod survey;
mod templates;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{bail, ensure};
use clap::ValueHint;
use stayput_analysis::Settings;
use stayput_report::count;
use stayput_report::text::printable;
use stayput_terraform::source::SETTINGS_PATH;

use survey::{Survey, WORKFLOWS};
use templates::Reviewer;

use crate::source::{read_modules, slashed, top_above};
use crate::terminal::{self, Stdout};
use crate::write::{list_written, replace_files};

const STEP_PATH: &str = ".github/actions/stayput/action.yml";
const OWN_WORKFLOW: &str = "stayput.yml";

const EXAMPLES: &str = "\
Examples:
  stayput init --recipient age1…                # for the App
  stayput init --action OWNER/stayput@v0.1.0    # with no server";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The top of the repository [default: .]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    repo: Option<PathBuf>,

    /// The App's public key [default: the Actions variable STAYPUT_RECIPIENT]
    #[arg(long, value_name = "KEY", value_parser = public_key, conflicts_with = "action")]
    recipient: Option<String>,

    /// Review with the Action at this address, instead of the App
    #[arg(long, value_name = "OWNER/REPO@REF", value_parser = action_address)]
    action: Option<String>,
}

pub fn run(Args { repo, recipient, action }: Args) -> anyhow::Result<ExitCode> {
    if let (None, Some(top)) = (&repo, top_above(Path::new("."))) {
        bail!(
            "GitHub reads `.github` only at the top of the repository: add `--repo {}`",
            slashed(&top)
        );
    }
    let repo = repo.unwrap_or_else(|| ".".into());
    let tree = read_modules(&repo)?;
    let survey = Survey::of(&repo, &tree, &Settings::read(&tree)?);
    let reviewer = &action.map_or(Reviewer::App { recipient }, Reviewer::Action);

    let mut files = BTreeMap::new();
    let mut planners = survey.planners.clone();
    if !survey.roots.is_empty() {
        files.insert(STEP_PATH.to_owned(), templates::step(&survey, reviewer));
        if planners.is_empty() {
            files.insert(
                format!("{WORKFLOWS}/{OWN_WORKFLOW}"),
                templates::workflow(&survey, reviewer),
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
        list_written(&files, false, out)?;
        kept.iter().try_for_each(|(path, _)| writeln!(out, "kept {path}, which exists"))?;
        advise(&survey, reviewer, out)
    })?;
    Ok(ExitCode::SUCCESS)
}

fn action_address(text: &str) -> anyhow::Result<String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/@._-".contains(c);
    let has_parts = text.split_once('@').is_some_and(|(name, _)| name.contains('/'));
    ensure!(has_parts && text.chars().all(is_plain), "expected OWNER/REPO@REF");
    Ok(text.to_owned())
}

fn public_key(text: &str) -> anyhow::Result<String> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric());
    ensure!(
        text.starts_with("age1") && is_plain,
        "expected the public key, which starts with age1"
    );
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

fn advise(survey: &Survey, reviewer: &Reviewer, out: &mut Stdout) -> io::Result<()> {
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
        let call = templates::call("prod", &survey.roots[0].directory, reviewer);
        writeln!(
            out,
            "- In each job that plans, save the plan with `-out tfplan`, and then add:\n"
        )?;
        call.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        writeln!(out)?;
    }
    let setup = match reviewer {
        Reviewer::Action(_) => {
            "The job needs `contents: read`, `checks: write` and `pull-requests: write`."
        }
        Reviewer::App { recipient: Some(_) } => "Install the App on the repository.",
        Reviewer::App { recipient: None } => {
            "Install the App, and set the Actions variable STAYPUT_RECIPIENT to its key (age1…).\n  \
             A fork's run gets no variables: to review forks, write the key in the variable's place."
        }
    };
    writeln!(out, "- {setup}\n- Commit the files. After the first run, make the check required.")
}
