//! Sums up which objects a value comes from.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashMap;

use super::references::linked;
use super::{Evaluator, Link, MAX_DEPTH, Origin, Sym};

/// Past this many, links to one block's instances are merged into "some of these".
const MAX_LINKS: usize = 16;

/// By a collection's place in memory, which the stored value keeps taken.
pub(super) type Cache = HashMap<*const (), (Sym, Sym)>;

impl Evaluator<'_> {
    pub(super) fn origin<'s>(&mut self, values: impl IntoIterator<Item = &'s Sym>) -> Origin {
        let mut origin = Origin { verbatim: true, ..Origin::default() };
        values.into_iter().for_each(|value| self.gather(value, &mut origin));
        if origin.links.len() > MAX_LINKS {
            origin.links = self.merged(origin.links);
        }
        origin.fragments.truncate(MAX_LINKS);
        origin
    }

    /// An unknown value that is computed from these.
    pub(super) fn derived<'s>(&mut self, values: impl IntoIterator<Item = &'s Sym>) -> Sym {
        let Origin { mut links, opaque, .. } = self.origin(values);
        // The keys of a function's arguments, such as a template's variables, are not those of its result.
        links.iter_mut().for_each(|link| link.under = None);
        Sym::Unknown(Rc::new(Origin {
            opaque: opaque || links.is_empty(),
            links,
            ..Origin::default()
        }))
    }

    /// An unknown member of a collection.
    pub(super) fn any_of(&mut self, value: &Sym) -> Sym {
        let place = match value {
            Sym::List(items) | Sym::Set(items) => Rc::as_ptr(items).cast(),
            Sym::Map(members) => Rc::as_ptr(members).cast(),
            Sym::Unknown(origin) if origin.links.len() > 1 => Rc::as_ptr(origin).cast(),
            other => return self.derived([other]),
        };
        if let Some((_, known)) = self.large_origins.get(&place) {
            return known.clone();
        }
        let mut origin = Origin::default();
        self.gather_members(value, &mut origin);
        let links = self.merged(origin.links);
        let any = Sym::Unknown(Rc::new(Origin {
            opaque: origin.opaque || links.is_empty(),
            links,
            ..Origin::default()
        }));
        self.large_origins.insert(place, (value.clone(), any.clone()));
        any
    }

    fn gather(&mut self, value: &Sym, origin: &mut Origin) {
        match value.size() > MAX_LINKS {
            true => {
                let any = self.any_of(value);
                self.gather_members(&any, origin);
            }
            false => self.gather_members(value, origin),
        }
    }

    fn gather_members(&mut self, value: &Sym, origin: &mut Origin) {
        if self.depth >= MAX_DEPTH || !self.spend(1) {
            return self.gather_unknown(&Origin { opaque: true, ..Origin::default() }, origin);
        }
        self.depth += 1;
        match value {
            Sym::Null | Sym::Bool(_) | Sym::Number(_) | Sym::Text(_) => {}
            Sym::List(items) | Sym::Set(items) => {
                items.iter().for_each(|item| self.gather(item, origin))
            }
            Sym::Map(members) => {
                for (key, member) in members.iter() {
                    let known = origin.links.len();
                    self.gather(member, origin);
                    for link in &mut origin.links[known..] {
                        link.under.get_or_insert_with(|| key.clone());
                    }
                }
            }
            Sym::Object(change) => {
                self.gather(&linked(*change, None), origin);
                origin.verbatim = false;
            }
            Sym::Module(scope) => {
                let outputs = self.scopes[*scope]
                    .module
                    .declared()
                    .filter_map(|(it, _)| it.strip_prefix("output."));
                let values: Rc<[Sym]> = outputs.map(|name| self.output(*scope, name)).collect();
                let any = self.any_of(&Sym::List(values));
                self.gather(&any, origin);
            }
            Sym::Unknown(inner) => self.gather_unknown(inner, origin),
            Sym::Error => self.gather(&Sym::opaque(), origin),
        }
        self.depth -= 1;
    }

    fn gather_unknown(&self, inner: &Origin, origin: &mut Origin) {
        origin.links.extend_from_slice(&inner.links);
        origin.fragments.extend_from_slice(&inner.fragments);
        origin.verbatim &= inner.verbatim;
        origin.opaque |= inner.opaque;
    }

    /// One link for each type and attribute.
    fn merged(&mut self, links: Vec<Link>) -> Vec<Link> {
        let Some(plan) = self.plan else { return links };
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for link in links {
            let kind = plan.changes[link.targets[0]].address.kind();
            groups.entry((kind, link.attribute)).or_default().push(link.targets);
        }
        let merge = |((_, attribute), mut sets): (_, Vec<Rc<[usize]>>)| {
            sets.dedup_by(|a, b| Rc::ptr_eq(a, b));
            if let [only] = &sets[..] {
                return Link { targets: only.clone(), attribute, under: None };
            }
            let mut targets = sets.concat();
            targets.sort_unstable();
            targets.dedup();
            Link { targets: targets.into(), attribute, under: None }
        };
        groups.into_iter().map(merge).collect()
    }
}
