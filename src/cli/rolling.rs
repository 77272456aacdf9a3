//! Runs a command's simulation, with a progress bar and a clean stop on Ctrl-C.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

use super::{Signalled, remark};
use crate::{
    sim::{Run, Simulation, Speed, Threads},
    stats::grouped,
};

/// A shorter run shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(250);
const BAR_INTERVAL: Duration = Duration::from_millis(100);

pub struct Roller {
    threads: Threads,
    /// While this is set, a signal ends the program at once.
    idle: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

impl Roller {
    pub fn new(threads: Option<Threads>) -> Result<Self> {
        let (idle, signal) = (Arc::new(AtomicBool::new(true)), Arc::new(AtomicUsize::new(0)));
        for number in [SIGINT, SIGTERM] {
            flag::register_conditional_shutdown(number, 128 + number, Arc::clone(&idle))
                .and_then(|_| flag::register_usize(number, Arc::clone(&signal), number as usize))
                .context("cannot catch signals")?;
        }
        Ok(Self { threads: threads.unwrap_or_default(), idle, signal })
    }

    /// Hands the run to `print`, even if a signal cut it short; that is then the error.
    pub fn roll(
        &self,
        simulation: Simulation,
        print: impl FnOnce(&Run) -> std::io::Result<()>,
    ) -> Result<()> {
        self.idle.store(false, SeqCst);
        remark(format!("Seed: {}", simulation.seed));
        let (start, wanted) = (Instant::now(), simulation.rolls.get());
        let (mut bar, mut next_update) = (None, BAR_DELAY);
        let run = simulation.run_watched(self.threads, |run| {
            let (elapsed, counted) = (start.elapsed(), run.tally().rolls());
            if elapsed >= next_update {
                next_update = elapsed + BAR_INTERVAL;
                let bar = bar.get_or_insert_with(|| progress_bar(wanted));
                bar.set_position(counted);
                bar.set_message(
                    Speed { counted, remaining: wanted - counted, elapsed }.to_string(),
                );
            }
            if self.signal.load(SeqCst) == 0 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        self.idle.store(true, SeqCst);
        bar.inspect(ProgressBar::finish_and_clear);

        let signal = self.signal.load(SeqCst);
        if signal == 0 {
            return Ok(print(&run)?);
        }
        remark(format!(
            "Stopped after {} of {} rolls.",
            grouped(run.tally().rolls()),
            simulation.rolls
        ));
        print(&run)?;
        Err(Signalled(signal as i32).into())
    }
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(rolls: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{percent:>3}% {wide_bar} {msg}")
        .expect("the template is valid");
    ProgressBar::new(rolls).with_style(style)
}
