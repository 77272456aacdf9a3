//! Tells the title and the header from the data. A doubtful row counts as data, where it is
//! refused with its line number rather than lost.

use super::{
    cell::Cell,
    column::{MAX_COLUMNS, describe_columns},
    role::Role,
    row::Row,
};

/// The header's index, if there is one, and the index of the first row of data.
pub(super) fn find(rows: &[Row]) -> (Option<usize>, usize) {
    let first_values = first_row_of_values(rows);
    let Some(header) = best_header(&rows[..first_values], &numeric_columns(&rows[first_values..]))
    else {
        return (None, first_values);
    };
    // Only rules and empty units may stand between the header and the data.
    let says_something = |row: &Row| row.record.as_slice().iter().any(u8::is_ascii_alphanumeric);
    let data_start = (header + 1..first_values).find(|&index| says_something(&rows[index]));
    (Some(header), data_start.unwrap_or(first_values))
}

fn first_row_of_values(rows: &[Row]) -> usize {
    let numeric = numeric_columns(rows);
    let data_width = rows.get(rows.len() / 2).map_or(0, filled);
    // A title may have numbers in it: `Game 3`, `Exported,2027`.
    let is_title = |index: usize| {
        let row = &rows[index];
        let numbers = row.cells().filter(|cell| cell.is_number()).count();
        let is_header = |row: &Row| !has_value(row, &numeric) && filled(row) >= data_width;
        numeric.iter().any(|&column| is_word(row, column))
            && 2 * numbers <= filled(row)
            && (filled(row) != data_width || rows[index + 1..].iter().take(5).any(is_header))
    };
    (0..rows.len())
        .find(|&index| has_value(&rows[index], &numeric) && !is_title(index))
        .unwrap_or(rows.len())
}

/// Of the rows that name the numeric columns, the last with the most names that we know.
fn best_header(rows: &[Row], numeric: &[usize]) -> Option<usize> {
    let known_names = |row: &Row| {
        let columns = 0..row.record.len().min(MAX_COLUMNS);
        columns.filter(|&index| Role::of(&row.text(index)) != Role::Unknown).count()
    };
    let names_the_columns = |row: &Row| {
        let named = numeric.iter().filter(|&&index| has_name(row, index)).count();
        // One column may lack a name, as the row numbers of a data frame do.
        let one_may_lack = numeric.len() > 2 || (named > 0 && row.cell(0) == Cell::Empty);
        named + usize::from(one_may_lack) >= numeric.len() || (named >= 2 && known_names(row) >= 2)
    };
    let candidates = (0..rows.len())
        .filter(|&index| !has_value(&rows[index], numeric) && names_the_columns(&rows[index]));
    candidates.max_by_key(|&index| known_names(&rows[index]))
}

fn numeric_columns(rows: &[Row]) -> Vec<usize> {
    let columns = describe_columns(&Row::default(), rows);
    (0..columns.len()).filter(|&index| columns[index].is_numeric()).collect()
}

fn filled(row: &Row) -> usize {
    row.cells().filter(|&cell| cell != Cell::Empty).count()
}

fn has_value(row: &Row, columns: &[usize]) -> bool {
    columns.iter().any(|&column| is_value(row, column))
}

/// A number, or what stands where one went wrong.
fn is_value(row: &Row, column: usize) -> bool {
    const NO_VALUE: [&str; 8] = ["nan", "na", "n/a", "#n/a", "inf", "infinity", "null", "?"];
    if row.cell(column).is_number() {
        return true;
    }
    let text = row.text(column).to_lowercase();
    let is_typo =
        text.len() <= 2 && text.starts_with(|c: char| c.is_ascii_digit()) && !text.ends_with('s');
    let is_spreadsheet_error = text.starts_with('#') && text.ends_with(['!', '?']);
    is_typo || is_spreadsheet_error || NO_VALUE.contains(&&*text)
}

fn is_word(row: &Row, column: usize) -> bool {
    let text = row.text(column);
    !is_value(row, column)
        && (text == "#" || text.chars().filter(|c| c.is_alphabetic()).count() >= 2)
}

fn has_name(row: &Row, column: usize) -> bool {
    row.text(column).chars().any(|c| c.is_alphanumeric() || c == '#')
}

/// Where spaces separate the cells, `Die 1 Die 2` is still two names.
pub(super) fn join_die_names(row: &mut Row) {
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
