//! Fits and verdicts in a player's words.

use crate::{
    dice::Sides,
    stats::{Fairness, Fit, Ratio, Share, Test, TestResult, Verdict, grouped},
    wording::counted,
};

/// At most this many faces, sums or pairs are named for one test.
const MOST_NAMED: usize = 6;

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

/// What comes up too often or too rarely, and how large a bias could still hide.
pub fn findings(fairness: &Fairness) -> Vec<String> {
    let is_of_faces = |result: &&TestResult| matches!(result.test, Test::Die(_) | Test::Faces);
    let mut alarmed: Vec<_> = fairness
        .tests
        .iter()
        .filter(|result| Verdict::alarm(result.corrected_p_value).is_some())
        .collect();
    // An uneven die also upsets the sums and the pairs, which then add nothing.
    if alarmed.iter().any(is_of_faces) {
        alarmed.retain(is_of_faces);
    }
    let mut findings: Vec<_> =
        alarmed.into_iter().flat_map(|result| outliers(fairness, result)).collect();

    let faces: Vec<_> = fairness
        .tests
        .iter()
        .filter(is_of_faces)
        .flat_map(|result| outcomes(fairness, result))
        .collect();
    let (subject, outcomes) = if faces.is_empty() {
        let likeliest =
            outcomes(fairness, &fairness.tests[0]).swap_remove(fairness.sides as usize - 1);
        (format!("a sum of {}", likeliest.label), vec![likeliest])
    } else {
        ("a face".into(), faces)
    };
    let edges = || outcomes.iter().flat_map(|outcome| outcome.interval).map(Ratio::to_f64);
    let [low, high] = [edges().fold(100.0, f64::min), edges().fold(0.0, f64::max)].map(Ratio::from);
    let places = outcomes[0].places();
    findings.push(format!(
        "After {}, the true chance of {subject} could still be as low as {}% or as high as {}% (fair is {}%).",
        counted(fairness.rolls, "roll"),
        low.round(places),
        high.round(places),
        outcomes[0].fair.round(places),
    ));
    findings
}

/// One face, sum or pair.
struct Outcome {
    label: String,
    share: Share,
    fair: Ratio,
    /// Holds together with those of the test's other outcomes 95% of the time.
    interval: [Ratio; 2],
}

impl Outcome {
    /// How far the fair chance lies outside the interval, in widths of it; negative if inside.
    fn strangeness(&self) -> f64 {
        let ([low, high], fair) = (self.interval.map(Ratio::to_f64), self.fair.to_f64());
        (low - fair).max(fair - high) / (high - low)
    }

    /// Enough decimals to tell the ends of the interval apart.
    fn places(&self) -> u32 {
        let [low, high] = self.interval.map(Ratio::to_f64);
        let least = if self.fair.to_f64() < 1.0 { 2.0 } else { 1.0 };
        (1.0 - (high - low).log10()).ceil().max(least) as u32
    }

    fn sentence(&self, test: Test) -> String {
        let subject = match test {
            Test::Die(die) => format!("Die {}: face", die.number()),
            Test::Faces => "Face".into(),
            Test::Sums => "Sum".into(),
            Test::Pairs => "Pair".into(),
        };
        let [low, high] = self.interval;
        let [seen, low, high, fair] = [self.share.percent(), low, high, self.fair]
            .map(|percent| percent.round(self.places()));
        let how = match self.share.percent().to_f64() > self.fair.to_f64() {
            _ if self.strangeness() <= 0.0 => "is furthest off",
            true => "comes up too often",
            false => "comes up too rarely",
        };
        format!("{subject} {} {how}: {seen}% ({low}% to {high}%; fair is {fair}%).", self.label)
    }
}

fn outcomes(fairness: &Fairness, result: &TestResult) -> Vec<Outcome> {
    let Fairness { sides, rolls, .. } = *fairness;
    let outcome = |(cell, (&hits, ways))| {
        let share = Share { hits, rolls };
        Outcome {
            label: result.test.cell_label(sides, cell),
            share,
            fair: Share { hits: ways, rolls: sides.pairs() as u64 }.percent(),
            interval: share.joint_interval(result.counts.len()),
        }
    };
    result.counts.iter().zip(result.test.ways(sides)).enumerate().map(outcome).collect()
}

/// The outcomes whose interval leaves out the fair chance, worst first; or else the worst one.
fn outliers(fairness: &Fairness, result: &TestResult) -> Vec<String> {
    let mut outcomes = outcomes(fairness, result);
    outcomes.sort_by(|a, b| b.strangeness().total_cmp(&a.strangeness()));
    let outside = outcomes.iter().filter(|outcome| outcome.strangeness() > 0.0).count();
    let mut sentences: Vec<_> = outcomes[..outside.clamp(1, MOST_NAMED)]
        .iter()
        .map(|outcome| outcome.sentence(result.test))
        .collect();
    if outside > MOST_NAMED {
        sentences.push(format!("{} more stand out, by less.", outside - MOST_NAMED));
    }
    sentences
}
