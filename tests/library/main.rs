//! The library against worked examples and independent figures.

mod files;
mod numbers;
mod sequence;
mod theory;
mod worked_examples;

use dice_tui::{
    dice::Sides,
    sim::{Run, Simulation, Threads},
    stats::RollCount,
};
use proptest::test_runner::{Config, RngSeed};

fn simulation(sides: Sides, seed: u64, rolls: u64) -> Simulation {
    Simulation { sides, seed, rolls: RollCount::new(rolls).unwrap() }
}

fn simulate(sides: Sides, seed: u64, rolls: u64) -> Run {
    simulation(sides, seed, rolls).run(Threads::default())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
