//! The My dice tab: real rolls, their charts, and the line where more are typed.

use ratatui::{
    layout::{Constraint::*, Flex, Layout, Rect},
    text::{Line, Span, Text},
};

use super::{
    dice,
    game::announcement,
    prompt, tags, verdict,
    widgets::{LEAST_CHART_HEIGHT, Screen, key_lines, legend, panel, shortened, wrapped},
};
use crate::{
    stats::Sample,
    tui::{
        state::{App, MyDice, RollsFile},
        theme,
    },
    wording::counted,
};

/// From this height on, the sums have room under the tags.
const LARGE_CHARTS_HEIGHT: u16 = tags::HEIGHT + LEAST_CHART_HEIGHT;
const VERDICT_HEIGHT: u16 = 13;
const FIELD_WIDTH: u16 = 12;

pub fn draw(screen: &mut Screen, body: Rect, app: &App) {
    let my_dice = &app.my_dice;
    let Some(file) = my_dice.file.as_ref().filter(|_| my_dice.opening.is_none()) else {
        return invitation(screen, body, app);
    };
    let remark =
        remark(my_dice, file, body.width - 4 - if my_dice.is_writable() { FIELD_WIDTH } else { 0 });
    let entry_height = (remark.len() as u16).min(3) + 2;
    let room = body.height - entry_height;
    let charts_height = match room - (room / 3).min(VERDICT_HEIGHT) {
        height @ LARGE_CHARTS_HEIGHT.. => height,
        height => height.clamp(tags::LEAST_HEIGHT, tags::HEIGHT).min(room - 4),
    };
    let rows = Layout::vertical([Length(charts_height), Fill(1), Length(entry_height)]);
    let [top, middle, bottom] = body.layout(&rows);
    charts(screen, top, &file.reading.sample);
    verdict::draw(screen, middle, file, app);

    let title = format!("{} as {}", counted(my_dice.rolls(), "roll"), file.reading.layout);
    let path = shortened(&file.path.display().to_string(), body.width - 6);
    let mut inner = screen.frame(panel(&title).title_bottom(legend([path.into()])), bottom);
    if my_dice.is_writable() {
        let [field, rest] =
            inner.layout(&Layout::horizontal([Length(FIELD_WIDTH - 1), Fill(1)]).spacing(1));
        prompt::field(screen, Rect { height: 1, ..field }, &my_dice.entry);
        inner = rest;
    }
    screen.put(Text::from(remark), inner);
}

/// What stands beside the field, or in its place.
fn remark(my_dice: &MyDice, file: &RollsFile, width: u16) -> Vec<Line<'static>> {
    let sides = file.reading.sample.sides();
    match (&file.read_only, &my_dice.entry.refusal, my_dice.last_change) {
        (Some(reason), ..) => {
            // What was passed over must not hide at the end of the verdict.
            let skipped = file.reading.notes.iter().filter(|note| note.starts_with("passed over"));
            let skipped: String = skipped.flat_map(|note| ["; ", note]).collect();
            wrapped(&format!("Read-only: {reason}{skipped}."), width, theme::PLAIN)
        }
        (_, Some(refusal), _) => wrapped(refusal, width, theme::BAD),
        (.., Some((verb, roll))) => {
            vec![Line::from_iter([format!("{verb} ").into()].into_iter().chain(announcement(roll)))]
        }
        _ => wrapped(
            &format!("Type a roll of 2d{sides}, like 3 4, and press Enter."),
            width,
            theme::QUIET,
        ),
    }
}

fn charts(screen: &mut Screen, area: Rect, sample: &Sample) {
    let Sample::Pairs(tally) = sample else { return histograms(screen, sample, &[area]) };
    let [left, right] =
        area.layout(&Layout::horizontal([Fill(1), Length((area.width * 2 / 5).max(36))]));
    let [top, bottom] = left.layout(&Layout::vertical([Fill(1), Fill(1)]));
    // A large window has room for the sums under the tags, and so for a row for each die.
    let is_large =
        right.height >= LARGE_CHARTS_HEIGHT && right.width > 2 * u16::from(tally.sides().get());
    let [tags, under_tags] = right.layout(&Layout::vertical([
        Length(if is_large { tags::HEIGHT } else { right.height }),
        Fill(1),
    ]));
    let [first, second] = top.layout(&Layout::horizontal([Fill(1), Fill(1)]));
    tags::draw(screen, tags, &format!("Tags of 2d{}", tally.sides()), tally);
    histograms(
        screen,
        sample,
        &if is_large { [top, bottom, under_tags] } else { [first, second, bottom] },
    );
}

fn histograms(screen: &mut Screen, sample: &Sample, places: &[Rect]) {
    for ((test, counts), &place) in sample.tests().into_iter().zip(places) {
        screen.counts(place, test, sample.sides(), &counts);
    }
}

fn invitation(screen: &mut Screen, body: Rect, app: &App) {
    let inner = screen.frame(panel("Are my dice fair?"), body);
    if let Some((path, _)) = &app.my_dice.opening {
        let text =
            format!("Reading {} …", shortened(&path.display().to_string(), inner.width - 10));
        return screen.put_centered(vec![text.into()], inner);
    }
    let new = format!("start a file, and type in rolls of 2d{} as you throw them", app.sides);
    let keys = [
        ("n", new.as_str()),
        ("o", "open a file of pairs, faces, sums or counts"),
        ("d", "choose another die size"),
    ];
    let lines = [
        vec![
            Line::styled("Test real dice against the exact odds.", theme::STRONG),
            Line::default(),
        ],
        key_lines(keys, 1),
        vec![
            Line::default(),
            Span::styled("Each roll is saved as you enter it, in a plain CSV file.", theme::QUIET)
                .into(),
        ],
    ];
    let [art, text] =
        inner.layout(&Layout::vertical([Length(7), Length(8)]).flex(Flex::Center).spacing(1));
    let places: [Rect; 2] =
        art.layout(&Layout::horizontal([Length(dice::width(7)); 2]).flex(Flex::Center).spacing(2));
    for (place, face) in places.into_iter().zip([3, app.sides.get()]) {
        dice::draw(screen, place, app.sides, Some(face), theme::MEASURED);
    }
    screen.put_centered(lines.concat(), text);
}
