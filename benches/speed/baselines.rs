//! Other ways to roll and count pairs, each compiled for one die size.

use rand::{
    Rng, SeedableRng,
    distr::{Distribution, Uniform},
    rngs::SmallRng,
};

/// Room for a d20, and a power of two so that a mask replaces the bounds check.
const CELLS: usize = 512;

/// Two draws a pair, as most programs do it.
pub fn plain<const SIDES: u64>(rolls: u64) -> [u64; CELLS] {
    let mut rng = SmallRng::seed_from_u64(rolls);
    let face = Uniform::new(0, SIDES as u32).unwrap();
    let mut counts = [0; CELLS];
    for _ in 0..rolls {
        let pair = face.sample(&mut rng) * SIDES as u32 + face.sample(&mut rng);
        counts[pair as usize % CELLS] += 1;
    }
    counts
}

/// Many pairs from one word by repeated multiplication (Brackett-Rozinsky and Lemire).
pub fn batched<const SIDES: u64>(rolls: u64) -> [u64; CELLS] {
    let pairs = SIDES * SIDES;
    // Staying under 2^60 keeps rejections rare.
    let per_word = const { (1_u64 << 60).ilog(SIDES * SIDES) };
    let outcomes = pairs.pow(per_word);
    let least_remainder = outcomes.wrapping_neg() % outcomes;
    let mut rng = SmallRng::seed_from_u64(rolls);
    let mut counts = [0; CELLS];
    for _ in 0..rolls / u64::from(per_word) {
        let mut word = rng.next_u64();
        while word.wrapping_mul(outcomes) < least_remainder {
            word = rng.next_u64();
        }
        for _ in 0..per_word {
            let (rest, pair) = word.carrying_mul(pairs, 0);
            counts[pair as usize % CELLS] += 1;
            word = rest;
        }
    }
    counts
}

/// Counts raw 16-bit pieces, each of which spells up to four pairs, and never decodes them: a
/// ceiling for methods that spend one increment on several rolls. Returns the rolls counted.
pub fn pieces<const SIDES: u64>(rolls: u64) -> u64 {
    let per_piece = const { (1_u64 << 16).ilog(SIDES * SIDES) };
    let outcomes = (SIDES * SIDES).pow(per_piece);
    let accepted = ((1 << 16) / outcomes * outcomes) as usize;
    let mut rng = SmallRng::seed_from_u64(rolls);
    let mut counts: Box<[u32; 1 << 16]> = vec![0; 1 << 16].try_into().unwrap();
    for _ in 0..rolls / u64::from(4 * per_piece) {
        let word = rng.next_u64();
        for shift in [0, 16, 32, 48] {
            counts[usize::from((word >> shift) as u16)] += 1;
        }
    }
    counts[..accepted].iter().map(|&count| u64::from(count * per_piece)).sum()
}
