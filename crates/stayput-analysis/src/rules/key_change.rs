use stayput_terraform::config::Block;
use stayput_terraform::{Address, Key};

use super::Rule;
use super::shared::counted;
use crate::context::Context;
use crate::eval::{Evaluator, Sym};
use crate::fix::{Literal, Remedy, Title};
use crate::ledger::{Draft, Ledger, code};
use crate::matching::Pair;
use crate::source_change::{ChangedModule, repetition};
use crate::words::grouped;
use crate::{Location, Severity};

pub static RULE: Rule = Rule {
    name: "key-change",
    summary: "A destroy and a create are one object, and only an instance key differs.",
    default_severity: "error",
    documentation: "\
### Why it matters

An instance's key is part of its address. Editing a `for_each` key, going from `count` to `for_each`
or back, or switching either on or off destroys the instances, on a resource and on a module call
alike. Often only a variable changes, far from the block.

### Example

```diff
 subnets = {
-  db       = \"10.0.2.0/24\"
+  database = \"10.0.2.0/24\"
 }
```

### Fix

Add a `moved` block for each instance, or run `stayput fix`. Where one key means different objects
in two states of one root, no block is right: back up each state and run the `state mv` commands
that the finding shows.
",
    check,
};

fn check<'a>(context: &Context<'a>, ledger: &mut Ledger<'a>) {
    let is_rekeyed = |pair: &Pair| {
        let is_local = pair.old.stack == pair.new.stack;
        is_local
            && context.is_recreation(pair)
            && context.target(pair.old).same_block(context.target(pair.new))
    };
    for pairs in context.pair_groups(ledger, is_rekeyed) {
        let (from, to) = context.ends(&pairs);
        let again =
            if from == to { "under new keys".to_owned() } else { format!("as {}", code(to)) };
        let message =
            format!("{} destroyed and created again {again}", counted(pairs.len(), &from));
        ledger.file(context.draft(&RULE, message, &pairs, context.moves(&pairs)));
    }
    for module in context.unplanned_modules() {
        let unaccounted: Vec<_> = module
            .kept()
            .filter(|(address, ..)| !context.accounted_for().contains(address.label()))
            .collect();
        in_source(module, &unaccounted, ledger);
    }
}

fn in_source<'a>(
    module: &ChangedModule<'a>,
    blocks: &[(Address, &Block, &Block)],
    ledger: &mut Ledger<'a>,
) {
    let trees = [module.trees.base, module.trees.head];
    let is_repeated = blocks.iter().any(|it| repetition(it.2).is_some());
    let sources =
        if is_repeated { [module.base_source(), module.head_source()] } else { [None, None] };
    let mut evaluators =
        [0, 1].map(|side| Some(Evaluator::for_source(sources[side].as_ref()?, trees[side]?)));
    for (address, old, new) in blocks {
        let mut file = |message: String, details, remedy| {
            let draft = Draft { details, remedy, ..Draft::new(&RULE, Severity::Error, message) };
            ledger.file(draft.in_source(
                module.directory,
                vec![address.clone()],
                Some(Location::of(new)),
            ));
        };
        match (repetition(old), repetition(new)) {
            (Some("for_each"), Some("for_each")) => {
                let [before, after] = evaluators
                    .each_mut()
                    .map(|it| it.as_mut().and_then(|it| it.repetition(address)));
                let keyed = |key: &Key| address.with_key(Some(key.clone()));
                let literal = |(from, to)| Literal {
                    directory: module.directory.to_owned(),
                    from: keyed(from),
                    to: keyed(to),
                };
                let statements: Vec<_> = before
                    .iter()
                    .zip(&after)
                    .flat_map(|(a, b)| edited_keys(a, b))
                    .map(literal)
                    .collect();
                if !statements.is_empty() {
                    let evidence =
                        "Evidence: the source has the same values under new keys".to_owned();
                    let remedy = Remedy { statements, title: Title::AddMoved, ..Remedy::default() };
                    file(
                        format!("Keys of {} change without `moved` blocks", code(address)),
                        vec![evidence],
                        Some(remedy),
                    );
                }
            }
            // Terraform itself moves a resource to and from index 0.
            (None, Some("count")) | (Some("count"), None) if !address.is_module() => {}
            (before, after) if before != after => {
                let [before, after] = [before, after]
                    .map(|it| it.map_or("a single instance".to_owned(), |it| code(it).to_string()));
                let message = format!(
                    "{} goes from {before} to {after} without `moved` blocks",
                    code(address)
                );
                file(
                    message,
                    vec!["Only a plan can show which instance gets which key".to_owned()],
                    None,
                );
            }
            _ => {}
        }
    }
}

/// The keys that go and come with one and the same value, which no other key has.
fn edited_keys<'k>(before: &'k [(Key, Sym)], after: &'k [(Key, Sym)]) -> Vec<(&'k Key, &'k Key)> {
    let keys = [before, after]
        .map(|side| side.iter().map(|(key, _)| key).collect::<foldhash::HashSet<_>>());
    let entries = before.iter().map(|it| (0, it)).chain(after.iter().map(|it| (1, it)));
    let telling =
        entries.filter(|(_, (_, value))| value.size() > 0 || matches!(value, Sym::Text(_)));
    let by_value = grouped(
        telling.filter_map(|(side, (key, value))| Some((value.fingerprint()?, side, key))),
        |it| it.0,
    );
    let edited = by_value.into_iter().filter_map(|holders| match holders[..] {
        [(_, 0, old), (_, 1, new)] if !keys[1].contains(old) && !keys[0].contains(new) => {
            Some((old, new))
        }
        _ => None,
    });
    edited.collect()
}
