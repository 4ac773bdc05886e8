use iced::futures::Stream;

/// Yields whenever the process is asked to end, which then no longer ends it.
#[cfg(unix)]
pub fn quit_signals() -> impl Stream<Item = ()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    let (sender, receiver) = iced::futures::channel::mpsc::unbounded();

    if let Ok(mut signals) = Signals::new([SIGTERM, SIGINT, SIGHUP]) {
        // It outlives the window, so that a second signal cannot cut the last writes short.
        std::thread::spawn(move || {
            for _ in signals.forever() {
                let _ = sender.unbounded_send(());
            }
        });
    }

    receiver
}

#[cfg(not(unix))]
pub fn quit_signals() -> impl Stream<Item = ()> {
    iced::futures::stream::empty()
}
