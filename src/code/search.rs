//! Finding what may be codes in a message.
//!
//! A code has only letters and figures, and a checksum, so all else can be left out of it.

use super::heading::{CodeKind, PREFIX, VERSION};
use std::iter;

/// The letters and figures of a message, in lower case.
pub struct Letters {
    text: String,
    /// Whether each character begins a word. A new line begins none, since it may come anywhere in a
    /// code.
    begins_word: Vec<bool>,
}

#[derive(Debug, Clone, Copy)]
pub struct Candidate<'a> {
    /// The code's version, or 0 if it has none.
    pub version: u64,
    /// All that follows that.
    pub rest: &'a str,
    /// Whether it is written as a code is. If not, it may be words, such as the name of the game.
    pub looks_like_code: bool,
}

impl Letters {
    pub fn of(message: &str) -> Self {
        let (mut text, mut begins_word) = (String::new(), Vec::new());

        for line in message.split(['\n', '\r']) {
            let (mut characters, mut is_apart) = (without_quote_marks(line).chars(), false);

            while let Some(character) = characters.next() {
                if character.is_ascii_alphanumeric() {
                    text.push(character.to_ascii_lowercase());
                    begins_word.push(is_apart);
                    is_apart = false;
                } else if character == '=' && begins_with_hex(characters.as_str()) {
                    // Mail's quoted-printable form of a space, or of something invisible.
                    characters.nth(1);
                } else {
                    is_apart |= character.is_ascii() || character.is_whitespace();
                }
            }
        }
        Self { text, begins_word }
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate<'_>> {
        /// No word is this long.
        const SHORTEST_BODY: usize = 24;

        let starts = || self.text.match_indices(PREFIX).map(|(at, _)| at);
        let ends = starts().skip(1).chain(iter::once(self.text.len()));

        starts().zip(ends).map(|(start, end)| {
            let text = &self.text[start + PREFIX.len()..end];
            let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
            let version = text[..text.len() - rest.len()].parse().unwrap_or(0);

            let body = end - rest.len();
            let is_one_word = |until: usize| !self.begins_word[start + 1..until].contains(&true);
            let is_ours = version == VERSION && (rest.is_empty() || CodeKind::at(rest).is_some());
            let is_long = rest.len() >= SHORTEST_BODY && is_one_word(body + SHORTEST_BODY);

            let looks_like_code = is_long || (is_ours && is_one_word(end.min(body + 1)));
            Candidate { version, rest, looks_like_code }
        })
    }
}

/// Some mail programs put the writer's name before the mark: `JD> `.
fn without_quote_marks(line: &str) -> &str {
    const LONGEST_NAME: usize = 12;

    let is_mark = |it: char| !it.is_ascii_alphanumeric() && it != '=';
    let line = line.trim_start_matches(is_mark);

    match line.split_once('>') {
        Some((name, rest))
            if name.len() <= LONGEST_NAME
                && name.starts_with(char::is_uppercase)
                && name.chars().all(char::is_alphabetic) =>
        {
            rest.trim_start_matches(is_mark)
        }
        _ => line,
    }
}

fn begins_with_hex(text: &str) -> bool {
    let pair = text.as_bytes().first_chunk::<2>();
    pair.is_some_and(|pair| pair.iter().all(|it| matches!(it, b'0'..=b'9' | b'A'..=b'F')))
}
