//! References on both sides. A new object's come from its configuration; an old object's are found
//! where its values mention another old object's ID.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use smol_str::SmolStr;

use super::channels::{Channel, Channels, Target};
use super::mentions::{Mention, Search};
use super::population::{Node, Population};
use super::reach::Reach;
use crate::eval::{self, Evaluator, Origin};
use crate::hash;
use crate::providers::roles::Role;
use crate::stack::Stack;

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

#[derive(Clone, Copy)]
pub struct Referrer {
    pub child: usize,
    pub channel: usize,
    /// The hash of the key that the reference stands under.
    under: Option<u64>,
}

#[derive(Default)]
pub struct Links {
    /// By new node.
    pub references: Vec<Vec<Reference>>,
    pub channels: Vec<Channel>,
    /// By new node: the new nodes that refer to it and to nothing else in its place.
    pub referrers: Vec<Vec<Referrer>>,
    /// By new node: for each output that gives its value, the old objects that the output gave before.
    pub outputs: HashMap<usize, Vec<Vec<Mention>>>,
    /// By old node: whether any old object mentions it.
    pub is_mentioned: Vec<bool>,
    /// An object that stays uses new ones, and only the source, which is missing, says which for what.
    has_unread_users: bool,
    /// The types of which some object uses one, and only the missing source says which.
    vaguely_used: HashSet<usize>,
}

struct Builder<'b, 'a> {
    population: &'b Population<'a>,
    links: Links,
    channels: Channels<'b, 'a>,
    reach: Reach<'a>,
    /// Large sets of targets, which many instances share, by their place in memory: as changes and as nodes.
    target_sets: HashMap<*const usize, [Rc<[usize]>; 2]>,
}

impl Links {
    pub fn new<'a>(population: &Population<'a>, evaluators: &mut [Evaluator<'a>]) -> Links {
        let links = Links {
            referrers: vec![Vec::new(); population.news.len()],
            is_mentioned: vec![false; population.olds.len()],
            ..Links::default()
        };
        let mut builder = Builder {
            population,
            links,
            channels: Channels::new(population),
            reach: Reach::default(),
            target_sets: HashMap::default(),
        };
        for (number, node) in population.news.iter().enumerate() {
            let references = builder
                .references(number, &mut evaluators[node.id.stack - population.stacks[0].index]);
            builder.links.references.push(references);
        }
        population
            .stacks
            .iter()
            .zip(evaluators)
            .for_each(|(stack, evaluator)| builder.outputs(stack, evaluator));
        let mut links = Links { channels: builder.channels.all, ..builder.links };
        for &parent in links.channels.iter().flat_map(|channel| channel.children.keys()) {
            links.is_mentioned[parent] = true;
        }
        links
    }

    pub fn parents(&self, channel: usize, old: usize) -> &[Mention] {
        self.channels[channel].parents.get(&old).map_or(&[], Vec::as_slice)
    }

    /// Whether references that were not read could tell this type's objects apart.
    pub fn are_unread(&self, kind: usize) -> bool {
        self.has_unread_users || self.vaguely_used.contains(&kind)
    }

    /// What a referrer's old self mentioned in the place where it now refers to a new object.
    pub fn mentioned_before(&self, referrer: &Referrer, old: usize) -> &[Mention] {
        let keyed = self.channels[referrer.channel].keyed.get(&old);
        let all = self.parents(referrer.channel, old);
        let Some((keyed, key)) = keyed.zip(referrer.under) else { return all };
        // What filled another key says nothing of this one. Inside a longer text, the keys are not known.
        let elsewhere = if all.iter().all(|mention| mention.whole) { &[] } else { all };
        keyed.get(&key).map_or(elsewhere, Vec::as_slice)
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
                references.push(self.reference(new, attribute, origin, evaluator));
            }
        }
        references
    }

    fn outputs(&mut self, stack: &Stack, evaluator: &mut Evaluator<'a>) {
        for (name, output) in stack.plan.outputs().members() {
            let Some(before) = output.get("before").filter(|before| !before.is_empty()) else {
                continue;
            };
            for link in evaluator.origin_of_output(name).unwrap_or_default().links {
                let [target] = link.targets[..] else { continue };
                let Some(&new) = self.population.new_by_id.get(&stack.id(target)) else { continue };
                let kind = self.population.news[new].kind;
                let handles = self.channels.handles(&Target::of(kind, link.attribute));
                let spelling = self.population.kinds[kind].spelling;
                let search = Search { handles: &handles, stack: stack.index, spelling };
                let all = search.all(before);
                all.iter().for_each(|mention| self.links.is_mentioned[mention.parent] = true);
                let under = link.under.filter(|_| all.len() > 1);
                let in_place = under.and_then(|key| search.by_key(before).remove(&hash::of(&*key)));
                let found = in_place.unwrap_or(all);
                self.links.outputs.entry(new).or_default().push(found);
            }
        }
    }

    fn reference(
        &mut self,
        new: usize,
        attribute: u16,
        origin: Origin,
        evaluator: &mut Evaluator<'a>,
    ) -> Reference {
        let node = &self.population.news[new];
        let mut links = Vec::new();
        for link in &origin.links {
            let targets = self.nodes(node, &link.targets);
            if !targets.is_empty() {
                links.push(self.link(new, attribute, targets, Some(link)));
            }
        }
        self.links.has_unread_users |= (origin.opaque || links.len() > 1)
            && node.change.is_stored()
            && self.population.stack(node.id).head.is_none();
        if links.is_empty() && origin.opaque {
            let unfollowed = self.channels.number(node.kind, attribute, Target::Any);
            for kind in self.channels.all[unfollowed].parent_kinds.clone() {
                for targets in self.reach.targets(self.population, node, kind, evaluator) {
                    links.push(self.link(new, attribute, targets, None));
                }
            }
            if links.is_empty() {
                links.push(Link { channel: unfollowed, targets: Rc::new([]) });
            }
        }
        Reference { attribute, links, fragments: origin.fragments, verbatim: origin.verbatim }
    }

    fn link(
        &mut self,
        new: usize,
        attribute: u16,
        targets: Rc<[usize]>,
        written: Option<&eval::Link>,
    ) -> Link {
        let news = &self.population.news;
        let target = Target::of(news[targets[0]].kind, written.and_then(|it| it.attribute.clone()));
        let channel = self.channels.number(news[new].kind, attribute, target);
        if let [only] = targets[..] {
            let under = written.and_then(|it| it.under.as_deref()).map(hash::of);
            self.links.referrers[only].push(Referrer { child: new, channel, under });
        } else if self.population.stack(news[new].id).head.is_none() {
            self.links.vaguely_used.insert(news[targets[0]].kind);
        }
        Link { channel, targets }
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
                .or_insert_with(|| [changes.clone(), convert()])[1]
                .clone(),
        }
    }
}
