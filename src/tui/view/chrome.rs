//! What surrounds every screen: the tab bar, the footer and notices.

use ratatui::{
    layout::{Constraint::Length, Margin, Rect},
    text::{Line, Span, Text},
    widgets::Clear,
};

use super::{
    MIN_HEIGHT, MIN_WIDTH,
    widgets::{Screen, wrapped},
};
use crate::tui::{
    keys,
    state::{App, Command, Mode, Notice, Tab},
    theme,
};

/// Help and quit, which the footer keeps however full it is.
const PINNED_HINTS: usize = 2;

pub fn tab_bar(screen: &mut Screen, area: Rect, app: &App) {
    if app.is_first_choice() {
        screen.put(Span::styled(" dice-tui", theme::KEY), area);
        return screen.put(Line::from(format!("seed {} ", app.seed)).right_aligned(), area);
    }
    let mut x = area.x;
    for (number, tab) in (1..).zip(Tab::ALL) {
        let [key, name] =
            if tab == app.tab { [theme::SELECTED; 2] } else { [theme::KEY, theme::PLAIN] };
        let label = Line::from(vec![
            Span::styled(format!(" {number} "), key),
            Span::styled(format!("{} ", tab.title()), name),
        ]);
        let place = Rect { x, width: label.width() as u16, ..area };
        screen.put(label, place);
        if matches!(app.mode(), Mode::Tab(_)) {
            screen.on_click(place, Command::GoTo(tab));
        }
        x = place.right();
    }
    let (sides, origin) = match app.my_dice.sample() {
        Some(sample) if app.tab == Tab::MyDice => {
            (format!("d{}", sample.sides()), " · real rolls".into())
        }
        _ => (format!("2d{}", app.sides), format!(" · seed {}", app.seed)),
    };
    let dice = Line::from(vec![Span::styled(sides, theme::STRONG), origin.into()]);
    let width = (area.right() - x - 1).max(dice.width() as u16);
    screen.put(dice.right_aligned(), Rect { x, width, ..area });
}

pub fn footer(screen: &mut Screen, area: Rect, app: &App) {
    let mut hints: Vec<_> = keys::hints(app).collect();
    let width = |hints: &[&str], gap: usize| {
        hints.iter().map(|hint| hint.chars().count() + gap).sum::<usize>() - gap + 1
    };
    while width(&hints, 2) > usize::from(area.width) {
        hints.remove(hints.len() - PINNED_HINTS - 1);
    }
    let gap = if width(&hints, 3) <= usize::from(area.width) { "   " } else { "  " };
    let spans = hints.iter().flat_map(|hint| {
        let (key, does) = hint.split_at(hint.find(' ').unwrap_or(0));
        [Span::styled(key, theme::KEY), does.into(), gap.into()]
    });
    screen.put(Line::from_iter([" ".into()].into_iter().chain(spans)), area);
}

pub fn notice(screen: &mut Screen, body: Rect, notice: &Notice) {
    let (text, style) = match notice {
        Notice::Info(text) => (text, theme::GOOD),
        Notice::Problem(text) => (text, theme::BAD),
    };
    let lines = wrapped(text, body.width - 2, theme::PLAIN);
    let height = (lines.len() as u16).min(body.height);
    let area = Rect { y: body.bottom() - height, height, ..body };
    screen.put(Clear, area);
    screen.buffer.set_style(area, style.reversed());
    screen.put(Text::from(lines), area.inner(Margin::new(1, 0)));
}

pub fn too_small(screen: &mut Screen, area: Rect) {
    let Rect { width, height, .. } = area;
    let message = format!(
        "The window is too small: {width}×{height}. Make it at least {MIN_WIDTH}×{MIN_HEIGHT}; nothing is lost."
    );
    let lines = wrapped(&message, width, theme::PLAIN);
    let place = area.centered_vertically(Length(lines.len() as u16));
    screen.put(Text::from(lines).centered(), place);
}
