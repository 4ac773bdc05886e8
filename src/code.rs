//! A run, a maze or a puzzle as one line of letters and figures, which no chat takes for markup.
//!
//! A code is `icedsnake`, its version, the letter of its kind, its body in base 32, and
//! a `0`, which base 32 does not use. The body is a CRC-32 and the deflated content.
//! Codes are a stored format: `docs/files.md` describes it, and `tests/compat` has examples.

mod error;
mod heading;
mod run;
mod search;

#[cfg(test)]
mod tests;

pub use error::Error;
pub use heading::CodeKind;

use crate::format::{self, Format};
use crate::puzzle::{self, Puzzle};
use crate::replay::Replay;
use crate::setup::{Maze, Setup, maze};
use crate::text::Limit;
use data_encoding::BASE32_NOPAD;
use heading::{PREFIX, VERSION};
use miniz_oxide::inflate::{self, TINFLStatus};
use search::{Candidate, Letters};
use serde::Serialize;

const END: char = '0';
/// A code is looked for in no more text than this.
const TEXT_LIMIT: Limit = Replay::LIMIT;

/// What a code holds. A run has yet to be verified.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shared {
    Run(Box<Replay>),
    Maze(Maze),
    /// A puzzle with no par, since whoever opens it proves their own.
    Puzzle(Puzzle),
}

impl Shared {
    pub fn encode(&self) -> String {
        match self {
            Self::Run(replay) => seal(CodeKind::Run, &run::Packed::of(replay)),
            // Older releases read no further than the maze.
            Self::Maze(maze) if maze.wraps() => seal(CodeKind::Maze, &(maze, true)),
            Self::Maze(maze) => seal(CodeKind::Maze, maze),
            Self::Puzzle(puzzle) => seal(CodeKind::Puzzle, puzzle),
        }
    }

    /// The first good code in `text`, of any kind.
    #[cfg(any(test, feature = "bench"))]
    pub fn find(text: &str) -> Result<Self, Error> {
        first_good(candidates(&letters(text)?))
    }

    /// The first good code in `text`, which may have been quoted, and broken into lines. It is of
    /// another `kind` only if there is none of this one.
    pub fn find_preferring(text: &str, kind: CodeKind) -> Result<Self, Error> {
        // The codes in a backup say where a window was left, and are not what the file is.
        if format::is_stored(text) {
            return Err(Error::Absent);
        }
        let letters = letters(text)?;

        match first_good(candidates(&letters).filter(|it| CodeKind::at(it.rest) == Some(kind))) {
            Err(Error::Absent) => first_good(candidates(&letters)),
            found => found,
        }
    }

    pub fn into_run(self) -> Result<Replay, Error> {
        match self {
            Self::Run(replay) => Ok(*replay),
            other => Err(other.is_no(CodeKind::Run)),
        }
    }

    pub fn into_maze(self) -> Result<Maze, Error> {
        match self {
            Self::Maze(maze) => Ok(maze),
            other => Err(other.is_no(CodeKind::Maze)),
        }
    }

    pub fn into_puzzle(self) -> Result<Puzzle, Error> {
        match self {
            Self::Puzzle(puzzle) => Ok(puzzle),
            other => Err(other.is_no(CodeKind::Puzzle)),
        }
    }

    fn is_no(&self, wanted: CodeKind) -> Error {
        let found = match self {
            Self::Run(_) => CodeKind::Run,
            Self::Maze(_) => CodeKind::Maze,
            Self::Puzzle(_) => CodeKind::Puzzle,
        };
        Error::OtherKind { found, wanted }
    }
}

/// Whether `text` has a code in it, good or bad.
pub fn is_in(text: &str) -> bool {
    candidates(&Letters::of(text)).next().is_some()
}

fn letters(text: &str) -> Result<Letters, Error> {
    if text.len() as u64 > TEXT_LIMIT.bytes() {
        return Err(Error::TooLarge(TEXT_LIMIT));
    }
    Ok(Letters::of(text))
}

/// What may be words is a code only if its checksum says so.
fn candidates(letters: &Letters) -> impl Iterator<Item = Candidate<'_>> {
    letters.candidates().filter(|it| it.looks_like_code || check(it.rest).is_ok())
}

fn first_good<'a>(candidates: impl Iterator<Item = Candidate<'a>>) -> Result<Shared, Error> {
    /// Each may take a moment to unpack, so a text full of them is not gone through.
    const MOST_TRIES: usize = 8;

    let mut error = Error::Absent;

    for result in candidates.take(MOST_TRIES).map(open) {
        match result {
            Ok(shared) => return Ok(shared),
            Err(other) => error = other,
        }
    }
    Err(error)
}

fn seal(kind: CodeKind, content: &impl Serialize) -> String {
    wrap(
        kind,
        &postcard::to_allocvec(content).expect("the packed types have nothing that postcard lacks"),
    )
}

fn wrap(kind: CodeKind, content: &[u8]) -> String {
    const BEST_COMPRESSION: u8 = 9;

    let deflated = miniz_oxide::deflate::compress_to_vec(content, BEST_COMPRESSION);
    let body = BASE32_NOPAD.encode(&[&checksum(kind, &deflated)[..], &deflated].concat());
    format!("{PREFIX}{VERSION}{}{}{END}", char::from(kind as u8), body.to_ascii_lowercase())
}

fn open(candidate: Candidate) -> Result<Shared, Error> {
    match candidate.version {
        0 => Err(Error::Altered),
        1..=VERSION => unseal(candidate.rest).and_then(|(kind, content)| unpack(kind, &content)),
        newer => Err(Error::Newer(newer)),
    }
}

/// The kind and the deflated content, if they agree with the checksum.
fn check(text: &str) -> Result<(CodeKind, Vec<u8>), Error> {
    let kind =
        CodeKind::at(text).ok_or(if text.is_empty() { Error::Cut } else { Error::Altered })?;
    let (body, _) = text[1..].split_once(END).ok_or(Error::Cut)?;
    let body =
        BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| Error::Altered)?;
    let (sum, deflated) = body.split_first_chunk().ok_or(Error::Altered)?;

    if *sum == checksum(kind, deflated) { Ok((kind, deflated.into())) } else { Err(Error::Altered) }
}

fn unseal(text: &str) -> Result<(CodeKind, Vec<u8>), Error> {
    let (kind, deflated) = check(text)?;
    let limit = match kind {
        CodeKind::Run => Replay::LIMIT,
        CodeKind::Maze => maze::LIMIT,
        CodeKind::Puzzle => puzzle::LIMIT,
    };

    match inflate::decompress_to_vec_with_limit(&deflated, limit.bytes() as usize) {
        Ok(content) => Ok((kind, content)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Error::TooLarge(limit)),
        Err(_) => Err(Error::Damaged),
    }
}

fn unpack(kind: CodeKind, content: &[u8]) -> Result<Shared, Error> {
    match kind {
        CodeKind::Run => {
            let packed: run::Packed = postcard::from_bytes(content).map_err(|_| Error::Damaged)?;
            Ok(Shared::Run(Box::new(packed.unpack()?)))
        }
        CodeKind::Maze => {
            let (maze, rest): (Maze, _) =
                postcard::take_from_bytes(content).map_err(|_| Error::Damaged)?;
            let maze = maze.wrapping(postcard::from_bytes(rest) == Ok(true));
            Setup::of_maze(maze.clone()).validate()?;
            Ok(Shared::Maze(maze))
        }
        CodeKind::Puzzle => {
            postcard::from_bytes(content).map(Shared::Puzzle).map_err(|_| Error::Damaged)
        }
    }
}

fn checksum(kind: CodeKind, deflated: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&[kind as u8]);
    hasher.update(deflated);
    hasher.finalize().to_be_bytes()
}

/// Reads any bytes as the content of each kind of code, for a fuzzer, which could not guess a checksum.
#[cfg(feature = "bench")]
pub fn unpack_any(content: &[u8]) -> impl Iterator<Item = Shared> {
    [CodeKind::Run, CodeKind::Maze, CodeKind::Puzzle]
        .into_iter()
        .flat_map(|kind| unpack(kind, content))
}
