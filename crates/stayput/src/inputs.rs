//! What `check` and `fix` read, and its analysis.

use std::ffi::OsString;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::ValueHint;
use stayput_analysis::settings::IgnoredAttribute;
use stayput_analysis::waiver::Pattern;
use stayput_analysis::{Analysis, Choices, Input, PlanInput, Settings, Waiver, analyze};
use stayput_terraform::Tree;
use stayput_terraform::source::SETTINGS_PATH;

use crate::plans::PlanFiles;
use crate::{source, terminal};

#[derive(clap::Args)]
pub struct Inputs {
    /// The output of `terraform show -json`: FILE, ROOT=FILE, a directory, an archive, or - for standard input
    #[arg(value_name = "PLAN", value_hint = ValueHint::AnyPath)]
    plans: Vec<OsString>,

    /// The source after the change [default: .]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    repo: Option<PathBuf>,

    /// The source before the change: a directory or a git revision
    #[arg(long, value_name = "DIR|REF")]
    base: Option<PathBuf>,

    /// Accept findings by id, or by an address that may hold * and start with ROOT:
    #[arg(long, value_name = "PATTERN")]
    allow: Vec<Pattern>,

    /// Disregard an attribute when pairing objects
    #[arg(long, value_name = "TYPE.ATTRIBUTE")]
    ignore_attribute: Vec<IgnoredAttribute>,
}

pub struct Analysed {
    pub analysis: Analysis,
    /// `None` if the repository has no Terraform files.
    pub head: Option<Tree>,
    pub settings: Settings,
}

struct Sources {
    head: Option<Tree>,
    base: Option<Tree>,
    settings: Settings,
}

impl Inputs {
    pub fn repo(&self) -> &Path {
        self.repo.as_deref().unwrap_or(Path::new("."))
    }

    /// Nothing large is freed: the process is about to end, and freeing takes time.
    pub fn analyse(&self, choices: Choices) -> anyhow::Result<ManuallyDrop<Analysed>> {
        ensure!(
            !self.plans.is_empty() || self.base.is_some(),
            "nothing to review: name a plan, or give `--base` to compare the source alone"
        );
        terminal::with_progress("Reading and pairing", || {
            let files = ManuallyDrop::new(PlanFiles::load(&self.plans, self.repo())?);
            let (plans, sources) = rayon::join(|| files.parse(), || self.sources());
            let (plans, Sources { head, base, settings }) = (ManuallyDrop::new(plans?), sources?);
            let base = ManuallyDrop::new(base);
            ensure!(
                !plans.is_empty() || head.is_some(),
                "nothing to review: no plan was named, and {} has no Terraform files",
                self.repo().display()
            );
            if let Some(head) = &head {
                warn_of_unknown_roots(&plans, head, base.as_ref());
            }
            warn_of_idle_attributes(&self.ignore_attribute, &plans);
            let waivers: Vec<Waiver> = self.allow.iter().cloned().map(Waiver::from).collect();
            let analysis = analyze(&Input {
                head: head.as_ref(),
                base: base.as_ref(),
                waivers: &waivers,
                choices,
                ..Input::new(&plans, &settings)
            })?;
            warn_of_idle_waivers(&waivers, &analysis);
            Ok(ManuallyDrop::new(Analysed { analysis, head, settings }))
        })
    }

    fn sources(&self) -> anyhow::Result<Sources> {
        let repo = self.repo();
        let base_directory = self.base.as_deref().filter(|base| base.is_dir());
        let head = match self.repo {
            None if self.base.is_none() && is_no_project(repo) => Tree::default(),
            _ => source::read_directory_without(repo, base_directory)?,
        };
        let (base, tip) = match (&self.base, base_directory) {
            (_, Some(base)) => (Some(source::read_directory_without(base, Some(repo))?), None),
            (Some(revision), None) => {
                let revision = revision.to_string_lossy();
                let read = |revision: &str| source::read_revision(repo, revision, Some(&head));
                let (tip, fork) =
                    rayon::join(|| read(&revision), || source::fork_point(repo, &revision));
                match fork {
                    Some(fork) => (Some(read(&fork)?), Some(tip?)),
                    None => (Some(tip?), None),
                }
            }
            (None, None) => (None, None),
        };
        let mut settings = settings(tip.as_ref().or(base.as_ref()).unwrap_or(&head), &head)?;
        self.ignore_attribute.iter().for_each(|attribute| settings.ignore(attribute.clone()));
        let has_module = |tree: &Tree| tree.files().any(|file| file.path != SETTINGS_PATH);
        let has_source = has_module(&head) || base.as_ref().is_some_and(has_module);
        Ok(Sources {
            head: has_source.then_some(head),
            base: base.filter(|_| has_source),
            settings,
        })
    }
}

/// A change cannot loosen the settings that judge it, but it can repair them.
fn settings(trusted: &Tree, head: &Tree) -> anyhow::Result<Settings> {
    match Settings::read(trusted) {
        Err(error) if Settings::read(head).is_ok() => {
            terminal::warn(format_args!("using the default settings, since the base has {error}"));
            Ok(Settings::default())
        }
        read => read.context("the settings are invalid"),
    }
}

/// A container or a shell starts in these, and walking them would take long and find other projects.
fn is_no_project(directory: &Path) -> bool {
    let holds_terraform = |directory: &Path| {
        let mut entries = directory.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| Tree::wants(&entry.file_name().to_string_lossy()))
    };
    directory.canonicalize().is_ok_and(|directory| {
        let is_home = std::env::home_dir().is_some_and(|home| home == directory);
        let is_checkout = directory.join(".git").exists() || holds_terraform(&directory);
        (directory.parent().is_none() || is_home) && !is_checkout
    })
}

fn warn_of_unknown_roots(plans: &[PlanInput], head: &Tree, base: Option<&Tree>) {
    for PlanInput { name, root, .. } in plans {
        if let Some(root) = root
            && !std::iter::once(head).chain(base).any(|tree| tree.files_in(root).next().is_some())
        {
            terminal::warn(format_args!("{name}: its root module {root} has no Terraform files"));
        }
    }
}

fn warn_of_idle_attributes(attributes: &[IgnoredAttribute], plans: &[PlanInput]) {
    for attribute in attributes {
        if !plans.iter().any(|input| attribute.occurs_in(&input.plan)) {
            let option = format!("`--ignore-attribute {}`", attribute.text);
            terminal::warn(format_args!("{option} matches no attribute in the plans"));
        }
    }
}

fn warn_of_idle_waivers(waivers: &[Waiver], analysis: &Analysis) {
    for waiver in waivers {
        let mut matched = analysis.findings.iter().filter(|it| waiver.matches(it)).peekable();
        let option = format!("`--allow {}`", waiver.pattern);
        if matched.peek().is_none() {
            terminal::warn(format_args!("{option} matches no finding"));
        } else if let Some(finding) = matched.find(|finding| finding.waiver.is_none()) {
            let id = &finding.id;
            terminal::warn(format_args!("{option} covers only some objects of finding {id}"));
        }
    }
}
