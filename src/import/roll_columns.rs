//! In a file that lists its rolls, tells their columns from running numbers and totals.

use super::{ImportError, Layout, columns::Columns, head::Head, role::Role, row::Row};
use crate::dice::Sides;

/// Narrows the columns to those that list rolls of the layout.
pub(super) fn narrow(
    columns: &Columns,
    head: &Head,
    layout: Layout,
    sides: Sides,
) -> Result<Columns, ImportError> {
    if columns.picked {
        return Ok(columns.clone());
    }
    let role = |index: usize| head.columns[index].role;
    let sums = columns.filter(|index| role(index) == Role::Sum);
    let mut dice = columns.filter(|index| matches!(role(index), Role::Die(_)));
    if layout == Layout::Sums && !sums.indices.is_empty() {
        return Ok(sums);
    }
    if dice.indices.len() >= 2 {
        dice.indices.sort_by_key(|&index| role(index));
        return Ok(dice);
    }

    let mut rolls = without_numbering(columns, head, layout, sides);
    if let Some(total) = total_of_two_dice(&rolls, head) {
        rolls = rolls.filter(|index| (index == total) == (layout == Layout::Sums));
    }
    let first = role(rolls.indices[0]);
    let stands_out =
        |&index: &usize| role(index) != first && (role(index).names_rolls() || first.names_rolls());
    if rolls.indices.iter().any(stands_out) { Err(rolls.refuse_as_mixed(head)) } else { Ok(rolls) }
}

fn without_numbering(columns: &Columns, head: &Head, layout: Layout, sides: Sides) -> Columns {
    let is_numbering = |index: usize| {
        let Some(numbers) = head.numbers(index) else { return false };
        if index == columns.indices[0] && head.rows.iter().all(|row| is_marked_as_label(row, index))
        {
            return true;
        }
        let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
        let counts_up = |[before, after]: &[u64; 2]| *after == before + 1;
        if matches!(head.columns[index].role, Role::Roll | Role::Numbering) && first <= 1 {
            // It may start again with each game.
            return numbers.array_windows().all(|pair| counts_up(pair) || pair[1] == 1);
        }
        // Without such a name it must be too long a streak, or out of range, for rolls.
        let no_rolls = first == 0 || last > 2 * sides as u64 || (first == 1 && last > sides as u64);
        let can_be_spared = layout != Layout::Pairs || columns.indices.len() > 2;
        let least_streak = if columns.indices.len() == 3 { 3 } else { 4 };
        let long_streak = first == 1 && numbers.len() >= least_streak && can_be_spared;
        numbers.len() >= 2 && numbers.array_windows().all(counts_up) && (no_rolls || long_streak)
    };
    let rest = columns.filter(|index| !is_numbering(index));
    if rest.indices.is_empty() { columns.clone() } else { rest }
}

/// The number in `3.`, `3:` or `Game 3`.
fn is_marked_as_label(row: &Row, column: usize) -> bool {
    let follows_word = column > 0
        && matches!(&*row.text(column - 1).to_lowercase(), "game" | "round" | "session" | "day");
    follows_word || row.text(column).ends_with(['.', ':'])
}

/// Among three columns, the one that is the sum of the other two.
fn total_of_two_dice(columns: &Columns, head: &Head) -> Option<usize> {
    let [a, b, c] = columns.indices[..] else { return None };
    let is_total = |indices: &[usize; 3]| {
        let adds_up = |row: &&Row| match indices.map(|index| row.cell(index).small()) {
            [Some(total), Some(first), Some(second)] => total == first + second,
            _ => false,
        };
        let matches = head.rows.iter().filter(adds_up).count();
        let is_named_so =
            indices.map(|index| head.columns[index].role == Role::Sum) == [true, false, false];
        is_named_so || (matches >= 3 && 10 * matches >= 9 * head.rows.len())
    };
    [[c, a, b], [a, b, c]].into_iter().find(is_total).map(|[total, ..]| total)
}
