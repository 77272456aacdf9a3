//! Each tag's count and share, and each die's average, beside the exact odds.

use ratatui::{layout::Rect, text::Span};

use super::widgets::{Screen, Table, legend, panel, percent};
use crate::{
    dice::{Die, Tag, Tally},
    stats::{Share, average, grouped},
    tui::theme,
};

/// Ten tags, two averages, the headings and the frame.
pub const HEIGHT: u16 = 15;

/// The same without the averages.
pub const LEAST_HEIGHT: u16 = HEIGHT - 2;

const LEAST_BAR_WIDTH: u16 = 12;

/// The share that fills a bar: above the half that the likeliest tag has.
const FULL_BAR_PERCENT: f64 = 62.5;

pub fn draw(screen: &mut Screen, area: Rect, title: &str, tally: &Tally) {
    if area.is_empty() {
        return;
    }
    let exact = Tally::exact(tally.sides());
    let room = area.width.saturating_sub(4);
    // The counts of a huge run are left out, rather than cut.
    let table = Some(table(tally, &exact, true))
        .filter(|table| table.width(1) <= room)
        .unwrap_or_else(|| table(tally, &exact, false));
    let bar_width = room.saturating_sub(table.width(3) + 3);
    let has_bars = bar_width >= LEAST_BAR_WIDTH;

    let mut block = panel(title);
    if has_bars {
        block = block.title_bottom(legend([
            "━ share  ".into(),
            Span::styled("┃", theme::EXPECTED),
            " odds".into(),
        ]));
    }
    let inner = screen.frame(block, area);
    let rows = if area.height >= HEIGHT { table.len() } else { Tag::ALL.len() };
    table.render(
        0..rows,
        Rect { width: if has_bars { table.width(3) } else { room }, ..inner },
        screen.buffer,
    );
    if !has_bars {
        return;
    }
    let start = inner.right() - bar_width;
    let length = |share: Share| {
        (share.percent().to_f64() / FULL_BAR_PERCENT * f64::from(bar_width))
            .ceil()
            .min(bar_width.into()) as u16
    };
    for (tag, line) in Tag::ALL.into_iter().zip(inner.rows().skip(1)) {
        let (share, odds) = (length(Share::of(tag, tally)), length(Share::of(tag, &exact)));
        screen.buffer.set_string(start, line.y, "━".repeat(share.into()), theme::tag(tag));
        screen.buffer.set_string(
            start + odds - 1,
            line.y,
            if share >= odds { "╋" } else { "┃" },
            theme::EXPECTED,
        );
    }
}

fn table(tally: &Tally, exact: &Tally, with_counts: bool) -> Table {
    let measured = |text: String| {
        if tally.rolls() == 0 { Span::styled("–", theme::QUIET) } else { text.into() }
    };
    let tag_row = |tag: Tag| {
        let share = Share::of(tag, tally);
        let odds = Span::styled(percent(Share::of(tag, exact).percent(), 2), theme::QUIET);
        let count = if with_counts { grouped(share.hits) } else { " ".into() };
        vec![
            Span::styled(tag.label(), theme::tag(tag)),
            count.into(),
            measured(percent(share.percent(), 2)),
            odds,
        ]
    };
    let average_row = |die: Die| {
        let [mean, expected] =
            [tally, exact].map(|tally| format!("{} ", average(die, tally).round(2)));
        vec![
            format!("Average die #{}", die.number()).into(),
            "".into(),
            measured(mean),
            Span::styled(expected, theme::QUIET),
        ]
    };
    let rows = Tag::ALL.map(tag_row).into_iter().chain(Die::BOTH.map(average_row)).collect();
    let mut table =
        Table::new(["Tag", if with_counts { "Count" } else { "" }, "Share", "Odds"], rows)
            .with_labels();
    table.reserve(&[0, 4, "100.00%".len() as u16]);
    table
}
