//! `play`, `tabulate`, `chance` and `exercise`.

use serde_json::json;

use crate::{assert_fails, json, output, run};

const SIZE_PROMPT: &str = "How many sides on your dice (4, 6, 8, 10, 12 or 20)? ";
const ROLLS_PROMPT: &str = "Please enter the number of rolls you want: ";
const AGAIN_PROMPT: &str = "Try again? (1 = Yes, 0 = Exit) ";

#[test]
fn the_31_roll_game_word_for_word() {
    for file in ["game-31-rolls.csv", "game-31-output.txt"] {
        let replayed = output(&format!("play --sides 6 --replay assets/{file}"), "");
        assert_eq!(replayed, include_str!("../../assets/game-31-output.txt"));
    }
}

#[test]
fn play_asks_until_the_size_is_valid() {
    let ran = run("play --seed 42", "-10\n7\nsix\n\n123456789012345678901234567890\n 6 \r\n");
    let refusals = format!("{SIZE_PROMPT}Invalid size, try again.\n").repeat(5);
    assert_eq!(
        ran.out,
        format!(
            "{refusals}{SIZE_PROMPT}Thanks, here we go!\n{}",
            output("play --sides 6 --seed 42", "")
        )
    );
    assert_eq!(ran.err, "Seed: 42\n");
    assert_fails("play", "7\n", 1, &["input ended"]);
}

#[test]
fn a_replay_says_how_it_ended() {
    assert!(
        output("play --sides 6 --replay -", "3 4\n2 2\n")
            .contains("\nYou never got snake eyes in 2 rolls\n")
    );
    let ran = run("play --sides 6 --replay -", "3 4\n1 1\n2 2\n5 6\n");
    assert!(ran.out.contains("on roll #2\n") && ran.err.contains("Left 2 rolls"), "{}", ran.err);
}

#[test]
fn a_game_as_csv_replays_to_the_same_game() {
    for sides in [4, 6, 20] {
        let play = format!("play --sides {sides} --seed 7");
        let csv = output(&format!("{play} --format csv"), "");
        assert!(
            csv.starts_with("roll,sides,die1,die2,sum,tags\n")
                && csv.ends_with(",1,1,2,odd doubles snake-eyes\n")
        );
        assert_eq!(output("play --replay -", &csv), output(&play, ""));
    }
}

#[test]
fn tabulate_lists_every_sum() {
    // The seed's first two rolls are 2 2 and 1 3.
    let expected = "Sum  #Rolled    Odds    %Error\n 2:        0  0.1250  100.0000\n 3:        0  0.2500  100.0000\n \
                    4:        2  0.3750  433.3333\n 5:        0  0.5000  100.0000\n 6:        0  0.3750  100.0000\n \
                    7:        0  0.2500  100.0000\n 8:        0  0.1250  100.0000\n";
    assert_eq!(output("tabulate --sides 4 --seed 0 --rolls 2", ""), expected);
    let csv = output("tabulate --sides 4 --seed 0 --rolls 2 --format csv", "");
    assert!(csv.starts_with(
        "sum,rolled,expected,difference,percent_error\n2,0,0.1250,-0.1250,100.0000\n"
    ));
}

#[test]
fn each_try_takes_the_next_seed() {
    let out = output(&format!("tabulate --seed {}", u64::MAX), "0\n36\nyes\n1\r\n 36k \n");
    let [first, second] = [(u64::MAX, 36), (0, 36_000)]
        .map(|(seed, rolls)| output(&format!("tabulate --seed {seed} --rolls {rolls}"), ""));
    assert!(out.starts_with(&format!("{ROLLS_PROMPT}Invalid number: that is zero")));
    let again = format!("{AGAIN_PROMPT}Invalid answer: enter 1 or 0.\n{AGAIN_PROMPT}");
    assert!(
        out.ends_with(&format!(
            "{ROLLS_PROMPT}{first}{again}{ROLLS_PROMPT}{second}{AGAIN_PROMPT}\n"
        )),
        "{out}"
    );
}

#[test]
fn chance_gives_the_estimate_the_interval_and_the_exact_value() {
    // One of the seed's first six rolls, 5 5, is a double. The interval is SciPy's.
    let expected = "Chance of rolling doubles: 16.6667%\nHits: 1 in 6 rolls\n\
                    95% Wilson interval: 3.0053% to 56.3503%\nExact chance: 6/36 = 1/6 (16.6667%)\n";
    assert_eq!(output("chance --seed 42 --rolls 6 --tag doubles", ""), expected);
    let row = output("chance --seed 42 --rolls 6 --tag doubles --format csv", "");
    assert_eq!(
        row,
        "sides,rolls,seed,tag,hits,percent,low_percent,high_percent,exact_percent\n6,6,42,doubles,1,16.6667,3.0053,56.3503,16.6667\n"
    );
    let default = json("chance", "");
    assert_eq!([&default["rolls"], &default["tag"]], [&json!(100), &json!("snake-eyes")]);
    assert!(default["seed"].as_str().unwrap().len() <= 10);
}

#[test]
fn the_commands_agree_on_a_seed() {
    let game = json("play --sides 8 --seed 5", "");
    let same_rolls = format!("--sides 8 --seed 5 --rolls {}", game["rolls"]);
    let table = json(&format!("tabulate {same_rolls}"), "");
    let mut pairs = [[0; 8]; 8];
    for roll in game["log"].as_array().unwrap() {
        let [first, second] = ["die1", "die2"].map(|die| roll[die].as_u64().unwrap() as usize - 1);
        pairs[first][second] += 1;
    }
    assert_eq!(table["pairs"], json!(pairs));
    for (index, tag) in game["tags"].as_array().unwrap().iter().enumerate() {
        let chance =
            json(&format!("chance {same_rolls} --tag {}", tag["tag"].as_str().unwrap()), "");
        assert_eq!([&chance["hits"], &table["tags"][index]["count"]], [&tag["count"]; 2]);
    }
}

#[test]
fn convergence_points_are_tabulations() {
    let points = json("tabulate --seed 3 --rolls 40M --convergence", "")["points"].take();
    for point in points.as_array().unwrap().iter().rev().step_by(12) {
        let table = json(&format!("tabulate --seed 3 --rolls {}", point["rolls"]), "");
        let errors = table["sums"]
            .as_array()
            .unwrap()
            .iter()
            .map(|sum| sum["percent_error"].as_f64().unwrap());
        assert!(
            (errors.sum::<f64>() / 11.0 - point["mean_percent_error"].as_f64().unwrap()).abs()
                <= 1e-4
        );
        assert_eq!(point["hits"], table["pairs"][0][0]);
    }
    assert!(
        output("tabulate --rolls 1 --convergence --format csv", "")
            .starts_with("rolls,mean_percent_error,expected_percent_error,")
    );
}

#[test]
fn evens_and_trapezoid() {
    assert_eq!(output("exercise evens 3 -4", ""), "-4\n-2\n0\n2\n");
    assert_eq!(
        output("exercise evens 9223372036854775807 9223372036854775805", ""),
        "9223372036854775806\n"
    );
    assert!(
        output("exercise evens", "x\n 4\r\n1\n")
            .ends_with("Enter a number: Enter another number: 2\n4\n")
    );
    assert_eq!(output("exercise trapezoid", "3\n"), "Enter a depth:   ***\n *****\n*******\n");
}

#[test]
fn wrong_calls_name_the_cause_and_what_is_allowed() {
    for (args, words) in [
        ("tabulate --rolls 0", ["zero", "1 to 10^15"]),
        ("tabulate --rolls 36.000", ["ambiguous", "36,000"]),
        ("chance --rolls 1e99", ["too large", "1 to 10^15"]),
        ("chance --rolls -5k", ["negative", "1 to 10^15"]),
        ("chance --threads 0", ["threads", "1 to 1024"]),
        ("chance --threads 1000000", ["threads", "1 to 1024"]),
        ("play --sides 7", ["'7'", "4, 6, 8, 10, 12 or 20"]),
        ("play --seed -1", ["seed", "0 to 18446744073709551615"]),
        ("play --format json", ["json", "--sides"]),
        ("tabulate --format csv", ["csv", "--rolls"]),
        ("exercise trapezoid 0", ["depth", "from 1"]),
        ("", ["terminal", "play, tabulate, chance, check"]),
    ] {
        assert_fails(args, "6\n", 2, &words);
    }
}
