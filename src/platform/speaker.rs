//! Sound output, on a thread of its own.
//!
//! The window only drops a [`Cue`] into a short queue. Whatever can wait or fail happens on the
//! other side of that queue, where the only consequence is silence.

#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(all(unix, not(target_os = "macos")))]
mod pulse;

use crate::sound::{Cue, QUEUE_LENGTH, Sound};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

#[cfg(any(windows, target_os = "macos"))]
use device::Output;
#[cfg(all(unix, not(target_os = "macos")))]
use pulse::Output;

/// Plays sounds where it can, and is silent where it cannot.
///
/// Its thread starts with the first sound, sleeps between sounds, and is never waited for.
#[derive(Debug)]
pub struct Speaker {
    state: State,
}

#[derive(Debug)]
enum State {
    Unused(Output),
    Started(SyncSender<Cue>),
    Silent,
}

impl Speaker {
    /// Plays through the desktop's sound system.
    pub fn system() -> Self {
        Self { state: State::Unused(Output::default()) }
    }

    #[cfg(test)]
    pub fn silent() -> Self {
        Self { state: State::Silent }
    }

    /// Starts `sound` at a volume from 0 to 100, and returns at once.
    pub fn play(&mut self, sound: Sound, percent: u8) {
        if percent == 0 {
            return;
        }
        if let State::Unused(output) = &self.state {
            self.state = start(output.clone());
        }
        if let State::Started(queue) = &self.state {
            // A full queue means that the output is stuck, and a late sound is worse than none.
            let _ = queue.try_send(Cue::new(sound, percent));
        }
    }
}

fn start(output: Output) -> State {
    let (queue, cues) = mpsc::sync_channel(QUEUE_LENGTH);
    let thread = thread::Builder::new().name("sound".into());
    match thread.spawn(move || serve(&output, &cues)) {
        Ok(_) => State::Started(queue),
        Err(_) => State::Silent,
    }
}

/// Opens the output afresh for each run of sounds, until the speaker is dropped.
///
/// Nothing stays open in between, so an idle game costs nothing, and a server that has come back
/// or a new pair of headphones is found without any watching.
fn serve(output: &Output, cues: &Receiver<Cue>) {
    for first in cues.iter().filter(Cue::is_fresh) {
        // There is nobody to tell: a machine without sound is no fault.
        let _ = output.play(first, cues);
    }
}
