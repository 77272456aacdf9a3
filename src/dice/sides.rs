use std::{fmt, ops::RangeInclusive, str::FromStr};

/// The size of both dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sides {
    D4 = 4,
    D6 = 6,
    D8 = 8,
    D10 = 10,
    D12 = 12,
    D20 = 20,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a die has 4, 6, 8, 10, 12 or 20 sides")]
pub struct InvalidSides;

impl Sides {
    pub const ALL: [Self; 6] = [Self::D4, Self::D6, Self::D8, Self::D10, Self::D12, Self::D20];

    /// The exercise's answer to any other size, word for word.
    pub(crate) const REFUSAL: &str = "Invalid size, try again.";

    pub const fn get(self) -> u8 {
        self as u8
    }

    /// The size's place in [`Self::ALL`].
    pub(crate) fn position(self) -> usize {
        Self::ALL.partition_point(|&smaller| smaller < self)
    }

    /// The number of ordered pairs of faces.
    pub const fn pairs(self) -> usize {
        self as usize * self as usize
    }

    pub const fn faces(self) -> RangeInclusive<u8> {
        1..=self.get()
    }

    pub(crate) const fn sums(self) -> RangeInclusive<u8> {
        2..=2 * self.get()
    }

    /// The number of ordered pairs that add up to `sum`.
    pub(crate) const fn ways(self, sum: u8) -> u8 {
        self.get().saturating_sub(sum.abs_diff(self.get() + 1))
    }
}

impl TryFrom<u64> for Sides {
    type Error = InvalidSides;

    fn try_from(number: u64) -> Result<Self, InvalidSides> {
        Self::ALL.into_iter().find(|&sides| sides as u64 == number).ok_or(InvalidSides)
    }
}

impl FromStr for Sides {
    type Err = InvalidSides;

    fn from_str(text: &str) -> Result<Self, InvalidSides> {
        text.trim().parse::<u64>().map_err(|_| InvalidSides)?.try_into()
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}
