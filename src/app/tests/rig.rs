//! The app with no window, a folder of its own and a made-up clock.
//!
//! Tasks and file work run on the test's thread, so a test decides what is done when.

use super::keyboard::us_key;
use crate::app::disk::{Disk, Worker};
use crate::app::loader::Request;
use crate::app::model::{Model, Reply};
use crate::app::screen::play;
use crate::app::theme::Theme;
use crate::app::{self, Launch, Message, Opening};
use crate::game::{Seat, Snake};
use crate::pilot::Pilot;
use crate::platform::Speaker;
use crate::session::Steer;
use crate::setup::{Seeding, Setup};
use crate::store::{self, Home, Store};
use iced::futures::StreamExt;
use iced::futures::executor::LocalPool;
use iced::futures::task::LocalSpawnExt;
use iced::{Event, Point, Size, Task};
use iced_test::Simulator;
use iced_test::runtime::{Action, clipboard, task};
use iced_test::selector::Candidate;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// A temporary folder lasts as long as this does.
type Folder = Rc<dyn AsRef<Path>>;

pub struct Rig {
    pub model: Model,
    folder: Folder,
    pub now: Instant,
    pub size: Size,
    /// While this is set, file work only queues up.
    pub is_disk_stalled: bool,
    pub clipboard: Option<String>,
    is_window_closed: bool,
    disk: Disk,
    worker: Worker,
    executor: LocalPool,
    actions: (Sender<Action<Message>>, Receiver<Action<Message>>),
    delayed_replies: Option<Vec<Message>>,
}

impl Rig {
    pub fn open_in(folder: impl AsRef<Path> + 'static, opening: Opening) -> Self {
        Self::reopen(Rc::new(folder), opening)
    }

    pub fn without_home(opening: Opening) -> Self {
        Self::open_with(Store::new(None), Rc::new(tempfile::tempdir().unwrap()), opening)
    }

    fn open_with(mut store: Store, folder: Folder, opening: Opening) -> Self {
        let settings = store.settings();
        let (launch, worker) = Launch::new(store, settings, opening);
        let disk = launch.disk.clone();
        let (model, task) = app::boot(launch, Speaker::silent());

        let mut rig = Self {
            model,
            folder,
            now: Instant::now(),
            size: Size::new(600.0, 660.0),
            is_disk_stalled: false,
            clipboard: None,
            is_window_closed: false,
            disk,
            worker,
            executor: LocalPool::new(),
            actions: mpsc::channel(),
            delayed_replies: None,
        };
        rig.spawn(task);
        rig.settle();
        rig
    }

    /// A plain launch, with these files in the folder.
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            crate::store::atomic::write(&folder.path().join(name), content).unwrap();
        }
        Self::open_in(folder, Opening::AsLeft)
    }

    pub fn plain() -> Self {
        Self::with_files(&[])
    }

    pub fn of(setup: Setup) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), Opening::Game(setup.validate().unwrap()))
    }

    /// A game that scores exactly once if it is left to run into the wall.
    pub fn one_apple() -> Setup {
        let scores_once = |setup: &Setup| {
            let mut game = setup.validate().unwrap().game(setup.seeding.draw());
            game.play("...");
            let early = game.world().solo().score();
            game.play(&".".repeat(9));
            (early, game.world().solo().score()) == (1, 1)
        };

        (0..)
            .map(|seed| Setup { seeding: Seeding::Chosen(seed), ..Setup::default() })
            .find(scores_once)
            .unwrap()
    }

    /// Kills the app, with whatever file work is still queued, and opens another on its folder.
    pub fn relaunch(self, opening: Opening) -> Self {
        Self::reopen(self.kill(), opening)
    }

    pub fn kill(self) -> Folder {
        self.folder
    }

    /// Quits, and gives what `app::run` would say of the last writes.
    pub fn quit(mut self) -> (Result<(), Vec<store::Error>>, Folder) {
        self.send(Message::Quit);
        self.worker.start();
        (self.disk.close(), self.folder)
    }

    /// The process outlives its window until the disk is done.
    pub fn has_exited(&self) -> bool {
        self.is_window_closed && !self.is_disk_stalled
    }

    /// Holds back the replies of tasks, as if the jobs were slow.
    pub fn delay_replies(&mut self) {
        self.delayed_replies = Some(Vec::new());
    }

    /// The request whose reply is being held back.
    pub fn delayed_request(&self) -> Request {
        let request = |message: &Message| match message {
            Message::Reply(Reply::Loaded(request, _)) => Some(*request),
            _ => None,
        };
        self.delayed_replies.iter().flatten().find_map(request).unwrap()
    }

    pub fn deliver_replies(&mut self) {
        let replies = self.delayed_replies.take().unwrap();
        assert!(!replies.is_empty(), "no reply was on its way");
        replies.into_iter().for_each(|reply| self.send(reply));
    }

    pub fn reopen(folder: Folder, opening: Opening) -> Self {
        Self::open_with(Store::new(Some(Home::at((*folder).as_ref()))), folder, opening)
    }

    pub fn path(&self) -> &Path {
        (*self.folder).as_ref()
    }

    pub fn home(&self) -> Home {
        Home::at(self.path())
    }

    pub fn saves(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.home().saves()).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    pub fn send(&mut self, message: Message) {
        let task = app::update(&mut self.model, message);
        self.spawn(task);
        self.settle();
    }

    fn spawn(&mut self, task: Task<Message>) {
        let Some(stream) = task::into_stream(task) else { return };
        let sender = self.actions.0.clone();
        let forward = stream.for_each(move |action| {
            let _ = sender.send(action);
            std::future::ready(())
        });
        self.executor.spawner().spawn_local(forward).unwrap();
    }

    /// Runs all that can run.
    pub fn settle(&mut self) {
        if !self.is_disk_stalled {
            self.worker.work_now(|job| job());
        }
        self.executor.run_until_stalled();

        while let Ok(action) = self.actions.1.try_recv() {
            match (action, &mut self.delayed_replies) {
                (Action::Output(reply @ Message::Reply(_)), Some(delayed)) => delayed.push(reply),
                (Action::Output(message), _) => self.send(message),
                (Action::Exit, _) => self.is_window_closed = true,
                (Action::Clipboard(clipboard::Action::Write { contents, .. }), _) => {
                    self.clipboard = Some(contents)
                }
                (Action::Clipboard(clipboard::Action::Read { channel, .. }), _) => {
                    channel.send(self.clipboard.clone()).unwrap();
                    self.executor.run_until_stalled();
                }
                // There is no window to answer, and whoever asked can go on.
                (unanswered, _) => {
                    drop(unanswered);
                    self.executor.run_until_stalled();
                }
            }
        }
    }

    pub fn view(&self) -> Simulator<'_, Message, Theme> {
        Simulator::with_size(iced::Settings::default(), self.size, app::view(&self.model))
    }

    pub fn interact(&mut self, interact: impl FnOnce(&mut Simulator<'_, Message, Theme>)) {
        let mut view = self.view();
        interact(&mut view);

        for message in view.into_messages().collect::<Vec<_>>() {
            self.send(message);
        }
        self.wait(0);
    }

    pub fn event(&mut self, event: Event) {
        self.interact(|view| drop(view.simulate([event])));
    }

    /// Presses keys of a US keyboard, by name.
    pub fn keys(&mut self, names: &str) {
        self.interact(|view| drop(view.simulate(names.split(' ').map(us_key))));
    }

    pub fn click(&mut self, label: &str) {
        self.interact(|view| drop(view.click(label).expect(label)));
    }

    /// Plays pointer events to one view, which has to follow them from press to release.
    pub fn point(&mut self, events: &[(Point, Event)]) {
        self.interact(|view| {
            for (position, event) in events {
                view.point_at(*position);
                view.simulate([event.clone()]);
            }
        });
    }

    pub fn wait(&mut self, millis: u64) {
        for elapsed in [0].into_iter().chain(std::iter::repeat_n(5, millis as usize / 5)) {
            self.now += Duration::from_millis(elapsed);
            if let Some(frames) = app::frames(&self.model) {
                self.send((frames.on_frame)(self.now));
            }
        }
    }

    /// Steers as the autopilot would, by the player's keys, until the snake has scored so much.
    pub fn eat(&mut self, score: u32) {
        self.steer_until(|snake| snake.score() >= score);
    }

    pub fn eat_foods(&mut self, foods: u32) {
        self.steer_until(|snake| snake.eaten() >= foods);
    }

    fn steer_until(&mut self, is_enough: impl Fn(&Snake) -> bool) {
        let mut pilot = Pilot::new();

        while !is_enough(self.model.session().world().solo()) {
            assert!(self.model.session().is_under_way(), "the run is over");
            let turn = pilot.steer(self.model.session().world()).unwrap();
            self.send(Message::Play(play::Message::Steer(Seat::FIRST, Steer::Toward(turn))));
            self.wait(self.model.session().world().pace().0);
        }
    }

    pub fn shows(&self, words: &str) -> bool {
        let is_match = |candidate: Candidate<'_>| {
            matches!(candidate, Candidate::Text { content, .. } if content.trim_end() == words)
                .then_some(())
        };
        self.view().find(is_match).is_ok()
    }

    /// The title, after the name of the program.
    pub fn title(&self) -> String {
        self.model.title().replace("Snake \u{2014} ", "").replace(" \u{2014} ", " | ")
    }

    /// The turns that the first snake has taken.
    pub fn turns(&self) -> String {
        let turns = serde_json::to_value(self.model.session().run().replay().turns).unwrap();
        turns["1"].as_str().unwrap_or_default().into()
    }
}
