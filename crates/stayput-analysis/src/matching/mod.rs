//! Record linkage between the objects that go and those that come.
//!
//! [`values`] and [`parents`] weigh a pair by itself; [`referrers`], [`lineage`] and [`pattern`] weigh
//! its circumstances; [`assign`] accepts the surest pairs, lets them feed the rest, and repeats.

mod assign;
mod candidates;
mod channels;
mod comparison;
mod doubts;
mod evidence;
mod id_parts;
mod labels;
mod leftovers;
mod lineage;
mod links;
mod matcher;
mod mentions;
mod offers;
mod parents;
mod pattern;
mod place;
mod population;
mod postings;
mod profile;
mod reach;
mod referrers;
mod renames;
mod sites;
mod texts;
mod values;
mod weights;

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use stayput_terraform::plan::{Action, Change};
use stayput_terraform::{Address, Key, Value};

pub use evidence::{Evidence, Reason};
pub use place::Places;
pub use renames::{Renames, block_fingerprint, block_references};

use crate::Settings;
use crate::providers::equivalents;
use crate::stack::{ObjectId, Stack};
use matcher::Matcher;
use population::Entry;

#[derive(Default)]
pub struct Matching<'a> {
    /// Pairs of different entries. An object that stays where it is has none.
    pub pairs: Vec<Pair<'a>>,
    /// The candidates of each destroy that the evidence cannot settle.
    pub ties: HashMap<ObjectId, Arc<[ObjectId]>>,
    pub near_misses: HashMap<ObjectId, NearMiss<'a>>,
}

/// The object that `old` has before the apply is the one that `new` describes.
pub struct Pair<'a> {
    pub old: ObjectId,
    pub new: ObjectId,
    /// The old values in the new type's terms, where the type changes.
    pub converted: Option<Value<'a>>,
    pub evidence: Evidence<'a>,
}

/// The create that comes closest to a destroy, and the attributes in which it differs.
pub struct NearMiss<'a> {
    pub new: ObjectId,
    pub differing: Vec<&'a str>,
    pub is_ruled_out: bool,
    /// Another create is not ruled out either.
    pub has_rival: bool,
}

/// What the author has said about pairs.
#[derive(Default)]
pub struct Intent {
    pub pairs: Vec<(ObjectId, ObjectId)>,
    /// For each end of a new `moved` block, its other end where that may be misspelt.
    pub other_ends: HashMap<Address, Address>,
    /// Destroys that are asked for, let go of, or imported elsewhere.
    pub spoken_for: HashSet<ObjectId>,
}

/// Pairs the objects of one plan.
pub fn within<'a>(stack: &'a Stack<'a>, settings: &Settings, intent: &Intent) -> Matching<'a> {
    let changed: Vec<_> =
        stack.objects().filter(|(_, it)| it.action != Action::NoOp && !it.deposed).collect();
    let mut changed_by_block: HashMap<u64, usize> = HashMap::default();
    let block = |change: &Change| {
        crate::hash::of(change.address.iter().map(|it| &it.label).collect::<Vec<_>>())
    };
    for (_, change) in changed.iter().filter(|(_, change)| is_positional(&change.address)) {
        *changed_by_block.entry(block(change)).or_default() += 1;
    }
    // An object that stays may yet be another one's: a `moved` block or a shifted list can put it there.
    let is_doubtful = |change: &Change| {
        let shares_list = is_positional(&change.address) && changed_by_block[&block(change)] > 1;
        !change.importing && (change.previous_address.is_some() || shares_list)
    };
    let entries: Vec<_> = (changed.into_iter())
        .filter_map(|(id, change)| match change.action {
            Action::Delete | Action::Forget if !intent.spoken_for.contains(&id) => {
                Some(Entry::Going(id))
            }
            Action::Create => Some(Entry::Coming(id)),
            Action::Update | Action::Replace { .. } if is_doubtful(change) => {
                Some(Entry::Doubtful(id))
            }
            Action::Update | Action::Replace { .. } => Some(Entry::Settled(id, id)),
            _ => None,
        })
        .collect();
    let has = |wanted: fn(&Entry) -> bool| {
        entries.iter().any(|it| wanted(it) || matches!(it, Entry::Doubtful(_)))
    };
    if !has(|it| matches!(it, Entry::Going(_))) || !has(|it| matches!(it, Entry::Coming(_))) {
        return Matching::default();
    }
    Matcher::new(std::slice::from_ref(stack), entries, settings, intent).run()
}

/// Pairs what one plan destroys or forgets with what another creates. `imported` are pairs already made.
pub fn across<'a>(
    stacks: &'a [Stack<'a>],
    [going, coming]: [&[ObjectId]; 2],
    imported: &[(ObjectId, ObjectId)],
    settings: &Settings,
) -> Matching<'a> {
    let kind = |id: &ObjectId| stacks[id.stack].plan.changes[id.change].address.kind();
    let mut creators: HashMap<&str, HashSet<usize>> = HashMap::default();
    coming.iter().for_each(|id| _ = creators.entry(kind(id)).or_default().insert(id.stack));
    let is_created_elsewhere = |&(stack, kind): &(usize, &str)| {
        let kinds = equivalents::successors(kind).into_iter().chain([kind.to_owned()]);
        let mut others = kinds.filter_map(|kind| creators.get(&*kind)).flatten();
        others.any(|&other| are_separate(&stacks[stack], &stacks[other]))
    };
    let gone: HashSet<_> = going.iter().map(|id| (id.stack, kind(id))).collect();
    if !gone.iter().any(is_created_elsewhere) {
        return Matching::default();
    }
    let entries = (going.iter().copied().map(Entry::Going))
        .chain(coming.iter().copied().map(Entry::Coming))
        .chain(imported.iter().map(|&(old, new)| Entry::Settled(old, new)));
    Matcher::new(stacks, entries.collect(), settings, &Intent::default()).run()
}

/// For each import that changes its object, the attributes that suggest that it is the wrong object.
pub fn import_doubts<'a>(
    stack: &'a Stack<'a>,
    imports: &[ObjectId],
    settings: &Settings,
) -> Vec<Vec<&'a str>> {
    let entries = imports.iter().copied().map(Entry::Doubtful).collect();
    let matcher = Matcher::new(std::slice::from_ref(stack), entries, settings, &Intent::default());
    (0..imports.len()).map(|node| matcher.doubts(node)).collect()
}

/// Whether one address looks like a slip of the pen for another.
pub fn is_misspelling(written: &Address, meant: &Address) -> bool {
    let mut differing = written.iter().zip(meant.iter()).filter(|(a, b)| a != b);
    let is_misspelt = match (differing.next(), differing.next()) {
        (Some((a, b)), None) if written.len() == meant.len() => is_close(&a.label, &b.label),
        _ => false,
    };
    is_misspelt || (written != meant && written.label() == meant.label())
}

fn is_close(a: &str, b: &str) -> bool {
    const MAX_SLIPS: usize = 2;
    let shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let shared = a.floor_char_boundary(shared);
    a.len().abs_diff(b.len()) <= MAX_SLIPS
        && strsim::osa_distance(&a[shared..], &b[shared..]) <= MAX_SLIPS
}

/// Two states of one root are environments, between which nothing moves.
pub fn are_separate(a: &Stack, b: &Stack) -> bool {
    a.family != b.family
}

/// Whether an instance is known by its place in a list.
pub fn is_positional(address: &Address) -> bool {
    address.iter().filter_map(|step| step.key.as_ref()).any(|key| match key {
        Key::Index(_) => true,
        Key::Name(name) => {
            name.split(['-', '_', '.']).any(|part| part.len() <= 3 && part.parse::<u16>().is_ok())
        }
    })
}
