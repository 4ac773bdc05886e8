//! The `iced-snake` program.

fn main() -> std::process::ExitCode {
    iced_snake::run()
}
