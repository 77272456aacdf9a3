//! What Linux says about a running process.

use std::fs;

/// The most memory that it has held, in MB. `None` once it has ended.
pub fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

/// The seconds that its live threads have run.
pub fn cpu_seconds(pid: u32) -> f64 {
    let nanoseconds = |thread: std::io::Result<fs::DirEntry>| {
        let times = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        times.split(' ').next()?.parse::<f64>().ok()
    };
    fs::read_dir(format!("/proc/{pid}/task")).unwrap().filter_map(nanoseconds).sum::<f64>() / 1e9
}
