use std::{fmt, ops::RangeInclusive};

use crate::{
    dice::{Sides, Tally},
    stats::Sample,
};

/// What the numbers in a file are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Pairs,
    Faces,
    Sums,
    FaceCounts,
    SumCounts,
    Grid,
}

impl Layout {
    pub const ALL: [Self; 6] =
        [Self::Pairs, Self::Faces, Self::Sums, Self::FaceCounts, Self::SumCounts, Self::Grid];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Faces => "faces",
            Self::Sums => "sums",
            Self::FaceCounts => "face-counts",
            Self::SumCounts => "sum-counts",
            Self::Grid => "grid",
        }
    }

    /// Whether the file lists its rolls one by one, rather than counting them.
    pub(super) const fn is_listing(self) -> bool {
        matches!(self, Self::Pairs | Self::Faces | Self::Sums)
    }

    pub(super) const fn is_of_sums(self) -> bool {
        matches!(self, Self::Sums | Self::SumCounts)
    }

    /// The faces or the sums, whichever the layout is made of.
    #[inline]
    pub(super) const fn outcomes(self, sides: Sides) -> RangeInclusive<u8> {
        if self.is_of_sums() { sides.sums() } else { sides.faces() }
    }

    /// How many counts its sample has.
    pub(super) fn cells(self, sides: Sides) -> usize {
        if matches!(self, Self::Pairs | Self::Grid) {
            sides.pairs()
        } else {
            self.outcomes(sides).len()
        }
    }

    pub(super) fn sample(self, sides: Sides, counts: Vec<u64>) -> Sample {
        match self {
            Self::Pairs | Self::Grid => Sample::Pairs(Tally::from_pairs(sides, counts)),
            Self::Faces | Self::FaceCounts => Sample::Faces(sides, counts),
            Self::Sums | Self::SumCounts => Sample::Sums(sides, counts),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}
