//! Gamepads. On Linux they take the `gamepad` feature, since that needs a C package to build.

#[allow(dead_code, reason = "with no driver, only tests make readings")]
mod reading;

pub use reading::{Button, Change, Reading};

cfg_select! {
    any(feature = "gamepad", windows, target_os = "macos", target_family = "wasm") => {
        mod driver;
        pub use driver::readings;
    }
    _ => {
        pub fn readings() -> impl iced::futures::Stream<Item = Reading> {
            iced::futures::stream::empty()
        }
    }
}
