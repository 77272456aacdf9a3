use std::{fmt, time::Duration};

use crate::stats::{Ratio, grouped};

/// How fast a simulation goes. Shown as its rate and, unless it is done, the time left.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Speed {
    pub counted: u64,
    pub remaining: u64,
    pub elapsed: Duration,
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rate = self.counted.max(1) as f64 / self.elapsed.as_secs_f64().max(1e-9);
        let (unit, name) = if rate >= 1e9 { (1e9, "billion") } else { (1e6, "million") };
        write!(f, "{} {name} rolls/s", Ratio::from(rate / unit).round(1))?;
        match (self.remaining as f64 / rate).ceil() as u64 {
            0 => Ok(()),
            seconds @ ..60 => write!(f, " · {seconds} s left"),
            seconds @ ..3600 => write!(f, " · {} min {:02} s left", seconds / 60, seconds % 60),
            seconds => {
                write!(f, " · {} h {:02} min left", grouped(seconds / 3600), seconds / 60 % 60)
            }
        }
    }
}
