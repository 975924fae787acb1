//! Operators, templates, loops and traversals.

use std::collections::BTreeMap;
use std::rc::Rc;

use smol_str::SmolStr;
use stayput_terraform::config::{Access, BinaryOperator, Expr, ForExpr};

use super::{Evaluator, Frame, MAX_DEPTH, Sym};

/// Longer strings are left unknown, since templates can double one at every step.
const MAX_TEXT: usize = 1 << 16;

impl<'a> Evaluator<'a> {
    pub(super) fn evaluate(&mut self, expr: &Expr, frame: &Frame<'a>) -> Sym {
        // Without this, `element(a[*].id, count.index)` would build the list anew for every instance.
        let is_costly = match expr {
            Expr::Reference(_, steps) => {
                steps.iter().any(|it| matches!(it, Access::Splat | Access::AttributeSplat))
            }
            Expr::List(_) | Expr::Object(_) | Expr::Call(..) | Expr::For(_) | Expr::Path(..) => {
                true
            }
            _ => false,
        };
        let key = (frame.scope, std::ptr::from_ref(expr));
        if is_costly && let Some(known) = self.shared.get(&key) {
            return known.clone();
        }
        if self.depth >= MAX_DEPTH || !self.spend(1) {
            return Sym::opaque();
        }
        let reads = self.instance_reads;
        self.depth += 1;
        let value = self.compute(expr, frame);
        self.depth -= 1;
        if is_costly && reads == self.instance_reads {
            self.shared.insert(key, value.clone());
        }
        value
    }

    fn compute(&mut self, expr: &Expr, frame: &Frame<'a>) -> Sym {
        match expr {
            Expr::Null => Sym::Null,
            Expr::Bool(value) => Sym::Bool(*value),
            Expr::Number(digits) => digits.parse().map_or(Sym::Error, Sym::Number),
            Expr::Text(text) => Sym::Text(text.clone()),
            Expr::List(items) => Sym::List(self.each_of(items, frame).into()),
            Expr::Object(members) => self.object(members, frame),
            Expr::Template(parts) => {
                let parts = self.each_of(parts, frame);
                self.concatenate(&parts)
            }
            Expr::Reference(root, steps) => {
                let (start, rest) = self.resolve(root, steps, frame);
                self.traverse(start, rest, frame)
            }
            Expr::Path(start, steps) => {
                let start = self.evaluate(start, frame);
                self.traverse(start, steps, frame)
            }
            Expr::Call(name, arguments, expand) => {
                let mut arguments = self.each_of(arguments, frame);
                if *expand && let Some(last) = arguments.pop() {
                    match last.items() {
                        Some(items) => arguments.extend_from_slice(items),
                        None => return self.derived(arguments.iter().chain([&last])),
                    }
                }
                self.call(name, &arguments)
            }
            Expr::Binary(operator, sides) => {
                let sides = self.each_of(&sides[..], frame);
                binary(*operator, &sides[0], &sides[1]).unwrap_or_else(|| self.derived(&sides))
            }
            Expr::If(parts) => match self.evaluate(&parts[0], frame) {
                Sym::Bool(condition) => self.evaluate(&parts[if condition { 1 } else { 2 }], frame),
                _ => {
                    let branches = self.each_of(&parts[1..], frame);
                    self.derived(&branches)
                }
            },
            Expr::For(each) => self.comprehension(each, frame),
            Expr::Mix(references) => self.mix(references, frame),
        }
    }

    pub(super) fn each_of(&mut self, exprs: &[Expr], frame: &Frame<'a>) -> Vec<Sym> {
        exprs.iter().map(|expr| self.evaluate(expr, frame)).collect()
    }

    fn object(&mut self, members: &[(Expr, Expr)], frame: &Frame<'a>) -> Sym {
        let keys: Option<Vec<_>> =
            members.iter().map(|(key, _)| self.evaluate(key, frame).text()).collect();
        let values: Vec<_> = members.iter().map(|(_, value)| self.evaluate(value, frame)).collect();
        match keys {
            Some(keys) => Sym::map(keys.into_iter().zip(values)),
            None => self.derived(&values),
        }
    }

    pub(super) fn concatenate(&mut self, parts: &[Sym]) -> Sym {
        match parts.iter().map(Sym::text).collect::<Option<Vec<_>>>() {
            Some(texts) if texts.iter().map(SmolStr::len).sum::<usize>() > MAX_TEXT => {
                Sym::opaque()
            }
            Some(texts) => Sym::Text(texts.iter().map(SmolStr::as_str).collect()),
            None if parts.contains(&Sym::Error) => Sym::Error,
            None => {
                let mut origin = self.origin(parts);
                origin.fragments.extend(parts.iter().filter_map(Sym::text));
                Sym::Unknown(Rc::new(origin))
            }
        }
    }

    fn traverse(&mut self, mut value: Sym, steps: &[Access], frame: &Frame<'a>) -> Sym {
        let mut rest = steps;
        while let Some((step, after)) = rest.split_first() {
            rest = after;
            value = match step {
                Access::Attribute(name) => self.index(&value, &Sym::Text(name.clone())),
                Access::Index(key) => {
                    let key = self.evaluate(key, frame);
                    self.index(&value, &key)
                }
                Access::Splat | Access::AttributeSplat => {
                    let applies =
                        |it: &&Access| *step == Access::Splat || matches!(it, Access::Attribute(_));
                    let inner;
                    (inner, rest) = after.split_at(after.iter().take_while(applies).count());
                    let items = match &value {
                        Sym::Unknown(_) | Sym::Error => return value,
                        Sym::Null => &[],
                        other => other.items().unwrap_or(std::slice::from_ref(other)),
                    };
                    if !self.spend(items.len()) {
                        return Sym::opaque();
                    }
                    Sym::List(
                        items
                            .iter()
                            .map(|item| self.traverse(item.clone(), inner, frame))
                            .collect(),
                    )
                }
            };
        }
        value
    }

    pub(super) fn index(&mut self, value: &Sym, key: &Sym) -> Sym {
        let found = match (value, key.text()) {
            (Sym::Unknown(origin), _) if origin.fragments.is_empty() && origin.links.len() <= 1 => {
                return value.clone();
            }
            (Sym::Error | Sym::Null, _) => None,
            (Sym::Unknown(_), _) | (_, None) => return self.any_of(value),
            (Sym::List(items), _) => {
                key.position().and_then(|position| items.get(position)).cloned()
            }
            (Sym::Map(members), Some(name)) => members.get(&name).cloned(),
            (Sym::Object(change), Some(name)) => Some(self.attribute(*change, name)),
            (Sym::Module(scope), Some(name)) => Some(self.output(*scope, &name)),
            _ => None,
        };
        found.unwrap_or(Sym::Error)
    }

    fn comprehension(&mut self, each: &ForExpr, frame: &Frame<'a>) -> Sym {
        let collection = self.evaluate(&each.collection, frame);
        let entries = collection.entries().filter(|entries| self.spend(entries.len()));
        let mut is_certain = entries.is_some();
        let entries = entries.unwrap_or_else(|| vec![(Sym::opaque(), self.any_of(&collection))]);
        // Loop variables belong to this expression, so reading them does not tie it to an instance.
        let (reads, is_closed) =
            (self.instance_reads, frame.bindings.is_empty() && !reads_instance(each));
        let mut inner = frame.clone();
        let mut results = Vec::new();
        for (key, value) in entries {
            inner.bindings.truncate(frame.bindings.len());
            inner.bindings.extend(each.key_name.clone().map(|name| (name, key)));
            inner.bindings.push((each.value_name.clone(), value));
            match each.condition.as_ref().map(|condition| self.evaluate(condition, &inner)) {
                Some(Sym::Bool(false)) => continue,
                Some(Sym::Bool(true)) | None => {}
                Some(_) => is_certain = false,
            }
            let key = each.key.as_ref().and_then(|key| self.evaluate(key, &inner).text());
            is_certain &= key.is_some() == each.key.is_some();
            results.push((key.unwrap_or_default(), self.evaluate(&each.value, &inner)));
        }
        if is_closed {
            self.instance_reads = reads;
        }
        if !is_certain || each.key.is_none() {
            let list = Sym::List(results.into_iter().map(|(_, value)| value).collect());
            return if is_certain { list } else { self.any_of(&list) };
        }
        if !each.grouping {
            return Sym::map(results);
        }
        let mut groups: BTreeMap<SmolStr, Vec<Sym>> = BTreeMap::new();
        results.into_iter().for_each(|(key, value)| groups.entry(key).or_default().push(value));
        Sym::map(groups.into_iter().map(|(key, values)| (key, Sym::List(values.into()))))
    }
}

fn reads_instance(each: &ForExpr) -> bool {
    let mut reads = false;
    for part in [&each.value].into_iter().chain(&each.key).chain(&each.condition) {
        part.walk(&mut |expr| {
            reads |= matches!(expr, Expr::Reference(root, _) if root == "each" || root == "count")
        });
    }
    reads
}

fn binary(operator: BinaryOperator, left: &Sym, right: &Sym) -> Option<Sym> {
    use BinaryOperator::*;
    let truth = |value: &Sym| if let Sym::Bool(value) = value { Some(*value) } else { None };
    let numbers = || left.number().zip(right.number());
    let equal = || match (left, right) {
        // What a resource will be given is never null.
        (Sym::Null, Sym::Unknown(origin)) | (Sym::Unknown(origin), Sym::Null) => {
            origin.verbatim.then_some(false)
        }
        _ => Some(
            left.fingerprint()? == right.fingerprint()?
                && (*left == Sym::Null) == (*right == Sym::Null),
        ),
    };
    let decided_by = |absorbing: bool| match (truth(left), truth(right)) {
        (a, b) if a == Some(absorbing) || b == Some(absorbing) => Some(absorbing),
        (a, b) => a.and(b),
    };
    match operator {
        Eq => equal().map(Sym::Bool),
        NotEq => equal().map(|equal| Sym::Bool(!equal)),
        And => decided_by(false).map(Sym::Bool),
        Or => decided_by(true).map(Sym::Bool),
        Less => numbers().map(|(a, b)| Sym::Bool(a < b)),
        LessEq => numbers().map(|(a, b)| Sym::Bool(a <= b)),
        Greater => numbers().map(|(a, b)| Sym::Bool(a > b)),
        GreaterEq => numbers().map(|(a, b)| Sym::Bool(a >= b)),
        Plus => numbers().map(|(a, b)| Sym::Number(a + b)),
        Minus => numbers().map(|(a, b)| Sym::Number(a - b)),
        Mul => numbers().map(|(a, b)| Sym::Number(a * b)),
        Div => numbers().map(|(a, b)| Sym::Number(a / b)),
        Mod => numbers().map(|(a, b)| Sym::Number(a % b)),
    }
}
