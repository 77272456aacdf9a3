//! Counts a stretch of the sequence on several threads.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    str::FromStr,
    sync::{Mutex, PoisonError},
    thread,
};

use super::{Run, run::checkpoint_after};
use crate::{
    dice::{Sequence, Sides, Tally},
    stats::RollCount,
};

const MAX_THREADS: usize = 1024;

/// How many threads count. The default is one for each core.
#[derive(Debug, Clone, Copy, Default)]
pub struct Threads(Option<usize>);

#[derive(Debug, thiserror::Error)]
#[error("the number of threads must be a whole number from 1 to {MAX_THREADS}")]
pub struct InvalidThreads;

impl Threads {
    pub fn new(threads: usize) -> Result<Self, InvalidThreads> {
        (1..=MAX_THREADS).contains(&threads).then_some(Self(Some(threads))).ok_or(InvalidThreads)
    }

    fn get(self) -> usize {
        self.0.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
    }
}

impl FromStr for Threads {
    type Err = InvalidThreads;

    fn from_str(text: &str) -> Result<Self, InvalidThreads> {
        Self::new(text.trim().parse().map_err(|_| InvalidThreads)?)
    }
}

/// The first `rolls` rolls of a seed's sequence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Simulation {
    pub sides: Sides,
    pub seed: u64,
    pub rolls: RollCount,
}

impl Simulation {
    /// The numbers of rolls of the classroom exercise. Each takes the next seed.
    pub(crate) const LADDER: [RollCount; 5] =
        [rung(36), rung(360), rung(36_000), rung(36_000_000), rung(360_000_000)];

    /// Counts all the rolls. The result does not depend on the number of threads.
    pub fn run(self, threads: Threads) -> Run {
        self.run_watched(threads, |_| ControlFlow::Continue(()))
    }

    /// Shows `watch` the run each time it grows. If that breaks, the run ends early, and then
    /// equals a whole run of as many rolls as it counted.
    pub fn run_watched(
        self,
        threads: Threads,
        watch: impl FnMut(&Run) -> ControlFlow<()> + Send,
    ) -> Run {
        let blocks = self.rolls.get().div_ceil(Sequence::BLOCK_ROLLS);
        let ledger = Mutex::new(Ledger {
            run: Run::new(self.sides),
            watch,
            unclaimed: 0..blocks,
            merged: 0,
            early: BTreeMap::new(),
        });
        let work = || {
            let lock = || ledger.lock().unwrap_or_else(PoisonError::into_inner);
            let mut sequence = Sequence::new(self.sides, self.seed);
            let mut claimed = lock().unclaimed.next();
            while let Some(block) = claimed {
                let stretches = self.count_block(&mut sequence, block);
                claimed = lock().hand_in(block, stretches);
            }
        };
        // Even asking for the number of cores takes longer than a small run.
        let workers = if blocks == 1 { 1 } else { blocks.min(threads.get() as u64) };
        thread::scope(|scope| {
            for _ in 1..workers {
                // If the system has no thread to spare, the others take its blocks.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        ledger.into_inner().unwrap_or_else(PoisonError::into_inner).run
    }

    /// Counts one block, cut at the checkpoints that fall in it.
    fn count_block(self, sequence: &mut Sequence, block: u64) -> Vec<Tally> {
        sequence.seek_block(block);
        let mut position = block * Sequence::BLOCK_ROLLS;
        let end = self.rolls.get().min(position + Sequence::BLOCK_ROLLS);
        let mut stretches = Vec::new();
        while position < end {
            let stop = checkpoint_after(position).min(end);
            stretches.push(sequence.tally(stop - position));
            position = stop;
        }
        stretches
    }
}

const fn rung(rolls: u64) -> RollCount {
    let Ok(rolls) = RollCount::new(rolls) else { panic!("a rung is a valid number of rolls") };
    rolls
}

/// Hands out blocks and merges them in order, so that the run is always a prefix of the sequence.
struct Ledger<Watch> {
    run: Run,
    watch: Watch,
    unclaimed: std::ops::Range<u64>,
    merged: u64,
    /// Blocks that were finished before an earlier one.
    early: BTreeMap<u64, Vec<Tally>>,
}

impl<Watch: FnMut(&Run) -> ControlFlow<()>> Ledger<Watch> {
    /// Takes a counted block and returns the next one to count.
    fn hand_in(&mut self, block: u64, stretches: Vec<Tally>) -> Option<u64> {
        self.early.insert(block, stretches);
        while let Some(stretches) = self.early.remove(&self.merged) {
            stretches.iter().for_each(|stretch| self.run.extend(stretch));
            self.merged += 1;
            if (self.watch)(&self.run).is_break() {
                self.unclaimed = 0..0;
            }
        }
        self.unclaimed.next()
    }
}
