//! Files that a layout would fit, but that would be misread by it.

use super::{
    ImportError, Layout,
    cell::{Cell, die_size},
    columns::Columns,
    head::Head,
    role::Role,
};
use crate::dice::Sides;

/// Real rolls look like labels by chance less often than this.
const UNLIKELY: f64 = 0.002;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

fn is_month(word: &str) -> bool {
    let word = word.trim_end_matches(['.', ',']).to_lowercase();
    word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(&word))
}

/// In `Monday: 3, 4, 5` the first roll would be passed over with its label, and in
/// `March 2 3 4` the day would be taken for a roll.
pub(super) fn refuse_run_in_labels(head: &Head) -> Result<(), ImportError> {
    let first_label = head.columns.iter().position(|column| column.texts > column.numbers);
    let (Some(column @ 0..=1), false) = (first_label, head.has_header) else { return Ok(()) };
    for row in &head.rows {
        let text = row.text(column);
        if head.is_space_separated && is_month(&text) {
            return Err(row.refuse(
                column,
                "part of a date whose day could be a roll; pick the rolls with --columns",
            ));
        }
        if let (0, Some((label, end))) = (column, text.rsplit_once(' '))
            && Cell::parse(end.as_bytes()).small().is_some_and(|number| number < 1000)
            && !is_month(label)
            && (label.ends_with(':')
                || !matches!(Role::of(label), Role::Label | Role::Roll | Role::Numbering))
        {
            return Err(row.refuse(0, "a label and a number; put a separator between them, or pick the rolls with --columns"));
        }
    }
    Ok(())
}

/// A column named `d6` holds no rolls of a d20.
pub(super) fn refuse_other_dice(
    head: &Head,
    columns: &Columns,
    sides: Sides,
) -> Result<(), ImportError> {
    let names_other_die =
        |index: usize| die_size(&head.columns[index].name).is_some_and(|size| size != sides as u64);
    let others = columns.filter(names_other_die);
    // `d1,d2,d3,d4` numbers the dice.
    if others.indices.is_empty() || columns.picked || head.column_with(Role::Die(3)).is_some() {
        return Ok(());
    }
    let problem =
        format!("the name of {} is that of another die than a d{sides}", others.describe(head));
    Err(ImportError::Shape(format!("{problem}; check --sides, or pick with --columns")))
}

/// In a list with one roll to a line, a second number is a note or a typo, not another roll.
pub(super) fn refuse_stray_numbers(head: &Head, columns: &Columns) -> Result<(), ImportError> {
    let [main, ref others @ ..] = columns.indices[..] else { return Ok(()) };
    let is_stray = |&index: &usize| {
        head.columns[index].name.is_empty()
            && 4 * head.columns[index].numbers <= head.columns[main].numbers
    };
    if columns.picked || !others.iter().all(is_stray) {
        return Ok(());
    }
    let mut cells =
        head.rows.iter().flat_map(|row| others.iter().map(move |&column| (row, column)));
    match cells.find(|(row, column)| row.cell(*column).is_number()) {
        Some((row, column)) => Err(row.refuse(
            column,
            "a second number, where the other lines have one; if it is a roll too, give --as",
        )),
        None => Ok(()),
    }
}

/// Counts without labels are taken in order, which would be wrong beside `sixes, fives, …`.
pub(super) fn refuse_counts_in_unknown_order(
    head: &Head,
    columns: &Columns,
) -> Result<(), ImportError> {
    let words = head.columns.iter().position(|column| {
        column.texts == head.rows.len() && !matches!(column.role, Role::Label | Role::Sides)
    });
    match (words, &columns.indices[..]) {
        (Some(column), &[numbers]) if !columns.picked => {
            let advice = format!(
                "or give --columns {} if that column holds the counts in order",
                numbers + 1
            );
            Err(head.rows[0].refuse(
                column,
                &format!("not a number; write each label and count as a number, {advice}"),
            ))
        }
        _ => Ok(()),
    }
}

/// `4153463225` is ten rolls typed without spaces, not a count.
pub(super) fn refuse_run_together_faces(
    head: &Head,
    columns: &Columns,
    sides: Sides,
) -> Result<(), ImportError> {
    let spells_faces = |cell: Cell| {
        let digits = cell.small().unwrap_or(0).to_string();
        digits.len() >= 4 && digits.bytes().all(|digit| sides.faces().contains(&(digit - b'0')))
    };
    if sides <= Sides::D8 && head.rows.iter().all(|row| columns.filled(row).all(spells_faces)) {
        return Err(head.rows[0].refuse(
            columns.indices[0],
            "like faces run together; put spaces between them, or give --as for counts",
        ));
    }
    Ok(())
}

/// Whether the first column reads like the labels of a table of counts: faces or sums that are
/// all different, and too many or too orderly for that to be chance.
pub(super) fn starts_with_labels(
    head: &Head,
    columns: &Columns,
    layout: Layout,
    sides: Sides,
) -> bool {
    let [first, second, ..] = columns.indices[..] else { return false };
    let (Some(labels), outcomes) = (head.numbers(first), layout.outcomes(sides)) else {
        return false;
    };
    let is_outcome =
        |&label: &u64| u8::try_from(label).is_ok_and(|label| outcomes.contains(&label));
    if !labels
        .iter()
        .enumerate()
        .all(|(index, label)| is_outcome(label) && !labels[..index].contains(label))
    {
        return false;
    }
    let [role, next_role] = [first, second].map(|index| head.columns[index].role);
    let is_named_so = role == if layout.is_of_sums() { Role::Sum } else { Role::Face };
    if is_named_so && next_role != role && (role == Role::Face || columns.indices.len() == 2) {
        return labels.len() >= 3;
    }
    let is_numbering = labels.iter().copied().eq(1..=labels.len() as u64);
    if is_numbering
        && (labels.len() < outcomes.len() || matches!(role, Role::Roll | Role::Numbering))
    {
        return false;
    }
    let all_differ: f64 =
        (0..labels.len()).map(|taken| 1.0 - taken as f64 / outcomes.len() as f64).product();
    let orders: f64 = (1..=labels.len()).map(|count| count as f64).product();
    let is_sorted = labels.is_sorted() || labels.iter().rev().is_sorted();
    (if is_sorted { all_differ * 2.0 / orders } else { all_differ }) < UNLIKELY
}
