use ratatui::{
    layout::{Constraint::*, Flex, Layout, Rect},
    text::{Line, Span, Text},
};

use super::widgets::{Screen, key_lines, panel};
use crate::{
    dice::Tag,
    tui::{keys::key_list, state::App, theme},
};

const TERM_WIDTH: usize = 13;
const COLUMN_WIDTH: u16 = 68;

const TERMS: [(&str, &str); 14] = [
    ("Share", "the part of the rolls that carry a tag"),
    ("Odds", "what fair dice give on average: a share or a count"),
    ("#Rolled", "how often a sum came up"),
    ("Diff", "#Rolled less Odds"),
    ("%Error", "Diff, without its sign, as a percentage of Odds"),
    ("*", "2 standard deviations off: 1 sum in 20 does that"),
    ("!", "3 standard deviations off: 1 sum in 370 does that"),
    ("χ², p", "how badly the counts fit, and the chance that fair"),
    ("", "dice fit as badly or worse"),
    ("Theory", "the mean %error, averaged over all fair runs"),
    ("Band", "where the estimates of 95% of fair runs lie"),
    ("Interval", "where the true chance lies, with 95% confidence"),
    ("Seed", "names the rolls: the same seed gives the same ones"),
    ("Mouse", "the wheel scrolls; a click picks a tab, size or run"),
];

pub fn draw(screen: &mut Screen, body: Rect, app: &App) {
    let heading = |text| Line::styled(text, theme::STRONG.underlined());
    let keys = [vec![heading("Keys")], key_lines(key_list(), TERM_WIDTH)].concat();
    let tag_line = |tag: Tag| {
        Line::from(vec![
            Span::styled(format!("{:TERM_WIDTH$}  ", tag.label()), theme::tag(tag)),
            tag.meaning().into(),
        ])
    };
    let meanings = [
        vec![heading("Tags")],
        Tag::ALL.map(tag_line).into(),
        vec![Line::default(), heading("Columns and marks")],
        key_lines(TERMS, TERM_WIDTH),
    ]
    .concat();
    let columns = if body.width >= 2 * COLUMN_WIDTH + 4 {
        vec![keys, meanings]
    } else {
        vec![[keys, vec![Line::default()], meanings].concat()]
    };

    let length = columns.iter().map(Vec::len).max().unwrap_or(0);
    let inner = screen.frame(panel("Help"), body).centered_vertically(Length(length as u16));
    let visible = screen.scroll(body, length, inner.height, app.offset());
    let places = Layout::horizontal(vec![Length(COLUMN_WIDTH); columns.len()])
        .flex(Flex::SpaceEvenly)
        .split(inner);
    for (lines, &place) in columns.into_iter().zip(places.iter()) {
        screen.put(Text::from_iter(lines.into_iter().skip(visible.start)), place);
    }
}
