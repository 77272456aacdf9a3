//! Rows that every format writes alike.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::stats::Decimal;

/// Rows are made as they are written, so that a long log is never held twice.
pub struct Table<'a> {
    /// Where the rows go in the JSON, unless its other fields already hold them.
    pub(super) json_key: Option<&'static str>,
    pub(super) columns: &'static [&'static str],
    pub(super) len: usize,
    pub(super) row: Box<dyn Fn(usize) -> Vec<Value> + 'a>,
}

impl Table<'_> {
    fn rows(&self) -> impl Iterator<Item = Vec<Value>> {
        (0..self.len).map(&self.row)
    }

    pub(super) fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        // The library's own conversion would hide a closed pipe behind another kind of error.
        let unwrap = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        };
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(self.columns).map_err(unwrap)?;
        self.rows().try_for_each(|row| csv.write_record(row.iter().map(plain))).map_err(unwrap)?;
        csv.flush()
    }
}

impl Serialize for Table<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.rows().map(|row| Value::from_iter(self.columns.iter().copied().zip(row))),
        )
    }
}

/// A JSON number with exactly the decimal's digits.
pub(super) fn number(decimal: Decimal) -> Value {
    Value::Number(decimal.to_string().parse().expect("a decimal is a JSON number"))
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

/// Writes columns of text, right-aligned and two spaces apart.
pub(super) fn write_aligned<const N: usize>(
    out: &mut dyn Write,
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<_> = [headings.map(String::from)].into_iter().chain(rows).collect();
    let widths: [_; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    for row in &rows {
        let cells: Vec<_> =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        writeln!(out, "{}", cells.join("  "))?;
    }
    Ok(())
}
