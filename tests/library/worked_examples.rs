//! The figures of the classroom exercises.

use dice_tui::{
    dice::{Roll, Sides, Tag, Tally},
    stats::{Share, SumRow},
};

fn rows<const N: usize>(csv: &str) -> Vec<[&str; N]> {
    csv.lines()
        .skip(1)
        .map(|line| line.split(',').collect::<Vec<_>>().try_into().unwrap())
        .collect()
}

#[test]
fn all_55_error_rows() {
    let rows = rows(include_str!("../data/error-tables.csv"));
    assert_eq!(rows.len(), 55);
    for [rolls, sum, rolled, odds, percent_error] in rows {
        let row = SumRow {
            sides: Sides::D6,
            rolls: rolls.parse().unwrap(),
            sum: sum.parse().unwrap(),
            rolled: rolled.parse().unwrap(),
        };
        assert_eq!(row.expected().to_string(), odds);
        assert_eq!(row.percent_error().round(4).to_string(), percent_error);
    }
}

#[test]
fn all_60_exact_odds() {
    let rows = rows(include_str!("../data/tag-odds.csv"));
    assert_eq!(rows.len(), 60);
    for [sides, id, ways, of] in rows {
        let tag = Tag::ALL.into_iter().find(|tag| tag.id() == id).unwrap();
        let expected = Share { hits: ways.parse().unwrap(), rolls: of.parse().unwrap() };
        assert_eq!(Share::exact(tag, sides.parse().unwrap()), expected, "{id} on a d{sides}");
    }
}

#[test]
fn odds_keep_their_fraction() {
    let row = SumRow { sides: Sides::D6, rolls: 10, sum: 7, rolled: 1 };
    assert_eq!(row.expected().to_string(), "1.6667");
    assert_eq!(row.difference().to_string(), "-0.6667");
    assert_eq!(row.percent_error().round(4).to_string(), "40.0000");
}

#[test]
fn a_roll_has_one_to_three_tags_and_one_cell() {
    for sides in Sides::ALL {
        let mut tally = Tally::new(sides);
        for (a, b) in (0..=21).flat_map(|a| (0..=21).map(move |b| (a, b))) {
            if let Some(roll) = Roll::new(sides, a, b) {
                assert!((1..=3).contains(&roll.tags().count()));
                tally.add(roll);
            }
        }
        assert_eq!(tally, Tally::exact(sides));
    }
}
