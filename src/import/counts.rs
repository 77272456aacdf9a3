//! Reads files that hold counts: of faces, of sums, or of pairs in a grid.

use super::{ImportError, Layout, cell::Cell, columns::Columns, head::Head, role::Role, row::Row};
use crate::{
    dice::Sides,
    stats::{RollCount, Sample},
};

/// A cell, as its row and column.
type Place<'a> = (&'a Row, usize);

pub(super) struct Counts {
    pub sample: Sample,
    /// Whether every face or sum has a count. Those left out count as never rolled.
    pub is_complete: bool,
}

pub(super) fn read(
    head: &Head,
    columns: &Columns,
    layout: Layout,
    sides: Sides,
) -> Result<Counts, ImportError> {
    if !head.is_whole_file {
        return Err(ImportError::Shape(format!("the file is too long to be {layout}")));
    }
    head.rows.iter().try_for_each(|row| row.expect_sides(head.column_with(Role::Sides), sides))?;
    let reader = Reader { layout, sides };
    let table: Vec<Vec<Place>> = head
        .rows
        .iter()
        .map(|row| columns.indices.iter().map(|&column| (row, column)).collect())
        .collect();
    let entries = match layout {
        Layout::Grid => reader.grid(table)?,
        _ => reader.list(table, columns.roles(head).next() == Some(Role::Count))?,
    };

    let cells = layout.cells(sides);
    let (mut counts, mut total) = (vec![0; cells], 0);
    for &(cell, (row, column)) in &entries {
        counts[cell] = row.count(column)?;
        total += counts[cell];
        if total > RollCount::MAX {
            return Err(ImportError::at(
                row.line,
                "the counts add up to more than the limit of 10^15 rolls",
            ));
        }
    }
    Ok(Counts { sample: layout.sample(sides, counts), is_complete: entries.len() == cells })
}

struct Reader {
    layout: Layout,
    sides: Sides,
}

impl Reader {
    fn outcomes(&self) -> usize {
        self.layout.outcomes(self.sides).len()
    }

    /// Counts down a column or along a row, with or without a label for each.
    fn list<'a>(
        &self,
        table: Vec<Vec<Place<'a>>>,
        counts_first: bool,
    ) -> Result<Vec<(usize, Place<'a>)>, ImportError> {
        let lines = if table[0].len() > 2 && table.len() <= 2 {
            table
        } else {
            (0..table[0].len()).map(|index| column(&table, index)).collect()
        };
        let (labels, counts) = match &lines[..] {
            [counts] if counts.len() == self.outcomes() => ((0..counts.len()).collect(), counts),
            [counts, labels] if counts_first => (self.labels(labels)?, counts),
            [labels, counts] => match (self.labels(labels), self.labels(counts)) {
                (Err(_), Ok(swapped)) if swapped.len() == self.outcomes() => (swapped, labels),
                (labels, _) => (labels?, counts),
            },
            _ => {
                let label = if self.layout.is_of_sums() { "sum" } else { "face" };
                return Err(ImportError::Shape(format!(
                    "{} need a {label} beside each count, or just {} counts in order",
                    self.layout,
                    self.outcomes()
                )));
            }
        };
        Ok(labels.into_iter().zip(counts.iter().copied()).collect())
    }

    /// A row for each face of die 1 and a column for each face of die 2, labelled or in order.
    fn grid<'a>(
        &self,
        mut table: Vec<Vec<Place<'a>>>,
    ) -> Result<Vec<(usize, Place<'a>)>, ImportError> {
        let size = self.outcomes();
        let in_order = || (0..size).collect::<Vec<_>>();
        let top = (table.len() == size + 1).then(|| table.remove(0));
        let is_filled = |&(row, column): &Place| row.cell(column) != Cell::Empty;
        let width = (0..table[0].len())
            .rfind(|&index| column(&table, index).iter().any(is_filled))
            .map_or(0, |last| last + 1);
        if table.len() != size || !(size..=size + 1).contains(&width) {
            let shape =
                format!("a grid needs {size} rows of {size} counts, with or without labels");
            return Err(ImportError::Shape(shape));
        }
        table.iter_mut().for_each(|row| row.truncate(width));

        let mut first_dice = in_order();
        if width > size {
            let (side, labels) =
                match (self.labels(&column(&table, 0)), self.labels(&column(&table, size))) {
                    (Err(_), Ok(labels)) => (size, labels),
                    (labels, _) => (0, labels?),
                };
            first_dice = labels;
            table.iter_mut().for_each(|row| _ = row.remove(side));
        }
        let second_dice = match top {
            Some(mut top) => {
                // The corner holds a name or nothing; where spaces separate, the labels shift.
                top.retain(|&(row, column)| row.cell(column).is_number());
                if top.len() != size {
                    let line = top.first().map_or(1, |(row, _)| row.line);
                    return Err(ImportError::at(
                        line,
                        format!("a grid's top row needs the faces 1 to {size}"),
                    ));
                }
                self.labels(&top)?
            }
            None => in_order(),
        };
        let rows = first_dice.into_iter().zip(table);
        Ok(rows
            .flat_map(|(first, row)| {
                second_dice.iter().map(move |second| first * size + second).zip(row)
            })
            .collect())
    }

    /// Reads faces or sums, none of which may stand twice.
    fn labels(&self, places: &[Place]) -> Result<Vec<usize>, ImportError> {
        let mut labels = Vec::new();
        for &(row, column) in places {
            let label = row.outcome(column, row.cell(column), self.layout, self.sides)?;
            if labels.contains(&label) {
                return Err(row.refuse(column, "a label that was counted before"));
            }
            labels.push(label);
        }
        Ok(labels)
    }
}

fn column<'a>(table: &[Vec<Place<'a>>], index: usize) -> Vec<Place<'a>> {
    table.iter().map(|row| row[index]).collect()
}
