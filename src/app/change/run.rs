//! The run on the board.

use crate::app::loader::Recording;
use crate::app::model::{Model, Reply};
use crate::app::notice::Notice;
use crate::app::screen::{Practice, Screen};
use crate::coach::Lesson;
use crate::game::Outcome;
use crate::profile::Entry;
use crate::replay::{Run, RunId, VerifiedReplay};
use crate::session::{Origin, Session, Status, Transition};
use crate::setup::{self, Choice, Maze, Plan, Seeding, Setup, StageNumber};
use crate::store::saves::Claim;
use iced::Task;
use jiff::civil::Date;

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

    pub(super) fn review(&self, recording: Recording) -> Task<Reply> {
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

    fn put_on_board(&mut self, session: Session) -> Task<Reply> {
        self.loader.cancel();
        self.screens.clear();
        self.replace_session(session)
    }

    /// An unfinished run that is taken off the board stays saved.
    pub(super) fn replace_session(&mut self, session: Session) -> Task<Reply> {
        self.pause();
        self.storage.release_save(self.session().run().id());

        let (board, profile) = (session.world().board().size(), self.storage.profile());
        let resize = self.window.suit(board, &profile.state);
        self.play.set_session(session, &profile.scores);
        Task::batch([resize, self.load_best_ghost()])
    }

    pub(super) fn pause(&mut self) {
        self.pause_practice();

        if let Some(transition) = self.play.pause() {
            self.storage.record(self.play.session(), transition, (self.today)());
        }
    }

    pub(super) fn pause_practice(&mut self) {
        if let Some(Screen::Practice(practice)) = self.screens.last_mut() {
            practice.pause();
        }
    }

    fn plan(&self, choice: Choice) -> Result<Plan, setup::Error> {
        self.profile().setup(choice, (self.today)()).validate()
    }

    /// The same rules again, except that a plain mode follows the speed in the settings,
    /// and the daily the date.
    pub(super) fn next_plan(&self) -> Plan {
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
    pub(super) fn load_best_ghost(&self) -> Task<Reply> {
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
