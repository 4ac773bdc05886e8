//! The ways to the screens, with what each needs to open.

use crate::coach::Lesson;
use crate::code;
use crate::profile::{Drawing, Entry};
use crate::puzzle::Puzzle;
use crate::replay::{Replay, VerifiedReplay};
use crate::setup::{Maze, Plan};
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
    Puzzles,
    Puzzle(Box<Puzzle>, Keeping),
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
        Self::Puzzle(Box::new(puzzle), Keeping::Kept)
    }
}

/// Where practice begins.
#[derive(Debug, Clone)]
pub enum Retry {
    /// Just after this step.
    From(VerifiedReplay, u64),
    /// At the move that lost the run.
    Lesson(Lesson),
    /// Likewise, once the board has been wound back to there.
    Rewind(Lesson),
}

/// Whether a puzzle earns its mark, and is remembered when it is left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    Kept,
    /// It is being tried from the editor.
    Trial,
}

/// Who tries a maze from the editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tester {
    Player,
    Autopilot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FormKind {
    Custom,
    Party,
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
    Run(Recording, Use),
    Save(SaveFile),
    /// A replay, a maze, a puzzle or a backup that was dropped on the window.
    File(PathBuf),
    /// Text with a code or a drawn maze in it, and the kind of code to take if it has both.
    Pasted(String, code::Kind),
    /// What the program opens on: its newest saved run,
    FirstSave(SaveFile),
    /// or the replay that it was given, and that one's file.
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
pub enum Use {
    Watch,
    Race,
    Copy,
}
