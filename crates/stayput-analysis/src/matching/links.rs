//! References on both sides. A new object's come from its configuration; an old object's are found
//! where its values mention another old object's ID.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashMap;
use smol_str::SmolStr;
use stayput_terraform::plan::Action;

use super::mentions::{Handles, Mention, Search};
use super::population::{Node, Population};
use super::reach::Reach;
use crate::eval::{self, Evaluator, Origin};
use crate::hash;
use crate::providers::handles::{LOOSE, UNIQUE, ownership_rank};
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

/// The old objects' mentions along one attribute of one type, towards one attribute of another.
#[derive(Default)]
pub struct Channel {
    pub parents: HashMap<usize, Vec<Mention>>,
    pub children: HashMap<usize, Vec<usize>>,
    /// A mention can be too short to find.
    pub is_blind: bool,
    parent_kinds: BTreeSet<usize>,
    /// For a child with several parents: those under each key of its value.
    keyed: HashMap<usize, HashMap<u64, Vec<Mention>>>,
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
    pub has_unread_users: bool,
}

/// A type and one of its attributes. No type means any, and no attribute means the usual handles.
type Target = (Option<usize>, Option<SmolStr>);

struct Builder<'b, 'a> {
    population: &'b Population<'a>,
    links: Links,
    channel_ids: HashMap<(usize, u16, Target), usize>,
    handles: HashMap<Target, Rc<Handles>>,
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
            channel_ids: HashMap::default(),
            handles: HashMap::default(),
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
        builder.links
    }

    pub fn parents(&self, channel: usize, old: usize) -> &[Mention] {
        self.channels[channel].parents.get(&old).map_or(&[], Vec::as_slice)
    }

    /// What a referrer's old self mentioned in the place where it now refers to a new object.
    pub fn mentioned_before(&self, referrer: &Referrer, old: usize) -> &[Mention] {
        let keyed = self.channels[referrer.channel].keyed.get(&old);
        let in_place = keyed.zip(referrer.under).and_then(|(keyed, key)| keyed.get(&key));
        in_place.map_or_else(|| self.parents(referrer.channel, old), Vec::as_slice)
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
                let handles =
                    [self.handles((Some(kind), link.attribute)), self.handles((Some(kind), None))];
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
            let unfollowed = self.channel(node.kind, attribute, (None, None));
            for kind in self.links.channels[unfollowed].parent_kinds.clone() {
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
        let target = (Some(news[targets[0]].kind), written.and_then(|it| it.attribute.clone()));
        let channel = self.channel(news[new].kind, attribute, target);
        if let [only] = targets[..] {
            let under = written.and_then(|it| it.under.as_deref()).map(hash::of);
            self.links.referrers[only].push(Referrer { child: new, channel, under });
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

    fn channel(&mut self, kind: usize, attribute: u16, target: Target) -> usize {
        let key = (kind, attribute, target);
        if let Some(&known) = self.channel_ids.get(&key) {
            return known;
        }
        let handles = [self.handles(key.2.clone()), self.handles((key.2.0, None))];
        let kind = &self.population.kinds[kind];
        let mut channel = Channel { is_blind: handles[0].has_short(), ..Channel::default() };
        for &child in &kind.olds {
            let node = &self.population.olds[child];
            let Some(value) = node.values.get(kind.attribute(attribute).name) else { continue };
            let search =
                Search { handles: &handles, stack: node.id.stack, spelling: kind.spelling };
            let mut found = search.all(value);
            found.retain(|mention| self.population.olds[mention.parent].id != node.id);
            for mention in &found {
                channel.children.entry(mention.parent).or_default().push(child);
                self.links.is_mentioned[mention.parent] = true;
            }
            let kinds = found.iter().map(|mention| self.population.olds[mention.parent].kind);
            channel
                .parent_kinds
                .extend(kinds.min_by_key(|&it| ownership_rank(self.population.kinds[it].name)));
            if found.len() > 1 {
                channel.keyed.insert(child, search.by_key(value));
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
            let names = match (attribute, kind) {
                (Some(name), _) => vec![name.as_str()],
                (None, Some(_)) => [&UNIQUE[..], &LOOSE].concat(),
                (None, None) => UNIQUE.to_vec(),
            };
            let all = || {
                (0..population.olds.len())
                    .filter(|&old| population.olds[old].change.action != Action::Update)
            };
            for old in
                kind.map_or_else(|| all().collect(), |kind| population.kinds[kind].olds.clone())
            {
                let node = &population.olds[old];
                for text in
                    names.iter().filter_map(|name| node.values.get(name)).flat_map(|it| it.texts())
                {
                    handles.insert(
                        node.id.stack,
                        &population.kinds[node.kind].spelling.fold(text),
                        old,
                    );
                }
            }
            Rc::new(handles)
        };
        self.handles.entry(target).or_insert_with_key(build).clone()
    }
}
