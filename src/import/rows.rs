//! Splits a file into rows of cells, whatever separates them.

use std::io::{Chain, Cursor, ErrorKind, Read};

use csv::{ByteRecord, Reader, ReaderBuilder};
use encoding_rs_io::DecodeReaderBytes;

use super::{
    ImportError,
    cell::Cell,
    row::{PassedOver, Row},
    text::{MAX_ROW_BYTES, Text},
    transcript,
};

/// How much of the file decides its separator.
const SNIFFED_BYTES: u64 = 16 << 10;

/// In a tie the earlier one wins: a comma inside a semicolon file is a decimal comma.
const SEPARATORS: [u8; 4] = *b"\t;, ";

type Source<R> = Text<Chain<Cursor<Vec<u8>>, DecodeReaderBytes<R, Vec<u8>>>>;

pub(super) struct Rows<R> {
    reader: Reader<Source<R>>,
    separator: u8,
    spare: ByteRecord,
    seen_numbers: bool,
    is_transcript: bool,
    pub passed_over: PassedOver,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R) -> Result<Self, ImportError> {
        let mut decoded = DecodeReaderBytes::new(source);
        let mut start = Vec::new();
        decoded.by_ref().take(SNIFFED_BYTES).read_to_end(&mut start)?;
        let is_transcript = transcript::is_transcript(&start);
        let separator = if is_transcript { transcript::SEPARATOR } else { sniff_separator(&start) };
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(64 << 10)
            .from_reader(Text::new(Cursor::new(start).chain(decoded)));
        Ok(Self {
            reader,
            separator,
            spare: ByteRecord::new(),
            seen_numbers: false,
            is_transcript,
            passed_over: PassedOver::default(),
        })
    }

    pub fn is_space_separated(&self) -> bool {
        self.separator == b' '
    }

    /// Reads the next row that is not empty, a remark or a row of totals. False at the end.
    #[inline(always)]
    pub fn read(&mut self, row: &mut Row) -> Result<bool, ImportError> {
        while self.read_record(row)? {
            let starts_with_digit =
                row.record.iter().next().is_some_and(|first| matches!(first, [b'0'..=b'9', ..]));
            if (starts_with_digit && self.seen_numbers && !self.is_transcript) || self.keep(row) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn keep(&mut self, row: &mut Row) -> bool {
        let filled = row.record.iter().map(<[u8]>::trim_ascii).find(|cell| !cell.is_empty());
        let Some(first) = filled else { return false };

        let is_below_data = self.seen_numbers
            && ((first == b"#" && self.is_space_separated())
                || (is_total(first) && row.has_number()));
        let is_kept = if self.is_transcript {
            transcript::keep_faces(row)
        } else {
            !is_below_data && !is_remark(first)
        };
        if is_kept {
            self.seen_numbers = self.seen_numbers || row.has_number();
        } else {
            self.passed_over.add(row.line);
        }
        is_kept
    }

    #[inline(always)]
    fn read_record(&mut self, row: &mut Row) -> Result<bool, ImportError> {
        let (earliest_line, start) = (self.reader.position().line(), self.reader.position().byte());
        match self.reader.read_byte_record(&mut row.record) {
            Ok(true) => {}
            Ok(false) => return Ok(false),
            Err(error) => return Err(explain(error, earliest_line)),
        }
        self.reader.get_mut().pending = 0;
        row.line = self.reader.position().line() - 1;
        if row.line != earliest_line || self.reader.get_ref().exhausted {
            self.check_quotes(row)?;
        }
        let is_large = self.reader.position().byte() - start > MAX_ROW_BYTES as u64;
        if is_large && row.record.as_slice().len() + row.record.len() > MAX_ROW_BYTES + 1 {
            return Err(too_long(row.line));
        }
        if self.is_space_separated() && row.record.iter().any(<[u8]>::is_empty) {
            self.spare.clear();
            self.spare.extend(row.record.iter().filter(|cell| !cell.is_empty()));
            std::mem::swap(&mut row.record, &mut self.spare);
        }
        Ok(true)
    }

    /// A stray quote, such as a ditto mark, would swallow the rolls on the following lines.
    #[inline(never)]
    fn check_quotes(&self, row: &mut Row) -> Result<(), ImportError> {
        let never_closed = self.reader.get_ref().exhausted;
        let inner_breaks = row.record.as_slice().iter().filter(|&&byte| byte == b'\n').count();
        row.line = row.line + u64::from(never_closed) - inner_breaks as u64;
        let hides_numbers = |cell: &[u8]| {
            let mut pieces = cell.split(|&byte| byte == b'\n' || byte == self.separator);
            cell.contains(&b'\n') && pieces.any(|piece| Cell::parse(piece).is_number())
        };
        if never_closed || row.record.iter().any(hides_numbers) {
            return Err(ImportError::at(
                row.line,
                "a quote (\") opens here and is not closed on this line",
            ));
        }
        Ok(())
    }
}

/// A comment, or the fence around text that was copied from a chat.
fn is_remark(first_cell: &[u8]) -> bool {
    first_cell.starts_with(b"# ") || first_cell.starts_with(b"```")
}

fn is_total(label: &[u8]) -> bool {
    let label = label.strip_suffix(b":").unwrap_or(label);
    ["total", "totals", "grand total", "sum", "average", "mean", "median", "min", "max"]
        .iter()
        .any(|word| label.eq_ignore_ascii_case(word.as_bytes()))
}

/// The separator that sets a number apart from another cell in the most lines.
fn sniff_separator(start: &[u8]) -> u8 {
    let splits = |separator: u8| {
        let splits_line = |line: &&[u8]| {
            let mut cells = line.split(|&byte| byte == separator).map(|cell| cell.trim_ascii());
            let is_number = |cell: &[u8]| {
                let bare = cell.strip_prefix(b"\"").and_then(|cell| cell.strip_suffix(b"\""));
                Cell::parse(bare.unwrap_or(cell)).is_number()
            };
            let is_header_of_another = separator == b' ' && line.contains(&b';');
            !is_header_of_another && line.trim_ascii().contains(&separator) && cells.any(is_number)
        };
        let lines = start.split(|&byte| byte == b'\n' || byte == b'\r').filter(splits_line).count();
        // Spaces also stand in titles, in notes and after other separators.
        if separator == b' ' { lines } else { 2 * lines }
    };
    let scores = SEPARATORS.into_iter().rev().map(|separator| (separator, splits(separator)));
    let best = scores.filter(|&(_, score)| score > 0).max_by_key(|&(_, score)| score);
    // With no such line, a lone header or a single column is split as CSV.
    best.map_or(b',', |(separator, _)| separator)
}

fn too_long(line: u64) -> ImportError {
    ImportError::at(
        line,
        "this line is longer than the limit of 1 MB, or opens a quote that is never closed",
    )
}

#[cold]
fn explain(error: csv::Error, line: u64) -> ImportError {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => match error.kind() {
            ErrorKind::InvalidData => ImportError::Binary,
            ErrorKind::QuotaExceeded => too_long(line),
            _ => error.into(),
        },
        other => ImportError::at(line, format!("{other:?}")),
    }
}
