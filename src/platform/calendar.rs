use crate::platform::base::local_time;
use jiff::Timestamp;
use jiff::civil::Date;
use std::time::Duration;

/// A sleep until midnight would not count the hours for which the machine is suspended.
const LOOK_EVERY: Duration = Duration::from_secs(20);

/// The date where the player is.
pub fn today() -> Date {
    local_time(Timestamp::now()).date()
}

/// A day on which the clocks change is longer or shorter.
#[cfg(feature = "gui")]
pub fn until_tomorrow() -> Duration {
    let now = Timestamp::now();
    let midnight = local_time(now).end_of_day();
    let by_the_clock = local_time(now).duration_until(midnight);
    (by_the_clock + local_time(now + by_the_clock).duration_until(midnight)).unsigned_abs()
}

/// Yields whenever the date has changed.
#[cfg(target_family = "wasm")]
pub fn new_days() -> impl iced::futures::Stream<Item = ()> {
    iced::futures::stream::unfold(today(), |last| async move {
        while today() == last {
            wasmtimer::tokio::sleep(LOOK_EVERY).await;
        }
        Some(((), today()))
    })
}

/// Yields whenever the date has changed.
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub fn new_days() -> impl iced::futures::Stream<Item = ()> {
    use std::thread;

    let (sender, receiver) = iced::futures::channel::mpsc::unbounded();
    let mut last = today();

    thread::spawn(move || {
        while !sender.is_closed() {
            thread::sleep(LOOK_EVERY);

            let date = today();
            if std::mem::replace(&mut last, date) != date {
                let _ = sender.unbounded_send(());
            }
        }
    });
    receiver
}
