//! Signs in the source that a block was renamed.

use std::hash::{Hash, Hasher};

use foldhash::{HashMap, HashSet};
use smol_str::{SmolStr, format_smolstr};
use stayput_terraform::config::{Access, Block, Body, Expr, Module};

use crate::hash;

/// Arguments that say how a block is repeated or ordered, not what it describes.
const META_ARGUMENTS: [&str; 4] = ["count", "for_each", "depends_on", "provider"];

/// How the references in one module changed.
#[derive(Default)]
pub struct Renames {
    /// Old and new labels that stand at the same place in some expression.
    pub in_step: HashSet<(SmolStr, SmolStr)>,
    /// One old label for each new one in `in_step`.
    pub former: HashMap<SmolStr, SmolStr>,
    /// The labels that the base and the head refer to.
    pub used: [HashSet<SmolStr>; 2],
}

impl Renames {
    pub fn between(base: &Module, head: &Module) -> Renames {
        let mut renames = Renames::default();
        let users = [base, head].map(|module| {
            let blocks =
                module.declared().map(|(label, block)| (label.clone(), block_references(block)));
            let locals = module.locals.iter().map(|(name, expr)| {
                let mut labels = Vec::new();
                references(expr, &mut labels);
                (format_smolstr!("local.{name}"), labels)
            });
            blocks.chain(locals).filter(|(_, labels)| !labels.is_empty()).collect::<HashMap<_, _>>()
        });
        for (user, before) in &users[0] {
            let Some(after) = users[1].get(user).filter(|after| after.len() == before.len()) else {
                continue;
            };
            let renamed = before
                .iter()
                .zip(after)
                .filter(|(old, new)| head.get(old).is_none() && base.get(new).is_none());
            renames.in_step.extend(renamed.map(|(old, new)| (old.clone(), new.clone())));
        }
        renames.former =
            renames.in_step.iter().map(|(old, new)| (new.clone(), old.clone())).collect();
        renames.used = users.map(|users| users.into_values().flatten().collect());
        renames
    }
}

/// The resources and module calls that a block names, in order.
pub fn block_references(block: &Block) -> Vec<SmolStr> {
    let mut labels = Vec::new();
    walk_body(&block.body, &mut |_, expr| references(expr, &mut labels));
    labels
}

fn references(expr: &Expr, labels: &mut Vec<SmolStr>) {
    expr.walk(&mut |inner| {
        if let Expr::Reference(root, steps) = inner
            && is_block_reference(root)
            && let Some(Access::Attribute(name)) = steps.first()
        {
            labels.push(format_smolstr!("{root}.{name}"));
        }
    });
}

fn is_block_reference(root: &str) -> bool {
    root == "module" || root.contains('_')
}

fn walk_body<'b>(body: &'b Body, visit: &mut impl FnMut(&'b str, &'b Expr)) {
    body.attributes.iter().for_each(|attribute| visit(&attribute.name, &attribute.expr));
    body.blocks
        .iter()
        .filter(|block| block.kind != "lifecycle")
        .for_each(|block| walk_body(&block.body, visit));
}

/// Equal for blocks that differ only in layout, in repetition, and in the names of what they refer to.
pub fn block_fingerprint(block: &Block) -> u64 {
    let mut sum = 0u64;
    walk_body(&block.body, &mut |name, expr| {
        let mut hasher = hash::hasher();
        name.hash(&mut hasher);
        expr.walk(&mut |inner| {
            std::mem::discriminant(inner).hash(&mut hasher);
            match inner {
                Expr::Bool(value) => value.hash(&mut hasher),
                Expr::Number(text) | Expr::Text(text) | Expr::Call(text, ..) => {
                    text.hash(&mut hasher)
                }
                Expr::Reference(root, steps) => {
                    root.hash(&mut hasher);
                    for step in steps.iter().skip(usize::from(is_block_reference(root))) {
                        if let Access::Attribute(name) = step {
                            name.hash(&mut hasher);
                        }
                    }
                }
                _ => {}
            }
        });
        sum = sum.wrapping_add(if META_ARGUMENTS.contains(&name) { 0 } else { hasher.finish() });
    });
    sum
}
