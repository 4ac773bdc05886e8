//! The player's profile, kept in step with the disk.

use crate::app::disk::{Disk, Report};
use crate::profile::{Change, Day, Entry, Profile, Settings, State};
use crate::replay::RunId;
use crate::session::{Session, Transition};
use crate::setup::{Maze, Medal};
use crate::store::levels::{self, Existing, SaveError};
use crate::store::saves::{Claim, Listing, SaveFile};
use crate::store::{self, Edit, Store, Write};
use jiff::civil::Date;
use std::mem;

/// A change shows in the profile at once, and is written behind the scenes.
#[derive(Debug)]
pub struct Storage {
    profile: Profile,
    disk: Disk,
    /// `profile.state`, as it was when it was last written.
    written_state: State,
    score_changes: u64,
}

impl Storage {
    pub fn new(profile: Profile, disk: Disk) -> Self {
        Self { written_state: profile.state.clone(), profile, disk, score_changes: 0 }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Stores what a run's transition calls for.
    pub fn record(&mut self, session: &Session, transition: Transition, today: Date) {
        let (run, setup) = (session.run(), session.plan().setup());
        // A stage has a medal in place of a table.
        let has_table = session.is_ranked() && setup.stage().is_none();
        let has_score = has_table && session.score() > 0;

        let mut writes = match transition {
            Transition::Started if has_table => vec![Write::Scores(Change::Attempt(setup.clone()))],
            // A record is saved as it rises, so that not even a killed process loses it.
            Transition::Scored if has_score && self.is_record(session) => interim_score(session),
            Transition::Paused if has_score => interim_score(session),
            Transition::Paused | Transition::RoundOver | Transition::Checkpoint
                if session.is_worth_saving() =>
            {
                vec![Write::Save(Box::new(session.to_save()))]
            }
            Transition::Ended => {
                let mut writes = vec![Write::Replay(run.replay()), Write::DeleteSave(run.id())];
                if has_score {
                    writes.push(Write::Scores(Change::Score(setup.clone(), Entry::of(run))));
                }
                writes
            }
            _ => Vec::new(),
        };

        if session.is_ranked() && matches!(transition, Transition::Scored | Transition::Ended) {
            writes.extend(medal(session, today).map(Write::Scores));
        }
        if !writes.is_empty() {
            self.write(writes);
        }
    }

    pub fn change_scores(&mut self, change: Change) {
        self.write(vec![Write::Scores(change)]);
    }

    pub fn set_settings(&mut self, new: Settings) {
        let old = mem::replace(&mut self.profile.settings, new.clone());

        if old != new {
            self.write(vec![Write::Settings(Box::new(Edit { old, new }))]);
        }
    }

    /// For changes that come too often to write each. [`Storage::save_state`] writes them.
    pub fn state_mut(&mut self) -> &mut State {
        &mut self.profile.state
    }

    pub fn save_state(&mut self) {
        let new = self.profile.state.clone();
        let old = mem::replace(&mut self.written_state, new.clone());

        if old != new {
            self.write(vec![Write::State(Box::new(Edit { old, new }))]);
        }
    }

    /// Makes a resumed run this window's to save.
    pub fn hold_save(&self, id: RunId, claim: Claim) {
        drop(self.disk.run(move |store| store.hold(id, claim)));
    }

    pub fn release_save(&mut self, id: RunId) {
        self.write(vec![Write::ReleaseSave(id)]);
    }

    pub fn discard_save(&self, file: SaveFile) {
        drop(self.disk.run(move |store| store.discard(&file)));
    }

    /// Makes the program fail with `error` when it ends.
    pub fn fail_at_exit(&self, error: store::Error) {
        drop(self.disk.run(move |store| store.fail_at_close(error)));
    }

    pub fn save_maze(
        &self,
        maze: Maze,
        existing: Existing,
    ) -> impl Future<Output = Option<Result<String, SaveError>>> + use<> {
        self.disk.run(move |store| Some(levels::save(store.home(), &maze, existing)))
    }

    pub fn list_saves(&self) -> impl Future<Output = Vec<Listing>> + use<> {
        self.disk.run(Store::saved_runs)
    }

    /// Takes in the scores of other windows, and returns what went wrong.
    pub fn receive(&mut self, report: Report) -> Vec<store::Error> {
        // A report of earlier writes would lack the changes made since.
        if let Some(scores) = report.scores
            && report.score_changes == self.score_changes
        {
            self.profile.scores = scores;
        }
        report.errors
    }

    fn is_record(&self, session: &Session) -> bool {
        let best = self.profile.scores.best_besides(session.plan().setup(), session.run().id());
        best.is_none_or(|best| session.score() > best.score)
    }

    fn write(&mut self, writes: Vec<Write>) {
        for write in &writes {
            if let Write::Scores(change) = write {
                self.profile.scores.apply(change);
                self.score_changes += 1;
            }
        }

        self.disk.write(writes);
    }
}

/// The score of an unfinished run never stands without its replay and its save.
fn interim_score(session: &Session) -> Vec<Write> {
    let (run, setup) = (session.run(), session.plan().setup());

    vec![
        Write::Save(Box::new(session.to_save())),
        Write::Replay(run.replay()),
        Write::Scores(Change::Interim(setup.clone(), Entry::of(run))),
    ]
}

/// What the run has won so far, on the journey or in a daily.
fn medal(session: &Session, today: Date) -> Option<Change> {
    let (setup, foods) = (session.plan().setup(), session.world().solo().eaten());

    if let Some(stage) = setup.stage() {
        return session.is_won().then(|| Change::Stage(stage.number, Entry::of(session.run())));
    }

    let date = Medal::of_daily(foods).and_then(|_| setup.daily_date())?;
    let runs_past_midnight =
        Entry::of(session.run()).day() == date && today.yesterday().ok() == Some(date);
    Some(Change::Daily(date, Day { foods, on_time: today == date || runs_past_midnight }))
}
