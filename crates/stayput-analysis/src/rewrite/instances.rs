//! The `count` or `for_each` of a new resource, from its parent's and from its own presence.

use super::Refusal;
use super::expression::{Binding, operand, unless_branch};
use super::node::{Dynamic, Node, named};
use super::presence::Presence;

/// The parent's instances.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repetition<'t> {
    Single,
    Count(&'t str),
    ForEach(&'t str),
}

pub(super) struct Instances {
    /// `count` or `for_each`.
    pub argument: Option<Node>,
    /// What picks each one's parent, such as `[each.key]`.
    pub parent_key: &'static str,
}

impl Repetition<'_> {
    /// An instance for each of the parent's in which the new resource is present.
    pub fn filter(self, presence: &Presence, items: &mut [Node]) -> Result<Instances, Refusal> {
        let test = if let Presence::When(test) = presence { Some(test) } else { None };
        let (name, expression, parent_key) = match (self, test) {
            (Repetition::Single, None) => return Ok(Instances { argument: None, parent_key: "" }),
            (Repetition::Single, Some(test)) => ("count", format!("{test} ? 1 : 0"), ""),
            (Repetition::Count(count), None) => ("count", count.into(), "[count.index]"),
            (Repetition::ForEach(map), None) => ("for_each", map.into(), "[each.key]"),
            (Repetition::Count(count), Some(test)) => {
                let (clause, binding) = self.as_loop();
                let bound = binding.apply(test)?;
                if bound == *test {
                    ("count", count_if(test, count), "[count.index]")
                } else {
                    // A `count` cannot skip an index.
                    Binding::index("each.value").apply_within(items)?;
                    let indexes = format!("{{ {clause} : count_index => count_index if {bound} }}");
                    ("for_each", indexes, "[each.value]")
                }
            }
            (Repetition::ForEach(_), Some(test)) => {
                let (clause, binding) = self.as_loop();
                let test = binding.apply(test)?;
                (
                    "for_each",
                    format!("{{ {clause} : each_key => each_value if {test} }}"),
                    "[each.key]",
                )
            }
        };
        Ok(Instances { argument: Some(Node::value(name, expression)), parent_key })
    }

    /// An instance for each item of a collection in each of the parent's instances, keyed by the
    /// argument `key`. The arguments' values move into `for_each`.
    pub fn multiply(
        self,
        each: &Dynamic,
        key: &str,
        items: &mut [Node],
    ) -> Result<Instances, Refusal> {
        let (outer_clause, outer) = self.as_loop();
        let (clause, inner) = each.as_loop();
        let own_key = match named(items, key).next() {
            Some(node) => outer.apply(&inner.apply(node.expression()?)?)?,
            None => return Err(Refusal::at(None, format!("`{key}` is missing"))),
        };
        if let (Repetition::Single, [only]) = (self, &mut *items)
            && own_key == each.iterator
            && each.collection.starts_with("toset(")
        {
            *only.expression()? = "each.value".to_owned();
            let argument = Some(Node::value("for_each", &each.collection));
            return Ok(Instances { argument, parent_key: "" });
        }
        let members = outer.apply(&inner.move_into_members(items, "each.value")?)?;
        let clause = outer.apply(&clause)?;
        let (map, parent_key) = if self == Repetition::Single {
            (format!("{{\n{clause} : {own_key} => {{\n{members}}}\n}}"), "")
        } else {
            let parent = &outer.attributes[0].1;
            let key = format!("format(\"%s/%s\", {parent}, {own_key})");
            let map = format!("{{\n{clause} : {key} => {{\nparent = {parent}\n{members}}}\n}}");
            (format!("merge([\n{outer_clause} : {map}\n]...)"), "[each.value.parent]")
        };
        Ok(Instances { argument: Some(Node::value("for_each", map)), parent_key })
    }

    /// A `for` clause over the parent's instances, and what it has in place of `each` or `count`.
    fn as_loop(self) -> (String, Binding<'static>) {
        let each = Binding::pair("each", "each_key".into(), "each_value".into());
        match self {
            Repetition::Single => (String::new(), each),
            Repetition::Count(count) => {
                (format!("for count_index in range({count})"), Binding::index("count_index"))
            }
            Repetition::ForEach(map) => (format!("for each_key, each_value in {map}"), each),
        }
    }
}

/// The parent's own condition comes first, since `test` may fail to evaluate where that is false.
fn count_if(test: &str, count: &str) -> String {
    let tested = |count| format!("{test} ? {} : 0", operand(count));
    match unless_branch(count, |branch| branch == "0") {
        Some((has_parents, count)) => format!("{has_parents} ? ({}) : 0", tested(count)),
        None => tested(count),
    }
}
