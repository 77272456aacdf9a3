//! The file of real rolls that is open, and the roll being typed.

use std::path::PathBuf;

use super::{Field, Task};
use crate::{
    dice::{Roll, Sides},
    import::{Hints, Reading},
    sim::Run,
    stats::{Fairness, Sample},
    wording::quoted,
};

#[derive(Debug)]
pub struct RollsFile {
    pub path: PathBuf,
    pub reading: Reading,
    /// The rolls as a run, if they are pairs.
    pub run: Option<Run>,
    /// Why rolls cannot be added, if so.
    pub read_only: Option<String>,
}

#[derive(Debug, Default)]
pub struct MyDice {
    pub file: Option<RollsFile>,
    /// The file that is being read.
    pub opening: Option<(PathBuf, Hints)>,
    pub entry: Field,
    /// What the last entry or undo did.
    pub last_change: Option<(&'static str, Roll)>,
    /// The rolls taken back since the last new one, the latest last.
    undone: Vec<Roll>,
    /// The latest verdict, and the sample that it is of. It may lag behind the typing.
    judged: Option<(Sample, Fairness)>,
}

impl MyDice {
    pub fn is_writable(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.read_only.is_none())
    }

    pub fn sample(&self) -> Option<&Sample> {
        self.file.as_ref().map(|file| &file.reading.sample)
    }

    pub fn rolls(&self) -> u64 {
        self.sample().map_or(0, Sample::rolls)
    }

    pub fn fairness(&self) -> Option<&Fairness> {
        self.judged.as_ref().map(|(_, fairness)| fairness).filter(|_| self.rolls() > 0)
    }

    pub fn awaits_verdict(&self) -> bool {
        self.rolls() > 0 && self.judged.as_ref().map(|(sample, _)| sample) != self.sample()
    }

    pub fn open(&mut self, file: RollsFile) -> Option<Task> {
        *self = Self { file: Some(file), ..Self::default() };
        self.ask_verdict()
    }

    /// A roll is written first, and counts only once that has worked.
    pub fn submit(&mut self) -> Option<Task> {
        let sides = self.sample()?.sides();
        let roll = self.entry.answer().and_then(|text| parse_roll(text, sides));
        self.refusing(roll.map(Task::Append))
    }

    pub fn undo(&mut self) -> Option<Task> {
        let task = self
            .sample()
            .filter(|sample| sample.rolls() > 0)
            .map(|sample| Task::Undo(sample.sides()));
        self.refusing(task.ok_or("There is no roll to undo.".into()))
    }

    pub fn redo(&mut self) -> Option<Task> {
        self.undone.last().copied().map(Task::Append)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn add(&mut self, roll: Roll) -> Option<Task> {
        if self.undone.pop() != Some(roll) {
            self.undone.clear();
        }
        self.change("Added", roll, Run::push)
    }

    pub fn remove(&mut self, roll: Roll) -> Option<Task> {
        self.undone.push(roll);
        self.change("Removed", roll, Run::pop)
    }

    fn refusing(&mut self, task: Result<Task, String>) -> Option<Task> {
        task.map_err(|refusal| self.entry.refuse(refusal)).ok()
    }

    pub fn record_verdict(&mut self, sample: Sample, fairness: Fairness) {
        // With nothing to show yet, an older one could be of the file that was open before.
        if self.sample() == Some(&sample) || (self.judged.is_some() && self.awaits_verdict()) {
            self.judged = Some((sample, fairness));
        }
    }

    fn change(
        &mut self,
        verb: &'static str,
        roll: Roll,
        apply: fn(&mut Run, Roll),
    ) -> Option<Task> {
        let file = self.file.as_mut()?;
        let run = file.run.as_mut()?;
        apply(run, roll);
        file.reading.sample = Sample::Pairs(run.tally().clone());
        (self.entry, self.last_change) = (Field::default(), Some((verb, roll)));
        self.ask_verdict()
    }

    fn ask_verdict(&self) -> Option<Task> {
        self.sample().filter(|sample| sample.rolls() > 0).cloned().map(Task::Judge)
    }
}

fn parse_roll(text: &str, sides: Sides) -> Result<Roll, String> {
    let words: Vec<_> = text.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect();
    let [first, second] = words[..] else {
        return Err("Type both faces with a space between them, like 3 4.".into());
    };
    let roll =
        |first: &str, second: &str| Roll::new(sides, first.parse().ok()?, second.parse().ok()?);
    roll(first, second).ok_or_else(|| {
        let wrong = if roll(first, first).is_none() { first } else { second };
        format!("{} is not a face of a d{sides} (1 to {sides}).", quoted(wrong))
    })
}
