//! `stayput review`: the App's review from a workflow's step, with no plan uploaded.

use std::ffi::OsString;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use stayput_github::{DEFAULT_API_URL, PlanSet, Plans, Step, StepReport};

use crate::plans::PlanFiles;
use crate::{source, terminal};

#[derive(clap::Args)]
#[command(after_help = "It runs in GitHub Actions, and needs GITHUB_TOKEN with `contents: read`, \
    `checks: write` and `pull-requests: write`. With a fork's read-only token, the job's summary \
    and annotations carry the review.")]
pub struct Args {
    /// Output of `terraform show -json`: FILE, ROOT=FILE, a directory, a zip, or - for stdin
    #[arg(required = true, value_name = "PLAN")]
    plans: Vec<OsString>,
    /// The checkout that was planned
    #[arg(long, value_name = "DIR", default_value = ".")]
    repo: PathBuf,
    /// Gives this job a summary, suggestions and a check of its own, as in a matrix
    #[arg(long)]
    name: Option<String>,
}

impl Plans for PlanFiles {
    fn read(&self) -> PlanSet<'_> {
        let (plans, problems) = PlanFiles::read(self);
        let unreadable = problems.into_iter().map(PlanSet::unreadable).collect();
        PlanSet { plans, unreadable, ..PlanSet::default() }
    }
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let step = step(args.name)?;
    let plans = PlanFiles::load(&args.plans, &args.repo)?;
    let checkout = source::read_directory(&args.repo)?;
    let report = tokio::runtime::Runtime::new()?.block_on(step.review(plans, &checkout))?;
    show(&report)?;
    Ok(ExitCode::from(match report {
        StepReport { blocks: false, .. } => 0,
        StepReport { has_unreadable: false, settings_error: None, .. } => 1,
        _ => 2,
    }))
}

fn step(name: Option<String>) -> anyhow::Result<Step> {
    let required = |name: &str| {
        variable(name).with_context(|| match name {
            "GITHUB_TOKEN" => "set `GITHUB_TOKEN: ${{ github.token }}` in the step's `env`".into(),
            _ => format!("{name} is not set; outside GitHub Actions, use `stayput check`"),
        })
    };
    let event_path = required("GITHUB_EVENT_PATH")?;
    let unreadable = || format!("cannot read the event in {event_path}");
    let event = fs::read(&event_path).with_context(unreadable)?;
    Ok(Step {
        api_url: variable("GITHUB_API_URL").unwrap_or_else(|| DEFAULT_API_URL.into()),
        token: required("GITHUB_TOKEN")?.into(),
        repository: required("GITHUB_REPOSITORY")?,
        event: serde_json::from_slice(&event).with_context(unreadable)?,
        name: name.filter(|name| !name.is_empty()),
    })
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn show(report: &StepReport) -> anyhow::Result<()> {
    terminal::print(|out| {
        stayput_report::text::render(&report.analysis, None, terminal::colour(), out)?;
        report.unposted.iter().try_for_each(|it| writeln!(out, "{}", it.workflow_command()))
    })?;
    if let Some(error) = &report.settings_error {
        terminal::fail(error);
    }
    if report.was_refused {
        terminal::warn(
            "the token may not comment, so the review is in the job's summary; unless this is a \
             fork's pull request, grant `pull-requests: write`",
        );
    }
    let Some(path) = variable("GITHUB_STEP_SUMMARY") else { return Ok(()) };
    (OpenOptions::new().create(true).append(true).open(&path))
        .and_then(|mut file| writeln!(file, "{}", report.summary))
        .with_context(|| format!("cannot write the job's summary to {path}"))
}
