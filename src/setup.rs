//! What a player asks for, and how that becomes [`Rules`].
//!
//! Modes and twists have names here and nowhere in the engine.

mod chapter;
mod choices;
pub mod daily;
mod describe;
pub mod journey;
mod layout;
pub mod levels;
pub mod maze;
mod medal;
mod sprint;
mod tempo;
mod twist;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use chapter::Chapter;
pub use choices::{Choice, Mode, Revision, Seeding, Skill, Speed};
pub use daily::Daily;
pub use describe::{Detail, GameKind};
pub use journey::{Stage, StageNumber};
pub use maze::Maze;
pub use medal::{Course, Medal};
pub use sprint::{Sprint, SprintBoard, SprintGoal};
pub use twist::{Clash, Twist};

use crate::game::{
    Edge, FirstMove, Game, Goal, Hit, Millis, Pace, Rules, Scoring, Seat, SelfHit, Size, Supply,
    Tempo,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub const SIDES: RangeInclusive<u32> = 6..=100;
pub const STEP_MILLIS: RangeInclusive<u64> = 30..=1000;
pub const APPLES: RangeInclusive<u8> = 1..=10;

/// A game as options, a form or a file describe it: loose, and possibly wrong.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub mode: Mode,
    /// The size of the board, which by default is the maze's, or else the mode's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    pub speed: Speed,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apples: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maze: Option<Maze>,
    pub twists: BTreeSet<Twist>,
    /// The foods that win. In a match it makes a race, and without it a match is survival.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<u32>,
    /// The human snakes, which take the first seats.
    pub players: u8,
    pub rivals: u8,
    pub skill: Skill,
    pub seeding: Seeding,
    /// The revision of the rules, which only the setup of a run names. Every revision shares one
    /// score table.
    #[serde(skip_serializing_if = "Revision::is_first")]
    pub revision: Revision,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            size: None,
            speed: Speed::Normal,
            apples: None,
            maze: None,
            twists: BTreeSet::new(),
            target: None,
            players: 1,
            rivals: 0,
            skill: Skill::Normal,
            seeding: Seeding::Random,
            revision: Revision::First,
        }
    }
}

/// A [`Setup`] that has been checked, with the rules that it stands for.
#[derive(Debug, Clone)]
pub struct Plan {
    setup: Setup,
    rules: Arc<Rules>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the size must be {min} to {max} a side, not {0}", min = SIDES.start(), max = SIDES.end())]
    Size(Size),
    #[error("the speed must be {min} to {max} ms, not {0}", min = STEP_MILLIS.start(), max = STEP_MILLIS.end())]
    Speed(u64),
    #[error("there must be {min} to {max} apples, not {0}", min = APPLES.start(), max = APPLES.end())]
    Apples(u8),
    #[error("there must be at least 1 player, and at most {} players and rivals in all", Seat::MAX)]
    Seats,
    #[error("the size {asked} does not go with a maze, which has its own size of {maze}")]
    SizeOfMaze { asked: Size, maze: Size },
    #[error("Chase has its nine numbered foods, so the number of apples cannot be set")]
    ApplesInChase,
    #[error("Chase is for one snake, so it takes no more players or rivals")]
    CrowdInChase,
    #[error(transparent)]
    Clash(#[from] Clash),
    #[error("the maze has no loop for the snake to move in")]
    NoLoop,
    #[error("the board has no room for {0} snakes")]
    NoRoomForSnakes(u8),
    #[error("the board has no room for {0} apples")]
    NoRoomForApples(u8),
    #[error("the board has no room for {0}")]
    NoRoomForTwist(Twist),
    #[error("the board is too small for Chase's nine foods, which lie two cells from the edge")]
    NoRoomForNumbers,
    #[error(
        "the target must be 1 to {room}, which is all that this board has room for, not {asked}"
    )]
    Target { asked: u32, room: usize },
}

impl Setup {
    pub fn of(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// Classic in a maze.
    pub fn of_maze(maze: Maze) -> Self {
        Self::default().with_maze(Some(maze))
    }

    /// These rules in `maze`, at its size, or on an open board. A maze that [wraps](Maze::wraps)
    /// brings that twist, and takes it away again when it goes.
    pub fn with_maze(mut self, maze: Option<Maze>) -> Self {
        if maze.as_ref().is_some_and(Maze::wraps) {
            self.twists.insert(Twist::Wrap);
        } else if self.maze.as_ref().is_some_and(Maze::wraps) {
            self.twists.remove(&Twist::Wrap);
        }
        Self { maze, size: None, ..self }
    }

    pub fn board_size(&self) -> Size {
        self.maze.as_ref().map(Maze::size).or(self.size).unwrap_or(self.mode.size())
    }

    pub fn step(&self) -> Millis {
        self.speed.step(self.mode)
    }

    pub fn snakes(&self) -> u8 {
        self.players.saturating_add(self.rivals)
    }

    /// Whether it is a match with a target.
    pub fn is_race(&self) -> bool {
        self.snakes() > 1 && self.target.is_some()
    }

    /// This setup with every default spelled out, so that two which play alike
    /// are equal.
    pub fn normalized(&self) -> Self {
        let mut normalized = Self { revision: Revision::First, ..self.clone() };
        normalized.size = Some(self.board_size());
        normalized.speed = Speed::Exact(self.step());
        normalized.apples = (self.mode != Mode::Chase).then(|| self.apples.unwrap_or(1));
        normalized.twists.retain(|&twist| Some(twist) != self.mode.own_twist());

        if self.rivals == 0 {
            normalized.skill = Skill::Normal;
        }

        normalized
    }

    /// The plan for a new game, which takes the newest revision of the rules.
    pub fn validate(&self) -> Result<Plan, Error> {
        self.validate_as_recorded().map(|plan| plan.newest())
    }

    /// The plan of a recorded run, by the revision that this setup names.
    pub fn validate_as_recorded(&self) -> Result<Plan, Error> {
        self.plan_at(self.tempo().unwrap_or_default())
    }

    fn plan_at(&self, tempo: Tempo) -> Result<Plan, Error> {
        self.check_choices()?;

        let setup = Self { revision: self.revision, ..self.normalized() };
        Ok(Plan { setup, rules: Arc::new(Rules { tempo, ..self.rules()? }) })
    }

    fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist) || self.mode.own_twist() == Some(twist)
    }

    fn check_choices(&self) -> Result<(), Error> {
        let size = self.board_size();
        let is_chase = self.mode == Mode::Chase;
        let is_crowd = self.snakes() > 1;

        if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
            return Err(Error::Size(size));
        }
        if !STEP_MILLIS.contains(&self.step().0) {
            return Err(Error::Speed(self.step().0));
        }
        if self.players == 0 || usize::from(self.snakes()) > Seat::MAX {
            return Err(Error::Seats);
        }
        if is_crowd && is_chase {
            return Err(Error::CrowdInChase);
        }
        if let Some(clash) = self.twists.iter().find_map(|&twist| self.clash(twist)) {
            return Err(clash.into());
        }

        match (self.size, self.apples) {
            (Some(asked), _) if asked != size => Err(Error::SizeOfMaze { asked, maze: size }),
            (_, Some(_)) if is_chase => Err(Error::ApplesInChase),
            (_, Some(apples)) if !APPLES.contains(&apples) => Err(Error::Apples(apples)),
            _ => Ok(()),
        }
    }

    fn rules(&self) -> Result<Rules, Error> {
        let edge = if self.has(Twist::Wrap) { Edge::Wrap } else { Edge::Solid };
        let (board, starts) = layout::lay_out(self, edge)?;

        let mut rules = Rules {
            board,
            starts,
            first_move: FirstMove::AtOnce,
            wall_hit: Hit::Kills,
            hazard_hit: Hit::Kills,
            self_hit: SelfHit::Kills,
            supply: Supply::Apples(self.apples.unwrap_or(1)),
            pace: Pace::Steady(self.step()),
            tempo: Tempo::Full,
            scoring: Scoring::ByValue,
            goal: if self.snakes() > 1 { Goal::Outlive } else { Goal::FillBoard },
            target: self.target,
            stalemate: None,
            extras: Vec::new(),
            placement: self.revision.placement(),
        };

        if self.mode == Mode::Chase {
            rules.first_move = FirstMove::OnFirstTurn;
            rules.wall_hit = Hit::Blocks;
            rules.self_hit = SelfHit::Crosses;
            rules.supply = Supply::Numbered;
            rules.pace = Pace::SlowWhileGrowing(self.step());
            rules.goal = Goal::ClearFood;
        }

        self.apply_twists(&mut rules)?;
        layout::check_room_for_food(&rules)?;
        layout::check_room_for_target(&rules)?;

        // These have only some cells to lay their food on, and a maze may leave them none.
        let fussy =
            [Twist::Mirror, Twist::Crates, Twist::Lasso].into_iter().find(|&it| self.has(it));
        match fussy.filter(|_| !Game::new(Arc::new(rules.clone()), 0).world().has_food()) {
            Some(twist) => Err(Error::NoRoomForTwist(twist)),
            None => Ok(self.revised(rules)),
        }
    }

    /// `rules`, with all that differs by revision as this setup's has it.
    fn revised(&self, rules: Rules) -> Rules {
        let goal = if self.is_race() { self.revision.race_goal() } else { rules.goal };
        let stalemate = self.revision.stalemate(self.board_size());
        Rules { goal, stalemate, placement: self.revision.placement(), ..rules }
    }
}

impl Plan {
    /// The setup, [normalized](Setup::normalized), and with its revision.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn game(&self, seed: u64) -> Game {
        Game::new(Arc::clone(&self.rules), seed)
    }

    /// This game, played by the newest revision of the rules.
    pub fn newest(&self) -> Self {
        let setup = Setup { revision: Revision::NEWEST, ..self.setup.clone() };
        Self { rules: Arc::new(setup.revised(self.rules().clone())), setup }
    }

    /// Changes the rules, for a game that no setup describes and that is never recorded.
    pub fn with_rules(self, change: impl FnOnce(&mut Rules)) -> Self {
        let mut rules = Arc::unwrap_or_clone(self.rules);
        change(&mut rules);
        Self { rules: Arc::new(rules), ..self }
    }

    /// This game, with its seed from elsewhere.
    pub fn reseeded(&self, seeding: Seeding) -> Self {
        Self { setup: Setup { seeding, ..self.setup.clone() }, rules: Arc::clone(&self.rules) }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Setup::default().validate().expect("Classic is a valid game")
    }
}
