//! The screens that cover the board.

use crate::app::loader::{Recording, Source};
use crate::app::model::{Model, Reply};
use crate::app::notice::Notice;
use crate::app::screen::menu::Page;
use crate::app::screen::{
    self, Calendar, Form, Journey, Loading, Menu, Saves, Screen, Watch, form,
};
use crate::replay::VerifiedReplay;
use crate::setup::{Maze, Setup};
use crate::sound::Sound;
use crate::store::levels;
use crate::store::saves::Listing;
use iced::Task;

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
            (Screen::Form(Box::new(Form::new(kind, setup.clone()))), self.list_mazes())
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
            Page::Editor => return self.edit(None),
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
        if let Some(Screen::Form(_)) = self.screens.last() {
            self.notices.extend(errors);
        }

        self.screens.iter_mut().for_each(|screen| screen.set_mazes(&mazes));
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
    pub(super) fn load_first(&mut self, source: Source) -> Task<Reply> {
        self.screens.push(Screen::Loading(Loading::default()));
        self.load(source)
    }

    fn stop_loading(&mut self) {
        self.loader.cancel();
        self.screens.pop_if(|screen| matches!(screen, Screen::Loading(_)));
    }

    pub(super) fn list_mazes(&self) -> Task<Reply> {
        self.loader.mazes().map(|(mazes, errors)| Reply::Mazes(mazes, errors))
    }

    pub(super) fn list_saves(&self) -> Task<Reply> {
        Task::perform(self.storage.list_saves(), Reply::Saves)
    }
}
