//! The ways in which the system asks the process to end.

use iced::futures::Stream;
use iced::futures::channel::mpsc::{self, UnboundedSender};
use std::sync::OnceLock;

/// The system calls our handlers with no argument of ours, so they find the app here.
static APP: OnceLock<UnboundedSender<()>> = OnceLock::new();

/// Yields whenever the process is asked to end, which then no longer ends it.
///
/// Only the first stream in a process does so.
pub fn quit_signals() -> impl Stream<Item = ()> {
    let (sender, receiver) = mpsc::unbounded();

    if APP.set(sender).is_ok() {
        listen();
    }
    receiver
}

/// Asks the app to save and quit. False if it has not begun to listen.
pub fn request_quit() -> bool {
    let Some(app) = APP.get() else { return false };

    // This fails only once the app is quitting anyway.
    let _ = app.unbounded_send(());
    true
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    // `nohup` has the game ignore SIGHUP, and a script's `&` SIGINT. A handler would undo that.
    let wanted = [SIGTERM, SIGINT, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));

    if let Ok(mut signals) = Signals::new(wanted) {
        // It outlives the window, so that a second signal cannot cut the last writes short.
        std::thread::spawn(move || {
            for _ in signals.forever() {
                request_quit();
            }
        });
    }
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "all zeros is a valid `sigaction`, and a null action only asks")]
fn is_ignored(signal: libc::c_int) -> bool {
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

/// Takes Ctrl+C and Ctrl+Break in the console that started the game, and the closing of it.
#[cfg(windows)]
fn listen() {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
    use windows_sys::core::BOOL;

    extern "system" fn handle(event: u32) -> BOOL {
        let is_handled = request_quit();

        // Windows ends the process as soon as this returns. It has a thread to itself, so it can
        // wait for the main one to finish the last writes and exit.
        if is_handled && event == CTRL_CLOSE_EVENT {
            loop {
                std::thread::park();
            }
        }
        is_handled.into()
    }

    #[expect(unsafe_code, reason = "the handler may run on any thread, at any time")]
    unsafe {
        SetConsoleCtrlHandler(Some(handle), true.into());
    }
}
