//! The plain commands, through the real binary.

mod check;
mod exercises;
mod manual;
mod process;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// Runs the program with arguments split at spaces.
fn run(args: &str, input: &str) -> Ran {
    let output =
        cargo_bin_cmd!().args(args.split_whitespace()).write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

#[track_caller]
fn output(args: &str, input: &str) -> String {
    let ran = run(args, input);
    assert_eq!(ran.code, 0, "{args}: {}", ran.err);
    ran.out
}

#[track_caller]
fn json(args: &str, input: &str) -> Value {
    serde_json::from_str(&output(&format!("{args} --format json"), input)).unwrap()
}

#[track_caller]
fn assert_fails(args: &str, input: &str, code: i32, words: &[&str]) {
    let ran = run(args, input);
    assert_eq!(ran.code, code, "{args}: {}", ran.err);
    assert!(words.iter().all(|word| ran.err.contains(word)), "{args}: {}", ran.err);
}
