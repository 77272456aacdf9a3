//! The picker, the game and the simulations.

use crossterm::event::{Event, KeyCode, MouseEventKind};
use dice_tui::{
    dice::{Sequence, Sides::*, Tag},
    tui::Options,
};
use ratatui::style::{Color, Modifier};

use crate::{User, options};

/// The lengths of the first two games of a d6 with the tests' seed.
fn game_lengths() -> [usize; 2] {
    let mut rolls = Sequence::new(D6, 42);
    [(); 2].map(|()| rolls.position(|roll| Tag::SnakeEyes.holds(roll)).unwrap() + 1)
}

#[test]
fn a_size_is_typed_chosen_or_clicked() {
    User::with(options(None))
        .press("six\n")
        .sees("Invalid size, try again.")
        .press("8\n")
        .sees("2d8 · seed 42");
    User::with(options(None))
        .press("\x1b")
        .key(KeyCode::Left)
        .key(KeyCode::Up)
        .press("\n")
        .sees("2d20 · seed");
    User::with(options(None))
        .click("d12")
        .sees("2d12 · seed")
        .click("Convergence")
        .sees("No rolls yet");
}

#[test]
fn a_held_space_stops_at_snake_eyes_and_the_next_game_follows_on() {
    let [first, second] = game_lengths();
    let (mut user, held) = (User::new(D6), " ".repeat(500));
    user.press(&held).sees(&format!("on roll #{first} ")).sees("Games finished: 1");
    user.press("n").press(&held).sees(&format!("on roll #{second} ")).sees("Games finished: 2");
    user.press("2").sees(&format!("{} rolls of 2d6", first + second));
}

#[test]
fn auto_run_keeps_its_pace_pauses_and_loops() {
    let mut user = User::new(D20);
    user.press("---a").wait(2500).sees("Roll #3:").press("a").wait(5000).sees("Roll #3:");
    user.press("++++++++a").wait(2000).sees("You finally got").sees("Games finished: 1");
    user.press("la2").wait(1000).sees("a pause").sees("χ²").sees("Game: 10,");
}

#[test]
fn the_log_follows_until_it_is_scrolled() {
    let mut user = User::new(D20);
    user.press(&" ".repeat(30))
        .mouse(MouseEventKind::ScrollUp, 5, 5)
        .press("     ")
        .sees("│  13  ");
    assert!(!user.screen().contains("│  35  "));
    user.key(KeyCode::End).press(" ").sees("│  36  ").press("g").sees("│   1  ");
}

#[test]
fn changing_the_die_or_shrinking_the_window_loses_nothing() {
    let mut user = User::new(D6);
    let before = user.press("     ").screen();
    user.press("d20\n  ")
        .sees("Roll #2:")
        .press("d6\n")
        .resize(40, 10)
        .sees("too small")
        .resize(80, 24);
    assert_eq!(user.screen(), before);
}

#[test]
fn simulations_take_the_next_seeds_and_stay_listed() {
    let mut user = User::new(D6);
    user.press("r36.000\n")
        .sees("ambiguous")
        .press("36\nr1k\n")
        .settle()
        .sees("1,000 rolls of 2d6 from seed 44");
    user.key(KeyCode::Left)
        .sees("36 rolls of 2d6 from seed 43")
        .sees("too few rolls")
        .click("Game: 0")
        .sees("No rolls yet");
}

#[test]
fn a_stopped_simulation_equals_a_fresh_one_of_its_length() {
    let mut stopped = User::new(D6);
    let screen = stopped
        .press("r1e15\n")
        .sees("Esc stop")
        .press("\x1b")
        .settle()
        .sees("stopped short of")
        .screen();
    let rolls = screen.lines().find_map(|line| line.split_once(" rolls of 2d6")).unwrap().0;
    let fresh = User::new(D6).press(&format!("r{rolls}\n")).settle().screen();
    assert_eq!(
        screen.lines().take(21).collect::<Vec<_>>(),
        fresh.lines().take(21).collect::<Vec<_>>()
    );
}

#[test]
fn convergence_shows_one_roll_any_tag_and_the_ladder() {
    let mut user = User::new(D6);
    user.press("3")
        .sees("1/36 = 2.7778%")
        .press(" ")
        .sees("Estimate 0.0000%")
        .press("T")
        .sees("6/36 = 1/6");
    user.press("c")
        .settle()
        .sees("Classroom ladder")
        .press("2")
        .sees("6/6")
        .sees("360,000,000 rolls");
}

#[test]
fn without_colour_selections_still_show() {
    let mut user = User::with(Options { colour: false, ..options(None) });
    for keys in ["", "\n   ", "c", "2"] {
        user.press(keys).settle().screen();
        let cells = &user.terminal.backend().buffer().content;
        assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        assert!(cells.iter().any(|cell| cell.modifier.contains(Modifier::REVERSED)));
    }
}

#[test]
fn a_paste_is_text_or_nothing() {
    let paste = |text: &str| Event::Paste(text.into());
    let mut user = User::new(D6);
    user.send(paste("   q")).sees("Nothing was pasted").sees("Ready to roll").press("r1");
    user.send(paste(&"0".repeat(2000))).sees("too long").send(paste("2\n3")).sees("one line");
    user.send(paste("44\n")).press("\n").settle().sees("144 rolls");
}
