//! HCL's JSON syntax (`.tf.json`).

use std::borrow::Cow;
use std::ops::Range;

use serde_json::value::RawValue;
use smol_str::SmolStr;

use super::{Attribute, Block, Body, Expr, Origin, SyntaxError};
use crate::Value;
use crate::value::Members;

/// Nested blocks look like any other object, so those that matter are known by name.
const NESTED_BLOCKS: [(&str, &str); 9] = [
    ("resource", "lifecycle"),
    ("data", "lifecycle"),
    ("removed", "lifecycle"),
    ("lifecycle", "precondition"),
    ("lifecycle", "postcondition"),
    ("output", "precondition"),
    ("check", "assert"),
    ("terraform", "backend"),
    ("terraform", "cloud"),
];
/// Arguments whose strings are references, not templates.
const REFERENCES: [(&str, &str); 6] = [
    ("moved", "from"),
    ("moved", "to"),
    ("removed", "from"),
    ("import", "to"),
    ("resource", "provider"),
    ("lifecycle", "replace_triggered_by"),
];

pub(super) fn read(origin: &Origin) -> Result<Body, SyntaxError> {
    let json = origin.text.trim_start_matches('\u{feff}');
    let Members(top) =
        serde_json::from_str::<Members<&RawValue>>(json).map_err(|error| SyntaxError {
            file: origin.file.to_string(),
            line: error.line(),
            message: "not a valid JSON object".to_owned(),
        })?;
    let mut body = Body::default();
    for (kind, raw) in top {
        let labels = match &*kind {
            "resource" | "data" | "ephemeral" => 2,
            "module" | "variable" | "output" | "provider" | "check" => 1,
            _ => 0,
        };
        blocks(origin, &kind, labels, Vec::new(), raw, &mut body.blocks);
    }
    Ok(body)
}

pub(super) fn assignments(text: &str) -> Vec<Attribute> {
    let top = serde_json::from_str::<Members<&RawValue>>(text.trim_start_matches('\u{feff}'));
    let assignment = |(name, raw): (Cow<str>, _)| Attribute {
        name: name.into(),
        expr: Expr::constant(&Value::from_raw(raw).unwrap_or(Value::Unknown)),
        span: span(text, raw),
    };
    top.unwrap_or_default().0.into_iter().map(assignment).collect()
}

fn span(text: &str, raw: &RawValue) -> Range<usize> {
    let start = raw.get().as_ptr().addr() - text.as_ptr().addr();
    start..start + raw.get().len()
}

fn blocks(
    origin: &Origin,
    kind: &str,
    label_count: usize,
    labels: Vec<SmolStr>,
    raw: &RawValue,
    out: &mut Vec<Block>,
) {
    for object in serde_json::from_str::<Vec<&RawValue>>(raw.get()).unwrap_or_else(|_| vec![raw]) {
        let Ok(Members(members)) = serde_json::from_str::<Members<&RawValue>>(object.get()) else {
            continue;
        };
        let mut body = Body::default();
        let is_body = labels.len() == label_count;
        for (name, member) in members.into_iter().filter(|(name, _)| name != "//") {
            if !is_body {
                blocks(
                    origin,
                    kind,
                    label_count,
                    [&labels[..], &[name.into()]].concat(),
                    member,
                    out,
                );
            } else if NESTED_BLOCKS.contains(&(kind, &name)) {
                blocks(
                    origin,
                    &name,
                    usize::from(name == "backend"),
                    Vec::new(),
                    member,
                    &mut body.blocks,
                );
            } else {
                let value = Value::from_raw(member).unwrap_or(Value::Unknown);
                let expr = expression(&value, REFERENCES.contains(&(kind, &name)));
                body.attributes.push(Attribute {
                    name: name.into(),
                    expr,
                    span: span(origin.text, member),
                });
            }
        }
        if is_body {
            out.push(origin.block(kind, labels.clone(), body, span(origin.text, object)));
        }
    }
}

fn expression(value: &Value, is_reference: bool) -> Expr {
    let text = |text: &str| {
        let parsed = match is_reference {
            true => Expr::parse(text),
            false if text.contains('{') => {
                hcl_edit::parser::parse_template(text).ok().map(|it| Expr::from(&it))
            }
            false => None,
        };
        parsed.unwrap_or_else(|| Expr::Text(text.into()))
    };
    match value {
        Value::Text(content) => text(content),
        Value::List(items) => {
            Expr::List(items.iter().map(|item| expression(item, is_reference)).collect())
        }
        Value::Object(members) => Expr::Object(
            members.iter().map(|(name, it)| (text(name), expression(it, is_reference))).collect(),
        ),
        scalar => Expr::constant(scalar),
    }
}
