//! The player's profile, kept in step with the disk.

use crate::app::input::KeyPress;
use crate::app::notice::Notice;
use crate::app::queue::{Queue, Reader, Written};
use crate::profile::{Change, Entry, Profile, Settings, State};
use crate::session::{Purpose, Session, Transition};
use crate::store::{Done, Edit, Write};
use jiff::civil::Date;
use std::mem;

/// Every write goes through here. A change shows in the profile at once, and is written behind the scenes.
#[derive(Debug)]
pub struct Autosave {
    profile: Profile,
    store: Queue,
    reader: Reader,
    /// `profile.state`, as it was when it was last written.
    written_state: State,
    /// The settings as they were last written. A new profile's are written only once it has been used,
    /// so that a backup can bring its own.
    written_settings: Settings,
    score_changes: u64,
}

impl Autosave {
    pub fn new(profile: Profile, written_settings: Settings, store: Queue) -> Self {
        Self {
            written_state: profile.state.clone(),
            written_settings,
            profile,
            reader: store.reader(),
            store,
            score_changes: 0,
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// Stores what a run's transition calls for.
    pub fn record(&mut self, session: &Session, transition: Transition, today: Date) {
        use Transition::*;

        if transition == Started {
            self.set_settings(self.profile.settings.clone());
        }
        let (run, setup) = (session.run(), session.plan().setup());
        // A stage has a medal in place of a table.
        let has_table = session.is_ranked() && setup.stage().is_none();
        let is_kept = !session.is_false_start();
        let has_score = has_table && session.score() > 0 && is_kept;
        let is_daily = setup.daily_date().is_some();
        let is_record = || {
            self.profile
                .scores
                .best_besides(setup, run.id())
                .is_none_or(|best| Entry::of(run).score > best.score)
        };

        let entry = match transition {
            Started if has_table && !is_daily => {
                return self.change_scores(Change::Attempt(setup.clone()));
            }
            Started | Resumed => return,
            // A record is saved as it rises, so that not even a killed process loses it.
            Scored if has_score && is_record() => {
                Some(Change::Interim(setup.clone(), Entry::of(run)))
            }
            Paused if has_score => Some(Change::Interim(setup.clone(), Entry::of(run))),
            Ended if has_score => Some(Change::Score(setup.clone(), Entry::of(run))),
            Scored | Checkpoint | Paused | RoundOver | Ended => None,
        };
        // Whoever watches the autopilot has seen where the food falls.
        let counts = session.is_meant() || (!session.is_ranked() && session.is_in_earnest());
        let medals = if counts { Change::medals_of(run, today) } else { Vec::new() };

        // A score never stands without its replay, nor anything of an unfinished run without its save.
        let mut writes = Vec::from_iter(
            (transition == Ended && is_kept || entry.is_some())
                .then(|| Write::Replay(run.replay())),
        );
        if transition == Ended {
            writes.push(Write::DeleteSave(run.id()));
        } else if session.purpose() != Purpose::Demonstration
            && (transition != Scored || entry.is_some() || !medals.is_empty())
        {
            writes.push(Write::Save(Box::new(session.to_save())));
        }
        // A daily does not count a try as it starts, since it may be a slip of the finger.
        let baseline = session.baseline().filter(|_| is_daily && has_table && session.is_meant());
        let attempt = baseline.map(|it| Change::Tried(setup.clone(), it.attempt));
        writes.extend(attempt.into_iter().chain(entry).chain(medals).map(Write::Scores));
        self.write(writes);
    }

    pub fn change_scores(&mut self, change: Change) {
        self.write(vec![Write::Scores(change)]);
    }

    pub fn set_settings(&mut self, new: Settings) {
        self.profile.settings = new.clone();
        let old = mem::replace(&mut self.written_settings, new.clone());

        if old != new {
            self.write(vec![Write::Settings(Box::new(Edit { old, new }))]);
        }
    }

    pub fn set_state(&mut self, state: State) {
        self.profile.state = state;
        self.save_state();
    }

    /// The state, for changes that come too often to write each. [`Autosave::save_state`] writes them.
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

    pub fn learn_legend(&mut self, press: KeyPress) {
        if let Some((code, printed)) = press.legend() {
            self.profile.state.legends.learn(code, printed);
        }
    }

    /// Leaves a saved run for later, or for another window. One that had hardly begun is not kept.
    pub fn leave(&mut self, session: &Session) {
        let write = if session.is_in_earnest() { Write::ReleaseSave } else { Write::DeleteSave };
        self.write(vec![write(session.run().id())]);
    }

    /// Takes in the scores of other windows and what a backup brought, and returns what there is to tell.
    pub fn receive(&mut self, report: Written) -> Vec<Notice> {
        let (mut scores, mut notices) =
            (report.scores, Vec::from_iter(report.errors.into_iter().map(Notice::Store)));

        for done in report.done {
            notices.push(match done {
                Done::LevelSaved(file) => Notice::LevelSaved(file),
                Done::BackupSaved(file) => Notice::BackupSaved(file),
                Done::LevelRemoved(file) => Notice::LevelRemoved(file),
                Done::BackupLoaded { file, profile, is_whole } => {
                    self.profile.state.merge(&self.written_state, &profile.state);
                    self.written_settings = profile.settings.clone();
                    (self.profile.settings, self.written_state) = (profile.settings, profile.state);
                    scores = scores.or(Some(profile.scores));
                    if is_whole {
                        Notice::BackupLoaded(file)
                    } else {
                        Notice::BackupPartlyLoaded(file)
                    }
                }
            });
        }
        // A report of earlier writes would lack the changes made since.
        if let Some(scores) = scores
            && report.score_changes == self.score_changes
        {
            self.profile.scores = scores;
        }
        notices
    }

    pub fn write(&mut self, writes: Vec<Write>) {
        for write in &writes {
            if let Write::Scores(change) = write {
                self.profile.scores.apply(change);
                self.score_changes += 1;
            }
        }

        if !writes.is_empty() {
            self.store.write(writes);
        }
    }
}
