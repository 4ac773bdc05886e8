//! The numbers of a game, for the window and for its title.

use crate::app::art::{Fill, Shape, Symbol};
use crate::app::language::t;
use crate::app::theme::Ink;
use crate::app::widget::{Device, Picture};
use crate::app::words;
use crate::game::{Extra, Game, Goal, Millis, Outcome, Pace, ROUNDS_TO_WIN, Seat};
use crate::profile::Profile;
use crate::setup::Setup;
use iced::Vector;

pub struct Figure {
    pub icon: Picture,
    /// The whole figure, for the title.
    pub title: String,
    pub label: String,
    pub value: String,
    pub ink: Ink,
    /// Whether this is the count that the game is about, which is drawn largest.
    pub is_main: bool,
    /// A figure that is not shown is still in the title.
    pub is_shown: bool,
}

impl Figure {
    pub fn new(icon: impl Into<Picture>, name: &str, value: impl ToString) -> Self {
        let (icon, value) = (icon.into(), value.to_string());
        let title = t!("figure", name = name, value = &value);
        Self {
            icon,
            title,
            label: name.into(),
            value,
            ink: Ink::Plain,
            is_main: false,
            is_shown: true,
        }
    }
}

/// A figure for each snake of a match, which `name` names: its rounds, or in a race its foods.
pub fn of_match(game: &Game, name: impl Fn(Seat) -> String) -> Vec<Figure> {
    let figures = game.world().snakes().map(|(seat, snake)| {
        let fill = Fill { is_faint: !snake.is_alive(), ..Fill::of(seat) };
        let (short, wins) = (t!("player-short", number = seat.number()), game.wins(seat));
        let mut figure =
            Figure::new(Picture::Snake(fill), &short, format!("{wins}/{ROUNDS_TO_WIN}"));
        figure.label = name(seat);

        if let Some(target) = game.world().rules().target {
            figure.value = format!("{}/{target}", snake.eaten());
            figure.title = t!("figure-racing", figure = &figure.title, eaten = &figure.value);

            if wins > 0 {
                figure.label += &format!(" ({wins})");
            }
        }
        if !snake.is_alive() {
            (figure.label, figure.ink) = (t!("player-out", name = name(seat)), Ink::Muted);
            figure.title = t!("figure-out", figure = &figure.title);
        }
        figure
    });
    figures.collect()
}

/// A rival's name. People are told apart by their numbers and keys.
pub fn seat_name(device: Device, setup: &Setup, seat: Seat, profile: &Profile) -> String {
    let keys = || match device {
        Device::Keyboard => format!("{} \u{b7} {}", seat.number(), words::keys(profile, seat)),
        Device::Touch | Device::Gamepad => words::player(setup, seat),
    };
    let name = words::rival(setup, seat).or((setup.players == 1).then_some(t!("player-you")));
    name.map_or_else(keys, String::from)
}

/// The figures that these rules call for, of a snake that plays alone. `best` goes after the score.
pub fn of(game: &Game, setup: &Setup, time: Millis, best: Option<Figure>) -> Vec<Figure> {
    let (world, rules) = (game.world(), game.world().rules());
    let (eaten, is_chase) = (world.solo().eaten(), rules.goal == Goal::ClearFood);
    let mut main = Figure {
        is_main: true,
        ..Figure::new(Shape::Apple, t!("figure-score"), world.solo().score())
    };

    // One count, which is the one that the goal is in.
    if let Some(target) = rules.target {
        (main.label, main.value) = (t!("figure-eaten").into(), format!("{eaten}/{target}"));
    }

    let mut figures = vec![main];
    figures.extend(best);

    // With a target, only the time matters.
    if rules.target.is_none() {
        if let Pace::Quickening(_) = rules.pace {
            figures.push(Figure::new(Symbol::Bolt, t!("figure-level"), world.level()));
        }
        if rules.has(Extra::Monster) {
            let contacts = Figure::new(
                Shape::Monster { gaze: Vector::ZERO },
                t!("figure-contacts"),
                world.contacts(),
            );
            figures.push(Figure { is_shown: is_chase, ..contacts });
        }
    }
    if rules.target.is_some() || is_chase {
        // The title keeps to whole seconds, or a screen reader could not keep up.
        let mut clock = Figure::new(Symbol::Clock, t!("figure-time"), time.seconds());
        if game.outcome() == Some(Outcome::Won) {
            clock.value = words::time_in(setup, game.time());
        } else if setup.is_against_the_clock() {
            clock.value = words::decimal(format!("{}.{}", time.seconds(), time.0 % 1000 / 100));
        }
        figures.push(clock);
    }
    figures
}
