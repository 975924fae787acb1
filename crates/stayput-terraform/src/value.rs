//! The values in a plan. Any of them may be a secret, so none can be displayed or serialised.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// The deepest nesting of lists and objects that is read.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone, Default, PartialEq)]
pub enum Value<'a> {
    #[default]
    Null,
    /// Known only after the apply.
    Unknown,
    Bool(bool),
    /// Kept as text, since rounding makes different large numbers equal.
    Number(&'a str),
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    Object(Vec<(Cow<'a, str>, Value<'a>)>),
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Value(..)")
    }
}

impl<'a> Value<'a> {
    /// `None` if the text is not JSON, or nests deeper than [`MAX_DEPTH`].
    pub fn parse(json: &'a str) -> Option<Self> {
        Self::from_raw(serde_json::from_str(json).ok()?)
    }

    /// The object or list that a string holds as JSON, as a policy does.
    pub fn document(text: &'a str) -> Option<Self> {
        text.trim_start().starts_with(['{', '[']).then(|| Self::parse(text))?
    }

    pub(crate) fn from_raw(raw: &'a RawValue) -> Option<Self> {
        Self::nested(raw.get(), MAX_DEPTH, 0)
    }

    /// A plan's `after`, with its `after_unknown` laid over it.
    pub(crate) fn with_unknowns(known: &'a RawValue, marks: Value<'a>) -> Option<Self> {
        let added = marks.members().iter().filter(|(_, mark)| *mark == Value::Bool(true)).count();
        let mut value = Self::nested(known.get(), MAX_DEPTH, added)?;
        value.mark_unknown(marks);
        Some(value)
    }

    /// An object gets `spare` capacity, for members that are added later.
    fn nested(json: &'a str, room: usize, spare: usize) -> Option<Self> {
        Some(match json.as_bytes().first()? {
            b'n' => Value::Null,
            b't' => Value::Bool(true),
            b'f' => Value::Bool(false),
            b'"' if !json.contains('\\') => Value::Text(Cow::Borrowed(&json[1..json.len() - 1])),
            b'"' => Value::Text(Cow::Owned(serde_json::from_str(json).ok()?)),
            b'[' => {
                let room = room.checked_sub(1)?;
                let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
                Value::List(
                    items
                        .iter()
                        .map(|item| Self::nested(item.get(), room, 0))
                        .collect::<Option<_>>()?,
                )
            }
            b'{' => {
                let room = room.checked_sub(1)?;
                let Members(raw) = serde_json::from_str::<Members<&RawValue>>(json).ok()?;
                let mut members = Vec::with_capacity(raw.len() + spare);
                for (name, member) in raw {
                    members.push((name, Self::nested(member.get(), room, 0)?));
                }
                Value::Object(members)
            }
            _ => Value::Number(json),
        })
    }

    fn mark_unknown(&mut self, marks: Value<'a>) {
        match (self, marks) {
            (value, Value::Bool(true)) => *value = Value::Unknown,
            (Value::List(items), Value::List(marks)) => {
                items.iter_mut().zip(marks).for_each(|(item, mark)| item.mark_unknown(mark));
            }
            (Value::Object(members), Value::Object(marks)) => {
                if !members.is_sorted_by_key(|(name, _)| name) {
                    members.sort_by(|a, b| a.0.cmp(&b.0));
                }
                let known = members.len();
                for (name, mark) in marks {
                    match members[..known].binary_search_by(|(known, _)| known.cmp(&name)) {
                        Ok(at) => members[at].1.mark_unknown(mark),
                        Err(_) if mark == Value::Bool(true) => members.push((name, Value::Unknown)),
                        Err(_) => {}
                    }
                }
            }
            _ => {}
        }
    }

    pub fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.members().iter().find(|(member, _)| member == name).map(|(_, value)| value)
    }

    /// An object's members; empty for anything else.
    pub fn members(&self) -> &[(Cow<'a, str>, Value<'a>)] {
        if let Value::Object(members) = self { members } else { &[] }
    }

    /// A list's items; empty for anything else.
    pub fn items(&self) -> &[Value<'a>] {
        if let Value::List(items) = self { items } else { &[] }
    }

    /// The text of a string or number. It must not reach any output, except as an import's ID.
    pub fn expose(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text),
            Value::Number(digits) => Some(digits),
            _ => None,
        }
    }

    /// [`Value::expose`] for a member that is set and not empty.
    pub fn expose_member(&self, name: &str) -> Option<&str> {
        self.get(name)?.expose().filter(|text| !text.is_empty())
    }

    /// Null, or an empty string, list or object. Providers use these interchangeably.
    pub fn is_empty(&self) -> bool {
        match self {
            Value::Null => true,
            Value::Text(text) => text.is_empty(),
            Value::List(items) => items.is_empty(),
            Value::Object(members) => members.is_empty(),
            _ => false,
        }
    }

    /// Whether any value at the end of a path through lists and objects passes the test.
    pub fn any_leaf<'v>(&'v self, test: &mut impl FnMut(&'v Value<'a>) -> bool) -> bool {
        match self {
            Value::List(items) => items.iter().any(|item| item.any_leaf(test)),
            Value::Object(members) => members.iter().any(|(_, member)| member.any_leaf(test)),
            leaf => test(leaf),
        }
    }

    /// [`Value::expose`] for every string and number in it.
    pub fn texts(&self) -> Vec<&str> {
        let mut texts = Vec::new();
        self.any_leaf(&mut |leaf| {
            texts.extend(leaf.expose());
            false
        });
        texts
    }

    pub fn has_unknown(&self) -> bool {
        self.any_leaf(&mut |leaf| matches!(leaf, Value::Unknown))
    }
}

/// A JSON object's members, in the order written.
pub(crate) struct Members<'a, T>(pub Vec<(Cow<'a, str>, T)>);

impl<T> Default for Members<'_, T> {
    fn default() -> Self {
        Members(Vec::new())
    }
}

impl<'de: 'a, 'a, T: Deserialize<'de>> Deserialize<'de> for Members<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members::default())
    }
}

#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de: 'a, 'a, T: Deserialize<'de>> Visitor<'de> for Members<'a, T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Name(name), member)) = map.next_entry()? {
            if self.0.is_empty() {
                self.0.reserve(32);
            }
            self.0.push((name, member));
        }
        Ok(self)
    }
}
