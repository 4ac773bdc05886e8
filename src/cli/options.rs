//! The options that choose a game.

use super::input;
use super::output::Failure;
use super::values::{self, TwistList};
use crate::game::{Millis, Size, Tempo};
use crate::platform;
use crate::setup::{Mode, Plan, Seeding, Setup, Skill, Speed, StageNumber, Twist};
use clap::value_parser;
use jiff::civil::Date;
use std::path::PathBuf;

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Game options")]
pub struct GameOptions {
    /// The game to play [default: classic]
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,

    /// Width and height of the board, 6 to 100 each
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,

    /// slow, normal, fast, or 30 to 1000 milliseconds a step
    #[arg(long, value_name = "SPEED|MS", allow_negative_numbers = true)]
    speed: Option<Speed>,

    /// Apples on the board at a time, 1 to 10
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=10), allow_negative_numbers = true)]
    apples: Option<u8>,

    /// Twists, separated by commas
    #[arg(long, value_name = "TWISTS", value_parser = TwistList, ignore_case = true)]
    with: Vec<Vec<Twist>>,

    /// A maze: its name, its file or its code
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,

    /// Win on the Nth food; with several snakes, race to it
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), allow_negative_numbers = true)]
    target: Option<u32>,

    /// People at the keyboard, 1 to 4
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=4), allow_negative_numbers = true)]
    players: Option<u8>,

    /// Computer snakes, up to 3
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=3), allow_negative_numbers = true)]
    rivals: Option<u8>,

    /// How well the rivals play [default: normal]
    #[arg(long, ignore_case = true, requires = "rivals")]
    skill: Option<Skill>,

    /// Fixes where the food falls
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// The game of the day: today's, or that of a date
    #[arg(
        long,
        value_name = "YYYY-MM-DD|today",
        value_parser = values::date,
        conflicts_with_all = RULES,
    )]
    daily: Option<Option<Date>>,

    /// A stage of the journey, 1 to 30
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with_all = RULES, conflicts_with = "daily")]
    pub stage: Option<StageNumber>,
}

/// The options that a daily and a stage settle for themselves.
const RULES: [&str; 9] =
    ["mode", "size", "apples", "with", "level", "target", "players", "rivals", "seed"];

impl GameOptions {
    /// The game that the options ask for, at `speed` unless they name another.
    pub(super) fn plan_at(&self, speed: Speed) -> Result<Plan, Failure> {
        let setup = match (self.stage, self.daily) {
            (Some(number), _) => self.slowed(number.stage().plan.setup())?,
            (_, Some(date)) => self.slowed(&Setup::daily(date.unwrap_or_else(platform::today)))?,
            (None, None) => self.setup_at(speed)?,
        };

        setup
            .validate()
            .map_err(|error| Failure::Usage(format!("{}: {error}", option_at_fault(&error))))
    }

    /// A stage or a daily, at the tempo that `--speed` stands for.
    fn slowed(&self, setup: &Setup) -> Result<Setup, Failure> {
        let (slowest, Millis(step)) =
            (setup.at(Tempo::Slowest), Tempo::Slowest.stretch(setup.step()));

        match self.speed.unwrap_or(Speed::Normal) {
            Speed::Normal => Ok(setup.clone()),
            Speed::Slow => Ok(setup.at(Tempo::Slow)),
            speed if speed == slowest.speed => Ok(slowest),
            speed => Err(Failure::Usage(format!(
                "--speed: a stage or a daily cannot be played at {speed}. \
                 This one takes normal, slow, or {step} for half speed"
            ))),
        }
    }

    fn setup_at(&self, speed: Speed) -> Result<Setup, Failure> {
        let maze = (self.level.as_deref().map(input::maze).transpose())
            .map_err(|error| Failure::Failed(format!("--level: {error}")))?;
        let rules = Setup {
            mode: self.mode.unwrap_or(Mode::Classic),
            speed: self.speed.unwrap_or(speed),
            apples: self.apples,
            twists: self.with.iter().flatten().copied().collect(),
            target: self.target,
            players: self.players.unwrap_or(1),
            rivals: self.rivals.unwrap_or(0),
            skill: self.skill.unwrap_or(Skill::Normal),
            seeding: self.seed.map_or(Seeding::Random, Seeding::Chosen),
            ..Setup::default()
        };

        Ok(Setup { size: self.size, ..rules.with_maze(maze) })
    }

    pub(super) fn plan(&self) -> Result<Plan, Failure> {
        self.plan_at(Speed::Normal)
    }
}

/// The option to change.
fn option_at_fault(error: &crate::setup::Error) -> &'static str {
    use crate::setup::Error;

    match error {
        Error::Size(_) | Error::SizeOfMaze { .. } => "--size",
        Error::Speed(_) => "--speed",
        Error::Apples(_) | Error::ApplesInChase | Error::NoRoomForApples(_) => "--apples",
        Error::Seats | Error::CrowdInChase | Error::NoRoomForSnakes(_) => "--players, --rivals",
        Error::Clash(_) | Error::NoRoomForTwist(_) => "--with",
        Error::Target { .. } => "--target",
        Error::NoLoop => "--level",
        Error::NoRoomForNumbers => "--mode chase",
    }
}
