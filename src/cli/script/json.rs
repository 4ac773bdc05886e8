//! One scripted game as JSON, in the spellings that people and programs give it.

use crate::game::Direction;
use crate::text;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, IgnoredAny};
use serde::de::{MapAccess, SeqAccess, Unexpected, Visitor};
use std::{array, fmt, iter};

/// A game as it was written. Whether it makes sense is for `Scripted::new` to say.
#[derive(Debug)]
pub struct Script {
    pub width: u32,
    pub height: u32,
    pub food: Vec<[u32; 2]>,
    pub moves: Vec<Direction>,
}

impl<'de> Deserialize<'de> for Script {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ScriptVisitor)
    }
}

/// Written out because a derived one would tell `Width` from `width`.
struct ScriptVisitor;

impl<'de> Visitor<'de> for ScriptVisitor {
    type Value = Script;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game: an object with width, height, food and moves")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Script, A::Error> {
        let (mut width, mut height, mut food, mut moves) = (None, None, None, None);

        while let Some(key) = map.next_key::<String>()? {
            match key.trim().to_ascii_lowercase().as_str() {
                "width" => set(&mut width, "width", map.next_value_seed(Whole::WIDTH)?)?,
                "height" => set(&mut height, "height", map.next_value_seed(Whole::HEIGHT)?)?,
                "food" => set(&mut food, "food", map.next_value_seed(Any(FoodList))?)?,
                "moves" => set(&mut moves, "moves", map.next_value_seed(Any(Moves))?)?,
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }

        Ok(Script {
            width: width.ok_or_else(|| Error::missing_field("width"))?,
            height: height.ok_or_else(|| Error::missing_field("height"))?,
            food: food.ok_or_else(|| Error::missing_field("food"))?,
            moves: moves.ok_or_else(|| Error::missing_field("moves"))?,
        })
    }
}

fn set<T, E: Error>(slot: &mut Option<T>, key: &'static str, value: T) -> Result<(), E> {
    match slot.replace(value) {
        None => Ok(()),
        Some(_) => Err(E::duplicate_field(key)),
    }
}

/// Hands the next value, of whatever JSON type, to a visitor.
pub struct Any<V>(pub V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for Any<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        deserializer.deserialize_any(self.0)
    }
}

/// A whole number, which an export may spell `3.0` or `"3"`.
pub struct Whole {
    expected: &'static str,
}

impl Whole {
    pub const WIDTH: Any<Self> = Any(Self { expected: "a width from 1 to 1000000" });
    pub const HEIGHT: Any<Self> = Any(Self { expected: "a height from 1 to 1000000" });
    const PLACE: Any<Self> = Any(Self { expected: "a food's row or column, on the board" });
}

impl Visitor<'_> for Whole {
    type Value = u32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<u32, E> {
        number.try_into().map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<u32, E> {
        number.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<u32, E> {
        let whole = Some(number as u32).filter(|&whole| f64::from(whole) == number);
        whole.ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }

    fn visit_str<E: Error>(self, digits: &str) -> Result<u32, E> {
        let refuse = |_| E::invalid_value(Unexpected::Str(&excerpt(digits)), &self);
        digits.trim().parse().map_err(refuse)
    }
}

pub struct FoodList;

impl<'de> Visitor<'de> for FoodList {
    type Value = Vec<[u32; 2]>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the food as a list, such as [[1,2],[0,1]]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        iter::from_fn(|| list.next_element_seed(Any(FoodCell)).transpose()).collect()
    }
}

struct FoodCell;

impl<'de> Visitor<'de> for FoodCell {
    type Value = [u32; 2];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a food as [row, column]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<[u32; 2], A::Error> {
        let mut next = || list.next_element_seed(Whole::PLACE);

        if let Some(row) = next()?
            && let Some(column) = next()?
            && next()?.is_none()
        {
            Ok([row, column])
        } else {
            Err(Error::custom("a food must be two numbers: [row, column]"))
        }
    }
}

/// Reads the moves, written as `"RDL"`, `"r, d, l"` or `["R","D","L"]`.
pub struct Moves;

impl<'de> Visitor<'de> for Moves {
    type Value = Vec<Direction>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the moves as a string or a list of the letters U, D, L and R")
    }

    fn visit_str<E: Error>(self, letters: &str) -> Result<Self::Value, E> {
        // There may be millions of letters, and a table has no branches to guess wrongly.
        let table: [_; 128] = array::from_fn(|code| Direction::from_letter(char::from(code as u8)));
        let mut moves = Vec::with_capacity(letters.len());

        for letter in letters.chars() {
            if let Some(&Some(direction)) = table.get(letter as usize) {
                moves.push(direction);
            } else if letter != ',' && !letter.is_whitespace() {
                return Err(unknown_move(letter, moves.len()));
            }
        }

        Ok(moves)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut moves = Vec::new();

        while let Some(item) = list.next_element::<String>()? {
            let direction = item.trim().parse().ok().and_then(Direction::from_letter);
            moves.push(direction.ok_or_else(|| unknown_move(excerpt(&item), moves.len()))?);
        }

        Ok(moves)
    }
}

fn unknown_move<E: Error>(found: impl fmt::Debug, moves_before: usize) -> E {
    let number = moves_before + 1;
    E::custom(format!("unknown move {found:?} (move {number}): use U, D, L or R"))
}

pub fn excerpt(text: &str) -> String {
    text::plain(text, 20)
}
