//! The values of options, as people type them.

use crate::game::Size;
use crate::platform;
use crate::setup::{SIDES, Twist};
use clap::builder::{EnumValueParser, PossibleValue, TypedValueParser};
use clap::{Arg, Command, ValueEnum};
use jiff::civil::Date;
use std::ffi::OsStr;

pub fn size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));

    text.split_once(['x', 'X', '\u{d7}'])
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or_else(|| {
            format!("expected WxH, such as 20x15, with {} to {} a side", SIDES.start(), SIDES.end())
        })
}

pub fn date(text: &str) -> Result<Date, &'static str> {
    if text.trim().eq_ignore_ascii_case("today") {
        return Ok(platform::today());
    }
    text.trim()
        .parse()
        .map_err(|_| "expected a real date as YYYY-MM-DD, such as 2027-01-31, or today")
}

/// Twists, with commas, spaces or both between them.
#[derive(Debug, Clone, Copy)]
pub struct TwistList;

impl TypedValueParser for TwistList {
    type Value = Vec<Twist>;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Vec<Twist>, clap::Error> {
        let twist = |name: &str| EnumValueParser::new().parse_ref(command, arg, name.as_ref());
        let names = value.to_string_lossy().replace(',', " ");

        if names.trim().is_empty() {
            return twist("").map(|twist| vec![twist]);
        }
        names.split_whitespace().map(twist).collect()
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Twist::value_variants().iter().filter_map(Twist::to_possible_value)))
    }
}
