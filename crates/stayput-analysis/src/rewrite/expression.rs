//! Building expressions out of the text of others.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use hcl_edit::Span;
use hcl_edit::expr::{BinaryOperator, Expression};

use super::Refusal;
use super::node::{Content, Dynamic, Node, source};
use super::tokens::{Kind, Token, comments, line_end, tokens};

pub(super) fn parse(text: &str) -> Option<Expression> {
    hcl_edit::parser::parse_expr(text).ok()
}

/// The text, in parentheses unless it binds tighter than any operator.
pub(super) fn operand(text: &str) -> Cow<'_, str> {
    match top_level(text).any(|token| is_operator(token.text)) {
        _ if text.starts_with("<<") => format!("({text}\n)").into(),
        true => format!("({text})").into(),
        false => text.into(),
    }
}

fn is_operator(token: &str) -> bool {
    matches!(token, "?" | "|" | "&" | "==" | "!=" | "<" | "<=" | ">" | ">=")
        || matches!(token, "+" | "-" | "*" | "/" | "%")
}

fn is_conditional(text: &str) -> bool {
    top_level(text).any(|token| token.text == "?")
}

/// The tokens outside all brackets.
fn top_level(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut depth = 0;
    tokens(text).filter(move |token| {
        depth += token.nesting();
        depth == 0
    })
}

/// The text, fit to stand before `?`.
pub(super) fn condition(text: &str) -> Cow<'_, str> {
    if is_conditional(text) { operand(text) } else { text.into() }
}

/// The text of a string that has no interpolation or escape.
pub(super) fn plain_string(text: &str) -> Option<&str> {
    let inner = text.strip_prefix('"')?.strip_suffix('"')?;
    (!inner.contains(['"', '\\', '$', '%'])).then_some(inner)
}

/// The items of a list that is written out, each fit to be an argument's value.
pub(super) fn list_items(text: &str) -> Option<Vec<String>> {
    let standalone =
        |item: &str| if item.contains('\n') { operand(item).into() } else { item.into() };
    Some(parse(text)?.as_array()?.iter().map(|item| standalone(source(item, text))).collect())
}

/// For each item of a list that is written out, the comments above and beside it, as whole lines.
pub(super) fn list_comments(text: &str) -> Vec<String> {
    let Some(Expression::Array(list)) = parse(text) else { return Vec::new() };
    let spans: Vec<_> = list.iter().filter_map(Span::span).collect();
    let next_starts = spans.iter().skip(1).map(|next| next.start).chain([text.len()]);
    let mut position = 0;
    let around = |(span, next_start): (&Range<usize>, usize)| {
        let gap = &text[span.end..next_start];
        let (above, beside) = (&text[position..span.start], &gap[..line_end(gap).unwrap_or(0)]);
        position = span.end + beside.len();
        comments(above).chain(comments(beside)).flat_map(|comment| [comment, "\n"]).collect()
    };
    spans.iter().zip(next_starts).map(around).collect()
}

/// The condition and the other branch of a conditional that has one branch of a given kind.
pub(super) fn unless_branch(text: &str, is_kind: fn(&str) -> bool) -> Option<(String, &str)> {
    let Expression::Conditional(it) = is_conditional(text).then(|| parse(text))?? else {
        return None;
    };
    let [test, yes, no] = [&it.cond_expr, &it.true_expr, &it.false_expr].map(|it| source(it, text));
    match (is_kind(yes), is_kind(no)) {
        (false, true) => Some((test.to_owned(), yes)),
        (true, false) => Some((negation(&it.cond_expr, text), no)),
        _ => None,
    }
}

fn negation(test: &Expression, text: &str) -> String {
    match test.as_binary_op() {
        Some(it) if *it.operator.value() == BinaryOperator::Eq => {
            format!("{} != {}", source(&it.lhs_expr, text), source(&it.rhs_expr, text))
        }
        _ => format!("!{}", operand(source(test, text))),
    }
}

/// What stands in for the attributes of `each`, `count` or a `dynamic` block's iterator.
pub(super) struct Binding<'b> {
    pub variable: &'b str,
    pub attributes: Vec<(&'static str, String)>,
}

impl<'b> Binding<'b> {
    pub fn pair(variable: &'b str, key: String, value: String) -> Self {
        Binding { variable, attributes: vec![("key", key), ("value", value)] }
    }

    pub fn index(index: &str) -> Self {
        Binding { variable: "count", attributes: vec![("index", index.to_owned())] }
    }

    pub fn apply(&self, text: &str) -> Result<String, Refusal> {
        let (mut out, mut copied) = (String::new(), 0);
        let tokens: Vec<_> = tokens(text).collect();
        for (at, token) in tokens.iter().enumerate() {
            let is_attribute = at > 0 && tokens[at - 1].text == ".";
            if token.kind != Kind::Word || token.text != self.variable || is_attribute {
                continue;
            }
            let found = match &tokens[at + 1..] {
                [next, ..] if next.kind == Kind::Equals => continue,
                [dot, name, ..] if dot.text == "." => {
                    self.attributes.iter().find(|it| it.0 == name.text).map(|it| (name, &it.1))
                }
                _ => None,
            };
            let problem = || format!("`{}` is used without one of its attributes", self.variable);
            let (name, replacement) = found.ok_or_else(|| Refusal::at(None, problem()))?;
            out.extend([&text[copied..token.start], replacement]);
            copied = name.end();
        }
        Ok(out + &text[copied..])
    }

    pub fn apply_within(&self, items: &mut [Node]) -> Result<(), Refusal> {
        for item in items {
            match &mut item.content {
                Content::Value(text) => *text = self.apply(text)?,
                Content::Block(nested) => {
                    if let Some(dynamic) = &mut nested.dynamic {
                        dynamic.collection = self.apply(&dynamic.collection)?;
                        if dynamic.iterator == self.variable {
                            continue;
                        }
                    }
                    self.apply_within(&mut nested.items)?;
                }
            }
        }
        Ok(())
    }

    /// The arguments as the lines of an object. They are left to read their values from `object`.
    pub fn move_into_members(
        &self,
        arguments: &mut [Node],
        object: &str,
    ) -> Result<String, Refusal> {
        let mut members = String::new();
        for argument in arguments {
            let member = format!("{object}.{}", argument.name);
            let value = self.apply(&mem::replace(argument.expression()?, member))?;
            members.extend([&argument.name, " = ", &value, "\n"]);
        }
        Ok(members)
    }
}

impl Dynamic {
    /// The condition and the item of the idiom `condition ? [item] : []`.
    pub fn switch(&self) -> Option<(String, String)> {
        let (test, list) = unless_branch(&self.collection, |branch| branch == "[]")?;
        let [item] = <[String; 1]>::try_from(list_items(list)?).ok()?;
        Some((test, item))
    }

    /// Replaces the iterator where the collection has at most one item.
    pub fn only_item(&self) -> Binding<'_> {
        let Dynamic { collection, iterator } = self;
        let (key, value) = match self.switch() {
            Some((_, item)) => ("0".to_owned(), operand(&item).into_owned()),
            None => (
                format!("one([for key, item in {collection} : key])"),
                format!("one([for item in {collection} : item])"),
            ),
        };
        Binding::pair(iterator, key, value)
    }

    /// Replaces the iterator with the variables of the `for` clause that comes with it.
    pub fn as_loop(&self) -> (String, Binding<'_>) {
        let Dynamic { collection, iterator } = self;
        let binding = Binding::pair(iterator, format!("{iterator}_key"), iterator.clone());
        (format!("for {iterator}_key, {iterator} in {collection}"), binding)
    }
}
