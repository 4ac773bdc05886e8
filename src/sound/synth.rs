//! Turns notes into samples.

use std::f32::consts::TAU;

/// Samples a second, on one channel. Most hardware runs at this rate, and so need not resample.
pub const RATE: u32 = 48_000;

/// Seconds in which a note swells. One that began at full strength would click.
const ATTACK: f32 = 0.004;

/// The strength of a note's first harmonics. Each set adds up to 1.
#[derive(Debug, Clone, Copy)]
pub struct Timbre([f32; 4]);

impl Timbre {
    /// A round, soft tone.
    pub const PURE: Self = Self([1.0, 0.0, 0.0, 0.0]);
    /// A tone like that of a struck bar.
    pub const CHIME: Self = Self([0.76, 0.16, 0.03, 0.05]);
    /// A voice for low notes, which a small loudspeaker can only suggest by their overtones.
    pub const GRUFF: Self = Self([0.42, 0.26, 0.2, 0.12]);
}

/// One struck note, which dies away. Times are in seconds.
#[derive(Debug, Clone, Copy)]
pub struct Note {
    /// When it begins, counted from the start of its sound.
    pub start: f32,
    pub length: f32,
    /// The pitch at which it begins, in hertz.
    pub pitch: f32,
    /// How many hertz the pitch rises before the note ends.
    pub slide: f32,
    /// The peak, where 1 is the most that an output can play.
    pub level: f32,
    pub timbre: Timbre,
}

impl Note {
    /// The height of the wave, `time` seconds into the note's sound.
    fn at(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let progress = age / self.length;
        let envelope = (age / ATTACK).min(1.0) * (1.0 - progress).powi(3);

        // The cycles so far are the time so far, times the mean pitch over that time.
        let phase = TAU * (age * (self.pitch + self.slide * progress / 2.0)).fract();
        let wave: f32 = (1..)
            .zip(self.timbre.0)
            .map(|(harmonic, strength)| strength * (harmonic as f32 * phase).sin())
            .sum();
        self.level * envelope * wave
    }
}

/// The number of samples until the last of `notes` has ended.
pub fn length(notes: &[Note]) -> u32 {
    let ends = notes.iter().map(|note| note.start + note.length);
    (ends.fold(0.0, f32::max) * RATE as f32).ceil() as u32
}

/// The samples of one sound, worked out as they are needed.
#[derive(Debug)]
pub struct Voice {
    notes: Vec<Note>,
    gain: f32,
    remaining: std::ops::Range<u32>,
}

impl Voice {
    /// Plays `notes` at a volume from 0 to 100.
    pub fn new(notes: Vec<Note>, percent: u8) -> Self {
        Self {
            remaining: 0..length(&notes),
            notes,
            // The ear hears ratios: on a straight line, all the change would be near the bottom.
            gain: (f32::from(percent.min(100)) / 100.0).powi(2),
        }
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.remaining.next()? as f32 / RATE as f32;
        Some(self.gain * self.notes.iter().map(|note| note.at(time)).sum::<f32>())
    }
}

/// Measures of a run of samples, for the tests of every part of the sound.
#[cfg(test)]
pub mod testing {
    use super::{RATE, TAU};

    pub fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, x| x.abs().max(peak))
    }

    /// How much of `pitch` there is in the samples: one term of their Fourier transform.
    pub fn strength(samples: &[f32], pitch: f32) -> f32 {
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, sample) in samples.iter().enumerate() {
            let (sine, cosine) = (TAU * pitch * index as f32 / RATE as f32).sin_cos();
            real += sample * cosine;
            imaginary += sample * sine;
        }
        f32::hypot(real, imaginary)
    }
}

#[cfg(test)]
mod tests {
    use super::testing::{peak, strength};
    use super::*;

    const A4: Note = Note {
        start: 0.0,
        length: 0.25,
        pitch: 440.0,
        slide: 0.0,
        level: 0.5,
        timbre: Timbre::PURE,
    };

    fn samples(note: Note, percent: u8) -> Vec<f32> {
        Voice::new(vec![note], percent).collect()
    }

    #[test]
    fn a_note_sounds_at_its_pitch() {
        let heard = samples(A4, 100);
        for semitone_away in [415.3, 466.2] {
            assert!(strength(&heard, 440.0) > 5.0 * strength(&heard, semitone_away));
        }
    }

    #[test]
    fn a_sliding_note_passes_through_the_pitches_on_its_way() {
        let heard = samples(Note { slide: 400.0, ..A4 }, 100);
        let middle = &heard[5_500..6_500];
        assert!(strength(middle, 640.0) > 5.0 * strength(middle, 440.0));
        assert!(strength(middle, 640.0) > 5.0 * strength(middle, 840.0));
    }

    #[test]
    fn a_note_waits_for_its_start_and_lasts_its_length() {
        let heard = samples(Note { start: 0.25, ..A4 }, 100);
        assert_eq!(heard.len(), RATE as usize / 2);
        let (before, during) = heard.split_at(heard.len() / 2);
        assert_eq!(peak(before), 0.0);
        assert!((0.4..=0.5).contains(&peak(during)));
    }

    #[test]
    fn half_the_volume_is_a_quarter_of_the_amplitude() {
        assert_eq!(peak(&samples(A4, 50)), peak(&samples(A4, 100)) / 4.0);
    }

    #[test]
    fn the_volume_stops_at_a_hundred() {
        assert_eq!(samples(A4, 255), samples(A4, 100));
    }
}
