//! The seeded sequence. People write seeds down, so nothing here may change a seed's rolls.
//!
//! A roll walks down a [`Tree`], and each fork on its way gives it the next bit of that fork's
//! own [`BitStream`]. So when `n` rolls pass a fork, the ones among its next `n` bits are the
//! rolls that turn right, whatever their order. The bulk count draws exactly the bits that the
//! rolls would draw one by one, but reads them 512 at a time.

mod bits;
mod tree;

use std::{mem, ops::Range};

use fearless_simd::{Level, Simd, dispatch};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use self::{bits::BitStream, tree::Tree};
use super::{Roll, Sides, Tally};

/// The endless sequence of rolls that a die size and a seed name.
#[derive(Debug)]
pub struct Sequence {
    sides: Sides,
    keys: ChaCha8Rng,
    tree: Tree,
    streams: Vec<BitStream>,
    next_block: u64,
    left_in_block: u64,
}

impl Sequence {
    /// Each block of this many rolls has generators of its own, so threads can share out blocks.
    pub const BLOCK_ROLLS: u64 = 1 << 24;

    pub fn new(sides: Sides, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = sides.get();
        Self {
            sides,
            keys: ChaCha8Rng::from_seed(key),
            tree: Tree::new(sides),
            streams: Vec::new(),
            next_block: 0,
            left_in_block: 0,
        }
    }

    /// Moves to the first roll of a block.
    pub fn seek_block(&mut self, block: u64) {
        self.next_block = block;
        self.left_in_block = 0;
    }

    /// Counts the next `rolls` rolls: the same ones that the iterator would give, far faster.
    pub fn tally(&mut self, mut rolls: u64) -> Tally {
        let forks = self.tree.forks.len();
        let mut rolls_at = vec![0; forks + self.sides.pairs()];
        while rolls > 0 {
            rolls_at[0] = self.reserve(rolls);
            rolls -= rolls_at[0];
            dispatch!(Level::new(), simd => self.drop_to_leaves(simd, &mut rolls_at));
        }
        Tally::from_pairs(self.sides, rolls_at.split_off(forks))
    }

    /// Takes up to `rolls` rolls from the current block, first opening the next if it is used up.
    fn reserve(&mut self, rolls: u64) -> u64 {
        if self.left_in_block == 0 {
            self.keys.set_stream(self.next_block);
            self.streams.clear();
            self.streams.resize_with(self.tree.forks.len(), || BitStream::new(&mut self.keys));
            self.next_block += 1;
            self.left_in_block = Self::BLOCK_ROLLS;
        }
        let taken = rolls.min(self.left_in_block);
        self.left_in_block -= taken;
        taken
    }

    #[inline(always)]
    fn drop_to_leaves<S: Simd>(&mut self, simd: S, rolls_at: &mut [u64]) {
        let odd_forks = self.tree.odd_forks;
        while odd_forks > 0 && rolls_at[0] > 0 {
            self.pass(simd, 0..odd_forks, rolls_at);
        }
        self.pass(simd, odd_forks..self.tree.forks.len(), rolls_at);
    }

    /// Sends the rolls that wait at each of `forks` on to the next nodes.
    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S, forks: Range<usize>, rolls_at: &mut [u64]) {
        for fork in forks {
            let rolls = mem::take(&mut rolls_at[fork]);
            if rolls > 0 {
                let ones = self.streams[fork].count_ones(simd, rolls);
                let [left, right] = self.tree.forks[fork];
                rolls_at[left] += rolls - ones;
                rolls_at[right] += ones;
            }
        }
    }
}

impl Iterator for Sequence {
    type Item = Roll;

    fn next(&mut self) -> Option<Roll> {
        self.reserve(1);
        let mut node = 0;
        while let Some(fork) = self.tree.forks.get(node) {
            node = fork[self.streams[node].next_bit()];
        }
        Some(Roll::from_index(self.sides, node - self.tree.forks.len()))
    }
}
