//! The one step function.

use std::time::Duration;

use super::{
    Action, App, Command, Effect, Field, Mode, Notice, Question, Source, Tab, Task,
    navigation::cycle,
};
use crate::{dice::Tag, import::Hints, sim::Simulation};

impl App {
    pub fn update(&mut self, action: Action, now: Duration) -> Vec<Effect> {
        if !matches!(action, Action::Tick | Action::Done(_)) {
            self.notice = None;
        }
        let mut task = None;
        match action {
            Action::Command(command) => return self.obey(command, now),
            Action::Measured(viewport) => self.viewport = viewport,
            Action::Edit(request) => self.type_in(|field| field.edit(request)),
            Action::Paste(_) if self.field().is_none() => {
                self.notice = Some(Notice::Problem("Nothing was pasted: no field is open.".into()));
            }
            Action::Paste(text) => self.type_in(|field| field.paste(&text)),
            Action::Open(path, hints) => task = Some(self.open(path, hints)),
            Action::Tick => {
                while self.auto.take_due_roll(now) {
                    self.roll();
                }
            }
            Action::Done(outcome) => task = self.take(outcome, now),
        }
        task.into_iter().map(Effect::Task).collect()
    }

    fn obey(&mut self, command: Command, now: Duration) -> Vec<Effect> {
        let mut task = None;
        match command {
            Command::Quit => return vec![Effect::Quit],
            Command::Suspend => return vec![Effect::Suspend],
            Command::RunLadder => return self.run_ladder(now),
            Command::Submit if self.dialog.is_some() => task = self.answer(now),
            Command::Submit => task = self.my_dice.submit(),
            Command::Cancel => task = self.cancel(),
            Command::Roll | Command::ToggleAuto if !self.can_roll() => {
                // The Game tab already says so, and a held Space must not cover the summary.
                if self.tab != Tab::Game {
                    self.notice = Some(Notice::Info(
                        "The game is over. Press n for a new one, or l to loop games.".into(),
                    ));
                }
            }
            Command::Roll => {
                self.runs.selected = Source::Game;
                self.roll();
            }
            Command::ToggleAuto if self.auto.next_roll.is_some() => self.auto.next_roll = None,
            Command::ToggleAuto => {
                (self.auto.next_roll, self.runs.selected) = (Some(now), Source::Game)
            }
            Command::Faster => self.auto.change_speed(1, now),
            Command::Slower => self.auto.change_speed(-1, now),
            Command::NewGame => self.start_game(),
            Command::ToggleLoop => {
                self.auto.is_looping = !self.auto.is_looping;
                self.pause_if_over();
            }
            Command::Choose(steps) => self.choose(steps),
            Command::ChooseTag(steps) => self.tag = cycle(&Tag::ALL, self.tag, steps),
            Command::PickSides(sides) => task = self.pick(sides),
            Command::Undo => task = self.my_dice.undo(),
            Command::Redo => task = self.my_dice.redo(),
            Command::AskRolls => task = self.ask(Question::Rolls),
            Command::AskNewFile => task = self.ask(Question::NewFile),
            Command::AskOpen => task = self.ask(Question::Open(Hints::default())),
            Command::AskExport(export) => task = self.ask(Question::Export(export)),
            Command::AskDie => {
                task = self.ask(Question::Sides { choice: self.sides, for_file: None })
            }
            Command::NextTab(steps) => self.tab = cycle(&Tab::ALL, self.tab, steps),
            Command::GoTo(tab) => self.tab = tab,
            Command::Scroll(step) => self.scroll(step),
            Command::ToggleHelp => self.help = self.help.is_none().then_some(0),
        }
        task.into_iter().map(Effect::Task).collect()
    }

    /// Closes the innermost thing that is open.
    fn cancel(&mut self) -> Option<Task> {
        let has_text = self
            .field()
            .is_some_and(|field| !field.input.value().is_empty() || field.refusal.is_some());
        match self.mode() {
            Mode::Help => self.help = None,
            Mode::Picker if self.is_first_choice() => {
                self.type_in(|field| *field = Field::default())
            }
            Mode::Picker | Mode::Prompt => self.dialog = None,
            Mode::Reading => {
                self.my_dice.opening = None;
                return Some(Task::AbandonOpening);
            }
            Mode::Tab(_) if has_text => self.my_dice.entry = Field::default(),
            Mode::Tab(_) => return Some(Task::StopSimulations),
        }
        None
    }

    fn run_ladder(&mut self, now: Duration) -> Vec<Effect> {
        if let Err(refusal) = self.runs.ensure_room_for(Simulation::LADDER.len()) {
            self.refuse(refusal);
            return Vec::new();
        }
        self.tab = Tab::Convergence;
        self.runs.start_ladder(self.sides, now).map(Effect::Task).into()
    }

    fn roll(&mut self) {
        if self.auto.is_looping && self.games().current.is_over() {
            self.start_game();
        }
        self.games_mut().roll();
        self.pause_if_over();
    }

    fn pause_if_over(&mut self) {
        if !self.can_roll() {
            self.auto.next_roll = None;
        }
    }

    fn start_game(&mut self) {
        self.games_mut().start_next();
        self.follow_log();
    }
}
