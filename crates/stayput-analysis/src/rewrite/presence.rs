//! Whether an argument or a block is set. An inline argument may be null and a `dynamic` block
//! empty, but the resource or block that succeeds them must then be absent.

use foldhash::{HashMap, HashSet};
use hcl_edit::expr::Expression;
use hcl_edit::structure::Block;
use stayput_terraform::config::{Access, Expr};

use super::expression::{operand, plain_string, unless_branch};
use super::node::{Content, Dynamic, Nested, Node};

#[derive(Clone, PartialEq)]
pub(super) enum Presence {
    Never,
    /// An expression that is fit to stand before `?`.
    When(String),
    Always,
}

/// Whether an expression can have a value that stands for "not set".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unset {
    Never,
    /// It is part of a value that the caller supplies.
    Perhaps,
    /// The source names this value as a fallback.
    As(&'static str),
}

/// What a module says about its variables and local values.
#[derive(Default)]
pub(super) struct Definitions<'m> {
    /// Local values and the defaults of variables, by `local` or `var` and their name.
    values: HashMap<(&'static str, &'m str), &'m Expression>,
    /// The attributes that some variable's type makes `optional`, with null as their default.
    optional: HashSet<String>,
}

const UNSET_VALUES: [&str; 3] = ["null", "\"\"", "0"];

/// How many definitions are followed, since they can form a cycle.
const MAX_HOPS: usize = 4;

impl Presence {
    pub fn or(self, other: Presence) -> Presence {
        match (self, other) {
            (Presence::Never, only) | (only, Presence::Never) => only,
            (Presence::When(a), Presence::When(b)) => Presence::When(format!("{a} || {b}")),
            _ => Presence::Always,
        }
    }

    /// `other` may fail to evaluate where this is false, and `&&` evaluates both sides.
    pub fn and(self, other: Presence) -> Presence {
        match (self, other) {
            (Presence::Always, only) | (only, Presence::Always) => only,
            (Presence::When(a), Presence::When(b)) => {
                Presence::When(format!("({a} ? {b} : false)"))
            }
            _ => Presence::Never,
        }
    }

    /// A block that exists just when this holds.
    pub fn block(&self, name: &str, items: Vec<Node>) -> Option<Node> {
        let dynamic = match self {
            Presence::Never => return None,
            Presence::When(test) => {
                Some(Dynamic { collection: format!("{test} ? [1] : []"), iterator: name.into() })
            }
            Presence::Always => None,
        };
        Some(Node::dynamic(name, dynamic, items))
    }
}

impl<'m> Definitions<'m> {
    /// `blocks` are the module's top-level blocks.
    pub fn read(blocks: impl Iterator<Item = &'m Block>) -> Self {
        let mut definitions = Definitions::default();
        for block in blocks {
            match (block.ident.as_str(), &block.labels[..]) {
                ("locals", []) => {
                    let locals = block.body.attributes();
                    let locals = locals.map(|it| (("local", it.key.as_str()), &it.value));
                    definitions.values.extend(locals);
                }
                ("variable", [name]) => {
                    let argument = |name| block.body.get_attribute(name).map(|it| &it.value);
                    let default = argument("default").map(|it| (("var", name.as_str()), it));
                    definitions.values.extend(default);
                    if let Some(constraint) = argument("type") {
                        definitions.note_optional(&constraint.into());
                    }
                }
                _ => {}
            }
        }
        definitions
    }

    fn note_optional(&mut self, constraint: &Expr) {
        constraint.walk(&mut |part| {
            let Expr::Object(members) = part else { return };
            for (name, member) in members {
                if let Expr::Call(function, arguments, _) = member
                    && function == "optional"
                    && matches!(arguments[..], [_] | [_, Expr::Null])
                {
                    self.optional.extend(name.as_text().map(str::to_owned));
                }
            }
        });
    }

    /// Whether any of the nodes is set.
    pub fn presence<'n>(&self, nodes: impl IntoIterator<Item = &'n Node>) -> Presence {
        let presence = |node: &Node| match &node.content {
            Content::Value(text) => self.when_set(text).0,
            Content::Block(Nested { dynamic: None, .. }) => Presence::Always,
            Content::Block(Nested { dynamic: Some(dynamic), .. }) => Presence::When(
                dynamic.switch().map_or(format!("length({}) > 0", dynamic.collection), |it| it.0),
            ),
        };
        nodes.into_iter().map(presence).fold(Presence::Never, Presence::or)
    }

    /// When an argument with this expression is set, and its value then.
    pub fn when_set<'t>(&self, text: &'t str) -> (Presence, &'t str) {
        if UNSET_VALUES.contains(&text) {
            return (Presence::Never, text);
        }
        let unset = match self.unset(text) {
            Unset::Never => return (Presence::Always, text),
            Unset::Perhaps => "null",
            Unset::As(value) => value,
        };
        // The condition is often known when planning although the value is not.
        match unless_branch(text, |branch| UNSET_VALUES.contains(&branch)) {
            Some((test, value)) => (Presence::When(test).and(self.when_set(value).0), value),
            None => (Presence::When(format!("{} != {unset}", operand(text))), text),
        }
    }

    pub fn unset(&self, text: &str) -> Unset {
        // Spares parsing most values, and the long documents that policies are.
        let is_document = ["<<", "jsonencode("].iter().any(|start| text.starts_with(start));
        if is_document || plain_string(text).is_some_and(|text| !text.is_empty()) {
            return Unset::Never;
        }
        Expr::parse(text).map_or(Unset::Never, |expr| self.unset_in(&expr, MAX_HOPS))
    }

    /// Results of resources, data sources and modules count as set: a `count` cannot wait for them.
    fn unset_in(&self, expr: &Expr, hops: usize) -> Unset {
        match expr {
            Expr::Null => Unset::As("null"),
            Expr::Text(text) if text.is_empty() => Unset::As("\"\""),
            Expr::Number(digits) if digits == "0" => Unset::As("0"),
            Expr::If(parts) => {
                let [test, branches @ ..] = &**parts;
                let is_tested = |it: &Expr| match test {
                    Expr::Binary(_, sides) => {
                        sides.contains(it) && matches!(it, Expr::Reference(..))
                    }
                    _ => false,
                };
                let untested = branches.iter().filter(|branch| !is_tested(branch));
                untested.map(|branch| self.unset_in(branch, hops)).max().unwrap_or(Unset::Never)
            }
            Expr::Call(name, arguments, _) => match (name.as_str(), arguments.last()) {
                ("try" | "lookup", Some(fallback)) => self.unset_in(fallback, hops),
                ("one", _) => Unset::As("null"),
                _ => Unset::Never,
            },
            Expr::Reference(root, steps) => match (root.as_str(), steps.as_slice()) {
                (root @ ("var" | "local"), [Access::Attribute(name)]) => {
                    let definition = self.values.get(&(root, name.as_str())).filter(|_| hops > 0);
                    definition.map_or(Unset::Never, |it| self.unset_in(&(*it).into(), hops - 1))
                }
                ("var" | "local", _) => self.unset_part(steps),
                ("data" | "module", _) => Unset::Never,
                (_, [Access::Attribute(name), ..]) if name == "value" => self.unset_part(steps),
                _ => Unset::Never,
            },
            Expr::Path(_, steps) => self.unset_part(steps),
            _ => Unset::Never,
        }
    }

    /// For the part of a caller's value that these steps lead to.
    fn unset_part(&self, steps: &[Access]) -> Unset {
        match steps.last() {
            Some(Access::Attribute(name) | Access::Index(Expr::Text(name)))
                if self.optional.contains(name.as_str()) =>
            {
                Unset::As("null")
            }
            _ => Unset::Perhaps,
        }
    }

    /// The expression, with a fallback for where the source shows that it can be unset.
    pub fn or_else(&self, text: &str, fallback: &str) -> String {
        match self.unset(text) {
            Unset::As(_) if text == "null" => fallback.to_owned(),
            // `coalesce` fails when all that it is given is empty.
            Unset::As("null") if fallback == "\"\"" => {
                format!("{0} == null ? \"\" : {0}", operand(text))
            }
            Unset::As(value) if value != fallback && value != "0" => {
                format!("coalesce({text}, {fallback})")
            }
            _ => text.to_owned(),
        }
    }
}
