//! Reads files that list their rolls one by one, a row at a time. What runs for every row is
//! inlined by force, since the calls would cost as much as the work.

use super::{
    ImportError, Layout,
    cell::Cell,
    column::MAX_COLUMNS,
    columns::Columns,
    head::Head,
    role::Role,
    row::{PassedOver, Row},
};
use crate::{
    dice::{Roll, Sides},
    stats::Sample,
};

pub(super) struct Listing {
    layout: Layout,
    sides: Sides,
    sides_column: Option<usize>,
    /// For pairs, die 1 and then die 2.
    roll_columns: Vec<usize>,
    /// Columns that the first rows leave empty. A number in them must not be lost.
    open_columns: Vec<usize>,
    /// All columns from this one on are open too.
    open_from: usize,
    counts: Vec<u64>,
    pub without_rolls: PassedOver,
}

impl Listing {
    pub fn new(
        head: &Head,
        columns: &Columns,
        layout: Layout,
        sides: Sides,
    ) -> Result<Self, ImportError> {
        let mut roll_columns = columns.indices.clone();
        if layout == Layout::Pairs && roll_columns.len() != 2 {
            // A few stray numbers in further columns are refused later, with their line.
            roll_columns.retain(|&index| {
                !columns.picked && 2 * head.columns[index].numbers > head.rows.len()
            });
            if roll_columns.len() != 2 {
                let found = columns.describe(head);
                let advice =
                    if columns.indices.len() > 2 { "; pick two with --columns" } else { "" };
                return Err(ImportError::Shape(format!(
                    "pairs need two columns of faces, but found {found}{advice}"
                )));
            }
        }
        let is_open = |index: &usize| {
            let column = &head.columns[*index];
            let is_unseen = column.is_empty() && !matches!(column.role, Role::Label | Role::Sides);
            !columns.picked
                && !roll_columns.contains(index)
                && (is_unseen || columns.indices.contains(index))
        };
        Ok(Self {
            layout,
            sides,
            sides_column: head.column_with(Role::Sides),
            open_columns: (0..head.columns.len()).filter(is_open).collect(),
            open_from: if columns.picked { usize::MAX } else { head.columns.len() },
            roll_columns,
            counts: vec![0; layout.cells(sides)],
            without_rolls: PassedOver::default(),
        })
    }

    #[inline(always)]
    pub fn take(&mut self, row: &Row, each_pair: &mut impl FnMut(Roll)) -> Result<(), ImportError> {
        row.expect_sides(self.sides_column, self.sides)?;
        let mut found = match self.layout {
            Layout::Pairs => self.take_pair(row)?.map(each_pair).is_some(),
            _ => self.take_singles(row)?,
        };
        if !self.open_columns.is_empty() || row.record.len() > self.open_from {
            found |= self.take_open_columns(row)?;
        }
        if !found {
            self.without_rolls.add(row.line);
        }
        Ok(())
    }

    pub fn finish(self) -> Sample {
        self.layout.sample(self.sides, self.counts)
    }

    #[inline(always)]
    fn take_pair(&mut self, row: &Row) -> Result<Option<Roll>, ImportError> {
        let (left, right) = (self.roll_columns[0], self.roll_columns[1]);
        let refuse_lone = |column, cell, empty| {
            row.outcome(column, cell, Layout::Pairs, self.sides)?;
            Err(row.refuse(empty, "missing the other die of its pair"))
        };
        match (row.cell(left), row.cell(right)) {
            (Cell::Empty, Cell::Empty) => Ok(None),
            (Cell::Empty, second) => refuse_lone(right, second, left),
            (first, Cell::Empty) => refuse_lone(left, first, right),
            (first, second) => {
                let first = row.outcome(left, first, Layout::Pairs, self.sides)?;
                let second = row.outcome(right, second, Layout::Pairs, self.sides)?;
                let roll = Roll::from_places(self.sides, [first, second]);
                self.counts[roll.index()] += 1;
                Ok(Some(roll))
            }
        }
    }

    #[inline(always)]
    fn take_singles(&mut self, row: &Row) -> Result<bool, ImportError> {
        let mut found = false;
        for &column in &self.roll_columns {
            let cell = row.cell(column);
            if cell != Cell::Empty {
                self.counts[row.outcome(column, cell, self.layout, self.sides)?] += 1;
                found = true;
            }
        }
        Ok(found)
    }

    fn take_open_columns(&mut self, row: &Row) -> Result<bool, ImportError> {
        let mut found = false;
        for column in self.open_columns.iter().copied().chain(self.open_from..row.record.len()) {
            match row.cell(column) {
                Cell::Empty => {}
                // A late column of notes; but so far out, it is a typo in a long list.
                Cell::Text if column < MAX_COLUMNS => {}
                _ if self.layout == Layout::Pairs => {
                    return Err(row.refuse(column, "a third number in a row of pairs"));
                }
                cell => {
                    self.counts[row.outcome(column, cell, self.layout, self.sides)?] += 1;
                    found = true;
                }
            }
        }
        Ok(found)
    }
}
