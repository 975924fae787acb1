//! References that the change replaces with the very text that they gave.

use std::collections::BTreeSet;

use foldhash::HashMap;
use stayput_terraform::config::{Access, Block, Expr, Module};
use stayput_terraform::plan::Change;
use stayput_terraform::{Address, Value};

use crate::context::Context;
use crate::providers::handles;
use crate::stack::ObjectId;

/// No ARN or URL is longer.
const MAX_HANDLE: usize = 2048;
/// How many locals a reference is followed through.
const MAX_LOCALS: usize = 16;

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
    let mut reach = Reach { gone: &by_label, known: HashMap::default() };
    for instances in staying.chunk_by(|a, b| a.address.same_block(&b.address)) {
        let address = &instances[0].address;
        let Some(body) = stack.plan.configuration().block(address).map(|it| &it.body) else {
            continue;
        };
        // What the provider computes may only mirror an object that is about to go.
        let is_set = |name: &str| body.get(name).is_some() || body.blocks(name).count() > 0;
        let levels = (0..address.len()).filter_map(|depth| {
            let module = base.descend(&address[..depth])?.module;
            Some((module, module.get(&address[depth].label)?))
        });
        for locators in levels.flat_map(|(module, block)| reach.of_block(module, block)) {
            for change in instances {
                let set = change.after().members().iter().filter(|(name, _)| is_set(name));
                let found = set.flat_map(|(_, value)| value.texts()).flat_map(possible_locators);
                for &id in found.filter_map(|text| by_label[locators].get(text)) {
                    users.entry(id).or_insert(&change.address);
                }
            }
        }
    }
    users
}

/// The deleted blocks that the base's expressions refer to, directly or through locals.
struct Reach<'r, T> {
    gone: &'r HashMap<&'r str, T>,
    /// By a local's expression.
    known: HashMap<*const Expr, BTreeSet<&'r str>>,
}

impl<'r, T> Reach<'r, T> {
    fn of_block(&mut self, module: &Module, block: &Block) -> BTreeSet<&'r str> {
        let arguments = block.body.attributes.iter();
        let mut labels = BTreeSet::from_iter(arguments.flat_map(|it| self.of(module, &it.expr, 0)));
        labels.extend(block.body.blocks.iter().flat_map(|nested| self.of_block(module, nested)));
        labels
    }

    fn of(&mut self, module: &Module, expr: &Expr, depth: usize) -> BTreeSet<&'r str> {
        let mut labels = BTreeSet::new();
        expr.walk(&mut |inner| {
            let Expr::Reference(root, steps) = inner else { return };
            let Some(Access::Attribute(name)) = steps.first() else { return };
            match module.locals.get(name).filter(|_| root == "local" && depth < MAX_LOCALS) {
                Some(local) => {
                    let place = std::ptr::from_ref(local);
                    if !self.known.contains_key(&place) {
                        // Taken first, since locals can form a cycle.
                        self.known.insert(place, BTreeSet::new());
                        let reached = self.of(module, local, depth + 1);
                        self.known.insert(place, reached);
                    }
                    labels.extend(&self.known[&place]);
                }
                None => {
                    let gone = self.gone.get_key_value(&*format!("{root}.{name}"));
                    labels.extend(gone.map(|(label, _)| *label));
                }
            }
        });
        labels
    }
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
