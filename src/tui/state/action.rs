//! What can happen to the state, and what it asks for in return.

use std::path::PathBuf;

use tui_input::InputRequest;

use super::{RollsFile, Tab};
use crate::{
    dice::{Roll, Sides},
    import::Hints,
    sim::{Run, Simulation},
    stats::{Fairness, Sample},
};

#[derive(Debug)]
pub enum Action {
    Command(Command),
    /// Comes before a scroll, to say how far it can go.
    Measured(Viewport),
    Edit(InputRequest),
    Paste(String),
    Open(PathBuf, Hints),
    Tick,
    Done(Outcome),
}

/// What a key or a click means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Submit,
    Cancel,
    Roll,
    ToggleAuto,
    Faster,
    Slower,
    NewGame,
    ToggleLoop,
    AskRolls,
    RunLadder,
    Choose(isize),
    ChooseTag(isize),
    PickSides(Sides),
    Undo,
    Redo,

    AskNewFile,
    AskOpen,
    AskExport(Export),
    AskDie,
    NextTab(isize),
    GoTo(Tab),
    Scroll(Step),
    ToggleHelp,
    Quit,
    Suspend,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Lines(isize),
    Pages(isize),
    Top,
    Bottom,
}

/// The part of the screen that scrolls, as last drawn.
#[derive(Debug, Clone, Copy, Default)]
pub struct Viewport {
    pub height: usize,
    pub max_offset: usize,
}

#[derive(Debug)]
pub enum Effect {
    Quit,
    Suspend,
    Task(Task),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Export {
    Tab,
    Ladder,
}

/// Work for the services.
#[derive(Debug)]
pub enum Task {
    Simulate(usize, Simulation),
    StopSimulations,
    /// Find a free file name that starts like this, for the prompt on screen.
    SuggestName(String),
    /// Likewise, the latest name that is taken.
    SuggestExisting(String),
    Export(Export, PathBuf),
    Open(PathBuf, Hints),
    AbandonOpening,
    Create(PathBuf, Sides),
    Append(Roll),
    Undo(Sides),
    Judge(Sample),
}

/// What came of a task. A failure carries its message for the user.
#[derive(Debug)]
pub enum Outcome {
    Progress { index: usize, run: Run, is_final: bool },
    Suggested(String),
    Exported(PathBuf),
    NotWritten(String),
    Opened(Box<RollsFile>),
    NeedsSides,
    NotOpened(String),
    Appended(Result<Roll, String>),
    Undone(Result<Roll, String>),
    Judged(Sample, Fairness),
}
