//! `stayput rewrite`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueHint;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use stayput_analysis::apply_edits;
use stayput_analysis::rewrite::{Converted, Left, Outcome, RECIPES, Recipe, rewrite};
use stayput_report::count;
use stayput_report::text::{Style, printable};

use crate::source::{read_modules, unparsed};
use crate::terminal::{self, Stdout};
use crate::write::{list_written, replace_files};

const EXAMPLES: &str = "\
Example:
  stayput rewrite aws-s3
  terraform plan -out tfplan && terraform show -json tfplan > plan.json
  stayput fix --base HEAD plan.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The split to make
    #[arg(value_parser = recipes())]
    recipe: &'static Recipe,

    /// The source. Every module under it is rewritten
    #[arg(long, value_name = "DIR", default_value = ".", value_hint = ValueHint::DirPath)]
    repo: PathBuf,

    /// List the changes and write nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { recipe, repo, dry_run } = &args;
    let (outcome, files) = terminal::with_progress("Rewriting", || {
        let tree = read_modules(repo)?;
        let outcome = rewrite(&tree, recipe).map_err(|it| unparsed(&it, "no file was changed"))?;
        let files = apply_edits(&tree, &outcome.edits);
        if !dry_run {
            replace_files(repo, &tree, &files)?;
        }
        anyhow::Ok((outcome, files))
    })?;
    let colour = terminal::colour();
    terminal::print(|out| {
        list(&outcome, colour, out)?;
        list_written(&files, *dry_run, out)?;
        conclude(&args, &outcome, out)
    })?;
    Ok(ExitCode::SUCCESS)
}

fn recipes() -> impl TypedValueParser<Value = &'static Recipe> {
    let names = RECIPES.map(|recipe| PossibleValue::new(recipe.name).help(recipe.summary));
    PossibleValuesParser::new(names).try_map(|name| Recipe::named(&name).ok_or("no such recipe"))
}

/// Names only: a diff would show the values that move.
fn list(outcome: &Outcome, colour: bool, out: &mut Stdout) -> io::Result<()> {
    for Converted { file, line, address, into } in &outcome.converted {
        writeln!(out, "{}:{line}: {}", printable(file), printable(address))?;
        let plus = Style::Good.paint(colour, "+");
        into.iter().try_for_each(|kind| writeln!(out, "  {plus} {kind}"))?;
    }
    for Left { file, line, address, reason } in &outcome.left {
        let [file, address, reason] = [file, address, reason].map(|text| printable(text));
        writeln!(out, "{file}:{line}: {address} is left as it is: {reason}")?;
    }
    Ok(())
}

fn conclude(args: &Args, outcome: &Outcome, out: &mut Stdout) -> io::Result<()> {
    if !outcome.left.is_empty() {
        writeln!(out, "Left for you: {}, listed above.", count(outcome.left.len(), "place"))?;
    }
    if outcome.converted.is_empty() {
        return writeln!(out, "Nothing to write.");
    }
    args.recipe.caveat.iter().try_for_each(|caveat| writeln!(out, "{caveat}"))?;
    if !args.dry_run {
        writeln!(out, "Plan, then run `stayput fix` on the plan to import what already exists.")?;
    }
    Ok(())
}
