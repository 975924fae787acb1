//! Finds the objects that the author's choices name.

use foldhash::HashSet;
use stayput_terraform::plan::Action;
use stayput_terraform::{Address, Step};

use crate::providers::equivalents;
use crate::stack::{ObjectId, Stack};
use crate::{ChoiceError, Choices};

pub fn pairs(
    choices: &Choices,
    stacks: &[Stack],
) -> Result<Vec<(ObjectId, ObjectId)>, ChoiceError> {
    let (mut pairs, mut taken) = (Vec::new(), HashSet::default());
    for (from, to) in &choices.pairs {
        if from.kind() != to.kind()
            && !equivalents::successors(from.kind()).iter().any(|kind| kind == to.kind())
        {
            return Err(ChoiceError::DifferentTypes { from: from.clone(), to: to.clone() });
        }
        let known = pairs.len();
        for old in destroyed(from, stacks)? {
            let stack = &stacks[old.stack];
            let stored = stack.plan.changes[old.change].stored_address();
            // As in a `moved` block, two addresses without a key stand for all instances.
            let last = if from.key().or(to.key()).is_none() {
                to.with_key(stored[from.len() - 1].key.clone())
            } else {
                to.clone()
            };
            let created = stack.at(&Address::join(&last, &stored[from.len()..]));
            let Some(new) =
                created.filter(|new| stack.plan.changes[new.change].action == Action::Create)
            else {
                continue;
            };
            if !(taken.insert(old) && taken.insert(new)) {
                return Err(ChoiceError::PairedTwice(if taken.contains(&new) {
                    to.clone()
                } else {
                    from.clone()
                }));
            }
            pairs.push((old, new));
        }
        if pairs.len() == known {
            return Err(ChoiceError::NotCreated { from: from.clone(), to: to.clone() });
        }
    }
    Ok(pairs)
}

pub fn forgotten(choices: &Choices, stacks: &[Stack]) -> Result<HashSet<ObjectId>, ChoiceError> {
    let found: Vec<_> = choices
        .forget
        .iter()
        .map(|address| destroyed(address, stacks))
        .collect::<Result<_, _>>()?;
    Ok(found.into_iter().flatten().collect())
}

fn destroyed(named: &Address, stacks: &[Stack]) -> Result<Vec<ObjectId>, ChoiceError> {
    let fits = |(named, step): (&Step, &Step)| {
        named.label == step.label && (named.key.is_none() || named.key == step.key)
    };
    let is_named = |address: &Address| {
        named.len() <= address.len() && named.iter().zip(address.iter()).all(fits)
    };
    let deletes = stacks
        .iter()
        .flat_map(Stack::objects)
        .filter(|(_, it)| it.action == Action::Delete && !it.deposed);
    let found: Vec<_> =
        deletes.filter(|(_, change)| is_named(change.stored_address())).map(|(id, _)| id).collect();
    if found.is_empty() { Err(ChoiceError::NotDestroyed(named.clone())) } else { Ok(found) }
}
