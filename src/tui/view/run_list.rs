//! The row of runs to choose from, and the progress or the origin of the chosen one.

use std::time::Duration;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
    widgets::LineGauge,
};

use super::widgets::{Screen, percent, shortened};
use crate::{
    stats::{Ratio, Share, grouped},
    tui::{
        state::{App, Command, Shown, Source},
        theme,
    },
    wording::counted,
};

/// A shorter run is too quick to time.
const LEAST_TIMED: Duration = Duration::from_millis(5);

pub fn draw(screen: &mut Screen, area: Rect, app: &App) {
    let sources: Vec<_> = app.sources().collect();
    let selected = sources.iter().position(|&source| source == app.selected().source).unwrap_or(0);
    let label = |index: usize| format!(" {} ", name(app.shown(sources[index]), app));
    let width = |index: usize| label(index).chars().count() as u16 + 1;
    let position = format!(" ‹ {}/{} › ", selected + 1, sources.len());

    // Grows outwards from the selected run for as long as the neighbours fit.
    let mut room = area.width.saturating_sub(position.chars().count() as u16 + width(selected));
    let (mut first, mut last) = (selected, selected);
    loop {
        let before = room;
        if last + 1 < sources.len() && width(last + 1) <= room {
            last += 1;
            room -= width(last);
        }
        if first > 0 && width(first - 1) <= room {
            first -= 1;
            room -= width(first);
        }
        if room == before {
            break;
        }
    }

    let (mut x, _) =
        screen.buffer.set_stringn(area.x, area.y, position, area.width.into(), theme::QUIET);
    for index in first..=last {
        let place = Rect { x, width: width(index), ..area }.intersection(area);
        let style = if index == selected { theme::PLAIN.reversed() } else { theme::PLAIN };
        let divider = if index == last { "" } else { "│" };
        screen.put(
            Line::from(vec![
                Span::styled(label(index), style),
                Span::styled(divider, theme::QUIET),
            ]),
            place,
        );
        screen.on_click(place, Command::Choose(index as isize - selected as isize));
        x = place.right();
    }
}

fn name(shown: Shown, app: &App) -> String {
    let (sides, rolls) = (shown.run.tally().sides(), grouped(shown.final_rolls()));
    let size = if sides == app.sides { String::new() } else { format!(" × 2d{sides}") };
    match shown.simulated {
        Some(simulated) => format!(
            "{rolls}{size} · seed {}{}",
            simulated.simulation.seed,
            if simulated.is_running { " …" } else { "" }
        ),
        None if shown.source == Source::Game => format!("Game: {rolls}"),
        None => format!("My dice: {rolls}{size}"),
    }
}

/// One line on the selected run: how far it is, or what it was.
pub fn status(screen: &mut Screen, line: Rect, app: &App) {
    let shown = app.selected();
    let tally = shown.run.tally();
    let rolls = counted(tally.rolls(), "roll");
    let origin = match shown.simulated {
        Some(simulated) if simulated.is_running => {
            let done = Share { hits: tally.rolls(), rolls: shown.final_rolls() }.percent();
            let speed =
                if tally.rolls() == 0 { "starting".into() } else { simulated.speed().to_string() };
            let label = format!("{rolls} · {speed} · {}", percent(done, 0));
            let gauge = LineGauge::default()
                .label(label)
                .ratio(done.to_f64() / 100.0)
                .filled_symbol("█")
                .unfilled_symbol("░");
            return screen
                .put(gauge.filled_style(theme::MEASURED).unfilled_style(theme::QUIET), line);
        }
        Some(simulated) if simulated.was_stopped() => {
            format!(", stopped short of {}", simulated.simulation.rolls)
        }
        Some(simulated)
            if simulated.speed().elapsed >= LEAST_TIMED && tally.rolls() >= 10_000_000 =>
        {
            let speed = simulated.speed();
            format!(" in {} s · {speed}", Ratio::from(speed.elapsed.as_secs_f64()).round(3))
        }
        Some(simulated) => format!(" from seed {}", simulated.simulation.seed),
        None if let (Source::MyDice, Some(file)) = (shown.source, &app.my_dice.file) => {
            format!(
                " from {}",
                shortened(
                    &file.path.display().to_string(),
                    line.width.saturating_sub(rolls.len() as u16 + 14)
                )
            )
        }
        None => " made in the Game tab, pooled over games".into(),
    };
    screen.put(
        Line::from(vec![
            Span::styled(format!("{rolls} of 2d{}", tally.sides()), theme::STRONG),
            origin.into(),
        ]),
        line,
    );
}
