use std::time::Instant;

/// The seconds that one call takes, without dropping its result.
pub fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _kept = std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Each contender's median result. They take turns, so that noise hits them all alike.
pub fn side_by_side<const N: usize>(rounds: usize, contenders: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let mut results = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (results, contender) in results.iter_mut().zip(contenders) {
            results.push(contender());
        }
    }
    results.map(median)
}
