//! What sets one setup apart from another, and the name by which the command line knows it.

use super::{Maze, Mode, Seeding, Setup, Skill, Speed, StageNumber, Twist};
use crate::game::{Size, Tempo};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    Mode(Mode),
    Stage(StageNumber),
    Daily,
    Party,
    /// Only the window tells Sprint and Custom from Classic.
    Sprint,
    Custom,
}

/// A way in which a setup differs from its plain mode.
#[derive(Debug, Clone, Copy)]
pub enum Detail<'a> {
    Maze(&'a Maze),
    Size(Size),
    Speed(Speed),
    Apples(u8),
    Twist(Twist),
    Target(u32),
    Race(u32),
    Players(u8),
    Rivals(u8, Skill),
    Seed(u64),
}

impl Setup {
    pub fn kind(&self) -> GameKind {
        match self.seeding {
            Seeding::Stage(number) => GameKind::Stage(number),
            Seeding::Daily(_) => GameKind::Daily,
            _ if self.snakes() > 1 => GameKind::Party,
            _ => GameKind::Mode(self.mode),
        }
    }

    /// The kind of game, with Sprint and Custom told apart from Classic.
    pub fn kind_on_menu(&self) -> GameKind {
        match self.kind() {
            GameKind::Mode(_) if self.sprint().is_some() => GameKind::Sprint,
            _ if self.is_custom() => GameKind::Custom,
            kind => kind,
        }
    }

    /// Whether it is Classic on another board or with other rules, as only the custom form makes it.
    pub fn is_custom(&self) -> bool {
        let plain = Self { speed: self.speed, seeding: self.seeding, ..Self::default() };
        self.kind() == GameKind::Mode(Mode::Classic) && self.normalized() != plain.normalized()
    }

    pub fn details(&self) -> Vec<Detail<'_>> {
        let size = (self.board_size() != self.mode.size()).then(|| Detail::Size(self.board_size()));
        let named = Speed::NAMED.into_iter().find(|speed| speed.step(self.mode) == self.step());
        let mut details = Vec::from_iter(self.maze.as_ref().map(Detail::Maze).or(size));

        if named != Some(Speed::Normal) {
            details.push(Detail::Speed(named.unwrap_or(self.speed)));
        }
        details.extend(self.apples.filter(|&apples| apples > 1).map(Detail::Apples));
        details.extend(self.twists.iter().copied().map(Detail::Twist));
        details.extend(self.target.map(if self.snakes() > 1 {
            Detail::Race
        } else {
            Detail::Target
        }));
        details.extend((self.players > 1).then_some(Detail::Players(self.players)));
        details.extend((self.rivals > 0).then_some(Detail::Rivals(self.rivals, self.skill)));
        if let Seeding::Chosen(seed) = self.seeding {
            details.push(Detail::Seed(seed));
        }
        details
    }

    /// The name of its score table, as subcommands print it: `Classic, 20x20, fast, wrap`. It is frozen.
    pub fn name(&self) -> String {
        let kind = match self.seeding {
            Seeding::Stage(number) => format!("Stage {number}"),
            Seeding::Daily(date) => format!("Daily {date}"),
            _ if self.snakes() > 1 => "Party".into(),
            _ => self.mode.to_string(),
        };
        if let Some(stage) = self.stage() {
            let slower = if self.tempo() == Some(Tempo::Full) { "" } else { ", slower" };
            return format!("{kind}, {}{slower}", stage.name);
        }

        let details = self.details().into_iter().map(|detail| match detail {
            Detail::Maze(maze) => maze.name().into(),
            Detail::Size(size) => size.to_string(),
            Detail::Speed(speed) => speed.to_string(),
            Detail::Apples(apples) => format!("{apples} apples"),
            Detail::Twist(twist) => twist.to_string(),
            Detail::Target(foods) => format!("target {foods}"),
            Detail::Race(foods) => format!("race to {foods}"),
            Detail::Players(players) => format!("{players} players"),
            Detail::Rivals(1, skill) => format!("1 {skill} rival").to_lowercase(),
            Detail::Rivals(rivals, skill) => format!("{rivals} {skill} rivals").to_lowercase(),
            Detail::Seed(seed) => format!("seed {seed}"),
        });
        [kind].into_iter().chain(details).collect::<Vec<_>>().join(", ")
    }
}
