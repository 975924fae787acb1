//! The findings in the making, and which of them explains each destroy.

use foldhash::{HashMap, HashSet};
use smol_str::SmolStr;
use stayput_terraform::Address;
use stayput_terraform::plan::Action;

use crate::context::Context;
use crate::fix::Remedy;
use crate::stack::ObjectId;
use crate::{Location, Prose, Rule, Severity};

pub struct Draft<'a> {
    pub rule: &'static Rule,
    pub severity: Severity,
    pub message: String,
    /// The plan that it is filed under.
    pub stack: Option<usize>,
    /// For a finding from the source alone: the module's directory.
    pub directory: Option<String>,
    /// The entries that it explains. Later rules leave those that are destroyed alone.
    pub explains: Vec<ObjectId>,
    /// Replacements that only follow from those.
    pub followers: Vec<ObjectId>,
    /// Anything else that it is about.
    pub mentions: Vec<Address>,
    pub details: Vec<String>,
    pub location: Option<Location>,
    pub remedy: Option<Remedy<'a>>,
}

pub struct Ledger<'a> {
    pub drafts: Vec<Draft<'a>>,
    owners: HashMap<ObjectId, usize>,
    /// By cause: the replacements that have no other kind of cause.
    followers: HashMap<ObjectId, Vec<ObjectId>>,
}

impl Draft<'_> {
    pub fn new(rule: &'static Rule, severity: Severity, message: String) -> Self {
        Draft {
            rule,
            severity,
            message,
            stack: None,
            directory: None,
            explains: Vec::new(),
            followers: Vec::new(),
            mentions: Vec::new(),
            details: Vec::new(),
            location: None,
            remedy: None,
        }
    }

    /// A finding about entries of a plan, filed under the first one's, at the block of `shown`.
    pub fn about(self, context: &Context, explains: Vec<ObjectId>, shown: ObjectId) -> Self {
        let location = context.stacks[shown.stack].locate(context.target(shown));
        Draft { stack: Some(explains.first().unwrap_or(&shown).stack), explains, location, ..self }
    }

    pub fn in_source(
        self,
        directory: &str,
        mentions: Vec<Address>,
        location: Option<Location>,
    ) -> Self {
        Draft { directory: Some(directory.to_owned()), mentions, location, ..self }
    }
}

impl<'a> Ledger<'a> {
    pub fn new(context: &Context) -> Self {
        let mut followers: HashMap<_, Vec<_>> = HashMap::default();
        for (&id, cause) in context.causes.iter().filter(|(_, cause)| cause.is_only) {
            cause.objects.iter().for_each(|&cause| followers.entry(cause).or_default().push(id));
        }
        Ledger { drafts: Vec::new(), owners: HashMap::default(), followers }
    }

    pub fn is_explained(&self, id: ObjectId) -> bool {
        self.owners.contains_key(&id)
    }

    /// The destroys and replacements that no earlier rule has explained.
    pub fn open_losses(&self, context: &Context) -> Vec<ObjectId> {
        let losses = context
            .objects()
            .filter(|(id, change)| change.action.destroys() && !self.is_explained(*id));
        losses.map(|(id, _)| id).collect()
    }

    /// Those of them that are plain deletes, and that no `removed` block asks for.
    pub fn open_deletes(&self, context: &Context) -> Vec<ObjectId> {
        let mut deletes = self.open_losses(context);
        deletes.retain(|id| {
            context.change(*id).action == Action::Delete && !context.acknowledged.contains(id)
        });
        deletes
    }

    /// The labels in the source that a block, or a finding so far, already speaks for.
    pub fn accounted_for(&self, context: &Context) -> HashSet<SmolStr> {
        let mut labels = context.accounted_for().clone();
        let in_source = self.drafts.iter().filter(|draft| draft.directory.is_some());
        labels.extend(in_source.flat_map(|draft| &draft.mentions).map(|it| it.label().into()));
        labels
    }

    pub fn file(&mut self, draft: Draft<'a>) {
        self.claim(&draft.explains);
        self.drafts.push(draft);
    }

    /// Lets the next draft own entries that it does not list, such as the candidates of a tie.
    pub fn claim(&mut self, ids: &[ObjectId]) {
        let next = self.drafts.len();
        ids.iter().for_each(|&id| _ = self.owners.entry(id).or_insert(next));
    }

    /// Gives each replacement whose causes are all explained to the last finding that explains one.
    pub fn adopt_followers(&mut self, context: &Context) {
        let mut pending: Vec<_> =
            self.followers.keys().copied().filter(|&cause| self.is_explained(cause)).collect();
        pending.sort_unstable();
        while let Some(cause) = pending.pop() {
            for follower in self.followers.remove(&cause).unwrap_or_default() {
                let owners = context.causes[&follower]
                    .objects
                    .iter()
                    .map(|cause| self.owners.get(cause).copied());
                let Some(owner) =
                    owners.collect::<Option<Vec<_>>>().and_then(|it| it.into_iter().max())
                else {
                    continue;
                };
                // A displaced object has a finding of its own.
                if self.is_explained(follower)
                    || context.pair_of(follower).is_some()
                    || context.is_paired_new(follower)
                {
                    continue;
                }
                let draft = &mut self.drafts[owner];
                draft.severity = draft.severity.max(context.gravity(follower));
                draft.followers.push(follower);
                self.owners.insert(follower, owner);
                pending.push(follower);
            }
        }
    }
}

/// Marks a name as code in a message.
pub fn code(name: impl std::fmt::Display) -> impl std::fmt::Display {
    Prose::code(name)
}
