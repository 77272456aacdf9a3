//! `check`. The statistics are SciPy's.

use serde_json::Value;

use crate::{assert_fails, json, output, run};

fn sum_counts(counts: [u32; 11]) -> String {
    (2..)
        .zip(counts)
        .fold("sum,count\n".into(), |text, (sum, count)| text + &format!("{sum},{count}\n"))
}

#[track_caller]
fn assert_near(value: &Value, expected: f64, tolerance: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() <= tolerance, "{value} is not {expected}");
}

#[test]
fn wolfs_dice_are_biased() {
    let result = json("check assets/wolf.csv --sides 6", "");
    assert_eq!([&result["read_as"], &result["verdict"]], ["grid", "biased"]);
    for (index, (name, chi_square)) in
        [("die1", 94.189), ("die2", 270.957), ("sums", 87.771), ("pairs", 382.883)]
            .into_iter()
            .enumerate()
    {
        assert_eq!(result["tests"][index]["test"], name);
        assert_near(&result["tests"][index]["chi_square"], chi_square, 0.0005);
    }
    assert_near(&result["tests"][0]["p_value"], 8.8449e-19, 1e-21);
    let text = output("check assets/wolf.csv --sides 6", "");
    assert!(
        text.contains("Read 20,000 rolls")
            && text.contains("Die 2: face 6 comes up too often: 19.7%"),
        "{text}"
    );
}

/// From The Art of Computer Programming, section 3.3.1.
#[test]
fn knuths_throws_are_consistent_but_not_proved_fair() {
    let file = sum_counts([2, 4, 10, 12, 22, 29, 21, 15, 14, 9, 6]);
    assert!(
        output("check - --sides 6 --format csv", &file)
            .starts_with("test,chi_square,df,p_value,method\nsums,7.1458,10,0.7")
    );
    let text = output("check - --sides 6", &file).replace('\n', " ");
    assert!(
        text.contains("Verdict: consistent.")
            && text.contains("does not prove")
            && text.contains("could still be")
    );
}

#[test]
fn few_rolls_get_a_simulated_p_value() {
    // The chi-square curve would say 0.0024.
    let test =
        &json("check - --sides 6", &sum_counts([4, 0, 1, 2, 2, 3, 2, 2, 1, 1, 2]))["tests"][0];
    assert_near(&test["chi_square"], 27.28, 0.0);
    assert_near(&test["p_value"], 0.0062, 0.0015);
    assert_eq!(test["method"], "simulation (20000 trials)");
}

#[test]
fn findings_name_only_what_stands_out_and_query_a_wrong_size() {
    let text = output("check - --sides 20", "17 3\n20 20\n1 9\n");
    assert!(!text.contains("Sum 10"), "{text}");
    assert!(output("check - --sides 20", &"1 2 3 4 5 6\n".repeat(25)).contains("Is it a d6?"));
}

#[test]
fn each_verdict() {
    for (counts, verdict) in [
        ("5 5 5 4", "too-few"),
        ("5 5 5 5", "consistent"),
        ("37 21 21 21", "consistent"),
        ("38 21 21 20", "suspect"),
        ("41 20 20 19", "biased"),
        ("9 0 0 0", "biased"),
    ] {
        assert_eq!(
            json("check - --sides 4 --as face-counts", counts)["verdict"],
            verdict,
            "{counts}"
        );
    }
}

#[test]
fn nothing_overflows_and_no_p_value_is_zero_at_the_limit() {
    let grid = format!("1e15{}\n{}", " 0".repeat(19), format!("{}\n", "0 ".repeat(20)).repeat(19));
    let result = json("check - --sides 20 --as grid", &grid);
    assert_near(&result["tests"][3]["chi_square"], 399e15, 1e5);
    assert!(result["p_value"].as_f64().unwrap() > 0.0);
    assert!(output("check - --sides 20 --as grid", &grid).contains("p < 0.0001"));
}

#[test]
fn our_own_tables_can_be_checked() {
    let fit = &json("tabulate --rolls 1000 --seed 1", "")["fit"];
    for format in ["text", "csv"] {
        let table = output(&format!("tabulate --rolls 1000 --seed 1 --format {format}"), "");
        assert_eq!(json("check - --sides 6", &table)["tests"][0]["p_value"], fit["p_value"]);
    }
}

#[test]
fn refusals_name_the_file_and_let_no_escape_sequence_through() {
    assert_fails("check assets/wolf.csv", "", 2, &["wolf.csv", "--sides"]);
    assert_fails("check - --sides 6", "1,2\n66,1\n", 1, &["standard input", "line 2", "66"]);
    assert_fails("check \u{1b}[2Jnone.csv --sides 6", "", 1, &["\\u{1b}[2Jnone.csv"]);
    assert!(!run("chance --tag \u{1b}]0;x\u{7}", "").err.contains(['\u{1b}', '\u{7}']));
    assert!(!output("check - --sides 6", "\u{1b}[31mred,white\n1,2\n").contains('\u{1b}'));
}
