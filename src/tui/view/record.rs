//! The record over games, with a chart of their lengths where there is room.

use ratatui::{
    layout::{Constraint::*, Layout, Rect},
    text::Span,
};

use super::widgets::{Bar, Histogram, LEAST_CHART_HEIGHT, Screen, Table, panel, percent};
use crate::{
    dice::{Sides, Tag},
    stats::{Ratio, Share, grouped, theory::game_outlasts},
    tui::{
        state::{Games, Record},
        theme,
    },
};

const TABLE_HEIGHT: u16 = 7;

pub fn draw(screen: &mut Screen, area: Rect, games: &Games) {
    let (record, pooled) = (&games.record, games.pooled.tally());
    let sides = pooled.sides();
    let chart_height = Some(area.height.saturating_sub(TABLE_HEIGHT))
        .filter(|&height| height >= LEAST_CHART_HEIGHT);
    let [top, bottom] =
        area.layout(&Layout::vertical([Fill(1), Length(chart_height.unwrap_or(0))]));

    let row = |label: &'static str, count: u64, value: String, expected: String| {
        let value = if count == 0 { Span::styled("–", theme::QUIET) } else { value.into() };
        vec![label.into(), value, Span::styled(expected, theme::QUIET)]
    };
    let [seen, odds] = [Share::of(Tag::SnakeEyes, pooled), Share::exact(Tag::SnakeEyes, sides)]
        .map(|share| percent(share.percent(), 2));
    let mean = Ratio::new(record.rolls, record.games).round(2);
    let rows = vec![
        row("Mean length", record.games, mean.to_string(), sides.pairs().to_string()),
        row("Snake eyes", pooled.rolls(), seen, odds),
        row("Shortest", record.games, grouped(record.shortest), String::new()),
        row("Longest", record.games, grouped(record.longest), String::new()),
    ];
    let table = Table::new(["", "All games", "Odds"], rows).with_labels();
    let inner = screen.frame(panel(&format!("Games finished: {}", grouped(record.games))), top);
    table.render(0..table.len(), inner, screen.buffer);

    if chart_height.is_some() {
        screen.histogram(
            panel("Games by length, up to so many rolls"),
            bottom,
            lengths(record, sides),
        );
    }
}

fn lengths(record: &Record, sides: Sides) -> Histogram {
    let bar = |(bin, &games): (usize, &u64)| {
        let (from, to) = (bin as u64 * record.bin_width, (bin as u64 + 1) * record.bin_width);
        let (label, beyond) = match bin + 1 == record.bins.len() {
            true => ("more".into(), 0.0),
            false => (to.to_string(), game_outlasts(sides, to)),
        };
        Bar::new(label, games, record.games, game_outlasts(sides, from) - beyond)
    };
    Histogram(record.bins.iter().enumerate().map(bar).collect())
}
