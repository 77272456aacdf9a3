//! The library's bulk count beside the baselines.

use std::hint::black_box;

use dice_tui::{
    dice::{Sequence, Sides},
    sim::{Simulation, Threads},
    stats::RollCount,
};

use crate::{
    baselines::{batched, pieces, plain},
    timing::{side_by_side, time},
};

const ROLLS: u64 = 360_000_000;

pub fn measure() {
    println!("Millions of pairs a second. The first four columns use one thread.");
    println!(
        "die  plain batched pieces dice-tui | ×plain ×batched ×pieces | 2 threads | checkpoints"
    );
    compare::<4>();
    compare::<6>();
    compare::<8>();
    compare::<10>();
    compare::<12>();
    compare::<20>();
}

fn compare<const SIDES: u64>() {
    let sides = Sides::try_from(SIDES).unwrap();
    let few = black_box(ROLLS / 20);
    let simulate = |rolls, threads| {
        let simulation = Simulation { sides, seed: 1, rolls: RollCount::new(rolls).unwrap() };
        rolls as f64 / time(|| simulation.run(Threads::new(threads).unwrap()))
    };
    let counted_in_pieces = pieces::<SIDES>(few) as f64;
    let [plain, batched, pieces, ours, bare, one_thread, two_threads] = side_by_side(
        15,
        [
            &|| few as f64 / time(|| plain::<SIDES>(few)),
            &|| few as f64 / time(|| batched::<SIDES>(few)),
            &|| counted_in_pieces / time(|| pieces::<SIDES>(few)),
            &|| simulate(ROLLS, 1),
            &|| ROLLS as f64 / time(|| Sequence::new(sides, 1).tally(ROLLS)),
            &|| simulate(5 * ROLLS, 1),
            &|| simulate(5 * ROLLS, 2),
        ],
    )
    .map(|rate| rate / 1e6);
    println!(
        "d{SIDES:<2} {plain:6.0} {batched:7.0} {pieces:6.0} {ours:8.0} | {:6.1} {:8.1} {:7.1} | {:8.2}× | {:+10.1}%",
        ours / plain,
        ours / batched,
        ours / pieces,
        two_threads / one_thread,
        100.0 * (bare / ours - 1.0),
    );
}
