//! Which open nodes of one type hold each value, on the old side and on the new.

use foldhash::HashMap;

use super::population::{NEW, Node, OLD};

/// Most values have one holder, so all lists share one vector and none is allocated by itself.
#[derive(Default)]
pub struct Postings {
    lists: HashMap<u64, [List; 2]>,
    /// A node, and the position of the entry before it in its list.
    entries: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Default)]
struct List {
    last: u32,
    length: u32,
}

impl Postings {
    pub fn new(nodes: [&[Node]; 2], open: &[Vec<usize>; 2]) -> Self {
        let mut postings = Postings::default();
        for side in [OLD, NEW] {
            for &node in &open[side] {
                for leaf in nodes[side][node].leaves.iter().filter(|leaf| leaf.is_set()) {
                    let list = &mut postings.lists.entry(leaf.value).or_default()[side];
                    postings.entries.push((node as u32, list.last));
                    *list =
                        List { last: postings.entries.len() as u32 - 1, length: list.length + 1 };
                }
            }
        }
        postings
    }

    pub fn holders(&self, side: usize, value: u64) -> impl ExactSizeIterator<Item = usize> {
        let List { mut last, length } = self.lists.get(&value).map_or_default(|lists| lists[side]);
        (0..length).map(move |_| {
            let node;
            (node, last) = self.entries[last as usize];
            node as usize
        })
    }

    /// On the fuller side.
    pub fn most_holders(&self, value: u64) -> usize {
        self.lists.get(&value).map_or(0, |[old, new]| old.length.max(new.length) as usize)
    }
}
