//! What the game remembers by itself, as against the settings that people type.

use super::drawing::Drawing;
use super::legends::Legends;
use super::losses::Losses;
use crate::code::Shared;
use crate::game::{Size, Tempo};
use crate::puzzle::{Puzzle, Ways};
use crate::setup::{Choice, Mode, Setup, Skill, Sprint};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The game that a plain launch opens on.
    pub choice: Choice,
    pub sprint: Sprint,
    /// The tempo at which stages and dailies are played.
    pub tempo: Tempo,
    pub losses: Losses,
    pub custom: Setup,
    pub party: Setup,
    /// The size of the window in logical pixels, as the player last set it.
    pub window: Size,
    pub maximized: bool,
    pub fullscreen: bool,
    pub legends: Legends,
    /// What was drawn in the editor and is not saved, the latest last. Two windows can leave two.
    #[serde(
        alias = "drawing",
        deserialize_with = "one_or_many",
        skip_serializing_if = "Vec::is_empty"
    )]
    pub drawings: Vec<Drawing>,
    /// The latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub puzzles: Vec<HalfPlayed>,
    pub bookmark: Bookmark,
}

/// Where the player was, for a plain launch to go back to. Each part is a [code](crate::code).
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// The run that was being raced.
    pub challenge: Option<String>,
    /// The puzzle that was open, or what a link's card offered.
    pub open: Option<String>,
}

impl Bookmark {
    /// A code that would crowd out the rest of the state is left out.
    pub fn of(challenge: Option<Shared>, open: Option<Shared>) -> Self {
        let code =
            |shared: Option<Shared>| Some(shared?.encode()).filter(|code| code.len() < 1 << 18);
        Self { challenge: code(challenge), open: code(open) }
    }
}

/// A puzzle as it was left.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HalfPlayed {
    pub puzzle: Puzzle,
    pub moves: Ways,
    pub had_hint: bool,
}

impl HalfPlayed {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, moves: Ways::default(), had_hint: false }
    }
}

impl Default for State {
    fn default() -> Self {
        Self {
            choice: Choice::Mode(Mode::Classic),
            sprint: Sprint::default(),
            tempo: Tempo::Full,
            losses: Losses::default(),
            custom: Setup::default(),
            party: Setup {
                rivals: 1,
                skill: Skill::Easy,
                apples: Some(3),
                target: Some(Self::RACE),
                size: Some(Size::new(20, 20)),
                ..Setup::default()
            },
            window: Self::UNSIZED,
            maximized: false,
            legends: Legends::default(),
            fullscreen: false,
            drawings: Vec::new(),
            puzzles: Vec::new(),
            bookmark: Bookmark::default(),
        }
    }
}

impl State {
    /// The target of a race that is set up on the party screen.
    pub const RACE: u32 = 10;
    /// The size of a window that the player has never sized.
    pub const UNSIZED: Size = Size::new(600, 660);

    pub fn half_played(&self, puzzle: &Puzzle) -> Option<&HalfPlayed> {
        self.puzzles.iter().rfind(|it| it.puzzle == *puzzle)
    }

    /// Remembers how a puzzle was left. A puzzle that has not been begun is forgotten.
    pub fn leave_puzzle(&mut self, played: HalfPlayed) {
        self.puzzles.retain(|it| it.puzzle != played.puzzle);

        if played.had_hint || !played.moves.0.is_empty() {
            self.puzzles.push(played);
        }
    }

    /// Takes in another machine's drawings and half-played puzzles, and its games where none has been set up here.
    pub fn absorb(&mut self, other: &Self) {
        let usual = Self::default();

        for (own, other, usual) in [
            (&mut self.custom, &other.custom, usual.custom),
            (&mut self.party, &other.party, usual.party),
        ] {
            if *own == usual && other.validate().is_ok() {
                own.clone_from(other);
            }
        }

        let new: Vec<_> =
            other.drawings.iter().filter(|it| !self.drawings.contains(it)).cloned().collect();
        self.drawings.splice(0..0, new);

        let is_new = |it: &&HalfPlayed| self.half_played(&it.puzzle).is_none();
        let new: Vec<_> = other.puzzles.iter().filter(is_new).cloned().collect();
        self.puzzles.splice(0..0, new);
    }

    /// Takes over what differs between `old` and `new`, and leaves the rest as other windows had it.
    pub fn merge(&mut self, old: &Self, new: &Self) {
        fn merge<T: PartialEq + Clone>(stored: &mut T, old: &T, new: &T) {
            if old != new {
                stored.clone_from(new);
            }
        }

        fn merge_list<T: PartialEq + Clone>(stored: &mut Vec<T>, old: &[T], new: &[T]) {
            stored.retain(|it| old.contains(it) == new.contains(it));
            stored.extend(new.iter().filter(|it| !old.contains(it)).cloned());
        }

        let Self {
            choice,
            sprint,
            tempo,
            losses,
            custom,
            party,
            window,
            maximized,
            fullscreen,
            legends,
            drawings,
            puzzles,
            bookmark,
        } = self;
        merge(choice, &old.choice, &new.choice);
        merge(sprint, &old.sprint, &new.sprint);
        merge(tempo, &old.tempo, &new.tempo);
        merge(losses, &old.losses, &new.losses);
        merge(custom, &old.custom, &new.custom);
        merge(party, &old.party, &new.party);
        merge(window, &old.window, &new.window);
        merge(maximized, &old.maximized, &new.maximized);
        merge(legends, &old.legends, &new.legends);
        merge(fullscreen, &old.fullscreen, &new.fullscreen);
        merge(bookmark, &old.bookmark, &new.bookmark);
        merge_list(drawings, &old.drawings, &new.drawings);
        merge_list(puzzles, &old.puzzles, &new.puzzles);
    }
}

/// Reads a list, or the single value that version 2 had room for.
fn one_or_many<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Drawing>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Many(Vec<Drawing>),
        One(Option<Drawing>),
    }

    Ok(match Stored::deserialize(from)? {
        Stored::Many(drawings) => drawings,
        Stored::One(drawing) => Vec::from_iter(drawing),
    })
}
