use std::io::{self, Write};

use super::{
    Fields, Report,
    table::{Table, number, write_aligned},
};
use crate::{
    dice::{Sides, Tag, Tally},
    stats::{Decimal, Ratio, Share, SumTable, theory},
};

/// Separate runs of growing length, listed together.
pub struct Ladder<'a> {
    pub sides: Sides,
    pub rungs: Vec<Rung<'a>>,
}

pub struct Rung<'a> {
    pub seed: u64,
    pub tally: &'a Tally,
}

impl Ladder<'_> {
    pub const HEADINGS: [&'static str; 6] =
        ["Rolls", "Seed", "Mean %error", "Theory", "Worst", "Snake eyes %"];
}

impl Rung<'_> {
    /// The figures under the last four headings.
    pub fn percentages(&self) -> [Decimal; 4] {
        let sums = SumTable::of(self.tally);
        let theory =
            Ratio::from(theory::expected_percent_error(self.tally.sides(), self.tally.rolls()));
        let snake_eyes = Share::of(Tag::SnakeEyes, self.tally).percent();
        [sums.mean_percent_error(), theory, sums.worst_percent_error(), snake_eyes]
            .map(|figure| figure.round(4))
    }
}

impl Report for Ladder<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |rung: &Rung| {
            let [mean, theory, worst, snake_eyes] = rung.percentages();
            [rung.tally.rolls().into(), rung.seed.into(), mean, theory, worst, snake_eyes]
                .map(|cell| cell.to_string())
        };
        write_aligned(out, Self::HEADINGS, self.rungs.iter().map(row))
    }

    fn table(&self) -> Table<'_> {
        Table {
            json_key: Some("runs"),
            columns: &[
                "rolls",
                "seed",
                "mean_percent_error",
                "expected_percent_error",
                "worst_percent_error",
                "snake_eyes_percent",
            ],
            len: self.rungs.len(),
            row: Box::new(|index| {
                let rung = &self.rungs[index];
                let identity = [rung.tally.rolls().into(), rung.seed.to_string().into()];
                identity.into_iter().chain(rung.percentages().map(number)).collect()
            }),
        }
    }

    fn fields(&self) -> Fields {
        vec![("sides", self.sides.get().into())]
    }
}
