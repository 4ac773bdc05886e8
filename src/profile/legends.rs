//! What is printed on the player's keys.
//!
//! The toolkit tells that only of a key that goes down, so it is learnt from those.

use super::bindings::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What is printed on the keys that differ from a US keyboard's, by the names of their positions.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Legends(BTreeMap<String, char>);

impl Legends {
    pub fn learn(&mut self, code: KeyCode, printed: char) {
        let printed = printed.to_uppercase().next().unwrap_or(printed);

        if code.us_legend() == printed.to_string() {
            self.0.remove(&code.to_string());
        } else {
            self.0.insert(code.to_string(), printed);
        }
    }

    pub fn of(&self, code: KeyCode) -> String {
        self.0.get(&code.to_string()).map_or_else(|| code.us_legend(), char::to_string)
    }
}
