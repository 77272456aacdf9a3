//! The verdict on real dice.

use std::{cell::OnceCell, ops::Range};

use super::{Fit, Sample, Test, fit::chi_square};
use crate::dice::{Sequence, Sides};

/// How many fair samples are simulated: as a rule, and for a second look at a close call.
const TRIALS: [usize; 2] = [20_000, 100_000];

/// The close calls. Taken at face value, these would call up to 1.15% of fair dice biased.
const BARELY_BIASED: Range<f64> = 0.007..0.01;

/// The curve is too rough for a close call below this many times the rolls that it needs.
const ROUGH_CURVE_FACTOR: u64 = 5;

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
    sides: Sides,
    rolls: u64,
    /// Each test, with its ways.
    tests: Vec<(Test, Vec<u64>)>,
    /// For each number of [`TRIALS`] and each test, the sorted statistics of fair dice.
    fair_statistics: [OnceCell<Vec<Vec<f64>>>; 2],
}

impl Judge {
    fn new(like: &Sample) -> Self {
        let tests = like.tests().into_iter().map(|(test, _)| (test, test.ways(like.sides())));
        Self {
            sides: like.sides(),
            rolls: like.rolls(),
            tests: tests.collect(),
            fair_statistics: Default::default(),
        }
    }

    fn assess(&self, sample: &Sample) -> Fairness {
        let result = |(index, (test, counts)): (usize, (Test, Vec<u64>))| {
            let fit = self.fit(index, &counts);
            TestResult { test, counts, fit, corrected_p_value: self.corrected(fit) }
        };
        let tests: Vec<_> = sample.tests().into_iter().enumerate().map(result).collect();
        let Self { sides, rolls, .. } = *self;
        let p_value = tests.iter().map(|test| test.corrected_p_value).fold(1.0, f64::min);
        let verdict = match Verdict::alarm(p_value) {
            Some(alarm) => alarm,
            None if rolls < Verdict::least_rolls(sides) => Verdict::TooFew,
            None => Verdict::Consistent,
        };
        Fairness { sides, rolls, tests, p_value, verdict }
    }

    fn fit(&self, test: usize, counts: &[u64]) -> Fit {
        let ways = &self.tests[test].1;
        let simulated = |round: usize| {
            let statistics =
                self.fair_statistics[round].get_or_init(|| self.simulate(TRIALS[round]));
            Fit::by_simulation(counts, ways, &statistics[test])
        };
        let fit = Fit::by_curve(counts, ways).unwrap_or_else(|| simulated(0));
        let is_rough = self.rolls < ROUGH_CURVE_FACTOR * Fit::rolls_for_curve(ways);
        if is_rough && BARELY_BIASED.contains(&self.corrected(fit)) { simulated(1) } else { fit }
    }

    fn corrected(&self, fit: Fit) -> f64 {
        (fit.p_value * self.tests.len() as f64).min(1.0)
    }

    fn simulate(&self, trials: usize) -> Vec<Vec<f64>> {
        let mut fair_dice = Sequence::new(self.sides, SIMULATION_SEED);
        let mut statistics = vec![Vec::with_capacity(trials); self.tests.len()];
        for _ in 0..trials {
            let tally = fair_dice.tally(self.rolls);
            for ((test, ways), statistics) in self.tests.iter().zip(&mut statistics) {
                statistics.push(chi_square(&test.counts(&tally), ways));
            }
        }
        statistics.iter_mut().for_each(|statistics| statistics.sort_unstable_by(f64::total_cmp));
        statistics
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
