//! A run that can be tried again and again from one position, and of which nothing is kept.

use super::advice::{self, Hands};
use super::keys::{self, Message};
use super::marks;
use super::rewind::Rewind;
use crate::app::art::Shape;
use crate::app::board::{Motion, SceneBuilder};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::screen::dashboard::Card;
use crate::app::screen::route::{Retry, Tester};
use crate::app::theme::Ink;
use crate::coach::{Kind, Lesson, Review};
use crate::game::Cell;
use crate::profile::Settings;
use crate::replay::Run;
use crate::session::{Moment, Rate, Session, Status};
use web_time::Instant;

/// After a slip, practice begins this many moves before it, so that there is time to act.
const RUN_UP: usize = 5;

#[derive(Debug)]
pub struct Practice {
    /// Each try begins here.
    start: Run,
    subject: Subject,
    /// Until the board is wound back.
    rewind: Option<Rewind>,
}

#[derive(Debug)]
enum Subject {
    /// Any step of a replay.
    Position,
    /// The move that lost a run, and the cells from there back to the start.
    Lesson(Lesson, Vec<Cell>),
    /// A maze from the editor.
    Trial(Tester),
}

impl Practice {
    pub fn of_replay(retry: Retry, settings: &Settings) -> Self {
        let rewinds = matches!(retry, Retry::Rewind(_)) && Motion::of(settings) == Motion::Smooth;
        let lesson = match retry {
            Retry::From(replay, step) => {
                return Self {
                    start: Run::until(&replay.seek(step)),
                    subject: Subject::Position,
                    rewind: None,
                };
            }
            Retry::Lesson(lesson) | Retry::Rewind(lesson) => lesson,
        };

        // The positions in which the snake is about to move, from the fatal one back.
        let Lesson { replay, review } = &lesson;
        let moves = (0..review.lost_at)
            .rev()
            .map(|step| replay.seek(step))
            .filter(|it| it.game().snakes_are_due());
        let moves: Vec<_> =
            moves.take(if review.kind == Kind::Slip { 1 + RUN_UP } else { 1 }).collect();

        let start = Run::until(&moves.last().cloned().unwrap_or_else(|| replay.seek(0)));
        let rewind = rewinds.then(|| Rewind::new(replay.clone(), start.game().steps()));
        let way_there = moves.iter().map(|it| it.game().world().solo().head()).collect();
        Self { start, subject: Subject::Lesson(lesson, way_there), rewind }
    }

    pub fn of_maze(start: Run, tester: Tester) -> Self {
        Self { start, subject: Subject::Trial(tester), rewind: None }
    }

    /// A new try, which waits to be started.
    pub fn session(&self, rate: Rate) -> Session {
        let mut session = Session::practice(self.start.clone());
        session.set_rate(rate);

        if let Subject::Trial(Tester::Autopilot) = self.subject {
            session.engage_pilot();
        }
        session
    }

    /// Says whether the time went on that.
    pub fn wind_back(&mut self, now: Instant) -> bool {
        let was_rewinding = self.is_rewinding();
        self.rewind.take_if(|rewind| rewind.advance(now));
        was_rewinding
    }

    pub fn stop_rewinding(&mut self) {
        self.rewind = None;
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewind.is_some()
    }

    pub fn is_at_start(&self, session: &Session) -> bool {
        session.game().steps() == self.start.game().steps()
    }

    pub fn is_new_trial(&self, session: &Session) -> bool {
        matches!(self.subject, Subject::Trial(_)) && self.is_at_start(session)
    }

    pub fn keys(&self, session: &Session, shows_way: bool) -> Keymap<Message> {
        let keys = self.offers(session, shows_way).and(self.giving_up(session));
        let keys = keys.hidden(Key::Letter('r'), Message::Restart);

        match self.subject {
            // The key that began a trial leads back too.
            Subject::Trial(_) => keys
                .key(Role::Back, t!("back"), Message::Back)
                .hidden(Key::Letter('g'), Message::Back),
            _ if session.status().is_running() => keys.key(Role::Back, t!("pause"), Message::Pause),
            _ => keys.key(Role::Back, t!("back"), Message::Back),
        }
    }

    fn offers(&self, session: &Session, shows_way: bool) -> Keymap<Message> {
        let confirm = |label, message| Keymap::new().key(Role::Confirm, label, message);
        let keys = match session.status() {
            Status::Paused if self.is_at_start(session) => {
                confirm(t!("practice-try"), Message::Proceed)
            }
            Status::Paused => confirm(t!("resume"), Message::Proceed),
            Status::End { .. } => confirm(t!("again"), Message::Restart),
            _ => Keymap::new(),
        };

        let keys = if session.is_piloted() {
            keys.and(keys::rate(session))
        } else if session.rate() == Rate::NORMAL {
            keys.key(Role::Less, t!("practice-slow"), Message::SetRate(Rate::HALF))
        } else {
            keys.key(Role::More, t!("practice-fast"), Message::SetRate(Rate::NORMAL))
        };

        let Subject::Lesson(..) = self.subject else { return keys };
        keys.key(
            Key::Letter('v'),
            if shows_way { t!("practice-hide") } else { t!("practice-way-out") },
            Message::ToggleRoute,
        )
    }

    fn giving_up(&self, session: &Session) -> Keymap<Message> {
        let is_paused = session.status() == Status::Paused && !self.is_at_start(session);
        if is_paused {
            Keymap::new().key(Key::Letter('r'), t!("restart"), Message::Restart)
        } else {
            Keymap::new()
        }
    }

    pub fn title(&self, session: &Session) -> Vec<String> {
        let (score, step) = (session.score(), self.start.game().steps() + 1);
        vec![t!("practice").into(), t!("score", score = score), t!("practice-from", step = step)]
    }

    pub fn mark<'a>(&'a self, scene: &mut SceneBuilder<'a>, session: &'a Session, shows_way: bool) {
        if !session.is_piloted() {
            scene.watermark = t!("practice");
        }
        if let Some(rewind) = &self.rewind {
            (scene.moment, scene.watermark) = (rewind.moment(), t!("practice-rewinding"));
        } else if self.is_at_start(session) {
            // It waits on its cell, and not on its way there.
            scene.moment = Moment::still(session.game());
        }

        if let Subject::Lesson(Lesson { review, .. }, way_there) = &self.subject
            && let [fatal, earlier @ ..] = &way_there[..]
        {
            if session.game().steps() < review.lost_at {
                scene.over.push(Shape::Ring.on(*fatal));
            }
            // Far past the trap, the marks would only be in the way.
            if shows_way && !self.is_rewinding() && !has_escaped(session, review) {
                (scene.under, scene.route) = (marks::pocket(review), earlier.to_vec());
                scene.over.extend(marks::escape(review, *fatal));
            }
        }
    }

    pub fn card<'a>(&self, session: &Session, shows_way: bool, hands: Hands) -> Card<'a, Message> {
        let (advice, ink) = self.advice(session, hands);
        let mut card = Card::new(self.offers(session, shows_way)).line(advice, ink);

        if session.status().is_running() {
            card.keys = card.keys.with(self.keys(session, shows_way).take(Role::Back));
            return card;
        }

        card.apart = self.giving_up(session);
        if card.apart.has_hints() {
            return Card { lines: Vec::new(), ..card }.headed(t!("paused"), Ink::Plain);
        }
        card.headed(
            if let Subject::Trial(_) = self.subject { t!("trial") } else { t!("practice") },
            Ink::Plain,
        )
    }

    /// What the coach has to say just now.
    fn advice(&self, session: &Session, hands: Hands) -> (String, Ink) {
        let (words, ink) = if session.is_pilot_stuck() {
            (t!("ending-autopilot-stuck"), Ink::Plain)
        } else if session.is_won() {
            (t!("practice-won"), Ink::Accent)
        } else if let Subject::Lesson(lesson, _) = &self.subject {
            match (has_escaped(session, &lesson.review), session.game().is_running()) {
                (true, true) => (t!("practice-escaped"), Ink::Accent),
                (true, false) => (t!("practice-later-crash"), Ink::Plain),
                (false, false) => (t!("practice-failed"), Ink::Plain),
                (false, true) if session.game().steps() < lesson.review.lost_at => {
                    return (
                        t!("practice-at-ring", verdict = advice::verdict(lesson, hands)),
                        Ink::Plain,
                    );
                }
                (false, true) => (t!("practice-stay-alive"), Ink::Muted),
            }
        } else {
            (t!("practice-no-score"), Ink::Muted)
        };
        (words.into(), ink)
    }
}

/// Whether the snake has outlived the real crash by as long as an escape must.
fn has_escaped(session: &Session, review: &Review) -> bool {
    session.game().steps() - u64::from(!session.game().is_running()) >= review.escaped_at
}
