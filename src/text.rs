//! Text from outside, as people really save it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// The most that a reader takes in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limit {
    mebibytes: u64,
}

impl Limit {
    pub const fn mebibytes(mebibytes: u64) -> Self {
        Self { mebibytes }
    }

    pub const fn bytes(self) -> u64 {
        self.mebibytes << 20
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MiB", self.mebibytes)
    }
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Anything else is
/// taken for what older Windows editors write.
pub fn decode(bytes: &[u8]) -> String {
    decode_checked(bytes).unwrap_or_else(|guess| guess)
}

/// Like [`decode`], but text that had to be guessed at, and must not be written back, is an `Err`.
pub fn decode_checked(bytes: &[u8]) -> Result<String, String> {
    let fallback = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { WINDOWS_1252 };
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or((unmarked_utf16(bytes).unwrap_or(fallback), 0));
    let (text, has_errors) = decode_as(encoding, &bytes[mark..]);
    if has_errors || encoding == WINDOWS_1252 { Err(text) } else { Ok(text) }
}

#[cfg(not(target_family = "wasm"))]
fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> (String, bool) {
    let (text, has_errors) = encoding.decode_without_bom_handling(bytes);
    (text.into(), has_errors)
}

/// A browser has the same decoder, and ours would add the tables of every encoding to the download.
#[cfg(target_family = "wasm")]
fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> (String, bool) {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./exchange.js")]
    extern "C" {
        fn decode(encoding: &str, bytes: &[u8], is_strict: bool) -> Option<String>;
    }

    match decode(encoding.name(), bytes, true) {
        Some(text) => (text, false),
        None => (decode(encoding.name(), bytes, false).unwrap_or_default(), true),
    }
}

/// Like [`decode`], for input that is too long to hold or has yet to be typed.
pub fn decoder(input: impl Read) -> io::Result<impl Read> {
    let mut input = BufReader::new(input);
    let encoding = unmarked_utf16(input.fill_buf()?);
    let mut builder = DecodeReaderBytesBuilder::new();

    Ok(builder
        .encoding(encoding)
        .bom_override(true)
        .strip_bom(true)
        .utf8_passthru(true)
        .build(input))
}

/// Every format here begins in ASCII, which UTF-16 pairs with a zero byte.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Ends every line with LF, whether it ended with that, with CR LF or with CR.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// At most `length` characters of someone's text, without those that would
/// drive a terminal or reorder the words around them.
pub fn plain(text: &str, length: usize) -> String {
    let is_steering = |character: char| {
        character.is_control()
            || matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };

    let kept: String = text.trim().chars().filter(|&it| !is_steering(it)).take(length).collect();
    kept.trim().to_owned()
}

/// A path, fit to be shown in a message.
pub fn path(path: &Path) -> String {
    plain(&path.to_string_lossy(), 300)
}

/// The same without its folder, for where there is little room.
pub fn file(path: &Path) -> String {
    self::path(path.file_name().map_or(path, Path::new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_alike() {
        let text = "name=Caf\u{e9}\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();

        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            little,
            big,
        ] {
            assert_eq!(decode(&bytes), text);
            assert_eq!(io::read_to_string(decoder(&bytes[..]).unwrap()).unwrap(), text);
        }

        assert_eq!(decode(b"name=Caf\xe9\r\n"), text);
    }

    #[test]
    fn plain_text_cannot_drive_a_terminal() {
        assert_eq!(plain(" a\u{1b}[2J\u{202e}b\u{7} ", 40), "a[2Jb");
        assert_eq!(plain("\u{3b1}\u{3b2}\u{3b3}", 2), "\u{3b1}\u{3b2}");
    }
}
