//! Values that several reports hold.

use serde_json::{Value, json};

use super::{Fields, table::number};
use crate::{
    dice::{Die, Tag, Tally},
    stats::{Fit, Ratio, Share, average},
};

pub(super) const FIT_COLUMNS: [&str; 5] = ["test", "chi_square", "df", "p_value", "method"];

/// The fields that say which rolls these are. The seed is a string, since many JSON readers
/// would round a 64-bit number.
pub(super) fn identity(tally: &Tally, seed: Option<u64>) -> Fields {
    vec![
        ("sides", tally.sides().get().into()),
        ("rolls", tally.rolls().into()),
        ("seed", seed.map(|seed| seed.to_string()).into()),
    ]
}

pub(super) fn tags_and_averages(tally: &Tally, places: u32) -> Fields {
    let tag_fields = |tag: Tag| {
        let share = Share::of(tag, tally);
        json!({
            "tag": tag.id(),
            "count": share.hits,
            "percent": number(share.percent().round(places)),
            "exact_percent": number(Share::exact(tag, tally.sides()).percent().round(places)),
        })
    };
    let averages = Die::BOTH.map(|die| number(average(die, tally).round(places)));
    vec![("tags", Tag::ALL.map(tag_fields).into()), ("averages", averages.into())]
}

/// The values under [`FIT_COLUMNS`], after the test's name.
pub(super) fn fit_values(fit: Fit) -> [Value; 4] {
    [
        number(Ratio::from(fit.chi_square).round(4)),
        fit.df.into(),
        p_value_number(fit.p_value),
        fit.method.to_string().into(),
    ]
}

/// Six decimals; a small p-value gets an exponent instead, so that it never rounds to 0.
pub(super) fn p_value_number(p_value: f64) -> Value {
    if p_value >= 0.001 {
        return number(Ratio::from(p_value).round(6));
    }
    let exponent = p_value.log10().floor();
    let mantissa = Ratio::from(p_value / 10_f64.powf(exponent)).round(3);
    Value::Number(format!("{mantissa}e{exponent}").parse().expect("this is a JSON number"))
}
