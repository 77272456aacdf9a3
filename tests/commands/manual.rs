//! The manual, the help and the man page say what the program does.

use crate::output;

#[test]
fn the_documented_keys_are_the_key_table() {
    let keys = dice_tui::tui::key_list()
        .map(|(keys, does)| format!("| `{}` | {does} |", keys.replace(' ', "` `")));
    let documented = include_str!("../../README.md")
        .lines()
        .skip_while(|line| !line.starts_with("| key "))
        .skip(2);
    assert_eq!(
        documented.take_while(|line| line.starts_with('|')).collect::<Vec<_>>(),
        keys.collect::<Vec<_>>()
    );
}

#[test]
fn every_command_has_examples_a_man_section_and_completions() {
    let (man, completions) = (output("man", ""), output("completions zsh", ""));
    for command in ["play", "tabulate", "chance", "check", "exercise evens", "exercise trapezoid"] {
        assert!(
            output(&format!("{command} --help"), "").contains(&format!("\n  dice-tui {command} ")),
            "{command}"
        );
        assert!(man.contains(&format!(".SH \"DICE-TUI {}\"", command.to_uppercase())), "{command}");
        assert!(completions.contains(command), "{command}");
    }
}
