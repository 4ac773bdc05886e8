//! The application's state, and the changes that `update` makes to it.
//!
//! Each change returns a task, whether or not it needs one today, so that every
//! arm of `update` is one line.

use crate::app::disk::Report;
use crate::app::input::KeyPress;
use crate::app::launch::{Launch, Opening};
use crate::app::loader::{Loaded, Loader, Recording, Request, Source};
use crate::app::notice::{Notice, Notices};
use crate::app::screen::menu::Page;
use crate::app::screen::{
    self, Calendar, Form, Journey, Loading, Menu, Play, Practice, Saves, Screen, Watch, form,
};
use crate::app::storage::Storage;
use crate::app::theme::Theme;
use crate::app::window::{self, Window};
use crate::coach::Lesson;
use crate::game::Outcome;
use crate::platform::{self, Speaker};
use crate::profile::{Change, Entry, Profile, Settings};
use crate::replay::{Run, RunId, VerifiedReplay};
use crate::session::{Origin, Session, Status, Transition};
use crate::setup::{self, Choice, Maze, Plan, Seeding, Setup, StageNumber};
use crate::sound::Sound;
use crate::store::saves::{Claim, Listing, SaveFile};
use crate::store::{self, levels};
use iced::Task;
use jiff::civil::Date;

pub struct Model {
    /// The board is always there, under any other screens.
    pub play: Play,
    pub screens: Vec<Screen>,
    pub storage: Storage,
    pub loader: Loader,
    pub notices: Notices,
    pub window: Window,
    /// Gives the date. Tests put in their own.
    pub today: fn() -> Date,
    speaker: Speaker,
}

/// What the model's tasks come back with.
#[derive(Debug)]
pub enum Reply {
    Window(window::Report),
    Written(Report),
    Loaded(Request, Loaded),
    Ghost(RunId, VerifiedReplay),
    Lesson(Box<Lesson>),
    Mazes(Vec<Maze>, Vec<levels::Error>),
    Saves(Vec<Listing>),
    ReadyToExit,
}

impl Model {
    pub fn new(launch: Launch, speaker: Speaker) -> (Self, Task<Reply>) {
        let reports = Task::run(launch.disk.reports(), Reply::Written);
        let mut model = Self {
            play: Play::new(launch.session(), &launch.profile.scores),
            screens: Vec::new(),
            loader: Loader::new(launch.disk.clone(), launch.home),
            storage: Storage::new(launch.profile, launch.disk),
            notices: launch.notices,
            window: Window::default(),
            today: platform::today,
            speaker,
        };

        let opening = match (launch.opening, launch.save) {
            (Opening::Replay(replay), _) => {
                model.screens.push(Screen::Watch(Box::new(Watch::new(replay.clone()))));
                model.review(Recording::Verified(replay))
            }
            (Opening::LongReplay(replay, path), _) => {
                model.load_first(Source::Argument(replay, path))
            }
            (_, Some(save)) => model.load_first(Source::Save(save.file)),
            _ => Task::none(),
        };

        let tasks = Task::batch([
            reports,
            opening,
            model.load_best_ghost(),
            window::opened(&model.profile().state).map(Reply::Window),
        ]);
        (model, tasks)
    }

    /// iced has no support for screen readers, so this line says what is going on.
    pub fn title(&self) -> String {
        let parts = match self.screens.last() {
            None => self.play.title(self.profile()),
            Some(screen) => screen.title(self.profile()),
        };

        format!("Snake \u{2014} {}", parts.join(" \u{2014} "))
    }

    pub fn theme(&self) -> Theme {
        *Theme::of(self.settings().theme)
    }

    pub fn profile(&self) -> &Profile {
        self.storage.profile()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile().settings
    }

    pub fn session(&self) -> &Session {
        self.play.session()
    }

    /// The replay of the run on the board.
    pub fn recording(&self) -> Recording {
        Recording::InMemory(Box::new(self.session().run().replay()))
    }
}

/// The run on the board.
impl Model {
    pub fn record(&mut self, transition: Transition) -> Task<Reply> {
        if matches!(transition, Transition::Started | Transition::Resumed) {
            self.loader.cancel();
            self.notices.clear();
        }

        self.storage.record(self.play.session(), transition, (self.today)());

        match (transition, self.session().game().outcome()) {
            (Transition::Ended, Some(Outcome::Lost(_))) => self.review(self.recording()),
            _ => Task::none(),
        }
    }

    pub fn offer_lesson(&mut self, lesson: &Lesson) -> Task<Reply> {
        self.play.offer(lesson);

        for screen in &mut self.screens {
            if let Screen::Watch(watch) = screen {
                watch.offer(lesson);
            }
        }
        Task::none()
    }

    pub fn rewind(&mut self) -> Task<Reply> {
        let Some(lesson) = self.play.lesson() else { return Task::none() };
        self.open(Screen::Practice(Box::new(Practice::of_lesson(lesson.clone(), self.settings()))))
    }

    fn review(&self, recording: Recording) -> Task<Reply> {
        self.loader.lesson(recording).map(|lesson| Reply::Lesson(Box::new(lesson)))
    }

    pub fn choose(&mut self, choice: Choice) -> Task<Reply> {
        match self.plan(choice) {
            Ok(plan) => {
                self.storage.state_mut().choice = choice;
                self.storage.save_state();
                self.put_on_board(Session::new(Run::fresh(plan), Origin::Menu(choice)))
            }
            Err(error) => self.show_failure(error.into()),
        }
    }

    pub fn play_stage(&mut self, number: StageNumber) -> Task<Reply> {
        if !self.profile().scores.medals().is_open(number) {
            return self.show_failure(Notice::StageNotOpen(number));
        }

        self.storage.state_mut().choice = Choice::Journey;
        self.storage.save_state();
        let run = Run::fresh(number.stage().plan.clone());
        self.put_on_board(Session::new(run, Origin::Menu(Choice::Journey)))
    }

    pub fn show_stage(&mut self, number: StageNumber) -> Task<Reply> {
        let run = Run::fresh(number.stage().plan.clone());
        self.put_on_board(Session::new(run, Origin::Demonstration))
    }

    pub fn play_daily(&mut self, date: Date) -> Task<Reply> {
        if date == (self.today)() {
            return self.choose(Choice::Daily);
        }

        match Setup::daily(date).validate() {
            Ok(plan) => self.put_on_board(Session::new(Run::fresh(plan), Origin::Direct)),
            Err(error) => self.show_failure(error.into()),
        }
    }

    /// Whatever offers today's daily moves on to the new day's.
    pub fn follow_date(&mut self) -> Task<Reply> {
        let today = (self.today)();
        self.screens.iter_mut().for_each(|screen| screen.set_today(today));

        if self.session().status() == Status::Idle && self.is_yesterdays_daily() {
            return self.replace_session(self.session().again(self.next_plan()));
        }
        Task::none()
    }

    pub fn play_maze(&mut self, maze: Maze) -> Task<Reply> {
        let custom = &mut self.storage.state_mut().custom;
        (custom.maze, custom.size) = (Some(maze), None);
        self.choose(Choice::Custom)
    }

    pub fn demonstrate(&mut self) -> Task<Reply> {
        let plan = self.session().plan();
        let plan = if plan.rules().is_match() { Plan::default() } else { plan.clone() };
        self.put_on_board(Session::new(Run::fresh(plan), Origin::Demonstration))
    }

    pub fn race(&mut self, replay: &VerifiedReplay) -> Task<Reply> {
        match Session::race(replay) {
            Some(session) => self.put_on_board(session),
            None => self.show_failure(Notice::RaceOfMatch),
        }
    }

    pub fn resume(&mut self, session: Session, claim: Claim) -> Task<Reply> {
        self.storage.hold_save(session.run().id(), claim);
        self.put_on_board(session)
    }

    pub fn play_again(&mut self) -> Task<Reply> {
        let task = self.put_on_board(self.session().again(self.next_plan()));
        let started = self.play.proceed().map(|transition| self.record(transition));
        Task::batch(started.into_iter().chain([task]))
    }

    pub fn set_ghost(&mut self, run: RunId, ghost: &VerifiedReplay) -> Task<Reply> {
        if run == self.session().run().id() {
            self.play.set_ghost(ghost.seek(0));
        }
        Task::none()
    }

    pub fn sound(&mut self, sounds: impl IntoIterator<Item = Sound>) -> Task<Reply> {
        let volume = if self.settings().muted { 0 } else { self.settings().volume };
        sounds.into_iter().for_each(|sound| self.speaker.play(sound, volume));
        Task::none()
    }

    /// The sound of something small that was done in a menu.
    pub fn click(&mut self) -> Task<Reply> {
        self.sound([Sound::Tick])
    }

    fn put_on_board(&mut self, session: Session) -> Task<Reply> {
        self.loader.cancel();
        self.screens.clear();
        self.replace_session(session)
    }

    /// An unfinished run that is taken off the board stays saved.
    fn replace_session(&mut self, session: Session) -> Task<Reply> {
        self.pause();
        self.storage.release_save(self.session().run().id());

        let (board, profile) = (session.world().board().size(), self.storage.profile());
        let resize = self.window.suit(board, &profile.state);
        self.play.set_session(session, &profile.scores);
        Task::batch([resize, self.load_best_ghost()])
    }

    fn pause(&mut self) {
        self.pause_practice();

        if let Some(transition) = self.play.pause() {
            self.storage.record(self.play.session(), transition, (self.today)());
        }
    }

    fn pause_practice(&mut self) {
        if let Some(Screen::Practice(practice)) = self.screens.last_mut() {
            practice.pause();
        }
    }

    fn plan(&self, choice: Choice) -> Result<Plan, setup::Error> {
        self.profile().setup(choice, (self.today)()).validate()
    }

    /// The same rules again, except that a plain mode follows the speed in the settings,
    /// and the daily the date.
    fn next_plan(&self) -> Plan {
        let choice = match self.session().origin() {
            Origin::Menu(choice @ Choice::Mode(_)) => Some(choice),
            _ => self.is_yesterdays_daily().then_some(Choice::Daily),
        };

        let plan = choice.and_then(|choice| self.plan(choice).ok());
        plan.unwrap_or_else(|| self.session().plan().clone())
    }

    /// Whether the run was begun as the game of the day, and that day is over.
    fn is_yesterdays_daily(&self) -> bool {
        let session = self.session();
        let Seeding::Daily(date) = session.plan().setup().seeding else { return false };

        let was_todays = match session.origin() {
            Origin::Menu(choice) => choice == Choice::Daily,
            Origin::Race => false,
            _ => Entry::of(session.run()).day() == date,
        };
        was_todays && date != (self.today)()
    }

    /// A daily or a stage is raced against its best run, unless the player picked another.
    fn load_best_ghost(&self) -> Task<Reply> {
        let session = self.session();
        let (setup, run) = (session.plan().setup(), session.run().id());
        let has_ghost = matches!(setup.seeding, Seeding::Daily(_) | Seeding::Stage(_));

        match self.profile().scores.best_besides(setup, run) {
            Some(best)
                if has_ghost && session.origin() != Origin::Race && !session.is_under_way() =>
            {
                self.loader.ghost(best.clone()).map(move |ghost| Reply::Ghost(run, ghost))
            }
            _ => Task::none(),
        }
    }
}

/// The screens that cover the board.
impl Model {
    pub fn open(&mut self, screen: Screen) -> Task<Reply> {
        self.stop_loading();
        self.pause();
        self.screens.push(screen);
        Task::batch([self.sound([Sound::Page]), self.reveal_focus()])
    }

    pub fn close(&mut self) -> Task<Reply> {
        self.loader.cancel();
        self.screens.pop();
        self.notices.clear();
        Task::batch([self.sound([Sound::Page]), self.reveal_focus()])
    }

    pub fn open_menu(&mut self) -> Task<Reply> {
        let last = self.profile().state.choice;
        let menu = Menu::new(self.session().is_under_way(), last, (self.today)());
        Task::batch([self.open(Screen::Menu(menu)), self.list_saves()])
    }

    pub fn open_page(&mut self, page: Page) -> Task<Reply> {
        let form = |kind, setup: &Setup| {
            let mazes = self.loader.mazes().map(|(mazes, errors)| Reply::Mazes(mazes, errors));
            (Screen::Form(Box::new(Form::new(kind, setup.clone()))), mazes)
        };

        let (screen, task) = match page {
            Page::Custom => form(form::Kind::Custom, &self.profile().state.custom),
            Page::Party => form(form::Kind::Party, &self.profile().state.party),
            Page::Journey => {
                let on_board = self.session().plan().setup().stage().map(|stage| stage.number);
                let focus = on_board.unwrap_or(self.profile().scores.medals().next_stage());
                (Screen::Journey(Journey::new(focus)), Task::none())
            }
            Page::Calendar => {
                (Screen::Calendar(Box::new(Calendar::new((self.today)()))), Task::none())
            }
            Page::Saves => (Screen::Saves(Saves::default()), self.list_saves()),
            Page::Settings => (Screen::Settings(Box::default()), Task::none()),
            Page::Scores => {
                (Screen::Scores(screen::Scores::new(self.session().plan().setup())), Task::none())
            }
        };

        Task::batch([self.open(screen), task])
    }

    pub fn watch(&mut self, replay: VerifiedReplay) -> Task<Reply> {
        self.screens.retain(|screen| !matches!(screen, Screen::Watch(_) | Screen::Practice(_)));
        let lesson = self.review(Recording::Verified(replay.clone()));
        Task::batch([self.open(Screen::Watch(Box::new(Watch::new(replay)))), lesson])
    }

    pub fn reveal_focus<Message>(&self) -> Task<Message> {
        let focus = self.screens.last().and_then(|screen| screen.focus(self.profile()));
        focus.map_or_else(Task::none, |focus| focus.reveal())
    }

    pub fn set_saves(&mut self, saves: &[Listing]) -> Task<Reply> {
        self.screens.iter_mut().for_each(|screen| screen.set_saves(saves));
        Task::none()
    }

    pub fn set_mazes(&mut self, mazes: Vec<Maze>, errors: Vec<levels::Error>) -> Task<Reply> {
        if let Some(Screen::Form(form)) = self.screens.last_mut() {
            form.set_mazes(mazes);
            self.notices.extend(errors);
        }
        Task::none()
    }

    pub fn load(&mut self, source: Source) -> Task<Reply> {
        self.pause();
        self.loader.open(source).map(|(request, loaded)| Reply::Loaded(request, loaded))
    }

    pub fn show_progress(&mut self, percent: u8) -> Task<Reply> {
        self.screens.pop_if(|screen| matches!(screen, Screen::Loading(_)));
        self.screens.push(Screen::Loading(Loading { percent: Some(percent) }));
        Task::none()
    }

    pub fn show_failure(&mut self, notice: Notice) -> Task<Reply> {
        self.stop_loading();
        self.notices.push(notice);
        // A saved run that did not open has left the list.
        self.list_saves()
    }

    pub fn dismiss_notices(&mut self) -> Task<Reply> {
        self.notices.clear();
        Task::none()
    }

    /// Keeps the board out of sight until it is known what will be on it.
    fn load_first(&mut self, source: Source) -> Task<Reply> {
        self.screens.push(Screen::Loading(Loading::default()));
        self.load(source)
    }

    fn stop_loading(&mut self) {
        self.loader.cancel();
        self.screens.pop_if(|screen| matches!(screen, Screen::Loading(_)));
    }

    fn list_saves(&self) -> Task<Reply> {
        Task::perform(self.storage.list_saves(), Reply::Saves)
    }
}

/// What is stored, and the window.
impl Model {
    pub fn apply(&mut self, new: Settings) -> Task<Reply> {
        let old = self.settings().clone();
        self.storage.set_settings(new.clone());

        if (old.volume, old.muted) != (new.volume, new.muted) {
            return self.sound([Sound::Eat { streak: 0 }]);
        }
        if old.speed != new.speed && self.session().status() == Status::Idle {
            return Task::batch([
                self.click(),
                self.replace_session(self.session().again(self.next_plan())),
            ]);
        }
        self.click()
    }

    pub fn toggle_mute(&mut self) -> Task<Reply> {
        self.apply(Settings { muted: !self.settings().muted, ..self.settings().clone() })
    }

    pub fn remember_setup(&mut self, kind: form::Kind, setup: Setup) -> Task<Reply> {
        *kind.setup_mut(self.storage.state_mut()) = setup;
        self.storage.save_state();
        self.click()
    }

    pub fn clear_table(&mut self, setup: Setup) -> Task<Reply> {
        self.storage.change_scores(Change::Clear(setup));
        self.play.scores_changed(&self.storage.profile().scores);
        Task::none()
    }

    pub fn discard_save(&mut self, file: SaveFile) -> Task<Reply> {
        self.loader.cancel();
        self.storage.discard_save(file);
        self.list_saves()
    }

    pub fn take_report(&mut self, report: Report) -> Task<Reply> {
        self.notices.extend(self.storage.receive(report));
        self.play.scores_changed(&self.storage.profile().scores);
        Task::none()
    }

    pub fn lose_focus(&mut self) -> Task<Reply> {
        // The autopilot needs no keys, and plays on.
        if self.session().is_piloted() {
            self.pause_practice();
        } else {
            self.pause();
        }
        self.storage.save_state();
        Task::none()
    }

    pub fn learn_legend(&mut self, press: KeyPress) {
        if let Some((code, printed)) = press.legend() {
            self.storage.state_mut().legends.learn(code, printed);
        }
    }

    pub fn follow_window(&mut self, report: window::Report) -> Task<Reply> {
        self.window.follow(report, self.storage.state_mut())
    }

    pub fn fail(&mut self, error: store::Error) -> Task<Reply> {
        self.storage.fail_at_exit(error);
        self.quit()
    }

    /// The window may only just have been changed, so it is asked once more.
    pub fn quit(&mut self) -> Task<Reply> {
        self.pause();
        window::ask().map(Reply::Window).chain(Task::done(Reply::ReadyToExit))
    }

    /// `run` waits for the last writes once the window has closed.
    pub fn exit(&mut self) -> Task<Reply> {
        self.pause();
        self.storage.save_state();
        iced::exit()
    }
}
