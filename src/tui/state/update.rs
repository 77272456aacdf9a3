//! The one step function.

use std::time::Duration;

use super::{
    Action, App, Command, Dialog, Effect, FOLLOW, Field, Games, Mode, Notice, Outcome, Question,
    Source, Step, Tab, Task, Viewport, runs::LADDER,
};
use crate::dice::{Sides, Tag};

impl App {
    pub fn update(&mut self, action: Action, now: Duration) -> Vec<Effect> {
        if !matches!(action, Action::Tick | Action::Done(_)) {
            self.notice = None;
        }
        let mut tasks = Vec::new();
        match action {
            Action::Command(Command::Quit) => return vec![Effect::Quit],
            Action::Command(Command::Suspend) => return vec![Effect::Suspend],
            Action::Command(command) => self.obey(command, now, &mut tasks),
            Action::Scroll(step, viewport) => self.scroll(step, viewport),
            Action::Edit(request) => self.type_in(|field| field.edit(request)),
            Action::Paste(_) if self.field().is_none() => self.refuse_paste(),
            Action::Paste(text) => self.type_in(|field| field.paste(&text)),
            Action::Open(path, hints) => tasks.push(self.open(path, hints)),
            Action::Tick => {
                while self.auto.take_due_roll(now) {
                    self.roll();
                }
            }
            Action::Done(outcome) => tasks.extend(self.take(outcome, now)),
        }
        tasks.into_iter().map(Effect::Task).collect()
    }

    fn obey(&mut self, command: Command, now: Duration, tasks: &mut Vec<Task>) {
        match command {
            Command::Submit if self.dialog.is_some() => tasks.extend(self.answer(now)),
            Command::Submit => match self.my_dice.entered_roll() {
                Ok(roll) => tasks.push(Task::Append(roll)),
                Err(refusal) => self.my_dice.entry.refuse(refusal),
            },
            Command::Cancel => tasks.extend(self.cancel()),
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
            Command::RunLadder => match self.ensure_room_for(LADDER.len()) {
                Ok(()) => {
                    self.tab = Tab::Convergence;
                    tasks.extend(self.runs.start_ladder(self.sides, now));
                }
                Err(refusal) => self.refuse(refusal),
            },
            Command::Choose(steps) => self.choose(steps),
            Command::ChooseTag(steps) => self.tag = cycle(&Tag::ALL, self.tag, steps),
            Command::PickSides(sides) => tasks.extend(self.pick(sides)),
            Command::Undo => match self.my_dice.sample() {
                Some(sample) if sample.rolls() > 0 => tasks.push(Task::Undo(sample.sides())),
                _ => self.my_dice.entry.refuse("There is no roll to undo.".into()),
            },
            Command::AskRolls => tasks.extend(self.ask(Question::Rolls)),
            Command::AskNewFile => tasks.extend(self.ask(Question::NewFile)),
            Command::AskOpen => tasks.extend(self.ask(Question::Open)),
            Command::AskExport => tasks.extend(self.ask(Question::Export)),
            Command::AskDie => {
                tasks.extend(self.ask(Question::Sides { choice: self.sides, for_file: None }))
            }
            Command::NextTab(steps) => self.tab = cycle(&Tab::ALL, self.tab, steps),
            Command::GoTo(tab) => self.tab = tab,
            Command::ToggleHelp => self.help = self.help.is_none().then_some(0),
            Command::Scroll(_) | Command::Quit | Command::Suspend => {
                unreachable!("these are taken before")
            }
        }
    }

    fn take(&mut self, outcome: Outcome, now: Duration) -> Option<Task> {
        match outcome {
            Outcome::Progress { index, run, is_final } => {
                self.runs.record_progress(index, run, is_final, now)
            }
            Outcome::Suggested(name) => self.dialog.as_mut()?.field = Field::selected(name),
            Outcome::Exported(Ok(path)) => {
                self.dialog = None;
                self.notice = Some(Notice::Info(format!("Saved {}", path.display())));
            }
            Outcome::Opened(file) => {
                self.dialog.take_if(|dialog| dialog.question == Question::NewFile);
                if !self.has_chosen_sides {
                    self.use_sides(file.reading.sample.sides());
                }
                self.runs.selected = Source::MyDice;
                self.offsets[Tab::MyDice as usize] = 0;
                return self.my_dice.open(*file);
            }
            Outcome::NeedsSides(path, hints) => {
                self.my_dice.opening = None;
                self.dialog = Some(Dialog::new(Question::Sides {
                    choice: self.sides,
                    for_file: Some((path, hints)),
                }));
            }
            Outcome::NotOpened(path, refusal) => {
                self.my_dice.opening = None;
                // Brings the prompt back, so that the name can be corrected.
                if self.mode() == Mode::Tab(Tab::MyDice) {
                    let field = Field::selected(path.display().to_string());
                    self.dialog = Some(Dialog { question: Question::Open, field });
                }
                self.refuse(refusal);
            }
            Outcome::Exported(Err(refusal)) => self.refuse(refusal),
            Outcome::Appended(Ok(roll)) => return self.my_dice.add(roll),
            Outcome::Undone(Ok(roll)) => return self.my_dice.remove(roll),
            Outcome::Appended(Err(refusal)) | Outcome::Undone(Err(refusal)) => {
                self.my_dice.entry.refuse(refusal)
            }
            Outcome::Judged(sample, fairness) => self.my_dice.record_verdict(sample, fairness),
        }
        None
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
            Mode::Tab(_) if has_text => self.my_dice.entry = Field::default(),
            Mode::Tab(_) => return Some(Task::StopSimulations),
        }
        None
    }

    fn type_in(&mut self, change: impl FnOnce(&mut Field)) {
        if self.field().is_none() {
            return;
        }
        match &mut self.dialog {
            Some(Dialog { question: Question::Sides { choice, .. }, field }) => {
                if field.is_selected {
                    *field = Field::default();
                }
                change(field);
                *choice = field.text().parse().unwrap_or(*choice);
            }
            Some(dialog) => change(&mut dialog.field),
            None => change(&mut self.my_dice.entry),
        }
    }

    fn refuse_paste(&mut self) {
        self.notice = Some(Notice::Problem("Nothing was pasted: no field is open.".into()));
    }

    fn choose(&mut self, steps: isize) {
        if let Some(Dialog { question: Question::Sides { choice, .. }, field }) = &mut self.dialog {
            (*choice, *field) = (cycle(&Sides::ALL, *choice, steps), Field::default());
        } else {
            self.runs.selected =
                cycle(&self.sources().collect::<Vec<_>>(), self.selected().source, steps);
        }
    }

    fn scroll(&mut self, step: Step, viewport: Viewport) {
        let Viewport { height, max_offset } = viewport;
        let from = self.offset().min(max_offset);
        let offset = match (self.mode(), step) {
            (Mode::Picker, Step::Lines(lines)) => return self.choose(lines.signum()),
            (Mode::Tab(Tab::Convergence), Step::Lines(lines)) => {
                return self.tag = cycle(&Tag::ALL, self.tag, lines.signum());
            }
            (Mode::Picker | Mode::Prompt, _) => return,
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

    pub(super) fn follow_log(&mut self) {
        self.offsets[Tab::Game as usize] = FOLLOW;
    }

    fn games_mut(&mut self) -> &mut Games {
        self.games.get_mut(&self.sides).expect("choosing a size adds its games")
    }
}

/// The item `steps` places from `current`, going round at the ends.
fn cycle<T: Copy + PartialEq>(items: &[T], current: T, steps: isize) -> T {
    let position = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(position as isize + steps).rem_euclid(items.len() as isize) as usize]
}
