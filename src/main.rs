//! The `iced-snake` program.

#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    iced_snake::run()
}
