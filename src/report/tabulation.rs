use std::io::{self, Write};

use serde_json::Value;

use super::{
    Fields, Report,
    fields::{FIT_COLUMNS, fit_values, identity, tags_and_averages},
    table::{Table, number, write_aligned},
};
use crate::{dice::Tally, stats::SumTable};

/// The sums against their exact odds.
pub struct Tabulation<'a> {
    pub tally: &'a Tally,
    pub seed: Option<u64>,
}

impl Report for Tabulation<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let sums = SumTable::of(self.tally);
        let rows = sums.rows().iter().map(|row| {
            let error = row.percent_error().round(4);
            [
                format!("{}:", row.sum),
                row.rolled.to_string(),
                row.expected().to_string(),
                error.to_string(),
            ]
        });
        write_aligned(out, ["Sum", "#Rolled", "Odds", "%Error"], rows)
    }

    fn table(&self) -> Table<'_> {
        let sums = SumTable::of(self.tally);
        Table {
            json_key: Some("sums"),
            columns: &["sum", "rolled", "expected", "difference", "percent_error"],
            len: sums.rows().len(),
            row: Box::new(move |index| {
                let row = sums.rows()[index];
                let decimals = [row.expected(), row.difference(), row.percent_error().round(4)];
                [row.sum.into(), row.rolled.into()]
                    .into_iter()
                    .chain(decimals.map(number))
                    .collect()
            }),
        }
    }

    fn fields(&self) -> Fields {
        let sums = SumTable::of(self.tally);
        let fit = sums
            .fit()
            .map(|fit| Value::from_iter(FIT_COLUMNS[1..].iter().copied().zip(fit_values(fit))));
        let mut fields = identity(self.tally, self.seed);
        fields.extend([
            ("mean_percent_error", number(sums.mean_percent_error().round_fine())),
            ("fit", fit.into()),
        ]);
        fields.extend(tags_and_averages(self.tally, 4));
        fields.push(("pairs", self.tally.rows().collect()));
        fields
    }
}
