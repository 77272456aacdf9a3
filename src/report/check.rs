use std::io::{self, Write};

use serde_json::Map;

use super::{
    Fields, Report,
    fields::{FIT_COLUMNS, fit_values, p_value_number},
    findings,
    table::{Table, write_aligned},
    verdict::{headline, p_value_text},
};
use crate::{
    import::Reading,
    stats::{Fairness, Ratio, Test, TestResult},
};

const TEXT_WIDTH: usize = 79;

/// The verdict on a file of real rolls.
pub struct Check<'a> {
    pub reading: &'a Reading,
    pub fairness: &'a Fairness,
}

impl Report for Check<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let paragraph = |text: &str| textwrap::fill(text, TEXT_WIDTH);
        writeln!(out, "{}\n", paragraph(&self.reading.account()))?;
        let rows = self.fairness.tests.iter().map(|TestResult { test, fit, .. }| {
            let chi_square = Ratio::from(fit.chi_square).round(4);
            [
                test.id().into(),
                chi_square.to_string(),
                fit.df.to_string(),
                p_value_text(fit.p_value),
                fit.method.to_string(),
            ]
        });
        write_aligned(out, ["Test", "Chi-square", "df", "p-value", "Method"], rows)?;
        let verdict =
            format!("Verdict: {}. {}", self.fairness.verdict.id(), headline(self.fairness));
        writeln!(out, "\n{}", paragraph(&verdict))?;
        findings(self.fairness)
            .iter()
            .try_for_each(|finding| writeln!(out, "{}", paragraph(finding)))
    }

    fn table(&self) -> Table<'_> {
        Table {
            json_key: Some("tests"),
            columns: &FIT_COLUMNS,
            len: self.fairness.tests.len(),
            row: Box::new(|index| {
                let result = &self.fairness.tests[index];
                [result.test.id().into()].into_iter().chain(fit_values(result.fit)).collect()
            }),
        }
    }

    fn fields(&self) -> Fields {
        let Fairness { sides, rolls, tests, p_value, verdict } = self.fairness;
        let counts = |TestResult { test, counts, .. }: &TestResult| match test {
            Test::Pairs => (test.id().into(), counts.chunks(*sides as usize).collect()),
            _ => (test.id().into(), counts.clone().into()),
        };
        vec![
            ("sides", sides.get().into()),
            ("rolls", (*rolls).into()),
            ("read_as", self.reading.layout.id().into()),
            ("notes", self.reading.notes.clone().into()),
            ("verdict", verdict.id().into()),
            ("p_value", p_value_number(*p_value)),
            ("findings", findings(self.fairness).into()),
            ("counts", tests.iter().map(counts).collect::<Map<_, _>>().into()),
        ]
    }
}
