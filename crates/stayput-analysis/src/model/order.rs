//! The order in which statements run.
//!
//! One runs after another if it takes up where that one ends, if either of its ends lies inside that
//! one's target, or if its source holds either end of that one. Statements are linked through a node
//! for each shared end, so that many on both sides cost their sum and not their product.

use std::collections::BTreeSet;

use foldhash::HashMap;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::selector::{Selector, Shape};
use super::statement::{self, Statement};

pub(super) struct Order {
    pub sequence: Vec<usize>,
    /// Sets of statements that each have to run before the others.
    pub cycles: Vec<Vec<usize>>,
}

/// An end as it is seen from some depth, with the depth at which it was declared.
type Junctions = HashMap<(usize, Selector), NodeIndex>;

pub(super) fn order(statements: &[&Statement]) -> Order {
    let mut graph = DiGraph::<Option<usize>, ()>::new();
    let nodes: Vec<_> = statement::sound(statements.iter().copied())
        .map(|(at, it)| (graph.add_node(Some(at)), it.rekeys_module(), it.source(), it.target()))
        .collect();
    let shapes: BTreeSet<Shape> =
        nodes.iter().flat_map(|(_, _, source, target)| [source.shape, target.shape]).collect();
    let depths: BTreeSet<usize> = shapes.iter().map(|shape| shape.depth).collect();

    let (mut sources, mut targets) = (Junctions::default(), Junctions::default());
    for (node, rekeys, source, target) in &nodes {
        let own = source.shape.depth;
        for &depth in depths.range(own..) {
            let mut junction = |junctions: &mut Junctions, end: &Selector| {
                *junctions.entry((own, end.at_depth(depth))).or_insert_with(|| graph.add_node(None))
            };
            let after = junction(&mut targets, target);
            // Statements within a rekeyed module lie inside both of its ends. They run after it.
            let before = (!rekeys || depth == own).then(|| junction(&mut sources, source));
            graph.add_edge(*node, after, ());
            graph.extend_with_edges(before.map(|before| (before, *node)));
        }
    }

    for (node, rekeys, source, target) in &nodes {
        for (end, is_source) in [(source, true), (target, false)] {
            let Shape { length, depth, whole } = end.shape;
            for outer in shapes.iter().take_while(|outer| outer.length <= length) {
                let is_level = outer.length == length;
                let is_inside = !is_level || (outer.whole && !whole);
                let continues = is_source && is_level && (outer.whole || !whole);
                let seen = Shape { depth: depth.max(outer.depth), ..*outer }.select(&end.steps);
                let key = (outer.depth, seen);
                let follows = continues || is_inside && !(*rekeys && depth < outer.depth);
                if follows && let Some(&junction) = targets.get(&key) {
                    graph.add_edge(junction, *node, ());
                }
                if is_inside && let Some(&junction) = sources.get(&key) {
                    graph.add_edge(*node, junction, ());
                }
            }
        }
    }

    let mut order = Order { sequence: Vec::with_capacity(nodes.len()), cycles: Vec::new() };
    for component in kosaraju_scc(&graph).into_iter().rev() {
        let mut members: Vec<_> = component.into_iter().filter_map(|node| graph[node]).collect();
        members.sort_unstable();
        order.sequence.extend(&members);
        if members.len() > 1 {
            order.cycles.push(members);
        }
    }
    order
}
