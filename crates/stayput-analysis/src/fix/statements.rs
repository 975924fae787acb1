//! Chooses the fewest `moved` statements: whole modules, then whole resources, then instances, each in
//! the lowest module that sees both ends. A statement is taken only if every object that it would
//! catch, in every state that shares its module, is headed where it leads.

use std::borrow::Cow;
use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use stayput_terraform::{Address, Step};

use crate::hash;
use crate::stack::Stack;

/// An object or a declared instance.
#[derive(Clone)]
pub struct Row<'r> {
    pub stack: &'r Stack<'r>,
    /// Where it is after the statements so far.
    pub at: Cow<'r, Address>,
    /// `None` if no new statement may move it.
    pub wanted: Option<&'r Address>,
    /// The chosen statements that move it.
    pub via: Vec<usize>,
}

#[derive(Clone)]
pub struct Chosen<'r> {
    pub id: u64,
    pub home: Home<'r>,
    pub from: Address,
    pub to: Address,
}

/// A module that can take a block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Home<'r> {
    Directory(&'r str),
    /// The root module of a family of states whose source is not at hand.
    Root(u64),
}

/// One way to write a row's move: the depth of its home, and where `from` and `to` end.
#[derive(Clone, Copy)]
struct Form {
    home: usize,
    from_end: usize,
    to_end: usize,
    is_keyless: bool,
}

struct Candidate {
    id: u64,
    selector: u64,
    form: Form,
    rows: Vec<usize>,
    /// How many of them it takes all the way.
    finishes: usize,
}

pub struct Chooser<'c> {
    pub banned: &'c HashSet<u64>,
    /// Whether a called module may take a statement, and one with keys in it.
    pub admits: &'c dyn Fn(&str, bool) -> bool,
}

pub fn home<'r>(stack: &'r Stack<'r>, calls: &[Step]) -> Option<Home<'r>> {
    match &stack.head {
        Some(head) => head.descend(calls).map(|module| Home::Directory(&module.directory)),
        None => calls.is_empty().then_some(Home::Root(stack.family)),
    }
}

impl Chooser<'_> {
    pub fn choose<'r>(&self, rows: &mut [Row<'r>]) -> Vec<Chosen<'r>> {
        let mut chosen = Vec::new();
        // Each pass settles one more level of modules.
        for _ in 0..rows.iter().map(|row| row.at.len()).max().unwrap_or(0) {
            if !self.pass(rows, true, &mut chosen) {
                break;
            }
        }
        self.pass(rows, false, &mut chosen);
        chosen
    }

    fn pass<'r>(&self, rows: &mut [Row<'r>], modules: bool, chosen: &mut Vec<Chosen<'r>>) -> bool {
        let mut candidates = candidates(rows, modules);
        if candidates.is_empty() {
            return false;
        }
        let mut caught: HashMap<u64, usize> =
            candidates.iter().map(|candidate| (candidate.selector, 0)).collect();
        for row in rows.iter() {
            let ends = if modules { 1..row.at.len() } else { row.at.len()..row.at.len() + 1 };
            for (depth, home) in (0..row.at.len())
                .map_while(|depth| Some((depth, home(row.stack, &row.at[..depth])?)))
            {
                for (end, is_keyless) in ends
                    .clone()
                    .filter(|&end| end > depth)
                    .flat_map(|end| [(end, true), (end, false)])
                {
                    caught
                        .entry(selector(home, &row.at[depth..end], is_keyless))
                        .and_modify(|count| *count += 1);
                }
            }
        }
        candidates.retain(|it| {
            let is_worthwhile = it.finishes == it.rows.len() || it.finishes > 1;
            is_worthwhile && caught[&it.selector] == it.rows.len() && !self.banned.contains(&it.id)
        });
        candidates.sort_by_key(|it| {
            (Reverse(it.finishes), Reverse(it.form.home), it.form.from_end, !it.form.is_keyless)
        });
        let (known, mut is_taken) = (chosen.len(), vec![false; rows.len()]);
        let mut accepted = Vec::new();
        for candidate in candidates {
            if !candidate.rows.iter().any(|&row| is_taken[row])
                && self.is_allowed(&rows[candidate.rows[0]], candidate.form)
            {
                candidate.rows.iter().for_each(|&row| is_taken[row] = true);
                accepted.push(candidate);
            }
        }
        accepted.sort_by_key(|candidate| candidate.rows[0]);
        for Candidate { id, form, rows: members, .. } in accepted {
            let first = &rows[members[0]];
            let Some((wanted, home)) = first.wanted.zip(home(first.stack, &first.at[..form.home]))
            else {
                continue;
            };
            let (from, to) = (
                endpoint(&first.at[form.home..form.from_end], form),
                endpoint(&wanted[form.home..form.to_end], form),
            );
            for row in members {
                let row = &mut rows[row];
                let Some(wanted) = row.wanted else { continue };
                // The home can lie at another depth for another caller, but what follows `from` is as long.
                let tail = from_tail(row, home, &from, form.is_keyless);
                let moved = || {
                    Address::join(
                        &wanted[..row.at.len() - tail - from.len() + to.len()],
                        &row.at[row.at.len() - tail..],
                    )
                };
                row.at = if modules { Cow::Owned(moved()) } else { Cow::Borrowed(wanted) };
                row.via.push(chosen.len());
            }
            chosen.push(Chosen { id, home, from, to });
        }
        chosen.len() > known
    }

    fn is_allowed(&self, row: &Row, form: Form) -> bool {
        let Some(wanted) = row.wanted else { return false };
        let has_keys = || {
            [&row.at[form.home..form.from_end], &wanted[form.home..form.to_end]]
                .iter()
                .any(|it| endpoint(it, form).has_keys())
        };
        let is_admitted = match home(row.stack, &row.at[..form.home]) {
            Some(Home::Directory(directory)) if form.home > 0 => {
                (self.admits)(directory, has_keys())
            }
            _ => true,
        };
        // A block with `count = 0` has no instance to show that it is still there.
        let from = &row.at[..form.from_end];
        let is_unkeyed = from[form.home..form.from_end - 1].iter().all(|call| call.key.is_none());
        let is_in_same_calls = || {
            row.at[..form.from_end - 1]
                .iter()
                .zip(wanted.iter())
                .all(|(a, b)| a.label != b.label || a == b)
        };
        is_admitted
            && !(form.is_keyless
                && is_unkeyed
                && is_in_same_calls()
                && row.stack.declares(from) == Some(true))
    }
}

/// How many steps of a row's address follow the part that `from` matches.
fn from_tail(row: &Row, in_home: Home, from: &Address, is_keyless: bool) -> usize {
    let wanted = selector(in_home, from, is_keyless);
    let fits = |depth: &usize| {
        home(row.stack, &row.at[..*depth]).is_some_and(|it| {
            selector(it, &row.at[*depth..*depth + from.len()], is_keyless) == wanted
        })
    };
    (0..=row.at.len() - from.len()).find(fits).map_or(0, |depth| row.at.len() - depth - from.len())
}

fn candidates(rows: &[Row], modules: bool) -> Vec<Candidate> {
    let (mut candidates, mut positions) = (Vec::<Candidate>::new(), HashMap::default());
    for (number, row) in rows.iter().enumerate() {
        let Some(wanted) = row.wanted.filter(|wanted| **wanted != *row.at) else { continue };
        let shared = row.at.iter().zip(wanted.iter()).take_while(|(a, b)| a == b).count();
        let ends = |length: usize| if modules { shared + 1..length } else { length..length + 1 };
        for (depth, home) in
            (0..=shared).map_while(|depth| Some((depth, home(row.stack, &row.at[..depth])?)))
        {
            for (from_end, to_end) in
                ends(row.at.len()).flat_map(|from| ends(wanted.len()).map(move |to| (from, to)))
            {
                let (from, to) = (&row.at[depth..from_end], &wanted[depth..to_end]);
                let keys = [&row.at[from_end - 1].key, &wanted[to_end - 1].key];
                let forms =
                    [(true, keys[0] == keys[1]), (false, keys[0].is_some() || keys[1].is_some())];
                for (is_keyless, _) in forms.into_iter().filter(|(_, is_possible)| *is_possible) {
                    let selector = selector(home, from, is_keyless);
                    let id = hash::of((selector, self::selector(home, to, is_keyless)));
                    let position = *positions.entry(id).or_insert(candidates.len());
                    if position == candidates.len() {
                        let form = Form { home: depth, from_end, to_end, is_keyless };
                        candidates.push(Candidate {
                            id,
                            selector,
                            form,
                            rows: Vec::new(),
                            finishes: 0,
                        });
                    }
                    candidates[position].rows.push(number);
                    candidates[position].finishes +=
                        usize::from(row.at[from_end..] == wanted[to_end..]);
                }
            }
        }
    }
    candidates
}

fn selector(home: Home, steps: &[Step], is_keyless: bool) -> u64 {
    match steps.split_last() {
        Some((last, calls)) if is_keyless => hash::of((home, calls, &last.label)),
        _ => hash::of((home, steps)),
    }
}

fn endpoint(steps: &[Step], form: Form) -> Address {
    let address = Address::from(steps);
    if form.is_keyless { address.with_key(None) } else { address }
}
