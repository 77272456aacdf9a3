use std::io::{self, Write};

use super::{
    Fields, Report,
    fields::identity,
    table::{Table, number, write_aligned},
};
use crate::{
    dice::Tag,
    sim::{Checkpoint, Run},
    stats::{Decimal, Ratio, Share, theory},
};

/// A run's error and its estimate of one tag, at each checkpoint and beside theory.
pub struct Convergence<'a> {
    pub run: &'a Run,
    pub seed: Option<u64>,
    pub tag: Tag,
}

impl Convergence<'_> {
    fn odds(&self) -> Share {
        Share::exact(self.tag, self.run.tally().sides())
    }

    fn row(&self, point: &Checkpoint) -> [Decimal; 7] {
        let expected = theory::expected_percent_error(self.run.tally().sides(), point.rolls);
        let share = point.share(self.tag);
        let [low, high] = theory::fair_band(self.odds(), point.rolls);
        let percent = |share: Share| share.percent().round(4);
        [
            point.rolls.into(),
            point.mean_percent_error.round_fine(),
            Ratio::from(expected).round_fine(),
            share.hits.into(),
            percent(share),
            percent(low),
            percent(high),
        ]
    }
}

impl Report for Convergence<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let rows = self
            .run
            .checkpoints()
            .into_iter()
            .map(|point| self.row(&point).map(|cell| cell.to_string()));
        let headings =
            ["Rolls", "Mean %Error", "Expected", self.tag.id(), "%", "Fair from", "Fair to"];
        write_aligned(out, headings, rows)
    }

    fn table(&self) -> Table<'_> {
        let points = self.run.checkpoints();
        Table {
            json_key: Some("points"),
            columns: &[
                "rolls",
                "mean_percent_error",
                "expected_percent_error",
                "hits",
                "percent",
                "band_low_percent",
                "band_high_percent",
            ],
            len: points.len(),
            row: Box::new(move |index| self.row(&points[index]).map(number).into()),
        }
    }

    fn fields(&self) -> Fields {
        let mut fields = identity(self.run.tally(), self.seed);
        fields.extend([
            ("tag", self.tag.id().into()),
            ("exact_percent", number(self.odds().percent().round(4))),
        ]);
        fields
    }
}
