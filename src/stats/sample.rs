//! Real rolls, in as much detail as they were kept, and the tests that each kind supports.

use crate::dice::{Die, Roll, Sides, Tally};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sample {
    Pairs(Tally),
    /// The count of each face of one die, from 1 up.
    Faces(Sides, Vec<u64>),
    /// The count of each sum of two dice, from 2 up.
    Sums(Sides, Vec<u64>),
}

/// A way of counting rolls whose fit can be tested.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Test {
    Die(Die),
    Faces,
    Sums,
    Pairs,
}

impl Sample {
    pub fn sides(&self) -> Sides {
        match self {
            Self::Pairs(tally) => tally.sides(),
            Self::Faces(sides, _) | Self::Sums(sides, _) => *sides,
        }
    }

    pub fn rolls(&self) -> u64 {
        match self {
            Self::Pairs(tally) => tally.rolls(),
            Self::Faces(_, counts) | Self::Sums(_, counts) => counts.iter().sum(),
        }
    }

    /// Each test that the sample supports, with its counts.
    pub(crate) fn tests(&self) -> Vec<(Test, Vec<u64>)> {
        match self {
            Self::Pairs(tally) => {
                [Test::Die(Die::First), Test::Die(Die::Second), Test::Sums, Test::Pairs]
                    .map(|test| (test, test.counts(tally)))
                    .into()
            }
            Self::Faces(_, counts) => vec![(Test::Faces, counts.clone())],
            Self::Sums(_, counts) => vec![(Test::Sums, counts.clone())],
        }
    }
}

impl Test {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Die(Die::First) => "die1",
            Self::Die(Die::Second) => "die2",
            Self::Faces => "faces",
            Self::Sums => "sums",
            Self::Pairs => "pairs",
        }
    }

    pub(crate) fn counts(self, tally: &Tally) -> Vec<u64> {
        match self {
            Self::Die(die) => tally.faces(die),
            Self::Faces => tally.faces(Die::First),
            Self::Sums => tally.sums(),
            Self::Pairs => tally.pairs().to_vec(),
        }
    }

    /// The number of ordered pairs that fall in each cell.
    pub(crate) fn ways(self, sides: Sides) -> Vec<u64> {
        self.counts(&Tally::exact(sides))
    }

    /// The face, sum or pair that a cell counts.
    pub(crate) fn cell_label(self, sides: Sides, cell: usize) -> String {
        match self {
            Self::Die(_) | Self::Faces => (cell + 1).to_string(),
            Self::Sums => (cell + 2).to_string(),
            Self::Pairs => {
                let [first, second] = Roll::from_index(sides, cell).faces();
                format!("{first}-{second}")
            }
        }
    }
}
