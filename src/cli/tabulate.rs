use std::io::Write;

use anyhow::Result;

use super::{
    args::TabulateArgs,
    prompt::{ask, ask_or_end, ensure_may_ask},
    rolling::Roller,
};
use crate::{
    report::{Convergence, Ladder, Report, Rung, Tabulation},
    sim::Simulation,
    stats::RollCount,
};

pub fn run(args: TabulateArgs, out: &mut dyn Write) -> Result<()> {
    let format = args.output.format;
    let mut seed = args.dice.seed.get()?;
    if args.ladder {
        return ladder(&args, seed, out);
    }
    let roller = Roller::new(args.dice.threads)?;
    let tabulate = |rolls, seed, out: &mut dyn Write| {
        roller.roll(Simulation { sides: args.dice.sides, seed, rolls }, |run| {
            match args.convergence {
                true => Convergence { run, seed: Some(seed), tag: args.tag }.write(format, out),
                false => Tabulation { tally: run.tally(), seed: Some(seed) }.write(format, out),
            }
        })
    };

    if let Some(rolls) = args.rolls {
        return tabulate(rolls, seed, out);
    }
    ensure_may_ask(format, "--rolls")?;
    loop {
        tabulate(
            ask(out, "Please enter the number of rolls you want: ", RollCount::from_answer)?,
            seed,
            out,
        )?;
        if ask_or_end(out, "Try again? (1 = Yes, 0 = Exit) ", parse_again)? != Some(true) {
            return Ok(());
        }
        seed = seed.wrapping_add(1);
    }
}

fn ladder(args: &TabulateArgs, mut seed: u64, out: &mut dyn Write) -> Result<()> {
    let sides = args.dice.sides;
    let runs = Simulation::LADDER.map(|rolls| {
        let simulation = Simulation { sides, seed, rolls };
        seed = seed.wrapping_add(1);
        (simulation.seed, simulation.run(args.dice.threads.unwrap_or_default()))
    });
    let rungs = runs.iter().map(|&(seed, ref run)| Rung { seed, tally: run.tally() }).collect();
    Ok(Ladder { sides, rungs }.write(args.output.format, out)?)
}

fn parse_again(answer: &str) -> Result<bool, String> {
    match answer {
        "1" => Ok(true),
        "0" => Ok(false),
        _ => Err("Invalid answer: enter 1 or 0.".into()),
    }
}
