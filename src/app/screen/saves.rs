//! The unfinished runs, to resume or to discard.

use super::action::{Action, Context, Response};
use super::route::Request;
use crate::app::board::{self, Look, Scene};
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::theme::Element;
use crate::app::widget::{List, Row, Ui, page};
use crate::app::words::{self, dates};
use crate::platform::base::local_time;
use crate::profile::Profile;
use crate::store::saves::{Listing, SaveFile};
use crate::store::{Errand, Write};
use iced::Task;
use iced::widget::{column, container};

#[derive(Debug, Default)]
pub struct Saves {
    focus: usize,
    /// The saved runs, or `None` until the disk has answered.
    listings: Option<Vec<Listing>>,
    /// The run that the player is being asked about.
    to_discard: Option<Listing>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(usize),
    Resume(SaveFile),
    AskToDiscard,
    Discard(SaveFile),
    Keep,
    Back,
    Listed(Vec<Listing>),
}

impl Saves {
    pub fn appear(&self, context: Context<'_>) -> Response<Message> {
        Task::perform(context.files.clone().saved_runs(), Message::Listed).into()
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Focus(index) => self.focus = index,
            Message::AskToDiscard => self.to_discard = self.listings().get(self.focus).cloned(),
            Message::Keep => self.to_discard = None,
            Message::Resume(file) => return Action::load(Request::Save(file)).into(),
            Message::Discard(file) => {
                self.to_discard = None;
                return self
                    .appear(context)
                    .and(Action::write(Write::Once(Errand::DiscardSave(file))));
            }
            Message::Back => return Action::BACK.into(),
            Message::Listed(listings) => {
                self.focus = self.focus.min(listings.len().saturating_sub(1));
                self.listings = Some(listings);
                return Response::default();
            }
        }

        Action::CLICK.into()
    }

    pub fn keys(&self) -> Keymap<Message> {
        if let Some(run) = &self.to_discard {
            return page::answers(t!("discard"), Message::Discard(run.file.clone()), Message::Keep);
        }

        let mut keys = self.list().keys(t!("resume")).key(Role::Back, t!("back"), Message::Back);
        let Some(resume) = keys.take(Role::Confirm) else { return keys };
        keys.key(Role::Confirm, t!("resume"), resume.message).key(
            Role::Destroy,
            t!("discard"),
            Message::AskToDiscard,
        )
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        if let Some(run) = &self.to_discard {
            let question = t!("saves-question", game = words::table(&run.setup));
            page::question(ui, t!("saves"), question, self.keys())
        } else if self.listings.as_ref().is_some_and(Vec::is_empty) {
            page::empty(ui, t!("saves"), t!("saves-none"), self.keys())
        } else {
            let list = container(self.list().click_to_focus().view(ui))
                .max_height(ui.window.height / if ui.is_tall() { 2.0 } else { 1.0 });
            let board = self.board(ui, profile).filter(|_| ui.is_tall());
            page::view(ui, t!("saves"), column![list, board].spacing(ui.px(8.0)), self.keys())
        }
    }

    pub fn list(&self) -> List<Message> {
        let indices: Vec<usize> = (0..self.listings().len()).collect();

        List::new(&indices, self.focus, Message::Focus, |index| {
            let run = &self.listings()[index];
            let begun = dates::moment(local_time(run.date));

            Row::link(words::table(&run.setup), Message::Resume(run.file.clone()))
                .value(t!("score", score = run.score))
                .detail(t!("saves-detail", begun = begun, time = words::time(run.time)))
        })
    }

    /// The board on which the run in focus is played.
    fn board<'a>(&self, ui: Ui, profile: &Profile) -> Option<Element<'a, Message>> {
        let setup = &self.listings().get(self.focus)?.setup;
        let game = setup.validate().ok()?.game(setup.seeding.fixed().unwrap_or(1));
        Some(board::view(ui, Scene::still(&game, Look::of(profile).on(setup))))
    }

    fn listings(&self) -> &[Listing] {
        self.listings.as_deref().unwrap_or_default()
    }
}
