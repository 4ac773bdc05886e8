//! Setups in words.

use super::{Mode, Seeding, Setup, Speed};
use crate::game::Seat;

impl Setup {
    /// The kind of game, in a word.
    pub fn kind(&self) -> String {
        if let Seeding::Stage(number) = self.seeding {
            format!("Stage {number}")
        } else if matches!(self.seeding, Seeding::Daily(_)) {
            "Daily".into()
        } else if self.snakes() > 1 {
            "Party".into()
        } else {
            self.mode.to_string()
        }
    }

    /// Whether it is Classic on another board or with other rules, as only the custom form makes it.
    pub fn is_custom(&self) -> bool {
        let plain = Self { speed: self.speed, seeding: self.seeding, ..Self::default() };
        self.mode == Mode::Classic
            && self.snakes() == 1
            && matches!(self.seeding, Seeding::Random | Seeding::Chosen(_))
            && self.normalized() != plain.normalized()
    }

    /// What the window calls its score table. The subcommands print [`Setup::name`].
    pub fn label(&self) -> String {
        if self.is_custom() { format!("Custom, {}", self.details()) } else { self.name() }
    }

    pub fn player_name(&self, seat: Seat) -> String {
        self.rival_name(seat).map_or_else(|| format!("Player {}", seat.number()), String::from)
    }

    /// The name of the computer's snake in `seat`, if no person sits there.
    pub fn rival_name(&self, seat: Seat) -> Option<&'static str> {
        self.skill.names().get(seat.index().checked_sub(self.players.into())?).copied()
    }

    /// How it differs from the plain mode: `20x20, fast, wrap`.
    pub fn details(&self) -> String {
        let mut parts = Vec::new();

        match &self.maze {
            Some(maze) => parts.push(maze.name().to_owned()),
            None if self.board_size() != self.mode.size() => {
                parts.push(self.board_size().to_string())
            }
            None => {}
        }

        let named = Speed::NAMED.into_iter().find(|speed| speed.step(self.mode) == self.step());
        if named != Some(Speed::Normal) {
            parts.push(named.unwrap_or(self.speed).to_string());
        }
        if let Some(apples @ 2..) = self.apples {
            parts.push(format!("{apples} apples"));
        }

        parts.extend(self.twists.iter().map(|twist| twist.to_string().to_lowercase()));

        if let Some(target) = self.target {
            parts
                .push(format!("{} {target}", if self.snakes() > 1 { "race to" } else { "target" }));
        }
        if self.players > 1 {
            parts.push(format!("{} players", self.players));
        }
        if self.rivals > 0 {
            let plural = if self.rivals > 1 { "s" } else { "" };
            parts.push(format!("{} {} rival{plural}", self.rivals, self.skill).to_lowercase());
        }
        if let Seeding::Chosen(seed) = self.seeding {
            parts.push(format!("seed {seed}"));
        }

        parts.join(", ")
    }

    /// The name of its score table: `Classic, 20x20, fast, wrap`.
    pub fn name(&self) -> String {
        if let Some(stage) = self.stage() {
            return format!("{}, {}", self.kind(), stage.name);
        }

        let kind = match self.seeding {
            Seeding::Daily(date) => format!("Daily {date}"),
            Seeding::Random | Seeding::Chosen(_) | Seeding::Stage(_) => self.kind(),
        };

        let details = self.details();
        if details.is_empty() { kind } else { format!("{kind}, {details}") }
    }
}
