//! A run that can be tried again and again from one position, and of which nothing is kept.

use super::Message;
use super::advice::{self, Controls};
use super::rewind::Rewind;
use crate::app::art::Shape;
use crate::app::board::{Motion, SceneBuilder};
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::screen::parts::dashboard::Card;
use crate::app::screen::route::{Retry, Tester};
use crate::app::theme::Ink;
use crate::coach::{Lesson, Review};
use crate::game::Cell;
use crate::profile::Settings;
use crate::replay::Run;
use crate::session::{Moment, Purpose, Rate, Session};
use web_time::Instant;

#[derive(Debug)]
pub struct Practice {
    /// Each try begins here.
    start: Run,
    subject: Subject,
    /// The rewinding that is shown before the first try.
    rewind: Option<Rewind>,
}

#[derive(Debug)]
enum Subject {
    /// Practice begins at any step of a replay.
    Position,
    /// A lost run, and the cell on which its mistake was made.
    Lesson(Box<Lesson>, Cell),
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

        let Lesson { replay, review, way_out, .. } = &*lesson;
        let start = Run::until(&replay.seek(way_out.start));
        let rewind = rewinds.then(|| Rewind::new(replay.clone(), way_out.start));
        let fatal = replay.seek(review.lost_at - 1).game().world().solo().head();
        Self { start, subject: Subject::Lesson(lesson, fatal), rewind }
    }

    pub fn of_maze(start: Run, tester: Tester) -> Self {
        Self { start, subject: Subject::Trial(tester), rewind: None }
    }

    /// A new try, which waits to be started.
    pub fn session(&self, rate: Rate) -> Session {
        let mut session = Session::new(self.start.clone(), Purpose::Practice);
        session.set_rate(rate);

        if let Subject::Trial(Tester::Autopilot) = self.subject {
            session.engage_pilot();
        }
        session
    }

    /// Returns true while the board is still rewinding.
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

    pub fn is_trial(&self) -> bool {
        matches!(self.subject, Subject::Trial(_))
    }

    pub fn has_way_out(&self) -> bool {
        matches!(self.subject, Subject::Lesson(..))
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
        } else if session.game().steps() == self.start.game().steps() {
            // The snake waits on its cell, and not halfway through its glide there.
            scene.moment = Moment::still(session.game());
        }

        if let Subject::Lesson(lesson, fatal) = &self.subject {
            let Lesson { review, way_out, .. } = &**lesson;

            if session.game().steps() < review.lost_at {
                scene.over.push(Shape::Ring.on(*fatal));
            }
            // Far past the trap, the marks would only be in the way.
            if shows_way && !self.is_rewinding() && !has_escaped(session, review) {
                scene.under = review.pocket.iter().map(|&cell| Shape::Pocket.on(cell)).collect();
                let arrows = way_out.moves.iter().map(|&(cell, way)| Shape::Arrow(way).on(cell));
                scene.over.extend(arrows);
            }
        }
    }

    pub fn card<'a>(
        &self,
        session: &Session,
        mut keys: Keymap<Message>,
        controls: Controls,
    ) -> Card<'a, Message> {
        let (advice, ink) = self.advice(session, controls);
        if session.status().is_running() {
            return Card::new(keys).line(advice, ink);
        }

        keys.take(Role::Back);
        let headline = if self.is_trial() { t!("trial") } else { t!("practice") };
        Card::new(keys).headed(headline, Ink::Plain).line(advice, ink)
    }

    /// What the coach has to say just now.
    fn advice(&self, session: &Session, controls: Controls) -> (String, Ink) {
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
                    let verdict = advice::verdict(lesson, controls);
                    return (t!("practice-at-ring", verdict = verdict), Ink::Plain);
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
