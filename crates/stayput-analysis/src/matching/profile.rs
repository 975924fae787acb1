//! An object's values as a sorted list of hashed, normalised leaves.

use stayput_terraform::Value;

use super::population::Kind;
use crate::hash;
use crate::providers::roles::{Role, nested_role};

/// A path leaves out list positions, so lists compare as sets, and one item equals the bare item.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leaf {
    pub attribute: u16,
    pub path: u32,
    /// A hash of the attribute, the path and the value together.
    pub value: u64,
    pub role: Role,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Unknown,
    /// `false` or 0, which providers also write for "not set".
    Zero,
    /// A part of a value that other spellings of it leave out.
    Qualifier,
    /// A flag or a number.
    Small,
    Word,
    /// All the other leaves of the attribute together, which can be rare where none of them is.
    Combination,
    /// An address, a host name, an ID or the like, which few objects share by chance.
    Identifying,
}

impl Leaf {
    pub fn is_set(&self) -> bool {
        self.shape >= Shape::Small
    }
}

pub fn flatten(kind: &Kind, attribute: u16, value: &Value, leaves: &mut Vec<Leaf>) {
    let start = Leaf {
        attribute,
        path: 0,
        value: 0,
        role: kind.attribute(attribute).role,
        shape: Shape::Unknown,
    };
    let known = leaves.len();
    let name = kind.attribute(attribute).name;
    Flattener { kind, leaves, in_document: false }.walk(start, name, value);
    let own = &leaves[known..];
    if start.role == Role::Defining && own.len() > 1 && !value.has_unknown() {
        let set = own.iter().filter(|leaf| leaf.is_set());
        let value = set.fold(1u64, |sum, leaf| sum.wrapping_add(leaf.value));
        leaves.push(Leaf { path: u32::MAX - 1, value, shape: Shape::Combination, ..start });
    }
}

/// The path of an object's member. An attribute's own is 0.
pub fn step(path: u32, member: &str) -> u32 {
    hash::of((path, member)) as u32
}

pub fn finish(mut leaves: Vec<Leaf>) -> Vec<Leaf> {
    leaves.sort_unstable();
    leaves.dedup();
    leaves.shrink_to_fit();
    leaves
}

struct Flattener<'f> {
    kind: &'f Kind<'f>,
    leaves: &'f mut Vec<Leaf>,
    in_document: bool,
}

impl Flattener<'_> {
    fn walk(&mut self, at: Leaf, key: &str, value: &Value) {
        match value {
            Value::Null => {}
            Value::Unknown => self.leaves.push(at),
            Value::Bool(set) => self.push(at, if *set { "true" } else { "false" }),
            // "All ports" is written as -1, 0 or nothing.
            Value::Number("-1") if key.ends_with("_port") => self.push(at, "0"),
            Value::Number(digits) => self.push(at, digits),
            Value::Text(text) => self.text(at, key, text),
            Value::List(items) => items.iter().for_each(|item| self.walk(at, key, item)),
            Value::Object(members) => {
                let attribute = self.kind.attribute(at.attribute);
                for (name, member) in members {
                    let role = if self.in_document {
                        at.role
                    } else {
                        nested_role(attribute.name, attribute.role, name)
                    };
                    self.walk(Leaf { path: step(at.path, name), role, ..at }, name, member);
                }
            }
        }
    }

    fn text(&mut self, at: Leaf, key: &str, text: &str) {
        if let Some(document) = (!self.in_document).then(|| Value::document(text)).flatten() {
            self.in_document = true;
            self.walk(at, key, &document);
            self.in_document = false;
        } else if let (canonical, project) = self.kind.spelling.canonical(key, text)
            && !canonical.is_empty()
        {
            self.push(at, &canonical);
            if let Some(project) = project {
                self.leaves.push(Leaf {
                    path: !at.path,
                    value: hash::of(project),
                    shape: Shape::Qualifier,
                    ..at
                });
            }
        }
    }

    fn push(&mut self, at: Leaf, text: &str) {
        self.leaves.push(Leaf {
            value: hash::of((at.attribute, at.path, text)),
            shape: shape(text),
            ..at
        });
    }
}

fn shape(text: &str) -> Shape {
    let count = |wanted: u8| text.bytes().filter(|&byte| byte == wanted).count();
    match text {
        "false" | "0" => Shape::Zero,
        "true" => Shape::Small,
        "0.0.0.0/0" | "::/0" => Shape::Word,
        _ if text.len() <= 6 && text.bytes().all(|byte| byte.is_ascii_digit()) => Shape::Small,
        // Enumerations are long too, but have neither lower case nor punctuation.
        _ if text
            .bytes()
            .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_') =>
        {
            Shape::Word
        }
        _ if text.len() >= 20 || count(b'.') >= 2 || count(b':') >= 2 || text.contains('@') => {
            Shape::Identifying
        }
        _ => Shape::Word,
    }
}

/// Walks two sorted slices side by side, giving the runs that share a key. One of each two may be empty.
pub fn runs<'l, K: Ord>(
    mut old: &'l [Leaf],
    mut new: &'l [Leaf],
    key: impl Fn(&Leaf) -> K,
) -> impl Iterator<Item = (&'l [Leaf], &'l [Leaf])> {
    std::iter::from_fn(move || {
        let next = old.first().into_iter().chain(new.first()).map(&key).min()?;
        let take = |side: &mut &'l [Leaf]| {
            side.split_off(..side.iter().take_while(|it| key(it) == next).count())
        };
        take(&mut old).zip(take(&mut new))
    })
}
