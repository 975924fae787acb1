//! Blocks that Terraform accepts, and that a plan shows to miss their objects.

use foldhash::{HashMap, HashSet};
use stayput_terraform::config::Block;
use stayput_terraform::plan::Reason;
use stayput_terraform::{Address, Key, Step};

use super::RULE;
use crate::context::Context;
use crate::fix::{Remedy, Title};
use crate::history::Written;
use crate::ledger::{Draft, Ledger, code};
use crate::matching::Pair;
use crate::model::Statement;
use crate::stack::{ObjectId, Stack};
use crate::words::{agree, evidence, grouped, subject};
use crate::{Location, Severity};

/// A destroy and the block to blame, where the source is at hand.
struct Miss<'c, 'a> {
    id: ObjectId,
    block: Option<&'c Written<'a>>,
    /// The block moves the object, but to nowhere. Otherwise it matches nothing.
    strands: bool,
}

pub fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let deletes = ledger.open_deletes(context);
    let idle = std::cell::LazyCell::new(|| idle_blocks(context));
    for deletes in deletes.chunk_by(|a, b| a.stack == b.stack) {
        let (stack, history) =
            (&context.stacks[deletes[0].stack], &context.histories[deletes[0].stack]);
        let declared = std::cell::LazyCell::new(|| declared_paths(stack));
        let mut by_end: HashMap<Step, Vec<&Written>> = HashMap::default();
        for written in history.moved.iter().filter(|it| it.is_added && idle.contains(&it.place())) {
            let Some(end) = written.statement.to.last() else { continue };
            by_end.entry(end.clone()).or_default().push(written);
            by_end
                .entry(end.without_key())
                .or_default()
                .extend(end.key.is_some().then_some(written));
        }
        let misses = deletes.iter().filter_map(|&id| {
            let change = context.change(id);
            if change.previous_address.is_some() && stack.head.is_none() {
                let is_stranded = matches!(
                    change.reason,
                    Some(Reason::NoMoveTarget | Reason::NoModule | Reason::WrongRepetition)
                );
                return is_stranded.then_some(Miss { id, block: None, strands: true });
            }
            let last =
                history.route(stack, id).and_then(<[usize]>::last).map(|&at| &history.moved[at]);
            if let Some(written) = last.filter(|it| {
                it.is_added && leads_nowhere(stack, &it.statement, &change.address, &declared)
            }) {
                return Some(Miss { id, block: Some(written), strands: true });
            }
            let pair = context
                .pair_of(id)
                .filter(|pair| !by_end.is_empty() && pair.new.stack == id.stack)?;
            let target = context.target(pair.new);
            let ends = target.iter().cloned().chain(target.iter().map(Step::without_key));
            let mut aimed =
                ends.filter_map(|end| by_end.get(&end)).flat_map(|blocks| blocks.iter().take(8));
            let written = aimed.find(|written| was_meant_for(written, &change.address, target))?;
            // A block that does match was written after the plan was made.
            let matches = |it: &Written| {
                [change.stored_address(), &change.address]
                    .iter()
                    .any(|at| it.statement.moves(at).is_some())
            };
            let mut other_callers = history.moved.iter().filter(|it| it.place() == written.place());
            (!matches(written) && !other_callers.any(matches)).then_some(())?;
            Some(Miss { id, block: Some(written), strands: false })
        });
        let misses: Vec<_> = misses.collect();
        for group in
            grouped(misses, |miss| (miss.block.is_some(), context.address(miss.id).block()))
        {
            ledger.file(report(context, &group));
        }
        blocked_moves(context, deletes, ledger);
        super::removals::check(context, deletes, ledger);
    }
}

/// Terraform only warns where the state already has an object at `to`, and destroys the one at `from`.
fn blocked_moves<'a>(context: &Context<'a>, deletes: &[ObjectId], ledger: &mut Ledger<'a>) {
    let stack = &context.stacks[deletes[0].stack];
    let mut by_start: HashMap<&Step, Vec<&Written>> = HashMap::default();
    for written in context.histories[stack.index].moved.iter().filter(|it| it.is_added) {
        written.statement.from.last().inspect(|&it| by_start.entry(it).or_default().push(written));
    }
    let blocked = deletes.iter().filter(|_| !by_start.is_empty()).filter_map(|&id| {
        let change = Some(context.change(id)).filter(|it| it.previous_address.is_none())?;
        (!ledger.is_explained(id) && context.pair_of(id).is_none()).then_some(())?;
        let starts = change.address.iter().flat_map(|step| [step.clone(), step.without_key()]);
        starts.filter_map(|start| by_start.get(&start)).flatten().find_map(|written| {
            let occupant = stack.at(&written.statement.moves(&change.address)?)?;
            context.change(occupant).is_stored().then_some((id, *written, occupant))
        })
    });
    for group in grouped(blocked, |(_, written, _)| written.place()) {
        let (ids, (first, written, occupant)) =
            (Vec::from_iter(group.iter().map(|it| it.0)), group[0]);
        let message = format!(
            "A `moved` block takes {} to {}, which another object has, so {} destroyed",
            subject(context, &ids),
            code(context.target(occupant)),
            agree(ids.len(), "it is", "they are"),
        );
        let draft = Draft::new(&RULE, Severity::Error, message).about(context, ids, first);
        ledger.file(Draft { location: Some(Location::of(written.block)), ..draft });
    }
}

fn report<'a>(context: &Context<'a>, misses: &[Miss<'_, 'a>]) -> Draft<'a> {
    let ids: Vec<_> = misses.iter().map(|miss| miss.id).collect();
    let pairs: Vec<&Pair> = ids
        .iter()
        .filter_map(|&id| context.pair_of(id))
        .filter(|it| it.new.stack == it.old.stack)
        .collect();
    let (first, subject, it_is) =
        (&misses[0], subject(context, &ids), agree(ids.len(), "it is", "they are"));
    let message = match first.block {
        Some(written) if !first.strands => {
            format!(
                "A `moved` block names {} and misses {subject}, so {it_is} destroyed",
                code(&written.statement.from)
            )
        }
        _ => format!(
            "A `moved` block takes {subject} to {}, which is not declared, so {it_is} destroyed",
            code(context.target(first.id))
        ),
    };
    let mut replaces: Vec<&Block> =
        misses.iter().filter_map(|miss| Some(miss.block?.block)).collect();
    replaces.dedup_by(|a, b| std::ptr::eq(*a, *b));
    let remedy = Remedy {
        title: Title::Text("correct the `moved` block".into()),
        corrects: true,
        replaces,
        ..context.moves(&pairs)
    };
    let explains = ids.iter().copied().chain(pairs.iter().map(|pair| pair.new)).collect();
    let draft = Draft::new(&RULE, Severity::Error, message).about(context, explains, first.id);
    Draft {
        details: evidence(context, &pairs),
        location: first.block.map(|written| Location::of(written.block)),
        remedy: (!pairs.is_empty()).then_some(remedy),
        ..draft
    }
}

/// The added blocks that move nothing in any state.
fn idle_blocks(context: &Context) -> HashSet<*const Block> {
    let mut idle: HashSet<_> =
        context.histories.iter().flat_map(|it| &it.moved).map(Written::place).collect();
    for (id, _) in context.objects().filter(|(_, change)| change.previous_address.is_some()) {
        let history = &context.histories[id.stack];
        history
            .route(&context.stacks[id.stack], id)
            .into_iter()
            .flatten()
            .for_each(|&at| _ = idle.remove(&history.moved[at].place()));
    }
    idle
}

/// For each module instance and label, the keys that the head declares.
type Paths<'a> = HashMap<(&'a [Step], &'a str), HashSet<Option<&'a Key>>>;

fn declared_paths<'a>(stack: &Stack<'a>) -> Paths<'a> {
    let mut paths = Paths::default();
    for (_, change) in stack.objects().filter(|(_, change)| change.action.is_declared()) {
        for (depth, step) in change.address.iter().enumerate() {
            paths
                .entry((&change.address[..depth], &step.label))
                .or_default()
                .insert(step.key.as_ref());
        }
    }
    paths
}

/// Whether the part of an address that the block wrote is the part that is not declared.
fn leads_nowhere<'a>(
    stack: &Stack,
    statement: &Statement,
    landed: &'a Address,
    declared: &Paths<'a>,
) -> bool {
    let written = statement.module.len()..statement.module.len() + statement.to.len();
    let keeps_keys = statement.from.key().or(statement.to.key()).is_none();
    for (depth, step) in landed.iter().enumerate().take(written.end) {
        let kind = |key: Option<&Key>| key.map(std::mem::discriminant);
        let is_wrong = match declared.get(&(&landed[..depth], &step.label)) {
            Some(keys) if keys.contains(&step.key.as_ref()) => continue,
            // A rename keeps each key, and is not to blame for one that has gone.
            Some(keys) if keeps_keys && depth + 1 == written.end => {
                keys.iter().take(1).all(|&it| kind(it) != kind(step.key.as_ref()))
            }
            Some(_) => true,
            None => stack.declares(&landed[..=depth]) == Some(false),
        };
        return is_wrong && written.contains(&depth);
    }
    false
}

/// Whether an idle block leads to where this object belongs, or would but for its keys or its module.
fn was_meant_for(written: &Written, at: &Address, target: &Address) -> bool {
    let Statement { module, from, to } = written.statement.clone();
    let kinds = |steps: &[Step]| {
        steps.iter().map(|it| it.key.as_ref().map(std::mem::discriminant)).collect::<Vec<_>>()
    };
    let has_other_keys = written.from_block().contains_block(at)
        && written.to_block().contains_block(target)
        && kinds(&from) != kinds(&at[module.len()..][..from.len()]);
    let names =
        |address: &Address, end: &Address| address.iter().any(|step| step.label == end.label());
    let is_misplaced = !written.from_block().contains_block(at)
        && names(at, &from)
        && !written.to_block().contains_block(target)
        && names(target, &to);
    has_other_keys
        || is_misplaced
        || Statement { module, from: to, to: from }.moves(target).is_some()
}
