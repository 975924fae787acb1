//! The `stayput` program: arguments, files, git and the exit status.

mod check;
mod completions;
mod explain;
mod fix;
mod init;
mod inputs;
mod plans;
mod review;
mod rewrite;
mod serve;
mod source;
mod terminal;
mod write;

use std::panic::{self, PanicHookInfo};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use stayput_analysis::{Settings, Verdict};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Example:
  terraform plan -out tfplan && terraform show -json tfplan > plan.json
  stayput check plan.json
  stayput fix plan.json";

/// Finds the Terraform destroys that are really moves, and writes the fix.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Explain every destroy in plans, and fail on those that need a fix or a decision
    Check(check::Args),
    /// Write the `moved`, `removed` and `import` blocks that the evidence settles
    Fix(fix::Args),
    /// Edit the source for a split of one resource type into several
    Rewrite(rewrite::Args),
    /// Run the GitHub App
    Serve(serve::Args),
    /// Review the pull request from a step of a GitHub Actions workflow
    Review(review::Args),
    /// Say what a rule looks for, why, and how to fix it
    Explain(explain::Args),
    /// Find the root modules and workflows of a repository, and write its settings and workflow step
    Init(init::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

fn main() -> ExitCode {
    panic::set_hook(Box::new(report_panic));
    match panic::catch_unwind(|| run(Cli::parse().command)) {
        Ok(Ok(status)) => return status,
        Ok(Err(error)) => terminal::fail(format_args!("{error:#}")),
        Err(_reported) => {}
    }
    ExitCode::from(2)
}

/// A panic's message can quote the text that it choked on, which may be part of a plan.
fn report_panic(panic: &PanicHookInfo) {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    terminal::fail(format_args!("stayput has a fault at {place}; please report it"));
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Check(args) => check::run(args),
        Command::Fix(args) => fix::run(args),
        Command::Rewrite(args) => rewrite::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Review(args) => review::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Init(args) => init::run(args),
        Command::Completions(args) => completions::run(args),
    }
}

fn exit_status(verdict: Verdict, settings: &Settings) -> ExitCode {
    ExitCode::from(u8::from(verdict == Verdict::Fail && !settings.advisory))
}
