//! Export, and the My dice tab.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use crossterm::event::KeyCode;
use dice_tui::{dice::Sides::*, import::Hints, tui::Options};

use crate::{User, WOLF, options};

fn contents(name: &str) -> String {
    fs::read_to_string(name).unwrap()
}

fn printed(args: &str) -> String {
    String::from_utf8(cargo_bin_cmd!().args(args.split(' ')).output().unwrap().stdout).unwrap()
}

fn opening(name: &str) -> User {
    User::with(Options { open: Some((name.into(), Hints::default())), ..options(None) })
}

#[test]
fn every_tab_exports_what_its_command_prints() {
    let mut user = User::new(D6);
    for (keys, command) in [
        (" ".repeat(500), "play --sides 6 --seed 42"),
        ("r50M\n".into(), "tabulate --rolls 50M --seed 43"),
        ("3t".into(), "tabulate --rolls 50M --seed 43 --convergence --tag high"),
        ("4nexported.csv\n1 2\noexported.csv\n6 6\n".into(), "check exported.csv"),
    ] {
        user.press(&keys).settle();
        for (extension, format) in [("txt", "csv"), ("JSON", "json")] {
            let name = format!("export-{}.{extension}", command.len());
            user.press(&format!("e{name}\n")).sees("Saved");
            assert_eq!(
                contents(&name),
                printed(&format!("{command} --format {format}")),
                "{command}"
            );
        }
    }
}

#[test]
fn an_export_never_overwrites_and_reports_in_place() {
    let mut user = User::new(D8);
    user.press("e")
        .sees("no rolls to export")
        .press(" e")
        .sees("game-1-d8-seed-42.csv")
        .press("\n");
    let saved = contents("game-1-d8-seed-42.csv");
    user.press(" e")
        .sees("game-1-d8-seed-42-2.csv")
        .press("game-1-d8-seed-42.csv\n")
        .sees("already exists");
    user.press("nowhere/x.csv\n").sees("no such folder");
    assert_eq!(contents("game-1-d8-seed-42.csv"), saved);
}

#[test]
fn typed_rolls_are_saved_undone_and_continued() {
    let mut user = User::new(D6);
    user.press("4ntyped.csv\nu")
        .sees("no roll to undo")
        .press("3 4\n1,1\n")
        .sees("Added 1 1")
        .sees("2 rolls");
    user.press("3 7\n").sees("\"7\" is not a face").press("34\n").sees("both faces").press("2 5\n");
    assert_eq!(contents("typed.csv"), "sides,die1,die2\n6,3,4\n6,1,1\n6,2,5\n");
    user.press("u")
        .sees("Removed 2 5")
        .settle()
        .sees("too-few")
        .press("\t\t")
        .sees("My dice: 2")
        .sees("2 rolls of 2d6");
    drop(user);

    opening("typed.csv").sees("2 rolls").press("u6 6\n").press("otyped.csv\n5 5\n").sees("3 rolls");
    assert_eq!(contents("typed.csv"), "sides,die1,die2\n6,3,4\n6,6,6\n6,5,5\n");
    User::new(D6).press("4ntyped.csv\n").sees("already exists");
}

#[test]
fn undone_rolls_can_be_put_back_and_the_file_is_suggested_next_time() {
    let mut user = User::new(D12);
    user.press("4n\n1 2\n3 4\n13 1\nu").sees("Removed  3  4").press("uUUU\x1b").sees("2 rolls");
    assert_eq!(contents("my-dice-d12.csv"), "sides,die1,die2\n12,1,2\n12,3,4\n");
    user.press("o").sees("› my-dice-d12.csv");
}

#[test]
fn the_ladder_exports_what_its_command_prints() {
    User::new(D6).press("c").settle().press("Eladder-d6.csv\n").sees("Saved");
    assert_eq!(contents("ladder-d6.csv"), printed("tabulate --ladder --seed 43 --format csv"));
}

#[test]
fn a_file_saved_by_a_spreadsheet_is_continued_in_its_style() {
    let mut user = User::new(D6);
    fs::write("resaved.csv", "\u{feff}sides,die1,die2\r\n20,19,20\r\n20,1,2").unwrap();
    user.press("4oresaved.csv\n11 12\n").sees("3 rolls");
    assert_eq!(
        contents("resaved.csv"),
        "\u{feff}sides,die1,die2\r\n20,19,20\r\n20,1,2\r\n20,11,12\r\n"
    );
}

#[test]
fn a_second_copy_or_an_editor_cannot_damage_the_file() {
    let mut first = User::new(D6);
    first.press("4nshared.csv\n3 4\n");
    opening("shared.csv").sees("another dice-tui has it open").press("u5 5\n");
    assert_eq!(contents("shared.csv"), "sides,die1,die2\n6,3,4\n");

    fs::write("edited.csv", "sides,die1,die2\n6,3,3\n6,2,2\n")
        .and_then(|()| fs::rename("edited.csv", "shared.csv"))
        .unwrap();
    first
        .press("1 2\n")
        .sees("Not saved, so not counted")
        .sees("1 roll ")
        .press("oshared.csv\n1 2\n")
        .sees("3 rolls");
}

#[test]
fn other_layouts_open_read_only_once_the_size_is_given() {
    let mut user = opening(WOLF);
    user.sees("How many sides")
        .press("6\n")
        .settle()
        .sees("biased")
        .sees("Read-only")
        .sees("20,000 rolls as grid");
    user.press("2").sees("20,000 rolls of 2d6").press("4onone.csv\n").sees("Cannot open it");
    user.press("\x1b").sees("20,000 rolls as grid");
}

#[test]
fn a_large_file_opens_in_the_background() {
    let mut user = User::new(D6);
    fs::write("large.csv", format!("sides,die1,die2\n{}", "6,1,2\n".repeat(50_000))).unwrap();
    // While it is read, no key can change the file or open a prompt.
    user.press("4olarge.csv\nnu")
        .sees("Reading large.csv")
        .settle()
        .press("3 4\n")
        .sees("50,001 rolls");
    fs::copy("large.csv", "abandoned.csv").unwrap();
    user.press("oabandoned.csv\n\x1b5 5\n").settle().sees("50,002 rolls").sees("large.csv");
}

#[test]
fn an_error_of_zero_and_the_largest_figures_are_shown_whole() {
    let mut user = User::new(D4);
    fs::write("perfect.csv", "9 9 9 9\n".repeat(4)).unwrap();
    user.press("4operfect.csv\n\n3").sees("This run 0.0000%");

    fs::write(
        "huge.csv",
        format!(
            "999999999999999{}\n{}",
            " 0".repeat(19),
            format!("{}\n", "0 ".repeat(20)).repeat(19)
        ),
    )
    .unwrap();
    user.press("4ohuge.csv\n20\n").settle().sees("999,999,999,999,999 rolls").press("2");
    user.sees(" 999999999999999 ")
        .sees(" 2499999999999.9975 ")
        .sees(" +997499999999999.0025 ")
        .sees(" 39900.0000!");
    user.key(KeyCode::End).sees("Worst %error");
}

#[test]
fn a_files_text_stays_text() {
    let mut user = User::new(D6);
    fs::write("escape.csv", "\u{1b}[2Jred,white\n1,2\n").unwrap();
    user.resize(140, 40).press("4oescape.csv\n\n").settle().sees("\\u{1b}[2Jred");
}
