//! What every live board shows in the same way.

use super::keys::Message;
use crate::app::art::Shape;
use crate::app::board::{Effects, Look, Playfield, Scene, SceneBuilder};
use crate::app::input::Shortcut;
use crate::app::language::t;
use crate::app::screen::dashboard::{self, Card, Dashboard, Layout};
use crate::app::screen::figures::Figure;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, Wrapper, lettering};
use crate::app::words;
use crate::game::Seat;
use crate::profile::Settings;
use crate::session::{Origin, Session, Status};
use iced::Fill;
use iced::widget::{container, stack};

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
        ..SceneBuilder::new(session.moment(), look, effects)
    }
}

/// In play the card has the way out, where a thumb can reach it, and also any countdown and pad.
pub fn assemble<'a>(
    (ui, layout): (Ui, Layout),
    session: &Session,
    settings: &Settings,
    scene: Scene,
    (mut figures, back): (Vec<Figure>, Option<Shortcut<Message>>),
    mut card: Card<'a, Message>,
) -> Element<'a, Message> {
    let is_running = session.status().is_running();
    let is_solving = session.origin() == Origin::Puzzle && !session.is_won();
    let has_pad = (is_running || is_solving) && settings.pad && !session.is_piloted();
    card.stepped = words::rate(session.rate());

    let count = match session.status() {
        Status::Countdown { left, beat } => Some(left.div_duration_f32(beat).ceil()),
        _ => None,
    };
    let count = count.map(|count| lettering(ui, count, 40.0).class(Ink::Accent));

    if has_pad {
        // The pad stays where it is when the count has gone.
        let pad = container(dashboard::pad(ui, Message::Pad)).center_x(Fill);
        (card.extra, card.lines) =
            (Some(stack![pad, count.map(|it| container(it).align_left(Fill))].into()), Vec::new());
    } else if let Some(count) = count {
        (card.extra, card.lines) = (Some(count.into()), Vec::new());
    }

    let (ground, Layout { board, is_turned, .. }) = (scene.ground, layout);
    if let (Some(place), Some(count)) =
        (ground.place, figures.iter_mut().find(|it| it.icon == Shape::Apple.into()))
    {
        count.icon = Shape::FoodOf(place).into();
    }
    let pad = has_pad.then_some(layout.panel);
    let back = if is_running { None } else { back };

    let dashboard = Dashboard { scene, figures, back, panel: card.view(ui, layout) };
    Playfield { ui, ground, board, is_turned, pad, on_gesture: Message::Point }
        .around(dashboard.view(ui, layout))
}
