//! A run or a maze as one line of letters and figures, which no chat program takes for markup.
//!
//! A code is `icedsnake`, its version, `r` for a run or `m` for a maze, its body in base 32, and
//! a `0`, which base 32 does not use. The body is a CRC-32 and the deflated content.
//! Codes are a stored format: `docs/files.md` describes it, and `tests/compat` has examples.

mod error;
mod run;

#[cfg(test)]
mod tests;

pub use error::Error;

use crate::format::Format;
use crate::replay::Replay;
use crate::setup::{Maze, Setup, maze};
use crate::text::Limit;
use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::{self, TINFLStatus};
use serde::Serialize;

const PREFIX: &str = "icedsnake";
const VERSION: u64 = 1;
const END: char = '0';
/// Of the text in which a code is looked for.
const TEXT_LIMIT: Limit = Replay::LIMIT;

/// What a code holds. A run has yet to be verified.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shared {
    Run(Box<Replay>),
    Maze(Maze),
}

#[derive(Debug, Clone, Copy)]
#[repr(u8)]
enum Kind {
    Run = b'r',
    Maze = b'm',
}

impl Shared {
    pub fn encode(&self) -> String {
        match self {
            Self::Run(replay) => seal(Kind::Run, &run::Packed::of(replay)),
            Self::Maze(maze) => seal(Kind::Maze, maze),
        }
    }

    /// The first good code in `text`, which may have been quoted, and broken into lines.
    pub fn find(text: &str) -> Result<Self, Error> {
        /// Each may take a moment to unpack, so a text full of them is not gone through.
        const MOST_TRIES: usize = 8;

        if text.len() as u64 > TEXT_LIMIT.bytes() {
            return Err(Error::TooLarge(TEXT_LIMIT));
        }

        let text = without_breaks(text);
        let mut error = Error::Absent;

        for result in candidates(&text).take(MOST_TRIES).map(open) {
            match result {
                Ok(shared) => return Ok(shared),
                Err(other) => error = other,
            }
        }
        Err(error)
    }

    pub fn into_run(self) -> Result<Replay, Error> {
        match self {
            Self::Run(replay) => Ok(*replay),
            Self::Maze(_) => Err(Error::NotRun),
        }
    }

    pub fn into_maze(self) -> Result<Maze, Error> {
        match self {
            Self::Maze(maze) => Ok(maze),
            Self::Run(_) => Err(Error::NotMaze),
        }
    }
}

/// Whether `text` has a code in it, good or bad.
pub fn is_in(text: &str) -> bool {
    candidates(&without_breaks(text)).next().is_some()
}

/// The version of each code in `text`, and what follows that. The name of the game with a number
/// after it is no code: one of another version has to look like one to its end.
fn candidates(text: &str) -> impl Iterator<Item = (u64, &str)> {
    const SHORTEST_BODY: usize = 24;

    text.split(PREFIX).skip(1).filter_map(|text| {
        let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
        let version = text[..text.len() - rest.len()].parse().ok()?;
        let word = rest.split(|it: char| !it.is_ascii_alphanumeric()).next()?;

        let is_ours = version == VERSION && (rest.is_empty() || rest.starts_with(['r', 'm']));
        (is_ours || word.rfind(END) >= Some(SHORTEST_BODY)).then_some((version, rest))
    })
}

/// In lower case, and without what chat programs add to a long line.
fn without_breaks(text: &str) -> String {
    let is_added = |it: char| it.is_whitespace() || matches!(it, '>' | '\u{ad}' | '\u{200b}');
    text.replace(is_added, "").to_ascii_lowercase()
}

fn seal(kind: Kind, content: &impl Serialize) -> String {
    wrap(
        kind,
        &postcard::to_allocvec(content).expect("the packed types have nothing that postcard lacks"),
    )
}

fn wrap(kind: Kind, content: &[u8]) -> String {
    const BEST_COMPRESSION: u8 = 9;

    let deflated = miniz_oxide::deflate::compress_to_vec(content, BEST_COMPRESSION);
    let body = BASE32_NOPAD.encode(&[&checksum(kind, &deflated)[..], &deflated].concat());
    format!("{PREFIX}{VERSION}{}{}{END}", char::from(kind as u8), body.to_ascii_lowercase())
}

fn open((version, text): (u64, &str)) -> Result<Shared, Error> {
    match version {
        VERSION => unseal(text).and_then(|(kind, content)| unpack(kind, &content)),
        0 => Err(Error::Altered),
        newer => Err(Error::Newer(newer)),
    }
}

fn unseal(text: &str) -> Result<(Kind, Vec<u8>), Error> {
    let (kind, limit) = match text.chars().next() {
        Some('r') => (Kind::Run, Replay::LIMIT),
        Some('m') => (Kind::Maze, maze::LIMIT),
        Some(_) => return Err(Error::Altered),
        None => return Err(Error::Cut),
    };

    let (body, _) = text[1..].split_once(END).ok_or(Error::Cut)?;
    let body =
        BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| Error::Altered)?;
    let (sum, deflated) = body.split_first_chunk().ok_or(Error::Altered)?;

    if *sum != checksum(kind, deflated) {
        return Err(Error::Altered);
    }

    match inflate::decompress_to_vec_with_limit(deflated, limit.bytes() as usize) {
        Ok(content) => Ok((kind, content)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Error::TooLarge(limit)),
        Err(_) => Err(Error::Damaged),
    }
}

fn unpack(kind: Kind, content: &[u8]) -> Result<Shared, Error> {
    match kind {
        Kind::Run => {
            let packed: run::Packed = postcard::from_bytes(content).map_err(|_| Error::Damaged)?;
            Ok(Shared::Run(Box::new(packed.unpack()?)))
        }
        Kind::Maze => {
            let maze: Maze = postcard::from_bytes(content).map_err(|_| Error::Damaged)?;
            Setup::of_maze(maze.clone()).validate()?;
            Ok(Shared::Maze(maze))
        }
    }
}

fn checksum(kind: Kind, deflated: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&[kind as u8]);
    hasher.update(deflated);
    hasher.finalize().to_be_bytes()
}

/// Reads any bytes as the content of either kind of code, for a fuzzer, which could not guess a checksum.
#[cfg(feature = "bench")]
pub fn unpack_any(content: &[u8]) -> impl Iterator<Item = Shared> {
    [Kind::Run, Kind::Maze].into_iter().flat_map(|kind| unpack(kind, content))
}
