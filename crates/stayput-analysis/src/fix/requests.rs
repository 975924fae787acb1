//! What all the findings together ask of the `moved` blocks.

use foldhash::{HashMap, HashSet};
use stayput_terraform::Address;
use stayput_terraform::config::Block;
use stayput_terraform::plan::Action;

use super::{Literal, differing_part};
use crate::context::Context;
use crate::stack::ObjectId;

#[derive(Default)]
pub struct Requests<'r> {
    /// Where each object belongs, and whether that undoes what existing blocks do.
    pub targets: HashMap<ObjectId, (Option<&'r Address>, bool)>,
    pub dropped: HashSet<*const Block>,
    pub literals: Vec<&'r Literal>,
}

impl<'r> Requests<'r> {
    /// What a wrong block moves rightly has to get to the same place without it.
    pub fn keep_displaced(
        &mut self,
        context: &'r Context<'r>,
    ) -> HashMap<*const Block, Vec<ObjectId>> {
        let mut displaced: HashMap<_, Vec<_>> = HashMap::default();
        for (id, change) in context
            .objects()
            .filter(|(_, it)| !self.dropped.is_empty() && it.previous_address.is_some())
        {
            let history = &context.histories[id.stack];
            let blocks = history
                .route(&context.stacks[id.stack], id)
                .into_iter()
                .flatten()
                .map(|&at| history.moved[at].place());
            for block in blocks.filter(|block| self.dropped.contains(block)) {
                self.targets.entry(id).or_insert((
                    (change.action != Action::Delete).then_some(&change.address),
                    true,
                ));
                displaced.entry(block).or_default().push(id);
            }
        }
        displaced
    }

    /// An object with none of these labels in its address is out of every new statement's reach.
    pub fn labels(&self, context: &'r Context<'r>) -> HashSet<&'r str> {
        let mut labels = HashSet::default();
        for (&id, (to, _)) in &self.targets {
            let (stored, planned) = (context.address(id), context.target(id));
            for from in std::iter::once(stored).chain((stored != planned).then_some(planned)) {
                let (from, to) = differing_part(from, to.unwrap_or(planned));
                let shared =
                    from.iter().zip(to).take_while(|(a, b)| a == b).count().min(from.len() - 1);
                labels.extend(
                    from[shared..]
                        .iter()
                        .chain(to.iter().skip(shared))
                        .map(|step| step.label.as_str()),
                );
            }
        }
        labels
    }
}
