//! Reads files that list their rolls one by one, a row at a time.

use super::{
    ImportError, Layout,
    cell::Cell,
    columns::Columns,
    head::{Head, MAX_COLUMNS},
    role::Role,
    row::{PassedOver, Row},
};
use crate::{
    dice::{Roll, Sides},
    stats::Sample,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Use {
    /// For pairs, this says which die.
    Rolls(usize),
    Skip,
    /// Empty in the first rows, so what it holds is not known.
    Unseen,
}

pub(super) struct Listing {
    layout: Layout,
    sides: Sides,
    sides_column: Option<usize>,
    dice_columns: Vec<usize>,
    uses: Vec<Use>,
    beyond: Use,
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
        let mut used = columns.indices.clone();
        if layout == Layout::Pairs && used.len() != 2 {
            // A few stray numbers in further columns are refused later, with their line.
            used.retain(|&index| {
                !columns.picked && 2 * head.columns[index].numbers > head.rows.len()
            });
            if used.len() != 2 {
                let found = columns.describe(head);
                let advice = if used.len() > 2 { "; pick two with --columns" } else { "" };
                return Err(ImportError::Shape(format!(
                    "pairs need two columns of faces, but found {found}{advice}"
                )));
            }
        }
        let usage = |index: usize| {
            let column = &head.columns[index];
            let is_unseen = column.numbers + column.texts == 0
                && !matches!(column.role, Role::Label | Role::Sides);
            match used.iter().position(|&used| used == index) {
                Some(die) => Use::Rolls(die),
                None if !columns.picked && (is_unseen || columns.indices.contains(&index)) => {
                    Use::Unseen
                }
                None => Use::Skip,
            }
        };
        let beyond = match head.columns.len() {
            _ if columns.picked => Use::Skip,
            MAX_COLUMNS if layout != Layout::Pairs => Use::Rolls(0),
            _ => Use::Unseen,
        };
        let cells =
            if layout == Layout::Pairs { sides.pairs() } else { layout.outcomes(sides).len() };
        Ok(Self {
            layout,
            sides,
            sides_column: head.column_with(Role::Sides),
            uses: (0..head.columns.len()).map(usage).collect(),
            dice_columns: used,
            beyond,
            counts: vec![0; cells],
            without_rolls: PassedOver::default(),
        })
    }

    #[inline]
    pub fn take(&mut self, row: &Row, each_pair: &mut impl FnMut(Roll)) -> Result<(), ImportError> {
        row.expect_sides(self.sides_column, self.sides)?;
        let is_pairs = self.layout == Layout::Pairs;
        let (mut dice, mut found) = ([None; 2], false);
        for (column, bytes) in row.record.iter().enumerate() {
            let usage = self.uses.get(column).copied().unwrap_or(self.beyond);
            if usage == Use::Skip {
                continue;
            }
            let cell = Cell::parse(bytes);
            if cell == Cell::Empty || (usage == Use::Unseen && cell == Cell::Text) {
                continue;
            }
            found = true;
            match usage {
                Use::Rolls(die) if is_pairs => {
                    dice[die] = Some(row.outcome(column, cell, self.layout, self.sides)?)
                }
                _ if is_pairs => return Err(row.refuse(column, "a third number in a row of pairs")),
                _ => self.counts[row.outcome(column, cell, self.layout, self.sides)?] += 1,
            }
        }
        match dice {
            _ if !found => self.without_rolls.add(row.line),
            [Some(first), Some(second)] => {
                let cell = first * self.sides as usize + second;
                self.counts[cell] += 1;
                each_pair(Roll::from_index(self.sides, cell));
            }
            [None, None] => {}
            [first, _] => {
                let missing = self.dice_columns[usize::from(first.is_some())];
                return Err(row.refuse(missing, "missing the other die of its pair"));
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Sample {
        self.layout.sample(self.sides, self.counts)
    }
}
