use ratatui::{
    style::Style,
    text::{Line, Span},
};

use crate::{stats::Ratio, tui::theme, wording::inert};

pub fn percent(percent: Ratio, places: u32) -> String {
    format!("{}%", percent.round(places))
}

/// Any text, also a user's, as lines that fit.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let text = inert(text);
    textwrap::wrap(&text, usize::from(width.max(1)))
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// A user's text on one line, less its start if it is too long: a path's end says the most.
pub fn shortened(text: &str, width: u16) -> String {
    let text = inert(text);
    let fits = |text: &str, width: u16| Span::raw(text).width() <= usize::from(width);
    if fits(&text, width) {
        return text;
    }
    let starts = text.char_indices().rev().map(|(start, _)| start);
    let start = starts.take_while(|&start| fits(&text[start..], width.saturating_sub(1))).last();
    format!("…{}", &text[start.unwrap_or(text.len())..])
}

/// Keys in one column and what they do in the next.
pub fn key_lines<'a>(
    entries: impl IntoIterator<Item = (&'a str, &'a str)>,
    key_width: usize,
) -> Vec<Line<'static>> {
    let line = |(key, does): (&str, &str)| {
        Line::from(vec![
            Span::styled(format!("{key:key_width$}  "), theme::KEY),
            does.to_owned().into(),
        ])
    };
    entries.into_iter().map(line).collect()
}
