//! Expected counts, errors, intervals and fits; parsing and rounding of numbers.

mod decimal;
mod fairness;
mod fit;
mod number;
mod sample;
mod share;
mod sums;
pub mod theory;

pub(crate) use decimal::grouped;
pub use decimal::{Decimal, Ratio};
pub(crate) use fairness::{Fairness, TestResult, Verdict};
pub use fit::{Fit, Method};
pub(crate) use number::parse_whole;
pub use number::{NumberError, RollCount, RollCountError};
pub use sample::Sample;
pub(crate) use sample::Test;
pub use share::Share;
pub(crate) use share::average;
pub use sums::{SumRow, SumTable};
