//! A stream of fair bits that can be read one at a time or counted in bulk.
//!
//! Whatever takes a `Simd` token is inlined by force: only then is it compiled for the
//! instruction set that its caller detected.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};
use rand::{RngExt, rngs::ChaCha8Rng};

const LANES: usize = 8;
const BATCH_BITS: u64 = 64 * LANES as u64;

/// Eight xoshiro256++ generators that step together. A step yields a batch of eight words,
/// read in lane order and from the lowest bit up.
#[derive(Debug)]
pub(super) struct BitStream {
    state: [[u64; LANES]; 4],
    batch: [u64; LANES],
    bits_read: u64,
}

impl BitStream {
    pub fn new(keys: &mut ChaCha8Rng) -> Self {
        let mut state = [[0; LANES]; 4];
        keys.fill(state.as_flattened_mut());
        Self { state, batch: [0; LANES], bits_read: BATCH_BITS }
    }

    pub fn next_bit(&mut self) -> usize {
        if self.bits_read == BATCH_BITS {
            dispatch!(Level::new(), simd => self.skip_and_refill(simd, 0));
        }
        let bit = self.batch[self.bits_read as usize / 64] >> (self.bits_read % 64) & 1;
        self.bits_read += 1;
        bit as usize
    }

    /// Reads the next `bits` bits and returns how many were ones.
    #[inline(always)]
    pub fn count_ones<S: Simd>(&mut self, simd: S, bits: u64) -> u64 {
        let at_hand = bits.min(BATCH_BITS - self.bits_read);
        let mut ones = self.count_in_batch(at_hand);
        let rest = bits - at_hand;
        if rest > 0 {
            ones += self.skip_and_refill(simd, rest / BATCH_BITS);
            ones += self.count_in_batch(rest % BATCH_BITS);
        }
        ones
    }

    #[inline(always)]
    fn count_in_batch(&mut self, bits: u64) -> u64 {
        let end = self.bits_read + bits;
        let mut ones = 0;
        while self.bits_read < end {
            let offset = self.bits_read % 64;
            let taken = (64 - offset).min(end - self.bits_read);
            let word = self.batch[self.bits_read as usize / 64] >> offset << (64 - taken);
            ones += u64::from(word.count_ones());
            self.bits_read += taken;
        }
        ones
    }

    /// Draws `batches` batches and returns the ones in them, then draws a fresh one to read.
    #[inline(always)]
    fn skip_and_refill<S: Simd>(&mut self, simd: S, batches: u64) -> u64 {
        let mut state = [u64x8::splat(simd, 0); 4];
        for (vector, words) in state.iter_mut().zip(self.state) {
            *vector = words.simd_into(simd);
        }
        let ones = if batches == 0 { 0 } else { count_batches(simd, &mut state, batches) };
        self.batch = step(&mut state).into();
        self.bits_read = 0;
        for (words, vector) in self.state.iter_mut().zip(state) {
            *words = vector.into();
        }
        ones
    }
}

/// Harley–Seal counting: bitwise adders fold four batches into one before the costly popcount.
#[inline(always)]
fn count_batches<S: Simd>(simd: S, state: &mut [u64x8<S>; 4], batches: u64) -> u64 {
    let [mut units, mut twos, mut fours_counted] = [u64x8::splat(simd, 0); 3];
    for _ in 0..batches / 4 {
        let first_carry = add_bits(&mut units, step(state), step(state));
        let second_carry = add_bits(&mut units, step(state), step(state));
        fours_counted += add_bits(&mut twos, first_carry, second_carry).count_ones();
    }
    let mut ones = (fours_counted << 2) + (twos.count_ones() << 1) + units.count_ones();
    for _ in 0..batches % 4 {
        ones += step(state).count_ones();
    }
    ones.reduce_sum()
}

/// A full adder at every bit position: leaves the low bit in `sum` and returns the carry.
#[inline(always)]
fn add_bits<S: Simd>(sum: &mut u64x8<S>, a: u64x8<S>, b: u64x8<S>) -> u64x8<S> {
    let partial = *sum ^ a;
    let carry = (*sum & a) | (partial & b);
    *sum = partial ^ b;
    carry
}

/// One step of xoshiro256++ (Blackman and Vigna) in every lane. The compiler does not vectorise
/// an array of `rand`'s own generator, which runs at a third of this speed.
#[inline(always)]
fn step<S: Simd>([a, b, c, d]: &mut [u64x8<S>; 4]) -> u64x8<S> {
    let output = rotate_left(*a + *d, 23) + *a;
    let shifted = *b << 17;
    *c ^= *a;
    *d ^= *b;
    *b ^= *c;
    *a ^= *d;
    *c ^= shifted;
    *d = rotate_left(*d, 45);
    output
}

#[inline(always)]
fn rotate_left<S: Simd>(words: u64x8<S>, bits: u32) -> u64x8<S> {
    (words << bits) | (words >> (64 - bits))
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn stream() -> BitStream {
        BitStream::new(&mut ChaCha8Rng::seed_from_u64(1))
    }

    /// The stream's bits as `rand`'s generator gives them.
    fn reference_bits(batches: usize) -> Vec<usize> {
        let state = stream().state;
        let mut lanes: [_; LANES] = std::array::from_fn(|lane| {
            let bytes = state.map(|words| words[lane].to_le_bytes());
            Xoshiro256PlusPlus::from_seed(bytes.as_flattened().try_into().unwrap())
        });
        let words = (0..batches * LANES).map(|index| lanes[index % LANES].next_u64());
        words.flat_map(|word| (0..64).map(move |bit| (word >> bit & 1) as usize)).collect()
    }

    #[test]
    fn the_lanes_are_rands_xoshiro() {
        let mut stream = stream();
        assert!(reference_bits(50).into_iter().all(|bit| bit == stream.next_bit()));
    }

    #[test]
    fn counts_agree_around_word_batch_and_adder_boundaries_on_each_instruction_set() {
        let bits = reference_bits(12);
        let around = |edge: usize| edge.saturating_sub(1)..=edge + 1;
        for level in [Level::new(), Level::baseline()] {
            for start in [0, 64, 512].into_iter().flat_map(around) {
                for length in (0..=10 * 512).step_by(64).flat_map(around) {
                    let mut stream = stream();
                    dispatch!(level, simd => stream.count_ones(simd, start as u64));
                    let ones = dispatch!(level, simd => stream.count_ones(simd, length as u64));
                    assert_eq!(ones as usize, bits[start..][..length].iter().sum::<usize>());
                    assert_eq!(stream.next_bit(), bits[start + length]);
                }
            }
        }
    }
}
