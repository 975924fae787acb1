//! Fixes as operations on the states: a shell script, or migrations for tfmigrate.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use foldhash::HashSet;
use stayput_analysis::{Analysis, Command, Fix, Move, PlanSummary, StateOperation};
use stayput_terraform::address::{Address, Quoted, is_invisible};
use stayput_terraform::plan::Tool;

use crate::words::settled_fix;

/// A command, with the number that names the variable for an ID that has to be supplied.
struct Step<'a> {
    number: usize,
    command: &'a Command,
}

/// Whether `script` and `migrations` have anything to do.
pub fn exist(analysis: &Analysis) -> bool {
    settled(analysis).next().is_some()
}

/// A POSIX shell script that backs up every state before it changes any.
pub fn script(analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    let (plans, steps) = (&analysis.plans, steps(settled(analysis)));
    writeln!(
        out,
        "#!/bin/sh\n\
         # Run this from the top of the repository, while nobody applies. The backups hold secrets.\n\
         # An import reads variables: set TF_CLI_ARGS_import=-var-file=FILE if the plan needed one.\n\
         set -eu\numask 077\n"
    )?;
    if !touched(&steps).any(|plan| shares_directory(plans, plan)) {
        return session(plans, &steps, "", out);
    }
    writeln!(
        out,
        "# Several states share a directory, so each run changes only the selected one."
    )?;
    writeln!(out, "case \"${{1-}}\" in")?;
    for (plan, steps) in by_plan(steps) {
        writeln!(out, "{})", quote(&one_line(&plans[plan].name)))?;
        session(plans, &steps, "  ", out)?;
        writeln!(out, "  ;;")?;
    }
    let usage = "Select a state (its workspace or backend), then give its plan's name to $0.";
    writeln!(out, "*)\n  echo \"{usage}\" >&2\n  exit 2\n  ;;\nesac")
}

/// The lines to type for what no block of these fixes does, state by state.
pub(crate) fn listing<'a>(plans: &[PlanSummary], fixes: impl Iterator<Item = &'a Fix>) -> String {
    let mut out = Vec::new();
    for (plan, steps) in by_plan(steps(fixes.flat_map(|fix| &fix.by_hand))) {
        if plans.len() > 1 {
            out.extend(format!("# In the state of {}:\n", one_line(&plans[plan].name)).bytes());
        }
        session(plans, &steps, "", &mut out).expect("a vector takes every write");
    }
    String::from_utf8_lossy(&out).into_owned()
}

/// One migration for each state.
pub fn migrations(analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "# tfmigrate takes one migration a file. Run it from the top of the repository."
    )?;
    for (position, steps) in by_plan(steps(settled(analysis))) {
        let (plan, number) = (&analysis.plans[position], position + 1);
        writeln!(out, "\n# For the state of {}", one_line(&plan.name))?;
        if plan.tool == Tool::OpenTofu {
            writeln!(out, "# Set TFMIGRATE_EXEC_PATH=tofu.")?;
        }
        writeln!(out, "migration \"state\" \"stayput_{number}\" {{")?;
        let directory = Quoted(directory(plan));
        if shares_directory(&analysis.plans, position) {
            writeln!(out, "  dir       = {directory}\n  workspace = env.WORKSPACE_{number}")?;
        } else {
            writeln!(out, "  dir = {directory}")?;
        }
        writeln!(out, "  actions = [")?;
        for step in steps {
            let action = Quoted(&step.words()).to_string();
            match step.variable() {
                Some(name) => {
                    writeln!(out, "    {} '${{env.{name}}}'\",", &action[..action.len() - 1])?
                }
                None => writeln!(out, "    {action},")?,
            }
        }
        writeln!(out, "  ]\n}}")?;
    }
    Ok(())
}

fn session(
    plans: &[PlanSummary],
    steps: &[Step],
    indent: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let programs: BTreeMap<_, _> = touched(steps).map(|it| (it, program(&plans[it]))).collect();
    for name in steps.iter().filter_map(Step::variable) {
        writeln!(out, "{indent}: \"${{{name}:?set it to the ID for the import that uses it}}\"")?;
    }
    for (plan, program) in &programs {
        let backup = format!("backup-{}-$(date +%s)-$$.tfstate", plan + 1);
        writeln!(out, "{indent}{program} state pull >\"{backup}\"")?;
    }
    for step in steps {
        let is_import = matches!(step.command.operation, StateOperation::Import { .. });
        let (program, noun) =
            (&programs[&step.command.plan], if is_import { "" } else { "state " });
        let id = step.variable().map(|name| format!(" \"${name}\"")).unwrap_or_default();
        writeln!(out, "{indent}{program} {noun}{}{id}", step.words())?;
    }
    Ok(())
}

impl Step<'_> {
    /// The verb and its arguments, quoted for a shell, without an ID that has to be supplied.
    fn words(&self) -> String {
        let address = |address: &Address| quote(&address.to_string()).into_owned();
        match &self.command.operation {
            StateOperation::Move(Move { from, to }) => {
                format!("mv {} {}", address(from), address(to))
            }
            StateOperation::Remove(removed) => format!("rm {}", address(removed)),
            StateOperation::Import { to, id } => match printable(id) {
                Some(id) => format!("import {} {}", address(to), quote(id)),
                None => format!("import {}", address(to)),
            },
        }
    }

    fn variable(&self) -> Option<String> {
        let operation = &self.command.operation;
        matches!(operation, StateOperation::Import { id, .. } if printable(id).is_none())
            .then(|| format!("IMPORT_ID_{}", self.number))
    }
}

fn settled(analysis: &Analysis) -> impl Iterator<Item = &Command> {
    analysis.findings.iter().filter_map(settled_fix).flat_map(|fix| &fix.commands)
}

fn steps<'a>(commands: impl Iterator<Item = &'a Command>) -> Vec<Step<'a>> {
    let mut seen = HashSet::default();
    let commands = commands.filter(|command| seen.insert(*command));
    (1..).zip(commands).map(|(number, command)| Step { number, command }).collect()
}

fn touched(steps: &[Step]) -> impl Iterator<Item = usize> + use<> {
    steps.iter().map(|step| step.command.plan).collect::<BTreeSet<_>>().into_iter()
}

fn by_plan(steps: Vec<Step>) -> BTreeMap<usize, Vec<Step>> {
    let mut by_plan = BTreeMap::<_, Vec<_>>::new();
    steps.into_iter().for_each(|step| by_plan.entry(step.command.plan).or_default().push(step));
    by_plan
}

fn directory(plan: &PlanSummary) -> &str {
    plan.root.as_deref().unwrap_or(".")
}

fn shares_directory(plans: &[PlanSummary], plan: usize) -> bool {
    plans.iter().filter(|other| directory(other) == directory(&plans[plan])).count() > 1
}

fn program(plan: &PlanSummary) -> String {
    let tool = if plan.tool == Tool::OpenTofu { "tofu" } else { "terraform" };
    match directory(plan) {
        "." => tool.to_owned(),
        directory => format!("{tool} -chdir={}", quote(directory)),
    }
}

fn printable(id: &Option<String>) -> Option<&str> {
    id.as_deref().filter(|id| !id.contains(is_invisible))
}

fn one_line(text: &str) -> String {
    text.replace(is_invisible, "\u{fffd}")
}

fn quote(word: &str) -> Cow<'_, str> {
    shlex::Quoter::new().allow_nul(true).quote(word).expect("only a NUL cannot be quoted")
}
