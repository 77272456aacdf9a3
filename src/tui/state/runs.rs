//! The simulations, and which rolls the Tabulation and Convergence tabs show.

use std::{ops::Range, time::Duration};

use super::Task;
use crate::{
    dice::Sides,
    report::{Ladder, Rung},
    sim::{Run, Simulation, Speed},
    stats::RollCount,
};

/// Each takes every core, so more at once would only starve the screen.
const MAX_RUNNING: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Game,
    MyDice,
    Simulation(usize),
}

#[derive(Debug)]
pub struct SimulatedRun {
    pub simulation: Simulation,
    pub run: Run,
    pub is_running: bool,
    started: Duration,
    elapsed: Duration,
}

impl SimulatedRun {
    pub fn speed(&self) -> Speed {
        let counted = self.run.tally().rolls();
        let remaining = if self.is_running { self.simulation.rolls.get() - counted } else { 0 };
        Speed { counted, remaining, elapsed: self.elapsed }
    }

    pub fn was_stopped(&self) -> bool {
        !self.is_running && self.run.tally().rolls() < self.simulation.rolls.get()
    }
}

#[derive(Debug)]
pub struct Runs {
    pub simulations: Vec<SimulatedRun>,
    pub selected: Source,
    /// The simulations of the latest ladder.
    pub ladder: Range<usize>,
    running: usize,
    last_seed: u64,
}

impl Runs {
    pub fn new(app_seed: u64) -> Self {
        Self {
            simulations: Vec::new(),
            selected: Source::Game,
            ladder: 0..0,
            running: 0,
            last_seed: app_seed,
        }
    }

    pub fn any_running(&self) -> bool {
        self.running > 0
    }

    /// Whether the selected run is one of the latest ladder.
    pub fn is_in_ladder(&self) -> bool {
        matches!(self.selected, Source::Simulation(index) if self.ladder.contains(&index))
    }

    pub fn ensure_room_for(&self, more: usize) -> Result<(), String> {
        let refusal = || {
            format!("At most {MAX_RUNNING} simulations run at once. Wait, or stop them with Esc.")
        };
        (self.running + more <= MAX_RUNNING).then_some(()).ok_or_else(refusal)
    }

    pub fn ladder_report(&self) -> Option<Ladder<'_>> {
        let runs = &self.simulations[self.ladder.clone()];
        let rungs =
            runs.iter().map(|rung| Rung { seed: rung.simulation.seed, tally: rung.run.tally() });
        Some(Ladder { sides: runs.first()?.simulation.sides, rungs: rungs.collect() })
    }

    /// Adds a simulation with the next seed, and selects it.
    pub fn start(&mut self, sides: Sides, rolls: RollCount, now: Duration) -> Task {
        self.last_seed = self.last_seed.wrapping_add(1);
        let (index, simulation) =
            (self.simulations.len(), Simulation { sides, seed: self.last_seed, rolls });
        let run = Run::new(sides);
        self.simulations.push(SimulatedRun {
            simulation,
            run,
            is_running: true,
            started: now,
            elapsed: Duration::ZERO,
        });
        self.running += 1;
        self.selected = Source::Simulation(index);
        Task::Simulate(index, simulation)
    }

    pub fn start_ladder(
        &mut self,
        sides: Sides,
        now: Duration,
    ) -> [Task; Simulation::LADDER.len()] {
        self.ladder = self.simulations.len()..self.simulations.len() + Simulation::LADDER.len();
        Simulation::LADDER.map(|rolls| self.start(sides, rolls, now))
    }

    pub fn record_progress(&mut self, index: usize, run: Run, is_final: bool, now: Duration) {
        let simulated = &mut self.simulations[index];
        (simulated.run, simulated.is_running) = (run, !is_final);
        simulated.elapsed = now.saturating_sub(simulated.started);
        self.running -= usize::from(is_final);
    }
}
