//! A browser's local storage, in place of files.
//!
//! A key is a file's path. Its value is the time of writing, a line feed, and the file's text.
//! Bytes that are no text are in base 64, and that word follows the time. This is a stored format,
//! of which each `browser.json` in `tests/compat` is an example.

use crate::disk::{Disk, Error, Lock};
use crate::text::Limit;
use data_encoding::BASE64;
use jiff::Timestamp;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    type Refusal;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Refusal) -> Option<String>;

    fn get(key: &str) -> Option<String>;
    #[wasm_bindgen(catch)]
    fn set(key: &str, value: &str) -> Result<(), Refusal>;
    fn remove(key: &str);
    fn keys(prefix: &str) -> Vec<String>;
    fn claim(key: &str) -> bool;
    fn release(key: &str);
}

thread_local! {
    /// The file that the player dropped last. It is never stored.
    static LENT: RefCell<Option<(PathBuf, Vec<u8>)>> = const { RefCell::new(None) };
}

#[derive(Debug)]
pub struct Files;

#[derive(Debug)]
struct Claimed(String);

impl Files {
    /// Gives a path to a file from outside, until the next one comes.
    pub fn lend(&self, name: &str, bytes: Vec<u8>) -> PathBuf {
        let path = Path::new("dropped").join(name);
        LENT.set(Some((path.clone(), bytes)));
        path
    }
}

impl Disk for Files {
    fn read(&self, path: &Path, limit: Limit) -> Result<Vec<u8>, Error> {
        let lent = LENT.with_borrow(|it| it.as_ref().filter(|it| it.0 == path).cloned());
        let bytes = match lent {
            Some((_, bytes)) => bytes,
            None => split(&get(&key(path)).ok_or(Error::Absent)?).1,
        };
        if bytes.len() as u64 > limit.bytes() { Err(Error::TooLarge(limit)) } else { Ok(bytes) }
    }

    fn write_bytes(
        &self,
        path: &Path,
        content: &[u8],
        modified: Option<Timestamp>,
    ) -> Result<(), Error> {
        let time = modified.unwrap_or_else(Timestamp::now);
        let value = match str::from_utf8(content) {
            Ok(text) => format!("{time}\n{text}"),
            Err(_) => format!("{time} base64\n{}", BASE64.encode(content)),
        };
        Ok(set(&key(path), &value)?)
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, Timestamp)> {
        let inside = keys(&key(folder)).into_iter();
        let inside = inside.filter(|key| Path::new(key).parent() == Some(folder));
        inside.filter_map(|key| Some((key.as_str().into(), split(&get(&key)?).0))).collect()
    }

    fn remove(&self, path: &Path) -> Result<(), Error> {
        remove(&key(path));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path, _: Option<&str>) -> Result<(), Error> {
        set(&key(to), &get(&key(from)).ok_or(Error::Absent)?)?;
        self.remove(from)
    }

    /// A page cannot wait. What takes a lock for one change has it done before any other task runs.
    fn lock(&self, path: &Path, _: Duration) -> Result<Lock, Error> {
        if claim(&key(path)) { Ok(Box::new(Claimed(key(path)))) } else { Err(Error::Locked) }
    }
}

impl Drop for Claimed {
    fn drop(&mut self) {
        release(&self.0);
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        if refusal.name().is_some_and(|name| name == "QuotaExceededError") {
            Self::Full
        } else {
            Self::Blocked
        }
    }
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into()
}

/// A value that has no time is all text, and its reader will judge it.
fn split(value: &str) -> (Timestamp, Vec<u8>) {
    let parts =
        value.split_once('\n').and_then(|(time, text)| match time.strip_suffix(" base64") {
            Some(time) => Some((time.parse().ok()?, BASE64.decode(text.as_bytes()).ok()?)),
            None => Some((time.parse().ok()?, text.into())),
        });
    parts.unwrap_or_else(|| (Timestamp::UNIX_EPOCH, value.into()))
}
