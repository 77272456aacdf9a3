//! Measures every speed that the manual states. `cargo bench -- NAME` runs one section.
#![expect(clippy::print_stdout, reason = "the figures are this program's output")]

mod baselines;
mod rolling;
mod timing;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let sections: &[(&str, fn())] = &[("rolling", rolling::measure)];
    for (name, measure) in sections {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n== {name} ==");
            measure();
        }
    }
}
