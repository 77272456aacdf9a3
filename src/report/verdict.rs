//! Fits and verdicts in plain words.

use crate::{
    dice::Sides,
    stats::{Fairness, Fit, Ratio, Test, Verdict, grouped},
};

/// `0.0321` or `< 0.0001`, never 0.
pub fn p_value_text(p_value: f64) -> String {
    if p_value < 0.0001 { "< 0.0001".into() } else { Ratio::from(p_value).round(4).to_string() }
}

fn p_statement(p_value: f64) -> String {
    let text = p_value_text(p_value);
    if text.starts_with('<') { format!("p {text}") } else { format!("p = {text}") }
}

/// What a fit of the sums means, or that there are too few rolls for one.
pub fn fit_in_words(fit: Option<Fit>, sides: Sides) -> String {
    let Some(fit) = fit else {
        let needed = Fit::rolls_for_curve(&Test::Sums.ways(sides));
        return format!("too few rolls for a χ² fit (it takes {})", grouped(needed));
    };
    let words = match Verdict::alarm(fit.p_value) {
        Some(Verdict::Biased) => "rare for fair dice",
        Some(_) => "unusual for fair dice",
        None => "typical of fair dice",
    };
    format!("{words} (χ² {}, {})", Ratio::from(fit.chi_square).round(1), p_statement(fit.p_value))
}

/// The verdict as one sentence.
pub fn headline(fairness: &Fairness) -> String {
    let tests = fairness.tests.len();
    let correction =
        if tests > 1 { format!(", allowing for {tests} tests") } else { String::new() };
    let p = format!("({}{correction})", p_statement(fairness.p_value));
    match fairness.verdict {
        Verdict::Biased => format!("Fair dice very rarely roll this unevenly {p}."),
        Verdict::Suspect => {
            format!("Fair dice seldom roll this unevenly {p}. Test a fresh set of rolls.")
        }
        Verdict::TooFew => {
            format!(
                "Nothing stands out, but it takes {} rolls or more to tell.",
                Verdict::least_rolls(fairness.sides)
            )
        }
        Verdict::Consistent => {
            format!("Fair dice often roll like this {p}. That does not prove these fair.")
        }
    }
}
