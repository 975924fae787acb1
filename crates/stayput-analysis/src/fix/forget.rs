//! Finds the `removed` block that lets go of an object and of nothing else.

use foldhash::{HashMap, HashSet};
use stayput_terraform::plan::{Action, Tool};
use stayput_terraform::{Address, Key, Step};

use super::placement::NewBlock;
use super::{Remedy, hcl};
use crate::context::Context;
use crate::stack::ObjectId;

pub struct Removal<'a> {
    pub directory: Option<&'a str>,
    pub from: Address,
    /// `removed` takes no key, so one instance is first moved to this unused address.
    pub parking: Option<Address>,
    /// The source has the block already, and only the plan is behind.
    pub is_written: bool,
    has_lifecycle: bool,
}

impl<'a> Removal<'a> {
    pub fn block(&self) -> NewBlock<'a> {
        NewBlock::other(
            "removed",
            self.directory,
            None,
            hcl::removed(&self.from, self.has_lifecycle),
        )
    }
}

/// An object has no entry if no block can let go of it.
pub fn plan<'r, 'a: 'r>(
    context: &'a Context<'a>,
    remedies: impl Iterator<Item = &'r Remedy<'a>>,
) -> HashMap<ObjectId, Removal<'a>> {
    let wanted: Vec<(ObjectId, bool)> =
        remedies.flat_map(|it| it.forgets.iter().map(|&id| (id, it.is_choice))).collect();
    if wanted.is_empty() {
        return HashMap::default();
    }
    // For what is written and for what is only offered: the blocks with an object that has to be left alone.
    let kept = [false, true].map(|is_choice| {
        let going: HashSet<ObjectId> =
            wanted.iter().filter(|it| it.1 == is_choice).map(|it| it.0).collect();
        let (mut blocks, mut last) = (HashSet::default(), None);
        for (id, change) in
            context.objects().filter(|(id, it)| !going.contains(id) && it.action != Action::Forget)
        {
            if !last
                .replace((id.stack, &change.address))
                .is_some_and(|it| it.0 == id.stack && it.1.same_block(&change.address))
            {
                let (family, block) = (context.stacks[id.stack].family, change.address.block());
                blocks.extend((1..=block.len()).map(|end| (family, Address::from(&block[..end]))));
            }
        }
        blocks
    });
    let blocks = context
        .histories
        .iter()
        .enumerate()
        .flat_map(|(stack, it)| it.removed.iter().map(move |it| (stack, it)));
    let written: HashSet<_> =
        blocks.map(|(stack, written)| (stack, written.from_block())).collect();
    let mut parked: HashMap<(u64, String), &Address> = HashMap::default();
    let mut removal = |id: ObjectId, is_choice: bool| {
        let (stack, change) = (&context.stacks[id.stack], context.change(id));
        (change.action == Action::Delete && stack.plan.is_at_least((1, 7), (1, 7))).then_some(())?;
        let block = change.address.block();
        // An offer is made for one finding, so it must not take a whole module with it.
        let mut prefixes = (if is_choice { block.len() } else { 1 }..=block.len())
            .map(|end| Address::from(&block[..end]));
        let whole = prefixes.find(|prefix| {
            !kept[usize::from(is_choice)].contains(&(stack.family, prefix.clone()))
                && stack.declares(prefix) != Some(true)
        });
        let parking = match whole {
            Some(_) => None,
            None if is_choice => return None,
            None => (0..).map(|attempt| parking(&change.address, attempt)).find(|address| {
                let holder = *parked
                    .entry((stack.family, address.label().to_owned()))
                    .or_insert(&change.address);
                holder == &change.address
                    && stack.declares(address) != Some(true)
                    && stack.at(address).is_none()
            }),
        };
        let from = whole.or(parking.clone())?;
        Some(Removal {
            is_written: written.contains(&(id.stack, from.clone())),
            directory: stack.head.as_ref().map(|head| head.directory.as_str()),
            from,
            parking,
            has_lifecycle: stack.plan.tool == Tool::Terraform
                || stack.plan.is_at_least((1, 7), (1, 10)),
        })
    };
    wanted.iter().filter_map(|&(id, is_choice)| Some((id, removal(id, is_choice)?))).collect()
}

/// A name in the root module, made of the instance's own names and keys.
pub fn parking(address: &Address, attempt: usize) -> Address {
    let mut name = String::new();
    for step in address.iter() {
        let key = step
            .key
            .as_ref()
            .map(|key| if let Key::Name(name) = key { name.to_string() } else { key.to_string() });
        for word in [step.name().to_owned()].into_iter().chain(key) {
            name.extend(
                word.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).chain(['_']),
            );
        }
    }
    let number = if attempt == 0 { String::new() } else { format!("_{attempt}") };
    Address::from_iter([Step {
        label: format!("{}.{name}released{number}", address.kind()).into(),
        key: None,
    }])
}
