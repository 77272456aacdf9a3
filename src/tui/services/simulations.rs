use std::{
    ops::ControlFlow,
    sync::{Arc, mpsc::Sender},
    thread,
    time::{Duration, Instant},
};

use super::Message;
use crate::{
    sim::{Simulation, Threads},
    tui::state::Outcome,
};

const REPORT_INTERVAL: Duration = Duration::from_millis(40);

/// Simulations go on for as long as the token lives, so dropping this stops them.
#[derive(Default)]
pub struct Simulations {
    token: Arc<()>,
}

impl Simulations {
    pub fn start(&self, index: usize, simulation: Simulation, sender: Sender<Message>) {
        let token = Arc::downgrade(&self.token);
        thread::spawn(move || {
            let report = |run, is_final| {
                _ = sender.send(Message::Done(Outcome::Progress { index, run, is_final }))
            };
            let mut next_report = Instant::now();
            let run = simulation.run_watched(Threads::default(), |run| {
                if Instant::now() >= next_report {
                    next_report = Instant::now() + REPORT_INTERVAL;
                    report(run.clone(), false);
                }
                if token.strong_count() > 0 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            report(run, true);
        });
    }
}
