//! The seeded sequence: fixed for good, the same in bulk, and without bias.

use std::ops::ControlFlow;

use dice_tui::{
    dice::{Roll, Sequence, Sides, Sides::*, Tally},
    sim::{Run, Threads},
    stats::Fit,
};

use crate::{simulate, simulation};

const BLOCK: u64 = Sequence::BLOCK_ROLLS;

/// The figures come from a separate Python program that follows docs/mathematics.md.
#[test]
fn seeds_keep_their_rolls() {
    // Size, seed, block, first rolls; then, of 200,000 rolls, snake eyes and Σ count × cell².
    let pinned = [
        (D4, 0, 0, [[2, 2], [1, 3], [1, 3], [1, 3], [3, 3], [2, 1]], 12585, 18695397),
        (D6, 42, 0, [[3, 1], [4, 2], [5, 5], [1, 4], [6, 3], [1, 3]], 5591, 90088918),
        (D8, 7, 0, [[3, 2], [2, 7], [8, 7], [6, 5], [8, 5], [3, 8]], 3135, 279281391),
        (D10, 48151, 1, [[6, 9], [6, 4], [9, 9], [6, 10], [1, 10], [10, 3]], 2022, 676467313),
        (D12, 1, 59604644, [[10, 1], [12, 7], [4, 3], [2, 12], [7, 3], [7, 9]], 1354, 1396351495),
        (D20, u64::MAX, 0, [[9, 6], [3, 2], [14, 12], [3, 6], [6, 1], [12, 15]], 523, 10658050924),
    ];
    assert_eq!(BLOCK, 16_777_216);
    for (sides, seed, block, first_rolls, snake_eyes, checksum) in pinned {
        let mut sequence = Sequence::new(sides, seed);
        sequence.seek_block(block);
        assert_eq!(sequence.by_ref().take(6).map(Roll::faces).collect::<Vec<_>>(), first_rolls);
        sequence.seek_block(block);
        let tally = sequence.tally(200_000);
        assert_eq!(tally.pairs()[0], snake_eyes);
        assert_eq!(
            tally.pairs().iter().zip(1..).map(|(n, cell)| n * cell * cell).sum::<u64>(),
            checksum
        );
    }
}

fn assert_bulk_equals_one_at_a_time(sides: Sides, blocks: u64) {
    let edges =
        [64, 512, 2048, 36_000].into_iter().chain((1..=blocks).map(|blocks| blocks * BLOCK));
    let mut rolls = Sequence::new(sides, 5);
    let mut expected = Run::new(sides);
    for count in (1..40).chain(edges.flat_map(|edge| edge - 1..=edge + 1)) {
        let missing = count - expected.tally().rolls();
        rolls.by_ref().take(missing as usize).for_each(|roll| expected.push(roll));
        assert_eq!(expected.tally().pairs().iter().sum::<u64>(), count);
        assert_eq!(&Sequence::new(sides, 5).tally(count), expected.tally());
        for threads in [1, 2, 7] {
            let run = simulation(sides, 5, count).run(Threads::new(threads).unwrap());
            assert_eq!(run, expected, "d{sides}, {count} rolls, {threads} threads");
        }
    }
}

#[test]
fn bulk_equals_one_at_a_time_on_small_dice() {
    assert_bulk_equals_one_at_a_time(D4, 1);
    assert_bulk_equals_one_at_a_time(D6, 2);
    assert_bulk_equals_one_at_a_time(D8, 1);
}

#[test]
fn bulk_equals_one_at_a_time_on_large_dice() {
    for sides in [D10, D12, D20] {
        assert_bulk_equals_one_at_a_time(sides, 1);
    }
}

#[test]
fn threads_do_not_change_a_run_of_many_blocks() {
    for sides in Sides::ALL {
        let rolls = 15 * BLOCK + 3;
        let [one, two, seven] =
            [1, 2, 7].map(|n| simulation(sides, 9, rolls).run(Threads::new(n).unwrap()));
        assert_eq!(one.tally(), &Sequence::new(sides, 9).tally(rolls));
        assert_eq!([&one, &one], [&two, &seven]);
    }
}

#[test]
fn a_cancelled_run_equals_a_whole_run_of_its_length() {
    let stop = |run: &Run| match run.tally().rolls() / BLOCK {
        0..3 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let run = simulation(D6, 3, 1_000_000_000_000_000).run_watched(Threads::new(7).unwrap(), stop);
    assert_eq!(run, simulate(D6, 3, run.tally().rolls()));
}

fn assert_even(counts: &[u64], what: &str) {
    let fit = Fit::by_curve(counts, &vec![1; counts.len()]).unwrap();
    // Too good a fit is as telling as too bad a one.
    assert!((0.0005..0.9995).contains(&fit.p_value), "{what}: {fit:?}");
}

fn assert_independent(sides: Sides, couples: impl Iterator<Item = [Roll; 2]>, what: &str) {
    let size = sides as usize;
    // Whole pairs where there are few enough, else one die of the first with both of the second.
    let first_faces = if size <= 6 { 0 } else { 1 };
    let mut counts = vec![0; size.pow(4 - first_faces as u32)];
    for couple in couples {
        let faces = couple.into_iter().flat_map(Roll::faces).skip(first_faces);
        counts[faces.fold(0, |cell, face| cell * size + usize::from(face - 1))] += 1;
    }
    assert_even(&counts, &format!("{what} on a d{sides}"));
}

#[test]
fn pairs_are_even() {
    for sides in Sides::ALL {
        for rolls in [10_000, 1_000_000_000] {
            assert_even(
                simulate(sides, 11, rolls).tally().pairs(),
                &format!("{rolls} rolls of a d{sides}"),
            );
        }
    }
}

#[test]
fn successive_rolls_are_independent() {
    for sides in Sides::ALL {
        let mut rolls = Sequence::new(sides, 12);
        let couples = (0..300_000).map(|_| [(); 2].map(|()| rolls.next().unwrap()));
        assert_independent(sides, couples, "successive rolls");
    }
}

#[test]
fn the_rolls_either_side_of_a_block_boundary_are_independent() {
    let mut rolls = Sequence::new(D6, 13);
    let mut tally = Tally::new(D6);
    rolls.next();
    for _ in 0..400 {
        rolls.tally(BLOCK - 2);
        let [last, first] = [(); 2].map(|()| rolls.next().unwrap());
        tally.add(Roll::new(D6, last.faces()[0].into(), first.faces()[0].into()).unwrap());
    }
    assert_even(tally.pairs(), "block boundaries");
}

#[test]
fn neighbouring_blocks_and_seeds_are_independent() {
    let stretch = |sides, seed, block| {
        let mut sequence = Sequence::new(sides, seed);
        sequence.seek_block(block);
        sequence.take(500)
    };
    for sides in Sides::ALL {
        for (what, next_seed, next_block) in [("seeds", 1, 0), ("blocks", 0, 1), ("overlap", 1, -1)]
        {
            let couples = (1..200).flat_map(|n| {
                let neighbour = stretch(sides, 2 * n + next_seed, n.strict_add_signed(next_block));
                stretch(sides, 2 * n, n).zip(neighbour).map(<[Roll; 2]>::from)
            });
            assert_independent(sides, couples, what);
        }
    }
}
