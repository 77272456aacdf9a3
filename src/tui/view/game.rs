//! The Game tab: the log and the dice, beside the statistics and the record.

use ratatui::{
    layout::{Constraint::*, Layout, Rect},
    text::{Line, Span, Text},
};

use super::{
    dice, record, tags,
    widgets::{Screen, key_lines, legend, panel, percent, wrapped},
};
use crate::{
    dice::{Die, Roll, Tag},
    report::ending,
    stats::{grouped, theory::game_outlasts},
    tui::{state::App, theme},
    wording::counted,
};

pub fn draw(screen: &mut Screen, body: Rect, app: &App) {
    let is_large = body.width >= 120 && body.height >= 30;
    let [left, right] =
        body.layout(&Layout::horizontal([Length(if is_large { 58 } else { 42 }), Fill(1)]));
    let [log_area, dice_area] =
        left.layout(&Layout::vertical([Fill(1), Length(if is_large { 7 } else { 5 })]));
    let [statistics, games] = right.layout(&Layout::vertical([Length(tags::HEIGHT), Fill(1)]));
    log(screen, log_area, app);
    last_roll(screen, dice_area, app);
    tags::draw(screen, statistics, "Statistics", app.games().current.tally());
    record::draw(screen, games, app.games());
}

fn log(screen: &mut Screen, area: Rect, app: &App) {
    let games = app.games();
    let (state, style) = if app.auto.next_roll.is_some() {
        ("auto", theme::GOOD.bold())
    } else {
        ("speed", theme::QUIET)
    };
    let looping = if app.auto.is_looping {
        Span::styled("loop on", theme::GOOD.bold())
    } else {
        Span::styled("loop off", theme::QUIET)
    };
    let pace = Span::styled(
        format!("{state} {}/s", counted(app.auto.rolls_per_second().into(), "roll")),
        style,
    );
    let block = panel(&format!("Rolls of game {}", grouped(games.number))).title_bottom(legend([
        pace,
        Span::styled(" · ", theme::QUIET),
        looping,
    ]));
    let inner = screen.frame(block, area);

    let rolls = games.current.log();
    if rolls.is_empty() {
        let mut lines =
            vec![Line::styled("Roll two dice until snake eyes.", theme::STRONG), Line::default()];
        lines.extend(key_lines(
            [
                ("Space", "roll once"),
                ("a", "roll automatically"),
                ("l", "go on game after game"),
                ("r", "simulate many rolls"),
                ("c", "show the error falling"),
            ],
            5,
        ));
        return screen.put_centered(lines, inner);
    }
    let visible = screen.scroll(area, rolls.len(), inner.height, app.offset());
    let number_width = rolls.len().to_string().len().max(3);
    let lines = visible.map(|index| {
        let number = Span::styled(format!("{:number_width$}  ", index + 1), theme::QUIET);
        Line::from_iter([number].into_iter().chain(announcement(rolls[index])))
    });
    screen.put(Text::from_iter(lines), inner);
}

/// A roll's faces and its tags.
pub fn announcement(roll: Roll) -> impl Iterator<Item = Span<'static>> {
    let (width, [first, second]) = (roll.sides().to_string().len(), roll.faces());
    let tags = roll.tags().map(|tag| Span::styled(format!("  {}", tag.label()), theme::tag(tag)));
    [Span::styled(format!("{first:width$} {second:width$}"), theme::STRONG)].into_iter().chain(tags)
}

fn last_roll(screen: &mut Screen, area: Rect, app: &App) {
    let game = &app.games().current;
    let roll = game.log().last();
    let die_width = Length(dice::width(area.height));
    let [first, second, beside] =
        area.layout(&Layout::horizontal([die_width, die_width, Fill(1)]).spacing(1));
    let style = if game.is_over() { theme::tag(Tag::SnakeEyes) } else { theme::PLAIN };
    for (die, place) in Die::BOTH.into_iter().zip([first, second]) {
        dice::draw(screen, place, app.sides, roll.map(|roll| roll.faces()[die as usize]), style);
    }

    let rolls = game.tally().rolls();
    let (headline, remark) = match roll {
        None => {
            ("Ready to roll".into(), format!("A game takes {} rolls on average", app.sides.pairs()))
        }
        Some(_) if game.is_over() => {
            let shorter = 100.0 * (1.0 - game_outlasts(app.sides, rolls - 1));
            (
                ending(game),
                format!(
                    "{} of games are shorter",
                    percent(shorter.into(), if shorter < 99.0 { 0 } else { 2 })
                ),
            )
        }
        Some(roll) => {
            let longer = 100.0 * game_outlasts(app.sides, rolls);
            let share = percent(longer.into(), if (1.0..99.0).contains(&longer) { 0 } else { 2 });
            (format!("Roll #{rolls}: sum {}", roll.sum()), format!("{share} of games last longer"))
        }
    };
    let lines = [
        wrapped(&headline, beside.width, style.bold()),
        wrapped(&remark, beside.width, theme::PLAIN),
    ]
    .concat();
    let place = beside.centered_vertically(Length(lines.len() as u16));
    screen.put(Text::from(lines), place);
}
