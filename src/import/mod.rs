//! Files of real rolls: reading them as people keep them, and the app's own journal.
//!
//! The first rows decide what the file holds. The rest stream past under the same rules.

mod cell;
mod column;
mod columns;
mod counts;
mod doubts;
mod error;
mod head;
mod header;
mod infer;
mod journal;
mod layout;
mod listing;
mod role;
mod roll_columns;
mod row;
mod rows;
mod text;
mod transcript;

use std::io::Read;

pub use error::ImportError;
pub(crate) use journal::Journal;
pub use layout::Layout;

use self::{cell::Cell, columns::Columns, head::Head, listing::Listing, role::Role, rows::Rows};
use crate::{
    dice::{Roll, Sides},
    stats::Sample,
    wording::counted,
};

/// What the user says about a file. Whatever is left out is taken from the file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hints {
    pub sides: Option<Sides>,
    pub layout: Option<Layout>,
    /// Names, or numbers from 1.
    pub columns: Vec<String>,
}

/// A file's rolls, and how they were read.
#[derive(Debug, Clone)]
pub struct Reading {
    pub sample: Sample,
    pub layout: Layout,
    /// Which columns were used, and what was passed over.
    pub notes: Vec<String>,
}

/// A file whose first rows have been read.
pub struct RollFile<R> {
    head: Head,
    rest: Rows<R>,
}

impl<R: Read> RollFile<R> {
    pub fn open(source: R) -> Result<Self, ImportError> {
        let mut rest = Rows::new(source)?;
        Ok(Self { head: Head::read(&mut rest)?, rest })
    }

    /// The die size in the file's `sides` column, if it has one.
    pub fn sides(&self) -> Result<Option<Sides>, ImportError> {
        let Some(column) = self.head.column_with(Role::Sides) else { return Ok(None) };
        let stated = self.head.rows.iter().find(|row| row.cell(column) != Cell::Empty);
        stated.map(|row| row.sides(column)).transpose()
    }

    /// Reads all the rolls. If they are a list of pairs, `each_pair` gets them in order.
    pub fn read(
        mut self,
        hints: &Hints,
        mut each_pair: impl FnMut(Roll),
    ) -> Result<Reading, ImportError> {
        let sides = hints.sides.or(self.sides()?).ok_or(ImportError::NoSides)?;
        let columns = Columns::choose(&self.head, &hints.columns)?;
        if !columns.picked {
            doubts::refuse_run_in_labels(&self.head)?;
        }
        let layout = match hints.layout {
            Some(layout) => layout,
            None => infer::layout(&self.head, &columns, sides)?,
        };
        let (sample, columns) = if layout.is_listing() {
            let columns = roll_columns::narrow(&columns, &self.head, layout, sides)?;
            let mut listing = Listing::new(&self.head, &columns, layout, sides)?;
            let mut row = row::Row::default();
            self.head.rows.iter().try_for_each(|row| listing.take(row, &mut each_pair))?;
            while self.rest.read(&mut row)? {
                listing.take(&row, &mut each_pair)?;
            }
            self.rest.passed_over.merge(listing.without_rolls);
            (listing.finish(), columns)
        } else {
            let columns = columns.holding_counts(&self.head, layout);
            doubts::refuse_counts_in_unknown_order(&self.head, &columns)?;
            (counts::read(&self.head, &columns, layout, sides)?.sample, columns)
        };
        if sample.rolls() == 0 {
            return Err(ImportError::NoRolls);
        }
        let mut notes = columns.notes(&self.head);
        notes.extend(self.rest.passed_over.note());
        Ok(Reading { sample, layout, notes })
    }
}

impl Reading {
    /// Such as `Read 40 rolls of 2d6 as pairs; passed over column 1 "Date".`
    pub(crate) fn account(&self) -> String {
        let dice = if matches!(self.sample, Sample::Faces(..)) { "a " } else { "2" };
        let rolls = counted(self.sample.rolls(), "roll");
        let notes: String = self.notes.iter().flat_map(|note| ["; ", note]).collect();
        format!("Read {rolls} of {dice}d{} as {}{notes}.", self.sample.sides(), self.layout)
    }
}
