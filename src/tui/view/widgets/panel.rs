use std::ops::Range;

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding, Scrollbar, ScrollbarState, StatefulWidget},
};

use crate::tui::{state::Viewport, theme, view::Screen};

/// A rounded frame with a title.
pub fn panel(title: &str) -> Block<'static> {
    let title = Span::styled(format!(" {title} "), theme::STRONG.not_dim());
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::QUIET)
        .padding(Padding::horizontal(1))
        .title(title)
}

/// Text for a frame's edge, which would otherwise take on the frame's style.
pub fn legend<'a>(spans: impl IntoIterator<Item = Span<'a>>) -> Line<'a> {
    let spans = [" ".into()].into_iter().chain(spans).chain([" ".into()]);
    Line::from_iter(spans).style(theme::PLAIN.not_dim()).right_aligned()
}

impl Screen<'_> {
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
                .begin_symbol(Some("↑"))
                .end_symbol(Some("↓"))
                .track_symbol(None)
                .thumb_symbol("┃");
            let style = theme::MEASURED.not_dim();
            bar.style(style).render(frame.inner(Margin::new(0, 1)), self.buffer, &mut state);
        }
        offset..lines.min(offset + height)
    }
}
