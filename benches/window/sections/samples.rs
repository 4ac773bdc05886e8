//! Taking and summing up times.

use std::thread::sleep;
use std::time::{Duration, Instant};

/// Asks as often as it can without taking a core, and says when the answer was first yes.
pub fn moment_when(limit: Duration, mut is_so: impl FnMut() -> bool) -> Option<Instant> {
    let start = Instant::now();

    while start.elapsed() < limit {
        if is_so() {
            return Some(Instant::now());
        }
        sleep(Duration::from_micros(300));
    }
    None
}

pub fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

/// In milliseconds, by nearest rank.
pub fn percentile(samples: &[Duration], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort();
    millis(sorted[(sorted.len() * percent).div_ceil(100).saturating_sub(1)])
}

pub fn median_and_range(samples: &[Duration]) -> String {
    let [least, median, most] = [0, 50, 100].map(|percent| percentile(samples, percent));
    format!("{median:.0} ms (median of {}, {least:.0} to {most:.0})", samples.len())
}
