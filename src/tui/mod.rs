//! The full-screen app.
//!
//! The key table turns events into actions. The state changes only through those, does no I/O,
//! and asks for effects, which the services carry out. Views draw the state. A [`Session`] ties
//! these together, and the event loop connects one to a real terminal.

mod event_loop;
mod keys;
mod platform;
mod services;
mod session;
mod state;
mod terminal;
mod theme;
mod view;

use std::path::PathBuf;

pub use event_loop::run;
pub use keys::key_list;
pub use session::Session;
pub(crate) use terminal::has_terminal;

use crate::{dice::Sides, import::Hints};

/// How the app starts.
#[derive(Debug, Clone)]
pub struct Options {
    /// Skips the picker.
    pub sides: Option<Sides>,
    pub seed: u64,
    /// A file for the My dice tab.
    pub open: Option<(PathBuf, Hints)>,
    pub mouse: bool,
    pub colour: bool,
}
