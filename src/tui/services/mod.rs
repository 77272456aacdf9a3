//! Carries out the state's tasks. Simulations, verdicts and large files run on threads and
//! report back; writing is done at once, so that its order is that of the keys.

mod export;
mod files;
mod judge;
mod loading;
mod paths;
mod simulations;

use std::{io, sync::mpsc::Sender};

use crossterm::event::Event;

use self::{files::Files, judge::Judge, loading::Loaded, simulations::Simulations};
use super::{
    platform::Signal,
    state::{App, Outcome, Task},
};

/// All that can wake the event loop.
pub enum Message {
    Input(io::Result<Event>),
    Signal(Signal),
    Done(Outcome),
    Loaded(Box<Loaded>),
}

pub struct Services {
    sender: Sender<Message>,
    simulations: Simulations,
    files: Files,
    /// Started when first needed.
    judge: Option<Judge>,
}

impl Services {
    pub fn new(sender: Sender<Message>) -> Self {
        Self { sender, simulations: Simulations::default(), files: Files::default(), judge: None }
    }

    /// Returns the outcome if there is one already.
    pub fn perform(&mut self, task: Task, app: &App) -> Option<Outcome> {
        match task {
            Task::Simulate(index, simulation) => {
                self.simulations.start(index, simulation, self.sender.clone())
            }
            Task::StopSimulations => self.simulations = Simulations::default(),
            Task::Judge(sample) => {
                self.judge.get_or_insert_with(|| Judge::start(self.sender.clone())).ask(sample)
            }
            Task::SuggestName(stem) => return paths::free_name(&stem).map(Outcome::Suggested),
            Task::SuggestExisting(stem) => {
                return paths::latest_name(&stem).map(Outcome::Suggested);
            }
            Task::Export(what, path) => return Some(export::save(app, what, &path)),
            Task::AbandonOpening => self.files.abandon_opening(),
            Task::Open(path, hints) => return self.files.open(path, hints, &self.sender),
            Task::Create(path, sides) => return Some(self.files.create(&path, sides)),
            Task::Append(roll) => return Some(self.files.append(roll)),
            Task::Undo(sides) => return Some(self.files.undo(sides)),
        }
        None
    }

    pub fn adopt(&mut self, loaded: Loaded) -> Option<Outcome> {
        self.files.adopt(loaded)
    }
}
