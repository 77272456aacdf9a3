use std::io::Write;

use anyhow::Result;

use super::{
    args::TabulateArgs,
    prompt::{ask, ask_or_end, ensure_may_ask},
    rolling::Roller,
};
use crate::{
    report::{Convergence, Report, Tabulation},
    sim::Simulation,
    stats::RollCount,
};

pub fn run(args: TabulateArgs, out: &mut dyn Write) -> Result<()> {
    let format = args.output.format;
    let roller = Roller::new(args.dice.threads)?;
    let tabulate = |rolls, seed, out: &mut dyn Write| {
        roller.roll(Simulation { sides: args.dice.sides, seed, rolls }, |run| {
            match args.convergence {
                true => Convergence { run, seed: Some(seed), tag: args.tag }.write(format, out),
                false => Tabulation { tally: run.tally(), seed: Some(seed) }.write(format, out),
            }
        })
    };

    let mut seed = args.dice.seed.get()?;
    if let Some(rolls) = args.rolls {
        return tabulate(rolls, seed, out);
    }
    ensure_may_ask(format, "--rolls")?;
    loop {
        tabulate(ask(out, "Please enter the number of rolls you want: ", parse_rolls)?, seed, out)?;
        if ask_or_end(out, "Try again? (1 = Yes, 0 = Exit) ", parse_again)? != Some(true) {
            return Ok(());
        }
        seed = seed.wrapping_add(1);
    }
}

fn parse_rolls(answer: &str) -> Result<RollCount, String> {
    answer.parse().map_err(|cause| format!("Invalid number: {cause}."))
}

fn parse_again(answer: &str) -> Result<bool, String> {
    match answer {
        "1" => Ok(true),
        "0" => Ok(false),
        _ => Err("Invalid answer: enter 1 or 0.".into()),
    }
}
