//! The `stayput` program: arguments, files, git and the exit status.

mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use stayput_analysis::{Settings, Verdict};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Finds the Terraform destroys that are really moves, and writes the fix.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
}

fn main() -> ExitCode {
    let outcome: anyhow::Result<ExitCode> = match Cli::parse().command {
    };
    outcome.unwrap_or_else(|error| {
        terminal::fail(format_args!("{error:#}"));
        ExitCode::from(2)
    })
}

fn exit_status(verdict: Verdict, settings: &Settings) -> ExitCode {
    ExitCode::from(u8::from(verdict == Verdict::Fail && !settings.advisory))
}
