use jiff::civil::Date;
use std::time::Duration;

/// A sleep until midnight would not count the hours for which the machine is suspended.
const LOOK_EVERY: Duration = Duration::from_secs(20);

/// The date where the player is.
#[cfg(not(target_family = "wasm"))]
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Asking a browser for its time zone takes a good part of a frame, so it is asked once.
#[cfg(target_family = "wasm")]
pub fn today() -> Date {
    use jiff::tz::TimeZone;
    use std::sync::LazyLock;

    static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
    ZONE.to_datetime(jiff::Timestamp::now()).date()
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
