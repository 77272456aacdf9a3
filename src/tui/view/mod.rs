//! Draws the state: one file for each panel or screen.

mod chrome;
mod convergence;
mod dice;
mod game;
mod help;
mod ladder;
mod my_dice;
mod picker;
mod prompt;
mod record;
mod run_list;
mod sum_table;
mod tabulation;
mod tags;
mod verdict;
mod widgets;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::*, Layout, Position, Rect},
    text::{Line, Text},
    widgets::Widget,
};

use super::state::{App, Command, Dialog, Mode, Question, Tab, Viewport};

/// 80×24, less the status lines of a multiplexer.
const MIN_WIDTH: u16 = 80;
const MIN_HEIGHT: u16 = 22;

/// What drawing found out, and input needs to know.
#[derive(Debug, Clone, Default)]
pub struct Geometry {
    pub viewport: Viewport,
    pub cursor: Option<Position>,
    targets: Vec<(Rect, Command)>,
}

impl Geometry {
    pub fn clicked(&self, position: Position) -> Option<Command> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|&(_, command)| command)
    }
}

struct Screen<'a> {
    buffer: &'a mut Buffer,
    geometry: Geometry,
}

impl Screen<'_> {
    fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    /// Draws left-aligned lines as a block in the middle of the area.
    fn put_centered(&mut self, lines: Vec<Line>, area: Rect) {
        let text = Text::from(lines);
        let place = area.centered(Length(text.width() as u16), Length(text.height() as u16));
        self.put(text, place);
    }

    fn on_click(&mut self, area: Rect, command: Command) {
        self.geometry.targets.push((area, command));
    }
}

pub fn draw(app: &App, buffer: &mut Buffer) -> Geometry {
    let area = buffer.area;
    let screen = &mut Screen { buffer, geometry: Geometry::default() };
    if area.width < MIN_WIDTH || area.height < MIN_HEIGHT {
        chrome::too_small(screen, area);
        return Geometry::default();
    }
    let [top, body, bottom] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    chrome::tab_bar(screen, top, app);
    match &app.dialog {
        _ if app.mode() == Mode::Help => help::draw(screen, body, app),
        Some(Dialog { question: Question::Sides { choice, for_file }, field }) => {
            picker::draw(
                screen,
                body,
                *choice,
                for_file.as_ref().map(|(path, _)| path.as_path()),
                field,
            );
        }
        dialog => {
            match app.tab {
                Tab::Game => game::draw(screen, body, app),
                Tab::Tabulation => tabulation::draw(screen, body, app),
                Tab::Convergence => convergence::draw(screen, body, app),
                Tab::MyDice => my_dice::draw(screen, body, app),
            }
            if let Some(dialog) = dialog {
                screen.geometry = Geometry::default();
                prompt::draw(screen, body, dialog, app);
            }
        }
    }
    if let Some(notice) = &app.notice {
        chrome::notice(screen, body, notice);
    }
    chrome::footer(screen, bottom, app);
    std::mem::take(&mut screen.geometry)
}
