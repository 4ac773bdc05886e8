//! Output to the default device of macOS or Windows, through rodio.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, SampleRate, Source};

use crate::sound::{Cue, Mixer, QUEUE_LENGTH, RATE};

/// The system's default device, whichever that is when a sound begins.
#[derive(Debug, Clone, Default)]
pub struct Output {}

impl Output {
    /// Plays `first`, and the cues that follow it, until there is silence.
    pub fn play(&self, first: Cue, cues: &Receiver<Cue>) -> Result<(), DeviceSinkError> {
        let mut device = DeviceSinkBuilder::from_default_device()?
            // Left alone, rodio asks for a buffer of 50 ms, and prints when it fails or closes.
            .with_buffer_size(BufferSize::Default)
            .with_error_callback(|_| {})
            .open_sink_or_fallback()?;
        device.log_on_drop(false);

        let (to_feed, from_speaker) = mpsc::sync_channel(QUEUE_LENGTH);
        device.mixer().add(Feed { mixer: Mixer::default(), cues: from_speaker });

        // The clock says when to close, since a device that has been unplugged never would.
        let mut close_at = Instant::now();
        let mut next = Some(first);
        while let Some(cue) = next {
            let _ = to_feed.try_send(cue);
            let now = Instant::now();
            close_at = close_at.max(now + cue.time_to_finish());
            next = cues.recv_timeout(close_at - now).ok();
        }
        Ok(())
    }
}

/// The mixer as an endless source, from which the device's own thread draws samples.
struct Feed {
    mixer: Mixer,
    cues: Receiver<Cue>,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Ok(cue) = self.cues.try_recv() {
            self.mixer.add(cue);
        }
        Some(self.mixer.next_sample())
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
