//! Roll two dice by the billion, and compare the results with the exact odds.
//!
//! ```
//! use dice_tui::{
//!     dice::{Sequence, Sides, Tag},
//!     sim::{Simulation, Threads},
//!     stats::{Share, SumTable},
//! };
//!
//! // A die size and a seed name one endless sequence of rolls.
//! let first = Sequence::new(Sides::D6, 42).next().unwrap();
//! assert_eq!(first.faces(), [3, 1]);
//!
//! // A simulation counts the start of that same sequence.
//! let simulation = Simulation { sides: Sides::D6, seed: 42, rolls: "36M".parse()? };
//! let run = simulation.run(Threads::default());
//! let snake_eyes = Share::of(Tag::SnakeEyes, run.tally());
//! assert_eq!(snake_eyes.percent().round(1).to_string(), "2.8");
//! assert!(SumTable::of(run.tally()).mean_percent_error().to_f64() < 0.1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module imports only from those below it.
//!
//! | module | holds |
//! |---|---|
//! | [`cli`] | arguments, prompts and the plain commands |
//! | [`tui`] | the full-screen app |
//! | `report` | results as text, CSV and JSON |
//! | [`import`] | files of real rolls |
//! | [`sim`] | runs on many threads, with checkpoints |
//! | `wording` | plurals, lists, and making users' text safe to show |
//! | [`stats`] | errors, intervals, fits and verdicts; parsing and rounding |
//! | [`dice`] | sizes, rolls, tags, the tally, the game and the seeded sequence |

pub mod cli;
pub mod dice;
pub mod import;
mod report;
pub mod sim;
pub mod stats;
pub mod tui;
mod wording;
