//! The `PLAN` arguments: files, directories, archives and standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use rayon::prelude::*;
use stayput_analysis::PlanInput;
use stayput_terraform::input::{Bundle, InputError, NamedPlan, searches_directory};
use stayput_terraform::source::join;
use walkdir::{DirEntry, WalkDir};

use crate::source::slashed;

/// The text of every plan, each with the root module that was named for it.
pub struct PlanFiles(Vec<(Option<String>, Bundle)>);

impl PlanFiles {
    pub fn load(arguments: &[OsString], repo: &Path) -> anyhow::Result<PlanFiles> {
        let mut named = Vec::new();
        for argument in arguments {
            let plan = split_root(argument, repo)?;
            // The same state twice would look like two that manage the same objects.
            if !named.contains(&plan) {
                named.push(plan);
            }
        }
        let opened = named.into_par_iter().map(|(root, path)| {
            let bundle = open(&path).with_context(|| format!("cannot read {}", path.display()))?;
            Ok((root, bundle))
        });
        opened.collect::<anyhow::Result<_>>().map(PlanFiles)
    }

    pub fn read(&self) -> (Vec<PlanInput<'_>>, Vec<InputError>) {
        let readings: Vec<_> = self.0.par_iter().map(|(root, it)| (root, it.read())).collect();
        let (mut plans, mut problems) = (Vec::new(), Vec::new());
        for (root, reading) in readings {
            plans.extend(reading.plans.into_iter().map(|NamedPlan { name, plan, .. }| PlanInput {
                name,
                root: root.clone(),
                plan,
                exposed: false,
            }));
            problems.extend(reading.problems);
        }
        (plans, problems)
    }

    /// Fails with a line for each input that could not be read.
    pub fn parse(&self) -> anyhow::Result<Vec<PlanInput<'_>>> {
        let (plans, problems) = self.read();
        let problems: Vec<_> = problems.iter().map(InputError::to_string).collect();
        ensure!(problems.is_empty(), problems.join("\n"));
        Ok(plans)
    }
}

/// Both sides may hold `=` themselves, as in `env=prod/plan.json`, so what exists decides.
fn split_root(argument: &OsString, repo: &Path) -> anyhow::Result<(Option<String>, PathBuf)> {
    let text = argument.to_str().filter(|text| !Path::new(text).exists()).unwrap_or_default();
    let mut splits = text.match_indices('=').map(|(at, _)| (&text[..at], &text[at + 1..]));
    let existing = splits.clone().find(|(_, file)| Path::new(file).exists());
    let Some((root, file)) = existing.or_else(|| splits.next_back()) else {
        return Ok((None, argument.into()));
    };
    let inside = if Path::new(root).is_absolute() {
        let (root, repo) = (Path::new(root).canonicalize().ok(), repo.canonicalize()?);
        root.and_then(|root| join(".", &slashed(root.strip_prefix(repo).ok()?)))
    } else {
        join(".", root)
    };
    match inside {
        Some(root) => Ok((Some(root), file.into())),
        None => bail!("{text}: the root module must be a directory inside {}", repo.display()),
    }
}

fn open(path: &Path) -> io::Result<Bundle> {
    let name = path.to_string_lossy();
    if name == "-" {
        return Ok(Bundle::from_files("-", [(String::new(), Ok((0, io::stdin().lock())))]));
    }
    if !path.is_dir() {
        return Ok(Bundle::from_files(&name, [(String::new(), Ok(sized(path)?))]));
    }
    let is_searched = |entry: &DirEntry| {
        entry.depth() == 0 || searches_directory(&entry.file_name().to_string_lossy())
    };
    let entries = WalkDir::new(path).follow_links(true).into_iter().filter_entry(is_searched);
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    let files = entries.iter().map(DirEntry::path).filter(|file| file.is_file());
    let files = files.map(|file| (slashed(file.strip_prefix(path).unwrap_or(file)), sized(file)));
    Ok(Bundle::from_files(&name, files))
}

fn sized(path: &Path) -> io::Result<(u64, impl Read + use<>)> {
    let file = File::open(path)?;
    Ok((file.metadata()?.len(), file))
}
