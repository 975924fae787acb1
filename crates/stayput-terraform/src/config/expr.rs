//! Expressions, reduced to what evaluating them needs.

use hcl_edit::expr::{Expression, ObjectKey, TraversalOperator, UnaryOperator};
use hcl_edit::template::{Directive, Element, Template};
use smol_str::{SmolStr, ToSmolStr};

pub use hcl_edit::expr::BinaryOperator;

use crate::{Address, Key, Value};

/// Literals can be secrets, so this has no `Debug`.
#[derive(Clone, PartialEq)]
pub enum Expr {
    Null,
    Bool(bool),
    Number(SmolStr),
    Text(SmolStr),
    List(Vec<Expr>),
    Object(Vec<(Expr, Expr)>),
    /// A string made of its parts.
    Template(Vec<Expr>),
    /// A variable, such as `var` or `aws_vpc`, and the steps that follow it.
    Reference(SmolStr, Vec<Access>),
    /// Steps that follow anything else.
    Path(Box<Expr>, Vec<Access>),
    /// The flag is set when the last argument is expanded with `...`.
    Call(SmolStr, Vec<Expr>, bool),
    Binary(BinaryOperator, Box<[Expr; 2]>),
    If(Box<[Expr; 3]>),
    For(Box<ForExpr>),
    /// Some value computed from these, in a way that is not known.
    Mix(Vec<Expr>),
}

#[derive(Clone, PartialEq)]
pub enum Access {
    Attribute(SmolStr),
    Index(Expr),
    /// `[*]`, which applies all later steps to each item.
    Splat,
    /// `.*`, which applies only the attributes that follow it.
    AttributeSplat,
}

#[derive(Clone, PartialEq)]
pub struct ForExpr {
    pub key_name: Option<SmolStr>,
    pub value_name: SmolStr,
    pub collection: Expr,
    pub key: Option<Expr>,
    pub value: Expr,
    pub grouping: bool,
    pub condition: Option<Expr>,
}

impl Expr {
    pub fn parse(text: &str) -> Option<Expr> {
        hcl_edit::parser::parse_expr(text).ok().map(|expression| Expr::from(&expression))
    }

    pub(crate) fn constant(value: &Value) -> Expr {
        match value {
            Value::Null => Expr::Null,
            Value::Unknown => Expr::Mix(Vec::new()),
            Value::Bool(value) => Expr::Bool(*value),
            Value::Number(digits) => Expr::Number((*digits).into()),
            Value::Text(text) => Expr::Text((**text).into()),
            Value::List(items) => Expr::List(items.iter().map(Expr::constant).collect()),
            Value::Object(members) => Expr::Object(
                members
                    .iter()
                    .map(|(name, member)| (Expr::Text((**name).into()), Expr::constant(member)))
                    .collect(),
            ),
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Expr::Text(text) = self { Some(text) } else { None }
    }

    /// A literal `true` or `false`, quoted or not.
    pub fn as_bool(&self) -> Option<bool> {
        if let Expr::Bool(value) = self { Some(*value) } else { self.as_text()?.parse().ok() }
    }

    /// A reference of names and literal keys, as it would be written.
    pub fn as_literal_reference(&self) -> Option<String> {
        let Expr::Reference(root, steps) = self else { return None };
        steps.iter().try_fold(root.to_string(), |written, step| match step {
            Access::Attribute(name) => Some(format!("{written}.{name}")),
            Access::Index(Expr::Number(digits)) => Some(format!("{written}[{digits}]")),
            Access::Index(Expr::Text(name)) => {
                Some(format!("{written}[{}]", Key::Name(name.clone())))
            }
            _ => None,
        })
    }

    pub fn as_address(&self) -> Option<Address> {
        self.as_literal_reference()?.parse().ok()
    }

    /// Calls `visit` on this expression and on every one inside it.
    pub fn walk<'e>(&'e self, visit: &mut impl FnMut(&'e Expr)) {
        visit(self);
        let indexes = |steps: &'e [Access]| {
            steps
                .iter()
                .filter_map(|step| if let Access::Index(index) = step { Some(index) } else { None })
        };
        let mut enter = |inner: &'e Expr| inner.walk(visit);
        match self {
            Expr::Null | Expr::Bool(_) | Expr::Number(_) | Expr::Text(_) => {}
            Expr::List(parts)
            | Expr::Template(parts)
            | Expr::Call(_, parts, _)
            | Expr::Mix(parts) => {
                parts.iter().for_each(enter);
            }
            Expr::Object(members) => {
                members.iter().flat_map(|(key, value)| [key, value]).for_each(enter)
            }
            Expr::Reference(_, steps) => indexes(steps).for_each(enter),
            Expr::Path(start, steps) => {
                enter(start);
                indexes(steps).for_each(enter);
            }
            Expr::Binary(_, sides) => sides.iter().for_each(enter),
            Expr::If(parts) => parts.iter().for_each(enter),
            Expr::For(it) => [&it.collection, &it.value]
                .into_iter()
                .chain(&it.key)
                .chain(&it.condition)
                .for_each(enter),
        }
    }
}

impl From<&Expression> for Expr {
    fn from(expression: &Expression) -> Expr {
        let binary = |operator, left, right| Expr::Binary(operator, Box::new([left, right]));
        match expression {
            Expression::Null(_) => Expr::Null,
            Expression::Bool(value) => Expr::Bool(*value.value()),
            Expression::Number(number) => Expr::Number(number.value().to_smolstr()),
            Expression::String(text) => Expr::Text(text.as_str().into()),
            Expression::Array(items) => Expr::List(items.iter().map(Expr::from).collect()),
            Expression::Object(object) => {
                let key = |key: &ObjectKey| match key {
                    ObjectKey::Ident(name) => Expr::Text(name.as_str().into()),
                    ObjectKey::Expression(computed) => computed.into(),
                };
                Expr::Object(
                    object.iter().map(|(name, value)| (key(name), value.expr().into())).collect(),
                )
            }
            Expression::StringTemplate(template) => Expr::from(&**template),
            Expression::HeredocTemplate(heredoc) => Expr::from(&heredoc.template),
            Expression::Parenthesis(inner) => inner.inner().into(),
            Expression::Variable(name) => Expr::Reference(name.as_str().into(), Vec::new()),
            Expression::Conditional(it) => {
                Expr::If(Box::new([&it.cond_expr, &it.true_expr, &it.false_expr].map(Expr::from)))
            }
            Expression::FuncCall(call) => {
                let name = if call.name.namespace.is_empty() {
                    call.name.name.as_str()
                } else {
                    "provider"
                };
                Expr::Call(
                    name.into(),
                    call.args.iter().map(Expr::from).collect(),
                    call.args.expand_final(),
                )
            }
            Expression::Traversal(traversal) => {
                let steps =
                    traversal.operators.iter().map(|operator| operator.value().into()).collect();
                match &traversal.expr {
                    Expression::Variable(name) => Expr::Reference(name.as_str().into(), steps),
                    start => Expr::Path(Box::new(start.into()), steps),
                }
            }
            Expression::UnaryOp(it) => match it.operator.value() {
                UnaryOperator::Neg => {
                    binary(BinaryOperator::Minus, Expr::Number("0".into()), (&it.expr).into())
                }
                UnaryOperator::Not => {
                    binary(BinaryOperator::Eq, Expr::Bool(false), (&it.expr).into())
                }
            },
            Expression::BinaryOp(it) => {
                binary(*it.operator.value(), (&it.lhs_expr).into(), (&it.rhs_expr).into())
            }
            Expression::ForExpr(it) => Expr::For(Box::new(ForExpr {
                key_name: it.intro.key_var.as_ref().map(|name| name.as_str().into()),
                value_name: it.intro.value_var.as_str().into(),
                collection: (&it.intro.collection_expr).into(),
                key: it.key_expr.as_ref().map(Expr::from),
                value: (&it.value_expr).into(),
                grouping: it.grouping,
                condition: it.cond.as_ref().map(|condition| (&condition.expr).into()),
            })),
        }
    }
}

impl From<&TraversalOperator> for Access {
    fn from(operator: &TraversalOperator) -> Access {
        match operator {
            TraversalOperator::GetAttr(name) => Access::Attribute(name.as_str().into()),
            TraversalOperator::Index(index) => Access::Index(index.into()),
            TraversalOperator::LegacyIndex(index) => {
                Access::Index(Expr::Number(index.value().to_smolstr()))
            }
            TraversalOperator::FullSplat(_) => Access::Splat,
            TraversalOperator::AttrSplat(_) => Access::AttributeSplat,
        }
    }
}

impl From<&Template> for Expr {
    fn from(template: &Template) -> Expr {
        let part = |element: &Element| match element {
            Element::Literal(text) => Expr::Text(text.as_str().into()),
            Element::Interpolation(interpolation) => (&interpolation.expr).into(),
            Element::Directive(directive) => match &**directive {
                Directive::If(it) => {
                    let otherwise = it.else_expr.iter().map(|branch| Expr::from(&branch.template));
                    let parts =
                        [Expr::from(&it.if_expr.cond_expr), Expr::from(&it.if_expr.template)];
                    Expr::Mix(parts.into_iter().chain(otherwise).collect())
                }
                Directive::For(it) => Expr::Mix(vec![
                    (&it.for_expr.collection_expr).into(),
                    (&it.for_expr.template).into(),
                ]),
            },
        };
        // `"${x}"` is `x` itself, whatever its type.
        match template.as_single_element() {
            Some(only) => part(only),
            None => Expr::Template(template.iter().map(part).collect()),
        }
    }
}
