//! The verdict on the open file, and how the file was read.

use ratatui::{
    layout::Rect,
    text::{Line, Span, Text},
};

use super::widgets::{Screen, legend, panel, wrapped};
use crate::{
    report::{findings, headline, p_value_text},
    stats::Ratio,
    tui::{
        state::{App, RollsFile},
        theme,
    },
};

pub fn draw(screen: &mut Screen, area: Rect, file: &RollsFile, app: &App) {
    let width = area.width - 4;
    let mut block = panel("Verdict");
    let mut lines = Vec::new();
    if let Some(fairness) = app.my_dice.fairness() {
        let badge = Span::styled(
            format!(" {} ", fairness.verdict.id()),
            theme::verdict(fairness.verdict).bold().reversed().not_dim(),
        );
        block = block.title(badge);
        lines.extend(wrapped(&headline(fairness), width, theme::STRONG));
        lines.extend(
            findings(fairness).iter().flat_map(|finding| wrapped(finding, width, theme::PLAIN)),
        );
        lines.extend(fairness.tests.iter().map(|result| {
            let fit = result.fit;
            let (chi_square, p_value) =
                (Ratio::from(fit.chi_square).round(2), p_value_text(fit.p_value));
            Line::styled(
                format!(
                    "{:5}  χ² {chi_square:>8}  df {:3}  p {p_value:>8}  by {}",
                    result.test.id(),
                    fit.df,
                    fit.method
                ),
                theme::QUIET,
            )
        }));
    }
    if app.my_dice.rolls() == 0 {
        let advice = "Throw both dice, type the two faces and press Enter. Always type the same die first; with only one die, throw it twice. \
                      Decide how many rolls to make before you look at the verdict.";
        lines.extend(wrapped(advice, width, theme::PLAIN));
    } else {
        lines.extend(wrapped(&file.reading.account(), width, theme::QUIET));
    }
    if app.my_dice.awaits_verdict() {
        block = block.title_top(legend([Span::styled("updating…", theme::QUIET)]));
    }
    let inner = screen.frame(block, area);
    let visible = screen.scroll(area, lines.len(), inner.height, app.offset());
    screen.put(Text::from_iter(lines.drain(visible)), inner);
}
