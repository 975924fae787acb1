//! Writes `import` blocks that fire in the right state and in no other.

use foldhash::{HashMap, HashSet};
use stayput_terraform::address::Quoted;
use stayput_terraform::config::{Access, Expr};
use stayput_terraform::{Address, Key};

use super::gate::{self, Gate};
use super::hcl;
use super::placement::NewBlock;
use crate::context::Context;
use crate::providers::imports::ImportId;
use crate::stack::{ObjectId, Stack};
use crate::words::grouped;

/// From this many instances on, a person writes one block with `for_each`.
const MANY: usize = 3;

type Import = (ObjectId, ImportId);

pub struct Importer<'a> {
    context: &'a Context<'a>,
    /// By stack.
    gates: HashMap<usize, Option<Gate>>,
    /// By stack, what the source imports already: instances, and resources where a block has `for_each`.
    imported: HashMap<usize, HashSet<Address>>,
    /// By root module and target. Terraform takes one block for a target, however many states import it.
    by_target: HashMap<(u64, &'a Address), Vec<&'a Import>>,
}

impl<'a> Importer<'a> {
    pub fn new(context: &'a Context<'a>, all: impl Iterator<Item = &'a Import>) -> Self {
        let (mut gates, mut imports) = (HashMap::default(), HashMap::default());
        let mut by_target: HashMap<_, Vec<_>> = HashMap::default();
        for import @ (id, _) in all {
            let stack = &context.stacks[id.stack];
            gates.entry(id.stack).or_insert_with(|| gate::of(context, stack));
            imports.entry(id.stack).or_insert_with(|| imported(stack));
            by_target
                .entry((gate::root_module(stack), context.target(*id)))
                .or_default()
                .push(import);
        }
        Importer { context, gates, imported: imports, by_target }
    }

    /// `None` if any of the imports cannot be written.
    pub fn blocks(&self, imports: &[Import]) -> Option<Vec<NewBlock<'a>>> {
        let context = self.context;
        let missing = imports.iter().filter(|(id, _)| {
            let (imported, target) = (&self.imported[&id.stack], context.target(*id));
            !imported.contains(target) && !imported.contains(&target.with_key(None))
        });
        let mut blocks = Vec::new();
        for group in grouped(missing, |(id, _)| (id.stack, context.target(*id).with_key(None))) {
            let (stack, first) = (&context.stacks[group[0].0.stack], context.target(group[0].0));
            let gate = self.gates[&stack.index].as_ref()?;
            let can_repeat = stack.plan.is_at_least((1, 7), (1, 7));
            let is_possible = can_repeat || matches!(gate, Gate::Always);
            (stack.plan.is_at_least((1, 5), (1, 6)) && is_possible).then_some(())?;
            let together = (can_repeat && group.len() >= MANY).then(|| self.of_many(&group, gate));
            let texts = match together.flatten() {
                Some(text) => vec![text],
                None => {
                    group.iter().map(|import| self.of_one(import, gate)).collect::<Option<_>>()?
                }
            };
            let directory = stack.head.as_ref().map(|head| head.directory.as_str());
            let block = |text| NewBlock::other("import", directory, Some(first), text);
            blocks.extend(texts.into_iter().map(block));
        }
        Some(blocks)
    }

    fn of_many(&self, instances: &[&Import], gate: &Gate) -> Option<String> {
        let entry = |(id, what): &&Import| match (self.context.target(*id).key()?, what) {
            (Key::Index(index), ImportId::Id(id)) => {
                Some((format!("\"{index}\""), Quoted(id).to_string()))
            }
            (name, ImportId::Id(id)) => Some((name.to_string(), Quoted(id).to_string())),
            _ => None,
        };
        let ids = hcl::object(&instances.iter().map(entry).collect::<Option<Vec<_>>>()?);
        let for_each = match gate {
            Gate::Always => ids,
            Gate::When(condition) => format!("{condition} ? {ids} : {{}}"),
        };
        let first = self.context.target(instances[0].0);
        let key =
            if let Some(Key::Index(_)) = first.key() { "tonumber(each.key)" } else { "each.key" };
        let to = format!("{}[{key}]", first.with_key(None));
        Some(hcl::import(Some(&for_each), to, "id = each.value"))
    }

    fn of_one(&self, (id, what): &Import, gate: &Gate) -> Option<String> {
        let (stack, to) = (&self.context.stacks[id.stack], self.context.target(*id));
        let in_all_states = &self.by_target[&(gate::root_module(stack), to)];
        let (for_each, argument) = match gate {
            Gate::Always => return Some(hcl::import(None, to, &argument(stack, what)?)),
            Gate::When(condition) if in_all_states.len() == 1 => {
                (format!("{condition} ? toset([\"once\"]) : "), argument(stack, what)?)
            }
            Gate::When(_) => {
                let branch = |(id, what): &&Import| match (&self.gates[&id.stack], what) {
                    (Some(Gate::When(condition)), ImportId::Id(id)) => {
                        Some(format!("{condition} ? toset([{}]) : ", Quoted(id)))
                    }
                    _ => None,
                };
                (
                    in_all_states.iter().map(branch).collect::<Option<_>>()?,
                    "id = each.value".to_owned(),
                )
            }
        };
        Some(hcl::import(Some(&(for_each + "toset([])")), to, &argument))
    }
}

/// The targets that the plan does not import although the source does, since it was made earlier.
fn imported(stack: &Stack) -> HashSet<Address> {
    let target = |to: &Expr| match to {
        Expr::Reference(root, steps)
            if let [resource @ .., Access::Index(Expr::Reference(..) | Expr::Call(..))] =
                &steps[..] =>
        {
            Expr::Reference(root.clone(), resource.to_vec()).as_address()
        }
        literal => literal.as_address(),
    };
    let blocks = stack.head.iter().flat_map(|head| head.module.blocks("import"));
    let mut targets: HashSet<_> =
        blocks.filter_map(|block| target(block.body.get("to")?)).collect();
    for (_, change) in stack.objects().filter(|(_, change)| change.importing) {
        targets.remove(&change.address.with_key(None));
    }
    targets
}

fn argument(stack: &Stack, what: &ImportId) -> Option<String> {
    match what {
        ImportId::Id(id) => Some(format!("id = {}", Quoted(id))),
        ImportId::Identity(members) if stack.plan.is_at_least((1, 12), (1, 12)) => {
            let members: Vec<_> = members
                .iter()
                .map(|(name, value)| (name.clone(), Quoted(value).to_string()))
                .collect();
            Some(format!("identity = {}", hcl::object(&members)))
        }
        _ => None,
    }
}
