//! The Convergence tab: the error falling, and one tag's estimate closing in.

use ratatui::{
    layout::{Constraint::*, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span, Text},
    widgets::Block,
};

use super::{
    ladder, run_list, tabulation,
    widgets::{Axis, Plot, Screen, legend, panel, percent},
};
use crate::{
    dice::{Sides, Tag},
    sim::Checkpoint,
    stats::{Share, grouped, theory},
    tui::{state::App, theme},
};

/// With no rolls yet, theory is drawn this far.
const PREVIEW_ROLLS: u64 = 1_000_000;

/// At how many numbers of rolls theory is worked out.
const THEORY_SAMPLES: u32 = 48;

/// What both charts draw.
struct Curves {
    sides: Sides,
    points: Vec<Checkpoint>,
    /// The right end of the axis of rolls.
    last_rolls: u64,
}

pub fn draw(screen: &mut Screen, body: Rect, app: &App) {
    let shown = app.selected();
    let is_empty = shown.final_rolls() == 0;
    let is_running = shown.simulated.is_some_and(|simulated| simulated.is_running);
    let ladder_height = if is_empty { 5 } else { ladder::height(app) };
    // The ladder has the run's figures, so in a small window it takes the status line's place.
    let has_status = !is_empty
        && (ladder_height == 0 || body.height >= 26 || (is_running && !app.runs.is_in_ladder()));
    let rows =
        Layout::vertical([Length(1), Fill(1), Length(ladder_height), Length(has_status.into())]);
    let [list, charts, bottom, status] = body.layout(&rows);
    run_list::draw(screen, list, app);
    if is_empty {
        tabulation::invitation(screen, bottom);
    } else {
        ladder::draw(screen, bottom, app);
    }
    if has_status {
        run_list::status(screen, status.inner(Margin::new(1, 0)), app);
    }

    // Theory runs on a little, so that it shows even where the run lies right on it.
    let last_rolls = if is_empty { PREVIEW_ROLLS } else { (3 * shown.final_rolls()).max(10) };
    let curves =
        Curves { sides: shown.run.tally().sides(), points: shown.run.checkpoints(), last_rolls };
    let [left, right] = charts.layout(&Layout::horizontal([Fill(1), Fill(1)]));
    curves.draw_error(screen, left);
    curves.draw_estimate(screen, right, app.tag);
}

impl Curves {
    fn draw_error(&self, screen: &mut Screen, area: Rect) {
        let expected = |rolls| theory::expected_percent_error(self.sides, rolls);
        let mut figures = self.points.last().map_or(vec![], |last| {
            let [mean, theory] = [last.mean_percent_error, expected(last.rolls).into()]
                .map(|error| format!("{}%", error.round_fine()));
            vec![
                figure("This run", mean, theme::MEASURED),
                figure("Theory", theory, theme::EXPECTED),
            ]
        });
        figures.push(Line::styled("100 times the rolls: 1/10 the error", theme::QUIET));
        let key = legend([
            Span::styled("━●", theme::MEASURED),
            " run  ".into(),
            Span::styled("⠂⠂", theme::EXPECTED),
            " theory".into(),
        ]);
        let area =
            frame(screen, area, panel("Mean %error against rolls").title_bottom(key), figures);

        let theory = self.sampled(|rolls| expected(rolls).log10());
        // An error of exactly zero is minus infinity here, and is drawn on the bottom edge.
        let measured = self.measured(|point| point.mean_percent_error.to_f64().log10());
        let heights = || theory.iter().chain(&measured).map(|&(_, y)| y).filter(|y| y.is_finite());
        let bounds = [heights().fold(1.0, f64::min) - 0.1, heights().fold(2.0, f64::max)];
        let label = |power: i32| percent(10_f64.powi(power).into(), (-power).max(0) as u32);
        let ticks = (bounds[0].ceil() as i32..=bounds[1] as i32)
            .map(|power| (f64::from(power), label(power)))
            .collect();
        let (x, y) = (self.rolls_axis(), Axis { bounds, ticks });
        screen.put(Plot { x, y, measured, style: theme::MEASURED, theory, band: Vec::new() }, area);
    }

    fn draw_estimate(&self, screen: &mut Screen, area: Rect, tag: Tag) {
        let (odds, style) = (Share::exact(tag, self.sides), theme::tag(tag));
        let mut figures = self.points.last().map_or(vec![], |last| {
            let [low, high] = last.share(tag).interval().map(|edge| percent(edge, 4));
            let estimate = percent(last.share(tag).percent(), 4);
            vec![
                figure("Estimate", estimate, style),
                figure("Interval", format!("{low} to {high}"), theme::PLAIN),
            ]
        });
        figures.push(figure(
            "Exact",
            format!("{} = {}", odds.fraction(), percent(odds.percent(), 4)),
            theme::EXPECTED,
        ));
        let key = legend([
            Span::styled("━●", style),
            " run  ".into(),
            Span::styled("⠂⠂", theme::EXPECTED),
            " exact  ".into(),
            Span::styled("░", theme::QUIET),
            " 95% of runs".into(),
        ]);
        let area = frame(
            screen,
            area,
            panel(&format!("Chance of {} against rolls", tag.label())).title_bottom(key),
            figures,
        );

        let exact = odds.percent().to_f64();
        let band_at = |rolls| theory::fair_band(odds, rolls).map(|edge| edge.percent().to_f64());
        let measured = self.measured(|point| point.share(tag).percent().to_f64());
        // The first rolls may leave the chart, but the latest estimate and the band's end do not.
        let latest = measured.last().map_or(0.0, |&(_, y)| y);
        let highest = (2.0 * exact).max(latest).max(band_at((self.last_rolls / 3).max(10))[1]);
        // Stretched a little, so that the exact value runs through the middle of a row.
        let rows = f64::from(Plot::rows(area).max(1));
        let exact_row = (exact / highest * rows - 0.5).floor();
        let top = if exact_row < 0.0 { highest } else { exact * rows / (exact_row + 0.5) };
        let labelled =
            if exact_row < 1.0 { vec![exact, highest] } else { vec![0.0, exact, highest] };
        let ticks = labelled.into_iter().map(|value| (value, percent(value.into(), 2))).collect();
        let (x, y) = (self.rolls_axis(), Axis { bounds: [0.0, top], ticks });
        let band = self.sampled(band_at);
        screen.put(Plot { x, y, measured, style, theory: self.sampled(|_| exact), band }, area);
    }

    fn rolls_axis(&self) -> Axis {
        let ticks =
            (0..=self.last_rolls.ilog10()).map(|power| (f64::from(power), power_of_ten(power)));
        Axis { bounds: [0.0, position(self.last_rolls)], ticks: ticks.collect() }
    }

    fn measured(&self, height: impl Fn(&Checkpoint) -> f64) -> Vec<(f64, f64)> {
        self.points.iter().map(|point| (position(point.rolls), height(point))).collect()
    }

    /// A function of the number of rolls, at whole numbers spread evenly along the axis.
    fn sampled<T>(&self, height: impl Fn(u64) -> T) -> Vec<(f64, T)> {
        let rolls_at = |step| {
            (self.last_rolls as f64).powf(f64::from(step) / f64::from(THEORY_SAMPLES)).round()
                as u64
        };
        let mut rolls: Vec<_> = (0..=THEORY_SAMPLES).map(rolls_at).collect();
        rolls.dedup();
        rolls.into_iter().map(|rolls| (position(rolls), height(rolls))).collect()
    }
}

/// In digits up to the millions, and then in words, which are shorter.
fn power_of_ten(power: u32) -> String {
    match power {
        0..9 => grouped(10_u64.pow(power)),
        9..12 => format!("{} billion", 10_u64.pow(power - 9)),
        _ => format!("{} trillion", grouped(10_u64.pow(power - 12))),
    }
}

fn position(rolls: u64) -> f64 {
    (rolls as f64).log10()
}

fn figure(label: &str, value: String, style: Style) -> Line<'static> {
    Line::from(vec![format!("{label:9}").into(), Span::styled(value, style.bold())])
}

/// Draws a frame with figures at its foot, and returns the area left for a plot.
fn frame(screen: &mut Screen, area: Rect, block: Block, figures: Vec<Line>) -> Rect {
    let inner = screen.frame(block, area);
    let gap = u16::from(inner.height >= 20);
    let [above, below] =
        inner.layout(&Layout::vertical([Fill(1), Length(figures.len() as u16)]).spacing(gap));
    screen.put(Text::from(figures), below);
    above
}
