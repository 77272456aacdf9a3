//! The rolled sums against their exact odds.

use super::{Decimal, Fit, Ratio};
use crate::dice::{Sides, Tally};

/// The least common multiple of 1 to 20, so of the ways to roll any sum.
const COMMON_WAYS: i128 = 232_792_560;

/// One sum's count in a number of rolls.
#[derive(Debug, Clone, Copy)]
pub struct SumRow {
    pub sides: Sides,
    pub rolls: u64,
    pub sum: u8,
    pub rolled: u64,
}

impl SumRow {
    /// The expected count: whole if every sum's is, else with four decimals.
    pub fn expected(self) -> Decimal {
        self.in_rolls(self.scaled_expected())
    }

    /// The count less the expected count.
    pub fn difference(self) -> Decimal {
        self.in_rolls(self.scaled_difference())
    }

    pub fn percent_error(self) -> Ratio {
        Ratio::new(100 * self.scaled_difference().abs(), self.scaled_expected())
    }

    /// How many standard deviations the count lies from the expected count. Half a roll is
    /// forgiven, since no count can come nearer than a whole number.
    pub(crate) fn deviations(self) -> f64 {
        let pairs = self.sides.pairs() as f64;
        let chance = f64::from(self.ways()) / pairs;
        let distance = (self.scaled_difference().abs() as f64 / pairs - 0.5).max(0.0);
        distance / (self.rolls.max(1) as f64 * chance * (1.0 - chance)).sqrt()
    }

    fn ways(self) -> u8 {
        self.sides.ways(self.sum)
    }

    // "Scaled" is times the number of pairs, which makes these whole numbers.
    fn scaled_expected(self) -> i128 {
        i128::from(self.rolls) * i128::from(self.ways())
    }

    fn scaled_difference(self) -> i128 {
        i128::from(self.rolled) * self.sides.pairs() as i128 - self.scaled_expected()
    }

    fn in_rolls(self, scaled: i128) -> Decimal {
        let pairs = self.sides.pairs() as u64;
        Ratio::new(scaled, pairs).round(if self.rolls.is_multiple_of(pairs) { 0 } else { 4 })
    }
}

/// A row for every sum, also those never rolled.
#[derive(Debug, Clone)]
pub struct SumTable(Vec<SumRow>);

impl SumTable {
    pub fn of(tally: &Tally) -> Self {
        let (sides, rolls) = (tally.sides(), tally.rolls());
        let counts = sides.sums().zip(tally.sums());
        Self(counts.map(|(sum, rolled)| SumRow { sides, rolls, sum, rolled }).collect())
    }

    pub(crate) fn rows(&self) -> &[SumRow] {
        &self.0
    }

    pub fn mean_percent_error(&self) -> Ratio {
        let weighted =
            |row: &SumRow| row.scaled_difference().abs() * (COMMON_WAYS / i128::from(row.ways()));
        let total: i128 = self.0.iter().map(weighted).sum();
        Ratio::new(100 * total, COMMON_WAYS * i128::from(self.0[0].rolls) * self.0.len() as i128)
    }

    pub(crate) fn worst_percent_error(&self) -> Ratio {
        let errors = self.0.iter().map(|row| row.percent_error());
        errors.max_by(|a, b| a.to_f64().total_cmp(&b.to_f64())).expect("every die has sums")
    }

    /// The chi-square fit, or `None` with too few rolls for one.
    pub(crate) fn fit(&self) -> Option<Fit> {
        let (counts, ways): (Vec<_>, Vec<_>) =
            self.0.iter().map(|row| (row.rolled, u64::from(row.ways()))).unzip();
        Fit::by_curve(&counts, &ways)
    }
}
