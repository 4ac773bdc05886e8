//! The window itself: its size, its icon, and full screen.

use crate::game;
use crate::platform::startup;
use crate::profile::State;
use iced::{Size, Task, window};

/// Ties the window to its launcher and icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "io.github.iced_snake.IcedSnake";
const ICON: &[u8] = include_bytes!("../../resources/desktop/icon-64.rgba");
const SMALLEST: Size = Size::new(360.0, 400.0);
const LARGEST: Size = Size::new(7680.0, 4320.0);

pub fn settings(state: &State) -> window::Settings {
    let size = Size::new(state.window.width as f32, state.window.height as f32);

    window::Settings {
        size: size.max(SMALLEST).min(LARGEST),
        min_size: Some(SMALLEST),
        fullscreen: state.fullscreen,
        icon: window::icon::from_rgba(ICON.to_vec(), 64, 64).ok(),
        // The run has to be saved first.
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: APPLICATION_ID.into(),
            ..Default::default()
        },
        ..window::Settings::default()
    }
}

/// Pixels of the screen to one of iced's, once the window is open.
pub fn density() -> Task<f32> {
    window::latest().and_then(|id| {
        window::run(id, |_| startup::window_opened()).discard().chain(window::scale_factor(id))
    })
}

pub fn remember_size(state: &mut State, size: Size) {
    // Windows reports a minimised window as having no size.
    if size.width >= 1.0 && !state.fullscreen {
        state.window = game::Size::new(size.width.round() as u32, size.height.round() as u32);
    }
}

pub fn toggle_full_screen<Message: Send + 'static>(state: &mut State) -> Task<Message> {
    state.fullscreen = !state.fullscreen;

    let mode = if state.fullscreen { window::Mode::Fullscreen } else { window::Mode::Windowed };
    window::latest().and_then(move |id| window::set_mode(id, mode))
}
