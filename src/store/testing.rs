//! Short ways to use the store, for the tests and the benchmarks.

use super::{Edit, Store, Write, saves};
use crate::profile::{Change, Scores, Settings, State};
use crate::replay::{Replay, unmonitored};
use crate::session::{Save, Session};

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
        let resumed = saves::resume(&self.newest_save()?.file, &mut unmonitored);
        let (session, claim) = self.check(resumed)?;

        self.hold(session.run().id(), claim);
        Some(session)
    }
}
