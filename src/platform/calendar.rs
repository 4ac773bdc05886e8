use jiff::civil::Date;
use std::time::Duration;

/// A sleep until midnight would not count the hours for which the machine is suspended.
const LOOK_EVERY: Duration = Duration::from_secs(20);

/// The date where the player is.
#[cfg(not(target_family = "wasm"))]
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// A day on which the clocks change is longer or shorter.
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub fn until_tomorrow() -> Duration {
    let now = jiff::ZonedDateTime::now();
    now.end_of_day().map_or(Duration::ZERO, |end| now.duration_until(&end).unsigned_abs())
}

#[cfg(target_family = "wasm")]
pub fn until_tomorrow() -> Duration {
    let midnight = js_sys::Date::new_0();
    let now = midnight.get_time();
    midnight.set_hours(24);
    midnight.set_minutes(0);
    midnight.set_seconds(0);
    Duration::from_millis((midnight.get_time() - now) as u64)
}

/// Asking a browser for its time zone takes a good part of a frame, and for its offset no time.
#[cfg(target_family = "wasm")]
pub fn today() -> Date {
    let minutes_behind = js_sys::Date::new_0().get_timezone_offset() as i32;
    let offset = jiff::tz::Offset::from_seconds(-60 * minutes_behind);
    offset.unwrap_or(jiff::tz::Offset::UTC).to_datetime(jiff::Timestamp::now()).date()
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
