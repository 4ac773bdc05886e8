//! `Iced Snake.exe` in the Windows download: the same program, for starting from Explorer.
//!
//! Windows decides from a mark in the file whether a program gets a console. A shell waits only for
//! one that does, so `iced-snake.exe` has the mark, and this one has not.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    iced_snake::run()
}
