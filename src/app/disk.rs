//! The thread that does the file work, so that a slow disk never costs a frame.

use crate::profile::Scores;
use crate::store::{self, Store, Write};
use iced::futures::channel::{mpsc as stream, oneshot};
use iced::futures::{FutureExt, Stream};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A disk that hangs must not keep the process for ever.
const EXIT_TIMEOUT: Duration = Duration::from_secs(20);
/// How often a write that failed is tried again, if nothing else is written.
const RETRY_EVERY: Duration = Duration::from_secs(5);

/// The window's end of the queue of jobs. They run in the order in which they were given.
#[derive(Debug, Clone)]
pub struct Disk {
    jobs: mpsc::Sender<Job>,
}

/// The other end.
#[derive(Debug)]
pub struct Worker {
    store: Store,
    jobs: mpsc::Receiver<Job>,
    reports: Option<stream::UnboundedSender<Report>>,
    score_changes: u64,
}

/// What came of some writes.
#[derive(Debug)]
pub struct Report {
    /// The scores of every window, if they were written.
    pub scores: Option<Scores>,
    /// How many of this window's changes those scores include.
    pub score_changes: u64,
    pub errors: Vec<store::Error>,
}

pub type SlowJob = Box<dyn FnOnce() + Send>;

enum Job {
    Write(Vec<Write>),
    Run(Box<dyn FnOnce(&mut Store) + Send>),
    /// It gets a thread of its own, where it holds up no write.
    Spawn(SlowJob),
    Report(stream::UnboundedSender<Report>),
}

impl Disk {
    pub fn new(store: Store) -> (Self, Worker) {
        let (sender, jobs) = mpsc::channel();
        (Self { jobs: sender }, Worker { store, jobs, reports: None, score_changes: 0 })
    }

    pub fn write(&self, writes: impl IntoIterator<Item = Write>) {
        self.send(Job::Write(writes.into_iter().collect()));
    }

    /// What comes of the writes from now on.
    pub fn reports(&self) -> impl Stream<Item = Report> + use<> {
        let (sender, receiver) = stream::unbounded();
        self.send(Job::Report(sender));
        receiver
    }

    /// Queues a quick job now, whether or not its answer is awaited.
    pub fn run<T, F>(&self, job: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Default + Send + 'static,
        F: FnOnce(&mut Store) -> T + Send + 'static,
    {
        let (sender, receiver) = oneshot::channel();
        self.send(Job::Run(Box::new(move |store| drop(sender.send(job(store))))));
        receiver.map(Result::unwrap_or_default)
    }

    /// Starts a job that may take long, once the writes before it are done.
    pub fn spawn<T, F>(&self, job: F) -> impl Stream<Item = T> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(stream::UnboundedSender<T>) + Send + 'static,
    {
        let (sender, receiver) = stream::unbounded();
        self.send(Job::Spawn(Box::new(move || job(sender))));
        receiver
    }

    /// Tries once more to write everything, and returns what still fails.
    pub fn close(&self) -> Result<(), Vec<store::Error>> {
        let (sender, receiver) = mpsc::channel();

        self.send(Job::Run(Box::new(move |store| drop(sender.send(store.close())))));

        let errors =
            receiver.recv_timeout(EXIT_TIMEOUT).map_err(|_| vec![store::Error::Timeout])?;
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn send(&self, job: Job) {
        // This fails only if the worker has panicked, which `close` then reports.
        let _ = self.jobs.send(job);
    }
}

impl Worker {
    /// Works on a thread of its own, for as long as there is a [`Disk`].
    pub fn start(mut self) {
        thread::spawn(move || {
            self.store.sweep();

            loop {
                let timeout = if self.store.is_behind() { RETRY_EVERY } else { Duration::MAX };

                match self.jobs.recv_timeout(timeout) {
                    Ok(first) => self.work(Some(first), |job| drop(thread::spawn(job))),
                    Err(RecvTimeoutError::Timeout) => self.retry(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
    }

    /// Does the jobs that are queued, on this thread.
    #[cfg(test)]
    pub fn work_now(&mut self, spawn: impl FnMut(SlowJob)) {
        self.work(None, spawn);
    }

    /// Writes that follow one another are made as one, so a slow disk does not fall behind.
    fn work(&mut self, first: Option<Job>, mut spawn: impl FnMut(SlowJob)) {
        let jobs: Vec<Job> = first.into_iter().chain(self.jobs.try_iter()).collect();
        let mut writes = Vec::new();

        for job in jobs {
            if !matches!(job, Job::Write(_)) {
                self.write(&mut writes);
            }

            match job {
                Job::Write(more) => writes.extend(more),
                Job::Run(job) => job(&mut self.store),
                Job::Spawn(job) => spawn(job),
                Job::Report(sender) => self.reports = Some(sender),
            }
        }

        self.write(&mut writes);
    }

    fn write(&mut self, writes: &mut Vec<Write>) {
        let changes = writes.iter().filter(|write| matches!(write, Write::Scores(_))).count();
        self.score_changes += changes as u64;

        let scores = if writes.is_empty() { None } else { self.store.write(writes.drain(..)) };
        if self.reports.is_some() {
            let errors = self.store.take_errors();
            self.report(scores, errors);
        }
    }

    /// The player has been told already of what fails again.
    fn retry(&mut self) {
        let scores = self.store.write([]);
        let mut errors = self.store.take_errors();

        errors.retain(|error| matches!(error, store::Error::SetAside { .. }));
        self.report(scores, errors);
    }

    fn report(&self, scores: Option<Scores>, errors: Vec<store::Error>) {
        if let Some(reports) = &self.reports
            && (scores.is_some() || !errors.is_empty())
        {
            let score_changes = self.score_changes;
            let _ = reports.unbounded_send(Report { scores, score_changes, errors });
        }
    }
}
