//! The way to the store, which works in the background so that a slow disk never costs a frame.

use crate::platform::base::{self, Inbox, Outbox};
use crate::profile::Scores;
use crate::store::saves::Listing;
use crate::store::{self, Done, Home, Store, Write};
use iced::futures::Stream;
use iced::futures::channel::{mpsc as stream, oneshot};
use std::sync::mpsc;
use std::time::Duration;

/// A disk that hangs must not keep the process for ever.
const EXIT_TIMEOUT: Duration = Duration::from_secs(20);
/// How often a write that failed is tried again, if nothing else is written.
const RETRY_EVERY: Duration = Duration::from_secs(5);

/// The window's end of the queue of requests. They are met in the order in which they were made.
#[derive(Debug, Clone)]
pub struct Queue(Outbox<Request>);

/// What a screen has of the queue. It can only read, after the writes that were asked for before.
#[derive(Debug, Clone)]
pub struct Reader(Queue);

/// The store's end of the queue.
#[derive(Debug)]
pub struct Worker {
    desk: Desk,
    requests: Inbox<Request>,
}

#[derive(Debug)]
struct Desk {
    store: Store,
    reports: Option<stream::UnboundedSender<Written>>,
    score_changes: u64,
}

/// What came of some writes.
#[derive(Debug)]
pub struct Written {
    /// The scores of every window, if they were written.
    pub scores: Option<Scores>,
    /// How many of this window's changes those scores include.
    pub score_changes: u64,
    pub done: Vec<Done>,
    pub errors: Vec<store::Error>,
}

enum Request {
    Write(Vec<Write>),
    Run(Box<dyn FnOnce(&mut Store) + Send>),
    Listen(stream::UnboundedSender<Written>),
}

impl Queue {
    pub fn new(store: Store) -> (Self, Worker) {
        let (outbox, requests) = base::channel();
        (Self(outbox), Worker { desk: Desk { store, reports: None, score_changes: 0 }, requests })
    }

    pub fn reader(&self) -> Reader {
        Reader(self.clone())
    }

    pub fn write(&self, writes: Vec<Write>) {
        base::send(&self.0, Request::Write(writes));
    }

    /// What comes of the writes from now on.
    pub fn written(&self) -> impl Stream<Item = Written> + use<> {
        let (sender, receiver) = stream::unbounded();
        base::send(&self.0, Request::Listen(sender));
        receiver
    }

    /// Tries once more to write everything, and returns what still fails.
    pub fn close(&self) -> Result<(), Vec<store::Error>> {
        let (sender, receiver) = mpsc::channel();
        base::send(&self.0, Request::Run(Box::new(move |store| drop(sender.send(store.close())))));

        let errors =
            receiver.recv_timeout(EXIT_TIMEOUT).map_err(|_| vec![store::Error::Timeout])?;
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }
}

impl Reader {
    pub async fn home(self) -> Option<Home> {
        self.ask(|store| store.home().cloned()).await
    }

    /// The saved runs that no window has open, newest first.
    pub async fn saved_runs(self) -> Vec<Listing> {
        self.ask(|store| store.saved_runs(usize::MAX)).await
    }

    async fn ask<T: Default + Send + 'static>(self, question: fn(&mut Store) -> T) -> T {
        let (sender, receiver) = oneshot::channel();
        base::send(
            &self.0.0,
            Request::Run(Box::new(move |store| drop(sender.send(question(store))))),
        );
        receiver.await.unwrap_or_default()
    }
}

impl Worker {
    /// Works in the background, for as long as there is a [`Queue`].
    pub fn start(self) {
        let Self { mut desk, requests } = self;
        let mut unswept = desk.store.home().cloned();

        base::serve(requests, move |requests| {
            unswept.take().iter().for_each(Home::sweep);
            desk.work(requests);
            desk.store.is_behind().then_some(RETRY_EVERY)
        });
    }

    /// Meets the requests that are queued, on this thread. Returns true if there were any.
    #[cfg(test)]
    pub fn work_now(&mut self) -> bool {
        let requests = Vec::from_iter(self.requests.try_iter());
        (!requests.is_empty()).then(|| self.desk.work(requests)).is_some()
    }
}

impl Desk {
    /// Writes that follow one another are made as one, so a slow disk does not fall behind.
    /// With no requests, it tries again what has failed.
    fn work(&mut self, requests: Vec<Request>) {
        let mut writes = Vec::new();

        if requests.is_empty() {
            let scores = self.store.write([]);
            // The player has been told already of what fails again.
            return self.report(scores, store::Error::is_warning);
        }
        for request in requests {
            if !matches!(request, Request::Write(_)) {
                self.write(&mut writes);
            }

            match request {
                Request::Write(more) => writes.extend(more),
                Request::Run(question) => question(&mut self.store),
                Request::Listen(sender) => self.reports = Some(sender),
            }
        }
        self.write(&mut writes);
    }

    fn write(&mut self, writes: &mut Vec<Write>) {
        let changes = writes.iter().filter(|write| matches!(write, Write::Scores(_))).count();
        self.score_changes += changes as u64;

        let scores = if writes.is_empty() { None } else { self.store.write(writes.drain(..)) };
        self.report(scores, |_| true);
    }

    fn report(&mut self, scores: Option<Scores>, is_news: fn(&store::Error) -> bool) {
        let Some(reports) = &self.reports else { return };
        let (done, mut errors) = (self.store.take_done(), self.store.take_errors());
        errors.retain(is_news);

        if scores.is_some() || !done.is_empty() || !errors.is_empty() {
            let score_changes = self.score_changes;
            let _ = reports.unbounded_send(Written { scores, score_changes, done, errors });
        }
    }
}
