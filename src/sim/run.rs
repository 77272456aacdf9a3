//! A tally that remembers how it stood along the way.

use crate::{
    dice::{Roll, Sides, Tag, Tally},
    stats::{Ratio, Share, SumTable},
};

/// The first two digits of the checkpoints in each power of ten: round numbers, about evenly
/// spaced on a logarithmic axis.
const CHECKPOINT_DIGITS: [u64; 10] = [12, 15, 20, 25, 30, 36, 50, 60, 80, 100];

/// How a run stood after its first `rolls` rolls.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Checkpoint {
    pub rolls: u64,
    pub mean_percent_error: Ratio,
    tagged: [u64; Tag::ALL.len()],
}

impl Checkpoint {
    fn of(tally: &Tally) -> Self {
        Self {
            rolls: tally.rolls(),
            mean_percent_error: SumTable::of(tally).mean_percent_error(),
            tagged: Tag::ALL.map(|tag| tally.tagged(tag)),
        }
    }

    pub fn share(&self, tag: Tag) -> Share {
        Share { hits: self.tagged[tag as usize], rolls: self.rolls }
    }
}

/// Rolls in their order, of which only the tally and ten checkpoints per power of ten are kept.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    tally: Tally,
    checkpoints: Vec<Checkpoint>,
    next_checkpoint: u64,
}

impl Run {
    pub fn new(sides: Sides) -> Self {
        Self::from(Tally::new(sides))
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The checkpoints from the first roll to the last.
    pub fn checkpoints(&self) -> Vec<Checkpoint> {
        let mut checkpoints = self.checkpoints.clone();
        if checkpoints.last().map_or(0, |last| last.rolls) < self.tally.rolls() {
            checkpoints.push(Checkpoint::of(&self.tally));
        }
        checkpoints
    }

    pub fn push(&mut self, roll: Roll) {
        self.tally.add(roll);
        self.mark();
    }

    /// Takes back the latest roll.
    pub(crate) fn pop(&mut self, roll: Roll) {
        self.checkpoints.pop_if(|last| last.rolls == self.tally.rolls());
        self.tally.remove(roll);
        self.next_checkpoint = checkpoint_after(self.tally.rolls());
    }

    /// Adds the next rolls, which must not go beyond the next checkpoint.
    pub(super) fn extend(&mut self, stretch: &Tally) {
        self.tally.merge(stretch);
        self.mark();
    }

    fn mark(&mut self) {
        if self.tally.rolls() == self.next_checkpoint {
            self.checkpoints.push(Checkpoint::of(&self.tally));
            self.next_checkpoint = checkpoint_after(self.next_checkpoint);
        }
    }
}

/// Rolls whose order is not known: their only checkpoint is the last.
impl From<Tally> for Run {
    fn from(tally: Tally) -> Self {
        Self { next_checkpoint: checkpoint_after(tally.rolls()), tally, checkpoints: Vec::new() }
    }
}

pub(super) fn checkpoint_after(rolls: u64) -> u64 {
    if rolls < 10 {
        return rolls + 1;
    }
    let unit = 10_u64.pow(rolls.ilog10() - 1);
    let mut checkpoints = CHECKPOINT_DIGITS.into_iter().map(|digits| digits * unit);
    checkpoints.find(|&checkpoint| checkpoint > rolls).expect("the last is the next power of ten")
}
