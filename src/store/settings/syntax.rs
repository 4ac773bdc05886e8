//! What reading and writing the settings file have in common.

use crate::text;
use toml_edit::{Item, Value};

pub const VERSION: i64 = 1;
/// The value of a setting that may be left without one.
pub const NONE: &str = "none";
/// The value of a setting that follows the system.
pub const SYSTEM: &str = "system";

/// TOML knows neither a lone CR nor the no-break spaces of text copied from a web page.
pub fn tidy(source: &str) -> String {
    text::with_line_feeds(source).replace('\u{a0}', " ")
}

/// Names match in any letter case, and however their words are joined, and in either spelling.
pub fn normalize(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', '-', ' '], "").replace("color", "colour")
}

/// A value as text, so that `80` and `"80"` read alike.
pub fn scalar(item: &Item) -> String {
    match item.as_value() {
        Some(Value::String(value)) => value.value().trim().to_owned(),
        Some(Value::Integer(value)) => value.value().to_string(),
        Some(Value::Float(value)) => value.value().to_string(),
        Some(Value::Boolean(value)) => value.value().to_string(),
        _ => String::new(),
    }
}
