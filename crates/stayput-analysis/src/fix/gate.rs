//! The condition that tells one state from the others of its root module.

use stayput_terraform::address::Quoted;
use stayput_terraform::source;

use crate::context::Context;
use crate::stack::Stack;

/// Variables whose value names a state, and so is no secret.
const STATE_NAMES: [&str; 9] =
    ["env", "environment", "stage", "workspace", "stack", "tier", "cluster", "region", "location"];

pub enum Gate {
    Always,
    When(String),
}

/// `None` where no condition tells the state from the others.
pub fn of(context: &Context, stack: &Stack) -> Option<Gate> {
    let directory = stack.head.as_ref().map(|head| head.directory.as_str());
    let others: Vec<_> = context
        .stacks
        .iter()
        .filter(|other| other.index != stack.index)
        .filter(|other| root_module(other) == root_module(stack))
        .collect();
    let var_files = stack.trees.head.zip(directory).map_or(0, |(tree, directory)| {
        let paths = tree.files_below(directory).map(|file| file.path.as_str());
        let names = paths.map(|path| source::split(path).1);
        names.filter(|name| source::is_var_file(name) && source::load_order(name).is_none()).count()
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

/// Equal for the states that get each other's blocks.
pub fn root_module(stack: &Stack) -> u64 {
    stack.head.as_ref().map_or(stack.family, |head| crate::hash::of(&head.directory))
}
