//! `stayput explain`

use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use stayput_analysis::rules;
use stayput_report::explain;

use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  stayput explain missed-move")]
pub struct Args {
    /// A rule's name; without one, every rule is listed
    #[arg(value_parser = PossibleValuesParser::new(rules::ALL.iter().map(|rule| rule.name)))]
    rule: Option<String>,

    /// Print every rule's documentation as one Markdown page
    #[arg(long, conflicts_with = "rule")]
    markdown: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    terminal::print(|out| match args.rule.as_deref().and_then(rules::named) {
        Some(rule) => explain::rule(rule, terminal::colour(), out),
        None if args.markdown => explain::page(out),
        None => explain::index(terminal::colour(), out),
    })?;
    Ok(ExitCode::SUCCESS)
}
