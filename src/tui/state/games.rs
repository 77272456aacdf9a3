//! The games played with one die size, and the pace of auto-run.

use std::time::Duration;

use crate::{
    dice::{Game, Sequence, Sides},
    sim::Run,
};

/// Rolls a second. Past 60 a frame shows several new rolls.
const SPEEDS: [u32; 9] = [1, 2, 5, 10, 20, 60, 250, 1000, 10_000];
const FIRST_SPEED: usize = 3;

/// After a stall or a suspension, auto-run makes up for no more than this.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);

/// Games that follow one another along one sequence.
#[derive(Debug)]
pub struct Games {
    sequence: Sequence,
    pub current: Game,
    /// The current game's number, from 1.
    pub number: u64,
    /// The rolls of all games, also those given up.
    pub pooled: Run,
    pub record: Record,
}

impl Games {
    pub fn new(sides: Sides, seed: u64) -> Self {
        Self {
            sequence: Sequence::new(sides, seed),
            current: Game::new(sides),
            number: 1,
            pooled: Run::new(sides),
            record: Record { bin_width: sides.pairs() as u64 / 4, ..Record::default() },
        }
    }

    /// Rolls once, unless the game is over.
    pub fn roll(&mut self) {
        let was_over = self.current.is_over();
        self.current.play(self.sequence.by_ref().take(1).inspect(|&roll| self.pooled.push(roll)));
        if self.current.is_over() && !was_over {
            self.record.add(self.current.tally().rolls());
        }
    }

    pub fn start_next(&mut self) {
        if !self.current.log().is_empty() {
            self.current = Game::new(self.pooled.tally().sides());
            self.number += 1;
        }
    }
}

/// The lengths of the games that reached snake eyes.
#[derive(Debug, Default)]
pub struct Record {
    pub games: u64,
    pub rolls: u64,
    pub shortest: u64,
    pub longest: u64,
    /// Games of 1 to `bin_width` rolls, and so on; the last bin has all longer ones.
    pub bins: [u64; 17],
    pub bin_width: u64,
}

impl Record {
    fn add(&mut self, length: u64) {
        self.shortest = if self.games == 0 { length } else { self.shortest.min(length) };
        self.longest = self.longest.max(length);
        self.games += 1;
        self.rolls += length;
        self.bins[(((length - 1) / self.bin_width) as usize).min(self.bins.len() - 1)] += 1;
    }
}

#[derive(Debug)]
pub struct AutoRun {
    /// `None` while paused.
    pub next_roll: Option<Duration>,
    pub is_looping: bool,
    speed: usize,
}

impl AutoRun {
    pub fn new() -> Self {
        Self { next_roll: None, is_looping: false, speed: FIRST_SPEED }
    }

    pub fn rolls_per_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, steps: isize, now: Duration) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
        self.next_roll = self.next_roll.map(|next| next.min(now + self.interval()));
    }

    /// Whether a roll is due. If so, schedules the one after it.
    pub fn take_due_roll(&mut self, now: Duration) -> bool {
        let Some(due) = self.next_roll.filter(|&due| due <= now) else { return false };
        self.next_roll = Some(due.max(now.saturating_sub(MAX_CATCH_UP)) + self.interval());
        true
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / self.rolls_per_second()
    }
}
