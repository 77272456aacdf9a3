//! The runs of the classroom ladder, listed together.

use ratatui::{layout::Rect, text::Span};

use super::{
    Screen,
    widgets::{Table, panel, percent},
};
use crate::{
    dice::Tag,
    stats::{Ratio, Share, SumTable, grouped, theory},
    tui::{
        state::{App, Source},
        theme,
    },
};

pub fn height(app: &App) -> u16 {
    if app.runs.ladder.is_empty() { 0 } else { app.runs.ladder.len() as u16 + 3 }
}

pub fn draw(screen: &mut Screen, area: Rect, app: &App) {
    let runs = &app.runs.simulations[app.runs.ladder.clone()];
    let Some(first) = runs.first() else { return };
    let sides = first.simulation.sides;
    let rows = runs.iter().map(|simulated| {
        let tally = simulated.run.tally();
        let sums = SumTable::of(tally);
        let theory = || Ratio::from(theory::expected_percent_error(sides, tally.rolls()));
        let mut row = vec![
            Span::styled(grouped(tally.rolls()), theme::STRONG),
            simulated.simulation.seed.to_string().into(),
        ];
        if tally.rolls() > 0 {
            row.extend([
                Span::styled(sums.mean_percent_error().round(4).to_string(), theme::MEASURED),
                Span::styled(theory().round(4).to_string(), theme::EXPECTED),
                sums.worst_percent_error().round(4).to_string().into(),
                percent(Share::of(Tag::SnakeEyes, tally).percent(), 4).into(),
            ]);
        }
        row
    });
    let table = Table::new(
        ["Rolls", "Seed", "Mean %error", "Theory", "Worst", "Snake eyes"],
        rows.collect(),
    );
    let inner = screen.frame(panel(&format!("Classroom ladder of 2d{sides}")), area);
    table.render(0..table.len(), inner, screen.buffer);
    for (index, line) in app.runs.ladder.clone().zip(inner.rows().skip(1)) {
        if app.runs.selected == Source::Simulation(index) {
            screen.buffer.set_string(line.x - 1, line.y, "›", theme::KEY);
        }
    }
}
