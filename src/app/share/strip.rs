//! A run in emoji. It says how straight the snake went and how it ended, and not where anything lay.

use crate::game::{Cause, Outcome};
use crate::replay::VerifiedReplay;

const MOST_SQUARES: usize = 10;

/// The way to one food.
#[derive(Debug, Clone, Copy)]
struct Leg {
    moves: u32,
    /// On an open floor.
    fewest: u32,
}

pub fn of(replay: &VerifiedReplay) -> String {
    let (mut playback, mut legs) = (replay.seek(0), Vec::new());
    let mut last = (playback.moves(), playback.game().world().solo().head());

    while !playback.is_finished() {
        playback.step();
        let (moves, snake) = (playback.moves(), playback.game().world().solo());

        if snake.eaten() as usize > legs.len() {
            legs.push(Leg { moves: moves - last.0, fewest: snake.head().distance(last.1) });
            last = (moves, snake.head());
        }
    }
    squares(&legs).chain([ending(playback.game().outcome())]).collect()
}

/// One for each food, or for each tenth of them: green if the way was direct, then yellow, then orange.
fn squares(legs: &[Leg]) -> impl Iterator<Item = char> {
    let count = legs.len().min(MOST_SQUARES);

    (0..count).map(move |square| {
        let legs = &legs[square * legs.len() / count..(square + 1) * legs.len() / count];
        let total = |of: fn(&Leg) -> u32| legs.iter().map(|leg| u64::from(of(leg))).sum::<u64>();

        // Turning round takes two moves more, and is no detour.
        match 100 * total(|leg| leg.moves) / total(|leg| leg.fewest + 2) {
            ..=120 => '\u{1f7e9}',
            121..=180 => '\u{1f7e8}',
            _ => '\u{1f7e7}',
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
    fn detours_show_where_they_were_made_in_at_most_ten_squares() {
        let strip = |moves: &[u32]| {
            let legs = Vec::from_iter(moves.iter().map(|&moves| Leg { moves, fewest: 8 }));
            String::from_iter(squares(&legs))
        };

        assert_eq!(strip(&[]), "");
        assert_eq!(strip(&[8, 15, 30]), "🟩🟨🟧");
        assert_eq!(strip(&[[8; 21].as_slice(), &[40; 9]].concat()), "🟩🟩🟩🟩🟩🟩🟩🟧🟧🟧");
    }
}
