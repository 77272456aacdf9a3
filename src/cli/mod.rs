//! The command line: arguments, prompts, and one file for each command.

mod args;
mod chance;
mod check;
mod exercise;
mod input;
mod play;
mod prompt;
mod reference;
mod rolling;
mod tabulate;

use std::{
    fmt::Display,
    io::{self, BufWriter, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::Parser;

use self::args::{AppArgs, Cli, Command};
use crate::{tui, wording::inert};

const WRONG_CALL: u8 = 2;

/// A wrong call, as opposed to a failure.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// A signal ended the command.
#[derive(Debug, thiserror::Error)]
#[error("signal {0}")]
struct Signalled(i32);

/// Runs the program with this process's arguments.
pub fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) if error.use_stderr() => {
            // The message may repeat an argument, escape sequences and all.
            error.render().to_string().lines().for_each(remark);
            return WRONG_CALL.into();
        }
        Err(help) => help.print().map_err(Into::into),
    };
    result.map_or_else(|error| fail(&error), |()| ExitCode::SUCCESS)
}

fn run(cli: Cli) -> Result<()> {
    let Some(command) = cli.command else { return open_app(cli.app) };
    let out = &mut BufWriter::with_capacity(64 << 10, io::stdout().lock());
    match command {
        Command::Play(args) => play::run(args, out)?,
        Command::Tabulate(args) => tabulate::run(args, out)?,
        Command::Chance(args) => chance::run(args, out)?,
        Command::Check(args) => check::run(args, out)?,
        Command::Exercise(exercise) => exercise::run(exercise, out)?,
        Command::Completions { shell } => reference::write_completions(shell, out)?,
        Command::Man => reference::write_man_page(out)?,
    }
    Ok(out.flush()?)
}

fn open_app(args: AppArgs) -> Result<()> {
    let hints = args.reading.hints(args.sides);
    if args.open.is_none() && (hints.layout.is_some() || !hints.columns.is_empty()) {
        return Err(Usage(
            "--as and --columns describe a file, so they need --open or check".into(),
        )
        .into());
    }
    if !tui::has_terminal() {
        let message = "the app needs a terminal with a full screen; these commands work anywhere: \
                       play, tabulate, chance, check and exercise (see dice-tui --help)";
        return Err(Usage(message.into()).into());
    }
    let options = tui::Options {
        sides: args.sides,
        seed: args.seed.get()?,
        open: args.open.map(|path| (path, hints)),
        mouse: !args.no_mouse,
        colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    };
    tui::run(options)?.map_or(Ok(()), |signal| Err(Signalled(signal).into()))
}

fn fail(error: &anyhow::Error) -> ExitCode {
    if let Some(Signalled(signal)) = error.downcast_ref() {
        return (128 + *signal as u8).into();
    }
    match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        // Whatever reads adds its own context, so a bare one comes from writing.
        Some(cause) if error.chain().count() == 1 => {
            remark(format!("error: cannot write the output: {cause}"))
        }
        _ => remark(format!("error: {error:#}")),
    }
    if error.is::<Usage>() { WRONG_CALL.into() } else { ExitCode::FAILURE }
}

/// Writes a line to standard error. If that is gone too, there is nobody left to tell.
fn remark(line: impl Display) {
    let _ = io::stderr().write_all((inert(&line.to_string()) + "\n").as_bytes());
}
