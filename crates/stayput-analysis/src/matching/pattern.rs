//! What the addresses say: the module renames and key mappings that other pairs have established,
//! and the names and keys that a refactor keeps.

use std::cell::OnceCell;

use foldhash::{HashMap, HashSet};
use stayput_terraform::Step;

use super::Reason;
use super::candidates::FEW;
use super::comparison::Comparison;
use super::evidence::Circumstances;
use super::population::{NEW, Node, OLD, Population};
use super::sites::{
    Site, company, keeps_a_name, keys, mapping, module, resource, site, spelled_keys, spellings,
};
use super::weights::*;
use crate::hash;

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
        let census = self.census.get_or_init(|| Census::of(population));
        let keys_count = self.weigh_others(census, old, new, circumstances);
        census.weigh_addresses((old, new), keys_count, comparison, circumstances);
        if old.0 != new.0 {
            let words = |stack: usize| {
                let stack = &population.stacks[stack];
                let words = stack.root.iter().map(String::as_str).chain([stack.name]);
                HashSet::from_iter(words.flat_map(|it| it.split(|c: char| !c.is_alphanumeric())))
            };
            circumstances.tie_break +=
                SAME_ENVIRONMENT * words(old.0).intersection(&words(new.0)).count() as i32;
        }
    }

    /// Weighs how other objects have moved. False if that shows the two keys to mean different things.
    fn weigh_others(
        &self,
        census: &Census,
        old: Site,
        new: Site,
        circumstances: &mut Circumstances,
    ) -> bool {
        let (from, to) = (old.1, new.1);
        let knows = |feature: fn(Site) -> u64| {
            self.learned.contains(&hash::of((feature(old), feature(new))))
        };
        let has_keys = from.has_keys() && to.has_keys();
        let is_mapped_otherwise = has_keys && !knows(keys) && self.mapped_keys.contains(&keys(old));
        let changes_module = from.len() > 1 && to.len() > 1 && from.parent() != to.parent();
        let established = [
            (self.learned.contains(&mapping(old, new)) && !is_mapped_otherwise, SAME_MAPPING),
            (has_keys && knows(keys), SAME_KEY_MAPPING),
            (changes_module && knows(module), SAME_MODULE_MAPPING),
        ];
        let weight: i32 = established.iter().filter(|(holds, _)| *holds).map(|it| it.1).sum();
        if weight > 0 {
            circumstances.suggest(weight.min(ENOUGH), Reason::Pattern);
        }
        if is_mapped_otherwise {
            circumstances.tie_break += OTHER_KEY_MAPPING;
        }
        let has_other_company = (company(old) != company(new) || from.key().is_some())
            && census.has_named_company(OLD, old)
            && census.has_named_company(NEW, new)
            && !knows(company);
        if has_other_company {
            circumstances.object(OTHER_COMPANY);
        }
        has_keys && !is_mapped_otherwise && !has_other_company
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
    fn has_named_company(&self, side: usize, site: Site) -> bool {
        (site.1.len() > 1 || site.1.has_keys()) && self.named_company[side].contains(&company(site))
    }

    /// Weighs what the two addresses say by themselves.
    fn weigh_addresses(
        &self,
        (old, new): (Site, Site),
        keys_count: bool,
        comparison: &Comparison,
        circumstances: &mut Circumstances,
    ) {
        let (from, to) = (old.1, new.1);
        let instances = [(OLD, old), (NEW, new)]
            .map(|(side, site)| self.instances[side].get(&resource(site)).copied());
        let kind_of_key = |step: &Step| step.key.as_ref().map(std::mem::discriminant);
        let is_same_block = old.0 == new.0 && from.same_block(to);
        let is_switched =
            is_same_block && from.iter().map(kind_of_key).ne(to.iter().map(kind_of_key));
        let is_one_for_one = instances[OLD] == instances[NEW] && instances[OLD] > Some(1);
        if comparison.is_set_apart && (is_switched || is_one_for_one) {
            circumstances.add(COUNTERPART, Reason::Counterpart);
            circumstances.is_decisive |= is_one_for_one;
        }
        let keeps_keys =
            keys_count && instances[OLD] > Some(1) && spelled_keys(from).eq(spelled_keys(to));
        if is_switched && instances == [Some(1); 2] {
            circumstances.suggest(ONLY_INSTANCE, Reason::OnlyInstance);
        } else if keeps_keys || keeps_a_name(from, to) {
            circumstances.keep_name(NAME_KEPT);
        } else if from.label() == to.label() && !is_same_block {
            circumstances.keep_name(LABEL_KEPT);
        }
    }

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
