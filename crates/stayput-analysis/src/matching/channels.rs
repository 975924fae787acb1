//! What the old objects' values show of their references, for each kind of reference that a new one has.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashMap;
use smol_str::SmolStr;
use stayput_terraform::plan::Action;

use super::mentions::{Handles, Mention, Search};
use super::population::{Node, Population};
use crate::providers::handles::{LOOSE, UNIQUE, is_generated, ownership_rank};

/// The old objects' mentions along one attribute of one type, towards one attribute of another.
#[derive(Default)]
pub struct Channel {
    pub parents: HashMap<usize, Vec<Mention>>,
    pub children: HashMap<usize, Vec<usize>>,
    /// A mention can be too short to find.
    pub is_blind: bool,
    pub parent_kinds: BTreeSet<usize>,
    /// For a child whose value has keys: its parents under each.
    pub keyed: HashMap<usize, HashMap<u64, Vec<Mention>>>,
}

/// The values by which old objects are looked for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Target {
    /// The IDs of objects of any type.
    Any,
    /// The IDs and names of one type.
    Usual(usize),
    Attribute(usize, SmolStr),
    /// What is made for each object of one type, such as a key's text.
    Generated(usize),
}

pub struct Channels<'c, 'a> {
    population: &'c Population<'a>,
    pub all: Vec<Channel>,
    /// By the children's type and attribute, and the target.
    numbers: HashMap<(usize, u16, Target), usize>,
    handles: HashMap<Target, Rc<Handles>>,
}

impl Target {
    pub fn of(kind: usize, attribute: Option<SmolStr>) -> Target {
        attribute.map_or(Target::Usual(kind), |name| Target::Attribute(kind, name))
    }
}

impl<'c, 'a> Channels<'c, 'a> {
    pub fn new(population: &'c Population<'a>) -> Self {
        let (numbers, handles) = Default::default();
        Channels { population, all: Vec::new(), numbers, handles }
    }

    pub fn number(&mut self, kind: usize, attribute: u16, target: Target) -> usize {
        let key = (kind, attribute, target);
        if let Some(&known) = self.numbers.get(&key) {
            return known;
        }
        let mut channel = self.build(kind, attribute, &key.2);
        // A plan does not say which attribute follows a computed index.
        if let Target::Usual(parent) = key.2
            && channel.parents.is_empty()
        {
            channel = self.build(kind, attribute, &Target::Generated(parent));
        }
        self.all.push(channel);
        self.numbers.insert(key, self.all.len() - 1);
        self.all.len() - 1
    }

    /// The target's own, and then the usual ones.
    pub fn handles(&mut self, target: &Target) -> [Rc<Handles>; 2] {
        let usual = match *target {
            Target::Attribute(kind, _) => Target::Usual(kind),
            _ => target.clone(),
        };
        [target.clone(), usual].map(|target| {
            let collect = |target: &Target| Rc::new(collect(self.population, target));
            self.handles.entry(target).or_insert_with_key(collect).clone()
        })
    }

    fn build(&mut self, kind: usize, attribute: u16, target: &Target) -> Channel {
        let handles = self.handles(target);
        let Population { kinds, olds, .. } = self.population;
        let kind = &kinds[kind];
        let mut channel = Channel { is_blind: handles[0].has_short(), ..Channel::default() };
        for &child in &kind.olds {
            let Node { id, values, .. } = &olds[child];
            let Some(value) = values.get(kind.attribute(attribute).name) else { continue };
            let search = Search { handles: &handles, stack: id.stack, spelling: kind.spelling };
            let mut found = search.all(value);
            found.retain(|mention| olds[mention.parent].id != *id);
            if found.is_empty() {
                continue;
            }
            for mention in &found {
                channel.children.entry(mention.parent).or_default().push(child);
            }
            let holders = found.iter().map(|mention| olds[mention.parent].kind);
            channel.parent_kinds.extend(holders.min_by_key(|&it| ownership_rank(kinds[it].name)));
            if value.expose().is_none_or(|it| it.starts_with(['{', '['])) {
                channel.keyed.insert(child, search.by_key(value));
            }
            channel.parents.insert(child, found);
        }
        channel
    }
}

fn collect(population: &Population, target: &Target) -> Handles {
    let Population { kinds, olds, .. } = population;
    let (kind, names) = match target {
        Target::Any => (None, UNIQUE.to_vec()),
        Target::Usual(kind) => (Some(kind), [&UNIQUE[..], &LOOSE].concat()),
        Target::Attribute(kind, name) => (Some(kind), vec![name.as_str()]),
        Target::Generated(kind) => {
            let unknown =
                kinds[*kind].attributes.iter().filter(|it| !it.is_known && is_generated(it.name));
            (Some(kind), unknown.map(|it| it.name).collect())
        }
    };
    let holders = match kind {
        Some(&kind) => kinds[kind].olds.clone(),
        None => (0..olds.len()).filter(|&old| olds[old].change.action != Action::Update).collect(),
    };
    let mut handles = Handles::default();
    for old in holders {
        let Node { id, values, kind, .. } = &olds[old];
        for text in names.iter().filter_map(|name| values.get(name)).flat_map(|it| it.texts()) {
            handles.insert(id.stack, &kinds[*kind].spelling.fold(text), old);
        }
    }
    handles
}
