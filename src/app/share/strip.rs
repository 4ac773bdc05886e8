//! A run in emoji. It says how straight the snake went and how it ended, and not where anything lay.

use crate::game::{Cause, Outcome};
use crate::replay::VerifiedReplay;

const MOST_MARKS: usize = 10;

/// The way to one food.
#[derive(Debug, Clone, Copy)]
struct Leg {
    moves: u32,
    /// The moves that the meal would have taken on an open floor.
    fewest: u32,
}

/// `effort` is the moves that a meal takes under its rules, in percent of those on an open floor.
pub fn of(replay: &VerifiedReplay, effort: u32) -> String {
    let (mut playback, mut legs) = (replay.seek(0), Vec::new());
    let size = replay.plan().rules().board.size();
    let usual = (size.width + size.height) * effort / 300;
    let mut last = (playback.moves(), playback.game().world().solo().head());

    while !playback.is_finished() {
        playback.step();
        let (moves, snake) = (playback.moves(), playback.game().world().solo());

        if snake.eaten() as usize > legs.len() {
            // Where the head does not walk straight to its meal, an average meal is the measure.
            let fewest = if effort == 100 { snake.head().distance(last.1) } else { usual };
            legs.push(Leg { moves: moves - last.0, fewest });
            last = (moves, snake.head());
        }
    }
    marks(&legs).chain([ending(playback.game().outcome())]).collect()
}

/// A mark for each food, or for each tenth of the foods: a bolt if the way was direct, an apple for a
/// detour, and a whirl for a long one. They differ in shape, and so read without colour.
fn marks(legs: &[Leg]) -> impl Iterator<Item = char> {
    let count = legs.len().min(MOST_MARKS);

    (0..count).map(move |mark| {
        let legs = &legs[mark * legs.len() / count..(mark + 1) * legs.len() / count];
        let total = |of: fn(&Leg) -> u32| legs.iter().map(|leg| u64::from(of(leg))).sum::<u64>();

        // Turning round takes two moves more, and is no detour.
        match 100 * total(|leg| leg.moves) / total(|leg| leg.fewest + 2) {
            ..=110 => '\u{26a1}',
            111..=150 => '\u{1f34e}',
            _ => '\u{1f300}',
        }
    })
}

fn ending(outcome: Option<Outcome>) -> char {
    match outcome {
        Some(Outcome::Lost(crash)) => match crash.cause {
            Cause::Edge | Cause::Wall | Cause::Stone => '\u{1f9f1}',
            Cause::OwnBody | Cause::OtherBody | Cause::HeadOn | Cause::Reflection => '\u{1f40d}',
            Cause::Toadstool => '\u{1f344}',
            Cause::Monster => '\u{1f47e}',
        },
        Some(Outcome::Won) => '\u{1f451}',
        Some(Outcome::Ended | Outcome::Decided { .. }) | None => '\u{1f3c1}',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn detours_show_where_they_were_made_in_at_most_ten_marks() {
        let strip = |moves: &[u32]| {
            let legs = Vec::from_iter(moves.iter().map(|&moves| Leg { moves, fewest: 8 }));
            String::from_iter(marks(&legs))
        };

        assert_eq!(strip(&[]), "");
        assert_eq!(strip(&[8, 14, 30]), "⚡🍎🌀");
        assert_eq!(strip(&[[8; 21].as_slice(), &[40; 9]].concat()), "⚡⚡⚡⚡⚡⚡⚡🌀🌀🌀");
    }
}
