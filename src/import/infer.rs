//! Works out a file's layout, by trying on its first rows each one that its header allows.

use super::{
    ImportError, Layout, columns::Columns, counts, head::Head, listing::Listing, role::Role,
};
use crate::dice::Sides;

pub(super) fn layout(head: &Head, columns: &Columns, sides: Sides) -> Result<Layout, ImportError> {
    let evidence = Evidence::gather(head, columns, sides);
    let attempts: Vec<_> = (Layout::ALL.into_iter().filter(|&layout| evidence.allows(layout)))
        .map(|layout| (layout, evidence.attempt(layout)))
        .collect();
    let fitting: Vec<_> =
        attempts.iter().filter(|(_, result)| result.is_ok()).map(|&(layout, _)| layout).collect();
    match fitting[..] {
        [layout] => Ok(layout),
        [_, ..] => Err(ImportError::Ambiguous(fitting)),
        [] => {
            let failures =
                attempts.into_iter().filter_map(|(layout, result)| Some((layout, result.err()?)));
            let (layout, cause) = failures
                .max_by_key(|&(layout, _)| evidence.likelihood(layout))
                .ok_or(ImportError::NoRolls)?;
            if layout.is_listing() && matches!(cause, ImportError::Shape(_)) {
                return Err(cause);
            }
            let mut advice = format!("If these are not {layout}, name the layout with --as");
            if columns.indices.len() > 1 && !columns.picked {
                advice += &format!(", or use --columns to pick from {}", columns.describe(head));
            }
            Err(ImportError::NoFit { cause: cause.into(), advice })
        }
    }
}

struct Evidence<'a> {
    head: &'a Head,
    columns: &'a Columns,
    sides: Sides,
    /// The columns that would hold the rolls, if the file lists them.
    rolls: Columns,
    /// The numbers in those columns.
    numbers: Vec<u64>,
}

impl<'a> Evidence<'a> {
    fn gather(head: &'a Head, columns: &'a Columns, sides: Sides) -> Self {
        let rolls =
            columns.listing_rolls(head, Layout::Faces, sides).unwrap_or_else(|_| columns.clone());
        let numbers = head
            .rows
            .iter()
            .flat_map(|row| rolls.filled(row).filter_map(|(_, cell)| cell.small()))
            .collect();
        Self { head, columns, sides, rolls, numbers }
    }

    fn allows(&self, layout: Layout) -> bool {
        let named = |wanted: fn(Role) -> bool| self.rolls.roles(self.head).any(wanted);
        let (named_faces, named_sums) = (named(Role::names_faces), named(|role| role == Role::Sum));
        if if layout.is_of_sums() { named_faces } else { named_sums } {
            return false;
        }
        match layout {
            _ if layout.is_listing() && self.has_named_counts() => false,
            Layout::Pairs => self.is_two_wide(),
            Layout::Faces => !self.is_two_wide(),
            // Two columns of faces are pairs, even if no 1 came up.
            Layout::Sums => {
                !self.is_two_wide() || named_sums || self.share_above(self.sides as u64) > 0.0
            }
            // Columns that are all named as rolls hold no counts.
            _ => !self.rolls.roles(self.head).all(Role::names_rolls),
        }
    }

    fn attempt(&self, layout: Layout) -> Result<(), ImportError> {
        let Self { head, columns, sides, .. } = *self;
        if layout.is_listing() {
            let mut listing =
                Listing::new(head, &columns.listing_rolls(head, layout, sides)?, layout, sides)?;
            return head.rows.iter().try_for_each(|row| listing.take(row, &mut |_| ()));
        }
        let counts = counts::read(head, &columns.holding_counts(head, layout), layout, sides)?;
        // Any few pairs with different first dice could pass for a table with rows left out.
        if counts.is_complete || self.has_named_counts() {
            return Ok(());
        }
        Err(ImportError::Shape(format!("as {layout}, some rows are missing")))
    }

    /// Ranks the layouts when none fits, to report the refusal that helps most.
    fn likelihood(&self, layout: Layout) -> u8 {
        let size = self.sides as usize;
        let rows = self.head.rows.len();
        let like_counts = rows <= 2 * size && self.share_above(2 * size as u64) > 0.3;
        let like_sums = self.share_above(size as u64) - self.share_above(2 * size as u64) > 0.2;
        match layout {
            Layout::Grid if like_counts && rows > 2 && self.columns.indices.len() >= size => 5,
            Layout::SumCounts if like_counts && rows > size + 1 => 4,
            Layout::FaceCounts if like_counts => 4,
            Layout::Sums if like_sums => 3,
            Layout::Pairs | Layout::Faces => 2,
            Layout::Sums | Layout::FaceCounts | Layout::SumCounts => 1,
            Layout::Grid => 0,
        }
    }

    /// A lone column named `Rolled` may list rolls, but not beside a column of labels.
    fn has_named_counts(&self) -> bool {
        self.rolls.roles(self.head).any(|role| role == Role::Count)
            && (self.columns.indices.len() > 1 || self.head.rows.len() < 2 * self.sides as usize)
    }

    /// Whether the rows are meant as pairs, though some may lack a die or have a third.
    fn is_two_wide(&self) -> bool {
        let widths: Vec<_> =
            self.head.rows.iter().map(|row| self.rolls.filled(row).count()).collect();
        if self.rolls.indices.len() != 2 {
            return 2 * widths.iter().filter(|&&width| width == 2).count() > widths.len();
        }
        // Two named series, one of which ends early, are not pairs.
        let named_dice = self.rolls.roles(self.head).any(|role| matches!(role, Role::Die(_)));
        named_dice || !(self.head.has_header && widths.ends_with(&[1, 1]))
    }

    fn share_above(&self, limit: u64) -> f64 {
        self.numbers.iter().filter(|&&number| number > limit).count() as f64
            / self.numbers.len().max(1) as f64
    }
}
