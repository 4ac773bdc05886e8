//! The board: idle, in progress, paused or at its end.

mod noise;
mod panel;
mod result;
mod view;

pub use noise::Noise;

use super::{Action, Page, Recording};
use crate::app::arena::{Effects, Motion};
use crate::app::input::{Command, Input};
use crate::game::{Direction, Goal, Outcome, Seat};
use crate::replay::{Driver, Playback, Reel, Run};
use crate::session::{Rate, Session, Status, Steer};
use crate::setup::Plan;
use crate::sound::Sound;
use crate::store::Scores;
use crate::store::saves::{Restored, Save};
use crate::store::scores::{Change, Entry};
use crate::store::settings::{Settings, Slot, Steering};
use std::time::{Duration, Instant};

#[derive(Debug)]
pub struct Play {
    session: Session,
    /// The best of the other runs under these rules.
    best: Option<Entry>,
    effects: Effects,
    noise: Noise,
    /// Whether only the autopilot has steered, so that nobody will miss the run.
    is_demonstration: bool,
    shows_route: bool,
}

impl Play {
    pub fn new(run: Run, scores: &Scores) -> Self {
        Self::of(Session::new(run), scores)
    }

    pub fn resumed(restored: Restored, scores: &Scores) -> Self {
        let mut session = Session::resumed(restored.run, restored.time);
        restored.ghost.into_iter().for_each(|ghost| session.race(ghost));
        Self::of(session, scores)
    }

    fn of(session: Session, scores: &Scores) -> Self {
        let mut play = Self {
            session,
            best: None,
            effects: Effects::default(),
            noise: Noise::default(),
            is_demonstration: false,
            shows_route: false,
        };

        play.measure_against(scores);
        play
    }

    pub fn update(&mut self, input: Input, settings: &Settings) -> Vec<Action> {
        let status = self.session.status();

        let command = match input {
            _ if status.is_locked() => return Vec::new(),
            Input::Steer(slot) => return self.steer(slot, settings.steering),
            Input::Command(command) => command,
            Input::Row(..) => return Vec::new(),
        };

        let goal = self.plan().rules().goal;
        let is_marked = self.session.run().driver() == Driver::Autopilot;
        let recording = || Recording::Held(Box::new(self.session.run().replay()));

        match (command, status) {
            (Command::Pause | Command::Back | Command::Quit, _) if status.is_running() => {
                self.pause()
            }
            (Command::Confirm, _) if status.is_running() && goal == Goal::ClearFood => self.pause(),
            (Command::Confirm, Status::End { .. }) => vec![Action::Again],
            (Command::Confirm, _) | (Command::Pause, Status::Paused) => {
                self.change(Session::proceed)
            }
            (Command::Restart, Status::Paused) => {
                let mut actions = self.change(Session::end);
                actions.push(Action::Again);
                actions
            }
            (Command::Remove, Status::Paused) if self.can_be_ended() => self.change(Session::end),
            (Command::Back, _) => vec![Action::Open(Page::Menu)],
            (Command::Quit, _) => vec![Action::Quit],
            (Command::View, Status::End { .. }) => vec![Action::Watch(recording())],
            (Command::Ghost, Status::End { .. }) if goal != Goal::Outlive => {
                vec![Action::Race(recording())]
            }
            // Only in a run that is marked already, so that no stray key can cost a record.
            (_, Status::Countdown { .. } | Status::InProgress | Status::Paused) if is_marked => {
                self.command_pilot(command);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Action> {
        let (status, score) = (self.session.status(), self.score());
        let events = self.session.advance(now);
        let to_beat = self.best.as_ref().map_or(0, |best| best.score);

        self.effects.advance(now, &events, self.session.game());
        let mut actions = self.noise.of(&events, self.session.game(), self.session.rate());

        // A record is saved as it rises, so that not even a killed process loses it.
        if self.session.is_ranked() && self.score() > score.max(to_beat) {
            actions.extend(self.record());

            if score <= to_beat && self.best.is_some() {
                actions.push(Action::Sound(Sound::Record));
            }
        }

        if status == Status::InProgress && self.session.game().outcome().is_some() {
            actions.extend(self.fanfare());
        }

        actions.extend(self.follow_up(status));
        actions
    }

    /// The time until the next frame, while anything moves.
    pub fn wait(&self, frame: Duration, settings: &Settings) -> Option<Duration> {
        let is_smooth =
            Motion::of(settings) == Motion::Smooth || self.session.rate() > Rate::NORMAL;
        self.session.wait(frame, is_smooth).or(self.effects.is_moving().then_some(frame))
    }

    pub fn pause(&mut self) -> Vec<Action> {
        self.change(Session::pause)
    }

    /// The window has lost the focus. The autopilot needs no keys, and plays on.
    pub fn look_away(&mut self) -> Vec<Action> {
        if self.session.is_piloted() { Vec::new() } else { self.pause() }
    }

    /// Makes way for another game.
    pub fn leave(mut self) -> Vec<Action> {
        if self.is_demonstration {
            vec![Action::Spend(self.session.run().id())]
        } else {
            self.pause()
        }
    }

    pub fn demonstrate(&mut self) -> Vec<Action> {
        self.is_demonstration = true;
        self.session.engage_pilot();
        self.change(Session::proceed)
    }

    /// Starts a fresh run, on `plan` or on the same one, against the same ghost.
    pub fn again(&mut self, plan: Option<Plan>, scores: &Scores) -> Vec<Action> {
        let plan = plan.unwrap_or_else(|| self.plan().clone());
        let old = std::mem::replace(self, Self::new(Run::fresh(plan), scores));

        if let Some(ghost) =
            old.session.ghost().and_then(|it| Playback::new(it.replay().clone()).ok())
        {
            self.session.race(ghost);
        }

        if old.session.is_piloted() {
            self.shows_route = old.shows_route;
            self.session.set_rate(old.session.rate());
            return self.demonstrate();
        }
        self.change(Session::proceed)
    }

    /// Races `reel`, if it is a run of this very game.
    pub fn race(&mut self, reel: &Reel) {
        let run = self.session.run();

        if reel.replay().seed == run.seed() && reel.plan().rules() == run.plan().rules() {
            self.session.race(reel.seek(0));
        }
    }

    pub fn measure_against(&mut self, scores: &Scores) {
        let id = self.session.run().id();
        let entries =
            scores.table(self.plan().setup()).into_iter().flat_map(|table| &table.entries);
        let best = entries.into_iter().find(|entry| entry.id != id);

        // A run that has been overtaken loses its progress in the table, but is still the one to compare with.
        if best.map(|it| it.id) != self.best.as_ref().map(|it| it.id) {
            self.best = best.cloned();
        }
    }

    pub fn plan(&self) -> &Plan {
        self.session.run().plan()
    }

    pub fn players(&self) -> u8 {
        self.plan().setup().players
    }

    pub fn is_idle(&self) -> bool {
        self.session.status() == Status::Idle
    }

    pub fn is_running(&self) -> bool {
        self.session.status().is_running()
    }

    pub fn is_locked(&self) -> bool {
        self.session.status().is_locked()
    }

    pub fn is_unfinished(&self) -> bool {
        !self.is_idle() && self.session.game().outcome().is_none()
    }

    fn score(&self) -> u32 {
        self.session.world().solo().score()
    }

    fn is_record(&self) -> bool {
        self.session.is_ranked() && Entry::of(self.session.run()).beats(self.best.as_ref())
    }

    /// Where nothing kills, the player must be able to stop.
    fn can_be_ended(&self) -> bool {
        self.plan().rules().hazard_hit == crate::game::Hit::Blocks
    }

    fn steer(&mut self, slot: Slot, steering: Steering) -> Vec<Action> {
        let mut actions = if self.is_idle() { self.change(Session::proceed) } else { Vec::new() };
        let seat = if self.players() == 1 { Seat::FIRST } else { slot.seat };

        let steer = match (steering, slot.direction) {
            (Steering::FourKey, direction) => Steer::Toward(direction),
            (Steering::TwoKey, Direction::Left) => Steer::TurnLeft,
            (Steering::TwoKey, Direction::Right) => Steer::TurnRight,
            (Steering::TwoKey, Direction::Up | Direction::Down) => return actions,
        };

        if self.session.steer(seat, steer) {
            self.is_demonstration = false;
            actions.push(Action::Sound(Sound::Turn));
        }
        actions
    }

    fn command_pilot(&mut self, command: Command) {
        let session = &mut self.session;

        match command {
            Command::Pilot if session.is_piloted() => session.disengage_pilot(),
            Command::Pilot => session.engage_pilot(),
            Command::View => self.shows_route = !self.shows_route,
            Command::Faster if session.is_piloted() => session.set_rate(session.rate().faster()),
            Command::Slower if session.is_piloted() => {
                session.set_rate(session.rate().slower().max(Rate::NORMAL))
            }
            _ => {}
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Session)) -> Vec<Action> {
        let before = self.session.status();
        change(&mut self.session);
        self.follow_up(before)
    }

    /// What must be stored, now that the status is no longer `before`.
    fn follow_up(&self, before: Status) -> Vec<Action> {
        let (run, status) = (self.session.run(), self.session.status());
        let mut actions = Vec::new();

        match (before, status) {
            (Status::End { .. }, _) => {}
            (_, Status::End { .. }) => {
                actions.extend(self.record());
                actions.extend([Action::Keep(Box::new(run.replay())), Action::Spend(run.id())]);
            }
            _ if before.is_running() == status.is_running() => {}
            (Status::Idle, _) if self.session.is_ranked() => {
                actions.extend([
                    Action::Begin,
                    Action::Record(Box::new(Change::Attempt(run.plan().setup().clone()))),
                ]);
            }
            _ if status.is_running() => actions.extend([Action::Begin, Action::Spend(run.id())]),
            _ => {
                let ghost = self.session.ghost().map(|ghost| ghost.replay().clone());
                actions.extend(self.record());
                actions.push(Action::Save(Box::new(Save {
                    run: run.replay(),
                    ms: self.session.time(),
                    ghost,
                })));
            }
        }

        actions
    }

    fn record(&self) -> Option<Action> {
        let run = self.session.run();
        let change = || Change::Score(run.plan().setup().clone(), Entry::of(run));
        (self.session.is_ranked() && self.score() > 0).then(|| Action::Record(Box::new(change())))
    }

    fn is_won(&self) -> bool {
        match self.session.game().outcome() {
            Some(Outcome::Won) => true,
            Some(Outcome::Decided { winner }) => winner.number() <= self.players(),
            Some(Outcome::Lost(_) | Outcome::Ended) | None => false,
        }
    }

    fn fanfare(&mut self) -> Option<Action> {
        let sound =
            if self.is_won() { Sound::Win } else { self.is_record().then_some(Sound::Record)? };
        self.effects.celebrate();
        Some(Action::Sound(sound))
    }
}
