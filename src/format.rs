//! The envelope of every JSON file that the game stores: its kind and its version.

use crate::text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A kind of stored file.
pub trait Format: Serialize + DeserializeOwned {
    /// The value of its `format` key.
    const NAME: &str;
    /// Raise this with any change that an older release would misread or drop,
    /// and keep reading the older versions.
    const VERSION: u64;
    const LIMIT: text::Limit;
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("it is empty")]
    Empty,
    #[error("it is cut short")]
    Cut,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is not an {0} file")]
    Foreign(&'static str),
    #[error("it is from a newer version of the game (format version {0})")]
    Newer(u64),
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        // The message may quote the file.
        if error.is_eof() { Self::Cut } else { Self::Damaged(text::plain(&error.to_string(), 200)) }
    }
}

/// Whether `source` is one of these files, of any kind, and whole or not.
pub fn is_stored(source: &str) -> bool {
    source.trim_start().starts_with('{')
        && source.contains("\"format\"")
        && source.contains("\"iced-snake ")
}

pub fn decode<T: Format>(source: &str) -> Result<T, Error> {
    #[derive(Deserialize)]
    struct Envelope {
        format: Option<String>,
        version: Option<u64>,
    }

    match source.trim_start().chars().next() {
        None => return Err(Error::Empty),
        Some('{') => {}
        Some(_) => return Err(Error::Foreign(T::NAME)),
    }

    // The envelope comes first, since a newer file may have any shape inside.
    let Envelope { format, version } = serde_json::from_str(source)?;

    if format.as_ref().is_some_and(|format| format != T::NAME) {
        return Err(Error::Foreign(T::NAME));
    }

    match version {
        Some(version) if version > T::VERSION => Err(Error::Newer(version)),
        Some(1..) if format.is_some() => Ok(serde_json::from_str(source)?),
        _ => Err(Error::Foreign(T::NAME)),
    }
}

pub fn encode<T: Format>(content: &T) -> String {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        format: &'a str,
        version: u64,
        #[serde(flatten)]
        content: &'a T,
    }

    let envelope = Envelope { format: T::NAME, version: T::VERSION, content };
    serde_json::to_string(&envelope).expect("stored types have only keys that JSON allows") + "\n"
}
