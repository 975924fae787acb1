//! What the addresses say: the module renames and key mappings that other pairs have established,
//! and the names and keys that a refactor keeps.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};

use foldhash::{HashMap, HashSet};
use stayput_terraform::{Address, Key, Step};

use super::Reason;
use super::candidates::FEW;
use super::comparison::Comparison;
use super::evidence::Circumstances;
use super::population::{NEW, Node, OLD, Population};
use super::weights::*;
use crate::hash;

/// Names that say nothing about which object is meant.
const GENERIC: [&str; 5] = ["this", "main", "default", "self", "example"];

#[derive(Default)]
pub struct Pattern {
    /// Hashes of established facts, each about an old and a new address.
    learned: HashSet<u64>,
    /// For a new module or key, the old ones that have become it.
    came_from: HashMap<u64, Vec<u64>>,
    /// The old keys that have become any other.
    mapped_keys: HashSet<u64>,
    /// The old and new modules between which objects get new labels.
    relabelling: HashSet<(u64, u64)>,
    census: OnceCell<Census>,
    /// The open old nodes by type and by each feature of their address.
    by_feature: OnceCell<HashMap<(usize, u64), Vec<usize>>>,
}

/// For each side.
struct Census {
    /// The module instances and keys that hold a named object.
    named_company: [HashSet<u64>; 2],
    /// How many open instances each resource has.
    instances: [HashMap<u64, usize>; 2],
}

impl Pattern {
    /// Starts from the moves that the plans make already.
    pub fn new(population: &Population) -> Self {
        let mut pattern = Pattern::default();
        for (id, change) in population.stacks.iter().flat_map(|stack| stack.objects()) {
            if let Some(previous) = change
                .previous_address
                .as_ref()
                .filter(|_| !population.olds_by_id.contains_key(&id))
            {
                pattern.learn_addresses((id.stack, previous), (id.stack, &change.address));
            }
        }
        pattern
    }

    pub fn learn(&mut self, old: &Node, new: &Node, is_relabelled: bool) {
        self.learn_addresses(site(old), site(new));
        if is_relabelled && module(site(old)) != module(site(new)) {
            self.relabelling.insert((module(site(old)), module(site(new))));
        }
    }

    /// Whether others got new labels on their way between the same two modules.
    pub fn relabels(&self, population: &Population, old: usize, new: usize) -> bool {
        let ends = [&population.olds[old], &population.news[new]].map(|it| module(site(it)));
        self.relabelling.contains(&ends.into())
    }

    fn learn_addresses(&mut self, old: Site, new: Site) {
        self.learned.extend([mapping(old, new), hash::of((company(old), company(new)))]);
        for (from, to) in [(module(old), module(new)), (keys(old), keys(new))] {
            if self.learned.insert(hash::of((from, to))) {
                self.came_from.entry(to).or_default().push(from);
            }
        }
        self.mapped_keys.insert(keys(old));
    }

    pub fn weigh(
        &self,
        population: &Population,
        (old, new): (usize, usize),
        comparison: &Comparison,
        circumstances: &mut Circumstances,
    ) {
        // There a label still tells rivals apart, but is no longer a reason to doubt.
        if comparison.label_penalty < 0 && self.relabels(population, old, new) {
            let excused = IDENTICAL - comparison.label_penalty;
            circumstances.score += excused;
            circumstances.tie_break -= excused;
        }
        let (old, new) = (site(&population.olds[old]), site(&population.news[new]));
        let (from, to) = (old.1, new.1);
        let census = self.census.get_or_init(|| Census::of(population));
        let knows = |feature: fn(Site) -> u64| {
            self.learned.contains(&hash::of((feature(old), feature(new))))
        };
        let instances = [(OLD, old), (NEW, new)]
            .map(|(side, site)| census.instances[side].get(&resource(site)).copied());
        let has_keys = from.has_keys() && to.has_keys();

        let is_mapped_otherwise = has_keys && !knows(keys) && self.mapped_keys.contains(&keys(old));
        let established = [
            (self.learned.contains(&mapping(old, new)) && !is_mapped_otherwise, SAME_MAPPING),
            (has_keys && knows(keys), SAME_KEY_MAPPING),
            (
                from.len() > 1 && to.len() > 1 && from.parent() != to.parent() && knows(module),
                SAME_MODULE_MAPPING,
            ),
        ];
        match established.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<i32>()
        {
            0 => {}
            weight => circumstances.suggest(weight.min(ENOUGH), Reason::Pattern),
        }
        if is_mapped_otherwise {
            circumstances.tie_break += OTHER_KEY_MAPPING;
        }

        let same_keys = has_keys
            && !is_mapped_otherwise
            && spelled_keys(from).eq(spelled_keys(to))
            && instances[OLD] > Some(1);
        let switched = |(a, b): (&Step, &Step)| {
            a.key.as_ref().map(std::mem::discriminant) != b.key.as_ref().map(std::mem::discriminant)
        };
        let is_switched =
            old.0 == new.0 && from.same_block(to) && from.iter().zip(to.iter()).any(switched);
        let is_one_for_one = instances[OLD] == instances[NEW] && instances[OLD] > Some(1);
        if comparison.is_set_apart && (is_switched || is_one_for_one) {
            circumstances.add(COUNTERPART, Reason::Counterpart);
            circumstances.is_decisive |= is_one_for_one;
        }
        if is_switched && instances == [Some(1); 2] {
            circumstances.suggest(ONLY_INSTANCE, Reason::OnlyInstance);
        } else if same_keys || keeps_a_name(from, to) {
            circumstances.suggest(NAME_KEPT, Reason::NameKept);
        } else if from.label() == to.label() && (old.0 != new.0 || !from.same_block(to)) {
            circumstances.suggest(LABEL_KEPT, Reason::NameKept);
        }

        let has_named_company = |side: usize, site: Site| {
            (site.1.len() > 1 || site.1.has_keys())
                && census.named_company[side].contains(&company(site))
        };
        if (company(old) != company(new) || from.key().is_some())
            && has_named_company(OLD, old)
            && has_named_company(NEW, new)
            && !knows(company)
        {
            circumstances.object(OTHER_COMPANY);
        }
        if old.0 != new.0 {
            let words = |stack: usize| {
                let stack = &population.stacks[stack];
                let words = stack.root.iter().map(String::as_str).chain([stack.name]);
                words
                    .flat_map(|it| it.split(|c: char| !c.is_alphanumeric()))
                    .collect::<HashSet<_>>()
            };
            circumstances.tie_break +=
                SAME_ENVIRONMENT * words(old.0).intersection(&words(new.0)).count() as i32;
        }
    }

    /// The old objects that a new one's address points at, for where too many are alike to compare.
    pub fn suggestions(&self, population: &Population, new: usize) -> Vec<usize> {
        let by_feature = self.by_feature.get_or_init(|| {
            let mut index: HashMap<_, Vec<usize>> = HashMap::default();
            for (old, node) in population.olds.iter().enumerate().filter(|(_, node)| node.is_open) {
                for feature in [module(site(node)), keys(site(node))]
                    .into_iter()
                    .chain(spellings(node.address))
                {
                    index.entry((node.kind, feature)).or_default().push(old);
                }
            }
            index
        });
        let node = &population.news[new];
        let mapped =
            [module(site(node)), keys(site(node))].map(|feature| self.came_from.get(&feature));
        let features = mapped.into_iter().flatten().filter(|it| it.len() <= FEW).flatten().copied();
        let holders = features
            .chain(spellings(node.address))
            .filter_map(|it| by_feature.get(&(node.kind, it)));
        holders.filter(|olds| olds.len() <= FEW).flatten().copied().collect()
    }
}

impl Census {
    fn of(population: &Population) -> Census {
        let open = [&population.olds, &population.news]
            .map(|nodes| nodes.iter().filter(|node| node.is_open));
        Census {
            named_company: open
                .clone()
                .map(|it| it.filter(|it| it.is_named()).map(|it| company(site(it))).collect()),
            instances: open.map(|nodes| {
                let mut counts = HashMap::default();
                nodes
                    .filter(|it| !it.is_converted())
                    .for_each(|it| *counts.entry(resource(site(it))).or_default() += 1);
                counts
            }),
        }
    }
}

/// A stack's number and an address in it.
type Site<'s> = (usize, &'s Address);

fn site<'a>(node: &Node<'a>) -> Site<'a> {
    (node.id.stack, node.address)
}

fn digest<T: Hash>(tag: impl Hash, items: impl Iterator<Item = T>) -> u64 {
    let mut hasher = hash::hasher();
    tag.hash(&mut hasher);
    items.for_each(|item| item.hash(&mut hasher));
    hasher.finish()
}

fn module((stack, address): Site) -> u64 {
    hash::of(("module", stack, address.parent()))
}

/// The keys at every level, which mean something only among the blocks of one module.
fn keys((stack, address): Site) -> u64 {
    let calls = digest(stack, address.parent().iter().map(|step| &step.label));
    digest(calls, address.iter().filter_map(|step| step.key.as_ref()))
}

/// Equal for the objects that are made together: in one module instance, under one key.
fn company((stack, address): Site) -> u64 {
    hash::of(("company", stack, address.parent(), address.key()))
}

fn resource((stack, address): Site) -> u64 {
    digest(stack, address.iter().map(|step| &step.label))
}

/// Equal for the pairs that one `moved` block would cover.
fn mapping(old: Site, new: Site) -> u64 {
    let (from, to) = crate::fix::differing_part(old.1, new.1);
    let same_key = from.last().zip(to.last()).is_some_and(|(a, b)| a.key == b.key);
    let side = |stack: usize, steps: &[Step]| match steps.split_last() {
        Some((last, calls)) if same_key => hash::of((stack, calls, &last.label)),
        _ => hash::of((stack, steps)),
    };
    hash::of(("mapping", side(old.0, from), side(new.0, to)))
}

fn spelled_keys(address: &Address) -> impl Iterator<Item = &Key> {
    address.iter().filter_map(|step| step.key.as_ref())
}

/// The names and string keys in an address.
fn names(steps: &[Step]) -> impl Iterator<Item = &str> {
    let all = steps.iter().flat_map(|step| {
        [
            Some(step.name()),
            if let Some(Key::Name(key)) = &step.key { Some(key.as_str()) } else { None },
        ]
    });
    all.flatten().filter(|name| name.len() > 1 && !GENERIC.contains(name))
}

fn spellings(address: &Address) -> impl Iterator<Item = u64> {
    let words = names(address)
        .flat_map(|name| name.split('_').filter(move |word| *word != name).chain([name]));
    words.map(hash::of).chain([digest("keys", spelled_keys(address))])
}

/// Whether a name or key of one address turns up elsewhere in the other, whole or as one of its words.
fn keeps_a_name(from: &Address, to: &Address) -> bool {
    let own = |address: &Address, other: &Address| -> Vec<String> {
        let changed = address.iter().filter(|step| !other.contains(step));
        let names = changed.flat_map(|step| {
            let keeps_label = other.iter().any(|it| it.label == step.label);
            names(std::slice::from_ref(step))
                .filter(move |name| !(keeps_label && *name == step.name()))
        });
        names.map(|name| format!("_{}_", name.replace('-', "_"))).collect()
    };
    let (old, new) = (own(from, to), own(to, from));
    old.iter().any(|old| new.iter().any(|new| old.contains(new) || new.contains(old)))
}
