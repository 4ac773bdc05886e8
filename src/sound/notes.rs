//! The notes of each sound. The tunes share the key of C major, so they agree when they overlap.

use super::synth::{Note, Timbre};

/// Something that the player can hear.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    /// The focus moved in a menu, or a value changed.
    Tick,
    /// A screen opened or closed.
    Page,
    /// A snake turned.
    Turn,
    /// A snake ate.
    Eat {
        /// Raises the note by that many steps of a scale, up to a cap.
        streak: u8,
    },
    /// The tail became the head.
    Swap,
    /// The reflection ate.
    Echo,
    /// A head crossed a string of beads.
    Pluck,
    /// Stone formed.
    Harden,
    /// Stone crumbled, or a crate broke.
    Crumble,
    /// A head went from one apple to its twin.
    Leap,
    /// An apple or a firefly flew.
    Flutter,
    /// A crate slid.
    Push,
    /// A loop closed, with a longer run of notes for more fireflies.
    Loop { fireflies: u8 },
    /// The monster touched a body.
    Contact,
    /// The run is lost.
    Crash,
    /// The best score is beaten.
    Record,
    /// The run is won.
    Win,
}

/// The pentatonic scale that eating climbs, in semitones above C5. It stops short of shrill.
const SCALE: [i8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];

pub fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Tick => vec![Note { level: 0.04, timbre: Timbre::PURE, ..chime(0.0, 0.04, 7) }],
        Sound::Page => [chime(0.0, 0.06, 0), chime(0.04, 0.09, 7)]
            .map(|note| Note { level: 0.04, timbre: Timbre::PURE, ..note })
            .into(),
        // Heard several times a second, so hardly more than a tap.
        Sound::Turn => vec![Note {
            start: 0.0,
            length: 0.035,
            pitch: 440.0,
            slide: -120.0,
            level: 0.045,
            timbre: Timbre::PURE,
        }],
        Sound::Eat { streak } => {
            let step = SCALE[usize::from(streak).min(SCALE.len() - 1)];
            vec![chime(0.0, 0.06, step - 5), chime(0.04, 0.2, step)]
        }
        Sound::Swap => vec![swoop(0.12, 0.12, 660.0, -330.0), swoop(0.26, 0.14, 330.0, 460.0)],
        Sound::Echo => [(0.0, 0.22), (0.14, 0.1), (0.28, 0.05)]
            .map(|(start, level)| Note { level, ..chime(start, 0.2, 12) })
            .into(),
        Sound::Pluck => vec![Note { level: 0.12, ..chime(0.0, 0.12, -5) }],
        Sound::Harden => vec![thud(0.1, 0.16, 110.0, 0.2)],
        Sound::Crumble => vec![
            thud(0.0, 0.05, 392.0, 0.1),
            thud(0.05, 0.05, 294.0, 0.1),
            thud(0.11, 0.07, 220.0, 0.1),
        ],
        Sound::Leap => vec![swoop(0.0, 0.16, 300.0, 900.0)],
        // Heard twice a second, so no louder than a turn.
        Sound::Flutter => [0.0, 0.045]
            .map(|start| Note { level: 0.03, ..swoop(start, 0.035, 700.0, 200.0) })
            .into(),
        Sound::Push => vec![thud(0.0, 0.08, 131.0, 0.12)],
        Sound::Loop { fireflies } => {
            let steps = SCALE.into_iter().zip(0u8..).skip(2).take(1 + 2 * usize::from(fireflies));
            steps
                .map(|(step, nth)| Note {
                    level: 0.16,
                    ..chime(0.055 * f32::from(nth - 2), 0.3, step)
                })
                .collect()
        }
        Sound::Contact => vec![thud(0.0, 0.12, 196.0, 0.25)],
        Sound::Crash => vec![thud(0.0, 0.2, 247.0, 0.4), thud(0.09, 0.45, 147.0, 0.45)],
        Sound::Record => vec![chime(0.0, 0.2, 7), chime(0.08, 0.2, 12), chime(0.16, 0.5, 16)],
        Sound::Win => vec![
            chime(0.0, 0.25, 0),
            chime(0.1, 0.25, 4),
            chime(0.2, 0.25, 7),
            chime(0.3, 0.25, 12),
            chime(0.45, 0.55, 4),
            chime(0.46, 0.54, 12),
            chime(0.47, 0.53, 19),
        ],
    }
}

/// A bright note, `semitones` above C5.
fn chime(start: f32, length: f32, semitones: i8) -> Note {
    const C5: f32 = 523.25;
    Note {
        start,
        length,
        pitch: C5 * (f32::from(semitones) / 12.0).exp2(),
        slide: 0.0,
        level: 0.25,
        timbre: Timbre::CHIME,
    }
}

/// A soft note whose pitch slides.
fn swoop(start: f32, length: f32, pitch: f32, slide: f32) -> Note {
    Note { start, length, pitch, slide, level: 0.14, timbre: Timbre::PURE }
}

/// A low note that falls by an octave.
fn thud(start: f32, length: f32, pitch: f32, level: f32) -> Note {
    Note { start, length, pitch, slide: -pitch / 2.0, level, timbre: Timbre::GRUFF }
}

#[cfg(test)]
mod tests {
    use super::super::synth::testing::peak;
    use super::super::synth::{RATE, Voice};
    use super::*;

    const LOUD_SOUNDS: [Sound; 6] = [
        Sound::Eat { streak: 0 },
        Sound::Eat { streak: u8::MAX },
        Sound::Contact,
        Sound::Crash,
        Sound::Record,
        Sound::Win,
    ];

    fn samples(sound: Sound) -> Vec<f32> {
        Voice::new(notes(sound), 100).collect()
    }

    fn every_sound() -> impl Iterator<Item = Sound> {
        use Sound::*;
        let twists =
            [Swap, Echo, Pluck, Harden, Crumble, Leap, Flutter, Push, Loop { fireflies: 3 }];
        LOUD_SOUNDS.into_iter().chain([Turn, Tick, Page]).chain(twists)
    }

    #[test]
    fn every_sound_is_short_and_audible_and_leaves_headroom() {
        for sound in every_sound() {
            let heard = samples(sound);
            assert!(heard.len() <= RATE as usize * 11 / 10, "{sound:?}");
            assert!((0.02..0.7).contains(&peak(&heard)), "{sound:?}");
        }
    }

    #[test]
    fn no_note_begins_or_ends_with_a_click() {
        for note in every_sound().flat_map(notes) {
            let heard: Vec<f32> =
                Voice::new(vec![note], 100).skip_while(|&sample| sample == 0.0).collect();
            for edge in [&heard[..5], &heard[heard.len() - 5..]] {
                assert!(peak(edge) < note.level / 30.0, "{note:?}");
            }
        }
    }

    #[test]
    fn a_turn_is_by_far_the_quietest() {
        let turn = peak(&samples(Sound::Turn));
        for sound in LOUD_SOUNDS {
            assert!(peak(&samples(sound)) > 4.0 * turn, "{sound:?}");
        }
    }

    #[test]
    fn menus_are_soft() {
        let eating = peak(&samples(Sound::Eat { streak: 0 }));
        assert!([Sound::Tick, Sound::Page].iter().all(|&it| 4.0 * peak(&samples(it)) < eating));
    }

    #[test]
    fn eating_rises_with_the_streak_up_to_a_cap() {
        let pitch = |streak| notes(Sound::Eat { streak })[1].pitch;
        assert!((0..8).all(|streak| pitch(streak) < pitch(streak + 1)));
        assert!((9..=u8::MAX).all(|streak| pitch(streak) == pitch(8)));
    }
}
