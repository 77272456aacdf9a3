//! Everything that the screen shows. It changes only in `update`, with no I/O and no clock.

mod action;
mod dialog;
mod field;
mod games;
mod my_dice;
mod navigation;
mod outcomes;
mod runs;
mod update;

use std::collections::BTreeMap;

pub use action::{Action, Command, Effect, Export, Outcome, Step, Task, Viewport};
pub use dialog::{Dialog, Question};
pub use field::Field;
pub use games::{AutoRun, Games, Record};
pub use my_dice::{MyDice, RollsFile};
pub use runs::{Runs, SimulatedRun, Source};

use crate::{
    dice::{Sides, Tag},
    sim::Run,
};

/// A scroll offset that stays at the bottom as lines are added.
const FOLLOW: usize = usize::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Game,
    Tabulation,
    Convergence,
    MyDice,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Game, Self::Tabulation, Self::Convergence, Self::MyDice];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Tabulation => "Tabulation",
            Self::Convergence => "Convergence",
            Self::MyDice => "My dice",
        }
    }
}

/// What has the keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Help,
    Picker,
    Prompt,
    /// A large file is being read, and can be abandoned.
    Reading,
    Tab(Tab),
}

/// A message that stays until the next key.
#[derive(Debug)]
pub enum Notice {
    Info(String),
    Problem(String),
}

#[derive(Debug)]
pub struct App {
    pub seed: u64,
    pub sides: Sides,
    pub tab: Tab,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub auto: AutoRun,
    pub runs: Runs,
    /// The tag that the Convergence tab follows.
    pub tag: Tag,
    pub my_dice: MyDice,
    /// Kept for every size used, so that changing the die loses nothing.
    games: BTreeMap<Sides, Games>,
    has_chosen_sides: bool,
    /// The help's scroll offset, while it is open.
    help: Option<usize>,
    offsets: [usize; Tab::ALL.len()],
    viewport: Viewport,
}

/// The rolls of one source.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub source: Source,
    pub run: &'a Run,
    pub seed: Option<u64>,
    pub simulated: Option<&'a SimulatedRun>,
}

impl Shown<'_> {
    /// The number of rolls that there will be, as far as that is known.
    pub fn final_rolls(&self) -> u64 {
        let running = self.simulated.filter(|simulated| simulated.is_running);
        running.map_or(self.run.tally().rolls(), |running| running.simulation.rolls.get())
    }
}

impl App {
    pub fn new(chosen: Option<Sides>, seed: u64) -> Self {
        let sides = chosen.unwrap_or(Sides::D6);
        Self {
            seed,
            sides,
            tab: Tab::Game,
            dialog: chosen
                .is_none()
                .then(|| Dialog::new(Question::Sides { choice: sides, for_file: None })),
            notice: None,
            auto: AutoRun::new(),
            runs: Runs::new(seed),
            tag: Tag::SnakeEyes,
            my_dice: MyDice::default(),
            games: [(sides, Games::new(sides, seed))].into(),
            has_chosen_sides: chosen.is_some(),
            help: None,
            offsets: [FOLLOW, 0, 0, 0],
            viewport: Viewport::default(),
        }
    }

    pub fn mode(&self) -> Mode {
        match &self.dialog {
            _ if self.help.is_some() => Mode::Help,
            Some(Dialog { question: Question::Sides { .. }, .. }) => Mode::Picker,
            Some(_) => Mode::Prompt,
            None if self.my_dice.opening.is_some() => Mode::Reading,
            None => Mode::Tab(self.tab),
        }
    }

    /// Whether this is the picker at launch, which has nothing to go back to.
    pub fn is_first_choice(&self) -> bool {
        !self.has_chosen_sides
            && matches!(
                self.dialog,
                Some(Dialog { question: Question::Sides { for_file: None, .. }, .. })
            )
    }

    /// The field that has the focus.
    pub fn field(&self) -> Option<&Field> {
        match self.mode() {
            Mode::Picker | Mode::Prompt => self.dialog.as_ref().map(|dialog| &dialog.field),
            Mode::Tab(Tab::MyDice) if self.my_dice.is_writable() => Some(&self.my_dice.entry),
            _ => None,
        }
    }

    /// Whether letters are text. Elsewhere than in a prompt, they are commands until an answer
    /// has been started.
    pub fn is_typing(&self) -> bool {
        self.mode() == Mode::Prompt || self.field().is_some_and(Field::is_started)
    }

    /// The first line to show of whatever scrolls. It may lie past the end.
    pub fn offset(&self) -> usize {
        self.help.unwrap_or(self.offsets[self.tab as usize])
    }

    pub fn games(&self) -> &Games {
        &self.games[&self.sides]
    }

    fn games_mut(&mut self) -> &mut Games {
        self.games.get_mut(&self.sides).expect("choosing a size adds its games")
    }

    pub fn can_roll(&self) -> bool {
        self.auto.is_looping || !self.games().current.is_over()
    }

    /// The sources that can be selected, in their order.
    pub fn sources(&self) -> impl Iterator<Item = Source> + use<> {
        let has_pairs = self.my_dice.file.as_ref().is_some_and(|file| file.run.is_some());
        let simulations = (0..self.runs.simulations.len()).map(Source::Simulation);
        [Source::Game].into_iter().chain(has_pairs.then_some(Source::MyDice)).chain(simulations)
    }

    pub fn shown(&self, source: Source) -> Shown<'_> {
        match source {
            Source::Simulation(index) => {
                let simulated = &self.runs.simulations[index];
                Shown {
                    source,
                    run: &simulated.run,
                    seed: Some(simulated.simulation.seed),
                    simulated: Some(simulated),
                }
            }
            Source::MyDice if let Some(RollsFile { run: Some(run), .. }) = &self.my_dice.file => {
                Shown { source, run, seed: None, simulated: None }
            }
            _ => Shown {
                source: Source::Game,
                run: &self.games().pooled,
                seed: Some(self.seed),
                simulated: None,
            },
        }
    }

    pub fn selected(&self) -> Shown<'_> {
        self.shown(self.runs.selected)
    }

    pub fn has_export(&self) -> bool {
        match self.tab {
            Tab::Game => !self.games().current.log().is_empty(),
            Tab::Tabulation | Tab::Convergence => self.selected().run.tally().rolls() > 0,
            Tab::MyDice => self.my_dice.rolls() > 0,
        }
    }

    /// Whether background work has yet to report.
    pub fn is_busy(&self) -> bool {
        self.runs.any_running() || self.my_dice.opening.is_some() || self.my_dice.awaits_verdict()
    }
}
