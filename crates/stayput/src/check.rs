//! `stayput check`

use std::io::Write;
use std::process::ExitCode;

use stayput_analysis::{Choices, Verdict};
use stayput_report::{json, markdown, sarif, text};

use crate::inputs::{Analysed, Inputs};
use crate::{exit_status, source, terminal};

const EXAMPLES: &str = "\
Examples:
  terraform plan -out tfplan && terraform show -json tfplan > plan.json
  stayput check plan.json
  stayput check --base origin/main envs/dev=dev.json envs/prod=prod.json
  stayput check --allow 'envs/dev:aws_s3_bucket.*' plans/
  stayput check --base HEAD        # the source alone, with no plan

Exit status: 0 pass, 1 fail, 2 an input could not be read or there was nothing to review";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,

    /// How to print the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Markdown,
    Sarif,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Analysed { analysis, head, settings } = &*args.inputs.analyse(Choices::default())?;
    source::warn_if_below_top(args.inputs.repo(), head.as_ref());
    // With no plan, nothing else would show what the broken file destroys.
    if analysis.plans.is_empty()
        && analysis.verdict == Verdict::Pass
        && !analysis.unparsed.is_empty()
    {
        return Err(source::unparsed(&analysis.unparsed, "it cannot be judged without a plan"));
    }
    terminal::print(|out| match args.format {
        Format::Text => text::render(analysis, head.as_ref(), terminal::colour(), out),
        Format::Json => json::render(analysis, out),
        Format::Sarif => sarif::render(analysis, out),
        Format::Markdown => {
            let options = markdown::Options { advisory: settings.advisory, ..Default::default() };
            out.write_all(markdown::summary(analysis, &options).as_bytes())
        }
    })?;
    if settings.advisory && analysis.verdict == Verdict::Fail {
        terminal::warn("the settings say `advisory`, so the exit status is 0");
    }
    Ok(exit_status(analysis.verdict, settings))
}
