//! One row of a file, and the refusals that name its line.

use std::borrow::Cow;

use csv::ByteRecord;

use super::{
    ImportError, Layout,
    cell::{Cell, die_size},
};
use crate::{
    dice::{InvalidSides, Sides},
    stats::NumberError,
    wording::{counted, quoted},
};

#[derive(Debug, Clone, Default)]
pub(super) struct Row {
    pub line: u64,
    pub record: ByteRecord,
}

impl Row {
    #[inline(always)]
    pub fn cell(&self, column: usize) -> Cell {
        Cell::parse(self.record.get(column).unwrap_or_default())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.record.iter().map(Cell::parse)
    }

    pub fn has_number(&self) -> bool {
        self.cells().any(Cell::is_number)
    }

    pub fn text(&self, column: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(self.record.get(column).unwrap_or_default().trim_ascii())
    }

    /// Refuses the row because one of its cells `is` something.
    #[cold]
    pub fn refuse(&self, column: usize, is: &str) -> ImportError {
        let subject = match self.cell(column) {
            Cell::Empty => format!("the empty cell in column {}", column + 1),
            _ => format!("{} in column {}", quoted(&self.text(column)), column + 1),
        };
        ImportError::at(self.line, format!("{subject} is {is}"))
    }

    pub fn sides(&self, column: usize) -> Result<Sides, ImportError> {
        let size = self.cell(column).small().or_else(|| die_size(&self.text(column)));
        size.unwrap_or(0)
            .try_into()
            .map_err(|cause: InvalidSides| self.refuse(column, &format!("no die size: {cause}")))
    }

    /// Checks that the row's `sides` column, if any, is empty or agrees.
    #[inline(always)]
    pub fn expect_sides(&self, column: Option<usize>, sides: Sides) -> Result<(), ImportError> {
        let Some(column) = column else { return Ok(()) };
        match self.cell(column) {
            Cell::Empty => Ok(()),
            cell if cell == Cell::Whole(sides as u64) || self.sides(column)? == sides => Ok(()),
            _ => Err(self.refuse(column, &format!("another die size than {sides}"))),
        }
    }

    /// The place, from 0, of a cell's face or sum among all that there are.
    #[inline(always)]
    pub fn outcome(
        &self,
        column: usize,
        cell: Cell,
        layout: Layout,
        sides: Sides,
    ) -> Result<usize, ImportError> {
        let range = layout.outcomes(sides);
        match cell.small().and_then(|number| u8::try_from(number).ok()) {
            Some(number) if range.contains(&number) => Ok(usize::from(number - range.start())),
            _ => Err(self.refuse_outcome(column, layout, sides)),
        }
    }

    #[cold]
    fn refuse_outcome(&self, column: usize, layout: Layout, sides: Sides) -> ImportError {
        let (lowest, highest) = layout.outcomes(sides).into_inner();
        let what = if layout.is_of_sums() { "sum of 2" } else { "face of a " };
        let advice = match self.cell(column) {
            Cell::Whole(0) if sides == Sides::D10 => "; write 10 for the face marked 0",
            Cell::Text if column == 0 => "; a line of notes needs \"# \" in front",
            _ => "",
        };
        self.refuse(column, &format!("not a {what}d{sides} ({lowest} to {highest}){advice}"))
    }

    pub fn count(&self, column: usize) -> Result<u64, ImportError> {
        let cause = match self.cell(column) {
            Cell::Whole(count) => return Ok(count),
            Cell::Empty => return Err(self.refuse(column, "not a count; write 0 for none")),
            Cell::ThreeZeros(_) => NumberError::Ambiguous,
            Cell::Unusable(cause) => cause,
            Cell::Text => NumberError::Text,
        };
        Err(self.refuse(column, &format!("{cause}, so not a count")))
    }
}

/// Lines that are not empty, yet gave no rolls.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct PassedOver {
    count: u64,
    first_line: u64,
}

impl PassedOver {
    pub fn add(&mut self, line: u64) {
        self.merge(Self { count: 1, first_line: line });
    }

    pub fn merge(&mut self, other: Self) {
        if other.count > 0 && (self.count == 0 || other.first_line < self.first_line) {
            self.first_line = other.first_line;
        }
        self.count += other.count;
    }

    pub fn note(self) -> Option<String> {
        let Self { count, first_line } = self;
        match count {
            0 => None,
            1 => Some(format!("passed over line {first_line}, which holds no rolls")),
            _ => Some(format!(
                "passed over {} that hold no rolls, from line {first_line}",
                counted(count, "line")
            )),
        }
    }
}
