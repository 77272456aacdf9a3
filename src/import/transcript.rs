//! The text that `play` prints, as a file of rolls: a student's output can be replayed as it is.

use super::row::Row;

/// The faces stand between stars: `7. die roll is *2* and *5* Mixed!`
pub(super) const SEPARATOR: u8 = b'*';

const ANNOUNCEMENT: &str = "die roll is";

pub(super) fn is_transcript(start: &[u8]) -> bool {
    String::from_utf8_lossy(start).contains(&format!("{ANNOUNCEMENT} *"))
}

/// Cuts an announcement down to its faces. Returns false for any other line.
pub(super) fn keep_faces(row: &mut Row) -> bool {
    let announces = row.text(0).contains(ANNOUNCEMENT);
    if announces {
        // Without its stars the line stays as it is, to be refused.
        if let (Some(first), Some(second)) = (row.record.get(1), row.record.get(3)) {
            row.record = [first, second].into_iter().collect();
        }
    }
    announces
}
