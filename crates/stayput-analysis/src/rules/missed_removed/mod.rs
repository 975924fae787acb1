mod spelt_out;

use foldhash::{HashMap, HashSet};
use stayput_terraform::config::Block;
use stayput_terraform::{Address, Value};

use super::Rule;
use crate::context::Context;
use crate::fix::Remedy;
use crate::ledger::{Draft, Ledger, code};
use crate::providers::handles;
use crate::providers::normalise::Spelling;
use crate::providers::roles::{Role, Roles};
use crate::source_change::ChangedModule;
use crate::stack::{ObjectId, Stack};
use crate::words::{agree, grouped, subject};
use crate::{Location, Severity};

pub static RULE: Rule = Rule {
    name: "missed-removed",
    summary: "An object is destroyed although the configuration still uses it.",
    default_severity: "error",
    documentation: "\
### Why it matters

Turning a `resource` into a `data` source, or into a literal ID, reads as \"stop managing this\". The
lookup succeeds while planning, because the object still exists, and the same plan destroys it.

### Example

```diff
-resource \"aws_vpc\" \"main\" {
+data \"aws_vpc\" \"main\" {
```

### Fix

Run `stayput fix` to add a `removed` block with `destroy = false`.
",
    check,
};

/// Stands for the type of an alias by which a data source looks up an object of another type.
const ANY_KIND: &str = "";

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    in_plans(context, ledger);
    context.unplanned_modules().for_each(|module| in_source(context, module, ledger));
}

/// A resource that gives way to a data source which looks up the same name.
fn in_source<'a>(context: &Context<'a>, module: &ChangedModule<'a>, ledger: &mut Ledger<'a>) {
    let Some((base, head)) = module.sides() else { return };
    for (label, lookup) in
        head.declared().filter(|(label, block)| block.kind == "data" && base.get(label).is_none())
    {
        let is_looked_up = |(address, old): &(Address, &Block)| {
            let is_name = |name: &str| Roles::of(address.kind(), true).role(name) == Role::Name;
            let mut names = lookup.body.attributes.iter().filter(|it| is_name(&it.name));
            lookup.labels[0] == address.kind()
                && names.any(|it| old.body.get(&it.name) == Some(&it.expr))
        };
        let Some((address, _)) = module.deleted().find(is_looked_up) else { continue };
        if !context.accounted_for().contains(address.label()) {
            let message = format!(
                "{} gives way to {} without a `removed` block",
                code(&address),
                code(label)
            );
            let draft = Draft::new(&RULE, Severity::Error, message);
            ledger.file(draft.in_source(
                module.directory,
                vec![address],
                Some(Location::of(lookup)),
            ));
        }
    }
}

fn in_plans<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let mut deletes = ledger.open_deletes(context);
    deletes.retain(|id| !context.change(*id).deposed);
    for deletes in deletes.chunk_by(|a, b| a.stack == b.stack) {
        let stack = &context.stacks[deletes[0].stack];
        let users = users(stack, &deletes.iter().map(|&id| context.address(id).kind()).collect());
        let former_users = spelt_out::users(context, deletes);
        let user = |id: ObjectId| {
            let (kind, before) = (context.address(id).kind(), context.change(id).before());
            let by = |name: &str, of_kind| users.get(&(of_kind, handle(kind, before.get(name)?)?));
            let as_alias =
                || by("name", ANY_KIND).filter(|_| before.get("name") == before.get("id"));
            let direct = handles::UNIQUE.iter().find_map(|name| by(name, kind)).or_else(as_alias);
            direct.or(former_users.get(&id)).copied()
        };
        let used = deletes.iter().filter(|_| !(users.is_empty() && former_users.is_empty()));
        let used = used.filter_map(|&id| Some((id, user(id)?)));
        for group in grouped(used, |&(id, _)| context.address(id).block()) {
            let (ids, user): (Vec<_>, _) = (group.iter().map(|it| it.0).collect(), group[0].1);
            let (is, it) = (agree(ids.len(), "is", "are"), agree(ids.len(), "it", "them"));
            let message = format!(
                "{} {is} destroyed, although {} still uses {it}",
                subject(context, &ids),
                code(user)
            );
            let remedy =
                Some(Remedy { forgets: ids.clone(), ..Remedy::titled("add a `removed` block") });
            let draft = Draft::new(&RULE, Severity::Error, message).about(context, ids, group[0].0);
            ledger.file(Draft { remedy, location: stack.locate(user), ..draft });
        }
    }
}

fn handle(kind: &str, value: &Value) -> Option<String> {
    value
        .expose()
        .filter(|text| !text.is_empty())
        .map(|text| Spelling::of(kind).fold(text).into_owned())
}

/// By type and handle: the data sources that look such an object up, and the resources that name it.
fn users<'a>(
    stack: &Stack<'a>,
    kinds: &HashSet<&'a str>,
) -> HashMap<(&'a str, String), &'a Address> {
    let mut users = HashMap::default();
    let (mut has_lookups, mut arguments) = (false, HashSet::default());
    // `vpc_id`, `subnet_ids`, `role_arn` and `bucket` name the type that their stem ends.
    let kinds_named = |argument: &str| {
        let stem = ["_id", "_ids", "_arn"].iter().find_map(|ending| argument.strip_suffix(ending));
        let ending = format!("_{}", stem.unwrap_or(argument));
        kinds.iter().copied().filter(move |kind| kind.ends_with(&ending))
    };
    let mut modules = vec![&stack.plan.configuration().root];
    while let Some(module) = modules.pop() {
        modules.extend(module.children.values());
        for (label, block) in module.module.declared() {
            has_lookups |= label
                .strip_prefix("data.")
                .and_then(|it| it.split('.').next())
                .is_some_and(|it| kinds.contains(it));
            let naming =
                block.body.attributes.iter().filter(|it| kinds_named(&it.name).next().is_some());
            arguments.extend(naming.map(|attribute| (label.as_str(), attribute.name.as_str())));
        }
    }
    let lookups = if has_lookups { stack.plan.state() } else { &[] };
    for object in lookups.iter().filter(|it| it.address.label().starts_with("data.")) {
        let kind = object.address.kind();
        let ids = object.values().members().iter().filter(|(name, _)| name.ends_with("_id"));
        users.extend(
            ids.filter_map(|(_, id)| Some(((ANY_KIND, handle(kind, id)?), &object.address))),
        );
        users.extend(
            handles::UNIQUE
                .iter()
                .find_map(|name| handle(kind, object.values().get(name)?))
                .map(|it| ((kind, it), &object.address)),
        );
    }
    let by_label = grouped(arguments, |(label, _)| *label);
    let by_label: HashMap<&str, &[(&str, &str)]> =
        by_label.iter().map(|group| (group[0].0, &group[..])).collect();
    for (_, change) in stack.objects().filter(|(_, change)| change.action.is_declared()) {
        for (_, argument) in by_label.get(change.address.label()).copied().unwrap_or_default() {
            let Some(value) = change.after().get(argument) else { continue };
            for kind in kinds_named(argument) {
                let handles = std::iter::once(value)
                    .chain(value.items())
                    .filter_map(|item| handle(kind, item));
                handles
                    .for_each(|handle| _ = users.entry((kind, handle)).or_insert(&change.address));
            }
        }
    }
    users
}
