use ratatui::{
    text::{Line, Span},
    widgets::{Block, BorderType, Padding},
};

use crate::tui::theme;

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
