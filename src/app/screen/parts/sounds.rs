use crate::game::{Event, FoodKind, Game, Millis, Thing};
use crate::session::Rate;
use crate::sound::Sound;

/// Turns events into sounds.
#[derive(Debug, Default)]
pub struct Sounds {
    streak: u8,
    /// A meal before this game time keeps the streak going.
    deadline: Millis,
}

impl Sounds {
    pub fn of(&mut self, events: &[Event], game: &Game, rate: Rate) -> Vec<Sound> {
        // Any faster, and it would be a rattle.
        if rate > Rate::TIMES_4 {
            return Vec::new();
        }

        let is_reflections =
            |cell| game.world().mouths(game.world().solo().head()).skip(1).any(|it| it == cell);
        let heard = events.iter().filter_map(|event| match *event {
            // The loop has a tune of its own.
            Event::Ate { food, .. } if food.kind == FoodKind::Firefly => None,
            Event::Ate { food, .. } if is_reflections(food.cell) => Some(Sound::Echo),
            Event::Ate { .. } | Event::CaughtCritter { .. } => Some(self.meal(game)),
            Event::Crashed { .. } => Some(Sound::Crash),
            Event::Contact(_) => Some(Sound::Contact),
            Event::CameBack { .. } => Some(Sound::Tick),
            Event::Appeared(_) | Event::Vanished(_, Thing::Toadstool) => None,
            Event::Vanished(..) => Some(Sound::Crumble),
            Event::Flew { .. } => Some(Sound::Flutter),
            Event::Pushed { .. } => Some(Sound::Push),
            Event::Leapt { .. } => Some(Sound::Leap),
            Event::Crossed(_) => Some(Sound::Pluck),
            Event::Looped { count } => Some(Sound::Loop { fireflies: count as u8 }),
            Event::Swapped { .. } => Some(Sound::Swap),
            Event::TurnedToStone { .. } => Some(Sound::Harden),
        });

        // Many stones crumble, and many apples fly, with one sound.
        let mut heard = Vec::from_iter(heard);
        heard.dedup_by(|one, other| one == other && matches!(one, Sound::Crumble | Sound::Flutter));
        heard
    }

    /// A streak lasts while each food is reached in the time that it takes to cross the board.
    fn meal(&mut self, game: &Game) -> Sound {
        let size = game.world().board().size();

        self.streak = if game.time() < self.deadline { self.streak.saturating_add(1) } else { 0 };
        self.deadline =
            game.time() + Millis(game.world().pace().0 * u64::from(size.width.max(size.height)));
        Sound::Eat { streak: self.streak }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::board;

    #[test]
    fn meals_in_quick_succession_rise_and_a_dawdle_starts_over() {
        let mut game = board("@ * * . \n . . . *");
        let mut sounds = Sounds::default();
        let mut heard = Vec::new();

        for turn in ["R", "R"] {
            game.play(turn);
            heard.extend(sounds.of(game.events(), &game, Rate::NORMAL));
        }
        assert!(matches!(heard[..], [Sound::Eat { streak: 0 }, Sound::Eat { streak: 1 }]));

        sounds.deadline = game.time();
        assert_eq!(sounds.meal(&game), Sound::Eat { streak: 0 });
        assert!(sounds.of(game.events(), &game, Rate::MAX).is_empty());
    }
}
