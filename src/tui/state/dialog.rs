//! The picker and the prompts: what they ask, and what an answer does.

use std::{path::PathBuf, time::Duration};

use super::{App, Export, Field, Games, Notice, Source, Tab, Task};
use crate::{dice::Sides, import::Hints, stats::RollCount};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    /// The picker: for the app's dice, or for a file that does not state its size.
    Sides {
        choice: Sides,
        for_file: Option<(PathBuf, Hints)>,
    },
    Rolls,
    Export(Export),
    Open(Hints),
    NewFile,
}

#[derive(Debug)]
pub struct Dialog {
    pub question: Question,
    pub field: Field,
}

impl Dialog {
    pub fn new(question: Question) -> Self {
        Self { question, field: Field::default() }
    }
}

impl App {
    pub(super) fn ask(&mut self, question: Question) -> Option<Task> {
        let own_rolls = format!("my-dice-d{}", self.sides);
        let suggestion = match question {
            Question::Export(Export::Tab) if !self.has_export() => {
                self.refuse("There are no rolls to export here yet.".into());
                return None;
            }
            Question::Export(export) => Some(Task::SuggestName(self.export_name(export))),
            Question::NewFile => Some(Task::SuggestName(own_rolls)),
            Question::Open(_) => Some(Task::SuggestExisting(own_rolls)),
            Question::Sides { .. } | Question::Rolls => None,
        };
        self.dialog = Some(Dialog::new(question));
        suggestion
    }

    /// Changes the field that has the focus, if any.
    pub(super) fn type_in(&mut self, change: impl FnOnce(&mut Field)) {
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

    /// Acts on the dialog's answer, or refuses it in place.
    pub(super) fn answer(&mut self, now: Duration) -> Option<Task> {
        let dialog = self.dialog.as_ref()?;
        let (question, answer) = (dialog.question.clone(), dialog.field.answer().map(String::from));
        answer.and_then(|text| self.accept(question, &text, now)).unwrap_or_else(|refusal| {
            self.refuse(refusal);
            None
        })
    }

    /// A dialog about a file stays open until the file has been written.
    fn accept(
        &mut self,
        question: Question,
        text: &str,
        now: Duration,
    ) -> Result<Option<Task>, String> {
        Ok(match question {
            Question::Sides { choice, .. } if text.is_empty() => self.pick(choice),
            Question::Sides { .. } => self.pick(text.parse().map_err(|_| Sides::REFUSAL)?),
            Question::Rolls => {
                let rolls = RollCount::from_answer(text)?;
                self.runs.ensure_room_for(1)?;
                self.dialog = None;
                if self.tab != Tab::Convergence {
                    self.tab = Tab::Tabulation;
                }
                Some(self.runs.start(self.sides, rolls, now))
            }
            _ if text.is_empty() => return Err("Type a file name.".into()),
            Question::Export(export) => Some(Task::Export(export, text.into())),
            Question::NewFile => Some(Task::Create(text.into(), self.sides)),
            Question::Open(hints) => Some(self.open(text.into(), hints)),
        })
    }

    pub(super) fn pick(&mut self, sides: Sides) -> Option<Task> {
        if let Some(Dialog {
            question: Question::Sides { for_file: Some((path, hints)), .. },
            ..
        }) = self.dialog.take()
        {
            return Some(self.open(path, Hints { sides: Some(sides), ..hints }));
        }
        self.use_sides(sides);
        None
    }

    pub(super) fn use_sides(&mut self, sides: Sides) {
        if sides != self.sides {
            self.games.entry(sides).or_insert_with(|| Games::new(sides, self.seed));
            (self.sides, self.auto.next_roll, self.runs.selected) = (sides, None, Source::Game);
            self.follow_log();
        }
        self.has_chosen_sides = true;
    }

    pub(super) fn open(&mut self, path: PathBuf, hints: Hints) -> Task {
        (self.tab, self.dialog, self.my_dice.opening) =
            (Tab::MyDice, None, Some((path.clone(), hints.clone())));
        Task::Open(path, hints)
    }

    /// Shows why something failed: in the open dialog, or else as a notice.
    pub(super) fn refuse(&mut self, refusal: String) {
        match &mut self.dialog {
            Some(dialog) => dialog.field.refuse(refusal),
            None => self.notice = Some(Notice::Problem(refusal)),
        }
    }

    fn export_name(&self, export: Export) -> String {
        let shown = self.selected();
        let origin = shown.seed.map_or("my-dice".into(), |seed| format!("seed-{seed}"));
        let run = format!("d{}-{origin}", shown.run.tally().sides());
        match self.tab {
            _ if export == Export::Ladder => "ladder".into(),
            Tab::Game => format!("game-{}-d{}-seed-{}", self.games().number, self.sides, self.seed),
            Tab::Tabulation => format!("sums-{run}"),
            Tab::Convergence => format!("convergence-{run}"),
            Tab::MyDice => "fairness".into(),
        }
    }
}
