//! A choice of columns, and how messages name it.

use super::{ImportError, Layout, cell::Cell, head::Head, role::Role, row::Row};
use crate::wording::{listed, quoted};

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
    pub fn filled<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = Cell> + 'a {
        self.indices.iter().map(|&index| row.cell(index)).filter(|&cell| cell != Cell::Empty)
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
            !column.is_empty() && column.role != Role::Sides && !self.indices.contains(index)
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

    pub fn filter(&self, keep: impl Fn(usize) -> bool) -> Self {
        Self {
            indices: self.indices.iter().copied().filter(|&index| keep(index)).collect(),
            ..*self
        }
    }

    /// Refuses the file because these columns do not all hold the same kind of rolls.
    pub fn refuse_as_mixed(&self, head: &Head) -> ImportError {
        let columns = self.describe(head);
        ImportError::Shape(format!("cannot tell which of {columns} to read; pick with --columns"))
    }
}
