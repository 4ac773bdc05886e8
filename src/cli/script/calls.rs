//! A scripted game in the form in which the exercise prints it: a list of calls, then their arguments.
//!
//! ```text
//! ["SnakeGame","move","move"]
//! [[3,2,[[1,2]]],["R"],["D"]]
//! ```

use super::json::{Any, FoodList, Moves, Script, Whole, excerpt};
use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, SeqAccess, Visitor};
use std::fmt;

/// The first list, of which only the length matters.
pub struct Calls {
    pub moves: usize,
}

/// The second list.
pub struct Arguments(pub Script);

impl<'de> Deserialize<'de> for Calls {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(CallList)
    }
}

impl<'de> Deserialize<'de> for Arguments {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ArgumentList).map(Self)
    }
}

struct CallList;

impl<'de> Visitor<'de> for CallList {
    type Value = Calls;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of calls")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Calls, A::Error> {
        let is = |name: &str, wanted| name.trim().eq_ignore_ascii_case(wanted);
        let mut moves = 0;

        if !matches!(list.next_element::<String>(), Ok(Some(name)) if is(&name, "SnakeGame")) {
            let cause = r#"expected a game: a JSON object, or calls that begin with "SnakeGame""#;
            return Err(Error::custom(cause));
        }

        while let Some(name) = list.next_element::<String>()? {
            moves += 1;

            if !is(&name, "move") {
                let (name, number) = (excerpt(&name), moves + 1);
                return Err(Error::custom(format!(r#"call {number} is {name:?}, not "move""#)));
            }
        }

        Ok(Calls { moves })
    }
}

struct ArgumentList;

impl<'de> Visitor<'de> for ArgumentList {
    type Value = Script;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of arguments after the calls")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Script, A::Error> {
        let first = list.next_element_seed(Any(Constructor))?;
        let mut script = first.ok_or_else(|| Error::invalid_length(0, &Constructor))?;

        while let Some(moves) = list.next_element_seed(Any(Moves))? {
            let [direction] = moves[..] else {
                let number = script.moves.len() + 1;
                return Err(Error::custom(format!(
                    r#"move {number} needs one letter, such as ["R"]"#
                )));
            };
            script.moves.push(direction);
        }

        Ok(script)
    }
}

/// The arguments of `SnakeGame`.
struct Constructor;

impl<'de> Visitor<'de> for Constructor {
    type Value = Script;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the arguments of SnakeGame: [width, height, food]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Script, A::Error> {
        if let Some(width) = list.next_element_seed(Whole::WIDTH)?
            && let Some(height) = list.next_element_seed(Whole::HEIGHT)?
            && let Some(food) = list.next_element_seed(Any(FoodList))?
            && list.next_element::<IgnoredAny>()?.is_none()
        {
            Ok(Script { width, height, food, moves: Vec::new() })
        } else {
            Err(Error::custom("SnakeGame takes three arguments: [width, height, food]"))
        }
    }
}
