//! The app in a pseudo-terminal, from the key sent to the text on the screen.

use std::time::{Duration, Instant};

use crate::{
    commands,
    process::{cpu_seconds, peak_megabytes},
    pty::Pty,
    timing::{median, side_by_side, time},
};

fn ready() -> Pty {
    let mut app = Pty::app("--sides 6 --seed 1");
    app.sees("q quit");
    app
}

fn simulating() -> Pty {
    let mut app = ready();
    app.press("r1e12\r").sees("left");
    app
}

/// Reads what the app writes for a while, as a terminal would.
fn watch(app: &mut Pty, duration: Duration) {
    let end = Instant::now() + duration;
    while let Some(left) = end.checked_duration_since(Instant::now()) {
        let _ = app.read(left);
    }
}

fn report(what: &str, times: Vec<f64>) {
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!("{what:44} median {:5.1} ms, worst {:5.1} ms", median(times) * 1e3, worst * 1e3);
}

pub fn measure() {
    report("launch to first frame", (0..30).map(|_| time(ready)).collect());

    let mut app = simulating();
    let switch = |(key, text)| {
        watch(&mut app, Duration::from_millis(7));
        time(|| _ = app.press(key).sees(text))
    };
    let tabs = [("3", "against rolls"), ("2", "Against the exact odds")];
    report(
        "key to frame, simulating on every core",
        tabs.into_iter().cycle().take(400).map(switch).collect(),
    );
    drop(app);

    let after_start = |act: fn(&mut Pty)| {
        let once = |_| {
            let mut app = simulating();
            time(|| act(&mut app))
        };
        (0..20).map(once).collect()
    };
    report(
        "Esc during 10^12 rolls",
        after_start(|app| _ = app.press("\x1b").sees("stopped short")),
    );
    report("q during 10^12 rolls", after_start(|app| _ = app.press("q").exit_code()));
    let close = |_| {
        let mut app =
            Pty::start(&["sh", "-c", "trap '' HUP; \"$0\" --sides 6; exit", crate::pty::APP]);
        app.sees("q quit").press("r1e12\r").sees("left");
        time(|| app.close().0.wait())
    };
    report("terminal closed, no SIGHUP", (0..10).map(close).collect());

    let in_app = || {
        let mut app = ready();
        time(|| _ = app.press("r72B\r").sees("72,000,000,000 rolls of"))
    };
    let [app, command] = side_by_side(5, [&in_app, &|| commands::seconds("tabulate --rolls 72B")]);
    println!("a simulation in the app: {:.1}% of the speed of tabulate", 100.0 * command / app);

    let mut app = ready();
    watch(app.press("c"), Duration::from_secs(1));
    let pid = app.process.0.process_id().unwrap();
    let (cpu, written) = (cpu_seconds(pid), app.output.len());
    watch(&mut app, Duration::from_secs(5));
    println!(
        "idle: {:.3}% of a core, {} bytes written",
        100.0 * (cpu_seconds(pid) - cpu) / 5.0,
        app.output.len() - written
    );
}

pub fn soak() {
    let mut app = ready();
    let pid = app.press("l++++++a").process.0.process_id().unwrap();
    for minute in 1..=10 {
        watch(&mut app, Duration::from_secs(60));
        app.output.clear();
        println!(
            "looping at full speed, minute {minute:2}: peak {:.1} MB",
            peak_megabytes(pid).unwrap()
        );
    }
}
