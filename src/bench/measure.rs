//! What a job costs.

use crate::job;
use std::pin::pin;
use std::time::{Duration, Instant};
use std::{fs, future};

/// Its result, and the time of each of its slices, shortest first.
pub fn slices<T>(job: impl Future<Output = T>) -> (T, Vec<Duration>) {
    let (mut job, mut slices) = (pin!(job), Vec::new());

    let result = job::finish(future::poll_fn(|context| {
        let start = Instant::now();
        let poll = job.as_mut().poll(context);
        slices.push(start.elapsed());
        poll
    }));
    slices.sort();
    (result, slices)
}

pub fn describe(slices: &[Duration]) -> String {
    format!(
        "{:.1?}, 99% of slices within {:.1?}, longest {:.1?}",
        slices.iter().sum::<Duration>(),
        slices[(slices.len() - 1) * 99 / 100],
        slices[slices.len() - 1],
    )
}

pub fn print_memory() {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("Most memory: {}", peak.trim());
    }
}
