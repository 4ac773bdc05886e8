//! Text from outside, as people really save it.

use crate::platform::base;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fmt;
use std::io::Read;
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

/// Bytes that are not all text. Nothing that is read from them may be written back.
#[derive(Debug, Clone, Default, thiserror::Error)]
#[error("it is not UTF-8 text; save it again as UTF-8")]
pub struct BadBytes {
    /// The text, with a replacement character for each bad byte.
    pub readable: String,
}

/// Reads UTF-8, or the encoding that a byte order mark names. A zero byte is no text.
pub fn decode(bytes: &[u8]) -> Result<String, BadBytes> {
    let (text, has_bad_bytes) = base::decode(bytes);
    if has_bad_bytes || text.contains('\0') { Err(BadBytes { readable: text }) } else { Ok(text) }
}

/// Like [`decode`], for a reader that can do without what is unreadable.
pub fn readable(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_else(|bad| bad.readable)
}

/// Like [`readable`], for input that is too long to hold or has yet to be typed.
pub fn decoder(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(input)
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

/// The name of a file with no folder, for where there is little room.
pub fn file(path: &Path) -> String {
    self::path(path.file_name().map_or(path, Path::new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marked_encoding_is_read_and_no_other_is_guessed_at() {
        let text = "name=Caf\u{e9}\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();

        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
        ] {
            assert_eq!(decode(&bytes).unwrap(), text);
            assert_eq!(std::io::read_to_string(decoder(&bytes[..])).unwrap(), text);
        }

        assert!([&little[..], &big, b"a\0b\0"].iter().all(|bytes| decode(bytes).is_err()));
        assert_eq!(decode(b"name=Caf\xe9").unwrap_err().readable, "name=Caf\u{fffd}");
    }

    #[test]
    fn plain_text_cannot_drive_a_terminal() {
        assert_eq!(plain(" a\u{1b}[2J\u{202e}b\u{7} ", 40), "a[2Jb");
        assert_eq!(plain("\u{3b1}\u{3b2}\u{3b3}", 2), "\u{3b1}\u{3b2}");
    }
}
