//! The journey's stages, each a file in `resources/journey`.
//!
//! A replay names its stage by number, so a released stage never changes.

use super::{Chapter, Course, Maze, Mode, Plan, Seeding, Setup, Speed, Twist};
use crate::game::{Millis, Size, Tempo};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::error::Error;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;
use strum::VariantArray;

const SOURCES: [&str; Chapter::VARIANTS.len() * Chapter::STAGES] = [
    include_str!("../../resources/journey/01-first-bites.toml"),
    include_str!("../../resources/journey/02-the-fence.toml"),
    include_str!("../../resources/journey/03-windfall.toml"),
    include_str!("../../resources/journey/04-flower-beds.toml"),
    include_str!("../../resources/journey/05-beetle-drive.toml"),
    include_str!("../../resources/journey/06-the-glasshouse.toml"),
    include_str!("../../resources/journey/07-round-the-world.toml"),
    include_str!("../../resources/journey/08-the-long-wall.toml"),
    include_str!("../../resources/journey/09-rabbit-hole.toml"),
    include_str!("../../resources/journey/10-downhill.toml"),
    include_str!("../../resources/journey/11-back-doors.toml"),
    include_str!("../../resources/journey/12-four-corners.toml"),
    include_str!("../../resources/journey/13-toadstool.toml"),
    include_str!("../../resources/journey/14-undergrowth.toml"),
    include_str!("../../resources/journey/15-tight-fit.toml"),
    include_str!("../../resources/journey/16-birch-grove.toml"),
    include_str!("../../resources/journey/17-the-ford.toml"),
    include_str!("../../resources/journey/18-the-old-oak.toml"),
    include_str!("../../resources/journey/19-footsteps.toml"),
    include_str!("../../resources/journey/20-nine-lives.toml"),
    include_str!("../../resources/journey/21-headstones.toml"),
    include_str!("../../resources/journey/22-cold-spot.toml"),
    include_str!("../../resources/journey/23-witching-hour.toml"),
    include_str!("../../resources/journey/24-the-crypt.toml"),
    include_str!("../../resources/journey/25-thin-air.toml"),
    include_str!("../../resources/journey/26-switchbacks.toml"),
    include_str!("../../resources/journey/27-rockfall.toml"),
    include_str!("../../resources/journey/28-ice-cave.toml"),
    include_str!("../../resources/journey/29-the-yeti.toml"),
    include_str!("../../resources/journey/30-the-peak.toml"),
];

/// The number of a stage that exists. People and files count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct StageNumber(u8);

#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("there is no such stage: they are numbered 1 to {}", SOURCES.len())]
pub struct NoSuchStage;

#[derive(Debug)]
pub struct Stage {
    pub number: StageNumber,
    pub name: String,
    /// What it teaches, in a line.
    pub idea: String,
    pub seed: u64,
    pub course: Course,
    pub plan: Plan,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: String,
    idea: String,
    mode: Option<Mode>,
    #[serde(default)]
    twists: BTreeSet<Twist>,
    apples: Option<u8>,
    step_ms: Millis,
    target: u32,
    seed: u64,
    silver_ms: Millis,
    gold_ms: Millis,
    /// A stage with no maze names the size of its open board.
    size: Option<Size>,
    maze: Option<String>,
}

impl StageNumber {
    pub const FIRST: Self = Self(1);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=SOURCES.len() as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    /// The stage so many further on, or back.
    pub fn offset(self, by: i8) -> Option<Self> {
        self.0.checked_add_signed(by)?.try_into().ok()
    }

    /// Each is read when it is first needed, so that a launch pays for none.
    pub fn stage(self) -> &'static Stage {
        static STAGES: [OnceLock<Stage>; SOURCES.len()] =
            [const { OnceLock::new() }; SOURCES.len()];

        STAGES[self.index()].get_or_init(|| {
            Stage::parse(self, SOURCES[self.index()]).expect("built-in stages are valid")
        })
    }
}

impl Stage {
    pub fn parse(number: StageNumber, source: &str) -> Result<Self, Box<dyn Error>> {
        let file: File = toml_edit::de::from_str(source)?;
        let setup = Setup {
            mode: file.mode.unwrap_or(Mode::Classic),
            size: file.size,
            speed: Speed::Exact(file.step_ms),
            apples: file.apples,
            maze: file.maze.map(|grid| Maze::parse(&grid, &file.name)).transpose()?,
            twists: file.twists,
            target: Some(file.target),
            seeding: Seeding::Stage(number),
            ..Setup::default()
        };

        let File { name, idea, target, seed, silver_ms: silver, gold_ms: gold, .. } = file;
        let course = Course { target, silver, gold };
        Ok(Self { number, name, idea, seed, course, plan: setup.plan_at(Tempo::Full)?.newest() })
    }
}

impl Setup {
    /// The stage that this is, at any [tempo](Self::tempo).
    pub fn stage(&self) -> Option<&'static Stage> {
        let Seeding::Stage(number) = self.seeding else { return None };
        self.tempo().map(|_| number.stage())
    }
}

impl TryFrom<u8> for StageNumber {
    type Error = NoSuchStage;

    fn try_from(number: u8) -> Result<Self, NoSuchStage> {
        Self::all().find(|stage| stage.0 == number).ok_or(NoSuchStage)
    }
}

impl FromStr for StageNumber {
    type Err = NoSuchStage;

    fn from_str(text: &str) -> Result<Self, NoSuchStage> {
        text.trim().parse::<u8>().map_err(|_| NoSuchStage)?.try_into()
    }
}

impl From<StageNumber> for u8 {
    fn from(number: StageNumber) -> Self {
        number.0
    }
}

impl fmt::Display for StageNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
