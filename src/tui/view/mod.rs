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
    layout::{Constraint::*, Layout},
};
pub use widgets::Geometry;

use self::widgets::Screen;
use super::state::{App, Dialog, Mode, Question, Tab};

/// 80×24, less the status lines of a multiplexer.
const MIN_WIDTH: u16 = 80;
const MIN_HEIGHT: u16 = 22;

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
