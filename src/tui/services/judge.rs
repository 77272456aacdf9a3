use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use super::Message;
use crate::{
    stats::{Fairness, Sample},
    tui::state::Outcome,
};

/// Works out verdicts on its own thread, skipping those that a newer sample has outdated.
pub struct Judge(Sender<Sample>);

impl Judge {
    pub fn start(results: Sender<Message>) -> Self {
        let (sender, samples) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(sample) = samples.recv() {
                let sample = samples.try_iter().last().unwrap_or(sample);
                let fairness = Fairness::of(&sample);
                let _ = results.send(Message::Done(Outcome::Judged(sample, fairness)));
            }
        });
        Self(sender)
    }

    pub fn ask(&self, sample: Sample) {
        let _ = self.0.send(sample);
    }
}
