use jiff::ZonedDateTime;
use jiff::civil::Date;

/// The date where the player is.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}
