//! Writes `import` blocks that fire in the right state and in no other.

use foldhash::{HashMap, HashSet};
use stayput_terraform::address::Quoted;
use stayput_terraform::config::{Access, Expr};
use stayput_terraform::{Address, Key};

use super::hcl;
use super::placement::NewBlock;
use crate::context::Context;
use crate::providers::imports::ImportId;
use crate::stack::{ObjectId, Stack};
use crate::words::grouped;

/// From this many instances on, a person writes one block with `for_each`.
const MANY: usize = 3;
/// Variables whose value names a state, and so is no secret.
const STATE_NAMES: [&str; 9] =
    ["env", "environment", "stage", "workspace", "stack", "tier", "cluster", "region", "location"];

/// What is worked out once for each stack.
#[derive(Default)]
pub struct Importer {
    /// `None` where no condition tells the state from the others of its root.
    gates: HashMap<usize, Option<Gate>>,
    /// What the source imports already: instances, and whole resources where a block has `for_each`.
    imported: HashMap<usize, HashSet<Address>>,
}

/// The condition under which an import may fire.
enum Gate {
    Always,
    When(String),
}

/// `None` if any of the imports cannot be written.
pub fn blocks<'a>(
    context: &'a Context<'a>,
    imports: &[(ObjectId, ImportId)],
    importer: &mut Importer,
) -> Option<Vec<NewBlock<'a>>> {
    let mut blocks = Vec::new();
    let mut is_missing = |(id, _): &&(ObjectId, ImportId)| {
        let imported = importer
            .imported
            .entry(id.stack)
            .or_insert_with(|| imported(&context.stacks[id.stack]));
        !imported.contains(context.target(*id))
            && !imported.contains(&context.target(*id).with_key(None))
    };
    let missing: Vec<_> = imports.iter().filter(|import| is_missing(import)).collect();
    for group in grouped(missing, |(id, _)| (id.stack, context.target(*id).with_key(None))) {
        let stack = &context.stacks[group[0].0.stack];
        let gate =
            importer.gates.entry(stack.index).or_insert_with(|| gate(context, stack)).as_ref()?;
        let can_repeat = stack.plan.is_at_least((1, 7), (1, 7));
        (stack.plan.is_at_least((1, 5), (1, 6)) && (can_repeat || matches!(gate, Gate::Always)))
            .then_some(())?;
        let gated = |collection: String, empty: &str| match gate {
            Gate::Always => collection,
            Gate::When(condition) => format!("{condition} ? {collection} : {empty}"),
        };
        let first = context.target(group[0].0);
        let directory = stack.head.as_ref().map(|head| head.directory.as_str());
        let mut add = |text| blocks.push(NewBlock::other("import", directory, Some(first), text));
        let entry = |(id, what): &&(ObjectId, ImportId)| match (context.target(*id).key()?, what) {
            (Key::Index(index), ImportId::Id(id)) => {
                Some((format!("\"{index}\""), Quoted(id).to_string()))
            }
            (name, ImportId::Id(id)) => Some((name.to_string(), Quoted(id).to_string())),
            _ => None,
        };
        if let Some(entries) = group
            .iter()
            .map(entry)
            .collect::<Option<Vec<_>>>()
            .filter(|it| can_repeat && it.len() >= MANY)
        {
            let key = if matches!(first.key(), Some(Key::Index(_))) {
                "tonumber(each.key)"
            } else {
                "each.key"
            };
            let to = format!("{}[{key}]", first.with_key(None));
            add(hcl::import(Some(&gated(hcl::object(&entries), "{}")), to, "id = each.value"));
            continue;
        }
        for (id, what) in group {
            let once = matches!(gate, Gate::When(_))
                .then(|| gated("toset([\"once\"])".to_owned(), "toset([])"));
            add(hcl::import(once.as_deref(), context.target(*id), &argument(stack, what)?));
        }
    }
    Some(blocks)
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

fn gate(context: &Context, stack: &Stack) -> Option<Gate> {
    let directory = |stack: &'_ Stack<'_>| stack.head.as_ref().map(|head| head.directory.clone());
    let shares_root = |other: &&Stack| {
        other.family == stack.family
            || (stack.head.is_some() && directory(other) == directory(stack))
    };
    let others: Vec<_> = context
        .stacks
        .iter()
        .filter(|other| other.index != stack.index)
        .filter(shares_root)
        .collect();
    let var_files = stack.trees.head.zip(directory(stack)).map_or(0, |(tree, directory)| {
        let paths = tree.files_below(&directory).map(|file| file.path.as_str());
        paths
            .filter(|it| {
                it.ends_with(".tfvars")
                    && !it.ends_with("auto.tfvars")
                    && !it.ends_with("terraform.tfvars")
            })
            .count()
    });
    if others.is_empty() && var_files < 2 {
        return Some(Gate::Always);
    }
    let variables = stack.plan.variables();
    let distinguishing = variables.members().iter().find_map(|(name, variable)| {
        let value = variable.expose_member("value").filter(|value| value.len() <= 40)?;
        let declared = stack.plan.configuration().root.module.get(&format!("var.{name}"));
        let is_public = name.split('_').any(|word| STATE_NAMES.contains(&word) || word == "name")
            && name
                .split('_')
                .all(|word| STATE_NAMES.contains(&word) || matches!(word, "name" | "aws" | "id"))
            && declared.is_none_or(|block| block.body.get("sensitive").is_none());
        let differs = |other: &&Stack| {
            other.plan.variables().get(name).and_then(|it| it.expose_member("value")) != Some(value)
        };
        (is_public && others.iter().all(differs))
            .then(|| Gate::When(format!("var.{name} == {}", Quoted(value))))
    });
    distinguishing.or(others.is_empty().then_some(Gate::Always))
}
