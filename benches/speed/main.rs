//! Measures every speed that the manual states. `cargo bench -- NAME` runs one section.
#![expect(clippy::print_stdout, reason = "the figures are this program's output")]

#[cfg(target_os = "linux")]
mod app;
mod baselines;
#[cfg(target_os = "linux")]
mod commands;
mod drawing;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
#[path = "../../tests/terminal/pty.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod pty;
mod rolling;
mod timing;

/// It takes ten minutes, so it runs only when named.
const SOAK: &str = "soak";

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let sections: &[(&str, fn())] = &[
        ("rolling", rolling::measure),
        ("drawing", drawing::measure),
        #[cfg(target_os = "linux")]
        ("commands", commands::measure),
        #[cfg(target_os = "linux")]
        ("app", app::measure),
        #[cfg(target_os = "linux")]
        (SOAK, app::soak),
    ];
    for &(name, measure) in sections {
        if wanted.iter().any(|wanted| wanted == name) || (wanted.is_empty() && name != SOAK) {
            println!("\n== {name} ==");
            measure();
        }
    }
}
