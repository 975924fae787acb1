//! Takes objects through statements in order. Each object looks up its next statement, so a statement
//! that moves nothing costs nothing.

use std::collections::BTreeMap;

use foldhash::HashMap;
use stayput_terraform::Address;

use super::Statement;
use super::selector::Index;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    pub address: Address,
    /// The statements that moved the object, in order. An implied move is not among them.
    pub via: Vec<usize>,
}

/// What a statement moves as one, and only to where the state has none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Unit {
    /// The resources directly in a module instance.
    Module,
    Resource,
    Instance,
}

impl Unit {
    fn of(statement: &Statement) -> Unit {
        match (statement.from.is_module(), statement.is_whole()) {
            (true, _) => Unit::Module,
            (false, true) => Unit::Resource,
            (false, false) => Unit::Instance,
        }
    }

    fn around(self, object: &Address) -> Address {
        match self {
            Unit::Module => object.parent().into(),
            Unit::Resource => object.with_key(None),
            Unit::Instance => object.clone(),
        }
    }
}

/// `statements` are in the order in which they run, each with its position if it was written.
pub(super) fn run(statements: &[(Option<usize>, &Statement)], stored: &[&Address]) -> Vec<Landing> {
    let sources: Index<usize> =
        statements.iter().enumerate().map(|(turn, (_, it))| (it.source(), turn)).collect();
    let next_turn = |address: &Address, earliest: usize| {
        let first =
            |turns: &[usize]| turns.get(turns.partition_point(|&it| it < earliest)).copied();
        sources.selecting(address).filter_map(first).min()
    };
    let mut landings: Vec<_> = stored
        .iter()
        .map(|&address| Landing { address: address.clone(), via: Vec::new() })
        .collect();
    let mut waiting = BTreeMap::<usize, Vec<usize>>::new();
    for (object, address) in stored.iter().enumerate() {
        if let Some(turn) = next_turn(address, 0) {
            waiting.entry(turn).or_default().push(object);
        }
    }

    // How many objects each unit holds, for the kinds of unit that have moved so far.
    let mut occupants = HashMap::<Unit, HashMap<Address, usize>>::default();
    while let Some((turn, objects)) = waiting.pop_first() {
        let (position, statement) = statements[turn];
        let unit = Unit::of(statement);
        let counts = occupants.entry(unit).or_insert_with(|| count(unit, &landings));
        let is_free = |to: &Address| counts.get(&unit.around(to)).is_none_or(|&held| held == 0);
        let targets: Vec<_> = (objects.iter())
            .map(|&object| statement.moves(&landings[object].address).filter(is_free))
            .collect();
        for (object, target) in objects.into_iter().zip(targets) {
            let landing = &mut landings[object];
            if let Some(target) = target {
                for (unit, counts) in &mut occupants {
                    counts.entry(unit.around(&landing.address)).and_modify(|held| *held -= 1);
                    *counts.entry(unit.around(&target)).or_default() += 1;
                }
                landing.address = target;
                landing.via.extend(position);
            }
            if let Some(later) = next_turn(&landing.address, turn + 1) {
                waiting.entry(later).or_default().push(object);
            }
        }
    }
    landings
}

fn count(unit: Unit, landings: &[Landing]) -> HashMap<Address, usize> {
    let mut counts = HashMap::default();
    for landing in landings {
        *counts.entry(unit.around(&landing.address)).or_default() += 1;
    }
    counts
}
