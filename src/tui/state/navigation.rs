//! Scrolling, and moving through sizes and runs.

use super::{App, Dialog, FOLLOW, Field, Mode, Question, Step, Tab, Viewport};
use crate::dice::{Sides, Tag};

impl App {
    pub(super) fn choose(&mut self, steps: isize) {
        if let Some(Dialog { question: Question::Sides { choice, .. }, field }) = &mut self.dialog {
            (*choice, *field) = (cycle(&Sides::ALL, *choice, steps), Field::default());
        } else {
            self.runs.selected =
                cycle(&self.sources().collect::<Vec<_>>(), self.selected().source, steps);
        }
    }

    /// Where nothing scrolls, a step of lines moves the choice of size or tag.
    pub(super) fn scroll(&mut self, step: Step) {
        let Viewport { height, max_offset } = self.viewport;
        let from = self.offset().min(max_offset);
        let offset = match (self.mode(), step) {
            (Mode::Picker, Step::Lines(lines)) => return self.choose(lines.signum()),
            (Mode::Tab(Tab::Convergence), Step::Lines(lines)) => {
                return self.tag = cycle(&Tag::ALL, self.tag, lines.signum());
            }
            (Mode::Picker | Mode::Prompt | Mode::Reading, _) => return,
            (_, Step::Lines(lines)) => from.saturating_add_signed(lines),
            (_, Step::Pages(pages)) => from.saturating_add_signed(pages * height as isize),
            (_, Step::Top) => 0,
            (_, Step::Bottom) => max_offset,
        };
        match &mut self.help {
            Some(help) => *help = offset,
            None if self.tab == Tab::Game && offset >= max_offset => self.follow_log(),
            None => self.offsets[self.tab as usize] = offset,
        }
    }

    pub(super) fn follow_log(&mut self) {
        self.offsets[Tab::Game as usize] = FOLLOW;
    }
}

/// The item `steps` places from `current`, going round at the ends.
pub(super) fn cycle<T: Copy + PartialEq>(items: &[T], current: T, steps: isize) -> T {
    let position = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(position as isize + steps).rem_euclid(items.len() as isize) as usize]
}
