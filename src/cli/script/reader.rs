//! Takes games from a stream one at a time, and knows the line on which each begins.

use super::calls::{Arguments, Calls};
use super::json::Script;
use crate::text::{self, Limit};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::error::Category;
use std::io::{self, BufRead, BufReader, Read};

const GAME_LIMIT: Limit = Limit::mebibytes(64);

pub struct Reader<R> {
    input: BufReader<R>,
    /// The line of the next byte, from 1.
    line: u64,
    /// The bytes that the current game may still take.
    allowance: usize,
    /// The bracket that may end what is being read.
    closer: u8,
    /// Any letters that stand where the current game should begin.
    word: Vec<u8>,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> Self {
        Self { input: BufReader::new(input), line: 1, allowance: 0, closer: b'}', word: Vec::new() }
    }

    /// Skips to the next game and gives its line, or `None` at the end of the input.
    pub fn find_game(&mut self) -> io::Result<Option<u64>> {
        while self.skip(|byte| byte.is_ascii_whitespace())? {
            // The exercise prints its example under these two headings.
            self.read_word()?;

            if self.word.eq_ignore_ascii_case(b"output") {
                self.skip_colon()?;
                self.allowance = GAME_LIMIT.bytes() as usize;
                self.read_list::<Vec<IgnoredAny>>().map_err(io::Error::other)?;
            } else if self.word.eq_ignore_ascii_case(b"input") {
                self.skip_colon()?;
            } else {
                return Ok(Some(self.line));
            }
        }

        Ok(None)
    }

    /// Reads up to the game's closing brace and no further, or says what is wrong.
    pub fn read_game(&mut self) -> Result<Script, String> {
        let cause = |error: io::Error| error.to_string();
        self.allowance = GAME_LIMIT.bytes() as usize;

        if self.word.is_empty() && self.input.fill_buf().map_err(cause)?.starts_with(b"[") {
            return self.read_calls();
        }
        self.closer = b'}';

        // Parsing from memory is several times as fast, and most games end at
        // their first closing brace. The others are parsed as they arrive.
        let opening = self.read_opening().map_err(cause)?;
        if opening.iter().take(2).any(|&byte| byte == 0) {
            return Err(text::BadBytes::default().to_string());
        }
        if !opening.starts_with(b"{") {
            let found = String::from_utf8_lossy(opening.get(..20).unwrap_or(&opening));
            return Err(format!("expected a game, a JSON object, but found {:?}", found.trim()));
        }

        match serde_json::from_slice(&opening) {
            Err(error) if error.is_eof() => {
                let game = BufReader::new(opening.chain(self));
                serde::Deserialize::deserialize(&mut serde_json::Deserializer::from_reader(game))
            }
            result => result,
        }
        .map_err(describe)
    }

    fn read_calls(&mut self) -> Result<Script, String> {
        let Calls { moves } = self.read_list()?;
        self.skip(|byte| byte == b',' || byte.is_ascii_whitespace())
            .map_err(|it| it.to_string())?;
        let Arguments(script) = self.read_list()?;

        if script.moves.len() != moves {
            let given = script.moves.len();
            return Err(format!("there are {moves} calls of move, and arguments for {given}"));
        }
        Ok(script)
    }

    fn read_list<T: DeserializeOwned>(&mut self) -> Result<T, String> {
        self.closer = b']';
        T::deserialize(&mut serde_json::Deserializer::from_reader(BufReader::new(self)))
            .map_err(describe)
    }

    fn read_word(&mut self) -> io::Result<()> {
        const LONGEST: usize = 20;
        self.word.clear();

        while self.word.len() < LONGEST
            && let Some(&letter) = self.input.fill_buf()?.first()
            && letter.is_ascii_alphabetic()
        {
            self.word.push(letter);
            self.input.consume(1);
        }
        Ok(())
    }

    fn skip_colon(&mut self) -> io::Result<bool> {
        self.skip(|byte| byte == b':' || byte.is_ascii_whitespace())
    }

    /// Skips bytes while `is_skipped`. Returns true if any input is left.
    fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) -> io::Result<bool> {
        while let Some(&byte) = self.input.fill_buf()?.first() {
            if !is_skipped(byte) {
                return Ok(true);
            }
            self.line += u64::from(byte == b'\n');
            self.input.consume(1);
        }

        Ok(false)
    }

    /// Reads to the first closing brace, or to a line's end after which nothing
    /// more is ready, so that a mistake in typed input is reported at once.
    fn read_opening(&mut self) -> io::Result<Vec<u8>> {
        let mut opening = std::mem::take(&mut self.word);
        let mut piece = [0; 4096];

        loop {
            let length = self.read(&mut piece)?;
            opening.extend_from_slice(&piece[..length]);

            if length == 0 || matches!(opening.last(), Some(b'}' | b'\n')) {
                return Ok(opening);
            }
        }
    }
}

/// Never reads past a closing bracket in one go. Any of them may end the game,
/// and what follows would be lost with the parser's buffer.
impl<R: Read> Read for Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowance == 0 {
            let cause = format!("the game is too large: the limit is {GAME_LIMIT}");
            return Err(io::Error::other(cause));
        }

        let ready = self.input.fill_buf()?;
        let ready = &ready[..ready.len().min(buffer.len()).min(self.allowance)];
        let length = io::Cursor::new(ready).skip_until(self.closer)?;
        let piece = &ready[..length];

        buffer[..length].copy_from_slice(piece);
        self.line += piece.iter().filter(|&&byte| byte == b'\n').count() as u64;
        self.allowance -= length;
        self.input.consume(length);
        Ok(length)
    }
}

/// The parser counts lines from the start of the game, which beside the file's
/// own line number would mislead. So its position is put in other words.
fn describe(error: serde_json::Error) -> String {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    let cause = text::plain(message.strip_suffix(&position).unwrap_or(&message), 200);

    let position = match error.line() {
        0 | 1 => format!("{} bytes into the game", error.column()),
        2 => "1 line further down".to_owned(),
        line => format!("{} lines further down", line - 1),
    };

    match error.classify() {
        Category::Eof => "broken JSON: the input ends inside this game".to_owned(),
        Category::Syntax => format!("broken JSON: {cause} ({position})"),
        Category::Data if error.line() > 1 => format!("{cause} ({position})"),
        Category::Data | Category::Io => cause,
    }
}
