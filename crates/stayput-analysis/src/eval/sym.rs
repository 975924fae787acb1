//! The values of expressions, in which what is unknown still says where it comes from.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use smol_str::{SmolStr, ToSmolStr};
use stayput_terraform::{Key, Value};

#[derive(Clone, PartialEq)]
pub enum Sym {
    Null,
    Bool(bool),
    Number(f64),
    Text(SmolStr),
    List(Rc<[Sym]>),
    /// Its items are their own keys.
    Set(Rc<[Sym]>),
    Map(Rc<BTreeMap<SmolStr, Sym>>),
    /// A resource instance, by its position among the plan's changes.
    Object(usize),
    /// A module instance, by its position among the evaluator's scopes.
    Module(usize),
    Unknown(Rc<Origin>),
    /// A missing key or attribute, which `try` steps over.
    Error,
}

/// Where an unknown value comes from.
#[derive(Clone, Default, PartialEq)]
pub struct Origin {
    pub links: Vec<Link>,
    /// Text that the value is certain to contain.
    pub fragments: Vec<SmolStr>,
    /// The linked attributes appear in the value as they are, not hashed or otherwise transformed.
    pub verbatim: bool,
    /// Part of it could not be followed, so there may be more links.
    pub opaque: bool,
}

#[derive(Clone, PartialEq)]
pub struct Link {
    /// Positions among the plan's changes, sorted. Several mean "some of these".
    pub targets: Rc<[usize]>,
    pub attribute: Option<SmolStr>,
    /// The innermost key or argument that it stands under in the value.
    pub under: Option<SmolStr>,
}

impl Sym {
    pub fn opaque() -> Sym {
        Sym::Unknown(Rc::new(Origin { opaque: true, ..Origin::default() }))
    }

    /// `unknown` stands in for every part that the plan does not know yet.
    pub fn from_value(value: &Value, unknown: &impl Fn() -> Sym) -> Sym {
        match value {
            Value::Null => Sym::Null,
            Value::Unknown => unknown(),
            Value::Bool(value) => Sym::Bool(*value),
            Value::Number(digits) => digits.parse().map_or(Sym::Error, Sym::Number),
            Value::Text(text) => Sym::Text((**text).into()),
            Value::List(items) => {
                Sym::List(items.iter().map(|item| Sym::from_value(item, unknown)).collect())
            }
            Value::Object(members) => Sym::map(
                members
                    .iter()
                    .map(|(name, member)| ((**name).into(), Sym::from_value(member, unknown))),
            ),
        }
    }

    pub fn map(members: impl IntoIterator<Item = (SmolStr, Sym)>) -> Sym {
        Sym::Map(Rc::new(members.into_iter().collect()))
    }

    pub fn text(&self) -> Option<SmolStr> {
        match self {
            Sym::Text(text) => Some(text.clone()),
            Sym::Number(number) => Some(number.to_smolstr()),
            Sym::Bool(value) => Some(value.to_smolstr()),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Sym::Number(number) => Some(*number),
            Sym::Text(text) => text.parse().ok(),
            _ => None,
        }
    }

    pub fn position(&self) -> Option<usize> {
        self.number()
            .filter(|number| *number >= 0.0 && number.fract() == 0.0)
            .map(|number| number as usize)
    }

    pub fn items(&self) -> Option<&[Sym]> {
        if let Sym::List(items) | Sym::Set(items) = self { Some(items) } else { None }
    }

    pub fn members(&self) -> Option<&BTreeMap<SmolStr, Sym>> {
        if let Sym::Map(members) = self { Some(members) } else { None }
    }

    /// The keys and values that `for` and `for_each` go through.
    pub fn entries(&self) -> Option<Vec<(Sym, Sym)>> {
        Some(match self {
            Sym::List(items) => {
                (0..).map(|at: u32| Sym::Number(at.into())).zip(items.iter().cloned()).collect()
            }
            Sym::Set(items) => items.iter().map(|item| (item.clone(), item.clone())).collect(),
            Sym::Map(members) => {
                members.iter().map(|(name, it)| (Sym::Text(name.clone()), it.clone())).collect()
            }
            _ => return None,
        })
    }

    pub fn size(&self) -> usize {
        self.items().map(<[Sym]>::len).or(self.members().map(BTreeMap::len)).unwrap_or(0)
    }

    /// Feeds a wholly known value to a hasher. `None` if any of it is unknown, or it is unduly large.
    pub fn digest(&self, hasher: &mut impl Hasher, budget: &mut usize) -> Option<()> {
        *budget = budget.checked_sub(1)?;
        self.size().hash(hasher);
        match self {
            Sym::Null => Some(()),
            Sym::List(items) | Sym::Set(items) => {
                items.iter().try_for_each(|item| item.digest(hasher, budget))
            }
            Sym::Map(members) => members.iter().try_for_each(|(name, member)| {
                name.hash(hasher);
                member.digest(hasher, budget)
            }),
            scalar => scalar.text().map(|text| text.hash(hasher)),
        }
    }

    /// Equal for equal values that are wholly known.
    pub fn fingerprint(&self) -> Option<u64> {
        let mut hasher = crate::hash::hasher();
        self.digest(&mut hasher, &mut 10_000).map(|()| hasher.finish())
    }
}

impl From<&Key> for Sym {
    fn from(key: &Key) -> Sym {
        match key {
            Key::Index(index) => Sym::Number(*index as f64),
            Key::Name(name) => Sym::Text(name.clone()),
        }
    }
}
