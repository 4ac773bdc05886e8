//! The way to the store, which works on a thread of its own so that a slow disk never costs a frame.
//! In a browser it is a task, which runs as soon as the event in hand has been dealt with.

use crate::disk::Files;
use crate::profile::{Profile, Scores};
use crate::store::{self, Home, Store, Write};
use iced::futures::channel::{mpsc as stream, oneshot};
use iced::futures::task::AtomicWaker;
use iced::futures::{FutureExt, Stream};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A disk that hangs must not keep the process for ever.
const EXIT_TIMEOUT: Duration = Duration::from_secs(20);
/// How often a write that failed is tried again, if nothing else is written.
const RETRY_EVERY: Duration = Duration::from_secs(5);

/// The window's end of the queue of errands. They run in the order in which they were given.
#[derive(Debug, Clone)]
pub struct Queue {
    errands: mpsc::Sender<Errand>,
    /// Wakes a worker that has no thread to wait on.
    bell: Arc<AtomicWaker>,
}

/// The other end.
#[derive(Debug)]
pub struct Worker {
    store: Store,
    errands: mpsc::Receiver<Errand>,
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    bell: Arc<AtomicWaker>,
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
    pub errors: Vec<store::Error>,
    /// If a backup has been loaded.
    pub restored: Option<Box<Profile>>,
}

enum Errand {
    Write(Vec<Write>),
    Run(Box<dyn FnOnce(&mut Store) + Send>),
    Listen(stream::UnboundedSender<Written>),
}

impl Queue {
    pub fn new(store: Store) -> (Self, Worker) {
        let ((sender, errands), bell) = (mpsc::channel(), Arc::<AtomicWaker>::default());
        let queue = Self { errands: sender, bell: bell.clone() };
        (queue, Worker { store, errands, bell, reports: None, score_changes: 0 })
    }

    pub fn write(&self, writes: impl IntoIterator<Item = Write>) {
        self.send(Errand::Write(writes.into_iter().collect()));
    }

    /// What comes of the writes from now on.
    pub fn written(&self) -> impl Stream<Item = Written> + use<> {
        let (sender, receiver) = stream::unbounded();
        self.send(Errand::Listen(sender));
        receiver
    }

    /// Queues a quick errand now, whether or not its answer is awaited.
    pub fn run<T, F>(&self, errand: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Default + Send + 'static,
        F: FnOnce(&mut Store) -> T + Send + 'static,
    {
        let (sender, receiver) = oneshot::channel();
        self.send(Errand::Run(Box::new(move |store| drop(sender.send(errand(store))))));
        receiver.map(Result::unwrap_or_default)
    }

    /// For reading, once the writes before this are done.
    pub fn home(&self) -> impl Future<Output = Option<Home>> + use<> {
        self.run(|store| store.home().cloned())
    }

    /// Tries once more to write everything, and returns what still fails.
    pub fn close(&self) -> Result<(), Vec<store::Error>> {
        let (sender, receiver) = mpsc::channel();

        self.send(Errand::Run(Box::new(move |store| drop(sender.send(store.close())))));

        let errors =
            receiver.recv_timeout(EXIT_TIMEOUT).map_err(|_| vec![store::Error::Timeout])?;
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn send(&self, errand: Errand) {
        // This fails only if the worker has panicked, which `close` then reports.
        let _ = self.errands.send(errand);
        self.bell.wake();
    }
}

impl Worker {
    /// Works on a thread of its own, for as long as there is a [`Queue`].
    #[cfg(not(target_family = "wasm"))]
    pub fn start(mut self) {
        thread::spawn(move || {
            self.store.home().into_iter().flat_map(Home::folders).for_each(|it| Files.sweep(&it));

            loop {
                let timeout = if self.store.is_behind() { RETRY_EVERY } else { Duration::MAX };

                match self.errands.recv_timeout(timeout) {
                    Ok(first) => self.work(first),
                    Err(RecvTimeoutError::Timeout) => self.retry(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
    }

    /// Works for as long as the page is open.
    #[cfg(target_family = "wasm")]
    pub fn start(mut self) {
        use std::task::Poll;

        wasm_bindgen_futures::spawn_local(async move {
            loop {
                let next = std::future::poll_fn(|context| {
                    self.bell.register(context.waker());
                    self.errands.try_recv().map_or(Poll::Pending, Poll::Ready)
                });
                let first = if self.store.is_behind() {
                    wasmtimer::tokio::timeout(RETRY_EVERY, next).await.ok()
                } else {
                    Some(next.await)
                };

                match first {
                    Some(first) => self.work(first),
                    None => self.retry(),
                }
            }
        });
    }

    /// Does the errands that are queued, on this thread, and says whether there were any.
    #[cfg(test)]
    pub fn work_now(&mut self) -> bool {
        self.errands.try_recv().map(|first| self.work(first)).is_ok()
    }

    /// Writes that follow one another are made as one, so a slow disk does not fall behind.
    fn work(&mut self, first: Errand) {
        let errands: Vec<Errand> = [first].into_iter().chain(self.errands.try_iter()).collect();
        let mut writes = Vec::new();

        for errand in errands {
            if !matches!(errand, Errand::Write(_)) {
                self.write(&mut writes);
            }

            match errand {
                Errand::Write(more) => writes.extend(more),
                Errand::Run(errand) => errand(&mut self.store),
                Errand::Listen(sender) => self.reports = Some(sender),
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

    fn report(&mut self, scores: Option<Scores>, errors: Vec<store::Error>) {
        let restored = self.store.take_restored().map(Box::new);

        if let Some(reports) = &self.reports
            && (scores.is_some() || restored.is_some() || !errors.is_empty())
        {
            let score_changes = self.score_changes;
            let _ = reports.unbounded_send(Written { scores, score_changes, errors, restored });
        }
    }
}
