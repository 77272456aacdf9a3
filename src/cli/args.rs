//! The public interface: commands, flags and their help.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use clap_complete::Shell;

use super::exercise::Exercise;
use crate::{
    dice::{Sides, Tag},
    import::{Hints, Layout},
    report::Format,
    sim::{Threads, fresh_seed},
    stats::RollCount,
};

/// Watch probability happen: roll two dice and see the results meet the exact odds
///
/// Without a command, opens the full-screen app; press ? there for its keys. The commands give
/// the same results as plain text, CSV or JSON.
#[derive(Debug, Parser)]
#[command(name = "dice-tui", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "Examples:
  dice-tui                              open the app
  dice-tui play --sides 6               one game, until snake eyes
  dice-tui tabulate --rolls 360M        the sums against the exact odds
  dice-tui chance --rolls 1B            estimate the chance of snake eyes
  dice-tui check rolls.csv --sides 20   are my dice fair?")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub app: AppArgs,
}

#[derive(Debug, Args)]
pub struct AppArgs {
    /// Sides on each die: 4, 6, 8, 10, 12 or 20 (skips the picker)
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub sides: Option<Sides>,
    #[command(flatten)]
    pub seed: SeedArg,
    /// Open a file of real rolls in the My dice tab
    #[arg(long, value_name = "FILE")]
    pub open: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingArgs,
    /// Leave the mouse to the terminal, to select text
    #[arg(long)]
    pub no_mouse: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Roll two dice until snake eyes, announcing each roll
    #[command(after_help = "Examples:
  dice-tui play --sides 6 --seed 42
  dice-tui play --sides 6 --replay rolls.csv | diff - my-output.txt")]
    Play(PlayArgs),
    /// Roll many pairs and list each sum beside its exact odds
    #[command(after_help = "Examples:
  dice-tui tabulate --rolls 36,000
  dice-tui tabulate --rolls 36B --sides 20 --format csv
  dice-tui tabulate --rolls 360M --convergence
  dice-tui tabulate --ladder")]
    Tabulate(TabulateArgs),
    /// Estimate the chance of snake eyes, or of another tag
    #[command(after_help = "Examples:
  dice-tui chance
  dice-tui chance --rolls 1M --tag doubles --sides 8")]
    Chance(ChanceArgs),
    /// Test a file of real rolls for fairness
    #[command(after_help = "Examples:
  dice-tui check rolls.csv --sides 6
  dice-tui check d20.txt --sides 20 --as faces
  dice-tui check night.csv --sides 6 --columns red,white")]
    Check(CheckArgs),
    /// The two problems without dice from the same exercise sheet
    #[command(subcommand)]
    Exercise(Exercise),
    /// Print a shell's completion script
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// Sides on each die: 4, 6, 8, 10, 12 or 20 [default: ask]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub sides: Option<Sides>,
    #[command(flatten)]
    pub seed: SeedArg,
    /// Play a file's pairs instead of random ones (- is standard input)
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    pub replay: Option<PathBuf>,
    /// The file's two columns of faces, by name or number
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "replay")]
    pub columns: Vec<String>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Debug, Args)]
pub struct TabulateArgs {
    /// How many pairs to roll, 1 to 10^15: 36000, 36,000, 36k, 1.5B, 3.6e8 [default: ask]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub rolls: Option<RollCount>,
    #[command(flatten)]
    pub dice: SimulationArgs,
    /// List the mean %error as the rolls grow, beside what theory expects
    #[arg(long)]
    pub convergence: bool,
    /// List five runs together, of 36 to 360,000,000 rolls, on consecutive seeds
    #[arg(long, conflicts_with_all = ["rolls", "convergence"])]
    pub ladder: bool,
    /// The tag whose running estimate --convergence lists
    #[arg(long, default_value = "snake-eyes", value_parser = one_of(Tag::ALL, Tag::id), ignore_case = true, requires = "convergence")]
    pub tag: Tag,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Debug, Args)]
pub struct ChanceArgs {
    /// How many pairs to roll, 1 to 10^15: 36000, 36,000, 36k, 1.5B, 3.6e8
    #[arg(long, value_name = "N", default_value = "100", allow_hyphen_values = true)]
    pub rolls: RollCount,
    /// What counts as a hit
    #[arg(long, default_value = "snake-eyes", value_parser = one_of(Tag::ALL, Tag::id), ignore_case = true)]
    pub tag: Tag,
    #[command(flatten)]
    pub dice: SimulationArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// Rolls or counts, separated by commas, semicolons, tabs or spaces (- is standard input)
    pub file: PathBuf,
    /// Sides on each die: 4, 6, 8, 10, 12 or 20 [default: the file's sides column]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub sides: Option<Sides>,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Debug, Args)]
pub struct SimulationArgs {
    /// Sides on each die: 4, 6, 8, 10, 12 or 20
    #[arg(long, value_name = "S", default_value = "6", allow_negative_numbers = true)]
    pub sides: Sides,
    #[command(flatten)]
    pub seed: SeedArg,
    /// How many threads count, 1 to 1024; the result is the same [default: one per core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    pub threads: Option<Threads>,
}

#[derive(Debug, Args)]
pub struct SeedArg {
    /// The same seed always gives the same rolls [default: a fresh one]
    #[arg(long, value_name = "X", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl SeedArg {
    pub fn get(&self) -> Result<u64> {
        self.seed.map_or_else(fresh_seed, Ok).context("the system gave no random seed; give --seed")
    }
}

#[derive(Debug, Args)]
pub struct ReadingArgs {
    /// What the file's numbers are [default: go by its header and values]
    #[arg(long = "as", value_name = "LAYOUT", value_parser = one_of(Layout::ALL, Layout::id), ignore_case = true)]
    layout: Option<Layout>,
    /// The file's columns that hold the rolls, by name or number
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    columns: Vec<String>,
}

impl ReadingArgs {
    pub fn hints(self, sides: Option<Sides>) -> Hints {
        Hints { sides, layout: self.layout, columns: self.columns }
    }
}

#[derive(Debug, Args)]
pub struct OutputArgs {
    /// How to print the result
    #[arg(long, default_value = "text", value_parser = one_of(Format::ALL, Format::id), ignore_case = true)]
    pub format: Format,
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// Parses a value by its name, and gives the names to the help and the completions.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |text: String| {
        values.into_iter().find(|&value| name(value).eq_ignore_ascii_case(&text))
    };
    PossibleValuesParser::new(values.map(name))
        .try_map(move |text| named(text).ok_or("no such value"))
}
