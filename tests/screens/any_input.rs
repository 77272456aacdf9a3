//! Whatever the user does, nothing panics and the figures on the screen add up.

use std::cell::Cell;

use crossterm::event::{Event, KeyCode, KeyCode::*, MouseButton, MouseEventKind as Mouse};
use dice_tui::{dice::Sides, tui::Options};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::{User, options};

#[derive(Debug, Clone)]
enum Step {
    Keys(String),
    Key(KeyCode),
    Mouse(Mouse, u16, u16),
    Paste(String),
    Resize(u16, u16),
    Wait(u32),
    StopAndSettle,
}

fn step() -> impl Strategy<Value = Step> {
    // No slash, tilde or dot, so that every file stays in the working folder.
    let phrases = [
        "r1\n", "r777\n", "r1e15\n", "3 4\n", "\t", "\x1b", "la+++++", "d20\n", "d4\n", "4n\n",
        "e\n",
    ];
    prop_oneof![
        6 => "[ 1-4adeEgGjklnortTuU?+\n-]".prop_map(Step::Keys),
        6 => select(phrases.to_vec()).prop_map(|keys| Step::Keys(keys.into())),
        3 => select(vec![Left, Right, Up, Down, PageUp, PageDown, Home, End, BackTab, Backspace, Delete, F(1)]).prop_map(Step::Key),
        2 => (select(vec![Mouse::ScrollUp, Mouse::ScrollDown, Mouse::Moved, Mouse::Down(MouseButton::Left)]), 0..90_u16, 0..9_u16)
            .prop_map(|(kind, column, row)| Step::Mouse(kind, column, row)),
        1 => "[0-9q \n\x1b骰🎲\u{301}]{0,80}".prop_map(Step::Paste),
        1 => (0..=300_u16, 0..=100_u16).prop_map(|(width, height)| Step::Resize(width, height)),
        2 => (78..130_u16, 20..45_u16).prop_map(|(width, height)| Step::Resize(width, height)),
        2 => (0..300_u32).prop_map(Step::Wait),
        2 => Just(Step::StopAndSettle),
    ]
}

fn number(word: &str) -> Option<u64> {
    word.replace(',', "").parse().ok()
}

/// Every roll is even, odd or mixed. Returns whether the screen showed these.
fn check_tags(screen: &str) -> bool {
    let row = |tag: &str| {
        let mut words = screen
            .split('│')
            .map(str::split_whitespace)
            .find_map(|mut words| (words.next() == Some(tag)).then_some(words))?;
        Some((number(words.next()?)?, words.next()?.strip_suffix('%')?.parse::<f64>().ok()?))
    };
    let [Some(even), Some(odd), Some(mixed)] = ["Even", "Odd", "Mixed"].map(row) else {
        return false;
    };
    let rolls = even.0 + odd.0 + mixed.0;
    for (count, share) in [even, odd, mixed] {
        assert!((100.0 * count as f64 / rolls as f64 - share).abs() < 0.00501, "{screen}");
    }
    if let Some((_, rest)) = screen.split_once("Roll #") {
        assert_eq!(rest.split(':').next().and_then(number), Some(rolls), "{screen}");
    }
    true
}

/// The sums add up to the run's rolls. Returns whether the screen showed them all.
fn check_sums(screen: &str) -> bool {
    let row = |cell: &str| match cell.split_whitespace().collect::<Vec<_>>()[..] {
        [sum, rolled, _, _, error] if error.contains('.') => Some((number(sum)?, number(rolled)?)),
        _ => None,
    };
    let rows: Vec<_> = screen.split(['│', '\n']).filter_map(row).collect();
    let status = screen
        .lines()
        .rev()
        .skip(2)
        .take(2)
        .find_map(|line| number(line.split_once(" roll")?.0.trim()));
    let (Some((2, _)), Some(rolls), true) = (rows.first(), status, screen.contains("Worst %error"))
    else {
        return false;
    };
    assert_eq!(rows.iter().map(|(_, rolled)| rolled).sum::<u64>(), rolls, "{screen}");
    true
}

#[test]
fn nothing_panics_and_the_counts_add_up() {
    let config = Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let (tag_checks, sum_checks) = (Cell::new(0), Cell::new(0));
    let visits = (select(Sides::ALL.to_vec()), 1..=4, prop::collection::vec(step(), 0..80));
    let outcome = TestRunner::new(config).run(&visits, |(sides, tab, steps)| {
        // Another seed, so that the suggested file names are not those of other tests.
        let mut user = User::with(Options { seed: u64::MAX, ..options(Some(sides)) });
        user.press(&format!(" {tab}"));
        for step in steps {
            match step {
                Step::Keys(keys) => user.press(&keys),
                Step::Key(code) => user.key(code),
                Step::Mouse(kind, column, row) => user.mouse(kind, column, row),
                Step::Paste(text) => user.send(Event::Paste(text)),
                Step::Resize(width, height) => user.resize(width, height),
                Step::Wait(milliseconds) => user.wait(milliseconds),
                Step::StopAndSettle => user.press("\x1b\x1b\x1b\x1b").settle(),
            };
            let screen = user.screen();
            assert!(!screen.contains('\x1b'));
            // A dialog covers part of the figures.
            if !screen.contains("Enter accept") {
                tag_checks.update(|checks| checks + u32::from(check_tags(&screen)));
                sum_checks.update(|checks| checks + u32::from(check_sums(&screen)));
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(tag_checks.get() > 300 && sum_checks.get() > 100, "{tag_checks:?} {sum_checks:?}");
}

#[test]
fn every_screen_draws_at_every_size() {
    for sides in Sides::ALL {
        let mut user = User::new(sides);
        for keys in [
            "",
            "2",
            "3",
            "4",
            "1   ",
            "2",
            "r36k\n",
            "c",
            &format!("4nsizes-{sides}.csv\n1 2\n9 99\n"),
            "\x1b?",
            "?d",
            "\x1bo",
        ] {
            user.press(keys).settle();
            for (width, height) in [
                (0, 0),
                (1, 1),
                (79, 24),
                (80, 21),
                (80, 22),
                (81, 100),
                (300, 22),
                (120, 32),
                (300, 100),
            ] {
                let screen = user.resize(width, height).screen();
                assert_eq!(screen.contains("quit"), width >= 80 && height >= 22, "{screen}");
            }
        }
    }
}
