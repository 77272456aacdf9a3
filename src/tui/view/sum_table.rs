//! The table of sums, with each error marked by how surprising it is.

use ratatui::text::Span;

use super::widgets::Table;
use crate::{
    stats::{Decimal, SumRow, SumTable, grouped, theory::expected_percent_error},
    tui::theme,
};

/// The point and the four decimals that Odds and Diff have while the rolls do not divide evenly.
const FRACTION_WIDTH: u16 = 5;

/// Groups the thousands unless that would not fit. `growing_to` is the most rolls to keep room for.
pub fn table(sums: &SumTable, growing_to: Option<u64>, room: u16) -> Table {
    let mut table = build(sums, true);
    if let Some(rolls) = growing_to {
        let likeliest = rolls / sums.rows()[0].sides as u64;
        let [count, difference] =
            [likeliest, 4 * likeliest.isqrt()].map(|figure| grouped(figure).len() as u16);
        table.reserve(&[
            0,
            count,
            count + FRACTION_WIDTH,
            difference + FRACTION_WIDTH + 1,
            "100.0000*".len() as u16,
        ]);
    }
    if table.width(1) <= room { table } else { build(sums, false) }
}

fn build(sums: &SumTable, with_commas: bool) -> Table {
    let figure =
        |figure: Decimal| if with_commas { format!("{figure:#}") } else { figure.to_string() };
    let row = |row: &SumRow| {
        let (style, mark) = theme::surprise(row.deviations()).unwrap_or((theme::PLAIN, " "));
        let difference = if with_commas {
            format!("{:+#}", row.difference())
        } else {
            format!("{:+}", row.difference())
        };
        vec![
            Span::styled(row.sum.to_string(), theme::STRONG),
            figure(row.rolled.into()).into(),
            figure(row.expected()).into(),
            Span::styled(difference, style),
            Span::styled(format!("{}{mark}", row.percent_error().round(4)), style),
        ]
    };
    let SumRow { sides, rolls, .. } = sums.rows()[0];
    let totals = [
        ("Mean %error", sums.mean_percent_error()),
        ("  in theory", expected_percent_error(sides, rolls.max(1)).into()),
        ("Worst %error", sums.worst_percent_error()),
    ]
    .map(|(label, error)| {
        let blanks = [Span::default(), Span::default(), Span::default()];
        [Span::raw(label)]
            .into_iter()
            .chain(blanks)
            .chain([format!("{} ", error.round(4)).into()])
            .collect()
    });
    let rows = sums.rows().iter().map(row).chain([Vec::new()]).chain(totals);
    Table::new(["Sum", "#Rolled", "Odds", "Diff", "%Error "], rows.collect())
}
