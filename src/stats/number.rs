//! The one parser for whole numbers as people write them.

use std::{fmt, str::FromStr};

use super::grouped;

/// Why a text is not a whole number from 0 to 10^15.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("empty")]
    Empty,
    #[error("not a number")]
    Text,
    #[error("negative")]
    Negative,
    #[error("a fraction")]
    Fraction,
    #[error("ambiguous (its separator could mark thousands or decimals)")]
    Ambiguous,
    #[error("too large (over 10^15)")]
    TooLarge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RollCountError {
    #[error("that is zero; {ALLOWED}")]
    Zero,
    #[error("that is {0}; {ALLOWED}")]
    Number(#[from] NumberError),
}

const ALLOWED: &str =
    "give a whole number of rolls from 1 to 10^15, like 36000, 36,000, 36k or 3.6e8";

/// A number of rolls, from 1 to 10^15.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RollCount(u64);

impl RollCount {
    pub const MAX: u64 = 1_000_000_000_000_000;

    pub const fn new(rolls: u64) -> Result<Self, RollCountError> {
        match rolls {
            0 => Err(RollCountError::Zero),
            1..=Self::MAX => Ok(Self(rolls)),
            _ => Err(RollCountError::Number(NumberError::TooLarge)),
        }
    }

    /// Parses what was typed at a prompt. The error is the prompt's refusal.
    pub(crate) fn from_answer(answer: &str) -> Result<Self, String> {
        answer.parse().map_err(|cause| format!("Invalid number: {cause}."))
    }

    pub const fn get(self) -> u64 {
        self.0
    }
}

impl FromStr for RollCount {
    type Err = RollCountError;

    fn from_str(text: &str) -> Result<Self, RollCountError> {
        Self::new(parse_whole(text)?)
    }
}

impl fmt::Display for RollCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&grouped(self.0))
    }
}

/// Reads `36000`, `36,000`, `36_000`, `36 000`, `36k`, `1.5B` or `3.6e8`, without floats.
pub(crate) fn parse_whole(text: &str) -> Result<u64, NumberError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let unsigned = text.strip_prefix(['-', '−']);
    let magnitude = parse_unsigned(unsigned.or(text.strip_prefix('+')).unwrap_or(text));
    match magnitude {
        Ok(0) | Err(NumberError::Text) => magnitude,
        _ if unsigned.is_some() => Err(NumberError::Negative),
        _ => magnitude,
    }
}

fn parse_unsigned(text: &str) -> Result<u64, NumberError> {
    let (mantissa, exponent) = split_exponent(text)?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.' || is_separator(c);
    if !mantissa.chars().all(is_numeric) || !mantissa.ends_with(|c: char| c.is_ascii_digit()) {
        return Err(NumberError::Text);
    }
    let could_be_thousands = fraction.len() == 3 && is_leading_group(whole) && exponent.is_none();
    if could_be_thousands || !is_digits(fraction) {
        return Err(NumberError::Ambiguous);
    }

    let digits = ungroup(whole)? + fraction;
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let shift = (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let zeros = exponent.unwrap_or(0).saturating_add(shift);
    if zeros < 0 {
        return Err(NumberError::Fraction);
    }
    let scale = u32::try_from(zeros).ok().and_then(|zeros| 10_u64.checked_pow(zeros));
    let value = significant.parse::<u64>().ok().zip(scale).and_then(|(n, by)| n.checked_mul(by));
    value.filter(|&value| value <= RollCount::MAX).ok_or(NumberError::TooLarge)
}

/// Splits off `k`, `M`, `B`, `T` or `e8` as a power of ten.
fn split_exponent(text: &str) -> Result<(&str, Option<i64>), NumberError> {
    for (letters, exponent) in [(['k', 'K'], 3), (['m', 'M'], 6), (['b', 'B'], 9), (['t', 'T'], 12)]
    {
        if let Some(mantissa) = text.strip_suffix(letters) {
            return Ok((mantissa.trim_end(), Some(exponent)));
        }
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return Ok((text, None));
    };
    let digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    if digits.is_empty() || !is_digits(digits) {
        return Err(NumberError::Text);
    }
    let size = digits.parse().unwrap_or(i64::MAX);
    Ok((mantissa, Some(if exponent.starts_with('-') { -size } else { size })))
}

/// Removes thousands separators, which must be of one kind and mark groups of three.
fn ungroup(whole: &str) -> Result<String, NumberError> {
    let Some(separator) = whole.chars().find(|&c| is_separator(c)) else {
        return Ok(whole.into());
    };
    let mut groups = whole.split(separator);
    let is_regular = groups.next().is_some_and(is_leading_group)
        && groups.all(|group| group.len() == 3 && is_digits(group));
    if is_regular { Ok(whole.replace(separator, "")) } else { Err(NumberError::Ambiguous) }
}

fn is_leading_group(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | '_' | ' ' | '\u{a0}' | '\u{202f}')
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
