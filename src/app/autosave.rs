//! The player's profile, kept in step with the disk.

use crate::app::input::KeyPress;
use crate::app::language;
use crate::app::queue::{Queue, Written};
use crate::profile::{Change, Day, Entry, LanguageTag, Profile, Settings, State, Tries};
use crate::session::{Session, Transition};
use crate::setup::Medal;
use crate::store::{self, Edit, Write};
use jiff::civil::Date;
use std::mem;

/// A change shows in the profile at once, and is written behind the scenes.
#[derive(Debug)]
pub struct Autosave {
    profile: Profile,
    store: Queue,
    /// `profile.state`, as it was when it was last written.
    written_state: State,
    score_changes: u64,
}

impl Autosave {
    pub fn new(profile: Profile, store: Queue) -> Self {
        speak(&profile.settings);
        Self { written_state: profile.state.clone(), profile, store, score_changes: 0 }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn store(&self) -> &Queue {
        &self.store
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
        if session.is_ranked()
            && matches!(transition, Transition::Started | Transition::Scored | Transition::Ended)
        {
            writes.extend(daily_try(session).map(Write::Scores));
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

        if old.language != new.language {
            speak(&new);
        }
        if old != new {
            self.write(vec![Write::Settings(Box::new(Edit { old, new }))]);
        }
    }

    pub fn set_state(&mut self, state: State) {
        self.profile.state = state;
        self.save_state();
    }

    /// For changes that come too often to write each. [`Autosave::save_state`] writes them.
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

    /// Leaves a run that has been saved for later, or for another window.
    pub fn release(&self, session: &Session) {
        self.store.write([Write::ReleaseSave(session.run().id())]);
    }

    /// Takes in the scores of other windows and what a backup brought, and returns what went wrong.
    pub fn receive(&mut self, report: Written) -> Vec<store::Error> {
        let mut scores = report.scores;

        if let Some(restored) = report.restored {
            self.profile.state.merge(&self.written_state, &restored.state);
            (self.profile.settings, self.written_state) = (restored.settings, restored.state);
            speak(&self.profile.settings);
            scores = scores.or(Some(restored.scores));
        }
        // A report of earlier writes would lack the changes made since.
        if let Some(scores) = scores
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

        self.store.write(writes);
    }
}

fn speak(settings: &Settings) {
    language::choose(settings.language.as_ref().map(LanguageTag::as_str));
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

fn daily_try(session: &Session) -> Option<Change> {
    let (run, foods) = (session.run(), session.world().solo().eaten());
    let tries = Tries { first_run: run.id(), began: run.date(), first: foods, best: foods };
    Some(Change::Try(session.plan().setup().daily_date()?, tries))
}
