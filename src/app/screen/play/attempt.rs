//! A run that counts: it is measured against the best, and reviewed if it is lost.

use super::card;
use super::keys::{self, Message};
use super::milestone::Milestone;
use super::standing::Standing;
use crate::app::art::Symbol;
use crate::app::board::Card;
use crate::app::input::Keymap;
use crate::app::screen::dashboard::Dashboard;
use crate::app::screen::figures::{self, Figure};
use crate::app::screen::route::Recording;
use crate::app::screen::{Context, loading};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, hint};
use crate::app::words;
use crate::coach::{self, Lesson};
use crate::game::{Millis, Outcome, Phase};
use crate::profile::{Entry, Profile, Scores, Settings};
use crate::replay::{Driver, VerifiedReplay};
use crate::session::{Origin, Session};
use crate::setup::{Choice, Plan, Seeding};
use iced::widget::{container, row};
use iced::{Center, Fill, Task};

/// How long a split stays in the bar.
const SPLIT_SHOWN: Millis = Millis(3_000);

#[derive(Debug)]
pub struct Attempt {
    /// The best of the other runs under these rules.
    best: Option<Entry>,
    /// It comes a moment after a loss.
    pub lesson: Option<Lesson>,
}

impl Attempt {
    pub fn new(session: &Session, scores: &Scores) -> Self {
        Self { best: best_other(session, scores).cloned(), lesson: None }
    }

    /// Another window may have set a record.
    pub fn follow_scores(&mut self, session: &Session, scores: &Scores) {
        let best = best_other(session, scores);
        let is_overtaken_stage = best.is_none() && session.plan().setup().stage().is_some();

        // A run that has been overtaken loses its splits, or on a stage its place, so the old copy stays.
        if best.map(|it| it.id) != self.best.as_ref().map(|it| it.id) && !is_overtaken_stage {
            self.best = best.cloned();
        }
    }

    pub fn standing<'a>(&'a self, session: &'a Session) -> Standing<'a> {
        Standing { session, best: self.best.as_ref() }
    }

    pub fn keys(&self, session: &Session) -> Keymap<Message> {
        keys::run(session).and(keys::pilot(session)).with(self.lesson.as_ref().map(keys::rewind))
    }

    pub fn view<'a>(
        &self,
        ui: Ui,
        session: &'a Session,
        profile: &Profile,
    ) -> (Dashboard<'a, Message>, Option<Card<'a, Message>>) {
        let standing = self.standing(session);
        let dashboard = Dashboard {
            game: session.game(),
            setup: session.plan().setup(),
            figures: figures(standing, profile),
            note: note(standing, &profile.settings),
            back: None,
            header: Milestone::of(session).map(|it| it.view(ui)),
            footer: pilot_strip(ui, session),
        };
        (dashboard, card::view(ui, standing, self.lesson.as_ref(), profile))
    }

    pub fn title(&self, session: &Session, profile: &Profile) -> Vec<String> {
        let standing = self.standing(session);
        let is_draw = session.game().phase() == Phase::BetweenRounds { winner: None };
        let mut parts = vec![words::kind(standing.kind())];

        if session.plan().rules().is_match() {
            parts.push(format!("Round {}", session.game().round()));
        }
        parts.extend(is_draw.then(|| "Draw".into()));
        parts.extend(figures(standing, profile).into_iter().map(|figure| figure.title));
        parts.extend(Milestone::of(session).map(|it| it.title));
        parts.extend(session.is_pilot_stuck().then(|| "Stuck".into()));
        parts.extend(session.is_piloted().then(|| "Autopilot".into()));
        parts
    }
}

/// A daily or a stage is raced against its best run, unless the player picked another.
pub fn load_ghost(session: &Session, context: Context<'_>) -> Task<Message> {
    let wants_ghost =
        matches!(session.plan().setup().seeding, Seeding::Daily(_) | Seeding::Stage(_))
            && !matches!(session.origin(), Origin::Race | Origin::Demonstration)
            && session.game().steps() == 0;

    match best_other(session, &context.profile.scores) {
        Some(best) if wants_ghost => {
            let ghost = loading::verify(Recording::Of(best.clone()), context.store.clone(), |_| {});
            Task::perform(ghost, Result::ok).and_then(Task::done).map(Message::GhostLoaded)
        }
        _ => Task::none(),
    }
}

/// Has the coach look at a run, if it was lost.
pub fn review(session: &Session) -> Task<Message> {
    let Some(Outcome::Lost(_)) = session.game().outcome() else { return Task::none() };
    let replay = session.run().replay();

    let lesson = async {
        let replay = VerifiedReplay::verify(replay, |_| {}).await.ok()?;
        Some(Lesson { review: coach::review(&replay).await.ok()?, replay })
    };
    Task::future(lesson).and_then(Task::done).map(Message::Reviewed)
}

/// A plain mode follows the speed in the settings, and the game of the day follows the date.
pub fn changed_plan(session: &Session, context: Context<'_>) -> Option<Plan> {
    let setup = session.plan().setup();

    let choice = match (session.origin(), setup.seeding) {
        (Origin::Menu(choice @ (Choice::Mode(_) | Choice::Daily)), _) => choice,
        (Origin::Menu(_) | Origin::Race, _) => return None,
        (_, Seeding::Daily(date)) if Entry::of(session.run()).day() == date => Choice::Daily,
        _ => return None,
    };

    let next = context.profile.setup(choice, context.today);
    if next.normalized() == setup.normalized() { None } else { next.validate().ok() }
}

fn best_other<'a>(session: &Session, scores: &'a Scores) -> Option<&'a Entry> {
    scores.best_besides(session.plan().setup(), session.run().id())
}

fn figures(standing: Standing<'_>, profile: &Profile) -> Vec<Figure> {
    let (session, setup) = (standing.session, standing.session.plan().setup());

    if session.plan().rules().is_match() {
        return figures::of_match(session.game(), setup, |seat| match words::rival(setup, seat) {
            Some(name) => name.into(),
            None => format!("{} \u{b7} {}", seat.number(), words::keys(profile, seat)),
        });
    }

    let is_new_best = standing.is_celebrated() && standing.best.is_some();
    let best = Figure {
        ink: if is_new_best { Ink::Gold } else { Ink::Plain },
        ..Figure::new(Symbol::Trophy, "Best", standing.best_text())
    };
    let mut figures = figures::of(session.game(), session.time(), Some(best));
    figures.extend(standing.ghost_figure(&profile.settings));
    figures
}

/// A split that has just been taken, or else the name of the game.
fn note(standing: Standing<'_>, settings: &Settings) -> (String, Ink) {
    let session = standing.session;

    if let Some(split) = standing.splits().last()
        && session.status().is_running()
        && !session.plan().rules().is_match()
        && session.time() < split.time + SPLIT_SHOWN
    {
        return split.short_text();
    }

    let mut parts = vec![words::kind(standing.kind())];
    parts.extend(session.ghost().map(|_| "ghost".into()));
    parts.extend(settings.muted.then(|| "muted".into()));
    (parts.join(" \u{b7} "), Ink::Muted)
}

fn pilot_strip<'a>(ui: Ui, session: &Session) -> Option<Element<'a, Message>> {
    if session.run().driver() == Driver::Human {
        return None;
    }

    let mut keys = keys::pilot(session);
    let rate = hint::stepper(ui, &mut keys, words::rate(session.rate()));
    let last = rate.unwrap_or_else(|| ui.muted("This run sets no record.").into());
    let strip = row![hint::all(ui, keys), last].spacing(ui.px(4.0)).align_y(Center);

    Some(container(strip).center_x(Fill).center_y(ui.px(31.0)).into())
}
