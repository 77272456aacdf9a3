//! Bars with their expected heights marked. All bars always fit: ratatui's own chart drops some.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{Block, Padding, Widget},
};

use super::{Screen, legend, panel};
use crate::{dice::Sides, stats::Test, tui::theme};

/// A framed histogram that is lower than this is not worth its room.
pub const LEAST_CHART_HEIGHT: u16 = 7;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A line at the bottom, in the middle or at the top of its cell, by the eighths below it.
const MARKS: [&str; 8] = ["▁", "▁", "━", "━", "━", "━", "▔", "▔"];

pub struct Bar {
    label: String,
    height: f64,
    expected: Option<f64>,
    pub style: Style,
}

impl Bar {
    /// A count out of a total. While the total is zero, the bar shows the chance instead.
    pub fn new(label: String, count: u64, total: u64, chance: f64) -> Self {
        match total {
            0 => Self { label, height: chance, expected: None, style: theme::QUIET },
            _ => Self {
                label,
                height: count as f64,
                expected: Some(total as f64 * chance),
                style: theme::MEASURED,
            },
        }
    }
}

/// Needs a column for each bar, and takes its last row for the labels.
pub struct Histogram(pub Vec<Bar>);

impl Histogram {
    /// Counts of faces or sums against fair dice.
    pub fn of(test: Test, sides: Sides, counts: &[u64]) -> Self {
        let rolls: u64 = counts.iter().sum();
        let bar = |(cell, (&count, ways)): (usize, (&u64, u64))| {
            Bar::new(test.cell_label(sides, cell), count, rolls, ways as f64 / sides.pairs() as f64)
        };
        Self(counts.iter().zip(test.ways(sides)).enumerate().map(bar).collect())
    }

    pub fn title(test: Test, sides: Sides) -> String {
        match test {
            Test::Die(die) => format!("Die {}", die.number()),
            Test::Faces => format!("Faces of a d{sides}"),
            Test::Sums | Test::Pairs => format!("Sums of 2d{sides}"),
        }
    }

    pub fn styled(mut self, style: Style) -> Self {
        self.0.iter_mut().for_each(|bar| bar.style = style);
        self
    }

    fn legend(&self) -> Line<'static> {
        match self.0[0].expected {
            Some(_) => legend([
                Span::styled("█", theme::MEASURED),
                " rolled  ".into(),
                Span::styled("━", theme::EXPECTED),
                " expected".into(),
            ]),
            None => legend([Span::styled("█", self.0[0].style), " exact odds".into()]),
        }
    }
}

impl Screen<'_> {
    /// Draws counts of faces or sums as a framed histogram.
    pub fn counts(&mut self, area: Rect, test: Test, sides: Sides, counts: &[u64]) {
        self.histogram(
            panel(&Histogram::title(test, sides)),
            area,
            Histogram::of(test, sides, counts),
        );
    }

    /// Draws a framed histogram, with its legend if there is room.
    pub fn histogram(&mut self, block: Block, area: Rect, histogram: Histogram) {
        let legend = histogram.legend();
        let block = if legend.width() + 2 <= area.width.into() {
            block.title_bottom(legend)
        } else {
            block
        };
        let inner = self.frame(block.padding(Padding::ZERO), area);
        self.put(histogram, inner);
    }
}

impl Widget for Histogram {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let count = self.0.len() as u16;
        if area.height < 2 || area.width < count {
            return;
        }
        let rows = area.height - 1;
        // The last bar needs no gap after it.
        let pitch = (area.width + 1) / count;
        let gap = pitch.min(2) - 1 + u16::from(pitch >= 6);
        let wing = gap.min(1);
        let left = area.x + area.width.saturating_sub(pitch * count - gap) / 2;
        let tallest = self
            .0
            .iter()
            .map(|bar| bar.height.max(bar.expected.unwrap_or(0.0)))
            .fold(f64::MIN_POSITIVE, f64::max);
        let eighths = |height: f64| {
            (height / tallest * f64::from(rows) * 8.0).round().max(height.min(1.0).ceil()) as u16
        };
        let label_width = self.0.iter().map(|bar| bar.label.len() as u16).max().unwrap_or(0);
        let label_step = (label_width + 1).div_ceil(pitch);

        for (index, bar) in (0..).zip(&self.0) {
            let (x, width) = (left + index * pitch, pitch - gap);
            let y = |row: u16| area.y + rows - 1 - row;
            let fill = |row: u16| eighths(bar.height).saturating_sub(8 * row).min(8);
            for row in (0..rows).filter(|&row| fill(row) > 0) {
                buffer.set_string(
                    x,
                    y(row),
                    EIGHTHS[usize::from(fill(row))].repeat(width.into()),
                    bar.style,
                );
            }
            if let Some(expected) = bar.expected {
                let level = eighths(expected).saturating_sub(1);
                let (row, mark) = (level / 8, MARKS[usize::from(level % 8)]);
                for column in (x.saturating_sub(wing).max(area.x)..x + width + wing)
                    .take_while(|&x| x < area.right())
                {
                    let cell = &mut buffer[(column, y(row))];
                    match fill(row) {
                        _ if !(x..x + width).contains(&column) => {
                            cell.set_symbol(mark).set_style(theme::EXPECTED)
                        }
                        // One cell cannot show both the bar's top and the mark: the wings do.
                        1..=8 if wing > 0 && fill(row + 1) == 0 => cell,
                        5..=8 => cell.set_symbol(mark).set_style(bar.style.reversed()),
                        _ => cell.set_symbol(mark).set_style(theme::EXPECTED),
                    };
                }
            }
            if index % label_step == 0 {
                let length = bar.label.len() as u16;
                let start = (x + width.div_ceil(2)).saturating_sub(length.div_ceil(2));
                let start = start.min(area.right().saturating_sub(length)).max(area.x);
                buffer.set_string(start, area.y + rows, &bar.label, theme::PLAIN);
            }
        }
    }
}
