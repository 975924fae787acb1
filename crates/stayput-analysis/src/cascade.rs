//! Which replacements only follow from another change in the plan.

use foldhash::{HashMap, HashSet};
use stayput_terraform::plan::{Action, Change, Reason};

use crate::eval::{Evaluator, Origin};
use crate::providers::handles;
use crate::stack::{ObjectId, Stack};

/// An argument that draws on more objects than this has no one cause worth naming.
const MAX_CAUSES: usize = 64;

#[derive(Default)]
pub struct Cause {
    /// The creates, destroys and replacements that make the forcing attributes unknown, or the triggers.
    pub objects: Vec<ObjectId>,
    /// A data source that is read only during the apply, and so makes them unknown.
    pub deferred_read: Option<ObjectId>,
    /// Nothing else would force the replacement.
    pub is_only: bool,
}

pub fn causes<'a>(stack: &'a Stack<'a>) -> HashMap<ObjectId, Cause> {
    let mut tracer = None;
    let replaced =
        stack.objects().filter(|(_, change)| matches!(change.action, Action::Replace { .. }));
    replaced
        .map(|(id, change)| {
            (id, tracer.get_or_insert_with(|| Tracer::new(stack)).cause(id, change))
        })
        .collect()
}

struct Tracer<'a> {
    stack: &'a Stack<'a>,
    evaluator: Evaluator<'a>,
    /// The destroyed objects by their IDs, for references that cannot be followed.
    destroyed: HashMap<&'a str, ObjectId>,
}

impl<'a> Tracer<'a> {
    fn new(stack: &'a Stack<'a>) -> Self {
        let mut destroyed = HashMap::default();
        for (id, change) in stack.objects().filter(|(_, change)| change.action.destroys()) {
            let before = change.before();
            for handle in handles::UNIQUE.iter().filter_map(|name| before.expose_member(name)) {
                let rank = |id: &ObjectId| {
                    handles::ownership_rank(stack.plan.changes[id.change].address.kind())
                };
                let holder = destroyed.entry(handle).or_insert(id);
                *holder = std::cmp::min_by_key(*holder, id, rank);
            }
        }
        Tracer { stack, evaluator: Evaluator::for_plan(stack), destroyed }
    }

    fn cause(&mut self, id: ObjectId, change: &'a Change<'a>) -> Cause {
        let mut cause = Cause {
            is_only: !matches!(change.reason, Some(Reason::Tainted | Reason::Requested)),
            ..Cause::default()
        };
        if change.reason == Some(Reason::Triggered) {
            let block = self.stack.head.as_ref().and_then(|head| head.block(&change.address));
            let triggers = block.and_then(|block| block.lifecycle("replace_triggered_by"));
            let origin = triggers
                .and_then(|triggers| self.evaluator.objects_in(&change.address, &triggers.expr));
            let changed = origin
                .into_iter()
                .flatten()
                .filter(|&it| self.stack.plan.changes[it].action != Action::NoOp);
            cause.objects.extend(changed.take(MAX_CAUSES).map(|it| self.stack.id(it)));
        }
        for name in change.forcing_attributes() {
            let known = cause.objects.len();
            if change.has_unknown_forcing_value(&name) {
                let origin = self.evaluator.origin_of(&change.address, &name).unwrap_or_default();
                self.follow(&origin, &mut cause, &mut HashSet::default());
                if cause.objects.len() == known {
                    let texts = change.before().get(&name).into_iter().flat_map(|it| it.texts());
                    cause.objects.extend(
                        texts.filter_map(|it| self.destroyed.get(it)).filter(|it| **it != id),
                    );
                }
            }
            cause.is_only &= cause.objects.len() > known;
        }
        cause.objects.retain(|&other| other != id);
        cause.objects.sort_unstable();
        cause.objects.dedup();
        cause.is_only &= !cause.objects.is_empty();
        cause
    }

    /// Steps through deferred reads and updates, which only hand an unknown value on.
    fn follow(&mut self, origin: &Origin, cause: &mut Cause, seen: &mut HashSet<usize>) {
        for &target in origin.links.iter().flat_map(|link| link.targets.iter().take(MAX_CAUSES)) {
            let (id, change) = (self.stack.id(target), &self.stack.plan.changes[target]);
            match change.action {
                _ if seen.len() >= MAX_CAUSES || !seen.insert(target) => {}
                Action::Create | Action::Replace { .. } => cause.objects.push(id),
                Action::Read | Action::Update => {
                    cause.deferred_read =
                        cause.deferred_read.or((change.action == Action::Read).then_some(id));
                    let arguments =
                        self.evaluator.origin_of_arguments(&change.address).unwrap_or_default();
                    self.follow(&arguments, cause, seen);
                }
                _ => {}
            }
        }
    }
}
