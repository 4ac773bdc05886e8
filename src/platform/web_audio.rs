//! Sound output in a browser.
//!
//! Each sound is synthesised once and handed over whole, so a busy page cannot make it stutter.

use crate::sound::{RATE, Sound, Voice, notes, room_for};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_time::Instant;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn play(samples: &[f32], rate: u32, wait_seconds: f64);
    #[wasm_bindgen(js_name = overrideSilentSwitch)]
    fn override_silent_switch();
}

#[derive(Debug)]
pub struct Speaker {
    /// The volume of those that are `made`.
    percent: Option<u8>,
    made: Vec<(Sound, Vec<f32>)>,
    /// The sounds that are playing, and when each ends.
    playing: Vec<(Sound, Instant)>,
}

impl Speaker {
    pub fn system() -> Self {
        Self { percent: None, made: Vec::new(), playing: Vec::new() }
    }

    /// Starts `sound` at a volume from 0 to 100, and returns at once.
    pub fn play(&mut self, sound: Sound, percent: u8) {
        // Whoever turns the volume or unmutes wants to hear the game.
        if self.percent.replace(percent).is_some_and(|old| old != percent) {
            self.made.clear();
            override_silent_switch();
        }

        let now = Instant::now();
        self.playing.retain(|&(_, end)| end > now);
        if percent == 0 || self.playing.len() >= room_for(sound) {
            return;
        }

        let crash = self.playing.iter().rfind(|(other, _)| *other == Sound::Crash);
        let wait = match (sound, crash) {
            (Sound::Record | Sound::Win, Some(&(_, end))) => end - now,
            _ => Duration::ZERO,
        };

        let samples = self.samples(sound, percent);
        let length = Duration::from_secs(samples.len() as u64) / RATE;
        play(samples, RATE, wait.as_secs_f64());
        self.playing.push((sound, now + wait + length));
    }

    fn samples(&mut self, sound: Sound, percent: u8) -> &[f32] {
        let index = self.made.iter().position(|(other, _)| *other == sound).unwrap_or_else(|| {
            self.made.push((sound, Voice::new(notes(sound), percent).collect()));
            self.made.len() - 1
        });
        &self.made[index].1
    }
}
