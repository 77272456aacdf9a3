//! Pipes, full disks and signals.
#![cfg(unix)]

use std::{
    io::{BufRead, BufReader, Read},
    process::{Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};

use crate::json;

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dice-tui"));
    command
        .args(args.split(' '))
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

const WRITERS: [&str; 8] = [
    "play --sides 6",
    "tabulate --rolls 36 --format csv",
    "chance --format json",
    "check assets/wolf.csv --sides 6",
    "exercise evens 0 1000000000000000",
    "exercise trapezoid 1e15",
    "completions bash",
    "man",
];

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for args in WRITERS {
        let (_, writer) = std::io::pipe().unwrap();
        let output = command(args).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("error"),
            "{args}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in WRITERS.into_iter().chain(["--help"]) {
        let output =
            command(args).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{args}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("cannot write the output"),
            "{args}"
        );
    }
}

#[test]
fn ctrl_c_prints_what_was_counted() {
    let mut child = command("tabulate --rolls 1e15 --seed 4 --format json").spawn().unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    // The seed is printed once the signal is caught.
    errors.read_line(&mut String::new()).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));

    let partial: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(partial, json(&format!("tabulate --seed 4 --rolls {}", partial["rolls"]), ""));
    let mut remark = String::new();
    errors.read_to_string(&mut remark).unwrap();
    assert!(
        remark.replace(',', "").starts_with(&format!("Stopped after {} of", partial["rolls"])),
        "{remark}"
    );
}
