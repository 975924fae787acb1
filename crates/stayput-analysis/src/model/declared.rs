//! What the configuration declares after the change.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use stayput_terraform::{Address, Key, Step};

use super::selector::{Selector, Shape};

#[derive(Default)]
pub struct Declared {
    /// Instances of resources and of the modules that hold them.
    instances: HashSet<Address>,
    blocks: HashMap<Address, Repetition>,
    /// By depth, the instances as a module that deep sees them. Each is built when first needed.
    seen_from: Vec<OnceLock<HashSet<Selector>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repetition {
    /// The block has no instance to tell by.
    Unknown,
    Single,
    Count,
    ForEach,
}

impl Declared {
    /// From the instances of resources, and the keyless addresses of resource blocks and module calls.
    /// An instance of a module need only be given if it holds no resource.
    pub fn new<'a>(
        instances: impl Iterator<Item = &'a Address>,
        blocks: impl Iterator<Item = Address>,
    ) -> Declared {
        let blocks = blocks.map(|block| (block, Repetition::Unknown)).collect();
        let mut declared = Declared { blocks, ..Declared::default() };
        for instance in instances {
            for length in (1..=instance.len()).rev() {
                if declared.instances.contains(&instance[..length]) {
                    break;
                }
                let address = Address::from(&instance[..length]);
                let repetition = match address.key() {
                    None => Repetition::Single,
                    Some(Key::Index(_)) => Repetition::Count,
                    Some(Key::Name(_)) => Repetition::ForEach,
                };
                declared.blocks.insert(address.block(), repetition);
                declared.instances.insert(address);
            }
        }
        let depths = declared.blocks.keys().map(|block| block.len() + 1).max().unwrap_or(0);
        declared.seen_from.resize_with(depths, OnceLock::new);
        declared
    }

    /// `None` if no such block is declared.
    pub(super) fn repetition(&self, address: &[Step]) -> Option<Repetition> {
        self.blocks.get(&address.iter().map(Step::without_key).collect::<Address>()).copied()
    }

    /// Whether an end names something that is still there: a block if it is whole, else an instance.
    pub(super) fn has(&self, end: &Selector) -> bool {
        let depth = end.shape.depth;
        if !end.shape.whole {
            return self.has_instance(&end.steps, depth);
        }
        // A call with no resource instance in it is more often switched off inside than by `count`.
        let may_exist = |module: &[Step]| {
            self.has_instance(module, depth)
                || module[module.len() - 1].key.is_none()
                    && self.repetition(module) == Some(Repetition::Unknown)
        };
        self.repetition(&end.steps).is_some()
            && (depth + 1..end.steps.len()).all(|length| may_exist(&end.steps[..length]))
    }

    /// Whether there is such an instance, under any keys for the first `depth` steps.
    pub(super) fn has_instance(&self, address: &[Step], depth: usize) -> bool {
        if depth == 0 {
            return self.instances.contains(address);
        }
        let open = |it: &[Step]| Shape { length: it.len(), depth, whole: false }.select(it);
        let all =
            || self.instances.iter().filter(|it| it.len() >= depth).map(|it| open(it)).collect();
        self.seen_from.get(depth).is_some_and(|seen| seen.get_or_init(all).contains(&open(address)))
    }
}
