//! A measured curve over a dotted theoretical one. ratatui's own chart can only space its labels
//! evenly, so the axes are drawn here.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    symbols::Marker,
    widgets::{
        Widget,
        canvas::{self, Canvas, Points},
    },
};

use crate::tui::theme;

pub type Point = (f64, f64);

/// Finite bounds, the lower first, and labelled positions between them.
pub struct Axis {
    pub bounds: [f64; 2],
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// Which of `cells` cells the value falls in. Braille has `dots` dots to a cell.
    fn cell(&self, value: f64, cells: u16, dots: u16, flipped: bool) -> u16 {
        let [low, high] = self.bounds;
        let part = ((value - low) / (high - low)).clamp(0.0, 1.0);
        ((if flipped { 1.0 - part } else { part }) * f64::from(cells * dots - 1)).round() as u16
            / dots
    }

    fn at(&self, part: f64) -> f64 {
        self.bounds[0] + part * (self.bounds[1] - self.bounds[0])
    }

    /// Every tick, every second one, and so on: the first choice whose labels `fit`.
    fn spaced(
        &self,
        fit: impl Fn(&(f64, String), &(f64, String)) -> bool,
        steps: &[usize],
    ) -> Vec<&(f64, String)> {
        let every = |&step: &usize| self.ticks.iter().step_by(step).collect::<Vec<_>>();
        let mut choices = steps.iter().map(every);
        choices.find(|ticks| ticks.array_windows().all(|[a, b]| fit(a, b))).unwrap_or_default()
    }
}

pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub measured: Vec<Point>,
    pub style: Style,
    pub theory: Vec<Point>,
    /// The lower and upper edge of a shaded band at each position; empty for none.
    pub band: Vec<(f64, [f64; 2])>,
}

impl Widget for Plot {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let margin =
            self.y.ticks.iter().map(|(_, label)| label.len() as u16).max().unwrap_or(0) + 1;
        if area.width < margin + 4 || area.height < 4 {
            return;
        }
        let inner = Rect::new(area.x + margin, area.y, area.width - margin, Self::rows(area));
        self.draw_axes(area, inner, buffer);
        self.draw_band(inner, buffer);

        let [low, high] = self.y.bounds;
        let inside = |&(x, y): &Point| (x, y.clamp(low, high));
        let xs = (0..inner.width)
            .map(|column| self.x.at(f64::from(2 * column) / f64::from(2 * inner.width - 1)));
        let dots: Vec<_> =
            xs.filter_map(|x| Some(inside(&(x, interpolate(&self.theory, x)?)))).collect();
        let measured: Vec<_> = self.measured.iter().map(inside).collect();
        let canvas = Canvas::default()
            .marker(Marker::Braille)
            .x_bounds(self.x.bounds)
            .y_bounds(self.y.bounds);
        let colour = self.style.fg.unwrap_or_default();
        let paint = |context: &mut canvas::Context| {
            let color = theme::EXPECTED.fg.unwrap_or_default();
            context.draw(&Points { coords: &dots, color });
            for &[(x1, y1), (x2, y2)] in measured.array_windows() {
                context.draw(&canvas::Line { x1, y1, x2, y2, color: colour });
            }
            // A cell has one colour. Where the curves coincide, they take turns.
            context.draw(&Points {
                coords: &dots.iter().copied().step_by(3).collect::<Vec<_>>(),
                color,
            });
        };
        canvas.paint(paint).render(inner, buffer);
        for position in inner.positions() {
            let cell = &mut buffer[position];
            if cell.symbol() != "░" {
                cell.set_style(theme::PLAIN.not_dim());
            }
        }
        if let Some(&(x, y)) = measured.last() {
            let position = (
                inner.x + self.x.cell(x, inner.width, 2, false),
                inner.y + self.y.cell(y, inner.height, 4, true),
            );
            buffer[position].set_symbol("●").set_style(self.style.not_dim());
        }
    }
}

impl Plot {
    /// The rows above the horizontal axis and its labels.
    pub fn rows(area: Rect) -> u16 {
        area.height.saturating_sub(2)
    }

    fn draw_axes(&self, area: Rect, inner: Rect, buffer: &mut Buffer) {
        let (axis_x, axis_y) = (inner.x - 1, inner.bottom());
        (inner.y..axis_y).for_each(|y| buffer.set_string(axis_x, y, "│", theme::QUIET));
        buffer.set_string(
            axis_x,
            axis_y,
            format!("└{}", "─".repeat(inner.width.into())),
            theme::QUIET,
        );

        let row = |&(value, _): &(f64, String)| inner.y + self.y.cell(value, inner.height, 4, true);
        for tick @ (_, label) in self.y.spaced(|a, b| row(a) != row(b), &[1, 2, 3, 4, 6]) {
            buffer.set_string(axis_x - label.len() as u16, row(tick), label, theme::PLAIN);
            buffer.set_string(axis_x, row(tick), "┤", theme::QUIET);
        }

        let column =
            |&(value, _): &(f64, String)| inner.x + self.x.cell(value, inner.width, 2, false);
        let start = |tick: &(f64, String)| {
            let length = tick.1.len() as u16;
            column(tick)
                .saturating_sub(length / 2)
                .min(area.right().saturating_sub(length))
                .max(area.x)
        };
        for tick in
            self.x.spaced(|a, b| start(a) + (a.1.len() as u16) + 1 < start(b), &[1, 2, 3, 4, 6, 9])
        {
            buffer.set_string(column(tick), axis_y, "┬", theme::QUIET);
            buffer.set_string(start(tick), axis_y + 1, &tick.1, theme::PLAIN);
        }
    }

    fn draw_band(&self, inner: Rect, buffer: &mut Buffer) {
        let centre = |index: u16, cells: u16| (f64::from(index) + 0.5) / f64::from(cells);
        let edges: [Vec<Point>; 2] =
            [0, 1].map(|side| self.band.iter().map(|&(x, edges)| (x, edges[side])).collect());
        for column in 0..inner.width {
            let x = self.x.at(centre(column, inner.width));
            let [Some(low), Some(high)] = edges.each_ref().map(|edge| interpolate(edge, x)) else {
                continue;
            };
            for row in (0..inner.height)
                .filter(|&row| (low..=high).contains(&self.y.at(1.0 - centre(row, inner.height))))
            {
                buffer[(inner.x + column, inner.y + row)].set_symbol("░").set_style(theme::QUIET);
            }
        }
    }
}

/// The height at `x` of the line through the points, which go from left to right.
fn interpolate(points: &[Point], x: f64) -> Option<f64> {
    let &[(x1, y1), (x2, y2)] = points.array_windows().find(|[_, right]| x <= right.0)?;
    Some(y1 + (y2 - y1) * (x - x1) / (x2 - x1))
}
