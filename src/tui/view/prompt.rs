//! A question over the current tab, and the text field that the picker and My dice also use.

use ratatui::{
    layout::{Constraint::*, Layout, Position, Rect},
    text::{Span, Text},
    widgets::{Clear, Paragraph},
};

use super::widgets::{Screen, panel, wrapped};
use crate::{
    tui::{
        state::{App, Dialog, Field, Question},
        theme,
    },
    wording::inert,
};

const WIDTH: u16 = 68;

pub fn draw(screen: &mut Screen, body: Rect, dialog: &Dialog, app: &App) {
    let sides = app.sides;
    let (title, question, advice): (_, String, _) = match dialog.question {
        Question::Export(_) => (
            "Export",
            "Save the table as:".into(),
            "A name that ends in .json gives JSON; any other gives CSV.",
        ),
        Question::Open(_) => (
            "Open",
            "Which file of rolls?".into(),
            "Pairs, faces, sums or counts, as CSV or plain text.",
        ),
        Question::NewFile => (
            "New file",
            format!("Keep rolls of 2d{sides} in:"),
            "To go on with an earlier file, press Esc and then o. For another size, press Esc and then d.",
        ),
        Question::Sides { .. } => return,
        Question::Rolls => (
            "Simulate",
            format!("How many rolls of 2d{sides}?"),
            "From 1 to 10^15, such as 36, 36,000, 360M or 36B.",
        ),
    };
    let remark = match &dialog.field.refusal {
        Some(refusal) => wrapped(refusal, WIDTH - 4, theme::BAD),
        None => wrapped(advice, WIDTH - 4, theme::QUIET),
    };
    let area = body.centered(Length(WIDTH), Length(remark.len() as u16 + 6));
    screen.buffer.set_style(body, theme::QUIET.not_bold());
    screen.put(Clear, area);
    let inner = screen.frame(panel(title).border_style(theme::MEASURED), area);
    let [top, _, line, _, bottom] =
        inner.layout(&Layout::vertical([Length(1), Length(1), Length(1), Length(1), Fill(1)]));
    screen.put(question, top);
    field(screen, line, &dialog.field);
    screen.put(Text::from(remark), bottom);
}

/// Draws a field on one line, and puts the cursor in it.
pub fn field(screen: &mut Screen, line: Rect, field: &Field) {
    let [arrow, text_area] = line.layout(&Layout::horizontal([Length(2), Fill(1)]));
    screen.put(Span::styled("›", theme::KEY), arrow);
    let last_column = text_area.width.saturating_sub(1);
    let scroll = field.input.visual_scroll(last_column.into());
    let style = if field.is_selected { theme::PLAIN.reversed() } else { theme::STRONG };
    screen.put(
        Paragraph::new(Span::styled(inert(field.input.value()), style)).scroll((0, scroll as u16)),
        text_area,
    );
    let cursor = (field.input.visual_cursor().saturating_sub(scroll) as u16).min(last_column);
    screen.geometry.cursor = Some(Position::new(text_area.x + cursor, text_area.y));
}
