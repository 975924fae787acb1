//! One `moved` block, and what it does to one address.

use stayput_terraform::Address;

use super::Flaw;
use super::selector::{Selector, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Statement {
    /// The calls that lead to the declaring module, without keys. It applies to each instance.
    pub module: Address,
    pub from: Address,
    pub to: Address,
}

impl Statement {
    /// Where this statement alone takes an object, if it selects it.
    pub fn moves(&self, address: &Address) -> Option<Address> {
        let (module, inside) = address.split_at_checked(self.module.len())?;
        let (selected, rest) = inside.split_at_checked(self.from.len())?;
        let (last, parent) = selected.split_last()?;
        let whole = self.is_whole();
        let selects = self.module.same_block(module)
            && parent == self.from.parent()
            && last.label == self.from.label()
            && (whole || last.key.as_ref() == self.from.key());
        (selects && self.from.is_module() == self.to.is_module()).then(|| {
            let to = if whole { &self.to.with_key(last.key.clone()) } else { &self.to };
            [module, to, rest].into_iter().flatten().cloned().collect()
        })
    }

    /// With no key at either end, every instance moves and keeps its key.
    pub(super) fn is_whole(&self) -> bool {
        self.from.key().is_none() && self.to.key().is_none()
    }

    /// Whether it changes only the keys of a module call.
    pub(super) fn rekeys_module(&self) -> bool {
        self.from.is_module() && !self.is_whole() && self.from.same_block(&self.to)
    }

    pub(super) fn own_flaw(&self) -> Option<Flaw> {
        if self.from.is_module() != self.to.is_module()
            || self.from.is_empty()
            || self.to.is_empty()
        {
            return Some(Flaw::MixedKinds);
        }
        (self.from == self.to).then_some(Flaw::SameEnds)
    }

    pub(super) fn source(&self) -> Selector {
        self.selector(&self.from)
    }

    pub(super) fn target(&self) -> Selector {
        self.selector(&self.to)
    }

    fn selector(&self, end: &Address) -> Selector {
        let steps = Address::join(&self.module, end);
        let shape = Shape { length: steps.len(), depth: self.module.len(), whole: self.is_whole() };
        Selector { shape, steps }
    }
}

/// The statements that make sense on their own, with their positions.
pub(super) fn sound<'s>(
    statements: impl IntoIterator<Item = &'s Statement>,
) -> impl Iterator<Item = (usize, &'s Statement)> {
    statements.into_iter().enumerate().filter(|(_, statement)| statement.own_flaw().is_none())
}
