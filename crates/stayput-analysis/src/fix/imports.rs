//! Writes `import` blocks that fire in the right state and in no other.

use foldhash::HashMap;
use stayput_terraform::address::Quoted;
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

/// By stack: the condition under which an import may fire. `None` where none can be found.
#[derive(Default)]
pub struct Gates(HashMap<usize, Option<Gate>>);

enum Gate {
    Always,
    When(String),
}

/// `None` if any of the imports cannot be written.
pub fn blocks<'a>(
    context: &'a Context<'a>,
    imports: &[(ObjectId, ImportId)],
    gates: &mut Gates,
) -> Option<Vec<NewBlock<'a>>> {
    let mut blocks = Vec::new();
    for group in grouped(imports, |(id, _)| (id.stack, context.target(*id).with_key(None))) {
        let stack = &context.stacks[group[0].0.stack];
        let gate = gates.0.entry(stack.index).or_insert_with(|| gate(context, stack)).as_ref()?;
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
            add(hcl::import(
                once.as_deref(),
                context.target(*id) as &Address,
                &argument(stack, what)?,
            ));
        }
    }
    Some(blocks)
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
