use std::io::{self, Write};

use super::{
    Fields, Report,
    fields::identity,
    table::{Table, number},
};
use crate::{
    dice::{Tag, Tally},
    stats::{Decimal, Share},
    wording::counted,
};

const COLUMNS: [&str; 9] = [
    "sides",
    "rolls",
    "seed",
    "tag",
    "hits",
    "percent",
    "low_percent",
    "high_percent",
    "exact_percent",
];

/// A tag's estimated and exact chance.
pub struct Chance<'a> {
    pub tally: &'a Tally,
    pub seed: u64,
    pub tag: Tag,
}

impl Chance<'_> {
    /// The estimate, the two ends of its interval, and the exact chance.
    fn percentages(&self) -> [Decimal; 4] {
        let share = Share::of(self.tag, self.tally);
        let [low, high] = share.interval();
        let exact = Share::exact(self.tag, self.tally.sides());
        [share.percent(), low, high, exact.percent()].map(|percent| percent.round(4))
    }
}

impl Report for Chance<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let [estimate, low, high, exact] = self.percentages();
        writeln!(out, "Chance of rolling {}: {estimate}%", self.tag.id())?;
        writeln!(
            out,
            "Hits: {} in {}",
            self.tally.tagged(self.tag),
            counted(self.tally.rolls(), "roll")
        )?;
        writeln!(out, "95% Wilson interval: {low}% to {high}%")?;
        writeln!(
            out,
            "Exact chance: {} ({exact}%)",
            Share::exact(self.tag, self.tally.sides()).fraction()
        )
    }

    fn table(&self) -> Table<'_> {
        let row = Box::new(|_| self.fields().into_iter().map(|(_, value)| value).collect());
        Table { json_key: None, columns: &COLUMNS, len: 1, row }
    }

    fn fields(&self) -> Fields {
        let values = (identity(self.tally, Some(self.seed)).into_iter().map(|(_, value)| value))
            .chain([self.tag.id().into(), self.tally.tagged(self.tag).into()])
            .chain(self.percentages().map(number));
        COLUMNS.into_iter().zip(values).collect()
    }
}
