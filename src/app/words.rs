//! What the window calls things. The lower layers give typed values, and the names that they
//! have in files and on the command line never change with these.

pub mod daily;
pub mod faults;
pub mod journey;

use crate::game::{Cause, Direction, Goal, Outcome, Seat};
use crate::profile::{Entry, Pattern, Profile, Slot, Steering};
use crate::replay::{Ending, Replay};
use crate::session::{Rate, Session};
use crate::setup::{Detail, Kind, Medal, Mode, Seeding, Setup, Skill, Speed, Twist};

/// Its name, and what it is.
pub fn mode(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Classic => ("Classic", "Eat apples, grow, and fill the board."),
        Mode::Arcade => ("Arcade", "Faster with each apple, and worth more."),
        Mode::Chase => ("Chase", "Eat nine numbers before the monster gets you."),
    }
}

/// Its name, and what it does.
pub fn twist(twist: Twist) -> (&'static str, &'static str) {
    match twist {
        Twist::Wrap => ("Wrap", "Leave by one edge, come in at the other."),
        Twist::Walls => ("Walls", "Every second apple raises a wall."),
        Twist::Portals => ("Portals", "Go in at one ring, come out of the other."),
        Twist::Bonus => ("Bonus", "Every fifth apple brings a critter worth 5."),
        Twist::Poison => ("Poison", "A deadly toadstool moves with each apple."),
        Twist::Peaceful => ("Peaceful", "Nothing kills, and you may cross yourself."),
        Twist::Speedup => ("Speedup", "Faster with each apple, and worth more."),
        Twist::Monster => ("Monster", "A monster hunts your head."),
    }
}

pub fn kind(kind: Kind) -> String {
    match kind {
        Kind::Mode(it) => mode(it).0.into(),
        Kind::Stage(number) => format!("Stage {number}"),
        Kind::Daily => "Daily".into(),
        Kind::Party => "Party".into(),
        Kind::Custom => "Custom".into(),
    }
}

/// How it differs from the plain mode: `20x20, fast, wrap`.
pub fn details(setup: &Setup) -> String {
    let detail = |detail| match detail {
        Detail::Maze(maze) => maze.name().into(),
        Detail::Size(size) => size.to_string(),
        Detail::Speed(it) => speed(it).to_lowercase(),
        Detail::Apples(apples) => format!("{apples} apples"),
        Detail::Twist(it) => twist(it).0.to_lowercase(),
        Detail::Target(foods) => format!("target {foods}"),
        Detail::Race(foods) => format!("race to {foods}"),
        Detail::Players(players) => format!("{players} players"),
        Detail::Rivals(1, it) => format!("1 {} rival", skill(it).to_lowercase()),
        Detail::Rivals(rivals, it) => format!("{rivals} {} rivals", skill(it).to_lowercase()),
        Detail::Seed(seed) => format!("seed {seed}"),
    };
    setup.details().into_iter().map(detail).collect::<Vec<_>>().join(", ")
}

/// The same without a seed, and fit to begin a line.
pub fn rules(setup: &Setup) -> String {
    let mut rules = details(&Setup { seeding: Seeding::Random, ..setup.clone() });
    if let Some(first) = rules.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    rules
}

/// The name of its score table.
pub fn table(setup: &Setup) -> String {
    let name = match setup.seeding {
        Seeding::Daily(date) => format!("Daily {date}"),
        _ if setup.is_custom() => kind(Kind::Custom),
        _ => kind(setup.kind()),
    };
    let rest = setup.stage().map_or_else(|| details(setup), |stage| stage.name.clone());
    if rest.is_empty() { name } else { format!("{name}, {rest}") }
}

pub fn speed(speed: Speed) -> String {
    match speed {
        Speed::Slow => "Slow".into(),
        Speed::Normal => "Normal".into(),
        Speed::Fast => "Fast".into(),
        Speed::Exact(step) => format!("{} ms", step.0),
    }
}

pub fn rate(rate: Rate) -> String {
    if rate == Rate::MAX { "max".into() } else { format!("{}\u{d7}", rate.factor()) }
}

pub fn skill(skill: Skill) -> &'static str {
    ["Easy", "Normal", "Hard"][skill as usize]
}

pub fn medal(medal: Medal) -> &'static str {
    ["Bronze", "Silver", "Gold"][medal as usize]
}

pub fn pattern(pattern: Pattern) -> &'static str {
    ["Stripe", "Spots", "Bands", "Diamonds", "Plain"][pattern as usize]
}

pub fn steering(steering: Steering) -> &'static str {
    ["Four-key", "Two-key"][steering as usize]
}

pub fn direction(direction: Direction) -> &'static str {
    ["Up", "Down", "Left", "Right"][direction as usize]
}

pub fn slot(slot: Slot) -> String {
    format!("player {} {}", slot.seat.number(), direction(slot.direction).to_lowercase())
}

pub fn player(setup: &Setup, seat: Seat) -> String {
    rival(setup, seat).map_or_else(|| format!("Player {}", seat.number()), String::from)
}

/// The name of the computer's snake in `seat`, if no person sits there.
pub fn rival(setup: &Setup, seat: Seat) -> Option<&'static str> {
    let names = match setup.skill {
        Skill::Easy => ["Noodle", "Pickle", "Button"],
        Skill::Normal => ["Slinky", "Pretzel", "Zigzag"],
        Skill::Hard => ["Viper", "Mamba", "Cobra"],
    };
    names.get(seat.index().checked_sub(setup.players.into())?).copied()
}

/// A seat's four keys, in a few letters.
pub fn keys(profile: &Profile, seat: Seat) -> String {
    let legends = profile.legends(seat);

    if legends == ["\u{2191}", "\u{2190}", "\u{2193}", "\u{2192}"] {
        "Arrows".into()
    } else if legends.iter().all(|legend| legend.starts_with("Num ")) {
        "Number pad".into()
    } else if legends.iter().all(|legend| legend.chars().count() == 1) {
        legends.concat()
    } else {
        legends.join(" ")
    }
}

/// What else there is to say of a run, each after a comma.
pub fn remarks(entry: &Entry) -> String {
    let won = if entry.won { ", won" } else { "" };
    if entry.contacts == 0 {
        won.into()
    } else {
        format!("{won}, {}", count(entry.contacts, "contact"))
    }
}

/// What someone who is sent this run has to do.
pub fn challenge(replay: &Replay) -> String {
    let is_timed = replay.result.outcome == Ending::Won && replay.setup.target.is_some();
    if is_timed {
        format!("Beat {}", replay.result.ms)
    } else {
        format!("Beat {}", replay.result.score)
    }
}

/// How a run of one snake came to its end.
pub fn ending(session: &Session) -> &'static str {
    let rules = session.plan().rules();

    match session.game().outcome() {
        Some(Outcome::Won) if rules.is_target_met(session.world().solo()) => {
            "The target is reached."
        }
        Some(Outcome::Won) if rules.goal == Goal::ClearFood => "All nine numbers are eaten.",
        Some(Outcome::Won) => "The board is full.",
        Some(Outcome::Lost(_)) if session.is_piloted() => "The autopilot crashed.",
        Some(Outcome::Lost(crash)) => match crash.cause {
            Cause::Edge | Cause::Wall => "You hit the wall.",
            Cause::OwnBody => "You ran into yourself.",
            Cause::OtherBody | Cause::HeadOn => "You ran into another snake.",
            Cause::Toadstool => "You ate the toadstool.",
            Cause::Monster => "The monster caught you.",
        },
        Some(Outcome::Ended) if session.is_pilot_stuck() => "The autopilot can get no further.",
        Some(Outcome::Ended | Outcome::Decided { .. }) | None => "You ended the run.",
    }
}

/// `1 day`, `2 days`.
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
