//! An argument that is the name of a file, or a code in its place.

use crate::code;
use crate::text::{self, Limit};
use std::fmt;
use std::path::Path;

#[derive(Debug, Clone, Copy)]
pub enum Input<'a> {
    File(&'a Path),
    Code(&'a str),
}

impl<'a> Input<'a> {
    pub fn of(argument: &'a Path) -> Self {
        match argument.to_str() {
            Some(text) if !argument.exists() && code::is_in(text) => Self::Code(text),
            _ => Self::File(argument),
        }
    }

    pub fn read(self, limit: Limit) -> Result<String, text::Error> {
        match self {
            Self::File(path) => text::read(path, limit),
            Self::Code(text) => Ok(text.into()),
        }
    }
}

/// What a message calls it.
impl fmt::Display for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.write_str(&text::path(path)),
            Self::Code(_) => f.write_str("the given text"),
        }
    }
}
