//! Finds the few old objects that are worth comparing with a new one, so that no step compares all with all.

use std::rc::Rc;

use foldhash::HashMap;

use super::matcher::Matcher;
use super::population::{Node, OLD};
use super::profile::Shape;
use crate::hash;
use crate::providers::roles::{Role, is_place};

/// A group of at most this many is compared in full. In a larger one, other evidence has to point the way.
pub const FEW: usize = 12;

/// Something in which a pair has to agree.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Facet {
    Attribute(u16),
    Channel(usize),
}

/// Old nodes, by their values in some facets.
type Projection = HashMap<u64, Rc<Vec<usize>>>;

/// By type, weakest role and facets.
#[derive(Default)]
pub struct Projections(HashMap<(usize, Role, Vec<Facet>), Projection>);

#[derive(Default)]
pub struct Candidates {
    pub olds: Vec<usize>,
    /// Too many old objects to compare, all of which agree in everything that identifies.
    pub crowd: Option<Rc<Vec<usize>>>,
}

impl Matcher<'_> {
    pub fn candidates(&mut self, new: usize) -> Candidates {
        let node = &self.population.news[new];
        let open = &self.population.kinds[node.kind].open[OLD];
        if open.len() <= FEW {
            return Candidates { olds: open.clone(), crowd: None };
        }
        let is_named = node.is_named();
        let strict = self.projection(new, if is_named { Role::Scope } else { Role::Fixed });
        let mut found = match strict {
            Some(crowd) if crowd.len() > FEW => Candidates { olds: Vec::new(), crowd: Some(crowd) },
            Some(few) if is_named => return Candidates { olds: few.to_vec(), crowd: None },
            few => Candidates { olds: few.map_or(Vec::new(), |few| few.to_vec()), crowd: None },
        };
        if is_named {
            // An older state may lack a scope that the new object has.
            found.olds.extend(
                self.projection(new, Role::Name)
                    .iter()
                    .filter(|it| it.len() <= FEW)
                    .flat_map(|it| &**it),
            );
        }
        if found.crowd.is_some() || (found.olds.is_empty() && !is_named) {
            let node = &self.population.news[new];
            let holders =
                node.leaves.iter().map(|leaf| self.population.holders(node.kind, OLD, leaf.value));
            found.olds.extend(holders.filter(|it| it.len() <= FEW).take(FEW).flatten());
            found.olds.extend(self.linked_olds(new));
        }
        if found.crowd.is_some() {
            found.olds.extend(self.suggested_by_referrers(new));
            let suggested = self.suggested_by_source(new);
            found.olds.extend(suggested);
            found.olds.extend(self.pattern.suggestions(&self.population, new));
        }
        found.olds.extend(
            self.population.olds_by_id.get(&self.population.news[new].id).map(|own| own.start),
        );
        found.olds.sort_unstable();
        found.olds.dedup();
        found
    }

    /// The children of the old parents whose partners this object refers to.
    fn linked_olds(&self, new: usize) -> impl Iterator<Item = usize> {
        let links = self.links.references[new].iter().flat_map(|reference| &reference.links);
        let children = links.filter(|link| link.targets.len() <= FEW).flat_map(|link| {
            let parents = link.targets.iter().filter_map(|&target| self.partner_of_new[target]);
            parents.filter_map(|parent| self.links.channels[link.channel].children.get(&parent))
        });
        children.filter(|children| children.len() <= FEW).flatten().copied()
    }

    /// The old objects that agree with a new one in every known attribute up to a role, and in its parents.
    fn projection(&mut self, new: usize, weakest: Role) -> Option<Rc<Vec<usize>>> {
        let node = &self.population.news[new];
        let kind = &self.population.kinds[node.kind];
        let (mut facets, mut key) = (Vec::new(), 0);
        for leaves in node.leaves.chunk_by(|a, b| a.attribute == b.attribute) {
            let attribute = leaves[0].attribute;
            let counts = leaves.iter().any(|leaf| leaf.role <= weakest && leaf.is_set());
            // A nameless object has no second, looser try, and older states lack their region.
            let is_optional = weakest == Role::Fixed && is_place(kind.attribute(attribute).name);
            if counts
                && !is_optional
                && leaves.iter().all(|leaf| leaf.shape != Shape::Unknown || leaf.role > weakest)
            {
                facets.push(Facet::Attribute(attribute));
                key = hash::of((key, digest(node, attribute, weakest)));
            }
        }
        for reference in self.links.references[new]
            .iter()
            .filter(|it| kind.attribute(it.attribute).role <= weakest)
        {
            if let [link] = &reference.links[..]
                && let [target] = link.targets[..]
                && let Some(parent) = self.partner_of_new[target]
                && self.links.channels[link.channel].children.contains_key(&parent)
            {
                facets.push(Facet::Channel(link.channel));
                key = hash::of((key, parent as u64));
            }
        }
        let index = self.projections.0.entry((node.kind, weakest, facets)).or_insert_with_key(
            |(.., facets)| {
                let mut index = Projection::default();
                for &old in &kind.open[OLD] {
                    let mut keys = vec![0];
                    for facet in facets {
                        let values = match *facet {
                            Facet::Attribute(attribute) => {
                                vec![digest(&self.population.olds[old], attribute, weakest)]
                            }
                            Facet::Channel(it) => self
                                .links
                                .parents(it, old)
                                .iter()
                                .map(|it| it.parent as u64)
                                .collect(),
                        };
                        let combined = keys.iter().flat_map(|&key: &u64| {
                            values.iter().map(move |&it| hash::of((key, it)))
                        });
                        keys = combined.take(FEW * FEW).collect();
                    }
                    keys.into_iter()
                        .for_each(|key| Rc::make_mut(index.entry(key).or_default()).push(old));
                }
                index
            },
        );
        index.get(&key).cloned()
    }
}

fn digest(node: &Node, attribute: u16, weakest: Role) -> u64 {
    let leaves = &node.leaves[node.leaves.partition_point(|leaf| leaf.attribute < attribute)..];
    let own = leaves.iter().take_while(|leaf| leaf.attribute == attribute);
    own.filter(|leaf| leaf.is_set() && leaf.shape != Shape::Combination && leaf.role <= weakest)
        .fold(0, |sum, leaf| sum.wrapping_add(leaf.value))
}
