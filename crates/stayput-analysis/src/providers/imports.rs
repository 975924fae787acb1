//! How an existing object is named in an `import` block.

use std::fmt;

use stayput_terraform::Value;
use stayput_terraform::plan::Change;

use super::path::{at, text_at};
use super::table::Table;
use super::{schema, security_groups};

#[derive(Clone, PartialEq, Eq)]
pub enum ImportId {
    Id(String),
    /// For an `identity` argument, which needs Terraform 1.12.
    Identity(Vec<(String, String)>),
    /// The ID is, or is made from, a value that must not be written.
    Secret,
    /// The type has no import, or the plan lacks a part of the ID.
    Unsupported,
}

/// The types whose import ID is not `id`. Each has `-` for no import, `secret`, or [templates](fill),
/// of which the first that can be filled counts.
const FORMATS: Table = Table(include_str!("data/imports.tsv"));

/// An identity's parts that the provider's settings supply.
const SCOPE: [&str; 2] = ["account_id", "region"];

/// A sensitive value this long does not turn up inside an ID by chance.
const DISTINCTIVE_LENGTH: usize = 8;

/// The ID that imports an object as `kind`. `values` are its prior values, translated if `change`
/// has it under another type.
pub fn id(kind: &str, values: &Value, change: &Change) -> ImportId {
    let found = match FORMATS.get(kind) {
        Some(formats) if formats.clone().eq(["secret"]) => return ImportId::Secret,
        Some(formats) if formats.clone().eq(["-"]) => None,
        Some(mut formats) => {
            formats.find_map(|it| fill(it, |path| at(values, path))).map(ImportId::Id)
        }
        None if kind == "aws_security_group_rule" => {
            security_groups::rule_id(values).map(ImportId::Id)
        }
        None if kind.starts_with("google_") && kind.contains("_iam_") => {
            google_grant(kind, values).map(ImportId::Id)
        }
        None => plain(kind, values, change),
    };
    found.map_or(ImportId::Unsupported, |found| found.unless_sensitive(change))
}

impl ImportId {
    /// [`ImportId::Secret`] if the ID holds a value that is sensitive in the change.
    pub fn unless_sensitive(self, change: &Change) -> ImportId {
        let is_secret = match &self {
            ImportId::Id(id) => reveals(id, change),
            ImportId::Identity(parts) => parts.iter().any(|(_, part)| reveals(part, change)),
            ImportId::Secret | ImportId::Unsupported => false,
        };
        if is_secret { ImportId::Secret } else { self }
    }
}

/// Until [`ImportId::unless_sensitive`] has seen it, an ID may be a secret.
impl fmt::Debug for ImportId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            ImportId::Id(_) => "Id(..)",
            ImportId::Identity(_) => "Identity(..)",
            ImportId::Secret => "Secret",
            ImportId::Unsupported => "Unsupported",
        })
    }
}

/// Replaces each `{path}` with its value, a list's items joined by `/`, and each `{/path}` with the
/// value's last segment. `None` if a value is missing or unknown.
pub(super) fn fill<'v, 'a: 'v>(
    template: &str,
    lookup: impl Fn(&str) -> Option<&'v Value<'a>>,
) -> Option<String> {
    let mut pieces = template.split('{');
    let mut id = pieces.next()?.to_owned();
    for piece in pieces {
        let (path, literal) = piece.split_once('}')?;
        let text = match lookup(path.trim_start_matches('/'))? {
            Value::Bool(flag) => flag.to_string(),
            Value::List(items) => {
                items.iter().map(Value::expose).collect::<Option<Vec<_>>>()?.join("/")
            }
            value => value.expose()?.to_owned(),
        };
        id.push_str(if path.starts_with('/') { text.rsplit('/').next()? } else { &text });
        id.push_str(literal);
    }
    Some(id)
}

/// `id`, or for a type that has none, its identity.
fn plain(kind: &str, values: &Value, change: &Change) -> Option<ImportId> {
    if let Some(id) = text_at(values, "id") {
        return Some(ImportId::Id(id.to_owned()));
    }
    if let Some(schema) = schema::lookup(kind)
        && let [only] = schema.import_attributes().collect::<Vec<_>>()[..]
    {
        return text_at(values, only).map(|id| ImportId::Id(id.to_owned()));
    }
    let identity = change.before_identity();
    let parts = identity.members().iter().filter(|(name, _)| !SCOPE.contains(&name.as_ref()));
    let parts: Vec<_> = parts
        .filter_map(|(name, part)| Some((name.to_string(), part.expose()?.to_owned())))
        .collect();
    (change.address.kind() == kind && !parts.is_empty()).then_some(ImportId::Identity(parts))
}

/// A grant's `id` joins its parent, role and member with slashes, but its import wants spaces.
fn google_grant(kind: &str, values: &Value) -> Option<String> {
    let id = text_at(values, "id")?;
    let (parent, own) = match kind.rsplit_once("_iam_")?.1 {
        "audit_config" => (id.split_once("/audit_config/")?.0, &["service"][..]),
        ending @ ("binding" | "member") => {
            let parent = id.split_once(&format!("/{}", text_at(values, "role")?))?.0;
            (parent, if ending == "member" { &["role", "member"][..] } else { &["role"] })
        }
        _ => return Some(id.to_owned()),
    };
    let mut parts = vec![parent];
    parts.extend(own.iter().map(|name| text_at(values, name)).collect::<Option<Vec<_>>>()?);
    parts.extend(text_at(values, "condition.title"));
    Some(parts.join(" "))
}

/// Compares by value, since an `id` is never marked when it is made from a sensitive argument.
fn reveals(id: &str, change: &Change) -> bool {
    let id = id.to_lowercase();
    let schema = schema::lookup(change.address.kind());
    let sides =
        [(change.before(), change.before_sensitive()), (change.after(), change.after_sensitive())];
    sides.iter().any(|(values, marks)| {
        values.members().iter().any(|(name, value)| {
            // A password or a parameter's value is no part of a name, even if it is a word in it.
            let is_payload = schema.is_some_and(|schema| schema.is_sensitive(name));
            let mut is_in_id = |leaf: &Value| {
                let secret = leaf.expose().unwrap_or_default().to_lowercase();
                match secret.len() {
                    0 => false,
                    DISTINCTIVE_LENGTH.. => id.contains(&secret),
                    _ if is_payload => id == secret,
                    _ => has_word(&id, &secret),
                }
            };
            match is_payload {
                true => value.any_leaf(&mut is_in_id),
                false => any_marked(value, marks.get(name).unwrap_or(marks), &mut is_in_id),
            }
        })
    })
}

fn any_marked(value: &Value, marks: &Value, test: &mut impl FnMut(&Value) -> bool) -> bool {
    match (value, marks) {
        (_, Value::Bool(true)) => value.any_leaf(&mut |leaf| test(leaf)),
        (Value::List(items), Value::List(marks)) => {
            items.iter().zip(marks).any(|(item, marks)| any_marked(item, marks, test))
        }
        (Value::Object(_), Value::Object(marks)) => marks
            .iter()
            .any(|(name, marks)| value.get(name).is_some_and(|it| any_marked(it, marks, test))),
        _ => false,
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + word.len()..].starts_with(char::is_alphanumeric)
    })
}

#[cfg(test)]
mod tests;
