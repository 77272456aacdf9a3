//! The buffer being drawn, and what drawing finds out about it.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Margin, Position, Rect},
    text::{Line, Text},
    widgets::{Block, Scrollbar, ScrollbarState, StatefulWidget, Widget},
};

use crate::{
    stats::grouped,
    tui::{
        state::{Command, Viewport},
        theme,
    },
};

/// What drawing found out, and input needs to know.
#[derive(Debug, Clone, Default)]
pub struct Geometry {
    pub viewport: Viewport,
    pub cursor: Option<Position>,
    targets: Vec<(Rect, Command)>,
}

impl Geometry {
    pub fn clicked(&self, position: Position) -> Option<Command> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|&(_, command)| command)
    }
}

pub struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    pub geometry: Geometry,
}

impl Screen<'_> {
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    /// Draws left-aligned lines as a block in the middle of the area.
    pub fn put_centered(&mut self, lines: Vec<Line>, area: Rect) {
        let text = Text::from(lines);
        let place = area.centered(Length(text.width() as u16), Length(text.height() as u16));
        self.put(text, place);
    }

    pub fn on_click(&mut self, area: Rect, command: Command) {
        self.geometry.targets.push((area, command));
    }

    /// Draws a frame and returns the area inside it.
    pub fn frame(&mut self, block: Block, area: Rect) -> Rect {
        let inner = block.inner(area);
        self.put(block, area);
        inner
    }

    /// Makes a framed list the thing that scrolls, and returns which of its lines are in sight.
    pub fn scroll(
        &mut self,
        frame: Rect,
        lines: usize,
        height: u16,
        offset: usize,
    ) -> Range<usize> {
        let height = usize::from(height);
        let max_offset = lines.saturating_sub(height);
        let offset = offset.min(max_offset);
        self.geometry.viewport = Viewport { height, max_offset };
        if max_offset > 0 {
            let mut state = ScrollbarState::new(max_offset + 1)
                .viewport_content_length(height)
                .position(offset);
            let bar = Scrollbar::default()
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None)
                .thumb_symbol("┃");
            let style = theme::MEASURED.not_dim();
            bar.style(style).render(frame.inner(Margin::new(0, 1)), self.buffer, &mut state);
        }
        if offset < max_offset {
            let more = format!(" ↓ {} more ", grouped((max_offset - offset) as u64));
            self.buffer.set_string(frame.x + 1, frame.bottom() - 1, more, theme::KEY.not_dim());
        }
        offset..lines.min(offset + height)
    }
}
