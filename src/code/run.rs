//! A replay in few bytes. The order of these fields, and of the variants of their enums, is the format.

use super::error::Error;
use crate::format::Format;
use crate::game::{Direction, Millis, Seat};
use crate::replay::{Driver, Ending, Replay, Summary, Track};
use crate::setup::{Setup, Speed};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

const CLOCKWISE: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

#[derive(Serialize, Deserialize)]
pub struct Packed {
    id: u64,
    /// The start of the run, in seconds since 1970.
    date: i64,
    seed: u64,
    driver: Driver,
    /// The setup as JSON, without the keys that are at their defaults.
    setup: String,
    result: (Ending, Option<Seat>, u32, u64, Millis),
    /// For each turn, four times the steps since the one before, and the quarter turns clockwise
    /// from that one. So nearly every turn is one of a few small numbers, which deflate well.
    turns: BTreeMap<Seat, Vec<u32>>,
}

impl Packed {
    pub fn of(replay: &Replay) -> Self {
        let Summary { outcome, winner, score, steps, ms } = replay.result;

        Self {
            id: replay.id.into(),
            date: replay.date.as_second(),
            seed: replay.seed,
            driver: replay.driver,
            setup: short_json(&replay.setup),
            result: (outcome, winner, score, steps, ms),
            turns: replay.turns.iter().map(|(&seat, track)| (seat, pack(track))).collect(),
        }
    }

    pub fn unpack(self) -> Result<Replay, Error> {
        let (outcome, winner, score, steps, ms) = self.result;
        let keys: Map<_, _> = serde_json::from_str(&self.setup).map_err(|_| Error::Damaged)?;
        // The checksum holds, so a key or a name that is unknown here was written by a later release.
        let setup: Setup = serde_json::from_value(keys.into()).map_err(|_| Error::NewerRules)?;

        // In a file, a turn takes a letter and the figures of its steps.
        let length = |&turn: &u32| 2 + u64::from((turn / 4).max(1).ilog10());
        if self.turns.values().flatten().map(length).sum::<u64>() > Replay::LIMIT.bytes() {
            return Err(Error::TooLarge(Replay::LIMIT));
        }

        let turns = self.turns.into_iter().map(|(seat, turns)| Ok((seat, unpack(&turns)?)));
        Ok(Replay {
            id: self.id.into(),
            date: Timestamp::from_second(self.date).map_err(|_| Error::Damaged)?,
            setup: setup.validate_as_recorded()?.setup().clone(),
            seed: self.seed,
            driver: self.driver,
            result: Summary { outcome, winner, score, steps, ms },
            turns: turns.collect::<Result<_, Error>>()?,
        })
    }
}

fn short_json(setup: &Setup) -> String {
    let keys = |setup: &Setup| match serde_json::to_value(setup) {
        Ok(Value::Object(keys)) => keys,
        _ => Map::new(),
    };

    let is_usual_speed = setup.step() == Speed::Normal.step(setup.mode);
    let mut short = keys(&Setup {
        size: setup.size.filter(|&size| setup.maze.is_none() && size != setup.mode.size()),
        speed: if is_usual_speed { Speed::Normal } else { setup.speed },
        apples: setup.apples.filter(|&apples| apples != 1),
        ..setup.clone()
    });

    let defaults = keys(&Setup::default());
    short.retain(|key, value| defaults.get(key) != Some(value));
    Value::Object(short).to_string()
}

fn pack(track: &Track) -> Vec<u32> {
    let turns = track.iter().scan((0, 0), |before, (step, turn)| {
        let way = CLOCKWISE.iter().position(|&it| it == turn)? as u32;
        let (last_step, last_way) = std::mem::replace(before, (step, way));
        // A replay has far fewer steps than would overflow this.
        Some(4 * (step - last_step) as u32 + (4 + way - last_way) % 4)
    });
    turns.collect()
}

fn unpack(turns: &[u32]) -> Result<Track, Error> {
    let (mut track, mut way) = (Track::default(), 0);

    for &turn in turns {
        if turn / 4 == 0 {
            return Err(Error::Damaged);
        }
        way = (way + turn as usize % 4) % 4;
        track.push(track.last_step() + u64::from(turn / 4), CLOCKWISE[way]);
    }
    Ok(track)
}
