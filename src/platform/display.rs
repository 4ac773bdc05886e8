//! How display servers differ, where the toolkit does not hide it.

use std::sync::LazyLock;

/// On macOS the software renderer gets a new buffer for each frame, and paints all of it.
pub const REPAINTS_EVERYTHING: bool = cfg!(target_os = "macos");

/// In a web page, the window's size and place are not the game's to choose or to remember.
pub const IS_PAGE: bool = cfg!(target_family = "wasm");

/// Whether a frame that is asked for comes when the display is ready for it, and not at once.
pub fn paces_frames() -> bool {
    IS_PAGE || is_wayland()
}

/// Whether the window is on Wayland, where iced does not notice when a window changes its own size.
pub fn is_wayland() -> bool {
    static IS_WAYLAND: LazyLock<bool> = LazyLock::new(|| {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        cfg!(all(unix, not(target_os = "macos")))
            && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
    });

    *IS_WAYLAND
}

/// There a copy is served by the process, and goes with it unless a clipboard manager has taken it.
pub fn is_x11() -> bool {
    cfg!(all(unix, not(target_os = "macos"))) && !is_wayland()
}

/// What an X11 window manager says. The toolkit knows only what it has asked for itself.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn is_full_screen(window: u64) -> Option<bool> {
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};
    use x11rb::rust_connection::RustConnection;

    static SERVER: LazyLock<Option<RustConnection>> =
        LazyLock::new(|| Some(x11rb::connect(None).ok()?.0));

    if is_wayland() {
        return None;
    }

    let server = SERVER.as_ref()?;
    let atom = |name: &[u8]| Some(server.intern_atom(false, name).ok()?.reply().ok()?.atom);
    let (property, wanted) = (atom(b"_NET_WM_STATE")?, atom(b"_NET_WM_STATE_FULLSCREEN")?);

    let request =
        server.get_property(false, window.try_into().ok()?, property, AtomEnum::ATOM, 0, 64);
    let states = request.ok()?.reply().ok()?;
    Some(states.value32()?.any(|state| state == wanted))
}

#[cfg(any(windows, target_os = "macos"))]
pub fn is_full_screen(_window: u64) -> Option<bool> {
    None
}
