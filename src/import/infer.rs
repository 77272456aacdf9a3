//! Works out a file's layout, by trying on its first rows each one that the evidence allows.

use super::{
    ImportError, Layout, cell::Cell, columns::Columns, counts, doubts, head::Head,
    listing::Listing, role::Role, roll_columns,
};
use crate::dice::Sides;

pub(super) fn layout(head: &Head, columns: &Columns, sides: Sides) -> Result<Layout, ImportError> {
    doubts::refuse_other_dice(head, columns, sides)?;
    let evidence = Evidence::gather(head, columns, sides);
    let (mut fitting, mut failures) = (Vec::new(), Vec::new());
    for layout in Layout::ALL.into_iter().filter(|&layout| evidence.allows(layout)) {
        match evidence.attempt(layout) {
            Ok(()) => fitting.push(layout),
            Err(cause) => failures.push((layout, cause)),
        }
    }
    if fitting.iter().all(|layout| layout.is_listing()) {
        doubts::refuse_stray_numbers(head, columns)?;
        if !fitting.is_empty() && evidence.could_be_table() {
            return Err(evidence.refuse_as_table());
        }
    }
    match fitting[..] {
        [layout] => doubts::refuse_run_together_faces(head, columns, sides).map(|()| layout),
        [_, ..] => Err(ImportError::Ambiguous(fitting)),
        [] => Err(evidence.likeliest_refusal(failures)),
    }
}

struct Evidence<'a> {
    head: &'a Head,
    columns: &'a Columns,
    sides: Sides,
    /// The columns that would hold the rolls, if the file lists them.
    rolls: Columns,
    /// The header says that those are not all of one kind.
    is_mixed: bool,
    /// The numbers in them.
    numbers: Vec<u64>,
}

impl<'a> Evidence<'a> {
    fn gather(head: &'a Head, columns: &'a Columns, sides: Sides) -> Self {
        let narrowed = roll_columns::narrow(columns, head, Layout::Pairs, sides);
        let is_mixed = narrowed.is_err();
        let rolls = narrowed.unwrap_or_else(|_| columns.clone());
        let numbers =
            head.rows.iter().flat_map(|row| rolls.filled(row).filter_map(Cell::small)).collect();
        Self { head, columns, sides, rolls, is_mixed, numbers }
    }

    fn allows(&self, layout: Layout) -> bool {
        if layout.is_listing() { self.allows_listing(layout) } else { self.allows_counts(layout) }
    }

    fn allows_listing(&self, layout: Layout) -> bool {
        let named_faces = self.rolls.roles(self.head).any(Role::names_faces);
        let named_sums = self.rolls.roles(self.head).any(|role| role == Role::Sum);
        let high_share = self.share_above(self.sides as u64);
        match layout {
            _ if self.is_mixed || self.has_named_counts() => false,
            Layout::Pairs => !named_sums && self.is_two_wide(),
            Layout::Faces => !named_sums && (!self.is_two_wide() || self.is_numbered()),
            _ if named_sums || named_faces => !named_faces,
            // Two columns of faces are pairs, even if no 1 came up.
            _ if high_share == 0.0 => !self.is_two_wide(),
            // Over half of all sums are higher than any face. A lone one is a typo among faces.
            _ => high_share > 0.1,
        }
    }

    fn allows_counts(&self, layout: Layout) -> bool {
        let roles: Vec<_> =
            self.columns.holding_counts(self.head, layout).roles(self.head).collect();
        match roles[..] {
            [only] => !only.names_rolls() || only == Role::Rolls,
            [Role::Face, ..] => layout == Layout::FaceCounts,
            [Role::Sum, ..] => layout == Layout::SumCounts,
            // The corner of a grid may name one die.
            _ => {
                roles.iter().filter(|role| matches!(role, Role::Die(_))).count()
                    <= usize::from(layout == Layout::Grid)
            }
        }
    }

    fn attempt(&self, layout: Layout) -> Result<(), ImportError> {
        let Self { head, columns, sides, .. } = *self;
        if layout.is_listing() {
            let mut listing = Listing::new(
                head,
                &roll_columns::narrow(columns, head, layout, sides)?,
                layout,
                sides,
            )?;
            return head.rows.iter().try_for_each(|row| listing.take(row, &mut |_| ()));
        }
        let counts = counts::read(head, &columns.holding_counts(head, layout), layout, sides)?;
        // Any few pairs with different first dice could pass for a table with rows left out.
        if counts.is_complete
            || self.has_named_counts()
            || doubts::starts_with_labels(head, columns, layout, sides)
        {
            return Ok(());
        }
        Err(ImportError::Shape(format!("as {layout}, some rows are missing")))
    }

    fn likeliest_refusal(&self, failures: Vec<(Layout, ImportError)>) -> ImportError {
        let likeliest = failures.into_iter().max_by_key(|&(layout, _)| self.likelihood(layout));
        let is_wide = self.columns.indices.len() > 2;
        match likeliest {
            Some((layout, cause @ ImportError::Shape(_))) if layout.is_listing() => cause,
            Some((layout, ImportError::Shape(_)))
                if self.is_mixed || (is_wide && layout != Layout::Grid) =>
            {
                self.columns.refuse_as_mixed(self.head)
            }
            Some((layout, cause)) if !self.is_mixed || self.has_named_counts() => {
                let mut advice = format!("If these are not {layout}, name the layout with --as");
                if self.columns.indices.len() > 1 && !self.columns.picked {
                    advice += &format!(
                        ", or use --columns to pick from {}",
                        self.columns.describe(self.head)
                    );
                }
                ImportError::NoFit { cause: cause.into(), advice }
            }
            _ => self.columns.refuse_as_mixed(self.head),
        }
    }

    /// Ranks the layouts when none fits, to report the refusal that helps most.
    fn likelihood(&self, layout: Layout) -> u8 {
        let (size, rows) = (self.sides as usize, self.head.rows.len());
        let is_large = rows <= 2 * size && self.share_above(2 * size as u64) > 0.3;
        let like_counts =
            self.has_named_counts() || (is_large && self.columns.indices.len().min(rows) <= 2);
        let like_sums = self.share_above(size as u64) - self.share_above(2 * size as u64) > 0.2;
        match layout {
            Layout::Grid
                if is_large && rows + 1 >= size && self.columns.indices.len() + 1 >= size =>
            {
                6
            }
            Layout::SumCounts if like_counts && rows > size + 1 => 5,
            Layout::FaceCounts if like_counts => 4,
            Layout::Sums if like_sums => 3,
            Layout::Pairs | Layout::Faces => 2,
            Layout::Sums | Layout::FaceCounts | Layout::SumCounts => 1,
            Layout::Grid => 0,
        }
    }

    /// A column named `Count`, or any beside faces or sums that are named and all different. A
    /// lone long column named `Rolled` lists rolls.
    fn has_named_counts(&self) -> bool {
        let is_short_or_labelled =
            self.columns.indices.len() > 1 || self.head.rows.len() < 2 * self.sides as usize;
        let is_first_named =
            matches!(self.columns.roles(self.head).next(), Some(Role::Face | Role::Sum));
        (self.rolls.roles(self.head).any(|role| role == Role::Count) && is_short_or_labelled)
            || (is_first_named && self.starts_with_labels())
    }

    fn starts_with_labels(&self) -> bool {
        [Layout::FaceCounts, Layout::SumCounts]
            .into_iter()
            .any(|layout| doubts::starts_with_labels(self.head, self.columns, layout, self.sides))
    }

    /// Several columns of counts, or a d10's counts from 0 to 9, fit no layout as they stand.
    fn could_be_table(&self) -> bool {
        let first = self.head.numbers(self.columns.indices[0]);
        let is_d10_tally = self.sides == Sides::D10
            && self.columns.indices.len() == 2
            && first.is_some_and(|numbers| numbers.into_iter().eq(0..10));
        is_d10_tally || (self.starts_with_labels() && !self.columns.picked)
    }

    fn refuse_as_table(&self) -> ImportError {
        let zero = if self.sides == Sides::D10 { " (with 10 for the face marked 0)" } else { "" };
        ImportError::Shape(format!(
            "column {} could hold the labels of counts{zero}; pick from {} with --columns, or give --as",
            self.head.label(self.columns.indices[0]),
            self.columns.describe(self.head),
        ))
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

    /// Whether one of two columns could be running numbers as well as a die.
    fn is_numbered(&self) -> bool {
        let as_faces = roll_columns::narrow(self.columns, self.head, Layout::Faces, self.sides);
        as_faces.is_ok_and(|faces| faces.indices.len() < self.rolls.indices.len())
    }

    fn share_above(&self, limit: u64) -> f64 {
        self.numbers.iter().filter(|&&number| number > limit).count() as f64
            / self.numbers.len().max(1) as f64
    }
}
