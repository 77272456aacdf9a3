//! Columns of figures. ratatui's own table would cut a figure that does not fit.

use std::ops::Range;

use ratatui::{buffer::Buffer, layout::Rect, text::Span};

use crate::tui::theme;

const MAX_GAP: u16 = 22;

pub struct Table {
    headings: Vec<&'static str>,
    rows: Vec<Vec<Span<'static>>>,
    widths: Vec<u16>,
    has_labels: bool,
}

impl Table {
    /// Right-aligned columns, each as wide as its widest cell. A cell before an empty one may
    /// spill into it.
    pub fn new(headings: impl Into<Vec<&'static str>>, rows: Vec<Vec<Span<'static>>>) -> Self {
        let headings = headings.into();
        let width = |(column, heading): (usize, &&str)| {
            let spills = |row: &&Vec<Span>| {
                column == 0 && row.get(1).is_some_and(|next| next.content.is_empty())
            };
            let cells = rows.iter().filter(|row| !spills(row)).filter_map(|row| row.get(column));
            cells.map(Span::width).fold(heading.len(), usize::max) as u16
        };
        Self {
            widths: headings.iter().enumerate().map(width).collect(),
            headings,
            rows,
            has_labels: false,
        }
    }

    /// Aligns the first column to the left.
    pub fn with_labels(self) -> Self {
        Self { has_labels: true, ..self }
    }

    /// Keeps room for figures that are still to come, so that the columns stand still.
    pub fn reserve(&mut self, widths: &[u16]) {
        self.widths.iter_mut().zip(widths).for_each(|(width, &least)| *width = least.max(*width));
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self, gap: u16) -> u16 {
        self.widths.iter().sum::<u16>() + gap * (self.widths.len() as u16 - 1)
    }

    /// Draws the headings and some of the rows, spread over the area's width.
    pub fn render(&self, rows: Range<usize>, area: Rect, buffer: &mut Buffer) {
        let gaps = self.widths.len() as u16 - 1;
        let spare = area.width.saturating_sub(self.width(0)).min(gaps * MAX_GAP);
        let headings =
            self.headings.iter().map(|&heading| Span::styled(heading, theme::QUIET)).collect();
        for (line, row) in area.rows().zip([&headings].into_iter().chain(&self.rows[rows])) {
            let mut filled = 0;
            for (column, (cell, width)) in (0..).zip(row.iter().zip(&self.widths)) {
                filled += width;
                let end = filled + spare * column / gaps;
                let start = if column == 0 && self.has_labels {
                    0
                } else {
                    end.saturating_sub(cell.width() as u16)
                };
                buffer.set_span(line.x + start, line.y, cell, line.width.saturating_sub(start));
            }
        }
    }
}
