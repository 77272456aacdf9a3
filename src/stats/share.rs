use statrs::distribution::{ContinuousCDF, Normal};

use super::Ratio;
use crate::dice::{Die, Sides, Tag, Tally};

/// How often something came up in a number of rolls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    pub hits: u64,
    pub rolls: u64,
}

impl Share {
    pub fn of(tag: Tag, tally: &Tally) -> Self {
        Self { hits: tally.tagged(tag), rolls: tally.rolls() }
    }

    /// The tag's exact odds: its ways out of all pairs.
    pub fn exact(tag: Tag, sides: Sides) -> Self {
        Self::of(tag, &Tally::exact(sides))
    }

    pub fn percent(self) -> Ratio {
        Ratio::new(100 * i128::from(self.hits), self.rolls)
    }

    /// The 95% Wilson score interval (Wilson, 1927) for the true chance, in percent.
    pub fn interval(self) -> [Ratio; 2] {
        self.joint_interval(1)
    }

    /// The interval widened so that `shares` of them all hold together 95% of the time.
    pub(crate) fn joint_interval(self, shares: usize) -> [Ratio; 2] {
        let z = normal_quantile(1.0 - 0.025 / shares as f64);
        let (hits, misses) = (self.hits as f64, self.rolls.saturating_sub(self.hits) as f64);
        let rolls = hits + misses;
        let centre = hits + z * z / 2.0;
        let reach = z * (hits * misses / rolls.max(1.0) + z * z / 4.0).sqrt();
        [centre - reach, centre + reach].map(|edge| (100.0 * edge / (rolls + z * z)).into())
    }

    /// `1/36`, or `9/36 = 1/4` where the fraction has lower terms.
    pub(crate) fn fraction(self) -> String {
        let Self { hits, rolls } = self;
        match (2..=hits).rev().find(|factor| hits % factor == 0 && rolls % factor == 0) {
            Some(factor) => format!("{hits}/{rolls} = {}/{}", hits / factor, rolls / factor),
            None => format!("{hits}/{rolls}"),
        }
    }
}

pub(super) fn normal_quantile(probability: f64) -> f64 {
    Normal::standard().inverse_cdf(probability)
}

/// The mean face that one die showed.
pub(crate) fn average(die: Die, tally: &Tally) -> Ratio {
    Ratio::new(tally.pips(die), tally.rolls())
}
