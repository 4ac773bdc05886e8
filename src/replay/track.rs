use crate::game::Direction;
use serde::{Deserialize, Serialize, Serializer};
use std::iter;

/// One snake's turns, each written as the steps since the one before and a
/// letter: `4U2L` turns up on step 4 and left on step 6.
///
/// It stays text in memory too, where it takes a third of the room of a list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Track {
    text: String,
    turns: u64,
    last_step: u64,
}

/// A position in a [`Track`]: just after one of its turns, or at its start.
#[derive(Debug, Clone, Copy, Default)]
pub struct Cursor {
    offset: usize,
    pub step: u64,
}

impl Track {
    /// Adds a turn, on a later step than any so far.
    pub fn push(&mut self, step: u64, turn: Direction) {
        self.text.push_str(itoa::Buffer::new().format(step - self.last_step));
        self.text.push(turn.letter());
        self.turns += 1;
        self.last_step = step;
    }

    /// The turns up to `step`, and that one's too.
    pub fn until(&self, step: u64) -> Self {
        let mut track = Self::default();
        self.iter().take_while(|&(at, _)| at <= step).for_each(|(at, turn)| track.push(at, turn));
        track
    }

    /// Each turn, with its step.
    pub fn iter(&self) -> impl Iterator<Item = (u64, Direction)> {
        let turns =
            iter::successors(self.after(Cursor::default()), |&(_, cursor)| self.after(cursor));
        turns.map(|(turn, cursor)| (cursor.step, turn))
    }

    pub fn turns(&self) -> u64 {
        self.turns
    }

    pub fn last_step(&self) -> u64 {
        self.last_step
    }

    /// The turn that follows `cursor`, and the cursor that follows that turn.
    pub fn after(&self, cursor: Cursor) -> Option<(Direction, Cursor)> {
        let rest = &self.text[cursor.offset..];
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let gap = rest[..digits].parse::<u64>().ok().filter(|&gap| gap > 0)?;
        let turn = Direction::from_letter(rest[digits..].chars().next()?)?;

        Some((
            turn,
            Cursor { offset: cursor.offset + digits + 1, step: cursor.step.checked_add(gap)? },
        ))
    }
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl TryFrom<String> for Track {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut track = Self { text, turns: 0, last_step: 0 };
        let mut cursor = Cursor::default();

        while cursor.offset < track.text.len() {
            track.turns += 1;
            (_, cursor) =
                track.after(cursor).ok_or_else(|| format!("turn {} is unreadable", track.turns))?;
        }

        Ok(Self { last_step: cursor.step, ..track })
    }
}
