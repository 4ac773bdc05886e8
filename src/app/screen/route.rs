//! The ways to the screens, with what each needs to open.

use crate::coach::Lesson;
use crate::code;
use crate::profile::{Bookmark, Drawing, Entry, State};
use crate::puzzle::{Puzzle, Set};
use crate::replay::{Replay, RunId, VerifiedReplay};
use crate::setup::{Choice, Maze, Plan, Setup};
use crate::store::saves::SaveFile;
use std::path::PathBuf;

#[derive(Debug, Clone)]
pub enum Route {
    Practice(Retry),
    Trial(Plan, Tester),
    Menu,
    Journey,
    Calendar,
    Form(FormKind),
    Twists(FormKind),
    /// The puzzles, with the focus on one set if it names any.
    Puzzles(Option<Set>),
    Puzzle(Box<Puzzle>, Solver),
    Editor(Option<Drawing>),
    Pasted(Content),
    Saves,
    Scores,
    Settings,
    Keys,
    Watch(VerifiedReplay),
    Load(Request),
}

impl Route {
    pub fn puzzle(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(puzzle), Solver::Player)
    }
}

/// The moment of a run at which practice begins.
#[derive(Debug, Clone)]
pub enum Retry {
    /// Practice begins just after this step.
    From(VerifiedReplay, u64),
    /// Practice begins where the coach's way out does.
    Lesson(Box<Lesson>),
    /// Where the coach's way out begins, after the board has been seen to wind back to there.
    Rewind(Box<Lesson>),
}

/// Who solves a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solver {
    /// The puzzle earns its mark, and is remembered when it is left.
    Player,
    /// The puzzle is being tried from the editor, and nothing is kept.
    Author,
}

/// Who tries a maze from the editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tester {
    Player,
    Autopilot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FormKind {
    Sprint,
    Custom,
    Party,
}

impl FormKind {
    pub fn choice(self) -> Choice {
        match self {
            Self::Sprint => Choice::Sprint,
            Self::Custom => Choice::Custom,
            Self::Party => Choice::Party,
        }
    }

    /// Makes `setup` the game of this kind.
    pub fn store(self, setup: &Setup, state: &mut State) {
        match self {
            Self::Sprint => state.sprint = setup.sprint().unwrap_or_default(),
            Self::Custom => state.custom = setup.clone(),
            Self::Party => state.party = setup.clone(),
        }
    }
}

/// What a pasted code holds.
#[derive(Debug, Clone)]
pub enum Content {
    Run(VerifiedReplay),
    Maze(Maze),
}

/// What may take long to open, since a run has to be played through first.
#[derive(Debug, Clone)]
pub enum Request {
    Run(Recording, RunAction),
    Save(SaveFile),
    /// A replay, a maze, a puzzle or a backup that was dropped on the window or chosen.
    File(PathBuf),
    /// Text with a code or a drawn maze in it, and the kind of code to take if it has both.
    Pasted(String, code::CodeKind),
    /// The run that was on the board before a backup was loaded, unless that has finished it.
    AfterBackup(RunId),
    /// What a plain launch opens on: the newest saved run, and where the player was.
    AsLeft(Option<SaveFile>, Bookmark),
    /// The replay that the program was given, and its file.
    Argument(Box<Replay>, PathBuf),
}

#[derive(Debug, Clone)]
pub enum Recording {
    InMemory(Box<Replay>),
    Verified(VerifiedReplay),
    Of(Entry),
}

/// What is to be done with a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RunAction {
    Watch,
    Challenge,
    Copy,
    /// Copies the result of a daily, without the run.
    Post,
}
