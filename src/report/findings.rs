//! What comes up too often or too rarely, and how large a bias could still hide.

use crate::{
    dice::Sides,
    stats::{Fairness, Ratio, Share, Test, TestResult, Verdict, theory::joint_band},
    wording::counted,
};

/// At most this many faces, sums or pairs are named.
const MOST_NAMED: usize = 8;

/// Sentences in a player's words, the most telling first.
pub fn findings(fairness: &Fairness) -> Vec<String> {
    let is_alarmed = |result: &&TestResult| Verdict::alarm(result.corrected_p_value).is_some();
    let mut alarmed: Vec<_> = fairness.tests.iter().filter(is_alarmed).collect();
    // An uneven die also upsets the sums and the pairs, which then add nothing.
    if alarmed.iter().any(is_of_faces) {
        alarmed.retain(is_of_faces);
    }
    let mut findings: Vec<_> =
        alarmed.iter().copied().filter(is_of_faces).filter_map(smaller_die).collect();
    findings.extend(outliers(
        alarmed.into_iter().flat_map(|result| outcomes(fairness, result)).collect(),
    ));
    findings.push(hidden_bias(fairness));
    findings
}

fn is_of_faces(result: &&TestResult) -> bool {
    matches!(result.test, Test::Die(_) | Test::Faces)
}

/// A wrong size is the commonest cause of a wrong alarm.
fn smaller_die(result: &TestResult) -> Option<String> {
    let highest = result.counts.iter().rposition(|&count| count > 0)? + 1;
    let size = Sides::ALL.into_iter().find(|&size| highest <= size as usize)?;
    (result.counts.len() > size as usize).then(|| {
        format!("{} above {size} never came up. Is it a d{size}?", subject(result.test, "s"))
    })
}

/// The outcomes that stand out, worst first; or else the worst one.
fn outliers(mut outcomes: Vec<Outcome>) -> Vec<String> {
    outcomes.sort_by(|a, b| {
        b.stands_out.cmp(&a.stands_out).then(b.distance().total_cmp(&a.distance()))
    });
    let standing_out = outcomes.iter().filter(|outcome| outcome.stands_out).count();
    let mut sentences: Vec<_> =
        outcomes.iter().take(standing_out.clamp(1, MOST_NAMED)).map(Outcome::sentence).collect();
    if standing_out > MOST_NAMED {
        sentences.push(format!("Less far off: {} more.", standing_out - MOST_NAMED));
    }
    sentences
}

fn hidden_bias(fairness: &Fairness) -> String {
    let faces =
        fairness.tests.iter().filter(is_of_faces).flat_map(|result| outcomes(fairness, result));
    let (mut subject, mut judged) = ("a face".into(), faces.collect::<Vec<_>>());
    if judged.is_empty() {
        let likeliest =
            outcomes(fairness, &fairness.tests[0]).swap_remove(fairness.sides as usize - 1);
        (subject, judged) = (format!("a sum of {}", likeliest.label), vec![likeliest]);
    }
    let edges = || judged.iter().flat_map(|outcome| outcome.interval).map(Ratio::to_f64);
    let figures =
        [edges().fold(100.0, f64::min).into(), edges().fold(0.0, f64::max).into(), judged[0].fair];
    let [low, high, fair] = figures.map(|percent| percent.round(judged[0].places()));
    let rolls = counted(fairness.rolls, "roll");
    format!(
        "After {rolls}, the true chance of {subject} could still be as low as {low}% or as high as {high}% (fair is {fair}%)."
    )
}

/// One face, sum or pair.
struct Outcome {
    test: Test,
    label: String,
    seen: Ratio,
    fair: Ratio,
    /// Holds together with those of the test's other outcomes 95% of the time.
    interval: [Ratio; 2],
    stands_out: bool,
}

fn outcomes(fairness: &Fairness, result: &TestResult) -> Vec<Outcome> {
    let Fairness { sides, rolls, .. } = *fairness;
    let (test, cells) = (result.test, result.counts.len());
    let outcome = |(cell, (&hits, ways))| {
        let (share, odds) =
            (Share { hits, rolls }, Share { hits: ways, rolls: sides.pairs() as u64 });
        let (fair, interval) = (odds.percent(), share.joint_interval(cells));
        // With a hit or two the interval is too narrow, so the exact band must agree.
        let [fewest, most] = joint_band(odds, rolls, cells);
        let stands_out = !(fewest.hits..=most.hits).contains(&hits)
            && !(interval[0].to_f64()..=interval[1].to_f64()).contains(&fair.to_f64());
        Outcome {
            test,
            label: test.cell_label(sides, cell),
            seen: share.percent(),
            fair,
            interval,
            stands_out,
        }
    };
    result.counts.iter().zip(test.ways(sides)).enumerate().map(outcome).collect()
}

impl Outcome {
    /// In proportion to the standard deviations between the share and the fair chance.
    fn distance(&self) -> f64 {
        let fair = self.fair.to_f64();
        (self.seen.to_f64() - fair).abs() / (fair * (100.0 - fair)).sqrt()
    }

    /// Enough decimals to tell the ends of the interval apart.
    fn places(&self) -> u32 {
        let [low, high] = self.interval.map(Ratio::to_f64);
        let least = if self.fair.to_f64() < 1.0 { 2.0 } else { 1.0 };
        (1.0 - (high - low).log10()).ceil().max(least) as u32
    }

    fn sentence(&self) -> String {
        let [low, high] = self.interval;
        let [seen, low, high, fair] =
            [self.seen, low, high, self.fair].map(|percent| percent.round(self.places()));
        let how = match self.seen.to_f64() > self.fair.to_f64() {
            _ if !self.stands_out => "is furthest off",
            true => "comes up too often",
            false => "comes up too rarely",
        };
        format!(
            "{} {} {how}: {seen}% ({low}% to {high}%; fair is {fair}%).",
            subject(self.test, ""),
            self.label
        )
    }
}

fn subject(test: Test, plural: &str) -> String {
    match test {
        Test::Die(die) => format!("Die {}: face{plural}", die.number()),
        Test::Faces => format!("Face{plural}"),
        Test::Sums => format!("Sum{plural}"),
        Test::Pairs => format!("Pair{plural}"),
    }
}
