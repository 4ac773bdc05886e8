//! The game in a real window, beside GNOME Nibbles.
//!
//! `cargo bench --bench window [-- SECTION...]`, where the sections are `launch`, `fonts`,
//! `rest`, `play`, `keys`, `drift`, `frames`, `editor`, `home` and, only when named,
//! `soak`.
//!
//! It needs Xvfb, openbox and xdotool. Rows that need gnome-nibbles with
//! dbus-daemon, or pulseaudio, are skipped without them.

#[cfg(target_os = "linux")]
mod sections;

#[cfg(target_os = "linux")]
#[path = "../../tests/window"]
mod tests {
    #[expect(dead_code, reason = "the tests use more of it")]
    pub mod rig;
}

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    sections::run()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("Skipped: this benchmark needs Linux.");
}
