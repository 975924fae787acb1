//! The one path from input to verdict.

use std::cmp::Reverse;

use foldhash::HashSet;
use stayput_terraform::config::SyntaxError;

use crate::context::Context;
use crate::identity::Identities;
use crate::ledger::Ledger;
use crate::settings::Level;
use crate::stack::{SourceModule, Stack};
use crate::{
    Analysis, ChoiceError, Finding, Input, PlanSummary, Verdict, conclude, fix, rules, waiver,
};

/// The one verdict that `check`, `fix`, `review` and `serve` share.
pub fn analyze(input: &Input) -> Result<Analysis, ChoiceError> {
    let stacks: Vec<_> = input
        .plans
        .iter()
        .enumerate()
        .map(|(index, plan)| Stack::new(index, plan, input))
        .collect();
    let context = Context::new(input, &stacks)?;
    let mut ledger = Ledger::new(&context);
    // What a rule that is off would have explained falls to the next one that fits.
    for rule in rules::ALL.iter().filter(|rule| input.settings.level(rule.name) != Some(Level::Off))
    {
        (rule.check)(&context, &mut ledger);
        ledger.adopt_followers(&context);
    }
    let identities = Identities::new(&context);
    let mut findings: Vec<_> =
        ledger.drafts.iter().map(|draft| conclude::finding(&context, &identities, draft)).collect();
    waiver::apply(input.waivers, &mut findings);
    let edits = fix::attach(&context, ledger.drafts, &mut findings);
    findings.sort_by_cached_key(|finding| {
        let weight = (finding.at_stake.is_some(), finding.destroys);
        (finding.waiver.is_some(), Reverse(finding.severity), finding.plan.clone(), Reverse(weight))
    });
    let plans = stacks.iter().map(|stack| PlanSummary {
        name: stack.name.to_owned(),
        root: stack.root.clone(),
        tool: stack.plan.tool,
        destroys: stack.objects().filter(|(_, change)| change.action.destroys()).count(),
    });
    let verdict =
        if findings.iter().any(Finding::blocks_merge) { Verdict::Fail } else { Verdict::Pass };
    Ok(Analysis { verdict, findings, edits, plans: plans.collect(), unparsed: unparsed(&context) })
}

fn unparsed(context: &Context) -> Vec<SyntaxError> {
    let planned =
        context.stacks.iter().flat_map(|stack| stack.head.iter().flat_map(SourceModule::walk));
    let modules = planned
        .map(|(_, source)| source.module)
        .chain(context.changed_modules.iter().map(|it| it.head));
    let mut seen = HashSet::default();
    modules
        .flat_map(|module| &module.problems)
        .filter(|problem| seen.insert(&problem.file))
        .cloned()
        .collect()
}
