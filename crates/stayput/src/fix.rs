//! `stayput fix`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};
use stayput_analysis::{Analysis, Choices, Finding, Severity, apply_edits};
use stayput_report::{commands, count, settled_fix, text};
use stayput_terraform::{Address, Tree};

use crate::inputs::{Analysed, Inputs};
use crate::source;
use crate::terminal::{self, Stdout};
use crate::write::{list_written, replace_files};

const EXAMPLES: &str = "\
Examples:
  stayput fix plan.json
  stayput fix --dry-run --base origin/main plans/
  stayput fix --forget aws_s3_bucket.logs plan.json
  stayput fix --pair 'aws_eip.nat[0]=aws_eip.nat[\"a\"]' plan.json
  stayput fix --as commands plan.json > move.sh";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,

    /// Keep a destroyed object, resource or module in existence, and stop managing it
    #[arg(long, value_name = "ADDRESS")]
    forget: Vec<Address>,

    /// Say that a destroyed object and a created one are the same
    #[arg(long, value_name = "FROM=TO", value_parser = pair)]
    pair: Vec<(Address, Address)>,

    /// The form of the fixes
    #[arg(long = "as", value_name = "FORM", value_enum, default_value_t)]
    form: Form,

    /// Show the changes and write nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Form {
    /// Write `moved`, `removed` and `import` blocks into the source
    #[default]
    Blocks,
    /// Print a shell script of `state mv`, `state rm` and `import`
    Commands,
    /// Print migrations for tfmigrate
    Tfmigrate,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let choices = Choices { forget: args.forget.clone(), pairs: args.pair.clone() };
    let Analysed { analysis, head, .. } = &*args.inputs.analyse(choices)?;
    source::warn_if_below_top(args.inputs.repo(), head.as_ref());
    match args.form {
        Form::Blocks => write_blocks(&args, analysis, head.as_ref())?,
        Form::Commands => print_operations(analysis, commands::script)?,
        Form::Tfmigrate => print_operations(analysis, commands::migrations)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// A key may hold `=`, so the split is the one that leaves two addresses.
fn pair(text: &str) -> anyhow::Result<(Address, Address)> {
    let split = |(at, _)| Some((text[..at].parse().ok()?, text[at + 1..].parse().ok()?));
    text.match_indices('=')
        .find_map(split)
        .context("expected two addresses, as 'FROM=TO', with string keys in double quotes")
}

fn write_blocks(args: &Args, analysis: &Analysis, head: Option<&Tree>) -> anyhow::Result<()> {
    let repo = args.inputs.repo();
    let Some(head) = head else {
        bail!(
            "{} has no Terraform files to fix: name the source with `--repo`, or try `--as commands`",
            repo.display()
        );
    };
    // The broken file may already hold the blocks that seem to be missing.
    if !analysis.unparsed.is_empty() {
        return Err(source::unparsed(&analysis.unparsed, "no file was changed"));
    }
    let mut files = apply_edits(head, &analysis.edits);
    files.retain(|path, text| head.text(path) != Some(text));
    if !args.dry_run {
        replace_files(repo, head, &files)?;
    }
    let colour = terminal::colour();
    let is_written = |finding: &Finding| {
        settled_fix(finding).is_some_and(|it| !it.edits.is_empty() && it.by_hand.is_empty())
    };
    let left: Vec<_> = serious(analysis).filter(|finding| !is_written(finding)).collect();
    for plan in analysis.plans.iter().filter(|plan| plan.root.is_none() && !left.is_empty()) {
        let name = &plan.name;
        terminal::warn(format_args!(
            "{name}: its root module is not known, so no block is written for it: name it as `ROOT={name}`"
        ));
    }
    terminal::print(|out| {
        if !files.is_empty() {
            text::patch(&analysis.edits, head, colour, out)?;
            writeln!(out)?;
        }
        text::runbooks(analysis.findings.iter().filter(|finding| is_written(finding)), out)?;
        text::findings(analysis, left.iter().copied(), Some(head), colour, out)?;
        list_written(&files, args.dry_run, out)?;
        conclude(!files.is_empty(), args.dry_run, left.len(), out)
    })
}

fn conclude(has_edits: bool, dry_run: bool, left: usize, out: &mut Stdout) -> io::Result<()> {
    if !has_edits {
        writeln!(out, "Nothing to write.")?;
    }
    if left > 0 {
        writeln!(out, "Left for you: {}, shown above.", count(left, "finding"))?;
    }
    if has_edits && !dry_run {
        writeln!(out, "Plan again, and check the new plan.")?;
    }
    Ok(())
}

/// Standard output holds the script alone, so that it can be saved.
fn print_operations(
    analysis: &Analysis,
    render: fn(&Analysis, &mut Stdout) -> io::Result<()>,
) -> anyhow::Result<()> {
    if analysis.plans.is_empty() {
        bail!("commands change a state, so they need its plan");
    }
    let is_left = |it: &&Finding| settled_fix(it).is_none_or(|fix| fix.commands.is_empty());
    for Finding { rule, message, .. } in serious(analysis).filter(is_left) {
        terminal::warn(format_args!("no command settles this {}: {message}", rule.name));
    }
    if !commands::exist(analysis) {
        terminal::warn("there is nothing to run");
        return Ok(());
    }
    terminal::print(|out| render(analysis, out))
}

fn serious(analysis: &Analysis) -> impl Iterator<Item = &Finding> {
    analysis.findings.iter().filter(|it| it.severity > Severity::Note && it.waiver.is_none())
}
