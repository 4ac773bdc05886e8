//! The board, the figures and the title of a run.

use super::Message;
use super::standing::Standing;
use crate::app::art::Symbol;
use crate::app::board::{Effects, Look, SceneBuilder};
use crate::app::input::Shortcut;
use crate::app::language::t;
use crate::app::screen::parts::dashboard::{Card, Dashboard, Layout};
use crate::app::screen::parts::figures::{self, Figure};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Device, Ui, lettering};
use crate::app::words;
use crate::game::{Phase, Seat};
use crate::profile::{Profile, Settings};
use crate::session::{Moment, Purpose, Session, Status};
use crate::setup::Seeding;

pub fn scene<'a>(
    session: &'a Session,
    look: Look<'a>,
    effects: &'a Effects,
    layout: Layout,
) -> SceneBuilder<'a> {
    let is_waiting = matches!(session.status(), Status::Idle | Status::Countdown { .. });

    SceneBuilder {
        ghost: session.ghost_moment(),
        queued_turns: Seat::ALL.map(|seat| session.queued_turn(seat)),
        has_tags: session.plan().rules().is_match() && is_waiting,
        watermark: if session.is_piloted() { t!("autopilot") } else { "" },
        is_turned: layout.is_turned,
        ..SceneBuilder::new(session.moment(), look.on(session.plan().setup()), effects)
    }
}

/// The figures of a run. In practice they follow the picture, which may be winding back to an earlier
/// `moment`.
pub fn figures(
    device: Device,
    standing: Standing<'_>,
    moment: Moment<'_>,
    profile: &Profile,
) -> Vec<Figure> {
    let (session, setup) = (standing.0, standing.setup());

    if session.plan().rules().is_match() {
        return figures::of_match(session.game(), |seat| {
            figures::seat_name(device, setup, seat, profile)
        });
    }
    if session.purpose() == Purpose::Practice {
        return figures::of(moment.game, setup, moment.time, None);
    }

    // A ghost is the run to beat, and a goal has a count of its own.
    let is_finish = setup.target.is_some() && standing.best().is_some_and(|best| best.won);
    let best = Figure {
        ink: if standing.is_celebrated() && standing.best().is_some() {
            Ink::Gold
        } else {
            Ink::Plain
        },
        is_shown: session.ghost().is_none() && (setup.target.is_none() || is_finish),
        ..Figure::new(Symbol::Trophy, t!("figure-best"), standing.best_text())
    };

    let mut figures = figures::of(session.game(), setup, session.time(), Some(best));
    figures.extend(standing.ghost_figure(Look::of(profile)));
    figures
}

pub fn title(standing: Standing<'_>, profile: &Profile) -> Vec<String> {
    let (session, setup) = (standing.0, standing.setup());
    let (eaten, is_draw) = (
        session.world().solo().eaten(),
        session.game().phase() == Phase::BetweenRounds { winner: None },
    );
    let mut parts = vec![words::kind(standing.kind())];

    if session.plan().rules().is_match() {
        parts.push(t!("title-round", number = session.game().round()));
    }
    parts.extend(is_draw.then(|| t!("title-draw").into()));
    parts.extend(
        figures(Device::Keyboard, standing, session.moment(), profile)
            .into_iter()
            .map(|figure| figure.title),
    );
    parts.extend(setup.target.filter(|_| setup.has_finish()).map(|target| {
        t!("figure", name = t!("figure-eaten"), value = format!("{eaten}/{target}"))
    }));
    if let Seeding::Daily(date) = setup.seeding {
        parts.push(words::dates::numeric(date));
    }
    parts.extend(words::tempo(setup));
    if let Some(course) =
        (session.is_won() && session.is_ranked()).then(|| standing.course()).flatten()
    {
        parts.push(words::medal(course.medal(session.time())).into());
    }
    parts.extend(session.is_pilot_stuck().then(|| t!("title-stuck").into()));
    parts.extend(session.is_piloted().then(|| t!("autopilot").into()));
    parts
}

/// Puts the screen together. In play the card has the Pause button, where a thumb can reach it, and any
/// countdown.
pub fn assemble<'a>(
    (ui, layout): (Ui, Layout),
    session: &Session,
    settings: &Settings,
    scene: SceneBuilder<'a>,
    (figures, glance, back): (Vec<Figure>, Option<Element<'a, Message>>, Option<Shortcut<Message>>),
    mut card: Card<'a, Message>,
) -> Element<'a, Message> {
    let is_running = session.status().is_running();
    card.pad =
        (is_running && settings.pad && !session.is_piloted()).then_some(Message::Pad as fn(_) -> _);
    card.stepped = words::rate(session.rate());

    if let Status::Countdown { left, beat } = session.status() {
        let count = lettering(ui, left.div_duration_f32(beat).ceil(), 40.0).class(Ink::Accent);
        (card.extra, card.lines) = (Some(count.into()), Vec::new());
    }

    let has_pad = card.pad.is_some();
    let (back, panel) = (back.filter(|_| !is_running), card.view(ui, layout));
    Dashboard { scene, figures, glance, back, panel }.steered(ui, layout, has_pad, Message::Point)
}
