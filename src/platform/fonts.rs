//! The system's fonts, which are read only if some text needs one.
//!
//! iced reads every installed font before its first frame, and a desktop has
//! thousands. The game's own words all show in the font that it bundles.

use iced::advanced::graphics::text::cosmic_text::fontdb::Database;
use iced::advanced::graphics::text::font_system;
use iced::futures::channel::oneshot;
use iced::futures::{FutureExt, Stream, StreamExt};
use std::sync::Mutex;
use std::{env, fs, thread};

/// Both ends of the news that the fonts are read. They are there only if reading was put off.
static SENDER: Mutex<Option<oneshot::Sender<()>>> = Mutex::new(None);
static RECEIVER: Mutex<Option<oneshot::Receiver<()>>> = Mutex::new(None);

/// Gives iced the font as `resources/web/build.sh` has cut it, in place of the whole one.
#[cfg(target_family = "wasm")]
pub fn load_bundled() {
    const FONT: &[u8] = include_bytes!(env!("ICED_SNAKE_FONT", "build.sh sets ICED_SNAKE_FONT"));

    if let Ok(mut fonts) = font_system().write() {
        fonts.load_font(FONT.into());
    }
}

/// Starts iced's font system with none of the system's fonts. Call it before any thread is started.
#[expect(unsafe_code, reason = "with one thread, nothing else reads the environment")]
pub fn put_off() {
    const VARIABLE: &str = "FONTCONFIG_FILE";
    const NO_FONTS: &str = "<fontconfig><dir>/dev/null</dir></fontconfig>";

    // Only fontconfig's list of folders can be swapped for another.
    if cfg!(any(windows, target_os = "macos")) {
        return;
    }
    let Ok(config) = tempfile::NamedTempFile::new() else { return };
    if fs::write(&config, NO_FONTS).is_err() {
        return;
    }

    let original = env::var_os(VARIABLE);
    unsafe { env::set_var(VARIABLE, config.path()) };
    font_system();
    match original {
        Some(original) => unsafe { env::set_var(VARIABLE, original) },
        None => unsafe { env::remove_var(VARIABLE) },
    }

    if let (Ok(mut sender), Ok(mut receiver)) = (SENDER.lock(), RECEIVER.lock()) {
        let channel = oneshot::channel();
        (*sender, *receiver) = (Some(channel.0), Some(channel.1));
    }
}

/// Starts to read the fonts, if the bundled one cannot show `text`.
pub fn prepare_for(text: &str) {
    if text.chars().all(is_bundled) {
        return;
    }
    let Some(sender) = SENDER.lock().ok().and_then(|mut sender| sender.take()) else { return };

    thread::spawn(move || {
        let mut installed = Database::new();
        installed.load_system_fonts();

        if let Ok(mut fonts) = font_system().write() {
            for face in installed.faces() {
                fonts.raw().db_mut().push_face_info(face.clone());
            }
            // This adds nothing, and tells iced that all text has to be laid out again.
            fonts.load_font(Vec::new().into());
        }
        let _ = sender.send(());
    });
}

/// Yields once the fonts have been read.
pub fn arrival() -> impl Stream<Item = ()> {
    let receiver = RECEIVER.lock().ok().and_then(|mut receiver| receiver.take());
    iced::futures::stream::iter(receiver).then(|receiver| receiver.map(drop))
}

/// Whether the bundled font is known to have it.
pub fn is_bundled(character: char) -> bool {
    /// Dashes, quotation marks, a bullet, an ellipsis, a numero sign, arrows and a minus.
    const SYMBOLS: &str = "–—‘’‚“”„‹›•…№←↑→↓−";

    matches!(character, ..'\u{180}' | '\u{400}'..='\u{45f}') || SYMBOLS.contains(character)
}
