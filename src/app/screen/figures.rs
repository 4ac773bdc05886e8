//! The numbers of a game, for the window and for its title.

use crate::app::art::{Fill, Shape, Symbol};
use crate::app::widget::Picture;
use crate::game::{Extra, Game, Goal, Millis, Pace, ROUNDS_TO_WIN};
use crate::profile::Entry;
use crate::setup::{Mode, Twist};
use iced::Vector;

pub struct Figure {
    pub icon: Picture,
    /// What the title calls it.
    pub name: String,
    /// What the window calls it.
    pub label: String,
    pub value: String,
    pub is_golden: bool,
}

impl Figure {
    pub fn new(icon: impl Into<Picture>, name: impl Into<String>, value: impl ToString) -> Self {
        let name = name.into();
        Self {
            icon: icon.into(),
            label: name.clone(),
            name,
            value: value.to_string(),
            is_golden: false,
        }
    }

    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.value)
    }
}

/// The figures that these rules call for. `best` goes after the score.
pub fn of(game: &Game, time: Millis, best: Option<Figure>) -> Vec<Figure> {
    let world = game.world();
    let rules = world.rules();

    if rules.is_match() {
        let figures = world.snakes().map(|(seat, _)| {
            let wins = format!("{}/{ROUNDS_TO_WIN}", game.wins(seat));
            Figure::new(Picture::Snake(Fill::of(seat)), format!("P{}", seat.number()), wins)
        });
        return figures.collect();
    }

    let mut figures = vec![Figure::new(Shape::Apple, "Score", world.solo().score())];
    figures.extend(best);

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
pub fn best_text(best: &Entry, mode: Mode) -> String {
    if best.won && mode == Mode::Chase { best.ms.to_string() } else { best.score.to_string() }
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
