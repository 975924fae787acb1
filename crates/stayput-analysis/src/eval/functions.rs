//! The functions that people use to pick an instance or to build a name. All others give an unknown
//! value that still comes from their arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use smol_str::SmolStr;

use super::{Evaluator, Sym};

impl Evaluator<'_> {
    pub(super) fn call(&mut self, name: &str, arguments: &[Sym]) -> Sym {
        if let Some(value) = self.select(name, arguments) {
            return value;
        }
        if arguments.contains(&Sym::Error) {
            return Sym::Error;
        }
        let computed = self.spend(arguments.iter().map(Sym::size).sum()).then(|| {
            on_collections(name, arguments)
                .or_else(|| on_scalars(name, arguments))
                .or_else(|| self.join(name, arguments))
        });
        computed
            .flatten()
            .filter(|value| self.spend(value.size()))
            .unwrap_or_else(|| self.derived(arguments))
    }

    /// Functions that hand on one of their arguments or a part of it, at no cost.
    fn select(&mut self, name: &str, arguments: &[Sym]) -> Option<Sym> {
        let is_set = |value: &&Sym| {
            !matches!(value, Sym::Null | Sym::Error) && value.text().is_none_or(|it| !it.is_empty())
        };
        // An unknown that could not be followed may be an error or null as well.
        let certain = |value: &Sym| {
            (!matches!(value, Sym::Unknown(origin) if origin.opaque)).then(|| value.clone())
        };
        match (name, arguments) {
            ("try", _) => {
                let first = arguments.iter().position(|value| *value != Sym::Error);
                first.map_or(Some(Sym::Error), |at| {
                    certain(&arguments[at]).or_else(|| Some(self.derived(&arguments[at..])))
                })
            }
            ("can", [value]) => certain(value).map(|value| Sym::Bool(value != Sym::Error)),
            ("coalesce", _) => certain(arguments.iter().find(is_set)?),
            ("coalescelist", _) => {
                certain(arguments.iter().find(|list| list.items().is_none_or(|it| !it.is_empty()))?)
            }
            ("sensitive" | "nonsensitive" | "tomap" | "tostring", [value]) => Some(value.clone()),
            ("length", [value @ (Sym::List(_) | Sym::Set(_) | Sym::Map(_))]) => {
                Some(Sym::Number(value.size() as f64))
            }
            ("one", [list]) => Some(list.items()?.first().cloned().unwrap_or(Sym::Null)),
            ("element", [list, at]) => match list.items().zip(at.position()) {
                Some((items, at)) => {
                    Some(at.checked_rem(items.len()).map_or(Sym::Error, |at| items[at].clone()))
                }
                None => Some(self.any_of(list)),
            },
            ("lookup", [map, key, default @ ..]) => match self.index(map, key) {
                Sym::Error => default.first().cloned(),
                found => Some(found),
            },
            ("jsonencode" | "yamlencode", [value]) => {
                let origin = self.origin([value]);
                (!origin.links.is_empty()).then(|| Sym::Unknown(Rc::new(origin)))
            }
            _ => None,
        }
    }

    fn join(&mut self, name: &str, arguments: &[Sym]) -> Option<Sym> {
        let mut parts = Vec::new();
        match (name, arguments) {
            ("join", [separator, list]) => {
                list.items()?
                    .iter()
                    .for_each(|item| parts.extend([item.clone(), separator.clone()]));
                parts.pop();
            }
            ("format", [Sym::Text(pattern), values @ ..]) => {
                let (mut pieces, mut values) = (pattern.split('%'), values.iter());
                parts.push(Sym::Text(pieces.next()?.into()));
                for piece in pieces {
                    parts.extend([
                        values.next()?.clone(),
                        Sym::Text(piece.strip_prefix(['s', 'd', 'v'])?.into()),
                    ]);
                }
            }
            _ => return None,
        }
        Some(if let [only] = &parts[..] { only.clone() } else { self.concatenate(&parts) })
    }
}

fn on_collections(name: &str, arguments: &[Sym]) -> Option<Sym> {
    let list = |items: Vec<Sym>| Sym::List(items.into());
    let texts = |list: &Sym| list.items()?.iter().map(Sym::text).collect::<Option<Vec<SmolStr>>>();
    Some(match (name, arguments) {
        ("tolist", [items]) => list(items.items()?.to_vec()),
        ("toset", [items]) => {
            Sym::Set(BTreeSet::from_iter(texts(items)?).into_iter().map(Sym::Text).collect())
        }
        ("sort", [items]) => {
            let mut sorted = texts(items)?;
            sorted.sort();
            list(sorted.into_iter().map(Sym::Text).collect())
        }
        ("distinct", [items]) => {
            let mut seen = BTreeSet::new();
            list(
                texts(items)?
                    .into_iter()
                    .filter(|text| seen.insert(text.clone()))
                    .map(Sym::Text)
                    .collect(),
            )
        }
        ("compact", [items]) => {
            let is_set = |item: &&Sym| {
                **item != Sym::Null && item.text().is_none_or(|text| !text.is_empty())
            };
            list(items.items()?.iter().filter(is_set).cloned().collect())
        }
        ("reverse", [items]) => list(items.items()?.iter().rev().cloned().collect()),
        ("slice", [items, from, to]) => {
            list(items.items()?.get(from.position()?..to.position()?)?.to_vec())
        }
        ("concat", _) => {
            list(arguments.iter().map(Sym::items).collect::<Option<Vec<_>>>()?.concat())
        }
        ("flatten", [nested]) => {
            let (mut flat, mut pending) = (Vec::new(), vec![nested]);
            for _ in 0..MAX_ITEMS {
                match pending.pop() {
                    None => return Some(list(flat)),
                    // It may turn out to be a list, which would shift all that follows.
                    Some(Sym::Unknown(origin)) if !origin.verbatim => return None,
                    Some(Sym::List(items) | Sym::Set(items)) => pending.extend(items.iter().rev()),
                    Some(item) => flat.push(item.clone()),
                }
            }
            return None;
        }
        ("keys", [map]) => list(map.members()?.keys().cloned().map(Sym::Text).collect()),
        ("values", [map]) => list(map.members()?.values().cloned().collect()),
        ("merge", _) => {
            let maps = arguments.iter().filter(|map| **map != Sym::Null).map(Sym::members);
            Sym::map(maps.collect::<Option<Vec<_>>>()?.into_iter().flat_map(BTreeMap::clone))
        }
        ("zipmap", [keys, values]) => {
            Sym::map(texts(keys)?.into_iter().zip(values.items()?.iter().cloned()))
        }
        ("contains", [items, wanted]) => Sym::Bool(texts(items)?.contains(&wanted.text()?)),
        ("index", [items, wanted]) => {
            let wanted = wanted.text()?;
            Sym::Number(texts(items)?.iter().position(|text| *text == wanted)? as f64)
        }
        ("setproduct", [first, second]) => {
            let (first, second) = (first.items()?, second.items()?);
            let pairs =
                first.iter().flat_map(|a| second.iter().map(|b| list(vec![a.clone(), b.clone()])));
            (first.len() * second.len() <= MAX_ITEMS).then(|| list(pairs.collect()))?
        }
        ("range", [bounds @ .., end]) if bounds.len() <= 1 => {
            let start = bounds.first().map_or(Some(0), Sym::position)?;
            let end = end.position().filter(|&end| end <= MAX_ITEMS)?;
            list((start..end).map(|number| Sym::Number(number as f64)).collect())
        }
        _ => return None,
    })
}

const MAX_ITEMS: usize = 1 << 18;

fn on_scalars(name: &str, arguments: &[Sym]) -> Option<Sym> {
    let text = |text: &str| Sym::Text(text.into());
    let numbers =
        || arguments.iter().map(Sym::number).collect::<Option<Vec<f64>>>().map(Vec::into_iter);
    Some(match (name, arguments) {
        ("tonumber", [number]) => Sym::Number(number.number()?),
        ("floor", [number]) => Sym::Number(number.number()?.floor()),
        ("ceil", [number]) => Sym::Number(number.number()?.ceil()),
        ("min", _) => Sym::Number(numbers()?.reduce(f64::min)?),
        ("max", _) => Sym::Number(numbers()?.reduce(f64::max)?),
        ("lower", [Sym::Text(input)]) => text(&input.to_lowercase()),
        ("upper", [Sym::Text(input)]) => text(&input.to_uppercase()),
        ("trimspace", [Sym::Text(input)]) => text(input.trim()),
        ("trimprefix", [Sym::Text(input), Sym::Text(cut)]) => {
            text(input.strip_prefix(&**cut).unwrap_or(input))
        }
        ("trimsuffix", [Sym::Text(input), Sym::Text(cut)]) => {
            text(input.strip_suffix(&**cut).unwrap_or(input))
        }
        ("split", [Sym::Text(at), Sym::Text(input)]) => {
            Sym::List(input.split(&**at).map(text).collect())
        }
        // A pattern between slashes is a regular expression.
        ("replace", [Sym::Text(input), Sym::Text(old), Sym::Text(new)])
            if !(old.len() > 1 && old.starts_with('/')) && input.len() * new.len() <= MAX_ITEMS =>
        {
            text(&input.replace(&**old, new))
        }
        _ => return None,
    })
}
