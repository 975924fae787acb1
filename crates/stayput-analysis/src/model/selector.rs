//! One end of a statement, in a form that can be looked up by hash.

use std::collections::BTreeSet;

use foldhash::HashMap;
use stayput_terraform::{Address, Step};

/// Which keys of an address are left open.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Shape {
    pub length: usize,
    /// The leading steps that stand for every instance: those of the declaring module.
    pub depth: usize,
    /// The last step stands for every instance too.
    pub whole: bool,
}

/// An address with the keys that its shape leaves open taken out.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Selector {
    pub shape: Shape,
    pub steps: Address,
}

impl Shape {
    /// The selector of this shape that selects the address, or something that holds it.
    pub fn select(self, address: &[Step]) -> Selector {
        let is_open = |at: usize| at < self.depth || (self.whole && at + 1 == self.length);
        let steps = (address[..self.length].iter().enumerate())
            .map(|(at, step)| if is_open(at) { step.without_key() } else { step.clone() });
        Selector { shape: self, steps: steps.collect() }
    }
}

impl Selector {
    /// The same end, as a statement declared further down would write it.
    pub fn at_depth(&self, depth: usize) -> Selector {
        Shape { depth, ..self.shape }.select(&self.steps)
    }
}

/// Values by selector. Shapes are few, however many the selectors.
pub(super) struct Index<T> {
    shapes: BTreeSet<Shape>,
    values: HashMap<Selector, Vec<T>>,
}

impl<T> Index<T> {
    /// The values, in the order given, of each selector that selects the address or what holds it.
    pub fn selecting(&self, address: &[Step]) -> impl Iterator<Item = &[T]> {
        (self.shapes.iter().take_while(|shape| shape.length <= address.len()))
            .filter_map(|shape| self.values.get(&shape.select(address)).map(Vec::as_slice))
    }
}

impl<T> FromIterator<(Selector, T)> for Index<T> {
    fn from_iter<I: IntoIterator<Item = (Selector, T)>>(entries: I) -> Self {
        let mut index = Index { shapes: BTreeSet::new(), values: HashMap::default() };
        for (selector, value) in entries {
            index.shapes.insert(selector.shape);
            index.values.entry(selector).or_default().push(value);
        }
        index
    }
}
