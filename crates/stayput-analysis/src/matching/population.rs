//! The two sides of the matching, grouped by resource type.

use std::borrow::Cow;
use std::cell::OnceCell;

use foldhash::HashMap;
use stayput_terraform::plan::{Action, Change};
use stayput_terraform::{Address, Value};

use super::id_parts::IdParts;
use super::postings::Postings;
use super::profile::{self, Leaf};
use crate::Settings;
use crate::providers::equivalents;
use crate::providers::normalise::Spelling;
use crate::providers::roles::{Role, Roles};
use crate::stack::{ObjectId, Stack};

#[derive(Clone, Copy)]
pub enum Entry {
    Going(ObjectId),
    Coming(ObjectId),
    /// It is updated or replaced, and its two sides may belong to different objects.
    Doubtful(ObjectId),
    /// A pair that is given, and takes part only as a parent or a referrer.
    Settled(ObjectId, ObjectId),
}

#[derive(Default)]
pub struct Population<'a> {
    pub stacks: &'a [Stack<'a>],
    pub kinds: Vec<Kind<'a>>,
    pub olds: Vec<Node<'a>>,
    pub news: Vec<Node<'a>>,
    pub settled: Vec<(usize, usize)>,
    pub new_by_id: HashMap<ObjectId, usize>,
    /// An old object has a node for its own type and for each that it can become.
    pub olds_by_id: HashMap<ObjectId, std::ops::Range<usize>>,
}

pub struct Node<'a> {
    pub id: ObjectId,
    pub change: &'a Change<'a>,
    pub address: &'a Address,
    pub kind: usize,
    /// Owned where the values are converted from another type.
    pub values: Cow<'a, Value<'a>>,
    pub is_open: bool,
    pub leaves: Vec<Leaf>,
}

#[derive(Default)]
pub struct Kind<'a> {
    pub name: &'a str,
    pub spelling: Spelling,
    pub attributes: Vec<Attribute<'a>>,
    pub attribute_ids: HashMap<&'a str, u16>,
    /// The user has named attributes to ignore, and so has said that the rest decide.
    pub has_ignored: bool,
    pub id_parts: IdParts<'a>,
    pub olds: Vec<usize>,
    /// The nodes that are still to be paired.
    pub open: [Vec<usize>; 2],
    postings: OnceCell<Postings>,
    /// How many of the objects that the plan leaves alone hold each value.
    staying: OnceCell<HashMap<u64, usize>>,
}

pub struct Attribute<'a> {
    pub name: &'a str,
    pub role: Role,
    /// Some new object knows its value. Old values of other attributes have nothing to be compared with.
    pub is_known: bool,
    pub holds_id_part: bool,
}

pub const OLD: usize = 0;
pub const NEW: usize = 1;

impl<'a> Population<'a> {
    pub fn new(stacks: &'a [Stack<'a>], entries: &[Entry], settings: &Settings) -> Self {
        let mut population = Population { stacks, ..Population::default() };
        let mut kind_ids = HashMap::default();
        for entry in entries {
            if let Entry::Going(id) | Entry::Doubtful(id) = *entry {
                let change = population.change(id);
                let kind = population.kind(change.address.kind(), &mut kind_ids);
                population.kinds[kind].id_parts.learn(change.address.kind(), change.before());
            }
        }
        for entry in entries {
            match *entry {
                Entry::Coming(id) | Entry::Doubtful(id) => {
                    population.add_new(id, true, &mut kind_ids, settings)
                }
                Entry::Settled(_, id) => population.add_new(id, false, &mut kind_ids, settings),
                Entry::Going(_) => {}
            }
        }
        let mut successors = HashMap::default();
        for entry in entries {
            let (id, is_open) = match *entry {
                Entry::Going(id) | Entry::Doubtful(id) => (id, true),
                Entry::Settled(id, new) => {
                    population.settled.push((population.olds.len(), population.new_by_id[&new]));
                    (id, false)
                }
                Entry::Coming(_) => continue,
            };
            let (first, change) = (population.olds.len(), population.change(id));
            let name = change.address.kind();
            let kind = population.kind(name, &mut kind_ids);
            population.add_old(id, kind, Cow::Borrowed(change.before()), is_open);
            if matches!(entry, Entry::Going(_)) {
                for successor in
                    &*successors.entry(name).or_insert_with(|| equivalents::successors(name))
                {
                    let Some(&kind) = kind_ids.get(&**successor) else { continue };
                    for values in equivalents::translate(name, successor, change.before()) {
                        population.add_old(id, kind, Cow::Owned(values), true);
                    }
                }
            }
            population.olds_by_id.insert(id, first..population.olds.len());
        }
        population
    }

    pub fn stack(&self, id: ObjectId) -> &'a Stack<'a> {
        &self.stacks[id.stack - self.stacks[0].index]
    }

    pub fn change(&self, id: ObjectId) -> &'a Change<'a> {
        &self.stack(id).plan.changes[id.change]
    }

    fn kind(&mut self, name: &'a str, ids: &mut HashMap<&'a str, usize>) -> usize {
        *ids.entry(name).or_insert_with(|| {
            self.kinds.push(Kind { name, spelling: Spelling::of(name), ..Kind::default() });
            self.kinds.len() - 1
        })
    }

    fn add_new(
        &mut self,
        id: ObjectId,
        is_open: bool,
        ids: &mut HashMap<&'a str, usize>,
        settings: &Settings,
    ) {
        let change = self.change(id);
        let (kind_id, values) = (self.kind(change.address.kind(), ids), change.after());
        // An update keeps what the provider computed, which says where the object is, not which it is.
        let configured = (is_open && change.action == Action::Update)
            .then(|| self.stack(id).plan.configuration().block(&change.address))
            .flatten();
        let is_carried =
            |name: &str| configured.is_some_and(|block| block.body.get(name).is_none());
        let kind = &mut self.kinds[kind_id];
        let mut leaves = Vec::new();
        for (position, (name, value)) in values.members().iter().enumerate() {
            let Some(attribute) = kind.intern(position, name, values, settings) else { continue };
            if is_open {
                let value = if is_carried(name) { &Value::Unknown } else { value };
                kind.attributes[usize::from(attribute)].is_known |= *value != Value::Unknown;
                profile::flatten(kind, attribute, value, &mut leaves);
            }
        }
        if is_open {
            kind.open[NEW].push(self.news.len());
        }
        self.new_by_id.insert(id, self.news.len());
        let (values, leaves) = (Cow::Borrowed(values), profile::finish(leaves));
        self.news.push(Node {
            id,
            change,
            address: &change.address,
            kind: kind_id,
            values,
            is_open,
            leaves,
        });
    }

    fn add_old(&mut self, id: ObjectId, kind_id: usize, values: Cow<'a, Value<'a>>, is_open: bool) {
        let (change, kind) = (self.change(id), &mut self.kinds[kind_id]);
        let leaves = if is_open { kind.known_leaves(&values) } else { Vec::new() };
        kind.olds.push(self.olds.len());
        if is_open {
            kind.open[OLD].push(self.olds.len());
        }
        self.olds.push(Node {
            id,
            change,
            address: change.stored_address(),
            kind: kind_id,
            values,
            is_open,
            leaves,
        });
    }

    /// The open nodes of one side that hold a value.
    pub fn holders(
        &self,
        kind: usize,
        side: usize,
        value: u64,
    ) -> impl ExactSizeIterator<Item = usize> {
        self.postings(kind).holders(side, value)
    }

    /// How many objects of a type share a value: on the fuller side, and among those that stay.
    pub fn sharers(&self, kind: usize, value: u64) -> i32 {
        let staying = self.kinds[kind].staying.get_or_init(|| {
            let kind = &self.kinds[kind];
            let changes = self.stacks.iter().flat_map(Stack::objects).map(|(_, change)| change);
            let mut counts = HashMap::default();
            for change in
                changes.filter(|it| it.action == Action::NoOp && it.address.kind() == kind.name)
            {
                for leaf in kind.known_leaves(change.before()) {
                    *counts.entry(leaf.value).or_default() += 1;
                }
            }
            counts
        });
        let moving = self.postings(kind).most_holders(value).max(1);
        i32::try_from(moving + staying.get(&value).unwrap_or(&0)).unwrap_or(i32::MAX)
    }

    fn postings(&self, kind: usize) -> &Postings {
        let Kind { postings, open, .. } = &self.kinds[kind];
        postings.get_or_init(|| Postings::new([&self.olds, &self.news], open))
    }
}

impl<'a> Kind<'a> {
    /// The attribute's number, unless it is ignored. Objects of one type mostly list them in one order.
    fn intern(
        &mut self,
        position: usize,
        name: &'a str,
        values: &Value,
        settings: &Settings,
    ) -> Option<u16> {
        let id = match self.attributes.get(position) {
            Some(expected) if expected.name == name => u16::try_from(position).ok()?,
            _ if let Some(&id) = self.attribute_ids.get(name) => id,
            _ => {
                let id = u16::try_from(self.attributes.len()).ok()?;
                let is_named = values.get("name").is_some_and(|name| name.expose().is_some());
                let is_ignored = settings.ignores(self.name, name);
                self.has_ignored |= is_ignored;
                let role = match is_ignored {
                    true => Role::Ignored,
                    false => Roles::of(self.name, is_named).role(name),
                };
                let holds_id_part = self.id_parts.lie_within(name);
                self.attributes.push(Attribute { name, role, is_known: false, holds_id_part });
                self.attribute_ids.insert(name, id);
                id
            }
        };
        (self.attribute(id).role != Role::Ignored).then_some(id)
    }

    pub fn attribute(&self, id: u16) -> &Attribute<'a> {
        &self.attributes[usize::from(id)]
    }

    fn known_leaves(&self, values: &Value) -> Vec<Leaf> {
        let mut leaves = Vec::new();
        for (name, value) in values.members().iter().filter(|(_, value)| !value.is_empty()) {
            if let Some(&id) =
                self.attribute_ids.get(&**name).filter(|&&id| self.attribute(id).is_known)
            {
                profile::flatten(self, id, value, &mut leaves);
            }
        }
        profile::finish(leaves)
    }
}

impl Node<'_> {
    pub fn is_converted(&self) -> bool {
        matches!(self.values, Cow::Owned(_))
    }

    /// Whether the plan has an object at this address both before and after.
    pub fn is_occupied(&self) -> bool {
        matches!(self.change.action, Action::Update | Action::Replace { .. })
    }

    pub fn is_named(&self) -> bool {
        self.leaves.iter().any(|leaf| leaf.role == Role::Name && leaf.is_set())
    }
}
