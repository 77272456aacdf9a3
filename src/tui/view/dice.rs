//! The last roll, drawn as dice.

use ratatui::{
    layout::{Constraint::Length, Rect},
    style::Style,
    text::Text,
    widgets::{Block, BorderType},
};

use super::widgets::Screen;
use crate::dice::Sides;

/// For each face of a d6, its three rows of pips.
const PIPS: [[&str; 3]; 6] = [
    ["   ", " ● ", "   "],
    ["●  ", "   ", "  ●"],
    ["●  ", " ● ", "  ●"],
    ["● ●", "   ", "● ●"],
    ["● ●", " ● ", "● ●"],
    ["● ●", "● ●", "● ●"],
];

const LARGE_DIGITS: [[&str; 3]; 10] = [
    ["┏━┓", "┃ ┃", "┗━┛"],
    ["╺┓ ", " ┃ ", "╺┻╸"],
    ["╺━┓", "┏━┛", "┗━╸"],
    ["╺━┓", " ━┫", "╺━┛"],
    ["╻ ╻", "┗━┫", "  ╹"],
    ["┏━╸", "┗━┓", "╺━┛"],
    ["┏━╸", "┣━┓", "┗━┛"],
    ["╺━┓", "  ┃", "  ╹"],
    ["┏━┓", "┣━┫", "┗━┛"],
    ["┏━┓", "┗━┫", "╺━┛"],
];

/// The width that looks square at this height.
pub fn width(height: u16) -> u16 {
    2 * height - 1 + height / 7 * 2
}

/// Draws one die, 5 or 7 rows high. Before the first roll it has no face.
pub fn draw(screen: &mut Screen, area: Rect, sides: Sides, face: Option<u8>, style: Style) {
    let inner = screen.frame(Block::bordered().border_type(BorderType::Rounded).style(style), area);
    let is_large = inner.height > 3;
    let rows = match face {
        None => vec!["?".into()],
        Some(face) if sides <= Sides::D6 => {
            let gap = if is_large { "   " } else { " " };
            let spread = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
            let rows =
                PIPS[usize::from(face - 1)].map(spread).join(if is_large { "\n\n" } else { "\n" });
            rows.lines().map(String::from).collect()
        }
        Some(face) if is_large => {
            let digits = || {
                face.to_string()
                    .into_bytes()
                    .into_iter()
                    .map(|digit| LARGE_DIGITS[usize::from(digit - b'0')])
            };
            (0..3)
                .map(|row| digits().map(|digit| digit[row]).collect::<Vec<_>>().join(" "))
                .collect()
        }
        Some(face) => vec![face.to_string()],
    };
    let place = inner.centered_vertically(Length(rows.len() as u16));
    screen.put(Text::from_iter::<Vec<String>>(rows).centered().style(Style::new().bold()), place);
}
