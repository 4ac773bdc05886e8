//! Adds up the sounds that overlap, and leaves out those that would come too late.

use std::time::{Duration, Instant};

use super::notes::{Sound, notes};
use super::synth::{RATE, Voice, length};

/// How many cues may wait for the output. Any more are dropped.
pub const QUEUE_LENGTH: usize = 16;

/// A sound that is later than this no longer seems to belong to what caused it.
const STALE_AFTER: Duration = Duration::from_millis(250);

/// More sounds at once would only be noise, as when an autopilot eats on every frame.
const MAX_VOICES: usize = 6;

/// Samples of silence (0.3 s) after the last sound, before the output closes. They push the
/// sound's end through the output's buffers, and let sounds in quick succession share a stream.
const TAIL: u32 = RATE * 3 / 10;

/// A request to play a sound.
#[derive(Debug, Clone, Copy)]
pub struct Cue {
    sound: Sound,
    percent: u8,
    made: Instant,
}

impl Cue {
    pub fn new(sound: Sound, percent: u8) -> Self {
        Self { sound, percent, made: Instant::now() }
    }

    pub fn is_fresh(&self) -> bool {
        self.made.elapsed() < STALE_AFTER
    }

    /// How long an output has to stay open for this cue, which may have to wait for a crash.
    #[cfg(any(windows, target_os = "macos"))]
    pub fn time_to_finish(&self) -> Duration {
        let samples = length(&notes(self.sound)) + length(&notes(Sound::Crash)) + TAIL;
        Duration::from_secs(samples.into()) / RATE
    }
}

/// A sound is left out if so many are playing. The last places are kept for the sounds that end
/// a run, which a flurry must not drown.
pub fn room_for(sound: Sound) -> usize {
    match sound {
        Sound::Crash | Sound::Record | Sound::Win => MAX_VOICES,
        _ => MAX_VOICES - 2,
    }
}

/// The sounds now playing, as one stream of samples between -1 and 1.
#[derive(Debug, Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    /// The samples that are left of the latest crash. A record or a win waits for them.
    crash_samples: u32,
    silent_samples: u32,
}

impl Mixer {
    pub fn add(&mut self, cue: Cue) {
        if !cue.is_fresh() {
            return;
        }
        if self.voices.len() < room_for(cue.sound) {
            let mut notes = notes(cue.sound);

            if matches!(cue.sound, Sound::Record | Sound::Win) {
                let wait = self.crash_samples as f32 / RATE as f32;
                notes.iter_mut().for_each(|note| note.start += wait);
            } else if cue.sound == Sound::Crash {
                self.crash_samples = length(&notes);
            }

            self.voices.push(Voice::new(notes, cue.percent));
            self.silent_samples = 0;
        }
    }

    pub fn next_sample(&mut self) -> f32 {
        self.crash_samples = self.crash_samples.saturating_sub(1);

        let mut sum = 0.0_f32;
        self.voices.retain_mut(|voice| voice.next().inspect(|sample| sum += sample).is_some());
        if self.voices.is_empty() {
            self.silent_samples = self.silent_samples.saturating_add(1);
        }
        // Nearly a straight line for one sound, and a soft ceiling for a pile of them.
        sum.tanh()
    }

    /// Whether everything has been heard, so that the output may close.
    #[cfg_attr(any(windows, target_os = "macos"), allow(dead_code))]
    pub fn is_finished(&self) -> bool {
        self.silent_samples >= TAIL
    }
}

#[cfg(test)]
mod tests {
    use super::super::synth::testing::peak;
    use super::*;

    fn mixer(sounds: &[Sound]) -> Mixer {
        let mut mixer = Mixer::default();
        for &sound in sounds {
            mixer.add(Cue::new(sound, 100));
        }
        mixer
    }

    fn play_out(mut mixer: Mixer) -> Vec<f32> {
        std::iter::from_fn(|| (!mixer.is_finished()).then(|| mixer.next_sample())).collect()
    }

    #[test]
    fn overlapping_sounds_add_up() {
        let turn = play_out(mixer(&[Sound::Turn]));
        let contact = play_out(mixer(&[Sound::Contact]));
        let both = play_out(mixer(&[Sound::Turn, Sound::Contact]));
        assert_eq!(both.len(), contact.len());
        for ((turn, contact), both) in turn.iter().zip(contact).zip(both) {
            assert!((turn + contact - both).abs() < 0.003);
        }
    }

    #[test]
    fn a_pile_of_sounds_stays_in_range() {
        let heard = play_out(mixer(&[Sound::Crash; 100]));
        assert!((0.9..1.0).contains(&peak(&heard)));
    }

    #[test]
    fn a_flurry_leaves_room_for_the_end_of_the_run() {
        let mut mixer = mixer(&[Sound::Turn; 100]);
        mixer.add(Cue::new(Sound::Crash, 100));
        assert!(mixer.voices.len() <= MAX_VOICES);
        assert!(peak(&play_out(mixer)[RATE as usize / 10..]) > 0.1);
    }

    #[test]
    fn a_record_waits_for_the_crash() {
        let [crash, record] = [Sound::Crash, Sound::Record].map(|it| play_out(mixer(&[it])));
        let both = play_out(mixer(&[Sound::Crash, Sound::Record]));
        let end_of_crash = crash.len() - TAIL as usize;

        assert_eq!(both[..end_of_crash], crash[..end_of_crash]);
        assert!((peak(&both[end_of_crash..]) - peak(&record)).abs() < 0.02);
    }

    #[test]
    fn a_stale_cue_is_not_played() {
        let mut late = Cue::new(Sound::Win, 100);
        late.made -= STALE_AFTER;
        let mut mixer = Mixer::default();
        mixer.add(late);
        assert_eq!(peak(&play_out(mixer)), 0.0);
    }

    #[test]
    fn the_stream_ends_with_a_tail_of_silence() {
        let heard = play_out(mixer(&[Sound::Contact]));
        let (sound, tail) = heard.split_at(heard.len() - TAIL as usize);
        assert!(peak(sound) > 0.1);
        assert_eq!(peak(tail), 0.0);
    }
}
