//! From a case and its plans to what should be shown. It does no I/O.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use stayput_analysis::{Analysis, Finding, Input, PlanInput, UnreadableInput, analyze};
use stayput_report::review::Review;
use stayput_terraform::input::InputError;

use crate::case::{Case, Reviewer};
use crate::conversation::{Docket, OwnSuggestion};
use crate::error::blocking;
use crate::{Error, State};

const UNREVIEWABLE: &str = "unreviewable-plan";
const MISSING: &str = "missing-plan";

/// Owns the text that plans borrow.
pub trait Plans: Send + Sync + 'static {
    fn read(&self) -> PlanSet<'_>;
}

#[derive(Default)]
pub struct PlanSet<'a> {
    pub plans: Vec<PlanInput<'a>>,
    pub unreadable: Vec<UnreadableInput>,
    /// When each plan was uploaded, by its name, where that is known.
    pub uploaded: HashMap<String, Timestamp>,
}

impl PlanSet<'_> {
    pub fn unreadable(error: InputError) -> UnreadableInput {
        UnreadableInput { name: error.name, cause: error.problem.to_string() }
    }
}

pub(crate) struct Judgement {
    pub analysis: Analysis,
    pub state: State,
    /// The pull request's commands, with their answers. `None` for a merge group.
    pub docket: Option<Docket>,
    pub review: Review,
    pub first_upload: Option<Timestamp>,
    pub has_unreadable: bool,
}

pub(crate) async fn judge(case: &Arc<Case>, plans: Arc<impl Plans>) -> Result<Judgement, Error> {
    let (case, dockets) = (case.clone(), case.dockets().await?);
    blocking(move || decide(&case, &*plans, dockets)).await?
}

/// Whether no plan that is yet to come can take the finding back. One from the source alone is
/// only a first answer until then.
pub(crate) fn is_firm(case: &Case, finding: &Finding) -> bool {
    case.is_settled() || finding.plan.is_some() || finding.rule.name == UNREVIEWABLE
}

pub(crate) fn lacks_a_plan(analysis: &Analysis) -> bool {
    analysis.findings.iter().any(|finding| finding.rule.name == MISSING)
}

fn decide(case: &Case, plans: &dyn Plans, mut dockets: Vec<Docket>) -> Result<Judgement, Error> {
    let set = plans.read();
    let has_unreadable = !set.unreadable.is_empty();
    let expects_all = case.is_settled() && matches!(case.reviewer, Reviewer::App);
    let known: Vec<_> = dockets.iter().flat_map(Docket::waivers).collect();
    let mut input = Input {
        head: Some(&case.source.head),
        base: Some(&case.source.base),
        base_tip: case.source.tip.as_ref(),
        waivers: &known,
        ..Input::new(&set.plans, &case.configuration.settings)
    };
    input.gate.unreadable = set.unreadable;
    input.gate.settled_paths = expects_all.then(|| case.change.paths.clone());
    let label = |plan: &PlanInput| match &case.reviewer {
        Reviewer::App => plan.name.clone(),
        Reviewer::Step { name } => name.clone().unwrap_or_default(),
    };
    input.gate.state_labels = set.plans.iter().map(label).collect();
    // Only choices can be refused, and none are made here.
    let run = |input: &Input| analyze(input).map_err(|_| Error::Panic);
    let mut analysis = run(&input)?;
    let is_complete = case.is_settled()
        && !analysis.findings.iter().any(|it| [UNREVIEWABLE, MISSING].contains(&it.rule.name));

    // A merge group's own findings are all later than the waivers of its pull requests.
    let is_pull = case.target.conversation.is_some();
    let planned = |it: &Finding| set.uploaded.get(it.plan.as_ref()?).copied().filter(|_| is_pull);
    let dated: Vec<_> = firm(case, &analysis).into_iter().map(|it| (it, planned(it))).collect();
    dockets.iter_mut().for_each(|docket| docket.record(&dated, is_complete));
    let waivers: Vec<_> = dockets.iter().flat_map(Docket::waivers).collect();
    let is_widened = |it: &Finding| {
        waivers.iter().zip(&known).any(|(new, old)| new.matches(it) != old.matches(it))
    };
    if analysis.findings.iter().any(is_widened) {
        input.waivers = &waivers;
        analysis = run(&input)?;
    }

    let standing = firm(case, &analysis);
    let mut docket = dockets.pop().filter(|_| is_pull);
    if let Some(docket) = &mut docket {
        docket.answer(&standing, case.is_settled(), case.reviewer.name().is_none());
    }
    let review = case.target.conversation.as_ref().map(|conversation| {
        let posted: Vec<_> = conversation.suggestions.iter().map(OwnSuggestion::posted).collect();
        Review::decide(&standing, &case.source.head, &case.change.diff, &posted, is_complete)
    });
    let fails = case.configuration.broken.is_some() || standing.iter().any(|it| it.blocks_merge());
    let state = match (fails, case.is_settled()) {
        (true, _) => State::Fail,
        (false, false) => State::Waiting,
        (false, true) => State::Pass,
    };
    let (review, first_upload) = (review.unwrap_or_default(), set.uploaded.values().min().copied());
    Ok(Judgement { analysis, state, docket, review, first_upload, has_unreadable })
}

fn firm<'a>(case: &Case, analysis: &'a Analysis) -> Vec<&'a Finding> {
    analysis.findings.iter().filter(|finding| is_firm(case, finding)).collect()
}
