use crate::stats::{NumberError, parse_whole};

/// What one cell holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Whole(u64),
    /// Such as `6.000`: six as a roll, but as a count it could be six thousand.
    ThreeZeros(u64),
    /// A number that cannot be a roll or a count.
    Unusable(NumberError),
    Text,
}

impl Cell {
    #[inline]
    pub fn parse(bytes: &[u8]) -> Self {
        let digit = |byte: u8| u64::from(byte - b'0');
        match *bytes.trim_ascii() {
            [] => Self::Empty,
            [ones @ b'0'..=b'9'] | [ones @ b'0'..=b'9', b'.', b'0'] => Self::Whole(digit(ones)),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => Self::Whole(10 * digit(tens) + digit(ones)),
            _ => Self::parse_text(String::from_utf8_lossy(bytes).trim()),
        }
    }

    fn parse_text(text: &str) -> Self {
        // The exercise's table has a colon after each sum; a decimal comma gives `6,0`.
        let text = [":", ",0", ",00"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text);
        match parse_whole(text) {
            Ok(number) => Self::Whole(number),
            Err(NumberError::Empty) => Self::Empty,
            Err(NumberError::Text) => Self::Text,
            Err(NumberError::Ambiguous) => match text.strip_suffix(".000").map(str::parse) {
                Some(Ok(number)) => Self::ThreeZeros(number),
                // A date, such as 5.1.2027.
                _ if text.split('.').count() == 3
                    && !text.split('.').skip(1).all(|part| part.len() == 3) =>
                {
                    Self::Text
                }
                _ => Self::Unusable(NumberError::Ambiguous),
            },
            Err(error) => Self::Unusable(error),
        }
    }

    /// The number, where a face, a sum or a size is expected.
    #[inline]
    pub fn small(self) -> Option<u64> {
        match self {
            Self::Whole(number) | Self::ThreeZeros(number) => Some(number),
            _ => None,
        }
    }

    pub fn is_number(self) -> bool {
        !matches!(self, Self::Empty | Self::Text)
    }
}
