//! The player's time zone.

use jiff::Timestamp;
use jiff::civil::DateTime;

/// What the player's clock showed at `time`.
#[cfg(not(target_family = "wasm"))]
pub fn local(time: Timestamp) -> DateTime {
    jiff::tz::TimeZone::system().to_datetime(time)
}

/// Asking a browser for its time zone takes a good part of a frame, and puts jiff's database of
/// zones into the download. Asking for its offset does neither.
#[cfg(target_family = "wasm")]
pub fn local(time: Timestamp) -> DateTime {
    let date = js_sys::Date::new(&(time.as_millisecond() as f64).into());
    let offset = jiff::tz::Offset::from_seconds((-60.0 * date.get_timezone_offset()) as i32);
    offset.unwrap_or(jiff::tz::Offset::UTC).to_datetime(time)
}
