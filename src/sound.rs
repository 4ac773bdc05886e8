//! The game's sounds, synthesised on a thread of their own.
//!
//! The window only drops a [`Cue`] into a short queue. Whatever can wait or fail happens on the
//! other side of that queue, where the only consequence is silence.

mod mixer;
mod score;
mod synth;

#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(all(unix, not(target_os = "macos")))]
mod pulse;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

#[cfg(any(windows, target_os = "macos"))]
use device::Output;
use mixer::Cue;
#[cfg(all(unix, not(target_os = "macos")))]
use pulse::Output;

/// How many cues may wait for the output. Any more are dropped.
const QUEUE_LENGTH: usize = 16;

/// Something that the player can hear.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    /// A snake turned.
    Turn,
    /// A snake ate.
    Eat {
        /// Raises the note by that many steps of a scale, up to a cap.
        streak: u8,
    },
    /// The monster touched a body.
    Contact,
    /// The run is lost.
    Crash,
    /// The best score is beaten.
    Record,
    /// The run is won.
    Win,
}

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

impl Default for Speaker {
    fn default() -> Self {
        // Tests of the window make speakers too, and must not sound on the developer's desk.
        let state = if cfg!(test) { State::Silent } else { State::Unused(Output::default()) };
        Self { state }
    }
}

impl Speaker {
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
