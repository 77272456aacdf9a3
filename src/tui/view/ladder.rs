//! The runs of the classroom ladder, listed together.

use ratatui::{layout::Rect, text::Span};

use super::widgets::{Screen, Table, legend, panel};
use crate::{
    report::{Ladder, Rung},
    stats::grouped,
    tui::{
        state::{App, Source},
        theme,
    },
};

pub fn height(app: &App) -> u16 {
    if app.runs.ladder.is_empty() { 0 } else { app.runs.ladder.len() as u16 + 3 }
}

pub fn draw(screen: &mut Screen, area: Rect, app: &App) {
    let Some(ladder) = app.runs.ladder_report() else { return };
    let row = |rung: &Rung| {
        let rolls = rung.tally.rolls();
        let mut row =
            vec![Span::styled(grouped(rolls), theme::STRONG), rung.seed.to_string().into()];
        if rolls > 0 {
            let styles = [theme::MEASURED, theme::EXPECTED, theme::PLAIN, theme::PLAIN];
            row.extend(
                rung.percentages()
                    .into_iter()
                    .zip(styles)
                    .map(|(figure, style)| Span::styled(figure.to_string(), style)),
            );
        }
        row
    };
    let table = Table::new(Ladder::HEADINGS, ladder.rungs.iter().map(row).collect());
    let export = legend([Span::styled("E", theme::KEY), " export this table".into()]);
    let inner = screen.frame(
        panel(&format!("Classroom ladder of 2d{}", ladder.sides)).title_bottom(export),
        area,
    );
    table.render(0..table.len(), inner, screen.buffer);
    for (index, line) in app.runs.ladder.clone().zip(inner.rows().skip(1)) {
        if app.runs.selected == Source::Simulation(index) {
            screen.buffer.set_string(line.x - 1, line.y, "›", theme::KEY);
        }
    }
}
