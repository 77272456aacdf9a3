//! Theory against SciPy, and against many seeded runs.

use dice_tui::{
    dice::{Sides, Sides::*, Tag},
    stats::{
        Share, SumTable,
        theory::{expected_percent_error, fair_band},
    },
};

use crate::simulate;

#[test]
fn the_expected_error_is_scipys_sum_over_the_binomial() {
    for (sides, rolls, expected) in [
        (D6, 1, 181.8182),
        (D6, 36, 45.83141),
        (D20, 10, 155.7002),
        (D4, 100, 21.6299),
        (D20, 9_999_999, 0.1917215),
        (D6, 360_000_000, 0.01513287),
    ] {
        let error = expected_percent_error(sides, rolls);
        assert!((error / expected - 1.0).abs() < 1e-5, "{rolls} rolls of a d{sides}: {error}");
    }
}

#[test]
fn the_band_is_scipys_binomial_quantiles() {
    for (ways, pairs, rolls, expected) in [
        (1, 36, 1, [0, 1]),
        (1, 36, 100, [0, 6]),
        (1, 400, 36, [0, 1]),
        (18, 36, 10, [2, 8]),
        (1, 36, 36_000, [939, 1_062]),
        (1, 400, 1_000_000, [2_403, 2_598]),
        (10, 36, 36_000, [9_834, 10_167]),
        (1, 36, 360_000_000, [9_993_889, 10_006_112]),
    ] {
        assert_eq!(
            fair_band(Share { hits: ways, rolls: pairs }, rolls).map(|edge| edge.hits),
            expected
        );
    }
}

#[test]
fn the_interval_is_wilsons() {
    let interval =
        |hits, rolls| Share { hits, rolls }.interval().map(|edge| edge.round(4).to_string());
    assert_eq!(interval(3, 100), ["1.0255", "8.4519"]);
    assert_eq!(interval(0, 10), ["0.0000", "27.7533"]);
}

#[test]
fn many_runs_average_the_expected_error_and_stay_in_the_band() {
    const RUNS: u32 = 2000;
    for sides in [D4, D6, D20] {
        let runs: Vec<_> =
            (0..RUNS).map(|seed| simulate(sides, seed.into(), 100_000).checkpoints()).collect();
        for (index, point) in runs[0].iter().enumerate() {
            let points = || runs.iter().map(|run| &run[index]);
            let place = format!("{} rolls of a d{sides}", point.rolls);

            let errors = || points().map(|point| point.mean_percent_error.to_f64());
            let mean = errors().sum::<f64>() / f64::from(RUNS);
            let standard_error =
                errors().map(|error| (error - mean).powi(2)).sum::<f64>().sqrt() / f64::from(RUNS);
            assert!(
                (mean - expected_percent_error(sides, point.rolls)).abs() < 4.0 * standard_error,
                "{place}"
            );

            for tag in [Tag::SnakeEyes, Tag::Mixed] {
                let [low, high] = fair_band(Share::exact(tag, sides), point.rolls);
                let inside = points()
                    .filter(|point| (low.hits..=high.hits).contains(&point.share(tag).hits));
                let coverage = inside.count() as f64 / f64::from(RUNS);
                // A band of a few whole hits must overshoot 95%.
                let most = if high.hits - low.hits > 60 { 0.97 } else { 1.0 };
                assert!((0.933..=most).contains(&coverage), "{place}: {coverage}");
            }
        }
    }
}

#[test]
fn each_checkpoint_is_a_whole_run_of_that_length() {
    for sides in Sides::ALL {
        let checkpoints = simulate(sides, 8, 40_000_000).checkpoints();
        assert_eq!([checkpoints[0].rolls, checkpoints.last().unwrap().rolls], [1, 40_000_000]);
        assert!(checkpoints.len() < 100);
        for point in checkpoints {
            let run = simulate(sides, 8, point.rolls);
            assert_eq!(point.mean_percent_error, SumTable::of(run.tally()).mean_percent_error());
            assert_eq!(
                Tag::ALL.map(|tag| point.share(tag)),
                Tag::ALL.map(|tag| Share::of(tag, run.tally()))
            );
        }
    }
}
