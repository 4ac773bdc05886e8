//! Opening what may take long: a replay or a saved run has to be played through first.
//!
//! Every reply names its [`Request`]. Once the player has moved on, the request
//! is cancelled, and a late reply cannot replace what they are doing.

use crate::app::disk::Disk;
use crate::app::notice::Notice;
use crate::app::screen::pasted::Content;
use crate::app::share;
use crate::coach::{self, Lesson};
use crate::code::Shared;
use crate::profile::Entry;
use crate::replay::{Monitor, Replay, VerifiedReplay, unmonitored};
use crate::session::Session;
use crate::setup::{Maze, maze};
use crate::store::saves::{self, Claim, SaveFile};
use crate::store::{self, Home, levels, replays};
use iced::{Task, task};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Progress is reported after this long, and then this often.
const REPORT_EVERY: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub struct Loader {
    disk: Disk,
    home: Option<Home>,
    latest: Request,
    /// Of the latest request, until that is answered. Dropping it stops the job.
    handle: Option<task::Handle>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Request(u64);

/// What the player wants opened.
#[derive(Debug)]
pub enum Source {
    Watch(Recording),
    Race(Recording),
    Save(SaveFile),
    /// A replay or a maze that was dropped on the window.
    Dropped(PathBuf),
    /// Text with a code or a drawn maze in it.
    Pasted(String),
    /// The replay that the program was started on, and its file.
    Argument(Box<Replay>, PathBuf),
}

#[derive(Debug)]
pub enum Recording {
    InMemory(Box<Replay>),
    Verified(VerifiedReplay),
    Of(Entry),
}

#[derive(Debug)]
pub enum Loaded {
    /// In percent.
    Progress(u8),
    Watch(VerifiedReplay),
    Race(VerifiedReplay),
    Save(Box<Session>, Claim),
    Maze(Maze),
    Pasted(Content),
    Failed(Notice),
    /// The program has nothing to show, and must fail.
    BadArgument(store::Error),
}

impl Loader {
    pub fn new(disk: Disk, home: Option<Home>) -> Self {
        Self { disk, home, latest: Request(0), handle: None }
    }

    /// Starts to open `source`, in place of whatever was being opened.
    pub fn open(&mut self, source: Source) -> Task<(Request, Loaded)> {
        let home = self.home.clone();
        let replies = self.disk.spawn(move |sender| {
            let mut last_report = Instant::now();
            let mut monitor = |percent| {
                if last_report.elapsed() > REPORT_EVERY {
                    last_report = Instant::now();
                    let _ = sender.unbounded_send(Loaded::Progress(percent));
                }
                if sender.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };

            let reply = source.open(home.as_ref(), &mut monitor).unwrap_or_else(Loaded::Failed);
            let _ = sender.unbounded_send(reply);
        });

        let request = Request(self.latest.0 + 1);
        let (task, handle) = Task::run(replies, move |reply| (request, reply)).abortable();
        (self.latest, self.handle) = (request, Some(handle.abort_on_drop()));
        task
    }

    pub fn cancel(&mut self) {
        self.handle = None;
    }

    pub fn is_waiting_for(&self, request: Request) -> bool {
        self.handle.is_some() && request == self.latest
    }

    /// The replay of a score, if it was kept. It replaces nothing, so it needs no request.
    pub fn ghost(&self, entry: Entry) -> Task<VerifiedReplay> {
        let home = self.home.clone();

        Task::stream(self.disk.spawn(move |sender| {
            if let Ok(replay) = Recording::Of(entry).open(home.as_ref(), &mut unmonitored) {
                let _ = sender.unbounded_send(replay);
            }
        }))
    }

    /// Has the coach look at a run, if it was lost. Like a ghost, its answer replaces nothing.
    pub fn lesson(&self, recording: Recording) -> Task<Lesson> {
        Task::stream(self.disk.spawn(move |sender| {
            if let Ok(replay) = recording.open(None, &mut unmonitored)
                && let Ok(review) = coach::review(&replay)
            {
                let _ = sender.unbounded_send(Lesson { replay, review });
            }
        }))
    }

    /// The text that stands for a run. A long one takes a moment to pack.
    pub fn shared_text(&self, recording: Recording) -> Task<Result<String, Notice>> {
        let home = self.home.clone();

        Task::stream(self.disk.spawn(move |sender| {
            let _ = sender.unbounded_send(
                recording.open(home.as_ref(), &mut unmonitored).map(|it| share::run(&it)),
            );
        }))
    }

    /// The built-in mazes and the player's, with the faults of those that are left out.
    pub fn mazes(&self) -> Task<(Vec<Maze>, Vec<levels::Error>)> {
        let home = self.home.clone();
        Task::stream(self.disk.spawn(move |to| drop(to.unbounded_send(levels::all(home.as_ref())))))
    }
}

impl Source {
    fn open(self, home: Option<&Home>, monitor: Monitor<'_>) -> Result<Loaded, Notice> {
        match self {
            Self::Watch(recording) => recording.open(home, monitor).map(Loaded::Watch),
            Self::Race(recording) => recording.open(home, monitor).map(Loaded::Race),
            Self::Save(file) => {
                let (session, claim) = saves::resume(&file, monitor)?;
                Ok(Loaded::Save(Box::new(session), claim))
            }
            Self::Argument(replay, path) => Ok(match VerifiedReplay::new(*replay, monitor) {
                Ok(replay) => Loaded::Watch(replay),
                Err(cause) => {
                    Loaded::BadArgument(store::Error::BadReplay { path, cause: cause.into() })
                }
            }),
            Self::Pasted(text) => open_pasted(&text, monitor).map(Loaded::Pasted),
            Self::Dropped(path) => open_dropped(&path, monitor),
        }
    }
}

impl Recording {
    fn open(self, home: Option<&Home>, monitor: Monitor<'_>) -> Result<VerifiedReplay, Notice> {
        match self {
            Self::InMemory(replay) => Ok(VerifiedReplay::new(*replay, monitor)?),
            Self::Verified(replay) => Ok(replay),
            Self::Of(entry) => {
                let path = home.map(|home| home.replay(entry.id, entry.date));
                let path = path.filter(|path| path.exists()).ok_or(Notice::NoReplay)?;
                Ok(replays::open(&path, monitor)?)
            }
        }
    }
}

fn open_dropped(path: &Path, monitor: Monitor<'_>) -> Result<Loaded, Notice> {
    let is_named_replay = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));

    match replays::open(path, monitor) {
        Ok(replay) => Ok(Loaded::Watch(replay)),
        Err(error) if is_named_replay => Err(error.into()),
        Err(_) => Ok(Loaded::Maze(levels::read(path)?)),
    }
}

fn open_pasted(text: &str, monitor: Monitor<'_>) -> Result<Content, Notice> {
    let drawn = || {
        (text.len() as u64 <= maze::LIMIT.bytes()).then(|| Maze::parse(text, "Pasted maze").ok())?
    };

    match Shared::find(text) {
        Ok(Shared::Run(replay)) => {
            VerifiedReplay::new(*replay, monitor).map(Content::Run).map_err(Notice::FalseRun)
        }
        Ok(Shared::Maze(maze)) => Ok(Content::Maze(maze)),
        Err(error) => drawn().map(Content::Maze).ok_or(error.into()),
    }
}
