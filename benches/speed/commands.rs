//! The plain commands, as whole processes.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use dice_tui::dice::{Sequence, Sides};

use crate::{
    process::peak_megabytes,
    pty::APP,
    timing::{side_by_side, time},
};

fn quiet(program: &str, args: &str) -> Command {
    let mut command = Command::new(program);
    command.args(args.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

pub fn seconds(args: &str) -> f64 {
    time(|| assert!(quiet(APP, args).status().unwrap().success(), "{args}"))
}

fn peak_memory(args: &str) -> f64 {
    let mut child = quiet(APP, args).spawn().unwrap();
    let mut peak = 0.0;
    while let Some(megabytes) = peak_megabytes(child.id()) {
        peak = megabytes;
        thread::sleep(Duration::from_millis(2));
    }
    child.wait().unwrap();
    peak
}

fn write_pairs(name: &str, sides: Sides, rolls: usize) {
    let lines = Sequence::new(sides, 1)
        .take(rolls)
        .map(|roll| format!("{},{}\n", roll.faces()[0], roll.faces()[1]));
    fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), lines.collect::<String>())
        .unwrap();
}

pub fn measure() {
    write_pairs("40-d6.csv", Sides::D6, 40);
    write_pairs("1000-d6.csv", Sides::D6, 1000);
    write_pairs("1999-d20.csv", Sides::D20, 1999);
    write_pairs("10M-d6.csv", Sides::D6, 10_000_000);

    for args in [
        "play --sides 6",
        "play --sides 20",
        "play --sides 6 --replay 40-d6.csv",
        "tabulate --rolls 36",
        "tabulate --rolls 36 --sides 20 --format json",
        "tabulate --rolls 36 --convergence",
        "chance",
        "exercise evens 1 100",
        "exercise trapezoid 10",
        "completions bash",
        "man",
        "check 1000-d6.csv --sides 6",
        "check 40-d6.csv --sides 6",
        "check 1999-d20.csv --sides 20",
        "tabulate --rolls 360M",
    ] {
        let [version, command] = side_by_side(41, [&|| seconds("--version"), &|| seconds(args)]);
        println!("{args:46} {:7.2} ms  {:6.2}× --version", command * 1e3, command / version);
    }

    let [tabulate, chance] =
        side_by_side(5, [&|| seconds("tabulate --rolls 36B"), &|| seconds("chance --rolls 36B")]);
    println!("36 billion rolls: tabulate {tabulate:.3} s, chance {chance:.3} s");
    println!(
        "memory, 36 billion rolls of 2d20: {:.1} MB",
        peak_memory("tabulate --rolls 36B --sides 20 --threads 2")
    );

    let check = "check 10M-d6.csv --sides 6";
    let awk =
        || quiet("awk", "{n[$0]++}END{for(k\tin\tn)print(k,n[k])} 10M-d6.csv").status().unwrap();
    let [ours, awk] = side_by_side(5, [&|| seconds(check), &|| time(awk)]);
    println!(
        "ten million pairs: check {ours:.3} s in {:.1} MB, awk {awk:.3} s ({:.2}× as long)",
        peak_memory(check),
        awk / ours
    );
}
