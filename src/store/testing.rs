//! Short ways to use the store, for the tests and the benchmarks.

use super::{Edit, Errand, Store, Write, replays, saves};
use crate::disk::Files;
use crate::job;
use crate::profile::{Change, Scores, Settings, State};
use crate::replay::{Replay, VerifiedReplay};
use crate::session::{Save, Session};

pub fn verified(path: &std::path::Path) -> VerifiedReplay {
    let replay = replays::read(&Files, path).expect("the replay can be read");
    VerifiedReplay::new(replay).expect("the replay is good")
}

#[cfg_attr(not(test), expect(dead_code, reason = "the benchmarks use only some"))]
impl Store {
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) -> Option<Scores> {
        self.write(changes.into_iter().map(Write::Scores))
    }

    pub fn change_state(&mut self, old: &State, new: &State) {
        self.write([Write::State(Box::new(Edit { old: old.clone(), new: new.clone() }))]);
    }

    pub fn change_settings(&mut self, old: &Settings, new: &Settings) {
        self.write([Write::Settings(Box::new(Edit { old: old.clone(), new: new.clone() }))]);
    }

    pub fn save(&mut self, save: &Save) {
        self.write([Write::Save(Box::new(save.clone()))]);
    }

    pub fn save_replay(&mut self, replay: &Replay) {
        self.write([Write::Replay(replay.clone())]);
    }

    /// What a plain launch does.
    pub fn resume_newest(&mut self) -> Option<Session> {
        let file = self.saved_runs(1).pop()?.file;
        let (save, claim) = saves::read(self.home()?, &file).expect("it was listed");
        let session = job::finish(Session::restore(save, |_| {})).expect("the run is good");

        self.write([Write::Once(Errand::HoldSave(session.run().id(), claim))]);
        Some(session)
    }
}
