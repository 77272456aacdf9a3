//! The real binary in a real pseudo-terminal.
#![cfg(unix)]

mod pty;

use std::{
    env, fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use dice_tui::{dice::Sides, tui};
use pty::{APP, PATIENCE, Pty, size};
use rustix::process::{Pid, Signal, kill_process};

const GAME: &str = "--sides 6 --seed 42";

fn signal(app: &Pty, signal: Signal) {
    kill_process(Pid::from_raw(app.process.0.process_id().unwrap() as i32).unwrap(), signal)
        .unwrap();
}

/// Runs a shell command, in which `$0` is the app.
fn shell(script: &str) -> Pty {
    Pty::start(&["sh", "-c", script, APP])
}

/// A path in the app's working folder, with no file at it.
fn scratch(name: &str) -> std::path::PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_file(&path);
    path
}

fn simulating(mut app: Pty) -> Pty {
    app.sees("Ready to roll").press("r1e15\r").sees("left");
    app
}

#[track_caller]
fn assert_restored(app: &Pty) {
    let screen = app.parser.screen();
    assert_eq!(
        [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()],
        [false; 3]
    );
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(format!("{:?}", app.master.get_termios()), app.first_modes);
    assert!(!screen.contents().contains("Tabulation"), "the app drew over the shell");
}

#[test]
fn a_whole_visit_agrees_with_the_commands() {
    let mut command = Pty::app("play --sides 6 --seed 42 --format csv");
    assert_eq!(command.exit_code(), 0);
    let last_roll = String::from_utf8_lossy(&command.output)
        .lines()
        .last()
        .unwrap()
        .split(',')
        .next()
        .unwrap()
        .to_owned();
    let mut command = Pty::app("chance --seed 43 --rolls 360M");
    command.exit_code();
    let estimate =
        command.parser.screen().contents().split_once("snake-eyes: ").unwrap().1[..7].to_owned();

    let mut app = Pty::app("--seed 42");
    app.sees("How many sides")
        .press("7\r")
        .sees("Invalid size, try again.")
        .press("6\r ")
        .sees("Roll #1: sum 4");
    assert!(app.parser.screen().alternate_screen() && app.parser.screen().bracketed_paste());
    app.press("+++++a").sees(&format!("on roll #{last_roll}"));
    // A click on the second tab.
    app.press("\x1b[<0;12;1M").sees(&format!("{last_roll} rolls of 2d6"));
    app.press("r360,000,000\r")
        .sees("360,000,000 rolls of 2d6")
        .press("3")
        .sees(&format!("Estimate {estimate}"));
    assert_eq!(app.press("?").sees("roll once").press("q").exit_code(), 0);
    assert_restored(&app);
}

#[test]
fn every_way_out_restores_the_terminal() {
    for keys in ["q", "\x03", "r12\x03", "\x1bq"] {
        let mut app = simulating(Pty::app(GAME));
        assert_eq!(app.press(keys).exit_code(), 0);
        assert_restored(&app);
    }
    for number in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
        let mut app = simulating(Pty::app(GAME));
        signal(&app, number);
        assert_eq!(app.exit_code() as i32, 128 + number.as_raw());
        assert_restored(&app);
    }
}

/// The test starts itself again, as an app with a thread that panics when a file appears.
#[test]
fn a_panic_on_another_thread_restores_the_terminal() {
    if let Some(trigger) = env::var_os("PANIC_TRIGGER") {
        thread::spawn(move || {
            while !Path::new(&trigger).exists() {
                thread::sleep(Duration::from_millis(5));
            }
            panic!("a worker broke");
        });
        let options =
            tui::Options { sides: Some(Sides::D6), seed: 1, open: None, mouse: true, colour: true };
        panic!("the app outlived the panic: {:?}", tui::run(options));
    }
    let (trigger, this) = (scratch("panic-trigger"), env::current_exe().unwrap());
    let argv = [
        "env",
        "PANIC_TRIGGER=panic-trigger",
        this.to_str().unwrap(),
        "--nocapture",
        "a_panic_on_another_thread",
    ];
    let mut app = simulating(Pty::start(&argv));
    fs::write(trigger, "").unwrap();
    assert_eq!(app.exit_code(), 101);
    assert_restored(app.sees("a worker broke"));
}

#[test]
fn ctrl_z_and_fg_during_a_simulation() {
    let mut app =
        simulating(shell(&format!("set -m; \"$0\" {GAME}; echo stopped-$((1+1)); read line; fg")));
    assert_restored(app.press("\x1a").sees("stopped-2"));
    app.press("\r").sees("Against the exact odds").press("\x1b").sees("stopped short of");
    assert_eq!(app.press("q").exit_code(), 0);
    assert_restored(&app);
}

#[test]
fn a_suspended_app_can_be_killed() {
    let mut app =
        simulating(shell(&format!("set -m; \"$0\" {GAME}; kill %1; bg; wait %1; echo ended-$?")));
    assert_restored(app.press("\x1a").sees("ended-143"));
}

#[test]
fn ctrl_z_without_job_control_carries_on() {
    Pty::app(GAME).sees("Ready to roll").press("\x1a").press(" ").sees("Roll #1:");
}

#[test]
fn the_app_ends_when_its_terminal_closes() {
    // In the second, the shell leads the session and ignores SIGHUP, so none reaches the app.
    for script in ["trap '' HUP; exec \"$0\" --sides 6", "trap '' HUP; \"$0\" --sides 6; exit $?"] {
        let mut process = simulating(shell(script)).close();
        let deadline = Instant::now() + PATIENCE;
        while process.0.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "the app is still there");
            thread::sleep(Duration::from_millis(5));
        }
        assert_eq!(process.0.wait().unwrap().exit_code(), 129);
    }
}

#[test]
fn without_a_full_terminal_it_names_the_commands() {
    for script in ["TERM=dumb \"$0\"", "\"$0\" >/dev/null", "\"$0\" </dev/null"] {
        let mut app = shell(script);
        assert_eq!(app.exit_code(), 2);
        assert_restored(app.sees("tabulate"));
    }
}

#[test]
fn no_color_and_no_mouse() {
    let mut app = shell("NO_COLOR=1 \"$0\" --sides 6 --seed 42 --no-mouse");
    let screen =
        app.sees("Ready to roll").press("   ").sees("Roll #").sees("q quit").parser.screen();
    let cells =
        (0..24).flat_map(|row| (0..80).map(move |column| screen.cell(row, column).unwrap()));
    assert!(
        cells
            .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
            .all(|colour| colour == vt100::Color::Default)
    );
    assert_eq!([3, 12].map(|column| screen.cell(0, column).unwrap().inverse()), [true, false]);
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn no_key_is_lost_in_a_burst_or_a_storm_of_resizes() {
    let mut app = Pty::app(GAME);
    app.sees("Ready to roll").press("l2").press(&" ".repeat(20_000)).sees("20,000 rolls of 2d6");
    for round in 0..1000 {
        app.master.resize(size(round % 200 + 1, round % 60 + 1)).unwrap();
        app.press(" ");
    }
    app.master.resize(size(80, 24)).unwrap();
    app.press("1d\x1b2").sees("21,000 rolls of 2d6");
}

#[test]
fn a_huge_paste_is_refused_whole() {
    let paste = format!("\x1b[200~{}\x1b[201~", "q 1\r".repeat(250_000));
    let mut app = Pty::app(GAME);
    app.sees("Ready to roll")
        .press(&paste)
        .sees("no field is open")
        .press("r5")
        .press(&paste)
        .sees("too long");
    app.press("\r").sees("5 rolls of 2d6");
}

#[test]
fn half_an_escape_sequence_does_not_freeze_the_screen() {
    Pty::app(GAME).sees("Ready to roll").press("l+++a\x1b[").sees("Games finished: 1");
}

#[test]
fn killing_the_app_loses_no_roll_that_it_showed() {
    let path = scratch("killed.csv");
    let mut app = Pty::app(GAME);
    signal(
        app.sees("Ready to roll").press("4nkilled.csv\r3 4\r5 6\r").sees("2 rolls as pairs"),
        Signal::KILL,
    );
    app.exit_code();
    assert_eq!(fs::read_to_string(path).unwrap(), "sides,die1,die2\n6,3,4\n6,5,6\n");
    Pty::app("--open killed.csv").sees("2 rolls as pairs").press("1 1\r").sees("3 rolls as pairs");
}

#[test]
fn a_failed_write_is_reported_and_leaves_the_files_whole() {
    // Four bytes short of the limit, which is in blocks of 512 or 1,024 bytes, by shell.
    let (path, export) = (scratch("full.csv"), scratch("half.json"));
    let mut probe = shell("trap '' XFSZ; ulimit -f 1; head -c 2000 /dev/zero >full.csv");
    probe.exit_code();
    let limit = fs::metadata(&path).unwrap().len() as usize;
    let text = format!("{:\n<1$}", "sides,die1,die2\n6,1,2", limit - 4);
    fs::write(&path, &text).unwrap();

    let mut app = shell("ulimit -f 1; exec \"$0\" --open full.csv");
    app.sees("1 roll as pairs")
        .press("3 4\r")
        .sees("Not saved, so not counted")
        .sees("1 roll as pairs");
    app.press("ehalf.json\r").sees("Cannot write half.json");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
    assert!(!export.exists());
}

#[test]
fn a_long_command_shows_its_progress() {
    let mut command = Pty::app("chance --rolls 1e15");
    assert_eq!(command.sees("rolls/s").sees("left").press("\x03").exit_code(), 130);
    command.sees("Stopped after").sees("Chance of rolling snake-eyes: 2.7");
}
