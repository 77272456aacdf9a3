use std::io::{self, Write};

use super::{
    Fields, Report,
    fields::{identity, tags_and_averages},
    table::Table,
};
use crate::{
    dice::{Die, Game, Tag},
    stats::{Share, average},
    wording::counted,
};

/// One game: its rolls and its summary, in the exercise's words.
pub struct Play<'a> {
    pub game: &'a Game,
    pub seed: Option<u64>,
    /// The rolls that earlier games took from the seed's sequence.
    pub rolls_before: u64,
    /// The rolls that a replayed file has after snake eyes.
    pub rolls_left: u64,
}

/// The first line of a game's summary.
pub fn ending(game: &Game) -> String {
    let rolls = game.tally().rolls();
    if game.is_over() {
        format!("You finally got snake eyes on roll #{rolls}")
    } else {
        format!("You never got snake eyes in {}", counted(rolls, "roll"))
    }
}

impl Report for Play<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        for (number, roll) in (1_u64..).zip(self.game.log()) {
            let [first, second] = roll.faces();
            write!(out, "{number}. die roll is *{first}* and *{second}*")?;
            roll.tags().try_for_each(|tag| write!(out, " {}!", tag.label()))?;
            writeln!(out)?;
        }
        writeln!(out, "\n{}", ending(self.game))?;
        let tally = self.game.tally();
        for tag in Tag::ALL {
            let share = Share::of(tag, tally);
            let (name, hits, percent) = (tag.summary_label(), share.hits, share.percent().round(2));
            let times = if tag == Tag::SnakeEyes && hits == 1 { "time" } else { "time(s)" };
            writeln!(
                out,
                "Along the way you rolled {name} {hits} {times}. ({percent}% of all rolls)"
            )?;
        }
        for die in Die::BOTH {
            writeln!(
                out,
                "Average roll for die #{}: {}",
                die.number(),
                average(die, tally).round(2)
            )?;
        }
        Ok(())
    }

    fn table(&self) -> Table<'_> {
        Table {
            json_key: Some("log"),
            columns: &["roll", "sides", "die1", "die2", "sum", "tags"],
            len: self.game.log().len(),
            row: Box::new(|index| {
                let roll = self.game.log()[index];
                let [first, second] = roll.faces();
                let tags = roll.tags().map(Tag::id).collect();
                vec![
                    (index + 1).into(),
                    roll.sides().get().into(),
                    first.into(),
                    second.into(),
                    roll.sum().into(),
                    tags,
                ]
            }),
        }
    }

    fn fields(&self) -> Fields {
        let mut fields = identity(self.game.tally(), self.seed);
        fields.extend([
            ("snake_eyes", self.game.is_over().into()),
            ("rolls_before", self.rolls_before.into()),
            ("rolls_left", self.rolls_left.into()),
        ]);
        fields.extend(tags_and_averages(self.game.tally(), 2));
        fields
    }
}
