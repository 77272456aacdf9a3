//! Runs of many rolls: threads, progress, cancelling and checkpoints.

mod run;
mod seed;
mod simulation;
mod speed;

pub use run::{Checkpoint, Run};
pub(crate) use seed::fresh_seed;
pub use simulation::{InvalidThreads, Simulation, Threads};
pub(crate) use speed::Speed;
