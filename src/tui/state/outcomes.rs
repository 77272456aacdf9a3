//! Takes in what the services report.

use std::time::Duration;

use super::{App, Dialog, Field, Notice, Outcome, Question, Source, Tab, Task};

impl App {
    pub(super) fn take(&mut self, outcome: Outcome, now: Duration) -> Option<Task> {
        match outcome {
            Outcome::Progress { index, run, is_final } => {
                self.runs.record_progress(index, run, is_final, now)
            }
            Outcome::Suggested(name) => self.dialog.as_mut()?.field = Field::selected(name),
            Outcome::Exported(path) => {
                self.dialog = None;
                self.notice = Some(Notice::Info(format!("Saved {}", path.display())));
            }
            Outcome::NotWritten(refusal) => self.refuse(refusal),
            Outcome::Opened(file) => {
                if !self.has_chosen_sides {
                    self.use_sides(file.reading.sample.sides());
                }
                (self.dialog, self.runs.selected) = (None, Source::MyDice);
                self.offsets[Tab::MyDice as usize] = 0;
                return self.my_dice.open(*file);
            }
            Outcome::NeedsSides => {
                let for_file = self.my_dice.opening.take();
                self.dialog = Some(Dialog::new(Question::Sides { choice: self.sides, for_file }));
            }
            Outcome::NotOpened(refusal) => {
                // Brings the prompt back, so that the name can be corrected.
                let (path, hints) = self.my_dice.opening.take()?;
                let field = Field::selected(path.display().to_string());
                self.dialog = Some(Dialog { question: Question::Open(hints), field });
                self.refuse(refusal);
            }
            Outcome::Appended(Ok(roll)) => return self.my_dice.add(roll),
            Outcome::Undone(Ok(roll)) => return self.my_dice.remove(roll),
            Outcome::Appended(Err(refusal)) | Outcome::Undone(Err(refusal)) => {
                self.my_dice.entry.refuse(refusal)
            }
            Outcome::Judged(sample, fairness) => self.my_dice.record_verdict(sample, fairness),
        }
        None
    }
}
