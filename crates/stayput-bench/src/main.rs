//! Times a stayput binary on generated pull requests, and checks its answers. Needs Linux, `jq` and `git`.

mod answer;
mod app;
mod commands;
mod generate;
mod lab;
mod meter;
mod reference;
mod table;

use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand, ValueEnum};

use crate::Work::{Corpus, Generated, Rewrite};
use crate::generate::PullRequest;
use crate::generate::shapes::{Generator, Shape};
use crate::lab::Lab;
use crate::table::{Row, Table};

// The references must not lose to stayput by their allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

enum Work {
    Generated(Shape, fn(&Lab, &PullRequest) -> Result<Vec<Row>>),
    Rewrite,
    Corpus,
}

/// Name, full size and work. The size counts objects (each plan's, in `fifty-plans`), but plans in
/// `many-plans`, roots in `monorepo`, lines in `rewrite` and cases in `corpus`.
const BENCHMARKS: &[(&str, usize, Work)] = &[
    ("check/rekey", 10_000, Generated(Generator::rekey, commands::check)),
    ("check/edited", 10_000, Generated(Generator::edited, commands::check)),
    ("check/module", 10_000, Generated(Generator::module, commands::check)),
    ("check/twins", 10_000, Generated(Generator::twins, commands::check)),
    ("check/strangers", 10_000, Generated(Generator::strangers, commands::check)),
    ("check/quiet", 10_000, Generated(Generator::quiet, commands::check_quiet)),
    ("check/blocks", 10_000, Generated(Generator::blocks, commands::check)),
    ("check/chain", 10_000, Generated(Generator::chain, commands::check)),
    ("check/shifted", 10_000, Generated(Generator::shifted, commands::check)),
    ("check/leaf", 10_000, Generated(Generator::leaf, commands::check)),
    ("check/documents", 20, Generated(Generator::documents, commands::check)),
    ("check/many-plans", 200, Generated(Generator::many_plans, commands::check)),
    ("source/rekey", 10_000, Generated(Generator::rekey, commands::source)),
    ("source/module", 10_000, Generated(Generator::module, commands::source)),
    ("source/blocks", 10_000, Generated(Generator::blocks, commands::source)),
    ("source/chain", 10_000, Generated(Generator::chain, commands::source)),
    ("source/shifted", 10_000, Generated(Generator::shifted, commands::source)),
    ("source/history", 2_000, Generated(Generator::history, commands::source)),
    ("source/many-plans", 200, Generated(Generator::many_plans, commands::source)),
    ("fix/rekey", 10_000, Generated(Generator::rekey, commands::fix)),
    ("fix/blocks", 10_000, Generated(Generator::blocks, commands::fix)),
    ("format/rekey", 10_000, Generated(Generator::rekey, commands::formats)),
    ("format/blocks", 10_000, Generated(Generator::blocks, commands::formats)),
    ("fifty-plans", 200, Generated(Generator::fifty_plans, commands::together)),
    ("monorepo", 500, Generated(Generator::monorepo, commands::monorepo)),
    ("rewrite", 60_000, Rewrite),
    ("serve/module", 10_000, Generated(Generator::module, app::serve)),
    ("review/module", 10_000, Generated(Generator::module, app::review)),
    ("corpus", 0, Corpus),
];

/// Times stayput and checks its answers. Exits 1 on a wrong answer; a missed target is only marked.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    /// Run only the benchmarks whose name holds this text
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// The stayput binary
    #[arg(long, default_value = "target/release/stayput")]
    bin: PathBuf,
    #[arg(long, value_delimiter = ',', default_value = "small,full")]
    sizes: Vec<Size>,
    /// Runs of each command; the cheapest counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    repeat: u8,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Leave each benchmark's files, and the commands run on them, under this directory
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// The recorded pull requests
    #[arg(long, value_name = "DIR", default_value = "corpus")]
    corpus: PathBuf,
    #[command(subcommand)]
    child: Option<Child>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Size {
    /// A tenth of the full size
    Small,
    /// The size that the targets are set for
    Full,
    /// Ten times the full size
    Huge,
}

/// What this program runs itself for.
#[derive(Subcommand)]
enum Child {
    #[command(hide = true)]
    Meter { cost_file: PathBuf, program: String, arguments: Vec<String> },
    #[command(hide = true)]
    Parse { tree: PathBuf },
    #[command(hide = true)]
    Unzip { archive: PathBuf },
}

impl Cli {
    fn cases(&self) -> Result<Vec<PathBuf>> {
        let entries =
            fs::read_dir(path::absolute(&self.corpus)?).context("cannot read the corpus")?;
        let paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        Ok(paths.into_iter().filter(|path| path.join("case.json").exists()).collect())
    }

    fn measure(&self, lab: &Lab, work: &Work, size: usize) -> Result<Vec<Row>> {
        fs::create_dir_all(&lab.dir)?;
        match work {
            Generated(shape, time) => {
                let pull = shape(&mut Generator::new(self.seed), size);
                pull.write_plans(&lab.dir)?;
                time(lab, &pull)
            }
            Rewrite => commands::rewrite(lab, size),
            Corpus => commands::corpus(lab, &self.cases()?),
        }
    }

    fn run(&self) -> Result<ExitCode> {
        let bin = self
            .bin
            .canonicalize()
            .with_context(|| format!("cannot find {}", self.bin.display()))?;
        let chosen: Vec<_> =
            BENCHMARKS.iter().filter(|(name, ..)| name.contains(&self.filter)).collect();
        ensure!(!chosen.is_empty(), "no benchmark's name holds {:?}", self.filter);
        let mut table = Table::start(io::stdout())?;
        for (name, full, work) in chosen {
            for &step in &self.sizes {
                let size = match (work, step) {
                    (Corpus, Size::Full) => self.cases()?.len(),
                    (Corpus, _) => continue,
                    (_, Size::Small) => full / 10,
                    (_, Size::Full) => *full,
                    (_, Size::Huge) => full * 10,
                };
                let scratch = tempfile::tempdir()?;
                let dir = path::absolute(self.keep.as_deref().unwrap_or(scratch.path()))?
                    .join(format!("{name}-{size}"));
                match self.measure(
                    &Lab { dir, bin: &bin.to_string_lossy(), repeat: self.repeat },
                    work,
                    size,
                ) {
                    Ok(rows) => rows
                        .iter()
                        .try_for_each(|row| table.row(name, size, step == Size::Full, row))?,
                    Err(fault) => table.failure(name, size, &fault)?,
                }
            }
        }
        table.finish()?;
        Ok(ExitCode::from(u8::from(table.failures > 0)))
    }
}

fn main() -> Result<ExitCode> {
    let cli = Cli::parse();
    match &cli.child {
        None => cli.run(),
        Some(Child::Meter { cost_file, program, arguments }) => {
            meter::run(cost_file, program, arguments)
        }
        Some(Child::Parse { tree }) => {
            reference::parse_tree(tree, drop).map(|()| ExitCode::SUCCESS)
        }
        Some(Child::Unzip { archive }) => reference::unzip(archive).map(|()| ExitCode::SUCCESS),
    }
}
