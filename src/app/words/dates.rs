//! Dates, in the order and with the names that the language has for them.

use crate::app::language::t;
use jiff::civil::{Date, DateTime, Weekday};

/// `2027-01-20`
pub fn numeric(date: Date) -> String {
    t!("date-numeric", year = date.year(), month = padded(date.month()), day = padded(date.day()))
}

/// `2027-01-20 09:05`
pub fn moment(moment: DateTime) -> String {
    let (hour, minute) = (padded(moment.hour()), padded(moment.minute()));
    t!("date-and-time", date = numeric(moment.date()), hour = hour, minute = minute)
}

/// `20 Jan`
pub fn day(date: Date) -> String {
    t!("date-day", day = date.day(), month = t!("month-after-day", month = date.month()))
}

/// `Wed 20 Jan`
pub fn day_of_week(date: Date) -> String {
    t!("date-weekday", weekday = weekday(date.weekday()), date = day(date))
}

/// `Jan 2027`
pub fn month(date: Date) -> String {
    t!("date-month", month = t!("month-alone", month = date.month()), year = date.year())
}

/// `Wed`
pub fn weekday(weekday: Weekday) -> String {
    t!("weekday", weekday = weekday.to_monday_one_offset())
}

fn padded(number: i8) -> String {
    format!("{number:02}")
}
