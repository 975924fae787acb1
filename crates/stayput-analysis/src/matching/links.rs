//! References on both sides. A new object's come from its configuration; an old object's are found
//! where its values mention another old object's ID.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashMap;
use smol_str::SmolStr;
use stayput_terraform::plan::Action;

use super::population::{Node, Population};
use crate::eval::{Evaluator, Origin};
use crate::hash;
use crate::providers::roles::Role;

/// What other objects know an object by, when it is not known which attribute they use.
const HANDLES: [&str; 4] = ["id", "arn", "self_link", "name"];
/// A value that more objects than this hold points at none of them.
const MAX_HOLDERS: usize = 8;

/// An unknown attribute of a new object.
pub struct Reference {
    pub attribute: u16,
    pub links: Vec<Link>,
    pub fragments: Vec<SmolStr>,
    pub verbatim: bool,
}

pub struct Link {
    pub channel: usize,
    /// New nodes, sorted. Several mean "some of these", and none that the reference could not be followed.
    pub targets: Rc<[usize]>,
}

/// The old objects' mentions along one attribute of one type, towards one attribute of another.
#[derive(Default)]
pub struct Channel {
    pub parents: HashMap<usize, Vec<Mention>>,
    pub children: HashMap<usize, Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Mention {
    pub parent: usize,
    /// The value is the parent's ID and nothing else.
    pub whole: bool,
}

#[derive(Default)]
pub struct Links {
    /// By new node.
    pub references: Vec<Vec<Reference>>,
    pub channels: Vec<Channel>,
    /// By new node: the new nodes that refer to it and to nothing else in its place, with the channel.
    pub referrers: Vec<Vec<(usize, usize)>>,
    /// By old node: whether any old object mentions it.
    pub is_mentioned: Vec<bool>,
}

/// A type and one of its attributes. No type means any, and no attribute means the usual handles.
type Target = (Option<usize>, Option<SmolStr>);

struct Builder<'b, 'a> {
    population: &'b Population<'a>,
    links: Links,
    channel_ids: HashMap<(usize, u16, Target), usize>,
    handles: HashMap<Target, Rc<Handles>>,
    /// Large sets of targets, which many instances share, by their place in memory.
    target_sets: HashMap<*const usize, (Rc<[usize]>, Rc<[usize]>)>,
}

impl Links {
    pub fn new<'a>(population: &Population<'a>, evaluators: &mut [Evaluator<'a>]) -> Links {
        let links = Links {
            referrers: vec![Vec::new(); population.news.len()],
            is_mentioned: vec![false; population.olds.len()],
            ..Links::default()
        };
        let (channel_ids, handles, target_sets) = Default::default();
        let mut builder = Builder { population, links, channel_ids, handles, target_sets };
        for (number, node) in population.news.iter().enumerate() {
            let references = builder
                .references(number, &mut evaluators[node.id.stack - population.stacks[0].index]);
            builder.links.references.push(references);
        }
        builder.links
    }

    pub fn parents(&self, channel: usize, old: usize) -> &[Mention] {
        self.channels[channel].parents.get(&old).map_or(&[], Vec::as_slice)
    }
}

impl<'a> Builder<'_, 'a> {
    fn references(&mut self, new: usize, evaluator: &mut Evaluator<'a>) -> Vec<Reference> {
        let node = &self.population.news[new];
        let kind = &self.population.kinds[node.kind];
        let block = evaluator.block(node.address);
        let mut references = Vec::new();
        for (name, _) in node.values.members().iter().filter(|(_, value)| value.has_unknown()) {
            let is_set =
                block.is_none_or(|it| it.body.get(name).is_some() || !it.body.blocks.is_empty());
            let Some(&attribute) = is_set.then(|| kind.attribute_ids.get(&**name)).flatten() else {
                continue;
            };
            let role = kind.attribute(attribute).role;
            let origin = match block {
                Some(_) => evaluator.origin_of(node.address, name),
                None => (role <= Role::Scope).then(|| Origin { opaque: true, ..Origin::default() }),
            };
            if let Some(origin) = origin.filter(|_| role != Role::Ignored) {
                references.push(self.reference(new, attribute, origin));
            }
        }
        references
    }

    fn reference(&mut self, new: usize, attribute: u16, origin: Origin) -> Reference {
        let node = &self.population.news[new];
        let mut links = Vec::new();
        for link in &origin.links {
            let targets = self.nodes(node, &link.targets);
            let Some(&first) = targets.first() else { continue };
            let channel = self.channel(
                node.kind,
                attribute,
                (Some(self.population.news[first].kind), link.attribute.clone()),
            );
            if targets.len() == 1 {
                self.links.referrers[first].push((new, channel));
            }
            links.push(Link { channel, targets });
        }
        if links.is_empty() && origin.opaque {
            links.push(Link {
                channel: self.channel(node.kind, attribute, (None, None)),
                targets: Rc::new([]),
            });
        }
        Reference { attribute, links, fragments: origin.fragments, verbatim: origin.verbatim }
    }

    fn nodes(&mut self, from: &Node, changes: &Rc<[usize]>) -> Rc<[usize]> {
        let stack = self.population.stack(from.id);
        let convert = || {
            let nodes = changes
                .iter()
                .filter_map(|&change| self.population.new_by_id.get(&stack.id(change)));
            BTreeSet::from_iter(nodes.copied()).into_iter().collect()
        };
        match changes.len() {
            1 => convert(),
            _ => self
                .target_sets
                .entry(changes.as_ptr())
                .or_insert_with(|| (changes.clone(), convert()))
                .1
                .clone(),
        }
    }

    fn channel(&mut self, kind: usize, attribute: u16, target: Target) -> usize {
        let key = (kind, attribute, target);
        if let Some(&known) = self.channel_ids.get(&key) {
            return known;
        }
        let handles = [self.handles(key.2.clone()), self.handles((key.2.0, None))];
        let kind = &self.population.kinds[kind];
        let mut channel = Channel::default();
        for &child in &kind.olds {
            let node = &self.population.olds[child];
            let mut found = Vec::new();
            node.values.get(kind.attribute(attribute).name).into_iter().for_each(|value| {
                value.any_leaf(&mut |leaf| {
                    let text = kind.spelling.fold(leaf.expose().unwrap_or_default());
                    found.extend(mentions(&handles, node.id.stack, &text));
                    false
                });
            });
            found.retain(|mention| self.population.olds[mention.parent].id != node.id);
            found.sort_by_key(|mention| mention.parent);
            found.dedup_by_key(|mention| mention.parent);
            for mention in &found {
                channel.children.entry(mention.parent).or_default().push(child);
                self.links.is_mentioned[mention.parent] = true;
            }
            if !found.is_empty() {
                channel.parents.insert(child, found);
            }
        }
        self.links.channels.push(channel);
        self.channel_ids.insert(key, self.links.channels.len() - 1);
        self.links.channels.len() - 1
    }

    fn handles(&mut self, target: Target) -> Rc<Handles> {
        let population = self.population;
        let build = |(kind, attribute): &Target| {
            let mut handles = Handles::default();
            // Where the type is not known, a name is too likely to match by chance.
            let usual = &HANDLES[..if kind.is_some() { 4 } else { 3 }];
            let names = attribute.as_deref().map_or(usual.to_vec(), |name| vec![name]);
            let all = || {
                (0..population.olds.len())
                    .filter(|&old| population.olds[old].change.action != Action::Update)
            };
            for old in
                kind.map_or_else(|| all().collect(), |kind| population.kinds[kind].olds.clone())
            {
                let node = &population.olds[old];
                for value in names.iter().filter_map(|name| node.values.get(name)) {
                    value.any_leaf(&mut |leaf| {
                        let text = population.kinds[node.kind]
                            .spelling
                            .fold(leaf.expose().unwrap_or_default());
                        handles.insert(node.id.stack, &text, old);
                        false
                    });
                }
            }
            Rc::new(handles)
        };
        self.handles.entry(target).or_insert_with_key(build).clone()
    }
}

/// The old objects that each string stands for.
#[derive(Default)]
struct Handles {
    holders: HashMap<u64, Vec<usize>>,
    lengths: BTreeSet<usize>,
}

impl Handles {
    fn insert(&mut self, stack: usize, text: &str, old: usize) {
        if !text.is_empty() {
            let holders = self.holders.entry(hash::of((stack, text))).or_default();
            if holders.last() != Some(&old) {
                holders.push(old);
            }
            self.lengths.insert(text.len());
        }
    }

    fn get(&self, stack: usize, text: &str) -> Option<&[usize]> {
        self.holders
            .get(&hash::of((stack, text)))
            .map(Vec::as_slice)
            .filter(|it| it.len() <= MAX_HOLDERS)
    }

    /// The holders of the longest handles that stand in a text as whole words.
    fn within(&self, stack: usize, text: &str) -> Vec<usize> {
        let is_edge = |at: usize| {
            let is_word = |at: Option<usize>| {
                at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_alphanumeric)
            };
            !(is_word(at.checked_sub(1)) && is_word(Some(at)))
        };
        let (mut found, mut start) = (Vec::new(), 0);
        while start < text.len() {
            // A random suffix is often glued to a name.
            let is_suffix = |length: usize| start + length == text.len() && length >= 4;
            let at_edge = is_edge(start);
            let rest = text.len() - start;
            let mut fitting = self
                .lengths
                .range(if at_edge { 3.min(rest + 1)..rest + 1 } else { rest..rest + 1 })
                .rev();
            let longest = fitting.find_map(|&length| {
                let fits = is_suffix(length) || (at_edge && is_edge(start + length));
                Some((length, self.get(stack, text.get(start..start + length).filter(|_| fits)?)?))
            });
            found.extend_from_slice(longest.map_or(&[], |(_, holders)| holders));
            start += longest.map_or(1, |(length, _)| length);
        }
        found
    }
}

/// `handles` are tried in order: the attribute that is referred to, then the usual ones.
fn mentions(handles: &[Rc<Handles>; 2], stack: usize, text: &str) -> Vec<Mention> {
    let (parents, whole) = match handles.iter().find_map(|handles| handles.get(stack, text)) {
        Some(holders) => (holders.to_vec(), true),
        None => (
            handles
                .iter()
                .map(|it| it.within(stack, text))
                .find(|it| !it.is_empty())
                .unwrap_or_default(),
            false,
        ),
    };
    parents.into_iter().map(|parent| Mention { parent, whole }).collect()
}
