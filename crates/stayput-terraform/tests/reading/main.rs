//! Reading addresses, plans and source files.

mod addresses;
mod fuzz;
mod plans;
mod sources;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
