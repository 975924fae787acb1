//! Resource types that can manage the same real object.

mod pairs;

use std::borrow::Cow;

use stayput_terraform::{Plan, Value};

use super::path::{at, each_at, text_at};
use pairs::PAIRS;

/// One way from a type to another.
struct Pair {
    /// Both may hold one `*`, which stands for the same text.
    from: &'static str,
    to: &'static str,
    /// The new object's attributes, apart from `id` and `arn`: `name` keeps one, `new=old.path`
    /// renames one, `-name` drops one and `*` keeps all others. `new=old[]` gives an object per item.
    fields: &'static str,
    /// What must be set in the old object, as `path` or `path=value`.
    only_if: Option<&'static str>,
    /// What `fields` cannot say. It is given the old object and the new one's members.
    adjust: Option<for<'a> fn(&Value<'a>, &mut Members<'a>)>,
    moved: Option<Moved>,
}

/// The first releases in which a `moved` block can make the change.
#[derive(Clone, Copy)]
enum Moved {
    /// Of Terraform, whose own type the new one is.
    BuiltIn(u32, u32),
    /// Of the new type's provider.
    Provider(u32, u32),
}

type Members<'a> = Vec<(Cow<'a, str>, Value<'a>)>;

/// The first Terraform and the first OpenTofu that move objects between types.
const TERRAFORM_MOVES: (u32, u32) = (1, 8);
const OPENTOFU_MOVES: (u32, u32) = (1, 10);

/// The types that an object of this type may become.
pub fn successors(kind: &str) -> Vec<String> {
    PAIRS.iter().filter_map(|pair| pair.target(kind)).collect()
}

/// The old object as the new type would describe it, once for each object that it becomes.
pub fn translate<'a>(from: &str, to: &str, before: &Value<'a>) -> Vec<Value<'a>> {
    let Some(pair) = find(from, to).filter(|pair| pair.accepts(before)) else { return Vec::new() };
    let shared = pair.shared_members(before);
    let mut objects = Vec::new();
    let mut spread = pair.fields().filter_map(|(new, old)| Some((new, old.strip_suffix("[]")?)));
    for (name, old) in spread.clone() {
        let with = |item: &Value<'a>| [&shared[..], &[(name.into(), item.clone())]].concat();
        objects
            .extend(each_at(before, old).iter().filter(|it| **it != Value::Bool(false)).map(with));
    }
    if spread.next().is_none() {
        objects.push(shared);
    }
    let finish = |mut members: Members<'a>| {
        pair.adjust.inspect(|adjust| adjust(before, &mut members));
        members.sort_by(|a, b| a.0.cmp(&b.0));
        Value::Object(members)
    };
    objects.into_iter().map(finish).collect()
}

/// Whether a `moved` block between the types is sure to be accepted where this plan was made.
/// A plan does not give a provider's version, so its constraint must rule out the older ones.
pub fn can_move(from: &str, to: &str, plan: &Plan) -> bool {
    match find(from, to).and_then(|pair| pair.moved) {
        Some(Moved::BuiltIn(major, minor)) => plan.is_at_least((major, minor), OPENTOFU_MOVES),
        Some(Moved::Provider(major, minor)) => {
            let name = to.split('_').next().unwrap_or(to);
            let provider = plan.configuration().providers.get(name);
            let oldest = provider.and_then(|it| oldest_allowed(&it.version_constraint));
            plan.is_at_least(TERRAFORM_MOVES, OPENTOFU_MOVES) && oldest >= Some((major, minor))
        }
        None => false,
    }
}

fn find(from: &str, to: &str) -> Option<&'static Pair> {
    PAIRS.iter().find(|pair| pair.target(from).is_some_and(|target| target == to))
}

/// The lower bound of a constraint such as `>= 2.1.0, < 3.0.0`.
fn oldest_allowed(constraint: &str) -> Option<(u32, u32)> {
    let bound = |term: &str| {
        let mut numbers = term.trim_start_matches([' ', '>', '=', '~']).trim_end().split('.');
        Some((numbers.next()?.parse().ok()?, numbers.next().unwrap_or("0").parse().ok()?))
    };
    constraint.split(',').filter_map(bound).max()
}

impl Pair {
    fn target(&self, kind: &str) -> Option<String> {
        let middle = match self.from.split_once('*') {
            Some((start, end)) => kind.strip_prefix(start)?.strip_suffix(end)?,
            None => (self.from == kind).then_some("")?,
        };
        Some(self.to.replace('*', middle))
    }

    fn accepts(&self, before: &Value) -> bool {
        self.only_if.is_none_or(|condition| match condition.split_once('=') {
            Some((path, value)) => text_at(before, path) == Some(value),
            None => at(before, condition).is_some(),
        })
    }

    /// Each field's new name and old path.
    fn fields(&self) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        let named = self.fields.split_whitespace().filter(|field| *field != "*");
        named.map(|field| field.split_once('=').unwrap_or((field, field.trim_start_matches('-'))))
    }

    /// The members that every resulting object has.
    fn shared_members<'a>(&self, before: &Value<'a>) -> Members<'a> {
        let is_named = |name: &str| {
            self.fields().any(|(new, old)| new == name || old.trim_end_matches("[]") == name)
        };
        let keeps_rest = self.fields.contains('*');
        let is_kept = |name: &str| (keeps_rest || matches!(name, "id" | "arn")) && !is_named(name);
        let rest = before.members().iter().filter(|(name, _)| is_kept(name)).cloned();
        let named = self.fields().filter(|(new, _)| !new.starts_with('-'));
        let named = named.filter_map(|(new, old)| Some((new.into(), at(before, old)?.clone())));
        rest.chain(named).collect()
    }
}

#[cfg(test)]
mod tests;
