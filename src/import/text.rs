//! Stands between a file and the CSV parser, which would hold a row of any length in memory.

use std::io::{self, ErrorKind, Read};

pub(super) const MAX_ROW_BYTES: usize = 1_000_000;

/// Ends every line with `\n`, so that the parser counts lines rightly, and fails on a NUL byte
/// (`InvalidData`) or a row that has no end (`QuotaExceeded`).
pub(super) struct Text<R> {
    source: R,
    after_carriage_return: bool,
    /// Set once the source is used up and a last `\n` has been added.
    ended: bool,
    /// Set once the parser has asked for more than that.
    pub exhausted: bool,
    /// The bytes handed over since the parser last finished a row, not counting line ends.
    pub pending: usize,
}

impl<R> Text<R> {
    pub fn new(source: R) -> Self {
        Self { source, after_carriage_return: false, ended: false, exhausted: false, pending: 0 }
    }

    fn unify_line_ends(&mut self, bytes: &mut [u8]) -> usize {
        if !self.after_carriage_return && !bytes.contains(&b'\r') {
            return bytes.len();
        }
        let mut kept = 0;
        for index in 0..bytes.len() {
            let byte = bytes[index];
            bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(byte == b'\n' && self.after_carriage_return));
            self.after_carriage_return = byte == b'\r';
        }
        kept
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.pending > 2 * MAX_ROW_BYTES {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        while !self.ended && !buffer.is_empty() {
            let length = self.source.read(buffer)?;
            if length == 0 {
                self.ended = true;
                buffer[0] = b'\n';
                return Ok(1);
            }
            if buffer[..length].contains(&0) {
                return Err(ErrorKind::InvalidData.into());
            }
            let length = self.unify_line_ends(&mut buffer[..length]);
            // Summed in 32 bits, which vectorises far better than `count`.
            let text: u32 = buffer[..length].iter().map(|&byte| u32::from(byte != b'\n')).sum();
            self.pending += text as usize;
            if length > 0 {
                return Ok(length);
            }
        }
        self.exhausted = self.ended;
        Ok(0)
    }
}
