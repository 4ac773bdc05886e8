//! The thread that does the file work, so that a slow disk never costs a frame.

use super::Message;
use crate::replay::Reel;
use crate::setup::Maze;
use crate::store::saves::{Listing, Restored};
use crate::store::{Scores, Store};
use iced::Task;
use iced::futures::channel::oneshot;
use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

type Job = Box<dyn FnOnce(&mut Store) + Send>;

/// Jobs run one at a time, in the order in which they were given.
pub struct Disk {
    jobs: mpsc::Sender<Job>,
}

/// What a job has to report, besides its troubles.
#[derive(Debug, Clone)]
pub enum Reply {
    Done,
    /// A change to the scores was tried. If it was written, these are every window's scores.
    Recorded(Option<Scores>),
    Mazes(Vec<Maze>),
    Saves(Vec<Listing>),
    Resumed(Box<Restored>),
    Maze(Maze),
    Watch(Reel),
    /// For a new race.
    Race(Reel),
    /// For the game on the board.
    Ghost(Reel),
    Refused(Vec<String>),
    /// Everything before it is on disk.
    Flushed,
}

impl Disk {
    pub fn new(mut store: Store) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();

        thread::spawn(move || {
            store.sweep();
            queue.into_iter().for_each(|job| job(&mut store));
        });

        Self { jobs }
    }

    /// Queues `job` now. The task only waits for its reply.
    pub fn ask(&self, job: impl FnOnce(&mut Store) -> Reply + Send + 'static) -> Task<Message> {
        let (sender, receiver) = oneshot::channel();

        let _ = self.jobs.send(Box::new(move |store| {
            let reply = job(store);
            let troubles = store.take_troubles().iter().map(ToString::to_string).collect();
            let _ = sender.send(Message::Stored(reply, troubles));
        }));

        Task::future(receiver).then(|message| message.map_or_else(|_| Task::none(), Task::done))
    }

    /// Like [`Disk::ask`], for a job with nothing to report.
    pub fn tell(&self, job: impl FnOnce(&mut Store) + Send + 'static) -> Task<Message> {
        self.ask(|store| {
            job(store);
            Reply::Done
        })
    }

    /// The last job. It gives unsaved scores one more try, and as the window is
    /// about to close, says on the terminal what went wrong.
    pub fn flush(&self) -> Task<Message> {
        /// A disk that hangs must not keep the window open for ever.
        const PATIENCE: Duration = Duration::from_secs(10);

        let (sender, timeout) = oneshot::channel();
        thread::spawn(move || {
            thread::sleep(PATIENCE);
            sender.send(())
        });

        let flushed = self.ask(|store| {
            store.record([]);
            for trouble in store.take_troubles() {
                let _ = writeln!(io::stderr(), "warning: {trouble}");
            }
            Reply::Flushed
        });

        Task::batch([
            flushed,
            Task::perform(timeout, |_| Message::Stored(Reply::Flushed, Vec::new())),
        ])
    }
}

/// Runs a job that may take long and writes nothing, such as checking a
/// stranger's replay, where it holds up no save.
pub fn aside(job: impl FnOnce() -> Result<Reply, String> + Send + 'static) -> Task<Message> {
    Task::future(async move {
        Message::Stored(job().unwrap_or_else(|cause| Reply::Refused(vec![cause])), Vec::new())
    })
}
