use std::io::Write;

use anyhow::Result;

use super::{
    args::PlayArgs,
    input::{Input, STANDARD_INPUT},
    prompt::{ask, ensure_may_ask},
    remark,
};
use crate::{
    dice::{Game, Sequence, Sides},
    import::{Hints, Layout},
    report::{Format, Play, Report},
    wording::counted,
};

pub fn run(args: PlayArgs, out: &mut dyn Write) -> Result<()> {
    let format = args.output.format;
    let Some(path) = args.replay else {
        let sides = args.sides.map_or_else(|| ask_sides(format, out), Ok)?;
        let seed = args.seed.get()?;
        remark(format!("Seed: {seed}"));
        let mut game = Game::new(sides);
        game.play(Sequence::new(sides, seed));
        return Ok(Play { game: &game, seed: Some(seed), rolls_before: 0, rolls_left: 0 }
            .write(format, out)?);
    };

    let input = Input::open(&path)?;
    let mut sides = args.sides.or(input.sides()?);
    if sides.is_none() && path != *STANDARD_INPUT {
        sides = Some(ask_sides(format, out)?);
    }
    let mut game = None;
    let hints = Hints { sides, layout: Some(Layout::Pairs), columns: args.columns };
    let reading = input
        .read(&hints, |roll| game.get_or_insert_with(|| Game::new(roll.sides())).play([roll]))?;
    let game = game.expect("a file without rolls is refused");
    let rolls_left = reading.sample.rolls() - game.tally().rolls();
    Play { game: &game, seed: None, rolls_before: 0, rolls_left }.write(format, out)?;
    remark(reading.account());
    if rolls_left > 0 {
        remark(format!("Left {} after snake eyes unplayed.", counted(rolls_left, "roll")));
    }
    Ok(())
}

fn ask_sides(format: Format, out: &mut dyn Write) -> Result<Sides> {
    ensure_may_ask(format, "--sides")?;
    let question = "How many sides on your dice (4, 6, 8, 10, 12 or 20)? ";
    let sides = ask(out, question, |answer| answer.parse().map_err(|_| Sides::REFUSAL.into()))?;
    writeln!(out, "Thanks, here we go!")?;
    out.flush()?;
    Ok(sides)
}
