//! The first rows of a file: where its title ends, which row is its header, what each column is.

use std::io::Read;

use super::{ImportError, cell::Cell, role::Role, row::Row, rows::Rows};
use crate::wording::quoted;

const MAX_ROWS: usize = 1000;
const MAX_BYTES: usize = 128 << 10;

/// Only this many columns are looked at one by one. A wider file is a plain list of rolls.
pub(super) const MAX_COLUMNS: usize = 256;

pub(super) struct Column {
    pub name: String,
    pub role: Role,
    pub numbers: usize,
    pub texts: usize,
}

impl Column {
    /// A typo does not turn rolls into notes, nor a stray number notes into rolls.
    pub fn is_numeric(&self) -> bool {
        self.numbers > 0 && self.numbers >= self.texts
    }
}

pub(super) struct Head {
    /// The rows of data, without the title and the header.
    pub rows: Vec<Row>,
    pub columns: Vec<Column>,
    pub has_header: bool,
    pub is_whole_file: bool,
}

impl Head {
    pub fn read(source: &mut Rows<impl Read>) -> Result<Self, ImportError> {
        let (mut rows, mut bytes, mut row) = (Vec::new(), 0, Row::default());
        let mut is_whole_file = false;
        while !is_whole_file && rows.len() < MAX_ROWS && bytes < MAX_BYTES {
            is_whole_file = !source.read(&mut row)?;
            if !is_whole_file {
                bytes += row.record.as_slice().len() + row.record.len();
                // Collected anew, since the reused record is as large as the longest row so far.
                rows.push(Row { line: row.line, record: row.record.iter().collect() });
            }
        }
        if source.is_space_separated() {
            rows.iter_mut().for_each(join_die_names);
        }

        let (header, data_start) = find_header(&rows);
        let names = header.map(|header| rows[header].clone()).unwrap_or_default();
        for (index, row) in rows.drain(..data_start).enumerate() {
            if Some(index) != header {
                source.passed_over.add(row.line);
            }
        }
        let columns = describe_columns(&names, &rows);
        Ok(Self { rows, columns, has_header: header.is_some(), is_whole_file })
    }

    pub fn column_with(&self, role: Role) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    /// A column's number, with its name if it has one.
    pub fn label(&self, index: usize) -> String {
        match self.columns[index].name.as_str() {
            "" => format!("{}", index + 1),
            name => format!("{} {}", index + 1, quoted(name)),
        }
    }
}

fn describe_columns(names: &Row, rows: &[Row]) -> Vec<Column> {
    let width = rows.iter().chain([names]).map(|row| row.record.len()).max().unwrap_or(0);
    let unfilled = |index| {
        let name = names.text(index).into_owned();
        Column { role: Role::of(&name), name, numbers: 0, texts: 0 }
    };
    let mut columns: Vec<_> = (0..width.min(MAX_COLUMNS)).map(unfilled).collect();
    for row in rows.iter().filter(|row| row.cells().any(Cell::is_number)) {
        for (column, cell) in columns.iter_mut().zip(row.cells()) {
            column.numbers += usize::from(cell.is_number());
            column.texts += usize::from(cell == Cell::Text);
        }
    }
    columns
}

/// The header's index, if there is one, and the index of the first row of data. A doubtful row
/// counts as data, where it is refused with its line number rather than lost.
fn find_header(rows: &[Row]) -> (Option<usize>, usize) {
    let columns = describe_columns(&Row::default(), rows);
    let numeric: Vec<_> = (0..columns.len()).filter(|&index| columns[index].is_numeric()).collect();
    let has_value = |row: &Row| numeric.iter().any(|&index| is_value(row, index));
    let filled = |row: &Row| row.cells().filter(|&cell| cell != Cell::Empty).count();
    let data_width = rows.get(rows.len() / 2).map_or(0, filled);

    // A title may have numbers in it: `Game 3`, `Exported,2027`.
    let is_title = |index: usize| {
        let row = &rows[index];
        let numbers = row.cells().filter(|cell| cell.is_number()).count();
        let header_follows = rows[index + 1..]
            .iter()
            .take(5)
            .any(|row| !has_value(row) && filled(row) >= data_width);
        numeric.iter().any(|&column| is_word(row, column))
            && 2 * numbers <= filled(row)
            && (filled(row) != data_width || header_follows)
    };
    let first_values = (0..rows.len()).find(|&index| has_value(&rows[index]) && !is_title(index));
    let first_values = first_values.unwrap_or(rows.len());

    let columns = describe_columns(&Row::default(), &rows[first_values..]);
    let numeric: Vec<_> = (0..columns.len()).filter(|&index| columns[index].is_numeric()).collect();
    let named = |row: &Row| numeric.iter().filter(|&&index| has_letters(row, index)).count();
    // One column may lack a name, as the row numbers of a data frame do.
    let could_be_header = |row: &Row| {
        !has_value(row)
            && named(row) >= if numeric.len() > 2 { numeric.len() - 1 } else { numeric.len() }
            || (!has_value(row)
                && row.cell(0) == Cell::Empty
                && named(row) > 0
                && named(row) + 1 == numeric.len())
    };
    let known_names = |row: &Row| {
        (0..row.record.len().min(MAX_COLUMNS))
            .filter(|&index| Role::of(&row.text(index)) != Role::Unknown)
            .count()
    };
    let candidates = (0..first_values).filter(|&index| could_be_header(&rows[index]));
    let Some(header) = candidates.max_by_key(|&index| known_names(&rows[index])) else {
        return (None, first_values);
    };
    // Only rules and empty units may stand between the header and the data.
    let says_something = |row: &Row| row.record.as_slice().iter().any(u8::is_ascii_alphanumeric);
    let data_start = (header + 1..first_values).find(|&index| says_something(&rows[index]));
    (Some(header), data_start.unwrap_or(first_values))
}

/// A number, or what stands where one went wrong.
fn is_value(row: &Row, column: usize) -> bool {
    if row.cell(column).is_number() {
        return true;
    }
    let text = row.text(column).to_lowercase();
    let is_typo = text.len() <= 2 && text.starts_with(|c: char| c.is_ascii_digit());
    let is_spreadsheet_error = text.starts_with('#') && text.ends_with(['!', '?']);
    is_typo
        || is_spreadsheet_error
        || ["nan", "na", "n/a", "#n/a", "inf", "infinity", "null", "?"].contains(&&*text)
}

fn is_word(row: &Row, column: usize) -> bool {
    let text = row.text(column);
    !is_value(row, column)
        && (text == "#" || text.chars().filter(|c| c.is_alphabetic()).count() >= 2)
}

fn has_letters(row: &Row, column: usize) -> bool {
    row.text(column).chars().any(|c| c.is_alphanumeric() || c == '#')
}

/// Where spaces separate the cells, `Die 1 Die 2` is still two names.
fn join_die_names(row: &mut Row) {
    let is_die =
        |cell: &[u8]| cell.eq_ignore_ascii_case(b"die") || cell.eq_ignore_ascii_case(b"dice");
    if row.record.iter().filter(|cell| is_die(cell)).count() < 2 {
        return;
    }
    let mut names: Vec<Vec<u8>> = Vec::new();
    for cell in &row.record {
        match names.last_mut() {
            Some(name) if is_die(name) => name.extend([b" ", cell].concat()),
            _ => names.push(cell.into()),
        }
    }
    row.record = names.into();
}
