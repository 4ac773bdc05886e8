//! The numbers of a game, for the window and for its title.

use crate::app::art::{Fill, Shape, Symbol};
use crate::app::theme::Ink;
use crate::app::widget::Picture;
use crate::app::words;
use crate::game::{Extra, Game, Goal, Millis, Pace, Phase, ROUNDS_TO_WIN, Seat};
use crate::profile::Entry;
use crate::setup::{Mode, Setup, Twist};
use iced::Vector;

pub struct Figure {
    pub icon: Picture,
    /// The whole figure, for the title.
    pub title: String,
    pub label: String,
    /// For a crowded bar.
    pub short_label: String,
    pub value: String,
    pub ink: Ink,
}

impl Figure {
    pub fn new(icon: impl Into<Picture>, name: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        let title = format!("{name} {value}");
        Self {
            icon: icon.into(),
            title,
            label: name.into(),
            short_label: name.into(),
            value,
            ink: Ink::Plain,
        }
    }
}

/// A figure for each snake of a match, which `name` names: its rounds, or in a race its foods.
pub fn of_match(game: &Game, setup: &Setup, name: impl Fn(Seat) -> String) -> Vec<Figure> {
    let is_draw = game.phase() == Phase::BetweenRounds { winner: None };

    let figures = game.world().snakes().map(|(seat, snake)| {
        let fill = Fill { is_faint: !snake.is_alive(), ..Fill::of(seat) };
        let (short, wins) = (format!("P{}", seat.number()), game.wins(seat));
        let mut figure =
            Figure::new(Picture::Snake(fill), &short, format!("{wins}/{ROUNDS_TO_WIN}"));
        figure.label = name(seat);
        figure.short_label = words::rival(setup, seat).map_or(short, String::from);

        if let Some(target) = game.world().rules().target {
            figure.value = format!("{}/{target}", snake.eaten());
            figure.title += &format!(", eaten {}", figure.value);

            if wins > 0 {
                figure.label += &format!(", won {wins}");
                figure.short_label += &format!(" ({wins})");
            }
        }
        if !snake.is_alive() {
            (figure.label, figure.short_label) = (format!("{}: out", name(seat)), "Out".into());
            (figure.title, figure.ink) = (figure.title + ", out", Ink::Muted);
        }
        if is_draw {
            (figure.label, figure.short_label) = ("Draw".into(), "Draw".into());
        }
        figure
    });
    figures.collect()
}

/// The figures that these rules call for, of a snake that plays alone. `best` goes after the score.
pub fn of(game: &Game, time: Millis, best: Option<Figure>) -> Vec<Figure> {
    let world = game.world();
    let rules = world.rules();
    let mut figures = vec![Figure::new(Shape::Apple, "Score", world.solo().score())];
    figures.extend(best);

    // With a target, only the time matters.
    if rules.target.is_some() {
        figures.push(Figure::new(Symbol::Clock, "Time", time.seconds()));
        return figures;
    }

    if let Pace::Quickening(_) = rules.pace {
        figures.push(Figure::new(Symbol::Bolt, "Level", world.level()));
    }
    if rules.has(Extra::Monster) {
        figures.push(Figure::new(twist_icon(Twist::Monster), "Contacts", world.contacts()));
    }
    if rules.goal == Goal::ClearFood {
        figures.push(Figure::new(Symbol::Clock, "Time", time.seconds()));
    }

    figures
}

/// A best as players think of it: where every win scores the same, the fastest one.
pub fn best_text(best: &Entry, setup: &Setup) -> String {
    let is_timed = setup.mode == Mode::Chase || setup.target.is_some();
    if best.won && is_timed { best.ms.to_string() } else { best.score.to_string() }
}

pub fn twist_icon(twist: Twist) -> Shape {
    match twist {
        Twist::Wrap => Shape::Symbol(Symbol::Wrap),
        Twist::Walls => Shape::Wall { joins: [false; 4] },
        Twist::Portals => Shape::Portal,
        Twist::Bonus => Shape::Critter { steps_left: 3, steps: 4 },
        Twist::Poison => Shape::Toadstool,
        Twist::Peaceful => Shape::Symbol(Symbol::Heart),
        Twist::Speedup => Shape::Symbol(Symbol::Bolt),
        Twist::Monster => Shape::Monster { gaze: Vector::ZERO },
    }
}
