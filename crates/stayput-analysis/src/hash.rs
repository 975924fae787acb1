//! One fixed hash, so that equal things compare equal across objects, plans and runs.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

pub fn hasher() -> impl Hasher {
    FixedState::default().build_hasher()
}

pub fn of(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
