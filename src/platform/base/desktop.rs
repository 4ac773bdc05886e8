use jiff::Timestamp;
use jiff::civil::DateTime;
use std::sync::mpsc;
use std::task::Waker;
use std::time::Duration;

/// Reads UTF-8, or what a byte order mark names. Returns true as well if there were bad bytes.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    (text.into(), has_bad_bytes)
}

/// What the player's clock showed at `time`.
pub fn local_time(time: Timestamp) -> DateTime {
    jiff::tz::TimeZone::system().to_datetime(time)
}

/// Has a job go on with its next slice.
pub fn resume(waker: &Waker) {
    waker.wake_by_ref();
}

pub use mpsc::{Receiver as Inbox, Sender as Outbox, channel};

/// Puts `item` into the inbox, unless that has gone.
pub fn send<T>(outbox: &Outbox<T>, item: T) {
    let _ = outbox.send(item);
}

/// Hands `work` all that has come into the inbox, on a thread of its own, for as long as there is
/// an outbox. If nothing comes within the time that `work` returned, it is called with nothing.
pub fn serve<T: Send + 'static>(
    inbox: Inbox<T>,
    mut work: impl FnMut(Vec<T>) -> Option<Duration> + Send + 'static,
) {
    std::thread::spawn(move || {
        let mut patience = work(Vec::new());

        loop {
            let first = match inbox.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            patience = work(first.into_iter().chain(inbox.try_iter()).collect());
        }
    });
}
