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
    #[inline(always)]
    pub fn parse(bytes: &[u8]) -> Self {
        Self::parse_plain(bytes).unwrap_or_else(|| Self::parse_padded(bytes))
    }

    /// The forms that nearly every roll has.
    #[inline(always)]
    fn parse_plain(bytes: &[u8]) -> Option<Self> {
        let digit = |byte: u8| u64::from(byte - b'0');
        Some(match *bytes {
            [ones @ b'0'..=b'9'] | [ones @ b'0'..=b'9', b'.', b'0'] => Self::Whole(digit(ones)),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9']
            | [tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'.', b'0'] => {
                Self::Whole(10 * digit(tens) + digit(ones))
            }
            [] => Self::Empty,
            _ => return None,
        })
    }

    #[inline(never)]
    fn parse_padded(bytes: &[u8]) -> Self {
        Self::parse_plain(bytes.trim_ascii())
            .unwrap_or_else(|| Self::parse_text(String::from_utf8_lossy(bytes).trim()))
    }

    fn parse_text(text: &str) -> Self {
        if text.is_empty() {
            return Self::Empty;
        }
        // Programs print `[3, 4]` and `7:`, people end a line with `5.`, and a decimal comma gives `6,0`.
        let bare = text.trim_start_matches(['[', '(']).trim_end_matches([']', ')', ':', '.']);
        let text = bare.strip_suffix(",0").or(bare.strip_suffix(",00")).unwrap_or(bare);
        match parse_whole(text) {
            Ok(number) => Self::Whole(number),
            Err(NumberError::Empty | NumberError::Text) => Self::Text,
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

/// The 20 in `d20`.
pub(super) fn die_size(text: &str) -> Option<u64> {
    text.strip_prefix(['d', 'D'])?.parse().ok().filter(|&size| size >= 4)
}
