use std::path::Path;

use ratatui::{
    layout::{Constraint::*, Flex, Layout, Rect},
    text::{Line, Span, Text},
    widgets::{Block, BorderType},
};

use super::{
    prompt,
    widgets::{Histogram, Screen, panel, shortened, wrapped},
};
use crate::{
    dice::{Sides, Tally},
    stats::Test,
    tui::{
        state::{Command, Field},
        theme,
    },
};

pub fn draw(screen: &mut Screen, body: Rect, choice: Sides, file: Option<&Path>, field: &Field) {
    let card_height = if body.height >= 34 { 5 } else { 3 };
    let [top, bottom] = body.layout(&Layout::vertical([Length(card_height + 9), Fill(1)]));
    let inner = screen.frame(panel("Choose your dice"), top);
    let rows = Layout::vertical([
        Length(1),
        Length(1),
        Length(1),
        Length(card_height),
        Length(1),
        Length(1),
        Fill(1),
    ]);
    let [_, question, _, cards, _, answer, refusal] = inner.layout(&rows);

    let text = match file {
        Some(path) => format!(
            "How many sides have the dice in {}?",
            shortened(&path.display().to_string(), inner.width - 34)
        ),
        None => "How many sides on your dice?".into(),
    };
    screen.put(Line::styled(text, theme::STRONG).centered(), question);

    let card_row =
        Layout::horizontal([Length(2 * card_height + 3); 6]).flex(Flex::Center).spacing(2);
    for (sides, &card) in Sides::ALL.into_iter().zip(card_row.split(cards).iter()) {
        let (border, border_style, style) = match sides == choice {
            true => (BorderType::Thick, theme::KEY, theme::SELECTED),
            false => (BorderType::Rounded, theme::QUIET, theme::STRONG),
        };
        let face =
            screen.frame(Block::bordered().border_type(border).border_style(border_style), card);
        screen.put(
            Line::from(Span::styled(format!(" d{sides} "), style)).centered(),
            face.centered_vertically(Length(1)),
        );
        screen.on_click(card, Command::PickSides(sides));
    }

    let [label, line] =
        answer.layout(&Layout::horizontal([Length(16), Length(12)]).flex(Flex::Center));
    screen.put("Or type a size:", label);
    prompt::field(screen, line, field);
    if let Some(text) = &field.refusal {
        screen.put(Text::from(wrapped(text, refusal.width, theme::BAD.bold())).centered(), refusal);
    }

    let title =
        format!("The sums of 2d{choice} · snake eyes come once in {} rolls", choice.pairs());
    let odds = Histogram::of(Test::Sums, choice, &Tally::new(choice).sums());
    screen.histogram(panel(&title), bottom, odds.styled(theme::MEASURED));
}
