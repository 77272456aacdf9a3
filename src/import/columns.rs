//! Which columns hold the rolls.

use super::{ImportError, Layout, cell::Cell, head::Head, role::Role, row::Row};
use crate::{
    dice::Sides,
    wording::{listed, quoted},
};

/// Messages name at most this many columns.
const MOST_LISTED: usize = 8;

#[derive(Debug, Clone)]
pub(super) struct Columns {
    pub indices: Vec<usize>,
    /// The user picked these, so all of them count and no other does.
    pub picked: bool,
}

impl Columns {
    /// The columns that the user picked, or else all that could hold rolls or counts.
    pub fn choose(head: &Head, picks: &[String]) -> Result<Self, ImportError> {
        if head.rows.is_empty() {
            return Err(ImportError::NoRolls);
        }
        if !picks.is_empty() {
            return Self::pick(head, picks);
        }
        refuse_labelled_rolls(head)?;
        let could_hold_rolls = |&index: &usize| {
            let column = &head.columns[index];
            match column.role {
                Role::Sides | Role::Label => false,
                Role::Die(_) | Role::Count => true,
                role => column.is_numeric() || (role.names_rolls() && column.numbers > 0),
            }
        };
        let indices: Vec<_> = (0..head.columns.len()).filter(could_hold_rolls).collect();
        if indices.is_empty() {
            Err(ImportError::NoRolls)
        } else {
            Ok(Self { indices, picked: false })
        }
    }

    fn pick(head: &Head, picks: &[String]) -> Result<Self, ImportError> {
        let all = Self { indices: (0..head.columns.len()).collect(), picked: false };
        let refuse =
            |problem| ImportError::Shape(format!("{problem}; the file has {}", all.describe(head)));
        let mut indices = Vec::new();
        for pick in picks.iter().map(|pick| pick.trim()) {
            let named =
                all.filter(|index| head.columns[index].name.to_lowercase() == pick.to_lowercase());
            let numbered =
                pick.parse().ok().filter(|number| (1..=head.columns.len()).contains(number));
            let index = match (&named.indices[..], numbered) {
                (_, Some(number)) => number - 1,
                (&[index], _) => index,
                ([], _) => return Err(refuse(format!("there is no column {}", quoted(pick)))),
                _ => return Err(refuse(format!("several columns are named {}", quoted(pick)))),
            };
            if indices.contains(&index) {
                return Err(refuse(format!("column {} is picked twice", quoted(pick))));
            }
            indices.push(index);
        }
        Ok(Self { indices, picked: true })
    }

    /// Narrows the columns to those that list rolls of the layout.
    pub fn listing_rolls(
        &self,
        head: &Head,
        layout: Layout,
        sides: Sides,
    ) -> Result<Self, ImportError> {
        if self.picked {
            return Ok(self.clone());
        }
        let role = |index: usize| head.columns[index].role;
        let sums = self.filter(|index| role(index) == Role::Sum);
        let mut dice = self.filter(|index| matches!(role(index), Role::Die(_)));
        if layout == Layout::Sums && !sums.indices.is_empty() {
            return Ok(sums);
        }
        if dice.indices.len() >= 2 {
            dice.indices
                .sort_by_key(|&index| if let Role::Die(number) = role(index) { number } else { 0 });
            return Ok(dice);
        }

        let mut rolls = self.without_numbering(head, sides);
        if let Some(total) = rolls.total_of_two_dice(head) {
            rolls = rolls.filter(|index| (index == total) == (layout == Layout::Sums));
        }
        let first_role = role(rolls.indices[0]);
        let stands_out = |&index: &usize| {
            role(index) != first_role && (role(index).names_rolls() || first_role.names_rolls())
        };
        if rolls.indices.iter().any(stands_out) {
            let problem = format!(
                "several could hold the rolls: {}; pick with --columns",
                rolls.describe(head)
            );
            return Err(ImportError::Shape(problem));
        }
        Ok(rolls)
    }

    /// Narrows the columns to the counts and, before them, their labels.
    pub fn holding_counts(&self, head: &Head, layout: Layout) -> Self {
        if self.picked || layout == Layout::Grid {
            return self.clone();
        }
        let with = |wanted: fn(Role) -> bool| {
            self.filter(|index| wanted(head.columns[index].role)).indices
        };
        match (&with(Role::names_rolls)[..], &with(|role| role == Role::Count)[..]) {
            (&[label], &[count]) => Self { indices: vec![label, count], picked: false },
            _ => self.clone(),
        }
    }

    pub fn roles<'a>(&'a self, head: &'a Head) -> impl Iterator<Item = Role> + 'a {
        self.indices.iter().map(|&index| head.columns[index].role)
    }

    /// A row's cells in these columns, less the empty ones.
    pub fn filled<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = (usize, Cell)> + 'a {
        self.indices
            .iter()
            .map(|&index| (index, row.cell(index)))
            .filter(|&(_, cell)| cell != Cell::Empty)
    }

    /// Such as `columns 1 "red" and 2 "white"`.
    pub fn describe(&self, head: &Head) -> String {
        let mut labels: Vec<_> =
            self.indices.iter().take(MOST_LISTED).map(|&index| head.label(index)).collect();
        if self.indices.len() > MOST_LISTED {
            labels.push("more".into());
        }
        format!("column{} {}", if labels.len() == 1 { "" } else { "s" }, listed(labels, "and"))
    }

    /// Says which columns were used, if there is any doubt, and which were not.
    pub fn notes(&self, head: &Head) -> Vec<String> {
        let is_unused = |index: &usize| {
            let column = &head.columns[*index];
            column.numbers + column.texts > 0
                && column.role != Role::Sides
                && !self.indices.contains(index)
        };
        let unused =
            Self { indices: (0..head.columns.len()).filter(is_unused).collect(), picked: false };
        let mut notes = Vec::new();
        if head.has_header || !unused.indices.is_empty() {
            notes.push(format!("used {}", self.describe(head)));
        }
        if !unused.indices.is_empty() {
            notes.push(format!("passed over {}", unused.describe(head)));
        }
        notes
    }

    fn filter(&self, keep: impl Fn(usize) -> bool) -> Self {
        Self {
            indices: self.indices.iter().copied().filter(|&index| keep(index)).collect(),
            ..*self
        }
    }

    fn without_numbering(&self, head: &Head, sides: Sides) -> Self {
        let is_numbering = |index: usize| {
            let numbers: Option<Vec<_>> =
                head.rows.iter().map(|row| row.cell(index).small()).collect();
            let Some(numbers @ [first, ..]) = numbers.as_deref() else { return false };
            let counts_up = |[before, after]: &[u64; 2]| *after == before + 1;
            if matches!(head.columns[index].role, Role::Roll | Role::Numbering) && *first <= 1 {
                // It may start again with each game.
                return numbers.array_windows().all(|pair| counts_up(pair) || pair[1] == 1);
            }
            // Without such a name it must be too long a streak, or too high, for rolls.
            let last = numbers[numbers.len() - 1];
            let no_rolls =
                *first == 0 || last > 2 * sides as u64 || (*first == 1 && last > sides as u64);
            let long_streak = *first <= 1 && numbers.len() >= 4 && self.indices.len() >= 3;
            numbers.len() >= 2
                && numbers.array_windows().all(counts_up)
                && (no_rolls || long_streak)
        };
        let rest = self.filter(|index| !is_numbering(index));
        if rest.indices.is_empty() { self.clone() } else { rest }
    }

    /// Among three columns, the one that is the sum of the other two.
    fn total_of_two_dice(&self, head: &Head) -> Option<usize> {
        let [a, b, c] = self.indices[..] else { return None };
        let is_total = |&[total, first, second]: &[usize; 3]| {
            let adds_up =
                |row: &Row| match [total, first, second].map(|index| row.cell(index).small()) {
                    [Some(total), Some(first), Some(second)] => total == first + second,
                    _ => false,
                };
            let [is_sum, other_sums @ ..] =
                [total, first, second].map(|index| head.columns[index].role == Role::Sum);
            let matches = head.rows.iter().filter(|row| adds_up(row)).count();
            (is_sum && other_sums == [false; 2])
                || (matches >= 3 && 10 * matches >= 9 * head.rows.len())
        };
        [[c, a, b], [a, b, c]].into_iter().find(is_total).map(|[total, ..]| total)
    }
}

/// In `Monday: 3, 4, 5` the first roll would be passed over with its label.
fn refuse_labelled_rolls(head: &Head) -> Result<(), ImportError> {
    let hides_roll = |row: &&Row| {
        row.text(0)
            .rsplit_once(": ")
            .is_some_and(|(_, end)| Cell::parse(end.as_bytes()).is_number())
    };
    match head.rows.iter().find(hides_roll) {
        Some(row) if !head.has_header => {
            Err(row.refuse(0, "a label and a number; put a separator between them"))
        }
        _ => Ok(()),
    }
}
