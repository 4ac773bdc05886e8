//! The app with no window, a folder of its own and a made-up clock.
//!
//! Tasks and file work run on the test's thread, so a test decides what is done when.

use super::keyboard::us_key;
use super::steering::Pointer;
use crate::app::queue::{Queue, Worker};
use crate::app::screen::play::{self, Situation};
use crate::app::screen::{self, Context, Screen};
use crate::app::theme::Theme;
use crate::app::widget::Device;
use crate::app::window::{self, Measures};
use crate::app::{self, App, Launch, Message, Opening};
use crate::disk::{Disk, Files};
use crate::game::{Direction, Seat, Snake};
use crate::pilot::Pilot;
use crate::platform::{Renderer, Speaker};
use crate::profile::{Profile, Settings};
use crate::session::{Session, Steer};
use crate::setup::{GameKind, Seeding, Setup};
use crate::store::{self, Home, Store};
use iced::advanced::renderer::{self, Headless};
use iced::futures::StreamExt;
use iced::futures::stream::{BoxStream, SelectAll};
use iced::{Event, Point, Size, Task, mouse};
use iced_test::Simulator;
use iced_test::runtime::user_interface::{Cache, UserInterface};
use iced_test::runtime::{Action, clipboard, task};
use iced_test::selector::Candidate;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Poll, Wake};
use std::time::{Duration, Instant};

/// A temporary folder lasts as long as this does.
type Folder = Rc<dyn AsRef<Path>>;

pub struct Rig {
    pub app: App,
    folder: Folder,
    pub now: Instant,
    pub size: Size,
    /// While this is set, file work only queues up.
    pub is_disk_stalled: bool,
    pub clipboard: Option<String>,
    is_window_closed: bool,
    /// The most slices that tasks get after each message.
    pub slices: usize,
    drawn: RefCell<Cache>,
    store: Queue,
    worker: Worker,
    tasks: SelectAll<BoxStream<'static, Action<Message>>>,
    delayed_replies: Option<Vec<Message>>,
}

#[derive(Default)]
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Rig {
    pub fn open_in(folder: impl AsRef<Path> + 'static, opening: Opening) -> Self {
        Self::reopen(Rc::new(folder), opening)
    }

    pub fn without_home(opening: Opening) -> Self {
        Self::open_with(Store::new(None), Rc::new(tempfile::tempdir().unwrap()), opening)
    }

    pub fn open_with(mut store: Store, folder: Folder, opening: Opening) -> Self {
        let settings = store.settings();
        let (launch, worker) = Launch::new(store, settings, opening);
        let store = launch.store.clone();
        let (app, task) = app::boot(launch, Speaker::silent());

        let mut rig = Self {
            app,
            folder,
            now: Instant::now(),
            size: Size::new(600.0, 660.0),
            is_disk_stalled: false,
            clipboard: None,
            is_window_closed: false,
            slices: usize::MAX,
            drawn: RefCell::default(),
            store,
            worker,
            tasks: SelectAll::new(),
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
            Files.write(&folder.path().join(name), content, None).unwrap();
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
        self.send(Message::Perform(screen::Action::Quit));
        self.worker.start();
        (self.store.close(), self.folder)
    }

    /// The process outlives its window until the disk is done.
    pub fn has_exited(&self) -> bool {
        self.is_window_closed && !self.is_disk_stalled
    }

    /// Holds back the replies of tasks, as if the jobs were slow.
    pub fn delay_replies(&mut self) {
        self.delayed_replies = Some(Vec::new());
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
        Files.list(&self.home().saves()).into_iter().map(|(path, _)| path).collect()
    }

    pub fn send(&mut self, message: Message) {
        self.update(message);
        self.settle();
    }

    /// To the screen that was opened last.
    pub fn tell(&mut self, message: screen::Message) {
        self.send(Message::Screen(self.app.screens.to_newest(message)));
    }

    pub fn play(&mut self, message: play::Message) {
        self.tell(screen::Message::Play(message));
    }

    pub fn steer(&mut self, way: Direction) {
        self.play(play::Message::Steer(Seat::FIRST, Steer::Toward(way)));
    }

    pub fn perform(&mut self, actions: impl FnOnce(Context<'_>) -> Vec<screen::Action>) {
        actions(self.app.context()).into_iter().for_each(|it| self.send(Message::Perform(it)));
    }

    fn update(&mut self, message: Message) {
        let now = self.now;
        self.app.now = Box::new(move || now);
        let task = app::update(&mut self.app, message);
        self.spawn(task);
    }

    fn spawn(&mut self, task: Task<Message>) {
        self.tasks.extend(task::into_stream(task));
    }

    /// Runs all that can run, and says whether that came to an end.
    pub fn settle(&mut self) -> bool {
        for _ in 0..self.slices {
            if !self.is_disk_stalled {
                self.worker.work_now();
            }

            let woken = Arc::new(Woken::default());
            let waker = woken.clone().into();
            match self.tasks.poll_next_unpin(&mut std::task::Context::from_waker(&waker)) {
                Poll::Ready(Some(action)) => self.answer(action),
                // A task may have given the store work, which wakes nothing.
                _ if woken.0.load(Ordering::Relaxed) => {}
                _ if !self.is_disk_stalled && self.worker.work_now() => {}
                _ => return true,
            }
        }
        false
    }

    fn answer(&mut self, action: Action<Message>) {
        match (action, &mut self.delayed_replies) {
            (Action::Output(reply), Some(delayed)) => delayed.push(reply),
            (Action::Output(message), None) => self.update(message),
            (Action::Exit, _) => self.is_window_closed = true,
            (Action::Clipboard(clipboard::Action::Write { contents, .. }), _) => {
                self.clipboard = Some(contents)
            }
            (Action::Clipboard(clipboard::Action::Read { channel, .. }), _) => {
                channel.send(self.clipboard.clone()).unwrap()
            }
            // There is no window to answer, and whoever asked can go on.
            _ => {}
        }
    }

    pub fn profile(&self) -> &Profile {
        self.app.autosave.profile()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile().settings
    }

    pub fn session(&self) -> &Session {
        self.app.screens.session()
    }

    pub fn screen(&self) -> &Screen {
        self.app.screens.shown()
    }

    /// The live board that shows, whatever it is for.
    pub fn live(&self) -> &play::Play {
        let Screen::Play(play) = self.screen() else { panic!("{} shows", self.title()) };
        play
    }

    /// Of the run that counts, which has to be showing.
    pub fn state(&self) -> (GameKind, Situation) {
        assert!(self.app.screens.is_board_shown(), "{} shows", self.title());
        (self.session().plan().setup().kind(), self.live().situation())
    }

    /// The same, with its score and the best under its rules.
    pub fn standing(&self) -> (GameKind, Situation, u32, u32) {
        let best = self.profile().scores.best(self.session().plan().setup());
        (self.state().0, self.state().1, self.session().score(), best.map_or(0, |it| it.score))
    }

    /// Of practice or a trial, which has to be showing.
    pub fn practice(&self) -> Situation {
        assert!(!self.app.screens.is_board_shown());
        self.live().situation()
    }

    pub fn resize(&mut self, size: Size, density: f32) {
        let measures = Measures { density, ..super::windows::floating(size.width, size.height) };
        self.size = size;
        // The app is not told, since it would take this for the turning of a phone, and pause.
        let _: Task<()> = self.app.window.follow(measures, self.app.autosave.state_mut());
    }

    /// As a phone is held, and after a first touch.
    pub fn hold(&mut self, size: Size) -> &mut Self {
        self.resize(size, 1.0);
        self.send(Message::DeviceUsed(Device::Touch));
        self
    }

    /// Draws the window, for a test to look at what was drawn.
    pub fn draw(&self) -> Renderer {
        let (mut renderer, theme) = (self.renderer(), app::theme(&self.app));
        let mut view =
            UserInterface::build(app::view(&self.app), self.size, Cache::new(), &mut renderer);
        let style = renderer::Style { text_color: theme.ui.text };
        view.draw(&mut renderer, &theme, &style, mouse::Cursor::Unavailable);
        // The drawing refers to the texts of the view.
        self.drawn.replace(view.into_cache());
        renderer
    }

    pub fn frame_delay(&self) -> Option<Duration> {
        self.app.screens.frame_delay(self.app.context()).or(self.app.notices.delay())
    }

    pub fn renderer(&self) -> Renderer {
        let renderer = <Renderer as Headless>::new(app::theme::FONT, 16.into(), Some("tiny-skia"));
        iced::futures::executor::block_on(renderer).unwrap()
    }

    pub fn view(&self) -> Simulator<'_, Message, Theme, Renderer> {
        Simulator::with_size(iced::Settings::default(), self.size, app::view(&self.app))
    }

    pub fn interact(
        &mut self,
        interact: impl FnOnce(&mut Simulator<'_, Message, Theme, Renderer>),
    ) {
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
    pub fn keys(&mut self, names: &str) -> &mut Self {
        self.interact(|view| drop(view.simulate(names.split(' ').map(us_key))));
        self
    }

    /// With a finger, on the middle of a text.
    pub fn tap(&mut self, label: &str) -> &mut Self {
        let place = self.view().find(label).expect(label).visible_bounds().expect(label).center();
        self.point(&Pointer::Finger.stroke(&[(place.x, place.y)]));
        self
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        self.interact(|view| drop(view.click(label).expect(label)));
        self
    }

    /// Plays pointer events to one view, which has to follow them from press to release.
    pub fn point(&mut self, events: &[(Point, Event)]) {
        self.app.guard.until = None;
        self.point_at_once(events);
    }

    /// The same, with no time to see what has appeared.
    pub fn point_at_once(&mut self, events: &[(Point, Event)]) {
        let now = self.now;
        self.app.now = Box::new(move || now);
        self.interact(|view| {
            for (position, event) in events {
                view.point_at(*position);
                view.simulate([event.clone()]);
            }
        });
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        for elapsed in [0].into_iter().chain(std::iter::repeat_n(5, millis as usize / 5)) {
            self.now += Duration::from_millis(elapsed);
            if self.frame_delay().is_some() {
                self.send(Message::Tick(self.now));
            }
        }
        self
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

        while !is_enough(self.session().world().solo()) {
            assert!(self.session().is_under_way(), "the run is over");
            let turn = pilot.steer(self.session().world()).unwrap();
            self.steer(turn);
            self.wait(self.session().world().pace().0);
        }
    }

    pub fn shows(&self, words: &str) -> bool {
        let is_match = |candidate: Candidate<'_>| {
            matches!(candidate, Candidate::Text { content, .. } if content.trim_end() == words)
                .then_some(())
        };
        self.view().find(is_match).is_ok()
    }

    /// Every text that shows.
    pub fn texts(&self) -> Vec<String> {
        let texts = super::survey::of(self, &self.renderer()).texts;
        texts.into_iter().map(|text| text.content).collect()
    }

    /// Saves a backup, and returns its file.
    pub fn backup(&mut self) -> PathBuf {
        let (today, home) = ((self.app.today)(), self.home());
        let (path, errand) = (
            store::backup::unused_path(&home, today),
            store::Errand::Backup(today, crate::platform::keep_backup),
        );
        self.perform(|_| vec![screen::Action::write(store::Write::Once(errand))]);
        path
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.send(Message::Window(window::Event::Dropped(path.into())));
    }

    /// The title, after the name of the program.
    pub fn title(&self) -> String {
        app::title(&self.app).replace("Snake \u{2014} ", "").replace(" \u{2014} ", " | ")
    }

    /// The turns that the first snake has taken.
    pub fn turns(&self) -> String {
        let turns = serde_json::to_value(self.session().run().replay().turns).unwrap();
        turns["1"].as_str().unwrap_or_default().into()
    }
}
