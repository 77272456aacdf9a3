//! Styles by role. Only the terminal's own background and ANSI colours, so that light and dark
//! themes both read well; selections are reversed, so that they show without colour.

use ratatui::style::{Color, Style};

use crate::{dice::Tag, stats::Verdict};

pub const PLAIN: Style = Style::new();
pub const QUIET: Style = Style::new().dim();
pub const STRONG: Style = Style::new().bold();
pub const KEY: Style = Style::new().cyan().bold();
pub const SELECTED: Style = KEY.reversed();
pub const MEASURED: Style = Style::new().cyan();
pub const EXPECTED: Style = Style::new().magenta();
pub const GOOD: Style = Style::new().green();
pub const WARNING: Style = Style::new().yellow();
pub const BAD: Style = Style::new().red();

pub const fn tag(tag: Tag) -> Style {
    Style::new().fg(match tag {
        Tag::High => Color::LightMagenta,
        Tag::HighLow => Color::Magenta,
        Tag::Even => Color::Blue,
        Tag::Odd => Color::Green,
        Tag::Mixed => Color::Cyan,
        Tag::SumValue => Color::Yellow,
        Tag::Neighbor => Color::LightBlue,
        Tag::Middle => Color::LightRed,
        Tag::Doubles => Color::LightGreen,
        Tag::SnakeEyes => Color::Red,
    })
}

pub const fn verdict(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Biased => BAD,
        Verdict::Suspect => WARNING,
        Verdict::TooFew => PLAIN,
        Verdict::Consistent => GOOD,
    }
}

/// The style and the mark for a count that lies so many standard deviations from its expected value.
pub fn surprise(deviations: f64) -> Option<(Style, &'static str)> {
    if deviations >= 3.0 { Some((BAD, "!")) } else { (deviations >= 2.0).then_some((WARNING, "*")) }
}
