use std::io::Write;

use anyhow::Result;

use super::{args::ChanceArgs, rolling::Roller};
use crate::{
    report::{Chance, Report},
    sim::Simulation,
};

pub fn run(args: ChanceArgs, out: &mut dyn Write) -> Result<()> {
    let seed = args.dice.seed.get()?;
    let simulation = Simulation { sides: args.dice.sides, seed, rolls: args.rolls };
    Roller::new(args.dice.threads)?.roll(simulation, |run| {
        Chance { tally: run.tally(), seed, tag: args.tag }.write(args.output.format, out)
    })
}
