//! The verdict on real dice.

use super::{Fit, Sample, Test, fit::chi_square};
use crate::dice::{Sequence, Sides};

const SIMULATED_TRIALS: usize = 20_000;

/// Fixed, so that a file always gets the same p-values.
const SIMULATION_SEED: u64 = 0;

const LEAST_ROLLS_PER_SIDE: u64 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Biased,
    Suspect,
    TooFew,
    Consistent,
}

impl Verdict {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Biased => "biased",
            Self::Suspect => "suspect",
            Self::TooFew => "too-few",
            Self::Consistent => "consistent",
        }
    }

    /// What a p-value is evidence of, if anything.
    pub(crate) fn alarm(p_value: f64) -> Option<Self> {
        match p_value {
            ..0.01 => Some(Self::Biased),
            ..0.05 => Some(Self::Suspect),
            _ => None,
        }
    }

    /// The fewest rolls in which finding nothing means something.
    pub(crate) fn least_rolls(sides: Sides) -> u64 {
        LEAST_ROLLS_PER_SIDE * sides as u64
    }
}

#[derive(Debug, Clone)]
pub struct TestResult {
    pub test: Test,
    pub counts: Vec<u64>,
    pub fit: Fit,
    /// The fit's p-value times the number of tests (Bonferroni), 1 at most.
    pub corrected_p_value: f64,
}

#[derive(Debug, Clone)]
pub struct Fairness {
    pub sides: Sides,
    pub rolls: u64,
    pub tests: Vec<TestResult>,
    /// The smallest corrected p-value.
    pub p_value: f64,
    pub verdict: Verdict,
}

impl Fairness {
    pub fn of(sample: &Sample) -> Self {
        Judge::new(sample).assess(sample)
    }
}

/// Knows how fair dice behave in samples of one kind, die size and number of rolls.
struct Judge {
    /// For each test its ways and, where the curve does not hold, its simulated statistics.
    tests: Vec<(Test, Vec<u64>, Vec<f64>)>,
}

impl Judge {
    fn new(like: &Sample) -> Self {
        let (sides, rolls) = (like.sides(), like.rolls());
        let mut tests: Vec<_> = like
            .tests()
            .into_iter()
            .map(|(test, _)| (test, test.ways(sides), Vec::new()))
            .collect();
        let mut simulated: Vec<_> =
            tests.iter_mut().filter(|(_, ways, _)| rolls < Fit::rolls_for_curve(ways)).collect();
        if !simulated.is_empty() {
            let mut fair_dice = Sequence::new(sides, SIMULATION_SEED);
            for _ in 0..SIMULATED_TRIALS {
                let tally = fair_dice.tally(rolls);
                for (test, ways, statistics) in &mut simulated {
                    statistics.push(chi_square(&test.counts(&tally), ways));
                }
            }
        }
        Self { tests }
    }

    fn assess(&self, sample: &Sample) -> Fairness {
        let mut tests = Vec::new();
        for ((test, counts), (_, ways, fair_statistics)) in
            sample.tests().into_iter().zip(&self.tests)
        {
            let fit = Fit::by_curve(&counts, ways)
                .unwrap_or_else(|| Fit::by_simulation(&counts, ways, fair_statistics));
            let corrected_p_value = (fit.p_value * self.tests.len() as f64).min(1.0);
            tests.push(TestResult { test, counts, fit, corrected_p_value });
        }
        let (sides, rolls) = (sample.sides(), sample.rolls());
        let p_value = tests.iter().map(|test| test.corrected_p_value).fold(1.0, f64::min);
        let verdict = match Verdict::alarm(p_value) {
            Some(alarm) => alarm,
            None if rolls < Verdict::least_rolls(sides) => Verdict::TooFew,
            None => Verdict::Consistent,
        };
        Fairness { sides, rolls, tests, p_value, verdict }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::dice::{Roll, Tally};

    /// The share of fair samples called biased, as pairs, as faces and as sums.
    fn false_alarm_rates(sides: Sides, rolls: u64, samples: u32) -> [f64; 3] {
        // Dice that owe nothing to the sequence which the judge simulates with.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(rolls);
        let mut draw = || {
            let mut tally = Tally::new(sides);
            for _ in 0..rolls {
                let mut face = || rng.random_range(1..=sides as u64);
                tally.add(Roll::new(sides, face(), face()).unwrap());
            }
            let (faces, sums) = (Test::Faces.counts(&tally), tally.sums());
            [Sample::Pairs(tally), Sample::Faces(sides, faces), Sample::Sums(sides, sums)]
        };
        let judges = draw().map(|sample| Judge::new(&sample));
        let mut rates = [0.0; 3];
        for _ in 0..samples {
            for ((rate, judge), sample) in rates.iter_mut().zip(&judges).zip(draw()) {
                *rate += f64::from(judge.assess(&sample).verdict == Verdict::Biased)
                    / f64::from(samples);
            }
        }
        rates
    }

    #[test]
    fn fair_dice_are_called_biased_once_in_a_hundred_at_most() {
        const SAMPLES: u32 = 10_000;
        let mut rates = Vec::new();
        // Either side of each point where a test changes from simulation to the curve.
        let cases = [
            (Sides::D4, [3, 19, 20, 80]),
            (Sides::D6, [10, 30, 179, 180]),
            (Sides::D20, [5, 60, 100, 2000]),
        ];
        for (sides, sizes) in cases {
            for rolls in sizes {
                let found = false_alarm_rates(sides, rolls, SAMPLES);
                // A true rate of 1% is measured with a standard error of 0.1%.
                assert!(
                    found.iter().all(|&rate| rate <= 0.0135),
                    "{rolls} rolls of a d{sides}: {found:?}"
                );
                rates.extend(found);
            }
        }
        let overall = rates.iter().sum::<f64>() / rates.len() as f64;
        assert!((0.005..=0.01).contains(&overall), "{overall}");
    }
}
