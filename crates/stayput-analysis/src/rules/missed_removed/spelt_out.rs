//! References that the change replaces with the very text that they gave.

use foldhash::HashMap;
use stayput_terraform::plan::Change;
use stayput_terraform::{Address, Value};

use crate::context::Context;
use crate::matching::block_references;
use crate::providers::handles;
use crate::stack::ObjectId;

/// No ARN or URL is longer.
const MAX_HANDLE: usize = 2048;

/// For each destroyed object, one that referred to it in the base and still holds its address.
pub fn users<'a>(context: &Context<'a>, deletes: &[ObjectId]) -> HashMap<ObjectId, &'a Address> {
    let stack = &context.stacks[deletes[0].stack];
    let mut users = HashMap::default();
    let Some((base, head)) = stack.base().zip(stack.head.as_ref()) else { return users };
    let mut by_label = HashMap::<&str, HashMap<&str, ObjectId>>::default();
    for &id in deletes.iter().filter(|&&id| head.declares(context.target(id)) == Some(false)) {
        let known = locators(context.change(id).before()).map(|locator| (locator, id));
        by_label.entry(context.target(id).label()).or_default().extend(known);
    }
    let staying = stack.objects().map(|(_, change)| change);
    let staying: Vec<&Change> =
        staying.filter(|it| !by_label.is_empty() && it.action.is_declared()).collect();
    for instances in staying.chunk_by(|a, b| a.address.same_block(&b.address)) {
        let address = &instances[0].address;
        let Some((old, new)) = base.block(address).zip(head.block(address)) else { continue };
        // What the provider computes may only mirror an object that is about to go.
        let is_set = |name: &str| new.body.get(name).is_some() || new.body.blocks(name).count() > 0;
        for locators in block_references(old).iter().filter_map(|label| by_label.get(&**label)) {
            for change in instances {
                let set = change.after().members().iter().filter(|(name, _)| is_set(name));
                let found = set.flat_map(|(_, value)| value.texts()).flat_map(possible_locators);
                for &id in found.filter_map(|text| locators.get(text)) {
                    users.entry(id).or_insert(&change.address);
                }
            }
        }
    }
    users
}

fn locators<'v>(object: &'v Value) -> impl Iterator<Item = &'v str> {
    let members = object.members().iter().filter(|(name, _)| handles::locates(name));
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
