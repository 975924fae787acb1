//! How much a destroy matters.

use stayput_terraform::Value;
use stayput_terraform::config::Block;
use stayput_terraform::plan::Action;

use crate::Severity;
use crate::context::Context;
use crate::providers::guards;
use crate::providers::stakes::{self, Stake};
use crate::stack::ObjectId;

impl Context<'_> {
    pub fn stake(&self, id: ObjectId) -> Stake {
        self.stake_of(self.address(id).kind(), self.change(id).before())
    }

    pub fn stake_of(&self, kind: &str, values: &Value) -> Stake {
        match (self.input.settings.holds_data(kind), stakes::of(kind, values)) {
            (Some(false), _) => Stake::Nothing,
            (Some(true), Stake::Nothing | Stake::Unknown) => Stake::Holds("the data that it holds"),
            (_, known) => known,
        }
    }

    /// What stood in the way of destroying an object before this change.
    pub fn guards(&self, id: ObjectId) -> Vec<String> {
        let (stack, change) = (&self.stacks[id.stack], self.change(id));
        let mut held = guards::held(change.stored_address().kind(), change.before());
        let blocks = || {
            let base = stack
                .base()
                .into_iter()
                .flat_map(|it| [it.block(change.stored_address()), it.block(&change.address)]);
            base.chain([stack.head.as_ref().and_then(|head| head.block(&change.address))]).flatten()
        };
        held.extend(blocks().any(prevents_destroy).then(|| "prevent_destroy".to_owned()));
        held
    }

    pub fn outlives_destroy(&self, id: ObjectId) -> bool {
        guards::outlives_destroy(self.address(id).kind(), self.change(id).before())
    }

    pub fn is_protected(&self, id: ObjectId) -> bool {
        let root = self.stacks[id.stack].root.as_deref();
        [self.address(id), self.target(id)]
            .iter()
            .any(|address| self.input.settings.protects(root, address))
    }

    /// The severity of a destroy that is no mistake in the code.
    pub fn gravity(&self, id: ObjectId) -> Severity {
        let change = self.change(id);
        match self.stake(id) {
            _ if self.is_protected(id) => Severity::Error,
            _ if self.outlives_destroy(id) => Severity::Note,
            Stake::Holds(_) => Severity::Error,
            _ if !self.guards(id).is_empty() => Severity::Error,
            Stake::Nothing if change.action != Action::Delete || change.deposed => Severity::Note,
            _ => Severity::Warning,
        }
    }
}

pub fn prevents_destroy(block: &Block) -> bool {
    // OpenTofu allows an expression, which is taken to guard.
    block.lifecycle("prevent_destroy").is_some_and(|guard| guard.expr.as_bool() != Some(false))
}
