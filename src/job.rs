//! Long work, such as verifying a replay or reviewing a run.
//!
//! A job is an `async` function that calls [`end_slice`] every millisecond or so. It needs no
//! thread: whoever polls it can do other things between two slices. Dropping it stops the work.

use crate::platform::base::resume;
use std::future;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;
use web_time::Instant;

/// Lets whoever runs the job do something else, or give it up.
pub async fn end_slice() {
    let mut has_ended = false;

    future::poll_fn(|context| {
        if std::mem::replace(&mut has_ended, true) {
            return Poll::Ready(());
        }
        resume(context.waker());
        Poll::Pending
    })
    .await;
}

/// Does all of a job here and now.
pub fn finish<T>(job: impl Future<Output = T>) -> T {
    let mut job = pin!(job);

    loop {
        if let Poll::Ready(result) = job.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Runs a job on this thread, and gives it up if it takes longer than `time`.
pub fn finish_within<T>(time: Duration, job: impl Future<Output = T>) -> Option<T> {
    let (mut job, start) = (pin!(job), Instant::now());

    finish(future::poll_fn(|context| match job.as_mut().poll(context) {
        Poll::Pending if start.elapsed() > time => Poll::Ready(None),
        poll => poll.map(Some),
    }))
}
