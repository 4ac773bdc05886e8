//! What the window calls things. The lower layers give typed values, and the names that they
//! have in files and on the command line never change with these.

pub mod daily;
pub mod dates;
pub mod faults;
pub mod journey;
pub mod puzzles;
#[cfg(test)]
mod tests;

use crate::app::language::{self, t};
use crate::game::{Cause, Direction, Goal, Millis, Outcome, Seat, Size, Tempo};
use crate::profile::{Entry, KeyCode, Measure, Pattern, Profile, Slot, Steering, ThemeName};
use crate::session::{Rate, Session};
use crate::setup::journey::Stage;
use crate::setup::{
    Detail, GameKind, Maze, Medal, Mode, Seeding, Setup, Skill, Speed, Twist, levels,
};

/// The names that are stored, in any language, for a maze that is pasted or drawn with none.
pub const PASTED_MAZE: &str = "Pasted maze";
pub const MY_MAZE: &str = "My maze";

/// A mode's name, and a line on what it is.
pub fn mode(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Classic => (t!("mode-classic"), t!("mode-classic-about")),
        Mode::Arcade => (t!("mode-arcade"), t!("mode-arcade-about")),
        Mode::Chase => (t!("mode-chase"), t!("mode-chase-about")),
    }
}

/// A twist's name, a line on what it does, and its name inside a list.
pub fn twist(twist: Twist) -> (&'static str, &'static str, &'static str) {
    match twist {
        Twist::Wrap => (t!("twist-wrap"), t!("twist-wrap-about"), t!("twist-wrap-detail")),
        Twist::Walls => (t!("twist-walls"), t!("twist-walls-about"), t!("twist-walls-detail")),
        Twist::Portals => {
            (t!("twist-portals"), t!("twist-portals-about"), t!("twist-portals-detail"))
        }
        Twist::Bonus => (t!("twist-bonus"), t!("twist-bonus-about"), t!("twist-bonus-detail")),
        Twist::Poison => (t!("twist-poison"), t!("twist-poison-about"), t!("twist-poison-detail")),
        Twist::Peaceful => {
            (t!("twist-peaceful"), t!("twist-peaceful-about"), t!("twist-peaceful-detail"))
        }
        Twist::Speedup => {
            (t!("twist-speedup"), t!("twist-speedup-about"), t!("twist-speedup-detail"))
        }
        Twist::Monster => {
            (t!("twist-monster"), t!("twist-monster-about"), t!("twist-monster-detail"))
        }
        Twist::Swap => (t!("twist-swap"), t!("twist-swap-about"), t!("twist-swap-detail")),
        Twist::Mirror => (t!("twist-mirror"), t!("twist-mirror-about"), t!("twist-mirror-detail")),
        Twist::Beads => (t!("twist-beads"), t!("twist-beads-about"), t!("twist-beads-detail")),
        Twist::Stone => (t!("twist-stone"), t!("twist-stone-about"), t!("twist-stone-detail")),
        Twist::Pairs => (t!("twist-pairs"), t!("twist-pairs-about"), t!("twist-pairs-detail")),
        Twist::Wings => (t!("twist-wings"), t!("twist-wings-about"), t!("twist-wings-detail")),
        Twist::Crates => (t!("twist-crates"), t!("twist-crates-about"), t!("twist-crates-detail")),
        Twist::Lasso => (t!("twist-lasso"), t!("twist-lasso-about"), t!("twist-lasso-detail")),
    }
}

pub fn kind(kind: GameKind) -> String {
    match kind {
        GameKind::Mode(it) => mode(it).0.into(),
        GameKind::Stage(number) => t!("stage", number = u8::from(number)),
        GameKind::Daily => t!("daily").into(),
        GameKind::Party => t!("party").into(),
        GameKind::Sprint => t!("sprint").into(),
        GameKind::Custom => t!("custom").into(),
    }
}

/// A stage's name, and a line on what it teaches.
pub fn stage(stage: &Stage) -> (&str, &str) {
    let find = |suffix| language::find(&format!("stage-{}{suffix}", stage.number));
    (find("").unwrap_or(&stage.name), find("-idea").unwrap_or(&stage.idea))
}

/// A maze that a player has named keeps that name.
pub fn maze(maze: &Maze) -> &str {
    match maze.name() {
        PASTED_MAZE => t!("pasted-maze"),
        MY_MAZE => t!("editor-my-maze"),
        name => language::find(&format!("maze-{}", name.to_lowercase()))
            .filter(|_| levels::built_in().any(|it| it.name() == name && it == *maze))
            .unwrap_or(name),
    }
}

/// How it differs from the plain mode: `20x20, fast, wrap`.
pub fn details(setup: &Setup) -> String {
    list(setup.details().into_iter().map(|detail| match detail {
        Detail::Maze(it) => setup.stage().map_or_else(|| maze(it), |it| stage(it).0).into(),
        Detail::Size(it) => size(it),
        Detail::Speed(it) => speed_detail(it),
        Detail::Apples(count) => t!("detail-apples", count = count),
        Detail::Twist(it) => twist(it).2.into(),
        Detail::Target(foods) => t!("detail-target", foods = foods),
        Detail::Race(foods) => t!("detail-race", foods = foods),
        Detail::Players(count) => t!("detail-players", count = count),
        Detail::Rivals(count, Skill::Easy) => t!("detail-easy-rivals", count = count),
        Detail::Rivals(count, Skill::Normal) => t!("detail-normal-rivals", count = count),
        Detail::Rivals(count, Skill::Hard) => t!("detail-hard-rivals", count = count),
        // Fluent's numbers are floats, which would round it.
        Detail::Seed(seed) => t!("detail-seed", seed = seed.to_string()),
    }))
}

/// How a game differs from its plain mode, with no seed, and with a capital to begin a line.
pub fn rules(setup: &Setup) -> String {
    language::capitalized(&details(&Setup { seeding: Seeding::Random, ..setup.clone() }))
}

/// The name of its score table.
pub fn table(setup: &Setup) -> String {
    let name = match setup.seeding {
        _ if let Some(date) = setup.daily_date() => {
            return facts([daily::number(date), daily::name(date)]);
        }
        Seeding::Daily(date) => t!("daily-of", date = dates::numeric(date)),
        _ => kind(setup.kind_on_menu()),
    };
    let rest = setup.stage().map_or_else(|| details(setup), |it| stage(it).0.into());
    if rest.is_empty() { name } else { list([name, rest]) }
}

/// The name of a game for someone who is sent a run, and has no use for its seed.
pub fn game(setup: &Setup) -> String {
    let seeding =
        if let Seeding::Chosen(_) = setup.seeding { Seeding::Random } else { setup.seeding };
    table(&Setup { seeding, ..setup.clone() })
}

/// What has to be said of a stage or a daily that is played slower.
pub fn tempo(setup: &Setup) -> Option<String> {
    let speed = match setup.tempo()? {
        Tempo::Full => return None,
        Tempo::Slow => 75,
        Tempo::Slowest => 50,
    };
    Some(t!("played-slower", speed = percent(speed)))
}

pub fn speed(speed: Speed) -> String {
    match speed {
        Speed::Slow => t!("speed-slow").into(),
        Speed::Normal => t!("speed-normal").into(),
        Speed::Fast => t!("speed-fast").into(),
        Speed::Exact(step) => t!("speed-exact", milliseconds = step.0),
    }
}

/// The name of a speed inside a list.
pub fn speed_detail(it: Speed) -> String {
    match it {
        Speed::Slow => t!("detail-slow").into(),
        Speed::Normal => t!("detail-normal").into(),
        Speed::Fast => t!("detail-fast").into(),
        Speed::Exact(_) => speed(it),
    }
}

pub fn rate(rate: Rate) -> String {
    if rate == Rate::MAX { t!("rate-max").into() } else { decimal(rate.factor()) + "\u{d7}" }
}

pub fn skill(skill: Skill) -> &'static str {
    match skill {
        Skill::Easy => t!("skill-easy"),
        Skill::Normal => t!("skill-normal"),
        Skill::Hard => t!("skill-hard"),
    }
}

pub fn medal(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => t!("medal-bronze"),
        Medal::Silver => t!("medal-silver"),
        Medal::Gold => t!("medal-gold"),
    }
}

pub fn pattern(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Stripe => t!("pattern-stripe"),
        Pattern::Spots => t!("pattern-spots"),
        Pattern::Bands => t!("pattern-bands"),
        Pattern::Diamonds => t!("pattern-diamonds"),
        Pattern::Plain => t!("pattern-plain"),
    }
}

/// A theme's name, and a line on what it looks like.
pub fn theme(theme: ThemeName) -> (&'static str, &'static str) {
    match theme {
        ThemeName::Night => (t!("theme-night"), t!("theme-night-about")),
        ThemeName::Meadow => (t!("theme-meadow"), t!("theme-meadow-about")),
        ThemeName::Candy => (t!("theme-candy"), t!("theme-candy-about")),
        ThemeName::Lcd => (t!("theme-lcd"), t!("theme-lcd-about")),
        ThemeName::Contrast => (t!("theme-contrast"), t!("theme-contrast-about")),
    }
}

pub fn steering(steering: Steering) -> &'static str {
    match steering {
        Steering::FourKey => t!("steering-four-key"),
        Steering::TwoKey => t!("steering-two-key"),
    }
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => t!("direction-up"),
        Direction::Down => t!("direction-down"),
        Direction::Left => t!("direction-left"),
        Direction::Right => t!("direction-right"),
    }
}

/// A direction's name, as it is written inside a sentence.
pub fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => t!("way-up"),
        Direction::Down => t!("way-down"),
        Direction::Left => t!("way-left"),
        Direction::Right => t!("way-right"),
    }
}

pub fn slot(Slot { seat, direction }: Slot) -> String {
    match direction {
        Direction::Up => t!("slot-up", number = seat.number()),
        Direction::Down => t!("slot-down", number = seat.number()),
        Direction::Left => t!("slot-left", number = seat.number()),
        Direction::Right => t!("slot-right", number = seat.number()),
    }
}

pub fn player(setup: &Setup, seat: Seat) -> String {
    rival(setup, seat).map_or_else(|| t!("player", number = seat.number()), String::from)
}

/// The name of the computer's snake in `seat`, if no person sits there.
pub fn rival(setup: &Setup, seat: Seat) -> Option<&'static str> {
    let names = match setup.skill {
        Skill::Easy => [t!("rival-easy-1"), t!("rival-easy-2"), t!("rival-easy-3")],
        Skill::Normal => [t!("rival-normal-1"), t!("rival-normal-2"), t!("rival-normal-3")],
        Skill::Hard => [t!("rival-hard-1"), t!("rival-hard-2"), t!("rival-hard-3")],
    };
    names.get(seat.index().checked_sub(setup.players.into())?).copied()
}

/// What is printed on the player's key in that position.
pub fn key(profile: &Profile, code: KeyCode) -> String {
    legend(profile.state.legends.of(code))
}

/// A seat's four keys, in a few letters.
pub fn keys(profile: &Profile, seat: Seat) -> String {
    let legends = profile.legends(seat);

    if legends == ["\u{2191}", "\u{2190}", "\u{2193}", "\u{2192}"] {
        t!("key-set-arrows").into()
    } else if legends.iter().all(|legend| legend.starts_with("Num ")) {
        t!("key-set-numpad").into()
    } else if legends.iter().all(|legend| legend.chars().count() == 1) {
        legends.concat()
    } else {
        legends.map(legend).join(" ")
    }
}

fn legend(english: String) -> String {
    match english.as_str() {
        "Insert" => t!("key-insert").into(),
        "Delete" => t!("key-delete").into(),
        "Home" => t!("key-home").into(),
        "End" => t!("key-end").into(),
        "PageUp" => t!("key-page-up").into(),
        "PageDown" => t!("key-page-down").into(),
        other => match other.strip_prefix("Num ") {
            Some(digit) => t!("key-numpad", digit = digit),
            None => english,
        },
    }
}

/// A run's time, and what else there is to say of it: `1:07.4, won, 2 contacts`.
pub fn result(entry: &Entry) -> String {
    let won = entry.won.then(|| t!("detail-won").into());
    let contacts = (entry.contacts > 0).then(|| t!("detail-contacts", count = entry.contacts));
    list([time(entry.ms)].into_iter().chain(won).chain(contacts))
}

/// What someone who is sent this run has to do.
pub fn challenge(result: &Entry, setup: &Setup) -> String {
    match result.measure(setup) {
        Measure::Time(it) => t!("beat-time", time = time_in(setup, it)),
        Measure::Score(count) | Measure::Foods(count) => t!("beat-score", score = count),
    }
}

pub fn measure(measure: Measure, setup: &Setup) -> String {
    match measure {
        Measure::Time(it) => time_in(setup, it),
        Measure::Score(count) | Measure::Foods(count) => count.to_string(),
    }
}

/// The one figure by which a run under these rules is known.
pub fn figure(entry: &Entry, setup: &Setup) -> String {
    measure(entry.measure(setup), setup)
}

/// How a run of one snake came to its end.
pub fn ending(session: &Session) -> &'static str {
    let rules = session.plan().rules();

    match session.game().outcome() {
        Some(Outcome::Won) if rules.is_target_met(session.world().solo()) => t!("ending-target"),
        Some(Outcome::Won) if rules.goal == Goal::ClearFood => t!("ending-numbers"),
        Some(Outcome::Won) if rules.guarantees().meals_per_move.is_none() => t!("ending-no-room"),
        Some(Outcome::Won) => t!("ending-full"),
        Some(Outcome::Lost(_)) if session.is_piloted() => t!("ending-autopilot-crashed"),
        Some(Outcome::Lost(crash)) => match crash.cause {
            Cause::Edge | Cause::Wall => t!("ending-wall"),
            Cause::OwnBody => t!("ending-own-body"),
            Cause::OtherBody | Cause::HeadOn => t!("ending-other-snake"),
            Cause::Toadstool => t!("ending-toadstool"),
            Cause::Monster => t!("ending-monster"),
            Cause::Stone => t!("ending-stone"),
            Cause::Reflection => t!("ending-reflection"),
        },
        Some(Outcome::Ended) if session.is_pilot_stuck() => t!("ending-autopilot-stuck"),
        Some(Outcome::Ended | Outcome::Decided { .. }) | None => t!("ending-given-up"),
    }
}

/// Writes a time as a stopwatch shows it: `1:07.4`.
pub fn time(time: Millis) -> String {
    let (minutes, seconds) = (time.seconds() / 60, format!("{:02}", time.seconds() % 60));
    t!("stopwatch", minutes = minutes, seconds = seconds, tenths = time.0 % 1000 / 100)
}

/// A time as on a stopwatch, and in a game against the clock to the hundredth: `1:07.45`.
pub fn time_in(setup: &Setup, it: Millis) -> String {
    if setup.is_against_the_clock() { format!("{}{}", time(it), it.0 % 100 / 10) } else { time(it) }
}

/// A number as Rust writes it, with the language's decimal mark.
pub fn decimal(number: impl ToString) -> String {
    let number = number.to_string();

    match number.split_once('.') {
        Some((whole, fraction)) => t!("decimal", whole = whole, fraction = fraction),
        None => number,
    }
}

pub fn percent(number: u8) -> String {
    t!("percent", number = number)
}

pub fn size(size: Size) -> String {
    t!("size", width = size.width, height = size.height)
}

/// Joins items with commas: `a, b, c`.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, next: String| t!("list", first = first, next = next);
    items.into_iter().reduce(join).unwrap_or_default()
}

/// Facts on one line: `a · b · c`.
pub fn facts(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(" \u{b7} ")
}
