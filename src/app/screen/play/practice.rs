//! A run that can be tried again and again from one position, and of which nothing is kept.

use super::keys::{self, Message};
use super::rewind::Rewind;
use super::{keep_clear, marks};
use crate::app::art::Shape;
use crate::app::board::{Card, Motion, SceneBuilder, WhenCrowded};
use crate::app::input::{Key, Keymap, Role};
use crate::app::screen::dashboard::{self, Dashboard};
use crate::app::screen::figures;
use crate::app::screen::route::{Retry, Tester};
use crate::app::theme::Ink;
use crate::app::widget::{Ui, hint, lettering};
use crate::app::words;
use crate::coach::Review;
use crate::profile::Settings;
use crate::replay::Run;
use crate::session::{Moment, Rate, Session, Status};
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use web_time::Instant;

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
    /// The move that lost a run.
    Lesson(Review),
    /// A maze from the editor.
    Trial(Tester),
}

impl Practice {
    pub fn of_replay(Retry { replay, step, review, rewinds }: Retry, settings: &Settings) -> Self {
        let start = Run::until(&replay.seek(step));
        let rewinds = rewinds && Motion::of(settings) == Motion::Smooth;
        let subject = review.map_or(Subject::Position, Subject::Lesson);
        Self { start, subject, rewind: rewinds.then(|| Rewind::new(replay, step)) }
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
        let is_running = session.status().is_running();
        let (keys, again) = (Keymap::new(), Key::Letter('r'));

        let keys = match self.subject {
            // The key that began a trial leads back too.
            Subject::Trial(_) => {
                keys.key(Role::Back, "Back", Message::Back).hidden(Key::Letter('g'), Message::Back)
            }
            _ if is_running => keys.key(Role::Back, "Pause", Message::Pause),
            _ => keys.key(Role::Back, "Back", Message::Back),
        };

        let mut keys = match session.status() {
            Status::Paused if self.is_at_start(session) => {
                keys.key(Role::Confirm, "Try", Message::Proceed)
            }
            Status::Paused => keys.key(Role::Confirm, "Resume", Message::Proceed).key(
                again,
                "Again",
                Message::Restart,
            ),
            Status::End { .. } => keys
                .key(Role::Confirm, "Try again", Message::Restart)
                .hidden(again, Message::Restart),
            _ => keys.key(again, "Again", Message::Restart),
        };

        keys = if session.is_piloted() {
            keys.and(keys::rate(session))
        } else if session.rate() == Rate::NORMAL {
            keys.key(Role::Less, "Half speed", Message::SetRate(Rate::HALF))
        } else {
            keys.key(Role::More, "Full speed", Message::SetRate(Rate::NORMAL))
        };
        if let Subject::Lesson(_) = self.subject {
            let label = if shows_way { "Hide it" } else { "Show the way" };
            keys = keys.key(Key::Letter('v'), label, Message::ToggleRoute);
        }
        keys
    }

    pub fn title(&self, session: &Session) -> Vec<String> {
        let (score, step) = (session.score(), self.start.game().steps() + 1);
        vec!["Practice".into(), format!("Score {score}"), format!("From step {step}")]
    }

    pub fn view<'a>(
        &'a self,
        ui: Ui,
        session: &'a Session,
        shows_way: bool,
        scene: &mut SceneBuilder<'a>,
    ) -> (Dashboard<'a, Message>, Option<Card<'a, Message>>) {
        let (head, mut keep_clear) =
            (self.start.game().world().solo().head(), keep_clear::cells(session));

        if !session.is_piloted() {
            scene.watermark = "Practice";
        }
        if self.is_at_start(session) {
            // It waits on the cell where it must turn, and not on its way there.
            scene.moment = Moment::still(session.game());
            scene.over.push(Shape::Ring.on(head));
        }

        if let Some(rewind) = &self.rewind {
            (scene.moment, scene.watermark) = (rewind.moment(), "Rewind");
        } else if let Subject::Lesson(review) = &self.subject
            && shows_way
            // Far past the trap, the marks would only be in the way.
            && !has_escaped(session, review)
        {
            let arrows = marks::escape(review, head);
            keep_clear.extend(review.pocket.iter().chain(&review.escape_cells[..arrows.len()]));
            scene.under = marks::pocket(review);
            scene.over.extend(arrows);
        }

        // Only a countdown or a pause, since the position is what there is to see.
        let card = match session.status() {
            Status::Countdown { left, beat } => {
                Some(ui.panel(dashboard::count(ui, left, beat), Some(Ink::Accent)))
            }
            Status::Paused if !self.is_at_start(session) => {
                Some(ui.panel(lettering(ui, "Paused", 28.0), None))
            }
            _ => None,
        };
        let when_crowded = WhenCrowded::Overlap;
        let card = card.map(|card| Card { content: card.into(), keep_clear, when_crowded });

        let mut keys = self.keys(session, shows_way);
        keys.take(Role::Back);
        let rate = hint::stepper(ui, &mut keys, words::rate(session.rate()));
        let (advice, ink) = self.advice(session);
        let footer = column![
            ui.text(advice, 14.0).class(ink).line_height(1.1).center(),
            row![hint::choices(ui, keys), rate].align_y(Center)
        ];
        let footer = container(footer.spacing(ui.px(3.0)).align_x(Center));

        let Moment { game, time, .. } = scene.moment;
        let dashboard = Dashboard {
            game,
            setup: session.plan().setup(),
            figures: figures::of(game, time, None),
            note: ("Practice: no score".into(), Ink::Gold),
            back: None,
            header: None,
            footer: Some(footer.center_x(Fill).center_y(ui.px(62.0)).into()),
        };
        (dashboard, card)
    }

    /// What the coach has to say just now.
    fn advice(&self, session: &Session) -> (String, Ink) {
        let is_alive = session.game().is_running();

        let (words, ink) = if session.is_pilot_stuck() {
            ("The autopilot can get no further.", Ink::Plain)
        } else if session.is_won() {
            ("The game is won.", Ink::Accent)
        } else if let Subject::Lesson(review) = &self.subject
            && (self.is_at_start(session) || !is_alive || has_escaped(session, review))
        {
            match (has_escaped(session, review), is_alive) {
                (true, true) => ("You escaped. Play on if you like.", Ink::Accent),
                (true, false) => ("That crash came after your escape.", Ink::Plain),
                (false, false) => ("Not that way. Try again as often as you like.", Ink::Plain),
                (false, true) => {
                    return (format!("{}, at the ring.", words::verdict(review)), Ink::Plain);
                }
            }
        } else {
            ("Practice earns no score, medal or streak.", Ink::Muted)
        };
        (words.into(), ink)
    }
}

/// Whether the snake has outlived the real crash by as long as an escape must.
fn has_escaped(session: &Session, review: &Review) -> bool {
    session.game().steps() - u64::from(!session.game().is_running()) >= review.escaped_at
}
