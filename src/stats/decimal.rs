//! Exact fractions, and the one place where printed numbers are rounded.

use std::fmt;

/// An exact fraction. Floats would round real rows wrongly: 1 roll in 32 is 3.13%, not 3.12%.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ratio {
    numerator: i128,
    denominator: i128,
}

impl Ratio {
    /// A share of nothing counts as zero.
    pub(crate) fn new(numerator: impl Into<i128>, denominator: impl Into<i128>) -> Self {
        match denominator.into() {
            0 => Self { numerator: 0, denominator: 1 },
            denominator => Self { numerator: numerator.into(), denominator },
        }
    }

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// Rounds to `places` decimals (12 at most), halves away from zero.
    pub fn round(self, places: u32) -> Decimal {
        let places = places.min(12);
        let scale = 10_i128.pow(places);
        let size = self.numerator.abs();
        let (whole, rest) = (size / self.denominator, size % self.denominator);
        let fraction = (2 * rest * scale + self.denominator) / (2 * self.denominator);
        Decimal { units: self.numerator.signum() * (whole * scale + fraction), places }
    }

    /// Rounds to four decimals, or to more where four would leave under three digits.
    pub(crate) fn round_fine(self) -> Decimal {
        let has_digits = |decimal: &Decimal| decimal.units.abs() >= 100;
        (4..=12).map(|places| self.round(places)).find(has_digits).unwrap_or(self.round(4))
    }
}

impl From<f64> for Ratio {
    fn from(value: f64) -> Self {
        const SCALE: i128 = 1 << 64;
        Self::new((value * SCALE as f64) as i128, SCALE)
    }
}

/// A rounded number. `{:#}` groups its thousands with commas, and `{:+}` marks it if above zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decimal {
    units: i128,
    places: u32,
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = self.places as usize;
        let mut text = format!("{:01$}", self.units.abs(), places + 1);
        let point = text.len() - places;
        if places > 0 {
            text.insert(point, '.');
        }
        if f.alternate() {
            for comma in (1..point).rev().skip(2).step_by(3) {
                text.insert(comma, ',');
            }
        }
        if self.units < 0 {
            text.insert(0, '-');
        } else if self.units > 0 && f.sign_plus() {
            text.insert(0, '+');
        }
        f.pad(&text)
    }
}

impl From<u64> for Decimal {
    fn from(number: u64) -> Self {
        Self { units: number.into(), places: 0 }
    }
}

/// A count with commas between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    format!("{:#}", Decimal::from(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_up_where_floats_would_not() {
        assert_eq!(Ratio::new(100, 32).round(2).to_string(), "3.13");
        assert_eq!(Ratio::new(278_600, 4_000_000).round(4).to_string(), "0.0697");
        assert_eq!(Ratio::new(999_995, 100_000).round(4).to_string(), "10.0000");
    }

    #[test]
    fn signs_and_groups() {
        assert_eq!(format!("{:+#}", Ratio::new(-2_469_135, 2).round(1)), "-1,234,567.5");
        assert_eq!(format!("{:+#}", Ratio::new(123_456, 1).round(0)), "+123,456");
        assert_eq!(format!("{:+}", Ratio::new(-1, 1000).round(2)), "0.00");
    }

    #[test]
    fn small_numbers_keep_three_digits() {
        assert_eq!(Ratio::new(1, 3).round_fine().to_string(), "0.3333");
        assert_eq!(Ratio::new(1, 300_000).round_fine().to_string(), "0.00000333");
        assert_eq!(Ratio::new(0, 7).round_fine().to_string(), "0.0000");
    }
}
