//! References that the change replaces with the very text that they gave.

use foldhash::{HashMap, HashSet};
use stayput_terraform::config::{Access, Block, Expr, Module};
use stayput_terraform::{Address, Value};

use crate::context::Context;
use crate::providers::handles;
use crate::stack::{ObjectId, SourceModule};

/// No ARN or URL is longer.
const MAX_HANDLE: usize = 2048;

/// For each destroyed object, one that referred to it in the base and still holds its address.
pub fn users<'a>(context: &Context<'a>, deletes: &[ObjectId]) -> HashMap<ObjectId, &'a Address> {
    let stack = &context.stacks[deletes[0].stack];
    let mut users = HashMap::default();
    let Some((base, head)) = stack.base().zip(stack.head.as_ref()) else { return users };
    let mut gone = HashMap::<&str, ObjectId>::default();
    for &id in deletes.iter().filter(|&&id| head.declares(context.target(id)) == Some(false)) {
        let Some(block) = base.block(context.target(id)) else { continue };
        gone.extend(locators(context.change(id).before(), block).map(|locator| (locator, id)));
    }
    for (_, change) in stack.objects().filter(|(_, it)| !gone.is_empty() && it.action.is_declared())
    {
        let address = &change.address;
        let Some(Block { body, .. }) = stack.plan.configuration().block(address) else { continue };
        // What the provider computes may only mirror an object that is about to go.
        let is_set = |name: &str| body.get(name).is_some() || body.blocks(name).count() > 0;
        let set = change.after().members().iter().filter(|(name, _)| is_set(name));
        let found = set.flat_map(|(_, value)| value.texts()).flat_map(possible_locators);
        for &id in found.filter_map(|text| gone.get(text)) {
            if !users.contains_key(&id) && referred(base, address, context.target(id)) {
                users.insert(id, address);
            }
        }
    }
    users
}

/// Whether the user's block, or a module call on the way to it, drew on the other's.
fn referred(base: &SourceModule, user: &Address, used: &Address) -> bool {
    (0..user.len()).any(|depth| {
        let Some(SourceModule { module, .. }) = base.descend(&user[..depth]) else { return false };
        let mut bodies = Vec::from_iter(module.get(&user[depth].label).map(|block| &block.body));
        let mut expressions = Vec::new();
        while let Some(body) = bodies.pop() {
            let arguments = body.attributes.iter().filter(|it| it.name != "depends_on");
            expressions.extend(arguments.map(|it| &it.expr));
            bodies.extend(body.blocks.iter().map(|nested| &nested.body));
        }
        names(module, expressions, used.label())
    })
}

/// Whether any of the expressions refers to a block, directly or through locals.
fn names<'m>(module: &'m Module, mut expressions: Vec<&'m Expr>, label: &str) -> bool {
    let (mut is_named, mut followed) = (false, HashSet::default());
    while let Some(expr) = expressions.pop().filter(|_| !is_named) {
        expr.walk(&mut |inner| {
            let Expr::Reference(root, steps) = inner else { return };
            let Some(Access::Attribute(name)) = steps.first() else { return };
            is_named |= label.split_once('.') == Some((root, name));
            if root == "local" && followed.insert(name.clone()) {
                expressions.extend(module.locals.get(name));
            }
        });
    }
    is_named
}

/// An argument such as a subscription's `endpoint` says where another object is.
fn locators<'v>(object: &'v Value, block: &Block) -> impl Iterator<Item = &'v str> {
    let is_own = |name: &str| handles::locates(name) && block.body.get(name).is_none();
    let members = object.members().iter().filter(move |(name, _)| is_own(name));
    members.filter_map(|(_, value)| value.expose()).map(without_scheme).filter(|it| !it.is_empty())
}

/// Each word of a text, with and without what follows a locator: a tag, a port or a path.
fn possible_locators(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "\"',;=\\".contains(c));
    words.map(without_scheme).flat_map(|word| {
        let ends = word.match_indices([':', '/', '@', '?']).map(|(at, _)| at).chain([word.len()]);
        ends.take_while(|&end| end <= MAX_HANDLE).map(|end| &word[..end])
    })
}

fn without_scheme(url: &str) -> &str {
    url.split_once("://").map_or(url, |(_, rest)| rest).trim_end_matches('/')
}
