//! Pearson's chi-square test of counts against the odds that `ways` gives them.

use std::fmt;

use statrs::distribution::{ChiSquared, ContinuousCDF};

/// Below this expected count in any cell, the chi-square curve raises too many false alarms.
const LEAST_EXPECTED: u64 = 5;

/// A p-value is never 0: one too small for a float is given as this upper bound.
const LEAST_P_VALUE: f64 = 1e-300;

/// Where a p-value comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Curve,
    Simulation { trials: usize },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fit {
    pub chi_square: f64,
    pub df: usize,
    /// The chance that fair dice fit this badly or worse.
    pub p_value: f64,
    pub method: Method,
}

impl Fit {
    /// The fewest rolls for which the chi-square curve holds.
    pub(crate) fn rolls_for_curve(ways: &[u64]) -> u64 {
        let rarest = ways.iter().min().expect("a test has cells");
        (LEAST_EXPECTED * ways.iter().sum::<u64>()).div_ceil(*rarest)
    }

    /// Reads the p-value off the chi-square curve, or returns `None` where that does not hold.
    pub fn by_curve(counts: &[u64], ways: &[u64]) -> Option<Self> {
        (counts.iter().sum::<u64>() >= Self::rolls_for_curve(ways)).then(|| {
            let (chi_square, df) = (chi_square(counts, ways), counts.len() - 1);
            let curve = ChiSquared::new(df as f64).expect("a test has two cells or more");
            let p_value = curve.sf(chi_square).max(LEAST_P_VALUE);
            Self { chi_square, df, p_value, method: Method::Curve }
        })
    }

    /// Ranks the counts among the sorted statistics of simulated fair dice. The real sample counts as
    /// one more trial, so the p-value is never 0 (Phipson and Smyth, 2010).
    pub(super) fn by_simulation(counts: &[u64], ways: &[u64], fair_statistics: &[f64]) -> Self {
        let chi_square = chi_square(counts, ways);
        // Equal statistics are common, and may differ in their last bits.
        let threshold = chi_square * (1.0 - 1e-12);
        let trials = fair_statistics.len();
        let as_bad = trials - fair_statistics.partition_point(|&fair| fair < threshold);
        let p_value = (as_bad + 1) as f64 / (trials + 1) as f64;
        Self { chi_square, df: counts.len() - 1, p_value, method: Method::Simulation { trials } }
    }
}

pub(super) fn chi_square(counts: &[u64], ways: &[u64]) -> f64 {
    let (rolls, all_ways): (u64, u64) = (counts.iter().sum(), ways.iter().sum());
    // The differences are taken in integers: 10^15 rolls times 400 ways still fits.
    let term = |(&count, &ways): (&u64, &u64)| {
        let difference = ((count * all_ways) as i64 - (rolls * ways) as i64) as f64;
        difference * difference / ways as i64 as f64
    };
    counts.iter().zip(ways).map(term).sum::<f64>() / (rolls.max(1) * all_ways) as f64
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Curve => f.pad("chi-square"),
            Self::Simulation { trials } => f.pad(&format!("simulation ({trials} trials)")),
        }
    }
}
