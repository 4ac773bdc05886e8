//! What surrounds the game when it has a window of its own. `browser.rs` has the same items.

use super::arrival::Arrival;
use super::display;
use crate::store::backup::{self, Backup};
use crate::store::{self, Home};
use iced::Task;
use iced::futures::{Stream, stream};
use iced::window::{self, Id, Mode};
use std::path::PathBuf;

pub const CAN_QUIT: bool = true;

/// Whether the main pointer is a finger.
pub fn is_touch_first() -> bool {
    false
}

/// Whether shortcuts go with Cmd.
pub fn is_apple() -> bool {
    cfg!(target_os = "macos")
}

/// Whether the game has been installed where it has none of what it stored before.
pub fn has_storage_apart() -> bool {
    false
}

/// Whether sound cannot begin until the player taps.
pub fn sound_waits_for_tap() -> bool {
    false
}

/// The tags of the player's languages, the best first.
#[cfg_attr(test, expect(dead_code, reason = "no test depends on the machine's languages"))]
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Tells the surroundings which language the game speaks.
pub fn declare_language(_tag: &str) {}

pub fn has_full_screen() -> bool {
    true
}

/// Has the system ask for a line of text, where the game's own field would raise no keyboard.
pub fn ask_for_text(_label: &str, _current: &str) -> Option<String> {
    None
}

/// The address at which the game plays in a browser, if this build was told of one.
pub fn site() -> Option<String> {
    option_env!("ICED_SNAKE_SITE").filter(|it| !it.is_empty()).map(String::from)
}

/// Passes `text` on, and yields if it went to the clipboard.
pub fn share(text: String) -> Task<()> {
    iced::clipboard::write(text).chain(Task::done(()))
}

/// Yields nothing if the player thinks better of it.
pub fn paste() -> Task<Option<String>> {
    iced::clipboard::read()
}

/// Puts it among the downloads, at `path` if that can be chosen, and says where.
pub fn keep_backup(backup: &Backup, home: &Home, path: PathBuf) -> Result<PathBuf, store::Error> {
    backup.write(home.disk(), &path).map(|()| path)
}

pub async fn choose_backup(home: &Home) -> Option<PathBuf> {
    backup::newest(home)
}

pub fn arrivals() -> impl Stream<Item = Arrival> {
    stream::empty()
}

/// Tells a screen reader of a notice, where there is a way to.
pub fn announce(_text: &str) {}

/// Has a screen reader say what the screen shows, if that has changed. On a desktop it reads the title.
pub fn speak(_speech: impl FnOnce() -> String) {}

pub fn prefers_reduced_motion() -> bool {
    false
}

/// While it is held, a back button arrives as [`Arrival::Back`].
pub fn hold_back_button(_is_held: bool) {}

pub fn toggle_full_screen<Message: Send + 'static>() -> Task<Message> {
    window::latest().and_then(|id| {
        is_full_screen(id).then(move |is_full_screen| {
            let [now, next] = if is_full_screen {
                [Mode::Fullscreen, Mode::Windowed]
            } else {
                [Mode::Windowed, Mode::Fullscreen]
            };

            // The toolkit ignores a request for the mode that it believes the window to be in.
            window::set_mode(id, now).chain(window::set_mode(id, next))
        })
    })
}

pub fn is_full_screen(id: Id) -> Task<bool> {
    window::raw_id::<()>(id).then(move |raw| match display::is_full_screen(raw) {
        Some(answer) => Task::done(answer),
        None => window::mode(id).map(|mode| mode == Mode::Fullscreen),
    })
}
