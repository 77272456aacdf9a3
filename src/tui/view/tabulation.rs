//! The Tabulation tab: the sums of the selected run, as a histogram and as a table.

use ratatui::{
    layout::{Constraint::*, Layout, Margin, Rect},
    text::{Span, Text},
    widgets::Padding,
};

use super::{
    run_list, sum_table, tags,
    widgets::{Histogram, LEAST_CHART_HEIGHT, Screen, key_lines, legend, panel, wrapped},
};
use crate::{
    dice::{Die, Tally},
    report::fit_in_words,
    stats::{SumTable, Test},
    tui::{state::App, theme},
};

/// The columns that the table's frame and padding take.
const FRAME_WIDTH: u16 = 3;

pub fn draw(screen: &mut Screen, body: Rect, app: &App) {
    let shown = app.selected();
    let tally = shown.run.tally();
    let sums = SumTable::of(tally);
    let mut histogram = Histogram::of(Test::Sums, tally.sides(), &tally.sums());
    let chart_frame = panel(&Histogram::title(Test::Sums, tally.sides()));
    let [list, rest] = body.layout(&Layout::vertical([Length(1), Fill(1)]));
    run_list::draw(screen, list, app);
    if shown.final_rolls() == 0 {
        let [keys, chart] = rest.layout(&Layout::vertical([Length(7), Fill(1)]));
        invitation(screen, keys);
        return screen.histogram(chart_frame, chart, histogram);
    }

    let summary = format!(
        "Mean %error {} · {}",
        sums.mean_percent_error().round_fine(),
        fit_in_words(sums.fit(), tally.sides())
    );
    let summary = wrapped(&summary, body.width - 2, theme::PLAIN);
    let [main, status, fit] =
        rest.layout(&Layout::vertical([Fill(1), Length(1), Length(summary.len() as u16)]));
    run_list::status(screen, status.inner(Margin::new(1, 0)), app);
    screen.put(Text::from(summary), fit.inner(Margin::new(1, 0)));

    let is_growing = shown.simulated.is_none_or(|simulated| simulated.is_running);
    let table = sum_table::table(
        &sums,
        is_growing.then_some(shown.final_rolls()),
        body.width - FRAME_WIDTH,
    );
    let bars = sums.rows().len() as u16;
    let table_height = table.len() as u16 + 3;
    // Side by side if the bars can keep gaps between them. The table gets what they cannot use.
    let pitch = |gap: u16| main.width.saturating_sub(table.width(gap) + FRAME_WIDTH + 1) / bars;
    let pitch = [(3, 4), (2, 3), (1, 2)]
        .into_iter()
        .find(|&(gap, least)| pitch(gap) >= least)
        .map(|(gap, _)| pitch(gap));
    let [chart, mut table_area] = match pitch {
        Some(pitch) => main.layout(&Layout::horizontal([Length(pitch * bars + 1), Fill(1)])),
        None => {
            main.layout(&Layout::vertical([Fill(1), Length(table_height.min(main.height / 2))]))
        }
    };
    let least_details =
        if dice_fit(table_area, tally) { LEAST_CHART_HEIGHT } else { tags::LEAST_HEIGHT };
    if table_area.height >= table_height + least_details {
        let [above, below] = table_area.layout(&Layout::vertical([Length(table_height), Fill(1)]));
        details(screen, below, tally);
        table_area = above;
    }

    for (bar, row) in histogram.0.iter_mut().zip(sums.rows()) {
        bar.style = theme::surprise(row.deviations()).map_or(bar.style, |(style, _)| style);
    }
    screen.histogram(chart_frame, chart, histogram);

    let marks = legend([
        Span::styled("*", theme::WARNING),
        " 2σ off  ".into(),
        Span::styled("!", theme::BAD),
        " 3σ off".into(),
    ]);
    // The column of marks stands in for the right padding.
    let block = panel("Against the exact odds").title_bottom(marks).padding(Padding::left(1));
    let inner = screen.frame(block, table_area);
    let visible =
        screen.scroll(table_area, table.len(), inner.height.saturating_sub(1), app.offset());
    table.render(visible, inner, screen.buffer);
}

/// What else a tall window has room for: the tags, the faces of each die, or both.
fn details(screen: &mut Screen, area: Rect, tally: &Tally) {
    let sides = tally.sides();
    let tags_height = match area.height {
        ..tags::LEAST_HEIGHT => 0,
        height if height >= tags::HEIGHT + LEAST_CHART_HEIGHT && dice_fit(area, tally) => {
            tags::HEIGHT
        }
        height => height,
    };
    let [above, below] = area.layout(&Layout::vertical([Length(tags_height), Fill(1)]));
    tags::draw(screen, above, "Tags", tally);
    for (die, place) in
        Die::BOTH.into_iter().zip(below.layout::<2>(&Layout::horizontal([Fill(1); 2])))
    {
        screen.counts(place, Test::Die(die), sides, &tally.faces(die));
    }
}

/// Whether the faces of both dice have room side by side.
fn dice_fit(area: Rect, tally: &Tally) -> bool {
    area.width / 2 >= tally.sides() as u16 + 2
}

/// Says which key makes some rolls.
pub fn invitation(screen: &mut Screen, area: Rect) {
    let keys = [
        ("r", "simulate any number of rolls, from 36 to 36 billion and more"),
        ("c", "run the classroom ladder, and watch the error fall"),
        ("Space", "roll once in the game; a rolls on by itself"),
    ];

    let inner = screen.frame(panel("No rolls yet"), area);
    screen.put_centered(key_lines(keys, 5), inner);
}
