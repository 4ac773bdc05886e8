//! What is stored, and the window.

use crate::app::disk::Report;
use crate::app::input::KeyPress;
use crate::app::model::{Model, Reply};
use crate::app::screen::form;
use crate::app::window::{self};
use crate::profile::{Change, Settings};
use crate::session::Status;
use crate::setup::Setup;
use crate::sound::Sound;
use crate::store::saves::SaveFile;
use crate::store::{self};
use iced::Task;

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
