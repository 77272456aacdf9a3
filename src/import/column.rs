//! What one column holds, going by the first rows.

use super::{
    cell::{Cell, die_size},
    role::Role,
    row::Row,
};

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

    pub fn is_empty(&self) -> bool {
        self.numbers + self.texts == 0
    }
}

pub(super) fn describe_columns(names: &Row, rows: &[Row]) -> Vec<Column> {
    let width = rows.iter().chain([names]).map(|row| row.record.len()).max().unwrap_or(0);
    let unfilled = |index| {
        let name = names.text(index).into_owned();
        // Whatever its name, a column of `d6` and `d20` says which die was thrown.
        let states_dice =
            !rows.is_empty() && rows.iter().all(|row| die_size(&row.text(index)).is_some());
        Column {
            role: if states_dice { Role::Sides } else { Role::of(&name) },
            name,
            numbers: 0,
            texts: 0,
        }
    };
    let mut columns: Vec<_> = (0..width.min(MAX_COLUMNS)).map(unfilled).collect();
    for row in rows.iter().filter(|row| row.has_number()) {
        for (column, cell) in columns.iter_mut().zip(row.cells()) {
            column.numbers += usize::from(cell.is_number());
            column.texts += usize::from(cell == Cell::Text);
        }
    }
    columns
}
