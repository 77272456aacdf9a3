//! What fair dice do on average, from the binomial distribution.
//!
//! `statrs` has a binomial CDF, but it is wrong for large numbers of rolls.

use std::f64::consts::PI;

use statrs::function::factorial::ln_binomial;

use super::{Ratio, Share, share::normal_quantile};
use crate::dice::Sides;

/// From here on the normal formula for the mean deviation is right to five digits, while
/// logarithms of factorials start to lose theirs.
const NORMAL_FROM_ROLLS: u64 = 10_000_000;

/// From here on the skew-corrected normal quantile is right to one hit.
const NORMAL_FROM_VARIANCE: f64 = 1000.0;

/// The mean %error of the sums, averaged over all possible runs of `rolls` fair rolls.
pub fn expected_percent_error(sides: Sides, rolls: u64) -> f64 {
    // Sums pair off around the likeliest one, which has as many ways as the die has sides.
    let error = |ways| {
        let hits = Binomial::new(rolls, Share { hits: ways, rolls: sides.pairs() as u64 });
        hits.mean_deviation() / hits.mean()
    };
    let total = 2.0 * (1..sides as u64).map(error).sum::<f64>() + error(sides as u64);
    100.0 * total / sides.sums().len() as f64
}

/// The shares between which at least 95% of fair runs lie, with at most 2.5% on either side.
pub fn fair_band(odds: Share, rolls: u64) -> [Share; 2] {
    joint_band(odds, rolls, 1)
}

/// The band widened so that `shares` shares all lie in theirs 95% of the time.
pub(crate) fn joint_band(odds: Share, rolls: u64, shares: usize) -> [Share; 2] {
    let (hits, tail) = (Binomial::new(rolls, odds), 0.025 / shares as f64);
    [tail, 1.0 - tail].map(|probability| Share { hits: hits.quantile(probability), rolls })
}

/// The chance that a game lasts more than `rolls` rolls.
pub(crate) fn game_outlasts(sides: Sides, rolls: u64) -> f64 {
    (1.0 - 1.0 / sides.pairs() as f64).powf(rolls as f64)
}

struct Binomial {
    rolls: u64,
    odds: Share,
    chance: f64,
}

impl Binomial {
    fn new(rolls: u64, odds: Share) -> Self {
        Self { rolls, odds, chance: Ratio::new(odds.hits, odds.rolls).to_f64() }
    }

    fn mean(&self) -> f64 {
        self.rolls as f64 * self.chance
    }

    fn variance(&self) -> f64 {
        self.mean() * (1.0 - self.chance)
    }

    fn probability(&self, hits: u64) -> f64 {
        let misses = (self.rolls - hits) as f64;
        let one_order = hits as f64 * self.chance.ln() + misses * (-self.chance).ln_1p();
        (ln_binomial(self.rolls, hits) + one_order).exp()
    }

    /// The mean of |hits − mean|, by de Moivre's closed form.
    fn mean_deviation(&self) -> f64 {
        if !(1..NORMAL_FROM_ROLLS).contains(&self.rolls) {
            return (2.0 * self.variance() / PI).sqrt();
        }
        let above_mean = self.rolls * self.odds.hits / self.odds.rolls + 1;
        2.0 * above_mean as f64 * (1.0 - self.chance) * self.probability(above_mean)
    }

    /// The fewest hits that at least `probability` of runs do not exceed.
    fn quantile(&self, probability: f64) -> u64 {
        let deviation = self.variance().sqrt();
        if self.variance() >= NORMAL_FROM_VARIANCE {
            // The Cornish–Fisher expansion, with a continuity correction.
            let z = normal_quantile(probability);
            let skew = (1.0 - 2.0 * self.chance) * (z * z - 1.0) / 6.0;
            return (self.mean() + z * deviation + skew - 0.5).ceil() as u64;
        }
        let mut hits = (self.mean() - 7.0 * deviation).max(0.0) as u64;
        let mut term = self.probability(hits);
        let mut total = term;
        while total < probability && hits < self.rolls {
            term *= (self.rolls - hits) as f64 * self.chance
                / ((hits + 1) as f64 * (1.0 - self.chance));
            total += term;
            hits += 1;
        }
        hits
    }
}
